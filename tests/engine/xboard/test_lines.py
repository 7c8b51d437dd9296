"""The lines sent to an XBoard engine, and what is made of its answers."""

import asyncio
import sys

import chess.engine
import pytest

import bitrook.engine
from bitrook import Board
from bitrook.engine import (
    INFO_ALL,
    Cp,
    EngineError,
    EngineTerminatedError,
    Limit,
    Mate,
    MockTransport,
    Option,
    SimpleEngine,
    XBoardProtocol,
)
from bitrook.engine.xboard.dialects import Dialect
from bitrook.engine.xboard.features import read_features, read_option
from bitrook.engine.xboard.output import read_thinking

FEATURES = 'feature myname="Mock" ping=1 setboard=1 usermove=1 done=1'
SHALLOW = Limit(depth=1)


async def greeted(library, answer_to_go, features=FEATURES, **others):
    sent = []

    class Recorder(library.engine.MockTransport):
        def write(self, data):
            sent.append(line := data.decode().strip())
            answers = {"protover 2": [features], "go": answer_to_go, **others}.get(line, [])
            if line.startswith("ping"):
                answers = [line.replace("ping", "pong")]
            output = "".join(f"{answer}\n" for answer in answers).encode()
            self.protocol.loop.call_soon(self.protocol.pipe_data_received, 1, output)

    engine = library.engine.XBoardProtocol()
    Recorder(engine)
    await engine.initialize()
    sent.clear()
    return engine, sent


def played_after(*answers):
    async def main():
        engine, _ = await greeted(bitrook, answers)
        return await engine.play(Board(), SHALLOW, info=INFO_ALL)

    return asyncio.run(main())


def test_a_game_is_sent_as_python_chess_sends_it():
    async def transcript(library):
        answer = ["move e2e4"]
        engine, sent = await greeted(library, answer)
        board, limit = library.Board(), library.engine.Limit(time=2)
        opponent = library.engine.Opponent("A", "GM", 2500, True)
        await engine.send_opponent_information(opponent=opponent, engine_rating=1)
        for move, reply in ("e4", "e5"), ("Nf3", "d6"), ("Bc4", "a6"), ("O-O", "a5"):
            answer[:] = [f"move {move}"]
            board.push((await engine.play(board, limit, draw_offered=move == "Bc4")).move)
            board.push_san(reply)
        await engine.send_game_result(board, library.WHITE, "Black resigns")
        return [line for line in sent if not line.startswith("ping")], board.fen()

    assert asyncio.run(transcript(bitrook)) == asyncio.run(transcript(chess))


def test_resigning_offering_a_draw_and_hinting():
    resigned = played_after("0-1 {White resigns}")
    assert resigned.resigned and resigned.move is None
    played = played_after("offer draw", "move e4", "Hint: c5")
    assert (played.move.uci(), played.ponder.uci(), played.draw_offered) == ("e2e4", "c7c5", True)


def test_a_claim_alone_gives_no_move_and_a_move_may_follow_one():
    assert played_after("1/2-1/2 {Draw by repetition}").move is None
    assert played_after("1/2-1/2 {Draw by repetition}", "move e2e4").move.uci() == "e2e4"


def test_an_illegal_move_and_a_refusal_are_errors():
    with pytest.raises(EngineError, match="illegal move 'e2e5'"):
        played_after("move e2e5")
    with pytest.raises(EngineError, match=r"Mock.*unknown command.*sd"):
        played_after("Error (unknown command): sd", "move e2e4")
    assert played_after("Error (unknown command): post", "move e2e4").move


def test_an_engine_without_ping_is_refused():
    with pytest.raises(EngineError, match="lacks the feature 'ping'"):
        asyncio.run(greeted(bitrook, [], "feature setboard=1 done=1"))


