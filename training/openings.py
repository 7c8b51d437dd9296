"""Where the games behind the training data begin."""

import random

import bitrook
from bitrook import BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, Board, Piece

ENDGAME_PIECES = (KNIGHT, KNIGHT, BISHOP, BISHOP, ROOK, ROOK, ROOK, QUEEN)


def play_at_random(board: Board, plies: int, rng: random.Random) -> None:
    for _ in range(plies):
        if moves := list(board.legal_moves):
            board.push(rng.choice(moves))


def thinned_start(rng: random.Random) -> Board:
    """Each side lacks a few men, and often not the same ones."""
    board = Board(chess960=True)
    for _ in range(rng.randint(1, 7)):
        square = rng.choice([each for each in range(16) if each != bitrook.E1])
        board.remove_piece_at(square)
        other = square if rng.random() < 0.6 else square & 8 | rng.choice((0, 1, 2, 3, 5, 6, 7))
        board.remove_piece_at(other ^ 56)
    board.castling_rights = board.clean_castling_rights()
    return board


def random_endgame(rng: random.Random) -> Board:
    board = Board.empty(chess960=True)
    board.turn = rng.random() < 0.5
    pieces, pawns = rng.choices(ENDGAME_PIECES, k=rng.randint(0, 2)), rng.randint(0, 5)
    for color in (WHITE, BLACK):
        men = [KING, *pieces] + [PAWN] * max(pawns + rng.randint(-1, 1), 0)
        for man in men:
            rank = min(rng.randint(1, 6), rng.randint(1, 6)) if man == PAWN else rng.randrange(8)
            square = (8 * rank + rng.randrange(8)) ^ (0 if color == WHITE else 56)
            board.set_piece_at(square, Piece(man, color))
        if rng.random() < 0.5:
            pieces = rng.choices(ENDGAME_PIECES, k=max(len(pieces) + rng.randint(-1, 1), 0))
    return board if board.is_valid() and not board.is_check() else random_endgame(rng)


def new_board(rng: random.Random) -> Board:
    """Always a Chess960 board, so that castling has one spelling."""
    kind = rng.random()
    if kind < 0.15:
        return random_endgame(rng)
    if kind < 0.25:
        board = thinned_start(rng)
    elif kind < 0.32:
        board = Board.from_chess960_pos(rng.randrange(960))
    else:
        board = Board(chess960=True)
    play_at_random(board, rng.choice((0, 0, 0, 1, 2, 2, 3, 4, 6, 8)), rng)
    return board
