"""How often the engine, with no tables and 20,000 nodes, misjudges a random ending of four men."""

import argparse
import random
from collections.abc import Iterator
from itertools import islice

from bitrook import BB_DARK_SQUARES, BB_FILE_A, BB_FILE_H, Board, Piece, syzygy
from bitrook.engine import Engine, Limit

from .harness import data_folder

LIMIT = Limit(nodes=20_000)
DRAWN_WITHIN, WON_ABOVE = 150, 200
POSITIONS, MOST_MISJUDGED = 2000, 4
WRONG_BISHOPS = 300


def random_positions(draw: random.Random, men: str | None = None) -> Iterator[Board]:
    while True:
        pieces = map(Piece.from_symbol, ["K", "k", *(men or draw.choices("PNBRQpnbrq", k=2))])
        board = Board(None)
        board.set_piece_map(dict(zip(draw.sample(range(64), 4), pieces, strict=True)))
        board.turn = draw.random() < 0.5
        if board.is_valid() and not board.is_game_over():
            yield board


def has_wrong_bishop(board: Board) -> bool:
    return bool(board.pawns & (BB_FILE_A if board.bishops & BB_DARK_SQUARES else BB_FILE_H))


def is_misjudged(board: Board, wdl: int, engine: Engine) -> bool:
    score = engine.analyse(board, LIMIT, game=object())["score"].relative.score(mate_score=30_000)
    is_wrong = score * wdl <= 2 * WON_ABOVE if abs(wdl) == 2 else abs(score) > DRAWN_WITHIN
    if is_wrong:
        print(f"{board.fen()}: {score:+}, and the tables say {wdl:+}")
    return is_wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    seed = parser.parse_args().seed
    draw = random.Random(seed)
    with syzygy.open_tablebase(str(data_folder() / "syzygy")) as tables, Engine() as engine:
        boards = islice(random_positions(draw), POSITIONS)
        misjudged = sum(is_misjudged(board, tables.probe_wdl(board), engine) for board in boards)
        wrong = filter(has_wrong_bishop, random_positions(draw, "BP"))
        drawn = islice((board for board in wrong if not tables.probe_wdl(board)), WRONG_BISHOPS)
        missed = sum(is_misjudged(board, 0, engine) for board in drawn)
    print(f"Seed {seed}: {misjudged} of {POSITIONS:,} misjudged, where {MOST_MISJUDGED} may be;")
    print(f"and {missed} of {WRONG_BISHOPS} draws with the wrong bishop.")
    raise SystemExit(misjudged > MOST_MISJUDGED or missed > 0)


if __name__ == "__main__":
    main()