def test_a_node_limit_lasts_for_one_search():
    async def main():
        engine, sent = await greeted(bitrook, ["move e2e4"])
        await engine.play(Board(), Limit(nodes=500))
        assert sent[2:4] == ["nps 1", "st 500"]
        sent.clear()
        await engine.play(Board(), Limit(time=0.5))
        assert sent[:3] == ["new", "force", "st 0.5"]

    asyncio.run(main())


@pytest.mark.parametrize("anew", ["3 9 0 2500 d4", "5 9 0 567 d4"])
def test_a_search_that_starts_anew_while_an_analysis_ends_is_not_heard(anew):
    async def main():
        engine, _ = await greeted(bitrook, [], analyze=["5 20 1 2100 e4"], exit=[anew])
        return await engine.analyse(Board(), Limit(nodes=2000))

    info = asyncio.run(main())
    assert (info["depth"], info["nodes"], info["pv"][0].uci()) == (5, 2100, "e2e4")


def test_the_mock_answers_pings():
    async def main():
        mock = MockTransport(engine := XBoardProtocol())
        mock.expect("xboard")
        mock.expect("protover 2", [FEATURES])
        await engine.initialize()
        mock.expect_ping()
        await engine.ping()
        assert mock.expected_pings == 0

    asyncio.run(main())


@pytest.mark.parametrize(
    ("line", "score", "rest"),
    [
        ("9 156 1084 48000 Nf3 Nc6", Cp(156), {"time": 10.84, "pv": "g1f3 b8c6"}),
        ("4 -100002 1 5 1. e4 1... e5 <book>", Mate(-2), {"pv": "e2e4 e7e5"}),
        ("4 100003 1 5 7 900 2\te2e4", Mate(3), {"seldepth": 7, "nps": 900, "tbhits": 2}),
        ("4 30 1 5 e4!", Cp(30), {"lowerbound": True, "pv": "e2e4"}),
        ("4 30 1 5 e4?", Cp(30), {"upperbound": True}),
    ],
)
def test_thinking(line, score, rest):
    info = read_thinking(line, Board(), INFO_ALL, Dialect())
    info["pv"] = " ".join(move.uci() for move in info["pv"])
    assert info["score"].white() == score and rest.items() <= info.items()


@pytest.mark.parametrize(
    "option",
    [
        ("Keep max nodes -spin 5 1 9", "Keep max nodes", "spin", 5, 1, 9, None),
        ("Multi-PV -check 1", "Multi-PV", "check", True, None, None, None),
        ("Book -file my -spin max.bin", "Book", "file", "my -spin max.bin", None, None, None),
        ("Style -combo a b /// *c", "Style", "combo", "c", None, None, ["a b", "c"]),
        ("Clear Hash -button", "Clear Hash", "button", None, None, None, None),
    ],
)
def test_options(option):
    ((name, declaration),) = read_features(f'option="{option[0]}"')
    assert (name, read_option(declaration)) == ("option", Option(*option[1:]))


SCRIPT = """
import sys, time
for line in sys.stdin:
    if line.startswith("protover"):
        print('feature myname="Faulty" ping=1 setboard=1 done=1', flush=True)
    elif line.startswith("uci"):
        print("Error (unknown command): uci", flush=True)
    elif line.startswith("go"):
        sys.exit(3) if sys.argv[1] == "die" else time.sleep(60)
"""


def test_starting_it_as_a_uci_engine_is_explained():
    with pytest.raises(EngineError, match="try popen_xboard"):
        SimpleEngine.popen_uci([sys.executable, "-S", "-c", SCRIPT])


@pytest.mark.parametrize(
    ("fault", "kind", "cause"),
    [("die", EngineTerminatedError, "exit code 3"), ("hang", TimeoutError, "move time")],
)
def test_a_death_or_a_hang_is_named(fault, kind, cause):
    with SimpleEngine.popen_xboard([sys.executable, "-S", "-c", SCRIPT, fault]) as engine:
        engine.timeout = 0.05 if fault == "hang" else 30
        with pytest.raises(kind, match=f"Faulty.*{cause}"):
            engine.play(Board(), Limit(time=0.01))
