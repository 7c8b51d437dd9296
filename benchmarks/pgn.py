"""Reading PGN, beside python-chess and pgn-extract, on one account's games from Lichess."""

import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import chess.pgn

import bitrook.pgn

from .harness import (
    Report,
    best_seconds,
    find_program,
    lichess_export,
    peak_megabytes,
    quietly,
    repeated,
)

CHECK = [sys.executable, "-m", "bitrook", "pgn", "check"]


def walk_games(library: Any, path: Path) -> None:
    with path.open(encoding="utf-8") as handle:
        while (game := library.read_game(handle)) is not None:
            board = game.board()
            for move in game.mainline_moves():
                board.push(move)


def scan_headers(library: Any, path: Path) -> None:
    with path.open(encoding="utf-8") as handle:
        while (headers := library.read_headers(handle)) is not None:
            headers["White"]


def main() -> None:
    text, report = lichess_export(), Report()
    with tempfile.TemporaryDirectory() as folder:
        small, large, huge = (Path(folder, f"{name}.pgn") for name in ("small", "large", "huge"))
        small.write_bytes(text)
        games = sum(1 for _ in bitrook.pgn.games(small))

        def rate(seconds: float, copies: int = 1) -> str:
            return f"{copies * games / seconds:,.0f} games/s"

        for work, job, rounds, target in (
            ("read_game, and pushing the main line", walk_games, 3, 40),
            ("read_headers", scan_headers, 15, 10),
        ):
            jobs = {
                "ours": partial(job, bitrook.pgn, small),
                "peer": partial(job, chess.pgn, small),
            }
            ours, peer = best_seconds(jobs, rounds).values()
            report.row(work, rate(ours), f"python-chess {rate(peer)}", peer / ours, target)

        copies = repeated(text, 100, large)
        commands = {
            "ours": partial(quietly, *CHECK, large),
            "two": partial(quietly, *CHECK, large, "--threads", 2),
            "peer": partial(quietly, find_program("pgn-extract"), "-s", "-r", large),
        }
        ours, two, peer = best_seconds(commands, 3).values()
        peer_rate = f"pgn-extract {rate(peer, copies)}"
        report.row("pgn check, 100 MB", rate(ours, copies), peer_rate, peer / ours, 5)
        report.row("on two threads", rate(two, copies), "one thread", ours / two, None)

        repeated(text, 1000, huge)
        less, more = (peak_megabytes([*CHECK, str(path)]) for path in (large, huge))
        limit = f"110% of {less:.1f} MB on 100 MB"
        report.row("peak memory on 1 GB", f"{more:.1f} MB", limit, 1.1 * less / more, 1)
    report.finish()


if __name__ == "__main__":
    main()
