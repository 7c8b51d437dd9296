import gzip
import json
import os
import random
import re
import shutil
import subprocess
from contextlib import suppress

import pytest
import typer

from bitrook import pgn
from bitrook.cli.pgn import clean
from tests.support.archives import zipped
from tests.support.command import BITROOK, bitrook, on_a_terminal
from tests.support.games import pgn_of, random_game, tree_of
from tests.support.platforms import full_disk, not_on_windows

FAULTY = '[Event "Bad"]\n\n1. e4 e5 2. Ke3\x1b 1-0\n\n'
MESSY = 'My games\n[White "Zoë"] [Result "½-½"]\r\n1.e4 ; best\r\n♞f6 2 e5± ½–½\r\n'


def test_check_counts_and_places_faults_on_any_number_of_threads(tmp_path):
    games = [random_game(seed) for seed in range(40)]
    text, path = pgn_of(games) * 40, tmp_path / "games.pgn"
    path.write_text(text + FAULTY + text, "utf-8")
    reports = [
        json.loads(bitrook("pgn", "check", path, "--json", "--threads", threads, status=1).stdout)
        for threads in (1, 3)
    ]
    plies = 80 * sum(len(list(game.mainline())) for game in games)
    assert reports[0] == reports[1]
    assert [reports[0][key] for key in ("games", "faulty", "plies")] == [3201, 1, plies]
    assert reports[0]["faults"][0]["line"] == text.count("\n") + 3


def test_check_goes_on_after_a_bad_file_and_keeps_text_from_the_terminal(tmp_path):
    cut = tmp_path / "cut.gz"
    cut.write_bytes(gzip.compress(b"1. e4 1-0\n\n1. d4 d5")[:-4])
    result = bitrook("pgn", "check", tmp_path / "absent", cut, "-", stdin=FAULTY, status=1)
    assert (
        result.stdout.startswith("standard input:3: 2. Ke3\\x1b: ") and "\x1b" not in result.stdout
    )
    assert result.stdout.endswith("2 games, 1 faulty. 1 ply; 1-0 1.\n")
    assert "absent: No such file" in result.stderr and "cut.gz: the archive is cut" in result.stderr


def test_check_notes_oddities_without_failing():
    result = bitrook("pgn", "check", "-", stdin='Title\n[Result "0-1"]\n1. e4 e5\n3. Nf3 1-0')
    assert [line.split(":")[2] for line in result.stderr.splitlines()] == ["1", "2", "4"]


def test_check_notes_a_file_that_stops_in_a_game():
    assert "may be cut short" in bitrook("pgn", "check", "-", stdin='[A "b"]\n1. e4 e5 2.').stderr
    assert "cut short" not in bitrook("pgn", "check", "-", stdin='[A "b"]\n1. e4 e51-0').stderr


def test_clean_writes_standard_pgn_that_pgn_extract_accepts(tmp_path, program):
    path = tmp_path / "games.pgn"
    path.write_bytes(MESSY.encode("utf-16"))
    cleaned = bitrook("pgn", "clean", path).stdout
    assert cleaned.startswith('[Event "?"]\n') and '[White "Zoë"]' in cleaned
    assert cleaned.endswith('[Result "1/2-1/2"]\n\n1. e4 { best } 1... Nf6 2. e5 $16 1/2-1/2\n\n')
    assert bitrook("pgn", "clean", "-", stdin=cleaned).stdout == cleaned
    extract = subprocess.run(
        [program("pgn-extract"), "-s"], input=cleaned.encode(), capture_output=True
    )
    assert b"2. e5 $16" in extract.stdout and not extract.stderr


def test_clean_in_place_loses_no_game(tmp_path):
    games, path = [random_game(seed) for seed in range(5)], tmp_path / "games.pgn.zst"
    for name in ("games.pgn.zst.left-out.pgn", "games.pgn.zst.left-out1.pgn"):
        path.write_text(FAULTY + pgn_of(games), "utf-8")
        assert name in bitrook("pgn", "clean", path, "-o", path, status=1).stderr
        assert (tmp_path / name).read_text() == FAULTY
    assert path.read_bytes().startswith(b"\x28\xb5")
    assert list(map(tree_of, pgn.games(path))) == list(map(tree_of, games))


