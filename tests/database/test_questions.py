import pickle
import random

import chess.polyglot
import pytest

from bitrook import Board, Move, variant
from bitrook.database import Database
from bitrook.database.goals import PATTERN, Goal
from bitrook.database.lines import Lines, index_key
from bitrook.database.questions.repertoire import book_bytes, repertoire_game
from bitrook.rules.variants.boards import STOCK_BOARDS
from tests.support.platforms import IS_WINDOWS
from tests.support.stored_games import LONG, game, random_games


def whites(found):
    return found.table("White")[0].to_pylist()


def games_by_move(exploration):
    return {each.san: each.games for each in exploration.moves}


def colliding_boards():
    """Two positions from random games that share their key in the index."""
    draw, seen = random.Random(1), {}
    while True:
        board = Board()
        while len(board.move_stack) < 60 and (moves := list(board.legal_moves)):
            board.push(draw.choice(moves))
            other = seen.setdefault(index_key(board), board.epd())
            if other != board.epd():
                return Board(other), board


def test_positions_that_share_a_key_are_told_apart(database, add):
    one, other = colliding_boards()
    assert index_key(one) == index_key(other)
    add(game("", FEN=one.fen(), White="one 0"))
    assert not database.find(board=other) and not database.explore(board=other).games
    whole = Board().variation_san(other.move_stack)
    add(
        game(whole, White="other 1"),
        game("", FEN=one.fen(), White="one 2"),
        game("", FEN=other.fen(), White="other 3"),
        game(whole, White="other 4"),
    )
    assert database.sql("FROM positions WHERE key = ?", [index_key(one)]).num_rows == 5
    assert whites(database.find(board=one)) == ["one 0", "one 2"]
    assert whites(database.find(board=other)) == ["other 1", "other 3", "other 4"]


def test_a_position_is_what_the_repetition_rule_says(database, add):
    pinned = "8/8/8/8/k2p3R/8/4P3/4K3 w - - 0 1"
    add(
        game("e4 e6 e5 d5", White="may take"),
        game("e4 d5 e5 e6", White="may not take"),
        game("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6 Ng1 Ng8", White="moved a rook"),
        game("e4", FEN=pinned, White="pinned"),
    )
    assert whites(database.find(moves="e4 e6 e5 d5")) == ["may take"]
    assert whites(database.find(moves="e3 d6 e4 d5 e5 e6")) == ["may not take"]
    assert whites(database.find(fen="8/8/8/8/k2pP2R/8/8/4K3 b - - 7 30")) == ["pinned"]
    assert whites(database.find(fen="8/8/8/8/k2pP2R/8/8/4K3 b - e3")) == ["pinned"]
    assert database.find(fen=Board().fen().replace("KQkq", "Qkq")).table("ply")[0][0].as_py() == 8


def test_a_game_counts_once_with_its_first_move_there(database, add):
    add(game("Nf3 Nf6 Ng1 Ng8 e4", "1-0"), game("e4", "0-1"), game(""), game("-- e5"))
    found = database.explore()
    assert (found.games, games_by_move(found)) == (4, {"Nf3": 1, "e4": 1, "--": 1})
    assert found.table().to_pylist()[1] == {
        "uci": "g1f3",
        "san": "Nf3",
        "games": 1,
        "white": 1,
        "draws": 0,
        "black": 0,
        "score": 1.0,
        "rating": None,
        "last_date": None,
    }


def test_the_figures_are_the_movers(database, add):
    add(
        game("e4 c5", "0-1", WhiteElo=1000, BlackElo=2000, Date="1999.12.31"),
        game("e4 c5", "1/2-1/2", BlackElo=2101, Date="2003.??.??"),
        game("e4 c5", "*", BlackElo="?", UTCDate="2001.02.03"),
    )
    (reply,) = database.explore(moves="1. e4").moves
    assert (reply.games, reply.score, reply.rating, reply.last_date) == (3, 0.75, 2050, "2003")


