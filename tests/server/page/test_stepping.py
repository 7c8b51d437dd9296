"""Looking back through a game, reviewing it, and playing with no pointer."""

import json
import random

from playwright.sync_api import expect

from bitrook import SQUARE_NAMES, Board
from tests.server.page.visitors import PHONE, invitation, watch_link

REPLAY = """async (games) => {
    const { afterMove, placementOf } = await import("/static/any/board/position.js");
    const { premoveTargets } = await import("/static/any/board/reach.js");
    const { readingsOf } = await import("/static/any/board/readings.js");
    return JSON.parse(games).flatMap(({ fen, chess960, move, san, after }) => {
        const [before, wanted] = [placementOf(fen), Object.entries(after).sort().join()];
        const isRight = [...afterMove(before, move)].sort().join() === wanted;
        const targets = premoveTargets(before, move.slice(0, 2), { fen, chess960 });
        const color = fen.includes(" w ") ? "white" : "black";
        const isRead = (text) => readingsOf(text, before, color, { fen, chess960 })
            .some((reading) => [...afterMove(before, reading)].sort().join() === wanted);
        const isTypable = isRead(san) && isRead(move);
        return isRight && isTypable && targets.includes(move.slice(2, 4)) ? [] : `${san} in ${fen}`;
    });
}"""


def random_steps(chooser, board):
    while board.ply() < 150 and (moves := list(board.legal_moves)):
        rare = [m for m in moves if board.is_castling(m) or board.is_en_passant(m) or m.promotion]
        calm = [m for m in moves if not board.castling_rights & (1 << m.from_square)]
        move = chooser.choice(rare or calm or moves)
        step = {"fen": board.fen(), "chess960": board.chess960, "move": move.uci()}
        step["san"] = board.san(move)
        kind = "castling" if board.is_castling(move) else "passant" * board.is_en_passant(move)
        board.push(move)
        after = {
            SQUARE_NAMES[square]: piece.symbol() for square, piece in board.piece_map().items()
        }
        yield step | {"after": after, "kind": kind or "promotion" * bool(move.promotion)}


def test_the_page_replays_and_premoves_whatever_the_library_plays(server, visit):
    chooser = random.Random(1)
    boards = [Board() for _ in range(20)]
    boards += [Board.from_chess960_pos(chooser.randrange(960)) for _ in range(30)]
    steps = [step for board in boards for step in random_steps(chooser, board)]
    assert len({(step["chess960"], step["kind"]) for step in steps}) == 8
    assert visit(server.url).page.evaluate(REPLAY, json.dumps(steps)) == []


def test_stepping_by_keys_clicks_and_buttons(server, sit):
    table = server.pair(clock="600")
    table.play("e4 e5 Nf3 d6 Bb5+ c6 O-O")
    player = sit(table, "white")
    current = player["#moves [aria-current=true]"]
    player.square("a4").click()
    player.press("ArrowLeft ArrowLeft")
    expect(current).to_have_text("Bb5+")
    expect(player["#spoken-move"]).to_have_text("White: bishop b5 check")
    player.expect_piece("h1", "R")
    player.expect_marked("check", "e8")
    player.expect_marked("last", "f1 b5")
    player.press("Home")
    player.expect_piece("e2", "P")
    expect(player.button("Previous move")).to_be_disabled()
    player.click("Next move", "Next move")
    expect(current).to_have_text("e5")
    player.click("White: knight f3")
    player.press("ArrowRight")
    expect(player.button("Black: d6")).to_be_focused()

    table.play("cxb5")
    expect(player["#moves .move"]).to_have_count(8)
    expect(current).to_have_text("d6")
    player.expect_status("This is an earlier position")
    expect(player["#detail"]).to_have_text("It is your move, and your clock is running")
    player.drag("d2", "d4")  # an earlier position takes no move, and gives way to the game
    expect(current).to_have_text("cxb5")
    player.await_turn()
    player.click("First position")
    player["#typed-move"].fill("d4")
    player.press("Enter")
    expect(player["#notice"]).to_contain_text("You were looking at an earlier position")
    assert player.moves_sent == []
    player.press("Enter")
    expect(current).to_have_text("d4")


def test_a_game_by_keyboard_alone(server, visit):
    table = server.create(color="black", fen="7k/P6p/8/8/8/8/4P3/4K3 w - - 0 1")
    player = visit(invitation(table))
    focused = player[":focus"]
    player["#join-name"].focus()
    player.press("A Enter")
    player.await_turn()
    expect(player["#status"]).to_be_focused()
    player.press("Shift+Tab Enter ArrowUp ArrowUp")
    expect(focused).to_have_accessible_name("e4, empty, possible move")
    player.press("Space")
    player.expect_moves("e4")
    player.press("ArrowUp " * 3 + "ArrowLeft " * 5 + "Enter ArrowUp Enter")
    expect(focused).to_have_accessible_name("Queen")
    player.press("Escape")
    expect(focused).to_have_accessible_name("a8, empty")
    player.press("ArrowDown Enter ArrowUp Enter Tab ArrowDown Enter f")
    expect(focused).to_have_accessible_name("a8, empty, premove")
    expect(player[".square"].last).to_have_attribute("data-square", "a8")
    table.play("h6")
    player.expect_moves("e4 h6 a8=R+")

    player.press("Tab " * 7 + "Enter")
    expect(focused).to_have_accessible_name("No")
    player.press("Escape")
    expect(focused).to_have_accessible_name("Resign")
    player.press("Enter Shift+Tab Enter")
    player.expect_status("Black wins by resignation")
    expect(player["#status"]).to_be_focused()


def test_a_finished_game_is_reviewed_on_the_page(server, visit):
    table = server.pair()
    table.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")
    watcher = visit(watch_link(table), PHONE)
    held = watcher.hold("review", times=1)
    watcher.click("Review")
    expect(watcher["#review-progress"]).to_be_in_viewport()
    watcher.wait_for(lambda: held)[0].abort()
    expect(watcher["#moves .blunder"].last).to_have_text("Nf6??")
    review = server.http.post(f"{table.path}/review").json()
    accuracy = watcher["#review-sides tr:last-child td"].first.inner_text()
    assert abs(int(accuracy.rstrip("%")) - review["accuracy"]["black"]) <= 0.5

    graph = watcher["#review-graph"]
    graph.tap(position={"x": graph.bounding_box()["width"] * 5 / 7, "y": 30})
    expect(watcher["#moves [aria-current=true]"]).to_contain_text("Qh5")
    expect(watcher["#board"]).to_be_in_viewport(ratio=0.99)
    watcher.click("Next error")
    better = review["moves"][5]["best_line"][0]
    expect(watcher["#detail"]).to_contain_text(f"3... Nf6?? was a blunder. Better was {better}")
    expect(watcher["#arrow"]).to_be_visible()
    expect(graph).to_have_text("#1")

    faultless = review | {"moves": [move | {"judgement": None} for move in review["moves"]]}
    watcher.page.route("**/review", lambda request: request.fulfill(json=faultless))
    watcher.page.reload()
    watcher.click("Review")
    expect(graph).to_be_visible()
    expect(watcher.button("Next error")).to_be_hidden()
