"""Label quiet positions from fast and varied games with the score of Stockfish 19's network.

Each shard is seeded by its number, and running the command again makes the missing ones.
"""

import multiprocessing
import random
import signal
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bitrook import Board
from bitrook.cli.output import progress_bar
from bitrook.tablebase.folders import gather_tables
from bitrook.tablebase.tables import TableSet

from .command import new_parser, run_command, whole_number
from .labelling.games import Labeller
from .labelling.openings import new_board, positions_of_games
from .labelling.teacher import Teacher
from .labelling.teacher_file import USUAL_TEACHER, read_teacher
from .shards import RUN, list_shards, load_shard, save_shard, shard_path


class Method(NamedTuple):
    teacher: Path
    syzygy: tuple[str, ...]
    starts: tuple[Path, ...]
    positions: int
    depth: int
    branches: int


@cache
def open_sources(method: Method) -> tuple[Teacher, TableSet, list[str]]:
    tables, complaints = gather_tables(list(method.syzygy), Board)
    if complaints:
        raise ValueError(complaints[0])
    starts = positions_of_games(method.starts)
    return Teacher(read_teacher(method.teacher)), tables, starts


def make_shard(folder: Path, method: Method, number: int) -> None:
    teacher, tables, starts = open_sources(method)
    rng = random.Random(number)
    seed = rng.getrandbits(64)
    labeller = Labeller(teacher, tables, method.positions, method.depth, method.branches, seed)
    while labeller.play(new_board(rng, starts)):
        pass
    order = np.random.default_rng(number).permutation(method.positions)
    save_shard(shard_path(folder, number), labeller.records.take(order))


def obey_only_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def main() -> None:
    parser = new_parser(__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where the shards go")
    add("--first", type=whole_number(0, 99_999), default=0, help="the first shard's number")
    add("--shards", type=whole_number(1, 99_999), default=20, help="how many to make")
    add("--positions", type=whole_number(RUN, 10**8), default=2_000_000, help="in each shard")
    add("--depth", type=whole_number(1, 12), default=1, help="of the search for each move")
    add("--branches", type=whole_number(0, 100), default=1, help="off each position of a game")
    add("--syzygy", nargs="+", default=[], metavar="FOLDER", help="tables to label endings by")
    add("--starts", nargs="+", type=Path, default=[], metavar="PGN", help="games to play on from")
    add("--jobs", type=whole_number(1, 1024), default=2, help="shards to make at a time")
    add("--teacher", type=Path, default=USUAL_TEACHER, help="Stockfish 19's program or network")
    options = parser.parse_args()

    method = Method(
        options.teacher,
        tuple(options.syzygy),
        tuple(options.starts),
        options.positions,
        options.depth,
        options.branches,
    )
    folder: Path = options.folder
    for path in list_shards(folder) if folder.exists() else []:
        load_shard(path)
    open_sources(method)  # refuses what is amiss before anything is written
    folder.mkdir(parents=True, exist_ok=True)
    numbers = range(options.first, options.first + options.shards)
    missing = [each for each in numbers if not shard_path(folder, each).exists()]
    with (
        multiprocessing.Pool(options.jobs, obey_only_the_parent) as pool,
        progress_bar("labelling") as update,
    ):
        update(len(numbers) - len(missing), len(numbers))
        made = pool.imap_unordered(partial(make_shard, folder, method), missing)
        for done, _ in enumerate(made, len(numbers) - len(missing) + 1):
            update(done, len(numbers))
            print(f"{done} of {len(numbers)} shards", flush=True)
    print(
        f"{folder} holds {sum(len(load_shard(each)) for each in list_shards(folder)):,} positions"
    )


if __name__ == "__main__":
    run_command(main)
