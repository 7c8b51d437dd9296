"""Mate Stockfish's bare king from random won positions, at 100 ms a move."""

import random

from bitrook import BISHOP, BLACK, KING, QUEEN, ROOK, WHITE, Board, Piece
from bitrook.engine import Engine, Limit, SimpleEngine

from .harness import find_program

ARMIES = {"KQ v K": [QUEEN], "KR v K": [ROOK], "KBB v K": [BISHOP, BISHOP]}
POSITIONS = 20
LIMIT = Limit(time=0.1)


def won_position(army: list[int], rng: random.Random) -> Board:
    """White is to move, and the black king attacks nothing, so nothing can be lost by force."""
    while True:
        board = Board(None)
        men = [Piece(KING, BLACK), *(Piece(each, WHITE) for each in (KING, *army))]
        squares = rng.sample(range(64), len(men))
        board.set_piece_map(dict(zip(squares, men, strict=True)))
        is_safe = not board.attacks_mask(squares[0]) & board.occupied
        if is_safe and board.is_valid() and not board.is_game_over():
            return board


def main() -> None:
    rng, failed = random.Random(1), False
    with Engine() as ours, SimpleEngine.popen_uci(find_program("stockfish")) as theirs:
        for name, army in ARMIES.items():
            lengths = []
            for number in range(POSITIONS):
                board = won_position(army, rng)
                while not board.is_game_over(claim_draw=True):
                    move = (ours if board.turn else theirs).play(board, LIMIT, game=number).move
                    assert move is not None
                    board.push(move)
                if board.is_checkmate():
                    lengths.append(board.fullmove_number)
                else:
                    print(f"not won: {board.root().fen()}")
            print(f"{name}: {len(lengths)} of {POSITIONS} won, in at most {max(lengths)} moves")
            failed |= len(lengths) < POSITIONS
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
