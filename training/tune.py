"""Tune the search's margins by SPSA, and print what to put in search/margins.py.

For each pair of games, one engine has every margin nudged up or down at random, and the other has
the opposite. The margins then move towards the winner's. The same command goes on after a stop.
"""

import json
import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path

from bitrook._support.atomic_files import replacing
from bitrook._support.cores import usable_cores
from bitrook.cli.output import progress_bar
from bitrook.engine import EngineError
from bitrook.match.game import Game
from bitrook.match.openings import choose_openings
from bitrook.match.seat import Seat
from bitrook.match.settings import Player, Settings
from bitrook.play.time_control import IN_SECONDS, parse_time_control
from bitrook.search.margins import MARGINS, Margin

from .command import new_parser, output_file, positive_number, run_command, whole_number

NUDGE = 1 / 4  # of a margin's range

Values = dict[str, float]


def within(margin: Margin, value: float) -> float:
    return min(max(value, margin.min), margin.max)


def draw_nudges(names: list[str], rng: random.Random) -> Values:
    sizes = {name: NUDGE * (MARGINS[name].max - MARGINS[name].min) for name in names}
    return {name: rng.choice((-size, size)) for name, size in sizes.items()}


def moved(values: Values, nudges: Values, share: float) -> Values:
    return {name: within(MARGINS[name], values[name] + share * nudges[name]) for name in values}


class Tuning:
    def __init__(self, path: Path, names: list[str], settings: Settings, rate: float) -> None:
        self.path, self.settings, self.rate = path, settings, rate
        self.values: Values = {name: MARGINS[name].default for name in names}
        self.pairs_played = 0
        self.lock = threading.Lock()
        self.is_stopping = False
        if path.exists():
            self.resume()
        self.pairs_begun = self.pairs_played

    def resume(self) -> None:
        try:
            saved = json.loads(self.path.read_bytes())
            self.pairs_played = int(saved["pairs"])
            values = {name: float(value) for name, value in saved["margins"].items()}
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ValueError(f"{self.path} is damaged, or is no tuning run") from None
        if values.keys() != self.values.keys():
            raise ValueError(f"{self.path} was begun with other margins: {' '.join(values)}")
        self.values = values

    def play_pair(self, number: int, seats: tuple[Seat, Seat]) -> None:
        rng = random.Random(number)
        nudges = draw_nudges(sorted(self.values), rng)
        for seat, side in zip(seats, (1, -1), strict=True):
            values = moved(self.values, nudges, side)
            # Rounded at random, so that a margin with a small range can move too.
            options = {name: str(int(value + rng.random())) for name, value in values.items()}
            seat.player = replace(seat.player, options=seat.player.options | options)
            seat.set_options(seat.ready_engine())
        games = (Game(self.settings, 2 * number + each, seats) for each in range(2))
        lead = sum(2 * game.play(("plus", "minus")).points - 1 for game in games)
        with self.lock:
            if self.is_stopping:  # Ctrl-C has ended the engines too
                return
            self.values = moved(self.values, nudges, self.rate * lead)
            self.pairs_played += 1
            with replacing(self.path) as file:
                saved = {"pairs": self.pairs_played, "margins": self.values}
                file.write(json.dumps(saved, indent=1).encode())

    def next_pair(self, pairs: int) -> int | None:
        with self.lock:
            self.pairs_begun += 1
            return None if self.is_stopping or self.pairs_begun > pairs else self.pairs_begun - 1

    def run(self, pairs: int, tables: int) -> None:
        def keep_table() -> None:
            seats = Seat(self.settings.first), Seat(self.settings.second)
            try:
                while (number := self.next_pair(pairs)) is not None:
                    self.play_pair(number, seats)
                    update(self.pairs_played, pairs)
            except EngineError as error:
                raise ValueError(str(error)) from error
            finally:
                for seat in seats:
                    seat.retire()

        with progress_bar("tuning") as update, ThreadPoolExecutor(tables) as pool:
            try:
                playing = {pool.submit(keep_table) for _ in range(tables)}
                while playing:  # an endless wait would miss a signal that another thread took
                    finished, playing = wait(playing, 0.5)
                    for table in finished:
                        table.result()
            finally:
                self.is_stopping = True


def main() -> None:
    parser = new_parser(__doc__)
    add = parser.add_argument
    add("state", type=output_file, help="where the run is kept")
    add(
        "--only", nargs="+", default=[], metavar="NAME", help="margins that have this in their name"
    )
    add("--pairs", type=whole_number(1, 10**7), default=5000, help="of games, in all")
    add("--tc", default="1+0.01", help="the clock, in seconds")
    add("--nodes", type=whole_number(1, 10**9), help="for each move, in place of the clock")
    add("--openings", type=Path, help="positions in EPD, or lines in a .pgn file")
    add("--rate", type=positive_number(1), default=0.006, help="nudges moved for a game's lead")
    add("--concurrency", type=whole_number(1, 512), default=usable_cores(), help="games at a time")
    options = parser.parse_args()

    for part in options.only:
        if not any(part in name for name in MARGINS):
            raise ValueError(f"no margin has {part!r} in its name")
    names = [name for name in MARGINS if any(part in name for part in options.only or [""])]
    clock = None if options.nodes else parse_time_control(options.tc, IN_SECONDS)
    player = Player("bitrook", {"Move Overhead": "5"})
    openings = choose_openings(options.openings, False, 0)
    os.environ["BITROOK_TUNING"] = "1"
    settings = Settings(player, player, openings, clock, nodes=options.nodes)
    tuning = Tuning(options.state, names, settings, options.rate)
    tuning.run(options.pairs, options.concurrency)
    print(f"# after {tuning.pairs_played:,} pairs of games")
    for name, value in tuning.values.items():
        print(f'"{name}": Margin({round(value)}, {MARGINS[name].min}, {MARGINS[name].max}),')


if __name__ == "__main__":
    run_command(main)
