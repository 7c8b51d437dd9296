"""Only an answer that was meant is given, and what the page says is current and in sight."""

from playwright.sync_api import expect

from tests.server.page.visitors import FINISH_ANIMATIONS, PHONE, centre

TEXT_ON_TOP = "([x, y]) => document.elementFromPoint(x, y).textContent"
CROSSED_CASTLING = "4k3/p6p/b7/8/8/8/7P/4K2R w K - 0 1"


def boxes(player, selector):
    return [each.bounding_box() for each in player[selector].all()]


def test_cancelling_never_becomes_resigning(server, sit):
    table = server.create()
    creator = sit(table, "white")
    creator.click("Cancel game")
    expect(creator["#question-text"]).to_have_text("Cancel this game?")
    table.join()
    creator.await_turn()
    expect(creator["#question"]).to_be_hidden()

    table = server.create()
    creator = sit(table, "white")
    held = creator.hold("cancel")
    creator.click("Cancel game", "Yes, cancel")
    creator.wait_for(lambda: held)
    table.join()
    with creator.page.expect_response("**/cancel"):
        held[0].continue_()
    creator.await_turn()
    assert table.state()["status"] == "playing"


def test_aborting_never_becomes_resigning_and_a_move_dismisses_a_question(server, sit):
    table = server.pair(clock_starts="after_first_moves")
    player = sit(table, "white")
    expect(player.button("Resign")).to_be_hidden()
    held = player.hold("abort")
    player.click("Abort", "Yes, abort")
    player.wait_for(lambda: held)
    player.drag("e2", "e4")
    player.expect_moves("e4")
    assert held[0].fetch().json()["reason"] == "ALREADY_STARTED"
    for asker, reply, move in [("Resign", "e5", "Nf3"), ("Offer draw", "Nc6", "Bb5")]:
        player.click(asker)
        table.play(reply)
        player.await_turn()
        expect(player["#question"]).to_be_visible()
        player.type_move(move)
        expect(player["#question"]).to_be_hidden()
        expect(player["#moves .move"].last).to_have_text(move)


def test_an_offer_a_question_and_a_refusal_are_seen_together_and_move_nothing(server, sit):
    table = server.pair(takebacks=True)
    table.play("e4 e5 Qh5")
    player = sit(table, "black", PHONE)
    places = boxes(player, "#board, #steps button")
    player.click("Resign")
    table.post("white", "draw")
    player.tap("f7", "f6")
    for part in ("#question", "#draw-offer", "#notice", "#board"):
        expect(player[part]).to_be_in_viewport(ratio=0.99)
    player.page.evaluate(FINISH_ANIMATIONS)
    for name in ("Accept", "Decline", "Yes, resign", "No"):
        assert player.page.evaluate(TEXT_ON_TOP, centre(player.button(name))) == name
    expect(player["#question-text"]).to_have_text("Resign this game?")
    assert boxes(player, "#board, #steps button") == places

    table.post("white", "takeback", ply=3)
    expect(player["#takeback-offer"]).to_be_in_viewport(ratio=0.99)
    player.page.evaluate(FINISH_ANIMATIONS)
    for name in ("Accept", "Decline", "Allow", "Refuse", "Yes, resign", "No"):
        assert player.page.evaluate(TEXT_ON_TOP, centre(player.button(name))) == name
    yes, *agreements = boxes(player, "#yes.destructive") + boxes(player, ".offer .primary")
    assert all(box["x"] - yes["x"] - yes["width"] > 60 for box in agreements)
    assert boxes(player, "#board, #steps button") == places
    player.click("No")
    player.button("Take back").dispatch_event("click")
    expect(player["#notice"]).to_contain_text("Answer your opponent's request")
    player.click("Resign", "Decline", "Yes, resign")
    player.expect_status("White wins by resignation")


