import json
import shutil

from tests.support.command import bitrook

EN_PASSANT_WINS = "8/8/8/8/2pP4/2K5/4k3/8 b - d3 0 1"
QUEEN_AND_ROOK = "8/8/4k3/3r4/8/2Q5/8/K7 w - - {} 1"


def test_every_move_is_shown_with_the_best_first(syzygy_folder):
    lines = bitrook("probe", "--syzygy", syzygy_folder, EN_PASSANT_WINS).stdout.splitlines()
    assert lines[0] == "Black to move: win, DTZ 1"
    assert lines[1].split() == ["cxd3", "win", "1"]
    assert [line.split()[1:] for line in lines[2:]] == [["loss", "2"]] * 6


def test_the_clock_curses_a_win(syzygy_folder):
    def probe(clock):
        fen = QUEEN_AND_ROOK.format(clock)
        return json.loads(bitrook("probe", "--syzygy", syzygy_folder, fen, "--json").stdout)

    distance = probe(0)["dtz"]
    for clock, result in (100 - distance, "win"), (101 - distance, "cursed win"):
        found = probe(clock)
        for each in found, found["moves"][0]:
            assert (each["result"], each["wdl"], each["dtz"]) == (result, 2, distance)


def test_a_mate_comes_first_and_ends_the_game(syzygy_folder):
    command = "probe", "--syzygy", syzygy_folder, "--fen", "6k1/8/6K1/8/8/8/4P3/R7 w - - 99 1"
    assert bitrook(*command).stdout.splitlines()[1].split() == ["Ra8#", "win", "1"]
    assert "checkmate" in bitrook(*command, "--moves", "Ra8").stdout.lower()


def test_a_variant_has_tables_of_its_own(shared_data, syzygy_folder):
    command = "probe", "--variant", "giveaway", "8/8/8/8/8/2k5/8/R7 w", "--syzygy"
    lines = bitrook(*command, shared_data / "syzygy_more/giveaway").stdout.splitlines()
    assert lines[0] == "White to move: win, DTZ 27"
    assert lines[-1].split() == ["Rb1", "loss", "3"]  # the king steps up, and must be taken
    assert "no Syzygy tables for giveaway" in bitrook(*command, syzygy_folder, status=1).stderr


def test_what_is_missing_is_named(syzygy_folder, tmp_path):
    def complaint(fen):
        return bitrook("probe", "--syzygy", tmp_path, fen, status=1)

    assert "no Syzygy tables" in complaint(EN_PASSANT_WINS).stderr
    shutil.copyfile(syzygy_folder / "KPvK.rtbw", tmp_path / "KPvK.rtbw")
    assert "castling rights" in complaint("startpos").stderr
    assert "wdl table KRvK" in complaint("8/8/8/4k3/8/8/8/R3K3 w").stderr
    partly = complaint("8/P7/8/4k3/8/8/8/4K3 w")
    assert (
        "note: did not find" in partly.stderr
        and "a8=Q: did not find wdl table KQvK" in partly.stderr
    )
    assert partly.stdout.startswith("White to move: win\n") and "unknown" in partly.stdout
    (tmp_path / "KPvK.rtbw").unlink()
    (tmp_path / "KPvK.rtbw").write_bytes(b"")
    assert "KPvK.rtbw is cut short" in complaint("8/P7/8/4k3/8/8/8/4K3 w").stderr
