"""Mates found in every sixth position of matetrack.epd at a million nodes, beside Stockfish.

python-chess drives both engines and replays each line. Answers are kept in build/, by the
engine's name and bench signature, so that a run can be resumed.
"""

import argparse
import json
import re
import sys
from pathlib import Path

import chess
import chess.engine

from .harness import bench_signature, data_folder, find_program

NODES = 1_000_000
TARGET = 0.6

Answer = tuple[int | None, list[str]]


def read_problems() -> dict[str, int]:
    lines = (data_folder() / "tactics" / "matetrack.epd").read_text().splitlines()[::6]
    return {" ".join(line.split()[:4]): int(re.findall(r"#(-?\d+)", line)[0]) for line in lines}


def solve_all(command: list[str], name: str, problems: dict[str, int]) -> dict[str, Answer]:
    cache = Path("build") / f"mates-{name}.jsonl"
    cache.parent.mkdir(exist_ok=True)
    cache.touch()
    answers: dict[str, Answer] = dict(map(json.loads, cache.read_text().splitlines()))
    with chess.engine.SimpleEngine.popen_uci(command) as engine, cache.open("a") as log:
        for fen in [fen for fen in problems if fen not in answers]:
            answers[fen] = (None, [])
            limit = chess.engine.Limit(nodes=NODES)
            with engine.analysis(chess.Board(fen), limit, game=fen) as analysis:
                for info in analysis:
                    if "score" in info and not (info.get("lowerbound") or info.get("upperbound")):
                        line = [move.uci() for move in info.get("pv", [])]
                        answers[fen] = (info["score"].relative.mate(), line)
            print(json.dumps([fen, answers[fen]]), file=log, flush=True)
    return answers


def ends_in_mate(fen: str, mate: int, line: list[str]) -> bool:
    board = chess.Board(fen)
    for move in line:
        board.push_uci(move)
    return board.is_checkmate() and len(line) == (2 * mate - 1 if mate > 0 else -2 * mate)


def count_mates(name: str, answers: dict[str, Answer], problems: dict[str, int]) -> tuple[int, int]:
    """Return how many mates were found, and how many of those cannot be right."""
    found = {fen: (mate, line) for fen, (mate, line) in answers.items() if mate is not None}
    too_good = sum(mate / problems[fen] < 1 for fen, (mate, _) in found.items())
    bad_lines = sum(not ends_in_mate(fen, mate, line) for fen, (mate, line) in found.items())
    print(
        f"{name}: {len(found)} mates in {len(answers)} positions; {too_good} shorter than the best "
        f"known or for the wrong side; {bad_lines} whose line stops short of the mate"
    )
    return len(found), too_good + bad_lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-only", action="store_true", help="run only Stockfish")
    peer_only = parser.parse_args().peer_only
    problems = read_problems()
    answers = solve_all([find_program("stockfish")], "stockfish", problems)
    theirs, _ = count_mates("Stockfish", answers, problems)
    if peer_only:
        return
    command = [sys.executable, "-m", "bitrook", "uci"]
    answers = solve_all(command, f"bitrook-{bench_signature()}", problems)
    ours, faults = count_mates("bitrook", answers, problems)
    print(f"{ours / theirs:.0%} as many as Stockfish; the target is {TARGET:.0%}")
    sys.exit(ours < TARGET * theirs or faults > 0)


if __name__ == "__main__":
    main()
