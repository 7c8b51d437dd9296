"""The database on two million games: indexing, exploring, and a scan beside scoutfish.

The games are made once, in about five minutes, and kept in FOLDER. Build scoutfish from
github.com/pychess/scoutfish and put it on the PATH, or its row is left out.
"""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from bitrook import Board
from bitrook.database import Database

from .harness import Report, best_seconds, peak_megabytes, quietly
from .made_up_games import REAL_PLIES, files_of_games, real_games

GAMES_IN_A_FILE = 200_000
BITROOK = [sys.executable, "-m", "bitrook"]
PATTERN, SUB_FEN = "Nf5 Qh5 kg8", "6k1/8/8/5N1Q/8/8/8/8"
POSITIONS, COMMANDS = 300, 15


def time_indexing(report: Report, files: list[Path], path: Path, threads: int) -> None:
    shutil.rmtree(path, ignore_errors=True)
    began = time.perf_counter()
    peak = peak_megabytes(
        [*BITROOK, "index", *map(str, files), f"-o{path}", f"--threads={threads}"]
    )
    seconds, games = time.perf_counter() - began, len(Database(path))
    assert games == GAMES_IN_A_FILE * len(files), "some games were not distinct"
    target = 1 if len(files) > 1 else None  # the first file alone only shows how time grows
    work, rate = f"index, {games:,} games, {threads} thread(s)", games / seconds / threads
    report.row(
        work, f"{seconds:.1f} s, {rate:,.0f} games/s a core", "30,000", rate / 30_000, target
    )
    report.row("its peak memory", f"{peak:.0f} MB", "2,000 MB", 2000 / peak, 1)


def print_sizes(path: Path) -> None:
    games, tables = len(Database(path)), (each for each in sorted(path.iterdir()) if each.is_dir())
    sizes = {
        each.name: sum(f.stat().st_size for f in each.rglob("*.parquet")) / games for each in tables
    }
    listed = ", ".join(f"{name} {size:.0f}" for name, size in sizes.items())
    print(f"| bytes a game | {sum(sizes.values()):.0f} ({listed}) | | | |")


def time_exploring(report: Report, path: Path) -> None:
    draw, models = random.Random(1), real_games()
    lines = [draw.choice(models).sans[: draw.randint(*REAL_PLIES)] for _ in range(POSITIONS)]
    with Database(path) as database:
        times, games = [], []
        for moves in lines:
            began = time.perf_counter()
            games.append(database.explore(moves=moves).games)
            times.append(1000 * (time.perf_counter() - began))
        start = best_seconds({"start": partial(database.explore, board=Board())})["start"]
    median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
    ours = f"{median:.1f} ms ({slow:.1f} at the 90th percentile)"
    work = f"explore, open; a median of {statistics.median(games):.0f} games"
    report.row(work, ours, "20 ms", 20 / median, 1)
    print(f"| explore, open; the start | {1000 * start:.0f} ms | | | |")
    commands = {
        str(number): partial(quietly, *BITROOK, "explore", path, "--moves", " ".join(moves))
        for number, moves in enumerate(lines[:COMMANDS])
    }
    median = statistics.median(best_seconds(commands, 1).values())
    report.row("explore, as a command", f"{median:.2f} s", "0.5 s", 0.5 / median, 1)


def scoutfish_index(program: str, files: list[Path], folder: Path) -> Path:
    joined = folder / "joined.pgn"
    with joined.open("wb") as target:
        for path in files:
            with path.open("rb") as source:
                shutil.copyfileobj(source, target)
    quietly(program, "make", joined)
    joined.unlink()
    return joined.with_suffix(".scout")


def time_scanning(report: Report, files: list[Path], path: Path) -> None:
    with Database(path, threads=1) as database, Database(path) as on_every_core:
        plies = database.sql("SELECT sum(plies)::BIGINT FROM games")[0][0].as_py()
        jobs = {
            "ours": partial(database.find, pattern=PATTERN),
            "every core": partial(on_every_core.find, pattern=PATTERN),
        }
        answers: list[bytes] = []
        if program := shutil.which("scoutfish"):
            index = scoutfish_index(program, files, path.parent)
            command = [program, "scout", str(index), json.dumps({"sub-fen": SUB_FEN})]
            jobs["peer"] = lambda: answers.append(subprocess.check_output(command))  # type: ignore[assignment]
        rates = {name: plies / seconds / 1e6 for name, seconds in best_seconds(jobs, 2).items()}
        found = len(database.find(pattern=PATTERN))
    ours = f"{rates['ours']:.1f} M plies/s"
    report.row("pattern scan, one thread", ours, "40 M", rates["ours"] / 40, 1)
    print(f"| pattern scan, every core | {rates['every core']:.1f} M plies/s | | | |")
    if answers:
        peer = f"scoutfish, {rates['peer']:.1f} M; {json.loads(answers[0])['match count']:,} games"
        work = f"the same; {found:,} games"
        report.row(work, ours, peer, rates["ours"] / rates["peer"], 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("build/made-up-games"))
    parser.add_argument("--files", type=int, default=10, help="of 200,000 games each")
    arguments = parser.parse_args()
    files, report = files_of_games(arguments.folder, arguments.files, GAMES_IN_A_FILE), Report()
    with tempfile.TemporaryDirectory(dir=arguments.folder) as scratch:
        path = Path(scratch, "database")
        time_indexing(report, files[:1], path, 1)
        time_exploring(report, path)
        time_indexing(report, files, path, 1)
        time_indexing(report, files, path, 2)
        print_sizes(path)
        time_exploring(report, path)
        time_scanning(report, files, path)
    report.finish()


if __name__ == "__main__":
    main()
