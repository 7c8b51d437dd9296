import gzip
import io
import json
import os
import random
import subprocess
import sys
import time

import chess.pgn
import chess.polyglot
import pytest

from bitrook.database import Database
from tests.support.clusters import dask_cluster
from tests.support.command import BITROOK, bitrook, on_a_terminal
from tests.support.platforms import IS_WINDOWS, OWN_CONSOLE, full_disk, press_ctrl_c
from tests.support.stored_games import LONG, game, random_games

ANNOTATED = game(f"{LONG} {{ The Breyer }}", "1-0", White="Karpov, Anatoly", Black="Zoë Ray")
ROOKS = game("Rxa7", "1/2-1/2", FEN="4k2r/p7/8/8/8/8/4P3/R3K3 w - - 0 1", White="Zoe Ray")
FILES = {
    "a.pgn": [ANNOTATED.replace("{ The Breyer }", ""), game("e4 c5", "0-1", Black="Ray, Zoë")],
    "b.pgn": [ANNOTATED, ROOKS],
    "c.pgn": [game("e4 c5 Nf3", "1/2-1/2", Black="RAY,ZOE", BlackElo=2100, Date="2024.05.15")],
}
IN_SMALL_PARTS = """
from bitrook.database.building import adding, position_index
adding.PART_BYTES, adding.SMALL_PARTS_BYTES, position_index.MOST_POSITIONS = 20_000, 0, 8000
from bitrook.cli import main
print(flush=True)
main()
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("database")
    for name, games in FILES.items():
        (folder / name).write_text("\n\n".join(games), "utf-8")
    assert bitrook("index", *FILES, "-o", "db", cwd=folder).stdout == (
        "5 games read: 4 added, 1 duplicate. db has 4 games.\n"
    )
    return folder


@pytest.fixture
def run(folder):
    return lambda *arguments, **more: bitrook(*arguments, cwd=folder, **more)


def test_merging_files_into_one(run, tmp_path):
    assert "Wrote 4 games" in run("find", *FILES, "--unique", "-o", tmp_path / "all.pgn.gz").stdout
    merged = gzip.decompress((tmp_path / "all.pgn.gz").read_bytes()).decode()
    assert merged.startswith(ANNOTATED) and merged == run("find", "db", "-o", "-").stdout
    summary = run("index", "db", "c.pgn", "-o", tmp_path / "copy", "--json").stdout
    assert json.loads(summary) == {
        "games": 5,
        "added": 4,
        "duplicates": 1,
        "faulty": 0,
        "replaced": 0,
        "stored": 4,
    }


def test_a_players_answers(run, opening_names):
    asked = "--player", "zoe ray", "--color", "black", "--moves", "1. e4"
    assert run("explore", "db", *asked).stdout.splitlines() == [
        "B00 King's Pawn Game: 3 games",
        "Move  Games  1-0  Draws  0-1  Black's score  Rating  Last",
        "c5        2    0      1    1            75%    2100  2024-05-15  B20 Sicilian Defense",
        "e5        1    1      0    0             0%                      C20 King's Pawn Game",
    ]
    answer = json.loads(run("explore", "b.pgn", "c.pgn", *asked, "--json").stdout)
    assert (answer["games"], answer["opening"]) == (2, "King's Pawn Game")
    first = {"uci": "c7c5", "san": "c5", "games": 1, "white": 0, "draws": 1, "black": 0}
    assert first.items() <= answer["moves"][0].items()


def test_a_repertoire(run, tmp_path):
    tree = run("explore", "db", "--moves", "e4", "--depth", 2)
    assert [line.split()[:3] for line in tree.stdout.splitlines()[2:]] == [
        ["1...", "c5", "2"],
        ["2.", "Nf3", "1"],
        ["1...", "e5", "1"],
        ["2.", "Nf3", "1"],
    ]
    assert "bitrook openings install" in tree.stderr
    text = run("explore", "db", "--moves", "e4", "--pgn", "--book", tmp_path / "book.bin").stdout
    assert len(chess.pgn.read_game(io.StringIO(text)).next().variations) == 2
    assert (tmp_path / "book.bin").stat().st_size == 16 * (19 + 2)
    deep = json.loads(run("explore", "db", "--depth", 2, "--json").stdout)
    assert [each["san"] for each in deep["moves"][0]["then"]["moves"]] == ["c5", "e5"]


def test_counts_tables_and_json(run):
    assert run("find", "db", "a.pgn", "--moves", "e4 c5", "--count").stdout == "3\n"
    assert run("find", "db", "--pattern", "Ra7", "--count", "--json").stdout == '{"games": 1}\n'
    rooks = "--material", "KRPvKR", "--material", "KRvKRP"
    assert run("find", "-", *rooks, "-o", "-", stdin=ROOKS).stdout == f"{ROOKS}\n\n"
    assert run("find", "db", "--limit", 1).stdout.splitlines()[1:] == [
        "Karpov, Anatoly       Zoë Ray       1-0              10",
        "4 games; these are the first 1. --limit lists more.",
    ]
    listed = json.loads(run("find", "db", *rooks, "--json").stdout)
    assert [(each["file"], each["line"], each["ply"]) for each in listed["matches"]] == [
        ("b.pgn", 7, 1)
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("index a.pgn -o merged.pgn", 2, "--unique"),
        ("index missing.pgn -o new", 1, "missing.pgn: No such file"),
        ("index a.pgn -o .", 1, "holds other files"),
        ("find db --moves 1. e4", 1, "Moves go in quotes"),
        ("find .", 1, "not a database"),
        ("find a.pgn -o a.pgn", 2, "in use here"),
        ("find db -o db/manifest.json", 2, "in use here"),
        ("explore db --opening Sicilian", 2, "bitrook openings install"),
        ("explore db --moves h4 --book none.bin", 1, "no move was found"),
    ],
)
def test_refusals_change_nothing(run, folder, arguments, status, message):
    before = {path: path.stat().st_mtime_ns for path in folder.rglob("*")}
    assert message in " ".join(run(*arguments.split(), status=status).stderr.split())
    assert {path: path.stat().st_mtime_ns for path in folder.rglob("*")} == before


def test_notes_say_what_an_answer_leaves_out(tmp_path):
    games = [
        game(LONG, "1-0", White="Carlsen, Magnus"),
        game(LONG, "0-1", White="Carlsen, Magnus"),
        game("d4", White="Carlsen,M", Variant="Chess960", Date="2025.??.??"),
        game("e4", Variant="Atomic"),
        game("c4 c5").removesuffix("*"),
    ]
    (tmp_path / "games.pgn").write_text("\n\n".join(games))

    def find(*arguments):
        result = bitrook("find", "games.pgn", "--count", *arguments, cwd=tmp_path)
        return int(result.stdout), result.stderr

    count, notes = find("--unique")
    assert count == 4 and "games.pgn:7: note: Another copy of this game has another result" in notes
    assert "games.pgn:28: note: The last game has no result" in notes
    count, notes = find("--player", "magnus carlsen")
    assert count == 2 and 'does not take "Carlsen,M" (1)' in notes
    assert "1 game of a variant is passed over" in notes
    count, notes = find("--player", "carlsen", "--variant", "chess960")
    assert count == 1 and '"Carlsen, Magnus" (2); "Carlsen,M" (1)' in notes
    assert find("--where", "date_number >= 20240000 and plies < 2")[0] == 1
    count, notes = find("--fen", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b")
    assert count == 0 and "castling rights are part of a position" in notes


def test_faults_are_placed_and_text_stays_text(tmp_path):
    games = [game("e4 e5 Ke3"), game("e4", White="\x1b[2J", Event="\x1b]0;x\x07")]
    (tmp_path / "games.pgn").write_text("\n\n".join(games))
    result = bitrook("index", "games.pgn", "-o", "db", cwd=tmp_path, status=1)
    assert "games.pgn:5: 2. Ke3: " in result.stderr and "1 added" in result.stdout
    for output in ([], ["-o", "-"]):
        shown = on_a_terminal("find", "db", *output, cwd=tmp_path)
        assert "\\x1b[2J" in shown and "\x1b[2J" not in shown and "\x07" not in shown


@pytest.fixture(scope="module")
def many_games():
    return list(random_games(1500))


def test_kills_and_a_full_disk_lose_nothing(many_games, tmp_path, scale):
    (tmp_path / "games.pgn").write_text("\n\n".join(many_games))
    command = [sys.executable, "-c", IN_SMALL_PARTS, "index", "games.pgn", "-o", "db"]
    database, draw, had = Database(tmp_path / "db"), random.Random(2), 10
    database.add(io.StringIO("\n\n".join(many_games[:had])))

    def check():
        texts = list(database.find().texts())
        assert had <= len(texts) == database.explore().games and texts == many_games[: len(texts)]
        return len(texts)

    if not IS_WINDOWS:
        full = subprocess.run(command, cwd=tmp_path, capture_output=True, **full_disk(3000))
        assert full.returncode == 1 and b".parquet: File too large" in full.stderr
        assert not list(tmp_path.rglob("*.unfinished"))
    for _ in range(scale(4, 20)):
        had = check()
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as indexing:
            while len(database) == had and indexing.poll() is None:
                time.sleep(0.001)
            time.sleep(draw.random() / 100)
            indexing.kill()
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert check() == len(many_games)


def test_a_cluster_builds_the_same_files(many_games, tmp_path):
    (tmp_path / "games.pgn").write_text("\n\n".join(many_games + many_games[:5]))
    bitrook("index", "games.pgn", "-o", "here", cwd=tmp_path)
    with dask_cluster(tmp_path, 1) as cluster:
        bitrook("index", "games.pgn", "-o", "there", "--scheduler", cluster.address, cwd=tmp_path)
    assert len(os.listdir(tmp_path / "there" / "positions" / "0")) == 1
    assert len({(tmp_path / each / "manifest.json").read_text() for each in ("here", "there")}) == 1


@pytest.mark.parametrize(
    ("option", "text", "status"), [("--moves", "e4", 0), ("--moves", "e5", 1), ("--fen", "x", 1)]
)
def test_the_plain_form_of_explore_is_like_any_other(run, option, text, status):
    plain = run("explore", "db", option, text, "--json", status=status)
    parsed = run("explore", "db", f"{option}={text}", "--json", status=status)
    assert (plain.stdout, plain.stderr) == (parsed.stdout, parsed.stderr)


def test_exploring_a_position_loads_little(folder):
    command = [sys.executable, "-X", "importtime", *BITROOK[1:], "explore", "db", "--moves", "e4"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True, cwd=folder).stderr
    assert " duckdb" in imports and " pyarrow" not in imports and " pydantic" not in imports


def test_a_coachs_batch(run, tmp_path, opening_names):
    asked = "--player", "Zoe Ray", "--color", "black", "--nodes", 300
    alone = run("analyse", "db", *asked).stdout
    together = run("analyse", "db", *asked, "--jobs", 2, "--html", tmp_path / "report.html")
    assert together.stdout == alone and alone.count("[Annotator ") == 3
    assert '[Opening "Sicilian Defense"]' in alone
    assert "Game 2 of 3: Ann – Ray, Zoë (B20 Sicilian Defense)" in together.stderr
    assert "Sicilian Defense <small>as Black</small></th><td>2</td><td>75%" in (
        (tmp_path / "report.html").read_text("utf-8")
    )
    assert "no such game" in run("analyse", "a.pgn", "--player", "Nobody", status=1).stderr


def test_ctrl_c_stops_every_job_of_a_batch(folder):
    command = [*BITROOK, "analyse", "-", "--jobs", "2", "--time", "1000"]
    mated = game("", FEN="7k/6Q1/6K1/8/8/8/8/8 b - - 0 1")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes, **OWN_CONSOLE) as reviewing:
        reviewing.stdin.write("\n\n".join([mated, *[game(LONG)] * 3]))
        reviewing.stdin.close()
        assert reviewing.stderr.readline().startswith("Game 1")
        press_ctrl_c(reviewing)
        try:
            assert reviewing.wait(30) == 130
        finally:
            reviewing.kill()
