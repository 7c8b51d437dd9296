import re
import subprocess
import sys

import pytest

from bitrook import Board
from bitrook.engine import Engine
from bitrook.polyglot import zobrist_hash
from tests.support.command import bitrook, installed
from tests.support.paths import RELEASES

CHESS960 = "1r2k3/pp6/8/8/8/8/6PP/3K2R1 w Gb - 0 1"
OTHER_NETWORK = RELEASES / "1d81060" / "network.nnue"


def answers(*commands):
    return bitrook("uci", stdin="".join(f"{command}\n" for command in commands)).stdout


def uci_program(*arguments, stdin=""):
    program = installed("bitrook-uci")
    return subprocess.run([program, *arguments], input=stdin, capture_output=True, text=True)


def test_perft_and_the_diagram_read_as_stockfishs_do(program):
    scripts = (
        "position startpos moves e2e4 f7f6 d1h5\nd\ngo perft 5\n",
        f"setoption name UCI_Chess960 value true\nposition fen {CHESS960}\nd\ngo perft 3\nquit\n",
    )
    stockfish = program("stockfish")
    theirs = "".join(subprocess.check_output(stockfish, input=each, text=True) for each in scripts)

    def comparable(text):
        lines = (line.rstrip() for line in text.splitlines())
        return sorted(line for line in lines if not line.startswith(("Stockfish", "Key")))

    assert comparable(answers(*scripts)) == comparable(theirs)


def test_commands_behind_a_count_keep_their_order():
    shown = answers("go perft 5", "position startpos moves e2e4", "d", "perft 0", "x", "isready")
    assert re.search(r"(?s)searched: 4865609\n.*4P3.*searched: 1\n\n.*'x'\nreadyok\n\Z", shown)
    assert (
        f"Key: {zobrist_hash(Board('rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq')):X}"
        in shown
    )
    assert "bestmove" not in shown


@pytest.mark.parametrize("command", ["go perft 20", "bench 100"])
def test_a_count_can_be_stopped_and_gives_no_total(gui, command):
    gui.send(command)
    gui.catch_up()
    gui.send(f"{command}\nstop\ngo perft 1")
    assert gui.read_until("Nodes searched") == "Nodes searched: 20"
    assert sum("was stopped" in line for line in gui.heard) == 2
    assert not any("nps" in line for line in gui.heard)


def test_a_count_ends_a_search_with_its_answer():
    assert re.search(r"(?s)bestmove .*a2a3: 1", answers("go infinite", "go perft 1"))


def test_bad_requests_are_explained():
    bad = "go perft", "go perft -1", "go perft 65", "go perft 2 infinite", "bench x", "oh d"
    lines = answers(*bad, "position fen x", "d", "eval", "go perft 1").splitlines()
    assert len(lines) == 10 and all(line.startswith("info string error") for line in lines)
    assert all("a depth from 0 to 64" in line for line in lines[:4])
    assert all("last position was refused" in line for line in lines[-3:])


def test_eval_is_whites_score_and_leaves_a_search_running(gui):
    fen = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq"
    with Engine() as engine:
        pawns = engine.evaluate(Board(fen)).white().score() / 100
    gui.send(f"position fen {fen}\ngo infinite\neval")
    assert gui.read_until("Final") == f"Final evaluation +{pawns:.2f} (white side)"
    assert not gui.starting("bestmove")
    gui.send("position fen 7k/6Q1/6K1/8/8/8/8/8 b\neval")
    assert gui.read_until("Final") == "Final evaluation: none (checkmate)"


def test_bench_as_an_argument_counts_what_the_command_does():
    nodes = bitrook("bench", "--depth", 4).stdout.split()[0]
    for shown in uci_program("bench", "4").stdout, bitrook("uci", "bench", 4).stdout:
        assert re.fullmatch(rf"{nodes} nodes [0-9]+ nps\n", shown)
    other = uci_program(f"setoption name EvalFile value {OTHER_NETWORK}", "bench 4", "quit")
    assert other.returncode == 0 and other.stdout.split()[0] != nodes and "nps" in other.stdout


def test_a_refused_network_is_not_benched_and_other_arguments_are_passed_over():
    refused = uci_program("setoption name EvalFile value nowhere", "bench", "quit")
    assert refused.returncode == 1 and "nowhere" in refused.stdout and "nps" not in refused.stdout
    assert uci_program("--uci", stdin="isready\n").stdout == "readyok\n"
    assert "give bench" in bitrook("uci", "dance", status=2).stderr


def test_a_long_search_names_each_root_move(gui):
    gui.send(f"setoption name UCI_Chess960 value true\nposition fen {CHESS960}\ngo infinite")
    legal = {move.uci() for move in Board(CHESS960, chess960=True).legal_moves}
    by_number = {}
    while len(by_number) < len(legal):
        found = re.fullmatch(
            r"info depth \d+ currmove (\w+) currmovenumber (\d+)", gui.read_until("info")
        )
        if found:
            by_number[int(found[2])] = found[1]
    assert sorted(by_number) == [*range(1, len(legal) + 1)] and set(by_number.values()) <= legal
    gui.send("stop")
    gui.read_until("bestmove")
    gui.heard.clear()
    gui.send("go depth 1")
    gui.read_until("bestmove")
    assert not any("currmove" in line for line in gui.heard)


def test_the_program_loads_no_slow_library():
    code = "import sys, bitrook.uci; print({'typer', 'asyncio', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