def test_clean_keeps_aside_what_standard_pgn_cannot_hold(tmp_path):
    path = tmp_path / "games.pgn"
    parts = ["{Round one}", '[A "x"]\n[A "y"]\n1. e4 *', '[B "x"]\n1. d4\n% note\n*']
    path.write_text("\n\n".join(parts) + '\n\n[C "x"]\n1. c4 *')
    bitrook("pgn", "clean", path, "-o", path)
    assert (tmp_path / "games.pgn.left-out.pgn").read_text() == "\n\n".join([*parts, ""])
    assert bitrook("pgn", "clean", path, "-o", "-").stdout.count("[Event") == 3


def test_clean_leaves_the_output_alone_if_reading_or_writing_fails(tmp_path):
    path, packed = tmp_path / "games.pgn", gzip.compress(pgn_of([random_game(1)]).encode() * 500)
    path.write_bytes(packed[:-9])
    assert "left as it was" in bitrook("pgn", "clean", path, "-o", path, status=1).stderr
    assert path.read_bytes() == packed[:-9]

    path.write_bytes(packed)
    result = subprocess.run(
        [*BITROOK, "pgn", "clean", path, "-o", path],
        **full_disk(9000),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr) == (1, f"bitrook: {path}: File too large\n")
    assert path.read_bytes() == packed and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    "text",
    [
        '[Result "1-0"]\n1. e4 0-1',
        '[Result "?"]\n1. e4 0-1',
        "1. e4 {a {b} *",
        '[Site "a\\"b"]\n[Site "a\\"c"]\n1. e4 *',
        "1. e4 ; a {b}\n*",
        '[White"a"]\n[ White “b”]\n1. e4 *',
        '[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"]\n{see 3.} 20. Kd1 *',
    ],
)
def test_clean_keeps_the_original_of_a_game_that_would_lose_something(tmp_path, text):
    path = tmp_path / "games.pgn"
    path.write_text(f'{text}\n\n[A "b"]\n1. d4 {{c; d}} *\n\n; the end\n', "utf-8")
    bitrook("pgn", "clean", path, "-o", path)
    assert len(list(pgn.games(path))) == 2
    assert (tmp_path / "games.pgn.left-out.pgn").read_text("utf-8") == f"{text}\n\n; the end\n\n"


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1250", "Řezníček"), ("cp1251", "Соколова"), ("gbk", "侯逸凡")]
)
def test_clean_in_place_keeps_an_original_that_is_not_unicode(tmp_path, encoding, name):
    path, original = tmp_path / "club.pgn", f'[White "{name}"]\n\n1. c4 *\n'.encode(encoding)
    path.write_bytes(original)
    said = bitrook("pgn", "clean", path, "-o", path).stderr
    assert all(word in said for word in ("Windows-1252", "--encoding", "club.pgn.original"))
    path.write_bytes(original)
    said = bitrook("pgn", "clean", path, "-o", path, "--encoding", encoding).stderr
    assert "1252" not in said and name in path.read_text("utf-8")
    bitrook("pgn", "clean", path, "-o", path)
    kept = {each.name: each.read_bytes() for each in tmp_path.iterdir() if each != path}
    assert kept == {"club.pgn.original": original, "club.pgn.original1": original}


def test_clean_keeps_an_original_only_if_it_may_be_replacing_it(tmp_path):
    path, other, original = tmp_path / "a.pgn", tmp_path / "b.pgn", b"1. e4 {\xe9} *"
    path.write_bytes(original)
    other.write_text("1. d4")
    bitrook("pgn", "clean", path, "-o", other)
    subprocess.run([*BITROOK, "pgn", "clean", "-", "-o", path], input=original, check=True)
    assert [each.name for each in tmp_path.glob("*.original")] == ["a.pgn.original"]
    assert (tmp_path / "a.pgn.original").read_bytes() == original


def test_clean_in_place_keeps_a_zips_other_files(tmp_path):
    path, original = tmp_path / "games.pgn", zipped("1. e4 *", **{"notes.txt": "mine"})
    path.write_bytes(original)
    bitrook("pgn", "clean", path, "-o", path)
    assert (tmp_path / "games.pgn.original").read_bytes() == original


@pytest.mark.parametrize(
    "command",
    [
        ("pgn", "check"),
        ("pgn", "clean"),
        ("analyse", "--depth", 1),
        ("export", "games", "-o", "out", "--where", "White == 'Соколова'"),
    ],
)
def test_a_code_page_is_named_or_else_noted(tmp_path, command):
    (tmp_path / "a.pgn").write_bytes('[White "Соколова"]\n\n1. c4 *\n'.encode("cp1251"))
    told = bitrook(*command, "a.pgn", "--encoding", "Windows-1251", cwd=tmp_path)
    assert "1252" not in told.stderr
    assert "Соколова" in told.stdout or told.stdout.startswith(("1 game, 0 faulty", "1 row"))
    shutil.rmtree(tmp_path / "out", ignore_errors=True)
    note = bitrook(*command, "a.pgn", cwd=tmp_path).stderr
    assert note.count("read as Windows-1252") == 1 and "--encoding" in note
    assert "no encoding" in bitrook(*command, "a.pgn", "--encoding", "x", status=2).stderr


