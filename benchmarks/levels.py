"""Each skill level against the one two below it. Every step up should be worth about the same."""

import argparse
import os

from bitrook.match.openings import choose_openings
from bitrook.match.runner import run_match
from bitrook.match.settings import Player, Settings
from bitrook.search.options import FULL_SKILL

from .harness import data_folder

STEP = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=range(STEP, FULL_SKILL + 1, STEP))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--nodes", type=int, default=150_000, help="at most, for each move")
    options = parser.parse_args()

    openings = choose_openings(data_folder() / "openings" / "8moves_v3.epd", False, 1)
    tables, every_step_rises = os.cpu_count() or 1, True
    print("| Levels | Result | Elo | 95% interval |\n|---|---|---|---|")
    for level in options.levels:
        higher, lower = (
            Player("bitrook", {"Skill Level": str(each)}) for each in (level, level - STEP)
        )
        settings = Settings(higher, lower, openings, nodes=options.nodes)
        standing = run_match(settings, options.games, tables, None, None, lambda _: None)
        result = f"+{standing.count(1)} ={standing.count(0.5)} -{standing.count(0)}"
        elo, low, high = standing.elo
        every_step_rises &= low > 0
        print(
            f"| {level} v {level - STEP} | {result} | {elo:+.0f} | {low:+.0f} to {high:+.0f} |",
            flush=True,
        )
    raise SystemExit(not every_step_rises)


if __name__ == "__main__":
    main()
