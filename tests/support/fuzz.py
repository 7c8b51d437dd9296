"""Throw damaged text and random calls at a Board: `python -m tests.support.fuzz SECONDS`.

With `variants` after the seconds, the boards are those of the variants.
A call may refuse with an ordinary exception. Anything else, or a sanitizer's report, is a fault.
"""

import pickle
import random
import sys
import time

import bitrook
from bitrook import Board, Move, Piece, SquareSet
from bitrook.variant import CrazyhousePocket
from tests.support.positions import KIWIPETE, VARIANTS, impossible_setup, variant_setup

REFUSALS = (ValueError, TypeError, IndexError, KeyError, OverflowError, AttributeError)
REFUSALS += (pickle.PicklingError,)  # which before Python 3.14 was an AttributeError
ALPHABET = [
    *'pnbrqkPNBRQKabcdefgh0123456789/-_ ~wxO=+#!?.;"\\@()[]\0\n',
    *"♘♟–×\xa0\ufe0e\ud800😀",
    "9" * 19,
]
OPERATIONS = ['bm e4 Nf3; id "a\\"b";', "pv e4 e5 --; hmvc 3; fmvn 9;", ";D1 20 ;D2 4e2", "c0 1.5"]
METHODS = {
    board_class: [
        name
        for name in dir(board_class)
        if callable(getattr(board_class, name))
        and name[0] != "_"
        and name not in ("perft", "divide")
    ]
    for board_class in (Board, *VARIANTS)
}
FIELDS = [
    *("pawns", "knights", "bishops", "rooks", "queens", "kings", "occupied", "occupied_co"),
    *("promoted", "turn", "castling_rights", "ep_square", "halfmove_clock", "fullmove_number"),
    *("chess960", "move_stack", "pockets", "remaining_checks"),
]


def damage(rng, text):
    letters = list(text)
    for _ in range(rng.choice([0, 1, 1, 2, 5])):
        place = rng.randrange(len(letters) + 1)
        letters[place : place + rng.choice([0, 1, 1, 4])] = rng.choices(
            ALPHABET, k=rng.randrange(3)
        )
    return "".join(letters)


def random_move(rng, board):
    moves = list(board.pseudo_legal_moves)
    if moves and rng.random() < 0.5:
        return rng.choice(moves)
    origin = rng.choice([*board.piece_map(), 4, 60, rng.randint(-2, 65)])
    target = rng.choice([rng.randint(-2, 65), origin & 56 | rng.randrange(8), origin ^ 16])
    return Move(origin, target, *rng.choices([None] * 12 + list(range(-1, 9)), k=2))


def move_text(rng, board):
    moves = list(board.legal_moves) or [Move.null()]
    return damage(rng, rng.choice([board.san, board.lan, board.uci])(rng.choice(moves)))


def random_value(rng, board):
    makers = [
        lambda: rng.randint(-70, 70),
        lambda: rng.randrange(64),
        lambda: rng.getrandbits(64) & rng.getrandbits(64),
        lambda: rng.choice([True, False, None, -(2**70), 10**18 - 1, -(2**63), 1.5, [], {}, board]),
        lambda: random_move(rng, board),
        lambda: [random_move(rng, board) for _ in range(rng.randrange(3))],
        lambda: [rng.getrandbits(64), rng.getrandbits(64)],
        lambda: Piece(rng.randint(1, 6), rng.random() < 0.5),
        lambda: {rng.randint(-1, 64): Piece(rng.randint(1, 6), True)},
        lambda: [CrazyhousePocket(rng.choices("pnbrqk", k=rng.choice([0, 6, 900]))) for _ in "wb"],
        lambda: [rng.randint(-2, 101) for _ in "wb"],
        lambda: SquareSet(rng.getrandbits(64)),
        lambda: rng.randbytes(rng.randrange(40)),
        lambda: rng.choice(
            [bitrook.rotate_90, bitrook.shift_up, lambda mask: board.pop() and ~mask]
        ),
        lambda: move_text(rng, board),
        lambda: damage(rng, board.fen(promoted=True)),
    ]
    return rng.choice(makers)()


def random_action(rng, board):
    def arguments():
        return [random_value(rng, board) for _ in range(rng.choice([0, 1, 1, 1, 2, 3]))]

    actions = [
        (8, lambda: getattr(board, rng.choice(METHODS[type(board)]))(*arguments())),
        (3, lambda: setattr(board, rng.choice(FIELDS), random_value(rng, board))),
        (6, lambda: board.push(random_move(rng, board))),
        (1, board.pop),
        (
            3,
            lambda: rng.choice([board.play, board.push_san, board.push_uci])(move_text(rng, board)),
        ),
        (2, lambda: board.copy().set_fen(damage(rng, board.fen(promoted=True, en_passant="fen")))),
        (2, lambda: board.from_epd(damage(rng, f"{board.epd()} {rng.choice(OPERATIONS)}"))),
        (1, lambda: board.perft(2, hash_mb=rng.randrange(2))),
        (1, lambda: pickle.loads(pickle.dumps(board))),
    ]
    weights, choices = zip(*actions, strict=True)
    rng.choices(choices, weights)[0]()


def check_consistency(rng, board):
    """The bitboards, the mailbox and the key must still tell one story."""
    clean = board.copy(stack=False)
    clean.halfmove_clock, clean.fullmove_number = 0, 1
    # Plain fen() marks a promoted king by castling rights that it may not show, as python-chess's.
    marked = clean.fen(promoted=True)
    assert type(board)(marked, chess960=board.chess960).fen(promoted=True) == marked
    assert type(board) is not Board or Board(clean.fen(), chess960=board.chess960) == clean
    assert len(clean.piece_map()) == sum(clean.piece_at(square) is not None for square in range(64))
    assert board.legal_moves.count() == len(list(board.legal_moves))
    move = random_move(rng, board)
    assert (board.why_illegal(move) is None) == board.is_legal(move)
    board.why_illegal(move_text(rng, board))


def one_round(seed):
    rng = random.Random(seed)
    fen, chess960 = rng.choice([impossible_setup(rng), (KIWIPETE, False), (KIWIPETE, True)])
    return accepted_actions(rng, Board(fen, chess960=chess960))


def variant_round(seed):
    rng = random.Random(seed)
    board_class = VARIANTS[seed % len(VARIANTS)]
    starts = [variant_setup(rng, board_class), (board_class.starting_fen, False), (KIWIPETE, True)]
    fen, chess960 = rng.choice(starts)
    return accepted_actions(rng, board_class(fen, chess960=chess960))


def accepted_actions(rng, board):
    accepted = 0
    for step in range(200):
        try:
            random_action(rng, board)
            accepted += 1
        except REFUSALS:
            pass
        if step % 4 == 0:
            check_consistency(rng, board)
    return accepted


def run_rounds(play_round, what):
    deadline = time.process_time() + float(sys.argv[1])
    seed = 0
    try:
        while time.process_time() < deadline:
            play_round(seed)
            seed += 1
    finally:
        print(f"{seed} rounds of {what} on {bitrook.__file__}")


if __name__ == "__main__":
    run_rounds(variant_round if "variants" in sys.argv else one_round, "200 actions")