def test_a_very_long_game_that_repeats_itself(database, add):
    add(game("Nf3 Nf6 Ng1 Ng8 " * 25_000 + "e4"), game("Nf3 d5"))
    assert games_by_move(database.explore(moves="Nf3")) == {"Nf6": 1, "d5": 1}
    assert database.find(moves="e4").table("ply")[0].to_pylist() == [100_001]


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"player": "jose raul CAPABLANCA"}, [0]),
        ({"player": "Capablanca, José"}, [0]),
        ({"player": "Capa"}, []),
        ({"player": "bjorn lodz"}, [0, 1]),
        ({"player": "Łódź", "color": "white"}, [1]),
        ({"player": "Łódź", "color": False}, [0]),
        ({"player": "okelly"}, [1]),
        ({"player": "Vachier Lagrave"}, [2]),
        ({"player": "丁立人"}, [2]),
        ({"player": ["lodz", "O'Kelly"]}, [1]),
        ({"player": ["O'Kelly", "lodz"], "color": "white"}, []),
        ({"where": ['"Kelly" in Black', "Board == 3"]}, [1]),
        ({"where": "Board is None"}, [0, 2]),
    ],
)
def test_players_and_tags(database, add, asked, expected):
    add(
        game("e4", White="Capablanca, José Raúl", Black="Łódź,Bjørn", Board="?"),
        game("e4", White="Bjorn Lodz", Black="O’Kelly", board="3"),
        game("e4", White="Vachier-Lagrave, M.", Black="丁立人"),
    )
    assert database.find(**asked).table("game_id")[0].to_pylist() == expected


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"pattern": "Nf5 e4"}, "cannot read 'e4' in a pattern"),
        ({"pattern": "Nf5 nf5"}, "two men on f5"),
        ({"pattern": ""}, "cannot read '' in a pattern"),
        ({"material": "KRPKR"}, "White's men, v, and Black's"),
        ({"material": "P" * 70 + "v"}, "more men than"),
        ({"color": "white"}, "name the player too"),
        ({"player": "x", "color": "red"}, "white or black"),
        ({"player": "?"}, "not a player's name"),
        ({"moves": "e4 e5 Ke3"}, r"2\. Ke3: "),
        ({"opening": "B90"}, "bitrook openings install"),
        ({"where": "WhiteElo >"}, "cannot read the condition"),
        ({"where": "Date > 2015-01-01"}, "put quotes round a date"),
        ({"where": "Date > '2015'"}, "'2015' is not a date"),
        ({"variant": "all", "moves": "e4"}, "only about tags"),
        ({"variant": "shogi"}, "shogi"),
    ],
)
def test_a_faulty_condition_is_named(database, add, asked, message):
    add(game("e4"))
    with pytest.raises(ValueError, match=message):
        database.find(**asked)


def test_material_as_people_write_it(database, add):
    add(game("Rxa7", FEN="4k2r/p7/8/8/8/8/4P3/R3K3 w - - 0 1"))
    for text in ("KRPvKR", "rp v r", "K+R+P vs K+R", "KPRvKRP"):
        assert len(database.find(material=text)) == 1
    assert not database.find(material="KRvKRP")
    assert database.find(material="RPvR").table("ply")[0].to_pylist() == [1]


def test_openings_go_by_the_last_named_position(database, add, opening_names):
    add(
        game("e4 e6 d4", White="French"),
        game("e4 e6 Nf3 c5", White="by transposition"),
        game("c4 g6 Nc3 Nf6 d4 d5", White="Grünfeld"),
        game("a3", White="none"),
    )
    for text, expected in {
        "french defence": ["French"],
        "French": ["French"],
        "french variation": ["by transposition"],
        "Sicilian French": ["by transposition"],
        "grunfeld": ["Grünfeld"],
        "b20-99": ["by transposition"],
        "B40-C00": ["French", "by transposition"],
        "D": ["Grünfeld"],
    }.items():
        assert whites(database.find(opening=text)) == expected, text
    with pytest.raises(ValueError, match="no opening is called 'Najdorf'"):
        database.find(opening="Najdorf")
    explored = database.explore(moves="e4 e6 Nf3")
    assert (explored.opening.eco, explored.moves[0].opening.eco) == ("C00", "B40")


def test_chess960_castles_by_its_own_spelling(database, add):
    fen = "rk5r/8/8/8/8/8/8/RK5R w AHah - 0 1"
    add(game("O-O O-O-O", FEN=fen, Variant="Chess960"), game(LONG, Variant="Chess960"))
    assert database.explore(fen=fen).moves[0].uci == "b1h1"
    assert len(database.find(fen="2kr3r/8/8/8/8/8/8/R4RK1 w")) == 1
    assert database.explore(moves=LONG.split()[:8]).moves[0].uci == "e1g1"


@pytest.mark.parametrize("board_class", STOCK_BOARDS[1:], ids=lambda each: each.uci_variant)
def test_a_variant_is_kept_apart_and_found_at_every_ply(database, add, board_class):
    add(*random_games(2), *random_games(3, 1, board_class, plies=70))
    name = board_class.uci_variant
    assert len(database.find()) == database.explore().games == 2
    assert len(database.find(variant=name)) == database.explore(variant=name).games == 3
    for node in database.game(4).mainline():
        board = node.parent.board()
        assert 4 in database.find(board=board).table("game_id")[0].to_pylist()
        assert all(board.is_legal(each.move) for each in database.explore(board=board).moves)


