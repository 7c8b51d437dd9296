import io
import json
import os
import random
import shutil
import threading

import pyarrow.parquet as pq
import pytest

from bitrook import Board, pgn
from bitrook.database import Database, Summary
from bitrook.database.building import adding, writing
from bitrook.database.lines import index_key
from bitrook.database.store.folder import Folder
from bitrook.variant import CrazyhouseBoard
from tests.support.stored_games import LONG, game, random_games

TAGS = {
    "White": "Müller, Ann",
    "Date": "2020.01.02",
    "Round": "3",
    "Site": "a",
    "UTCTime": "1:00:00",
}
SHORT = LONG.rpartition(" ")[0]


def contents(path):
    return {str(f.relative_to(path)): f.read_bytes() for f in path.rglob("*") if f.is_file()}


def is_wholly_indexed(path):
    plies = pq.read_table(path / "games")["plies"].to_pylist()
    return pq.read_table(path / "positions").num_rows == sum(plies) + len(plies)


@pytest.mark.parametrize(
    ("moves", "other_moves", "tags", "is_copy"),
    [
        (LONG, LONG.replace("O-O", "0-0").replace("Nf3", "{ ! } Ng1-f3 (d4)"), {}, True),
        (LONG, LONG, {"White": "ANN MULLER", "Date": "2020-1-2", "Round": "03"}, True),
        (LONG, LONG, {"Site": "b", "UTCTime": None, "Event": "other", "Result": "1-0"}, True),
        (LONG, LONG, {"FEN": Board().fen()}, True),
        (LONG, LONG + " c4", {}, False),
        (LONG, LONG, {"Round": "3.1"}, False),
        (LONG, LONG, {"Date": "2020.01.??"}, False),
        (LONG, LONG, {"White": "Bob", "Black": "Müller, Ann"}, False),
        (LONG, LONG, {"Variant": "Three-check"}, False),
        (SHORT, SHORT, {"Event": "other"}, True),
        (SHORT, SHORT, {"Site": "b"}, False),
        (SHORT, SHORT, {"UTCTime": "1:00:01"}, False),
    ],
)
def test_what_makes_a_duplicate(add, moves, other_moves, tags, is_copy):
    summary = add(game(moves, **TAGS), game(other_moves, **TAGS | tags))
    assert (summary.added, summary.duplicates) == (2 - is_copy, is_copy)


@pytest.mark.parametrize("nobody", ["?", None, "NN", "N.N.", "Anonymous"])
def test_with_an_unknown_player_the_site_counts(add, nobody):
    games = [game(LONG, Black=nobody, Site=site) for site in "aba"]
    assert add(*games).added == 2


def test_the_longest_copy_is_kept_in_the_first_ones_place(database, add, small_files):
    short, longer, longest = (game(f"{LONG} {{ {'!' * size} }}") for size in (1, 9, 20))
    others = list(random_games(60))
    assert add(short, *others[:30], longer, short, *others[30:]) == Summary(63, 61, 2, 0, 1, 61)
    assert add(longer.replace("\n", "\r\n")).replaced == 0
    assert add(short, longest, longer) == Summary(3, 0, 3, 0, 1, 61)
    assert list(database.find().texts()) == [longest, *others]
    assert list(database.find(moves=LONG).texts()) == [longest]


def test_many_small_additions_leave_few_files_that_any_tool_reads(database, add, small_files):
    games = list(random_games(50))
    for text in games:
        add(text)
    assert len(os.listdir(database.path / "games")) < 10
    assert len(os.listdir(database.path / "positions" / "0")) < 6
    assert pq.read_table(database.path / "texts")["pgn"].to_pylist() == games
    assert is_wholly_indexed(database.path)
    assert database.explore().games == 50


def test_faulty_games_are_reported_every_time(database, tmp_path):
    path = tmp_path / "games.pgn"
    kings = game("", Variant="Crazyhouse", FEN="4k3/8/8/8/8/8/8/4K3[K] w - - 0 1")
    path.write_text("\n\n".join([game("e4"), game("e4 e5 Ke3"), kings, game("d4")]))
    for added in (2, 0):
        faults = []
        assert database.add(path, on_fault=faults.append) == Summary(4, added, 2 - added, 2, 0, 2)
        assert [(each.file, each.line, each.move) for each in faults] == [
            (str(path), 11, "2. Ke3"),
            (str(path), 13, None),
        ]


def test_texts_stay_apart_when_they_are_written_in_a_row(database):
    for text in (
        '[White "a"]\n[Result "1-0"]\n\n1. e4 ; no result',
        "1. d4",
        '[White "b"]',
        "1. c4 *",
    ):
        database.add(io.StringIO(text))
    games = list(pgn.games(io.StringIO("\n\n".join(database.find().texts()))))
    assert [each.headers["Result"] for each in games] == ["1-0", "*", "*", "*"]


