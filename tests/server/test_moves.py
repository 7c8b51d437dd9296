"""Creating a game, joining it and moving."""

import io
import random
from pathlib import Path

import chess
import chess.pgn
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import bitrook
from bitrook import pgn
from bitrook.server.web.answers import GameState
from tests.support.servers import PATIENCE, refusal

MARKUP = '<img src=x onerror="alert(1)"> \\"] \'; -- ♞'


def validate(server, fen, move, **more):
    return server.http.post("/api/validate", json={"fen": fen, "move": move, **more})


def test_validate_judges_a_move_and_gives_the_outcome(server):
    before = "6k1/8/6K1/8/8/8/8/R7 w - - 0 1"
    mate = validate(server, before, "Ra8").json()
    assert (mate["legal"], mate["reason"], mate["message"]) == (True, None, None)
    assert mate["fen"] == "R5k1/8/6K1/8/8/8/8/8 b - - 1 1"
    assert (mate["outcome"]["result"], mate["outcome"]["termination"]) == ("1-0", "CHECKMATE")

    refused = validate(server, before, "g6g7").json()
    assert (refused["legal"], refused["reason"]) == (False, "KING_INTO_CHECK")
    assert refused["message"] == bitrook.Board(before).why_illegal("g6g7").message
    assert (refused["fen"], refused["outcome"], refused["squares"]) == (before, None, ["g8"])


@pytest.mark.parametrize(
    ("move", "reason"),
    [("0000", "NULL_MOVE"), ("--", "NULL_MOVE"), ("", "UNREADABLE"), ("e4\0", "UNREADABLE")],
)
def test_what_is_no_move_is_illegal(server, move, reason):
    assert validate(server, bitrook.STARTING_FEN, move).json()["reason"] == reason
    assert refusal(server.pair().move("white", move, 0)) == (422, reason)


def test_validate_reads_chess960_and_refuses_a_bad_fen(server):
    fen = "1k6/8/8/8/8/8/8/1K4R1 w K - 0 1"
    assert not validate(server, fen, "O-O").json()["legal"]
    assert validate(server, fen, "O-O", chess960=True).json()["legal"]
    assert validate(server, fen.replace("w K", "w G"), "O-O").json()["legal"]
    assert refusal(validate(server, "8/8/8 w", "e4")) == (422, "BAD_FEN")
    assert refusal(validate(server, "7k/8/8/8/8/8/8/K6R w", "h1h8")) == (422, "BAD_FEN")


def test_null_means_unset_and_a_number_is_a_clock(server):
    created = server.http.post("/api/games", json={"color": None, "chess960": None, "clock": 300})
    clocks = server.http.get(f"/api/games/{created.json()['id']}").json()["clocks"]
    assert (created.json()["color"], clocks["initial"], clocks["increment"]) == ("white", 300, 0)


def test_a_game_needs_no_body_and_starts_when_it_is_joined(server):
    assert server.http.post("/api/games").status_code == 201
    table = server.create(color="black", clock="300+2")
    waiting = table.state()
    assert (waiting["status"], waiting["white"], waiting["legal_moves"]) == ("waiting", None, [])
    assert waiting["clocks"] == {
        "white": 300, "black": 300, "running": None, "initial": 300, "increment": 2,
    }  # fmt: skip
    assert refusal(table.move("black", "e5", 0)) == (409, "NOT_STARTED")
    assert refusal(table.join(invite=table.tokens["black"])) == (403, "WRONG_INVITE")
    assert table.join().json()["color"] == "white"
    assert refusal(table.join()) == (409, "SEAT_TAKEN")
    playing = table.state()
    assert (playing["clocks"]["running"], len(playing["legal_moves"])) == ("white", 20)
    seat = server.http.get(f"{table.path}/seat", headers=table.headers("black"))
    assert seat.json() == {"color": "black"}


def test_each_refusal_of_a_move_has_its_status(server):
    table, stranger = server.pair(), server.pair()
    before = table.state()

    def send(headers):
        body = {"move": "e4", "ply": 0}
        return refusal(server.http.post(f"{table.path}/moves", json=body, headers=headers))

    assert send({}) == send({"Authorization": "Basic abc"}) == (401, "NO_TOKEN")
    assert send(stranger.headers("white")) == (403, "NOT_A_PLAYER")
    assert send({"Authorization": f"Bearer {table.invite}"}) == (403, "NOT_A_PLAYER")
    assert send({"Authorization": b"Bearer \xff"}) == (403, "NOT_A_PLAYER")
    assert send(table.headers("black")) == (403, "NOT_YOUR_TURN")
    assert refusal(table.move("white", "e2e5", 0)) == (422, "WRONG_PATTERN")
    assert refusal(table.move("white", "e4", 2)) == (409, "STALE_PLY")
    assert refusal(table.move("white", "e4", 10**30)) == (409, "STALE_PLY")
    assert refusal(table.move("white", "e4", -1)) == (422, "BAD_REQUEST")
    assert table.state() == before