def test_pockets_belong_to_the_position(database, add):
    fen = "4k3/8/8/8/8/8/8/4K3[{}] w - - 0 1"
    add(
        *(game("N@f3", FEN=fen.format(men), White=men, Variant="Crazyhouse") for men in ("N", "Nq"))
    )
    board = variant.CrazyhouseBoard(fen.format("Nq"))
    assert whites(database.find(board=board)) == ["Nq"]
    assert database.explore(board=board).moves[0].move == Move.from_uci("N@f3")


def test_a_repertoire_joins_transpositions_and_makes_a_book(database, add, tmp_path):
    add(
        game("d4 Nf6 c4 e6 Nc3", "1-0"),
        game("d4 Nf6 c4 e6 g3", "0-1"),
        game("c4 Nf6 d4 e6 Nc3", "1-0"),
    )
    assert str(repertoire_game(database.explore(depth=5), "x").mainline()) == (
        "1. d4 { 2 games, 50% } 1... Nf6 { 2 games, 50% } 2. c4 { 2 games, 50% } "
        "2... e6 { 3 games, 33% } 3. Nc3 { 2 games, 100% }"
    )
    assert "2. d4 { 1 game, 100%, transposes } )" in str(
        repertoire_game(database.explore(depth=5), "")
    )
    assert games_by_move(database.explore(depth=3, min_games=2)) == {"d4": 2}

    add(game(LONG), game("a4 b5 axb5 h6 b6 h5 bxa7 h4 axb8=N"))
    (tmp_path / "book.bin").write_bytes(book_bytes(database.explore(depth=20)))
    with chess.polyglot.open_reader(tmp_path / "book.bin") as book:
        weights = {entry.move.uci(): entry.weight for entry in book.find_all(chess.Board())}
        assert weights == {"d2d4": 2, "c2c4": 1, "e2e4": 1, "a2a4": 1}
        for moves in (LONG, "a4 b5 axb5 h6 b6 h5 bxa7 h4 axb8=N"):
            board = chess.Board()
            for san in moves.split():
                assert board.parse_san(san) in [entry.move for entry in book.find_all(board)]
                board.push_san(san)


def test_what_is_found_comes_as_games_text_and_tables(database, add):
    annotated = game("1. e4 $1 { Best by test } (1. d4 d5) 1... e5", Annotator="Zoë", WhiteElo=2400)
    add(game("d4", WhiteElo=1500), annotated, game("c4", WhiteElo=2000))
    found = database.find(moves="e4")
    assert list(found.texts()) == [annotated]
    assert [each.next().comment for each in found] == ["Best by test"]
    row = {"Annotator": "Zoë", "WhiteElo": 2400, "ply": 1, "pgn": annotated}
    assert found.table(row).to_pylist() == [row]
    assert database.find(moves="h4").table(row).schema == found.table(row).schema
    assert database.find().best(2).table("game_id")[0].to_pylist() == [1, 2]
    assert len(pickle.loads(pickle.dumps(database))) == 3
    with pytest.raises(ValueError, match="did you mean plies"):
        found.table("pliess")
    with pytest.raises(IndexError, match="no game 3"):
        database.game(3)
    with pytest.raises(TypeError, match="no condition 'colour'"):
        database.find(colour="white")


def test_an_empty_database_answers(database, add):
    assert add("").stored == len(database.find(pattern="Ke1")) == database.explore().games == 0
    assert database.sql("FROM games JOIN positions USING (game_id)").num_rows == 0


@pytest.mark.parametrize(
    "name", ["it's [a] db" if IS_WINDOWS else "it's [a] *db?", "year=2020", "шахи"]
)
def test_any_name_will_do_for_the_folder(tmp_path, name):
    (tmp_path / "games.pgn").write_text(game("e4"))
    with Database(tmp_path / name) as database:
        database.add(tmp_path / "games.pgn")
        assert games_by_move(database.explore()) == {"e4": 1}
        assert "year" not in database.sql("FROM games").column_names


def test_no_stored_bytes_crash_a_scan():
    draw, refused = random.Random(3), 0
    for _ in range(20_000):
        start = draw.choice([b"", bytes([draw.randrange(11)]) + draw.randbytes(draw.randrange(40))])
        moves = draw.randbytes(2 * draw.randrange(6))
        ends = [bytes(4) + len(each).to_bytes(4, "little") for each in (start, moves)]
        lines = Lines(ends[0], start, ends[1], moves)
        try:
            assert len(lines.entries()) == 8 * (len(moves) // 2 + 1)
            assert lines.scan(Goal(PATTERN, 0, []), bytes(4)) == b"\xff" * 4
        except ValueError:
            refused += 1
    assert 5000 < refused < 20_000
