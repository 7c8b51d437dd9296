import inspect
import itertools
import random

import chess
import pytest

import bitrook
from tests.support import oracle
from tests.support.positions import game_positions, impossible_setup


@pytest.mark.parametrize("seed", range(10))
def test_random_games(seed, scale):
    rng = random.Random(seed)
    theirs = None
    for number, ours in enumerate(game_positions(seed, scale(500, 100_000))):
        theirs = oracle.follow(ours, theirs)
        oracle.compare_fields(ours, theirs)
        oracle.compare_essentials(ours, theirs)
        if number % scale(3, 40) == 0:
            oracle.compare_everything_else(ours, theirs, rng)


@pytest.mark.parametrize("seed", range(10))
def test_impossible_setups(seed, scale):
    rng = random.Random(seed)
    for number in range(scale(300, 10_000)):
        fen, chess960 = impossible_setup(rng)
        ours, theirs = bitrook.Board(fen, chess960=chess960), chess.Board(fen, chess960=chess960)
        oracle.compare_fields(ours, theirs)
        oracle.compare_essentials(ours, theirs)
        if number % scale(1, 4) == 0:
            oracle.compare_everything_else(ours, theirs, rng)


def test_illegal_pushes(scale):
    rng = random.Random(1)
    for _ in range(scale(3000, 100_000)):
        fen, chess960 = impossible_setup(rng)
        ours, theirs = bitrook.Board(fen, chess960=chess960), chess.Board(fen, chess960=chess960)
        if not ours.occupied:
            continue
        origin = rng.choice(list(ours.piece_map()))
        target = rng.choice([rng.randrange(64), origin & 56 | rng.randrange(8), origin ^ 16])
        promotion, drop = rng.choice([(None, None)] * 4 + [(rng.randint(1, 5), None), (None, 2)])
        move = chess.Move(target if drop else origin, target, promotion, drop)
        for name in ("is_legal", "is_pseudo_legal", "is_castling", "is_zeroing", "uci"):
            if target != ours.ep_square:
                oracle.same(
                    getattr(ours, name)(move), getattr(theirs, name)(move), ours, name, move
                )
        if target != ours.ep_square:
            ours.push(move)
            theirs.push(move)
            oracle.compare_fields(ours, theirs)


def public_names(namespace):
    return {name: value for name, value in vars(namespace).items() if not name.startswith("_")}


def test_every_public_name_exists_and_constants_are_equal():
    for name, value in public_names(chess).items():
        is_borrowed = getattr(value, "__module__", "") in (
            "typing",
            "collections.abc",
            "__future__",
        )
        if inspect.ismodule(value) or is_borrowed:
            continue
        ours = getattr(bitrook, name)
        if isinstance(value, int | str | list | dict):
            assert ours == value, name


@pytest.mark.parametrize("name", [n for n, v in public_names(chess).items() if inspect.isclass(v)])
def test_classes_have_every_member_with_the_same_parameters(name):
    theirs = getattr(chess, name)
    if theirs.__module__ != "chess":
        return
    for member, value in public_names(theirs).items():
        ours = getattr(getattr(bitrook, name), member)
        if inspect.isfunction(value):
            wanted = list(inspect.signature(value).parameters)
            assert list(inspect.signature(ours).parameters)[: len(wanted)] == wanted, member


def test_functions_of_squares_and_bitboards():
    rng = random.Random(2)
    bitboards = [0, chess.BB_ALL, *chess.BB_SQUARES, *(rng.getrandbits(64) for _ in range(50))]
    inputs = {
        ("square",): [(square,) for square in range(64)],
        ("a", "b"): list(itertools.product(range(64), repeat=2)),
        ("bb",): [(bitboard,) for bitboard in bitboards],
        ("b",): [(bitboard,) for bitboard in bitboards],
    }
    compared = 0
    for name, function in public_names(chess).items():
        if inspect.isfunction(function):
            for arguments in inputs.get(tuple(inspect.signature(function).parameters), []):
                answers = [getattr(bitrook, name)(*arguments), function(*arguments)]
                if name.startswith("scan"):
                    answers = [list(answer) for answer in answers]
                assert answers[0] == answers[1], (name, arguments)
                compared += 1
    assert compared > 20_000


def test_chess960_numbering():
    for number in range(960):
        ours = bitrook.Board.from_chess960_pos(number)
        assert ours.shredder_fen() == chess.Board.from_chess960_pos(number).shredder_fen()
        assert ours.chess960_pos() == number


def attempt(function, *arguments):
    try:
        return str(function(*arguments))
    except ValueError as error:
        return type(error).__name__


def test_uci_text_and_packed_moves():
    rng = random.Random(3)
    for _ in range(20_000):
        parts = ("abhPpK0", "128@0", "abh0", "1280", ["", "", "q", "k", "p", "Q", "x", "qq"])
        text = "".join(rng.choice(part) for part in parts)
        assert attempt(bitrook.Move.from_uci, text) == attempt(chess.Move.from_uci, text), text
    for number in range(0, 2**16, 3):
        packed = number.to_bytes(2, "little")
        ours, theirs = bitrook.Move.from_packed(packed), chess.Move.from_packed(packed)
        assert (ours.uci(), ours.pack(), hash(ours)) == (theirs.uci(), theirs.pack(), hash(theirs))


def test_strict_san_is_read_or_refused_alike():
    rng = random.Random(4)
    theirs = None
    for ours in game_positions(4, 600):
        theirs = oracle.follow(ours, theirs)
        for move in ours.pseudo_legal_moves:
            file, rank = bitrook.square_name(move.from_square)
            parts = (["", "", *"NBRQK"], ["", file], ["", rank], ["", "x"], [move.uci()[2:4]])
            text = "".join(rng.choice(part) for part in (*parts, ["", "", "", "=Q", "n"]))
            assert attempt(ours.parse_san, text) == attempt(theirs.parse_san, text), (ours, text)
            assert attempt(ours.parse_uci, str(move)) == attempt(theirs.parse_uci, str(move))


def test_unpacking_arbitrary_bytes():
    rng = random.Random(5)
    for _ in range(3000):
        packed = bytes(rng.choice([0, 0, 1, rng.randrange(256)]) for _ in range(rng.randrange(24)))
        answers = [
            attempt(
                lambda board, data: board.from_packed(data).fen(en_passant="fen"), board, packed
            )
            for board in (bitrook.Board, chess.Board)
        ]
        assert answers[0] == answers[1], packed.hex()


@pytest.mark.parametrize("name", ["flip_horizontal", "flip_vertical", "rotate_90", "shift_up"])
def test_transforms(name):
    rng = random.Random(6)
    for _ in range(100):
        fen, _ = impossible_setup(rng)
        ours = bitrook.Board(fen).transform(getattr(bitrook, name))
        theirs = chess.Board(fen).transform(getattr(chess, name))
        assert ours.board_fen() == theirs.board_fen()
        assert ours.castling_rights == theirs.castling_rights
        if name != "shift_up":
            assert ours.ep_square == theirs.ep_square
