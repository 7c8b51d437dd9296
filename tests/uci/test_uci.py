import json
import time

import chess
import chess.engine
import pytest

from bitrook import Board
from tests.support.command import BITROOK, bitrook
from tests.support.paths import FIXTURES

LINES = (FIXTURES / "uci_cases.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
PATIENCE = 60


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_case(gui, case):
    searches = 0
    for command in case["send"]:
        if command.startswith("@sleep"):
            time.sleep(0.2)
            continue
        if command in ("stop", "ponderhit") and "right-after" not in case["id"]:
            gui.catch_up()
            assert len(gui.starting("bestmove")) < searches
        gui.send(command)
        searches += command.startswith("go")
    while len(gui.starting("bestmove")) < searches:
        gui.read_until("bestmove")
    gui.catch_up()
    assert len(gui.starting("bestmove")) == searches
    assert gui.starting("bestmove")[-1].split()[1] in case["bestmove_in"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "unknown command 'dance'"),
        ("\x1b[2J♞", "unknown command"),
        ("setoption name Hash value lots", "Hash must be a whole number"),
        ("setoption name Threads value 0", "from 1 to 256"),
        ("setoption name Nothing value 1", "no option 'Nothing'"),
        ("setoption", "setoption name NAME"),
        ("position", "position startpos"),
        ("position fen 8/8/8 w", "8 ranks"),
        ("position fen 8/8/8/8/8/8/8/K7 w", "a king is missing"),
        ("position startpos moves e2e4 e2e4", "move 2 of the list"),
        pytest.param("position startpos moves" + " g1f3" * 10**6, "at most", id="huge"),
    ],
)
def test_a_bad_command_is_explained_and_the_engine_carries_on(gui, command, cause):
    gui.send(command)
    gui.catch_up()
    assert cause in gui.starting("info string error")[0]
    gui.send("go depth 1")
    assert (gui.read_until("bestmove") == "bestmove (none)") == command.startswith("position")
    gui.send("position startpos moves e2e4\ngo depth 1 searchmoves h7h5")
    assert gui.read_until("bestmove").startswith("bestmove h7h5")


@pytest.mark.parametrize("command", ["go depth x", "go btime 100", "go fast", "go mate 0"])
def test_a_lost_limit_does_not_hang_the_game(gui, command):
    gui.send(command)
    assert Board().parse_uci(gui.read_until("bestmove").split()[1])
    assert "no limit for the side to move" in gui.starting("info string error")[-1]


def test_mate_and_multipv(gui):
    gui.send("setoption name multipv value 3\nposition fen k7/8/2K5/8/8/8/8/7R w\ngo mate 2")
    gui.read_until("bestmove")
    assert "multipv 1 score mate 2" in gui.heard[-4] and "multipv 3" in gui.heard[-2]


def test_end_of_input_ends_a_search_with_its_answer():
    assert "bestmove" in bitrook("uci", stdin="go infinite\r\n").stdout.splitlines()[-1]


@pytest.mark.parametrize("start", [None, 0, 333])
@pytest.mark.parametrize("threads", [1, 2])
def test_python_chess_drives_a_whole_game(start, threads):
    ponder = start == 0 and threads == 2
    board = chess.Board() if start is None else chess.Board.from_chess960_pos(start)
    with chess.engine.SimpleEngine.popen_uci([*BITROOK, "uci"], timeout=PATIENCE) as engine:
        engine.configure({"Threads": threads, "Hash": 4})
        while not board.is_game_over(claim_draw=True):
            limit = chess.engine.Limit(nodes=8000 if board.turn else 1000)
            result = engine.play(board, limit, info=chess.engine.INFO_ALL, ponder=ponder)
            assert result.move in board.legal_moves and result.info["pv"][0] == result.move
            board.push(result.move)
    assert board.is_valid() and board.result(claim_draw=True) != "*"
    if threads == 1:  # with two, the game differs from run to run and may be short
        assert board.ply() > 20
