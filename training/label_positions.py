"""Label quiet positions with Stockfish's evaluation, taken from fast and varied games.

At depth 1 the score of each line is Stockfish's evaluation of the quiet position at its end, so one
search labels several positions. Deeper searches are worse at it: their lines are often cut short,
with a score that is only a bound. Between searches bitrook plays on, to spread the labels out.
Each shard is seeded by its number, and running the command again makes the missing ones.
"""

import argparse
import math
import random
import re
import subprocess
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bitrook import Board
from bitrook.cli.output import progress_bar
from bitrook.search.compiled import SearchThread, SharedSearch, exchange_gains_at_least

from .openings import new_board, play_at_random
from .shards import Records, Sample, sample, save_shard, shard_path, to_records

GAMES_AT_ONCE = 48  # their searches are sent together, so the engine never waits
MAX_PLIES = 200
OWN_DEPTH = 2
OPENING_PLIES = 6  # earlier positions would be the same in many games
DETOUR_CHANCE = 0.15
WEAK_MOVE_CHANCE = 0.03
DECIDED_CENTIPAWNS = 600
LINE = re.compile(r"depth (\d+) [^\n]*? score cp (-?\d+) nodes [^\n]*? pv ([^\n]+)")

Line = tuple[int, int, list[str]]  # depth, centipawns, moves


class Method(NamedTuple):
    engine: str
    games: int
    depth: int
    lines: int
    own_plies: int


class Stockfish:
    def __init__(self, process: "subprocess.Popen[bytes]", method: Method) -> None:
        self.depth = method.depth
        assert process.stdin and process.stdout
        self.input, self.output = process.stdin, process.stdout
        for name, value in ("Hash", 1), ("MultiPV", method.lines), ("UCI_Chess960", "true"):
            self.input.write(f"setoption name {name} value {value}\n".encode())

    def search(self, boards: list[Board]) -> Iterator[list[Line]]:
        """EPD has no move counters, so no score is damped by the 50-move rule."""
        searches = (f"position fen {board.epd()}\ngo depth {self.depth}\n" for board in boards)
        self.input.write("".join(searches).encode())
        self.input.flush()
        lines, answers = [], 0
        for line in self.output:
            lines.append(line)
            answers += line.startswith(b"bestmove")
            if answers == len(boards):
                break
        else:
            raise SystemExit("the labelling engine has stopped")
        for answer in b"".join(lines).decode().split("bestmove")[:-1]:
            yield [(int(depth), int(cp), pv.split()) for depth, cp, pv in LINE.findall(answer)]


class QuickPlayer:
    """The search without its threads and reports, which would cost more than so shallow a look."""

    def __init__(self) -> None:
        shared = SharedSearch()
        shared.begin(
            soft_seconds=-1,
            hard_seconds=-1,
            nodes_per_thread=0,
            max_depth=OWN_DEPTH,
            mate_in=0,
            line_count=1,
            pondering=False,
        )
        self.thread = SearchThread(shared, False)

    def play(self, board: Board) -> None:
        if moves := list(board.legal_moves):
            self.thread.prepare(board, moves)
            for _ in range(OWN_DEPTH):
                self.thread.iterate()
            board.push(self.thread.lines(1)[0][2][0])


def is_quiet(board: Board) -> bool:
    captures = board.generate_legal_captures()
    return not board.is_check() and not any(
        exchange_gains_at_least(board, capture, 1) for capture in captures
    )


class Game:
    def __init__(self, method: Method, player: QuickPlayer, rng: random.Random) -> None:
        self.method, self.player, self.rng = method, player, rng
        self.board = new_board(rng)
        self.stays_level = rng.random() < 0.6  # such games last into close endings
        self.is_over = False
        self.detour: Board | None = None
        self.labelled: set[Sample] = set()

    def next_question(self) -> Board:
        """A detour shows what a search mostly sees: the position after a senseless move."""
        self.detour = None
        if self.rng.random() < DETOUR_CHANCE:
            self.detour = self.board.copy(stack=False)
            play_at_random(self.detour, self.rng.randint(1, 3), self.rng)
        return self.detour or self.board

    def label(self, lines: list[Line]) -> Iterator[Sample]:
        for _, centipawns, moves in reversed(lines):
            end = (self.detour or self.board).copy(stack=False)
            for move in moves:
                end.push_uci(move)
            found = sample(end, -centipawns if len(moves) % 2 else centipawns)
            is_known = end.ply() < OPENING_PLIES and end.occupied.bit_count() == 32
            if found[:-1] not in self.labelled and not is_known and is_quiet(end):
                self.labelled.add(found[:-1])
                yield found

    def advance(self, lines: list[Line]) -> None:
        rng, board = self.rng, self.board
        choices = [(score, moves) for depth, score, moves in lines if depth == self.method.depth]
        if not choices:  # the game has ended, or a mate is in sight
            self.is_over = True
            return
        best = choices[0][0]
        aim = min(best, 40) if self.stays_level else best
        weights = [math.exp(-min(abs(centipawns - aim), 500) / 25) for centipawns, _ in choices]
        for move in rng.choices(choices, weights)[0][1][:3]:
            board.push_uci(move)
        for _ in range(self.method.own_plies):
            self.player.play(board)
        if not self.stays_level and rng.random() < WEAK_MOVE_CHANCE:
            play_at_random(board, 1, rng)
        self.is_over = (
            board.ply() >= MAX_PLIES
            or board.halfmove_clock >= 30
            or board.is_insufficient_material()
            or (abs(best) > DECIDED_CENTIPAWNS and rng.random() < 0.3)
        )


def play_games(engine: Stockfish, method: Method, rng: random.Random) -> Iterator[Records]:
    count, player = method.games, QuickPlayer()
    games: list[Game] = []
    while count or games:
        while count and len(games) < GAMES_AT_ONCE:
            games.append(Game(method, player, rng))
            count -= 1
        samples: list[Sample] = []
        answers = engine.search([game.next_question() for game in games])
        for game, lines in zip(games, answers, strict=True):
            samples += game.label(lines)
            if game.detour is None:
                game.advance(lines)
        games = [game for game in games if not game.is_over]
        if samples:
            yield to_records(samples)


def make_shard(folder: Path, method: Method, number: int) -> None:
    with subprocess.Popen(method.engine, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        parts = list(play_games(Stockfish(process, method), method, random.Random(number)))
    save_shard(shard_path(folder, number), np.concatenate(parts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first shard's number")
    parser.add_argument("--shards", type=int, default=20)
    parser.add_argument("--games", type=int, default=4000, help="in each shard")
    parser.add_argument("--depth", type=int, default=1)
    parser.add_argument("--lines", type=int, default=6, help="labelled by each search")
    parser.add_argument("--own-plies", type=int, default=1, help="played between searches")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--engine", default="/usr/games/stockfish")
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    numbers = range(options.first, options.first + options.shards)
    missing = [each for each in numbers if not shard_path(options.folder, each).exists()]
    method = Method(options.engine, options.games, options.depth, options.lines, options.own_plies)
    make = partial(make_shard, options.folder, method)
    with ProcessPoolExecutor(options.jobs) as pool, progress_bar("labelling") as update:
        for done, _ in enumerate(pool.map(make, missing), len(numbers) - len(missing) + 1):
            update(done, len(numbers))


if __name__ == "__main__":
    main()
