import json
import subprocess

import pyarrow.parquet as pq
import pytest

from bitrook.data import read_games, read_positions
from tests.support.clusters import dask_cluster, wait_for
from tests.support.command import BITROOK, bitrook
from tests.support.games import pgn_of, random_game
from tests.support.paths import FIXTURES
from tests.support.platforms import full_disk

SOUND = pgn_of(map(random_game, range(40)))
TEXT = f'{SOUND * 5}[Event "Bad"]\n\n1. e4 e5 2. Ke3 *\n\n{SOUND * 5}'
SMALL_PARTS = ("--part-mb", "0.008")


@pytest.fixture
def games(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(TEXT, "utf-8")
    return path


def contents(folder):
    return {
        path.name: path.read_bytes() for path in folder.iterdir() if path.name != "_export.json"
    }


@pytest.mark.parametrize(("table", "read"), [("games", read_games), ("positions", read_positions)])
def test_the_parts_hold_the_rows_whatever_the_threads(games, tmp_path, table, read):
    for threads in (1, 3):
        options = ["--threads", threads, *SMALL_PARTS, "--columns", "*,line", "--sample", 0.9]
        result = bitrook("export", table, games, "-o", tmp_path / f"{threads}", *options, status=1)
    assert (
        contents(tmp_path / "1") == contents(tmp_path / "3") and len(contents(tmp_path / "1")) > 9
    )
    wanted = read(games, columns=["*", "line"], sample=0.9, on_fault=str).read_all()
    assert pq.read_table(tmp_path / "1").to_pylist() == wanted.to_pylist()
    assert (
        pq.read_metadata(tmp_path / "1/part-000000.parquet").metadata[b"bitrook.schema_version"]
        == b"1"
    )
    (fault,) = map(json.loads, (tmp_path / "1/_faults.jsonl").read_text().splitlines())
    line = 5 * SOUND.count("\n") + 3
    assert [fault[key] for key in ("game_id", "file", "line", "move")] == [
        200,
        str(games),
        line,
        "2. Ke3",
    ]
    assert f"games.pgn:{line}: 2. Ke3: The king" in result.stderr


@pytest.mark.parametrize(("table", "read"), [("games", read_games), ("positions", read_positions)])
def test_real_games_are_exported_as_they_are_read(shared_data, tmp_path, table, read):
    paths = sorted((shared_data / "games").iterdir())
    bitrook("export", table, *paths, "-o", tmp_path)
    wanted = read(paths).read_all()
    assert pq.read_table(tmp_path).cast(wanted.schema).equals(wanted)


def test_a_killed_run_resumes(games, tmp_path):
    folder, command = (
        tmp_path / "out",
        ["export", "games", "-", *SMALL_PARTS, "--threads", "1", "-o"],
    )
    bitrook(*command, tmp_path / "whole", stdin=TEXT, status=1)
    with subprocess.Popen([*BITROOK, *command, folder], stdin=subprocess.PIPE) as process:
        process.stdin.write(TEXT.encode()[:-20_000])
        process.stdin.flush()
        wait_for((folder / "part-000008.parquet").exists)
        assert "another run" in bitrook(*command, folder, stdin=SOUND, status=1).stderr
        process.kill()
    assert not (folder / "_export.json").exists()
    summary = json.loads(bitrook(*command, folder, "--json", stdin=TEXT, status=1).stdout)
    assert summary["parts"] > summary["parts_kept"] >= 9 and summary["rows"] == 400
    assert contents(folder) == contents(tmp_path / "whole")


def test_a_folder_is_never_mixed_with_other_games_or_settings(games, tmp_path):
    command = ["export", "games", games, "-o", tmp_path / "out", *SMALL_PARTS]
    games.write_text(SOUND * 2, "utf-8")
    bitrook(*command)
    games.write_text(SOUND * 3, "utf-8")
    assert bitrook(*command).stdout.startswith("120 rows")
    before = contents(tmp_path / "out")
    assert "other settings (where)" in bitrook(*command, "--where", "Round > 1", status=1).stderr
    for other in (SOUND, SOUND.replace("Open", "Cup") * 3):
        games.write_text(other, "utf-8")
        assert "choose another folder" in bitrook(*command, status=1).stderr
    assert contents(tmp_path / "out") == before


def test_no_rows_still_give_a_table(games, tmp_path):
    bitrook("export", "games", games, "-o", tmp_path / "out", "--where", "WhiteElo > 9000")
    assert pq.read_table(tmp_path / "out").column_names == read_games(games).schema.names
    assert (
        "cannot read"
        in bitrook("export", "games", games, "-o", "x", "--where", "(", status=2).stderr
    )


def test_a_failed_write_leaves_no_partial_part(games, tmp_path):
    result = subprocess.run(
        [*BITROOK, "export", "positions", games, "-o", tmp_path / "out"],
        **full_disk(9000),
        capture_output=True,
        text=True,
    )
    assert result.stderr == f"bitrook: {tmp_path}/out/part-000000.parquet: File too large\n"
    assert result.returncode == 1 and not contents(tmp_path / "out")


def test_a_stored_export_is_what_would_be_written_today(tmp_path):
    stored = FIXTURES / "export_format_1"
    for table in ("games", "positions"):
        old = pq.read_table(stored / f"{table}.parquet")
        columns = ",".join(old.column_names)
        bitrook("export", table, stored / "games.pgn", "-o", tmp_path / table, "--columns", columns)
        assert pq.read_table(tmp_path / table).equals(old)


def test_a_cluster_gives_the_same_results_even_if_a_worker_dies(games, tmp_path):
    command = ["export", "positions", "-", *SMALL_PARTS, "-o"]
    bitrook(*command, tmp_path / "local", stdin=TEXT * 3, status=1)
    with dask_cluster(tmp_path, 2) as running:
        cluster = ["--scheduler", running.address]

        assert (
            bitrook("perft", 5, "--divide", *cluster).stdout
            == bitrook("perft", 5, "--divide").stdout
        )
        match = ["match", "bitrook", "bitrook", "--option2", "Hash=1", "--games", 2, "--depth", 2]
        assert bitrook(*match, *cluster).stdout == bitrook(*match).stdout

        remote = tmp_path / "remote"
        with subprocess.Popen(
            [*BITROOK, *command, remote, *cluster], stdin=subprocess.PIPE
        ) as export:
            export.stdin.write(TEXT.encode())
            export.stdin.flush()
            wait_for((remote / "part-000002.parquet").exists)
            running.workers[0].kill()
            export.communicate(TEXT.encode() * 2, timeout=120)
    assert contents(remote) == contents(tmp_path / "local")


@pytest.mark.parametrize(
    ("ending", "beginning"),
    [("\n", "\n"), ("", "\r\n\r\n\r\n"), ("\n", "\ufeff\n"), ("\n\n", "\n")],
)
def test_games_may_be_added_after_a_blank_line(games, tmp_path, ending, beginning):
    command = ["export", "games", games, "-o", tmp_path / "out"]
    games.write_text(SOUND.rstrip() + ending, "utf-8")
    bitrook(*command)
    games.write_text(SOUND.rstrip() + ending + beginning + SOUND, "utf-8")
    assert bitrook(*command).stdout.startswith("80 rows")
    games.write_text(f"{SOUND}{SOUND.rstrip()} {{more}}\n\n{SOUND}", "utf-8")
    assert "other games" in bitrook(*command, status=1).stderr


def test_very_many_faults_are_listed_but_do_not_swell_a_part(games, tmp_path):
    games.write_text(SOUND + "1. e4 e5 2. Sf3 1-0\n\n" * 12_000, "utf-8")
    folder, runs = tmp_path / "out", []
    for _ in range(2):
        bitrook("export", "games", games, "-o", folder, status=1)
        runs.append(contents(folder))
    assert runs[0] == runs[1] and runs[0]["_faults.jsonl"].count(b"\n") == 12_000
    assert pq.read_metadata(folder / "part-000000.parquet").serialized_size < 50_000
    assert pq.read_table(folder).num_rows == 40


def test_only_an_exports_own_unfinished_files_are_removed(games, tmp_path):
    own, other = (
        tmp_path / f".{name}.1a2b.unfinished" for name in ("part-000003.parquet", "a.pgn")
    )
    own.touch()
    other.touch()
    bitrook("export", "games", games, "-o", tmp_path, status=1)
    assert (own.exists(), other.exists()) == (False, True)
