"""Rate skill levels against Stockfish 15.1's UCI_Elo, and print `LEVEL_ELO` for search/options.py.

The table in use only chooses each level's opponent. If a score is lopsided, put the new table in
and run this again.
"""

import argparse
import math
import os
from pathlib import Path
from statistics import linear_regression

from bitrook.match.journal import Journal
from bitrook.match.openings import choose_openings
from bitrook.match.runner import run_match
from bitrook.match.settings import Player, Settings
from bitrook.match.standings import Standing
from bitrook.search.options import FULL_SKILL, LEVEL_ELO
from bitrook.search.skill import depth_cap, level_rated

from .harness import data_folder

ANCHOR = "Stockfish 15.1"
ANCHOR_RATINGS = range(1350, 2851, 50)
LEVELS = (4, 7, 10, 13, 16, 19)


def opponent_of(level: int) -> int:
    """The anchor's rating that is nearest to the level's."""
    rated = [elo for elo in ANCHOR_RATINGS if LEVEL_ELO[0] <= elo <= max(LEVEL_ELO.values())]
    return min(rated, key=lambda elo: abs(level_rated(elo) - level))


def anchor_depth(elo: int) -> int:
    """Weakened, it chooses its move at this depth, and searches on for nothing."""
    return 1 + int(((elo - 1346.6) / 143.4) ** (1 / 0.806))


def play(level: int, elo: int, games: int, tables: int, folder: Path | None) -> Standing:
    settings = Settings(
        Player("bitrook", {"Skill Level": str(level)}),
        Player("stockfish", {"UCI_LimitStrength": "true", "UCI_Elo": str(elo)}),
        choose_openings(data_folder() / "openings" / "8moves_v3.epd", False, level),
        depth=max(depth_cap(level), anchor_depth(elo)),
        adjudicates=False,  # a weakened engine often spoils a won game
    )

    def check_anchor(standing: Standing) -> None:
        if standing.names[1] != ANCHOR:
            raise SystemExit(f"the scale is that of {ANCHOR}, but this is {standing.names[1]}")

    journal = Journal(folder / f"level-{level}-{elo}.pgn", settings, print) if folder else None
    return run_match(settings, games, tables, None, journal, check_anchor)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=LEVELS)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--concurrency", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--folder", type=Path, help="keep the games here, and resume from them")
    options = parser.parse_args()

    ratings = {}
    print(
        "| Level | Stockfish's `UCI_Elo` | Result | Rating | 95% interval |\n|---|---|---|---|---|"
    )
    for level in options.levels:
        elo = opponent_of(level)
        standing = play(level, elo, options.games, options.concurrency, options.folder)
        result = f"+{standing.count(1)} ={standing.count(0.5)} -{standing.count(0)}"
        rating, low, high = (elo + lead for lead in standing.elo)
        print(
            f"| {level} | {elo} | {result} | {rating:.0f} | {low:.0f} to {high:.0f} |", flush=True
        )
        if math.isfinite(rating):
            ratings[level] = rating
    if len(ratings) > 1:
        # The levels' steps are about even, and one line through all the games is the steadier.
        slope, start = linear_regression(list(ratings), list(ratings.values()))
        table = {level: int(round(start + slope * level, -1)) for level in (0, FULL_SKILL - 1)}
        print(f"\nLEVEL_ELO = {table}")


if __name__ == "__main__":
    main()
