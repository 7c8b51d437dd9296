"""Games to put in a database."""

import random

from bitrook import Board, pgn

LONG = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7"


def game(moves, result="*", **tags):
    tags = {"White": "Ann", "Black": "Bob", "Result": result} | tags
    heading = "".join(f'[{name} "{value}"]\n' for name, value in tags.items() if value is not None)
    return f"{heading}\n{moves} {result}"


def random_games(count, seed=0, board_class=Board, plies=40):
    draw = random.Random(seed)
    for number in range(count):
        board = board_class()
        while len(board.move_stack) < plies and not board.is_game_over():
            moves = sorted(board.legal_moves, key=str)
            board.push(draw.choice(moves[:3] if len(board.move_stack) < 4 else moves))
        made = pgn.Game.from_board(board)
        made.headers.update(White=f"White {seed} {number}", Black="Black Player")
        yield str(made)