@pytest.mark.parametrize(
    "command",
    [
        ("pgn", "check"),
        ("pgn", "clean"),
        ("pgn", "clean", "-o", "/dev/stdout"),
        ("analyse", "--depth", 1),
        ("export", "games", "-o", "o"),
        ("bench",),
        ("perft", "--suite"),
    ],
)
@not_on_windows("pseudo-terminal")
def test_a_files_text_stays_text_on_a_terminal(tmp_path, command):
    escapes = "\x1b]0;TITLE\x07\x9b2J"
    text = f'[White "{escapes}"]\n\n1. e4 {{{escapes}}} *\n\n1. e4 {escapes} *\n'
    (tmp_path / f"{escapes}.pgn").write_text(text, "utf-8")
    shown = on_a_terminal(*command, f"{escapes}.pgn", cwd=tmp_path)
    assert "\\x1b]0;TITLE\\x07" in shown
    assert not any(raw in shown for raw in ("\x1b]", "\x07", "\x9b"))


def test_a_pipe_gets_a_files_text_as_it_is():
    assert '[White "\x1b[1m"]' in bitrook("pgn", "clean", "-", stdin='[White "\x1b[1m"]\n*').stdout


def test_clean_leaves_alone_a_file_that_an_archive_is_joined_to(tmp_path):
    text = pgn_of(map(random_game, range(5))).encode()
    path, original = tmp_path / "games.pgn", text + gzip.compress(text, mtime=0)
    path.write_bytes(original)
    assert "is not text" in bitrook("pgn", "clean", path, "-o", path, status=1).stderr
    assert path.read_bytes() == original and list(tmp_path.iterdir()) == [path]


def test_clean_does_not_read_what_it_writes(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("1. e4 *\n")
    with path.open("a") as file:
        run = subprocess.run([*BITROOK, "pgn", "clean", path], stdout=file, stderr=subprocess.PIPE)
    assert b"use -o" in run.stderr and path.read_text() == "1. e4 *\n"


@not_on_windows("named pipes among its files")
def test_clean_in_place_leaves_a_file_that_grew_meanwhile(tmp_path):
    path, pipe = tmp_path / "live.pgn", tmp_path / "pipe"
    path.write_text("1. e4 *\n\n")
    os.mkfifo(pipe)
    command = [*BITROOK, "pgn", "clean", path, pipe, "-o", path]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as run:
        with pipe.open("w"), path.open("a") as file:  # the pipe opens once the file has been read
            file.write("1. d4 *\n\n")
            file.flush()
        assert b"another program has changed" in run.stderr.read()
    assert (run.returncode, path.read_text()) == (1, "1. e4 *\n\n1. d4 *\n\n")


def test_every_word_of_a_messy_file_is_in_the_cleaned_one_or_kept_beside_it(tmp_path, scale):
    game = ['[Event "@"]\n', '[White "@"]\n', "\n", "1. e4 ", "e5 ", "2. Nf3 ", "1-0", "\n", "\n"]
    mess = '[White "@"]|[Result "@"]|[@ "x"]|[FEN "@"]|[Variant "@"]|[Site "a" @]|[Site “@"]|{@}|{@'
    mess += "|}|; @\n|\n%@\n|\n\n|1. e4|(|)|(1. d4 {@})|({@})|*|@|@\n|[pgn @]|[/pgn]|<@>|(=)|--"
    for seed in range(scale(150, 20_000)):
        chance, parts = random.Random(seed), game * 2
        for part in chance.choices(mess.split("|"), k=chance.randint(1, 3)):
            parts.insert(chance.randint(0, len(parts)), f"{part} ")
        text = "".join(part.replace("@", f"Word{at}z") for at, part in enumerate(parts))
        path = tmp_path / str(seed) / "games.pgn"
        path.parent.mkdir()
        path.write_text(text, "utf-8")
        with suppress(ValueError, typer.Exit):
            clean([path], path)
        after = "".join(each.read_text("utf-8") for each in path.parent.iterdir())
        assert {*re.findall(r"Word\d+z", after)} == {*re.findall(r"Word\d+z", text)}, seed