def test_a_button_that_has_just_appeared_ignores_a_tap(server, sit):
    table = server.pair()
    table.play("e4 e5")
    player = sit(table, "white", PHONE)
    player.devtools.send("Animation.enable")
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})  # it stays new
    table.post("black", "draw")
    expect(player.button("Accept")).to_be_visible()
    player.page.touchscreen.tap(*centre(player.button("Accept")))
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    player.button("Decline").tap()
    expect(player["#draw-offer"]).to_be_hidden()
    assert (table.state()["status"], table.state()["draw_offer"]) == ("playing", None)


def test_hints_and_refusals_fit_a_small_phone_and_do_not_linger(server, sit):
    table = server.create(level=0, clock="600", takebacks=True, fen=CROSSED_CASTLING)
    player = sit(table, "white", PHONE)
    controls = "#board, #actions button:visible, #steps button"
    places = boxes(player, controls)
    player.tap("e1", "g1")
    expect(player["#notice"]).to_contain_text("cross f1, which is attacked by the bishop on a6")
    for part in player[f"#notice, .clock, {controls}"].all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert boxes(player, controls) == places

    player.click("Hint")
    expect(player["#notice"]).to_contain_text("Try ")
    expect(player["#arrow"]).to_be_visible()
    player.expect_marked("blamed", "")
    assert boxes(player, controls) == places
    player.tap("h2", "h5")
    expect(player["#notice.refusal"]).to_be_visible()
    expect(player["#arrow"]).to_be_hidden()

    held = player.hold("hint")
    player.click("Hint")
    late_hint = player.wait_for(lambda: held)[0].fetch()
    player.tap("h2", "h3")
    expect(player["#moves .move"]).to_have_count(2)
    with player.page.expect_response("**/hint"):
        held[0].fulfill(response=late_hint)
    player.await_turn()
    expect(player["#notice"]).to_be_hidden()
    expect(player["#arrow"]).to_be_hidden()


def test_a_refusal_goes_by_itself_or_with_the_next_action(server, sit):
    table = server.pair()
    player = sit(table, "white")
    player.type_move("Ke3")
    expect(player["#notice.refusal"]).to_be_visible()
    expect(player["#typed-move"]).to_have_value("Ke3")
    player.press("e")
    expect(player["#notice"]).to_be_hidden()
    player.page.clock.install()
    player.drag("e2", "e5")
    expect(player["#notice.refusal"]).to_be_visible()
    player.page.clock.fast_forward(15_000)
    assert player["#notice"].is_hidden()


def test_draws_are_offered_declined_and_claimed(server, sit):
    table = server.pair()
    player = sit(table, "white")
    expect(player.button("Offer draw")).to_be_disabled()
    table.play("Nf3 Nf6")
    player.click("Offer draw", "Yes, offer")
    expect(player["#detail"]).to_have_text("You have offered a draw")
    table.post("black", "draw", action="decline")
    expect(player["#notice"]).to_have_text("Your draw offer was declined.")
    table.play("Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
    player.click("Claim draw")
    expect(player["#status"]).to_contain_text("repetition")


def test_takebacks_need_consent_and_a_game_made_with_them(server, visit, sit):
    expect(sit(server.pair(), "white").button("Take back")).to_be_hidden()
    white = visit(server.url)
    white.page.get_by_label("Allow takebacks").check()
    white.click("Create game")
    expect(white["#invitation"]).to_be_visible()
    black = visit(white["#invite-link"].input_value(), PHONE)
    black.click("Join game")
    expect(white.button("Take back")).to_be_disabled()
    white.drag("f2", "f3")
    white.click("Take back")
    black.click("Refuse")
    expect(white["#notice"]).to_have_text("Your takeback was declined.")
    white.click("Take back")
    expect(black["#takeback-offer"]).to_be_visible()
    white.click("Withdraw")
    expect(black["#takeback-offer"]).to_be_hidden()
    expect(white["#notice"]).to_be_hidden()
    black.tap("e7", "e5")
    white.expect_moves("f3 e5")
    white.click("Take back")
    black.click("Allow")
    white.expect_moves("")
    white.drag("e2", "e4")
    black.expect_moves("e4")
    black.expect_piece("f2", "P")
