"""Write many different games: each has a real game's opening and length, and then random moves."""

import datetime
import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bitrook import Board, pgn
from bitrook._support.atomic_files import replacing

from .harness import data_folder

REAL_PLIES = 10, 30  # the fewest and the most
RANDOM_PLIES = 10  # at least
PLAYERS = 50_000
FIRST_DAY, DAYS = datetime.date(2000, 1, 1), 9000


class RealGame(NamedTuple):
    sans: list[str]
    plies: int
    result: str


def real_games() -> list[RealGame]:
    found = []
    for path in sorted((data_folder() / "games").iterdir()):
        for game in pgn.games(path):
            board, moves = game.board(), list(game.mainline_moves())
            if "FEN" not in game.headers and len(moves) > REAL_PLIES[1]:
                sans = [board.san_and_push(move) for move in moves[: REAL_PLIES[1]]]
                found.append(RealGame(sans, len(moves), game.headers["Result"]))
    return found


def movetext(real: RealGame, draw: random.Random) -> str:
    sans, board = real.sans[: draw.randint(*REAL_PLIES)], Board()
    for san in sans:
        board.push_san(san)
    for _ in range(max(real.plies - len(sans), RANDOM_PLIES)):
        if moves := list(board.legal_moves):
            sans.append(board.san_and_push(moves[int(draw.random() * len(moves))]))
    sans[::2] = (f"{number}. {san}" for number, san in enumerate(sans[::2], 1))
    return " ".join(sans)


def made_up_games(first: int, count: int) -> Iterator[bytes]:
    models, draw = real_games(), random.Random(first)
    for number in range(first, first + count):
        real = draw.choice(models)
        tags = {
            "Event": f"Open {number // 500}",
            "Site": f"Town {number // 500 % 1000}",
            "Date": f"{FIRST_DAY + datetime.timedelta(draw.randrange(DAYS)):%Y.%m.%d}",
            "Round": f"{number % 9 + 1}.{number % 50 + 1}",
            **{side: f"Surname{draw.randrange(PLAYERS)}, Name" for side in ("White", "Black")},
            "Result": real.result,
            **{side: draw.randint(1200, 2800) for side in ("WhiteElo", "BlackElo")},
        }
        heading = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
        yield f"{heading}\n{movetext(real, draw)} {real.result}\n\n".encode()


def files_of_games(folder: Path, files: int, games_in_each: int) -> list[Path]:
    """Those that an earlier run has written are kept."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"{games_in_each}-{number}.pgn" for number in range(files)]
    for number, path in enumerate(paths):
        if not path.exists():
            with replacing(path) as file:
                file.writelines(made_up_games(number * games_in_each, games_in_each))
    return paths
