"""Where the games behind the training data begin."""

import random
from collections.abc import Sequence
from pathlib import Path

import bitrook
import bitrook.pgn
from bitrook import BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, Board, Piece

ENDGAME_PIECES = (KNIGHT, KNIGHT, BISHOP, BISHOP, ROOK, ROOK, ROOK, QUEEN)
# Of four men, those that no rule of the engine's decides. The hardest come more than once.
CLOSE_ENDINGS = "PP PN PB Pp Pp Pn Pb Pr Pr Pq Rn Rn Rn Rb Rb Rr Qn Qb Qr Qq".split()  # noqa: SIM905
LEAST_PLY = 8  # earlier positions are the same in many games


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


def four_men(rng: random.Random) -> Board:
    board = Board.empty(chess960=True)
    board.turn = rng.random() < 0.5
    men = map(Piece.from_symbol, "Kk" + rng.choice(CLOSE_ENDINGS))
    board.set_piece_map(dict(zip(rng.sample(range(64), 4), men, strict=True)))
    return board if board.is_valid() else four_men(rng)


def positions_of_games(paths: Sequence[Path]) -> list[str]:
    """Every third one, as FEN."""
    found: list[str] = []
    for path in paths:
        before = len(found)
        for game in bitrook.pgn.games(path):
            board = game.board()
            if type(board) is not Board or not board.is_valid():
                continue
            for move in game.mainline_moves():
                board.push(move)
                if board.ply() >= LEAST_PLY and board.ply() % 3 == 0 and board.is_valid():
                    found.append(board.shredder_fen())
        if len(found) == before:
            raise ValueError(f"{path} has no game of chess to play on from")
    return found


def new_board(rng: random.Random, starts: Sequence[str]) -> Board:
    """Always a Chess960 board, so that castling has one spelling."""
    if rng.random() < 0.45:  # these games are over in a few moves
        return four_men(rng)
    if starts and rng.random() < 0.5:
        board = Board(rng.choice(starts), chess960=True)
        play_at_random(board, rng.random() < 0.2, rng)
        return board
    kind = rng.random()
    if kind < 0.25:
        return random_endgame(rng)
    if kind < 0.4:
        board = thinned_start(rng)
    elif kind < 0.55:
        board = Board.from_chess960_pos(rng.randrange(960))
    else:
        board = Board(chess960=True)
    play_at_random(board, rng.choice((0, 1, 2, 2, 3, 4, 4, 6, 8)), rng)
    return board
