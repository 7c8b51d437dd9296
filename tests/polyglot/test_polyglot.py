import random

import chess.polyglot
import pytest

from bitrook import Board, Move, polyglot
from bitrook.engine import Engine, EngineError, Limit
from tests.support import oracle
from tests.support.command import bitrook
from tests.support.positions import game_positions

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"


@pytest.fixture
def book_path(tmp_path):
    def entry(board, uci, weight):
        move = Move.from_uci(uci)
        return polyglot.zobrist_hash(board), move.from_square << 6 | move.to_square, weight, 0

    start = Board()
    entries = [entry(start, "h2h4", 9), entry(start, "a2a5", 99), entry(start, "a2a3", 0)]
    entries += [entry(Board(CASTLES), "e1h1", 1), entry(Board(CASTLES), "e1a1", 3)]
    path = tmp_path / "my  book.bin"
    path.write_bytes(b"".join(polyglot.ENTRY_STRUCT.pack(*each) for each in sorted(entries)))
    return path


def test_keys_agree_with_python_chess():
    by_parts, theirs = polyglot.ZobristHasher(polyglot.POLYGLOT_RANDOM_ARRAY), None
    for ours in game_positions(20, 3000):
        theirs = oracle.follow(ours, theirs)
        assert polyglot.zobrist_hash(ours) == by_parts(ours) == chess.polyglot.zobrist_hash(theirs)


def test_only_legal_moves_with_weight_are_found(book_path):
    with polyglot.open_reader(book_path) as book:
        assert [entry.move.uci() for entry in book.find_all(Board())] == ["h2h4"]
        assert book.find(polyglot.zobrist_hash(Board())).move.uci() == "a2a5"
        assert book.find(Board(CASTLES)).move.uci() == "e1c1"
        assert book.find(Board(CASTLES, chess960=True)).move.uci() == "e1a1"
        assert book.get(Board(), exclude_moves=[Move.from_uci("h2h4")]) is None
        assert len(book) == 5 and all(entry in book for entry in reversed(book))


def test_seeded_choices_agree_with_python_chess(shared_data):
    path = shared_data / "polyglot" / "performance.bin"
    lines = []
    for library, board_class in ((polyglot, Board), (chess.polyglot, chess.Board)):
        rng, moves = random.Random(21), []
        with library.open_reader(path) as book:
            for choose in (book.choice, book.weighted_choice) * 30:
                board = board_class()
                while book.get(board):
                    board.push(choose(board, random=rng).move)
                moves += map(str, board.move_stack)
        lines.append(moves)
    assert lines[0] == lines[1] and len(lines[0]) > 500


@pytest.mark.parametrize(("data", "fault"), [(b"x" * 17, "size"), (b"z" * 16 + b"a" * 16, "order")])
def test_another_kind_of_file_is_refused(tmp_path, data, fault):
    (tmp_path / "book").write_bytes(data)
    with pytest.raises(OSError, match=f"not a Polyglot book.*{fault}"):
        polyglot.open_reader(tmp_path / "book")


def test_the_engine_plays_from_the_book_but_does_not_analyse_from_it(book_path):
    limit = Limit(depth=6)
    with Engine() as engine:
        engine.configure({"BookFile": str(book_path)})
        assert engine.play(Board(), limit).move.uci() != "h2h4"
        engine.configure({"OwnBook": True})
        assert engine.play(Board(), limit).move.uci() == "h2h4"
        assert engine.analyse(Board(), limit)["pv"][0].uci() != "h2h4"
        assert engine.play(Board().mirror(), limit).move
        with pytest.raises(EngineError, match=r"BookFile 'none\.bin'"):
            engine.configure({"BookFile": "none.bin"})


def test_the_book_over_uci(book_path):
    commands = f"setoption name OwnBook value true\nsetoption name BookFile value {book_path}\n"
    assert "bestmove h2h4" in bitrook("uci", stdin=f"{commands}go wtime 60000\n").stdout