def test_resending_a_move_changes_nothing_even_after_mate(server):
    table = server.pair()
    mated = table.play("f3 e5 g4 Qh4")
    assert mated["moves"] == ["f2f3", "e7e5", "g2g4", "d8h4"]
    assert (mated["outcome"]["winner"], mated["check"], mated["status"]) == ("black", "e1", "over")
    for color, move, ply in [("black", "d8h4", 3), ("black", "Qh4#", 3), ("white", "f2f3", 0)]:
        assert table.move(color, move, ply).json() == mated
    assert refusal(table.move("white", "e4", 0)) == (409, "STALE_PLY")
    assert refusal(table.move("black", "f3", 0)) == (409, "STALE_PLY")
    assert refusal(table.move("white", "a3", 4)) == (409, "GAME_OVER")


@pytest.mark.parametrize("chess960", [False, True])
def test_a_random_game_agrees_with_python_chess(server, chess960):
    table = server.pair(chess960=chess960, clock={"initial": 3600, "increment": 0.5})
    state = table.state()
    board = chess.Board(state["start_fen"], chess960=chess960)
    rng = random.Random(8)
    while not state["outcome"] and state["ply"] < 120:
        assert sorted(state["legal_moves"]) == sorted(move.uci() for move in board.legal_moves)
        move = rng.choice(state["legal_moves"])
        state = table.move(state["turn"], move, state["ply"]).json()
        assert state["san"][-1] == board.san_and_push(board.parse_uci(move))
        assert state["fen"] == board.fen()
    assert GameState.model_validate(state).model_dump(mode="json") == state
    game = chess.pgn.read_game(io.StringIO(table.pgn()))
    assert not game.errors and game.end().board().fen() == state["fen"]
    assert game.headers["TimeControl"] == "3600+0.5"
    assert game.end().clock() == state["clocks"]["black" if board.turn else "white"]


def test_a_game_from_a_position(server):
    table = server.pair(fen="4k3/8/8/8/8/8/p7/4K3 b - - 0 40", clock="600")
    assert refusal(table.move("black", "a2a1", 0)) == (422, "PROMOTION_REQUIRED")
    assert table.play("a2a1n")["outcome"]["termination"] == "INSUFFICIENT_MATERIAL"
    assert table.move("black", "a1=N", 0).status_code == 200
    assert "40... a1=N" in table.pgn()
    for unplayable in ("8/8/8/8/8/8/8/K7 w", "R5k1/8/6K1/8/8/8/8/8 b"):
        response = server.http.post("/api/games", json={"fen": unplayable})
        assert refusal(response) == (422, "BAD_FEN")


def test_names_stay_text_in_the_pgn(server):
    table = server.create(name=MARKUP[:40])
    table.join(name=MARKUP[-20:])
    table.play("e4")
    (game,) = pgn.games(io.StringIO(table.pgn()))
    assert (game.headers["White"], game.headers["Black"]) == (MARKUP[:40].strip(), MARKUP[-20:])
    assert not game.errors and len(list(game.mainline_moves())) == 1


def test_secrets_are_neither_stored_nor_shown(server):
    table = server.pair()
    files = Path(server.database).parent.glob("games.db*")
    everything = b"".join(file.read_bytes() for file in files).decode("latin-1")
    everything += str(table.state()) + table.pgn()
    assert everything.count(table.id) > 2
    for secret in (*table.tokens.values(), table.invite):
        assert len(secret) >= 32 and secret not in everything


def test_the_socket_pushes_moves_and_catches_up(server):
    table = server.pair()
    with table.watch() as until:
        assert until()["moves"] == []
        assert table.play("e4") == until()
    missed = table.play("e5 Nf3")
    with table.watch() as until:
        assert until() == missed


def test_the_socket_takes_no_messages_and_needs_a_game(server):
    table = server.pair()
    with table.socket() as live, pytest.raises(ConnectionClosed, match="POST your moves"):
        live.recv(PATIENCE)
        live.send("e4")
        live.recv(PATIENCE)
    for unknown in ("a" * 12, "%00"):
        assert refusal(server.http.get(f"/api/games/{unknown}")) == (404, "NO_SUCH_GAME")
        with pytest.raises(InvalidStatus, match="404"):
            table.seen_from(server, unknown).socket()
