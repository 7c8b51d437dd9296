"""Only a move that was meant is played."""

from playwright.sync_api import expect

from tests.server.page.visitors import PHONE, centre

CASTLES = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/RN2K2R w KQkq - 0 1"


def test_swipes_slips_and_second_fingers_play_no_move(server, sit):
    table = server.pair()
    player = sit(table, "white", PHONE)
    pawn = player.square("e2").bounding_box()

    player.swipe((pawn["x"] + 20, pawn["y"] + 1), 0, -4, steps=1)  # 3 px into e3
    player.expect_marked("selected", "e2")
    player.swipe(centre(player.square("e4")), 25, 0)  # the page cannot scroll that way
    player.touch("touchStart", centre(player.square("e4")))
    player.touch("touchStart", centre(player.square("e4")), centre(player.square("a5")))
    player.touch("touchEnd")
    player.expect_marked("selected", "e2")
    expect(player["#notice"]).to_be_hidden()
    assert player.moves_sent == []

    target = player.square("e3").bounding_box()
    player.swipe((target["x"] + 20, target["y"] + 1), 0, -4, steps=1)  # 3 px into e4
    player.expect_moves("e3")
    table.play("e5")
    player.await_turn()
    player.swipe(centre(player.square("d2")), 0, -2 * pawn["height"])
    player.expect_moves("e3 e5 d4")

    table.play("d6")
    player.await_turn()
    player.tap("c2")
    player.swipe(centre(player.square("c4")), 0, -90)
    player.wait_for(lambda: player.page.evaluate("scrollY > 0"))
    player.expect_marked("selected", "c2")
    assert player.moves_sent == ["e2e3", "d2d4"]


def test_a_mouse_can_slip_or_think_better_of_a_drag(server, sit):
    player = sit(server.pair(), "white")
    mouse, pawn = player.page.mouse, player.square("e2").bounding_box()
    mouse.move(pawn["x"] + 20, pawn["y"] + 1)
    mouse.down()
    mouse.move(pawn["x"] + 20, pawn["y"] - 3)
    mouse.up()
    player.expect_marked("selected", "e2")
    for give_up in (
        lambda: player.press("Escape"),
        lambda: mouse.click(*centre(player.square("d4")), button="right"),
        lambda: mouse.move(5, 400),
    ):
        mouse.move(*centre(player.square("d2")))
        mouse.down()
        mouse.move(*centre(player.square("d4")))
        expect(player[".carried"]).to_have_count(1)
        give_up()
        mouse.up()
        expect(player[".carried, .selected"]).to_have_count(0)
    player.drag("c2", "c4")
    player.expect_moves("c4")
    assert player.moves_sent == ["c2c4"]


def test_king_then_rook_castles_or_says_why_not(server, sit):
    player = sit(server.pair(fen=CASTLES), "white", PHONE)
    player.tap("e1", "a1")
    expect(player["#notice"]).to_contain_text("queenside: the knight on b1 is in the way")
    player.expect_marked("blamed", "b1")
    player.expect_marked("selected", "a1")
    player.tap("e1")
    expect(player["#notice"]).to_be_hidden()
    player.expect_marked("target", "d1 f1 g1 h1")
    player.tap("h1")
    player.expect_moves("O-O")
    player.expect_piece("f1", "R")


def test_chess960_castling_and_promotion_by_touch(server, sit):
    table = server.pair(fen="7k/1P5p/8/8/8/8/8/5KR1 w G - 0 1")
    player = sit(table, "white", PHONE)
    player.tap("f1", "g1")
    player.expect_moves("O-O")
    table.play("h6")
    player.await_turn()
    player.tap("b7", "b8")  # the queen comes up under the finger
    expect(player["#promotion button"]).to_have_count(4)
    player.tap("f4")
    expect(player["#promotion"]).to_be_hidden()
    player.tap("b7", "b8")
    player.button("Knight").tap()
    player.expect_moves("O-O h6 b8=N")


def test_a_premove_is_played_if_legal_and_otherwise_dropped(server, sit):
    table = server.pair(takebacks=True)
    player = sit(table, "black", PHONE)
    player.tap("d7")
    player.expect_marked("target", "c6 d6 e6 d5")
    player.tap("d5")
    player.expect_marked("premove", "d7 d5")
    table.play("e4")
    player.expect_moves("e4 d5")

    player.tap("d8", "d5")  # a recapture, aimed at its own pawn
    table.play("exd5")
    player.expect_moves("e4 d5 exd5 Qxd5")

    player.tap("d5", "d1")
    table.play("Nc3")
    player.await_turn()
    player.expect_marked("premove", "")
    expect(player["#notice"]).to_be_hidden()
    player.tap("d5", "a5")
    player.expect_moves("e4 d5 exd5 Qxd5 Nc3 Qa5")

    player.tap("c7", "c6", "h4")
    player.expect_marked("premove", "")
    player.tap("g8")
    table.play("d4")
    player.await_turn()
    player.expect_marked("selected", "g8")
    player.tap("f6")
    player.expect_moves("e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6")

    player.tap("c7", "c6")
    table.post("white", "takeback", action="offer", ply=8, taken_back=0).raise_for_status()
    player.click("Allow")
    player.expect_moves("e4 d5 exd5 Qxd5 Nc3 Qa5")
    player.expect_marked("premove", "")
    assert player.moves_sent == ["d7d5", "d8d5", "d5a5", "g8f6"]


def test_premoves_castle_and_promote(server, sit):
    table = server.pair(fen="4k3/1P6/7p/8/8/8/8/4K2R b K - 0 1")
    player = sit(table, "white")
    player.drag("e1", "h1")
    table.play("h5")
    player.expect_moves("h5 O-O")
    player.drag("b7", "b8")
    player.click("Rook")
    table.play("h4")
    player.expect_moves("h5 O-O h4 b8=R+")


def test_a_typed_premove_is_played_unless_it_would_decline_an_offer(server, sit):
    table = server.pair(fen="4k3/p7/8/8/8/8/7P/R3K2R b K - 0 1")
    player = sit(table, "white")

    def premove(text):
        player["#typed-move"].fill(text)
        player.press("Enter")

    premove("Nf3")
    expect(player["#notice.refusal"]).to_contain_text("None of your pieces")
    premove("Rd1")  # either rook, until it is clear that the king stays between them
    player.expect_marked("premove", "a1 h1 d1")
    table.play("a6")
    player.expect_moves("a6 Rd1")

    premove("O-O")
    table.post("black", "draw")
    table.play("a5")
    expect(player["#notice"]).to_contain_text("Your premove was dropped")
    player.expect_marked("premove", "")
    assert (table.state()["draw_offer"], player.moves_sent) == ("black", ["a1d1"])