def test_stored_text_is_not_read_again(add, small_files, monkeypatch):
    games = list(random_games(40))
    add(*games)
    monkeypatch.setattr(adding, "rows_of", None)
    assert add(*games) == Summary(40, 0, 40, 0, 0, 40)


def test_every_step_leaves_a_whole_database_that_the_same_call_completes(
    database, add, small_files, monkeypatch, tmp_path
):
    """A copy of the folder is what a kill at that moment would leave."""
    earlier, later = list(random_games(20)), list(random_games(45, seed=1))
    longer = earlier[3].replace("1. ", "{ longer } 1. ", 1)
    text, copies = "\n\n".join([*later[:20], longer, *later[20:]]), []
    add(*earlier)

    def copying(call):
        def copy_first(*arguments):
            copies.append(shutil.copytree(database.path, tmp_path / f"copy{len(copies)}"))
            return call(*arguments)

        return copy_first

    with monkeypatch.context() as patched:
        patched.setattr(os, "replace", copying(os.replace))
        patched.setattr(writing.Writer, "sweep", copying(writing.Writer.sweep))
        add(text)
    whole = list(database.find().texts())
    assert len(copies) > 20 and whole == [*earlier[:3], longer, *earlier[4:], *later]
    for path in copies:
        with Database(path) as left:
            texts = list(left.find().texts())
            assert len(texts) == left.explore().games >= 20
            assert texts[4:] == whole[4 : len(texts)] and texts[3] in (earlier[3], longer)
            left.add(io.StringIO(text))
            assert list(left.find().texts()) == whole
            assert is_wholly_indexed(path)
            assert len(contents(path)) == 1 + len(list(Folder(path).manifest().files(path)))


def test_a_reader_keeps_its_games_while_their_files_are_replaced(database, add):
    games = list(random_games(3))
    add(*games)
    found = database.find()
    add(*random_games(3, seed=1))
    assert list(found.texts()) == games and len(found.best(2)) == 2


def test_readers_see_whole_states_beside_a_writer(database, add, small_files):
    games = list(random_games(30))
    add(games[0])
    writer = threading.Thread(target=lambda: [add(text) for text in games[1:]])
    writer.start()
    with Database(database.path) as reader:
        while writer.is_alive():
            explored, texts = reader.explore(), list(reader.find(moves=[]).texts())
            assert 0 < explored.games == sum(each.games for each in explored.moves) <= len(texts)
            assert texts == games[: len(texts)]
        assert len(reader) == 30


def test_a_second_writer_is_refused(database, add):
    with writing.writing(Folder(database.path)), pytest.raises(ValueError, match="another run"):
        add(game("e4"))
    assert add(game("e4")).stored == 1


def test_a_later_format_is_refused_by_name_and_left_alone(database, add):
    add(game("e4"))
    path = database.path / "manifest.json"
    path.write_text(json.dumps({"format": 2, "written_by": "bitrook 9.0", "shards": []}))
    before = contents(database.path)
    for use in (lambda: add(game("d4")), database.find, lambda: Database(database.path)):
        with pytest.raises(ValueError, match=r"of format 2, written by bitrook 9\.0"):
            use()
    assert contents(database.path) == before


def test_a_folder_without_a_manifest_is_left_alone(database, add):
    add(game("e4"))
    (database.path / "manifest.json").unlink()
    before = contents(database.path)
    with pytest.raises(ValueError, match="holds other files"):
        add(game("d4"))
    assert contents(database.path) == before


def test_damage_is_named_or_does_no_harm(database, add):
    add(*random_games(20))

    def answers():
        with Database(database.path) as fresh:
            found = fresh.find(pattern="Pa4", player="black")
            return list(found.texts()), found.table().to_pylist()

    right, draw, refused = answers(), random.Random(5), 0
    for name, content in sorted(contents(database.path).items()):
        flipped = bytearray(content)
        flipped[draw.randrange(4, len(content) // 3)] ^= 0x10
        for damaged in (content[:-9], bytes(flipped), bytes(len(content))):
            (database.path / name).write_bytes(damaged)
            try:
                assert answers() == right
            except ValueError as error:
                assert "is damaged" in str(error)
                refused += 1
        (database.path / name).write_bytes(content)
    assert refused >= 11


def test_the_keys_of_format_1():
    assert [index_key(board) for board in (Board(), CrazyhouseBoard())] == [2791174406, 1299983167]
