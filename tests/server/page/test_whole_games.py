"""Games from the lobby to the end."""

from playwright.sync_api import expect

from bitrook import pgn
from tests.server.page.visitors import PHONE

MARKUP = '<img src=x onerror=alert(1)>"Bo" \\'


def test_two_people_play_to_mate_with_a_reload_and_a_spectator(server, visit):
    white = visit(server.url)
    white.page.get_by_label("Your name", exact=True).fill("Ada")
    white.click("Create game")
    expect(white["#invitation"]).to_be_visible()
    link = white["#invite-link"].input_value()
    black = visit(link, PHONE)
    black["#join-name"].fill(MARKUP)
    black.click("Join game")
    expect(white["#top-player .name"]).to_have_text(MARKUP)
    assert white[".name *"].count() == 0

    white.drag("e2", "e4")
    black.await_turn()
    black.tap("e7", "e5")
    white.type_move("Bc4")
    black.await_turn()
    black.tap("b8", "c6")
    white.expect_moves("e4 e5 Bc4 Nc6")
    white.page.reload()
    black.page.reload()
    white.await_turn()
    white.square("d1").click()
    white.expect_marked("target", "e2 f3 g4 h5")
    white.square("h5").click()
    black.await_turn()
    black.tap("f7", "f6")
    expect(black["#notice"]).to_contain_text("pinned to the king by the queen on h5")
    black.expect_marked("blamed", "h5")
    watcher = visit(link)
    watcher.follow("Watch the game")
    expect(watcher["#terms"]).to_contain_text("You are watching")
    expect(watcher["#resign"]).to_be_hidden()
    black.tap("g8", "f6")
    white.await_turn()
    white.drag("h5", "f7")
    for visitor in (white, black, watcher):
        visitor.expect_status("White wins by checkmate")
        visitor.expect_moves("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")

    with white.page.expect_download() as download:
        white.follow("Download PGN")
    (game,) = pgn.games(download.value.path())
    assert (game.headers["Black"], game.headers["Result"]) == (MARKUP, "1-0")

    white.click("Rematch")
    black.click("Accept rematch")
    black.await_turn()
    black.tap("d2", "d4")
    white.type_move("d5")
    white.click("Offer draw", "Yes, offer")
    black.click("Accept")
    watcher.click("Go to the rematch")
    watcher.expect_status("Draw by agreement")
    white.follow("Your games")
    expect(white["#game-list .names"]).to_have_text([f"{MARKUP} – Ada", f"Ada – {MARKUP}"])
    expect(white["#game-list .state"]).to_have_text(["Drawn ½–½", "Won 1–0"])


def test_a_person_plays_the_engine_to_the_end_from_a_pasted_position(server, visit):
    player = visit(server.url, PHONE)
    page = player.page
    page.get_by_label("The engine").check()
    player["[name=level]"].fill("20")
    page.get_by_label("None").check()
    position = page.get_by_label("Starting position")
    position.fill("8/8/8/8/8/8/8/7K w - - 0 1")
    player.click("Create game")
    expect(player["#lobby-error"]).to_contain_text("This position cannot be played")
    expect(player["#lobby-error"]).to_be_in_viewport(ratio=0.99)
    expect(position).to_be_focused()
    position.fill(" 1r2k3/r7/q7/8/8/8/7P/7K b q - 0 40 ")
    expect(player["#lobby-error"]).to_be_hidden()
    expect(player["#first-move-rule"]).to_be_hidden()
    player.click("Create game")
    expect(player["#fen-warning"]).to_contain_text("Neither side could castle")
    expect(player["#fen-warning"]).to_be_in_viewport(ratio=0.99)
    player.click("Create it anyway")
    expect(player["#moves .number"].first).to_have_text("40.")
    expect(player["#moves .gap"]).to_have_count(1)
    path = f"/api/games/{page.url.split('=')[1]}"
    while not (state := server.http.get(path).json())["outcome"]:
        player.type_move(state["legal_moves"][0])
        answered = player["#moves .move"].nth(state["ply"] + 1)
        expect(answered.or_(player["#afterwards:visible"]).first).to_be_visible()
    player.expect_status(state["outcome"]["message"])
    player.expect_moves(" ".join(state["san"]))


def test_behind_the_manual_s_nginx(proxied, visit):
    player = visit(proxied)
    player.page.get_by_label("The engine").check()
    with player.page.expect_websocket() as opened:
        player.click("Create game")
    player.await_turn()
    player.drag("e2", "e4")
    expect(player["#moves .move"]).to_have_count(2)
    assert not opened.value.is_closed()
    player.follow("Your games")
    expect(player["#game-list .state"]).to_have_text(["Your move"])
    player.follow("API")
    expect(player.page.get_by_text("/api/games/{id}/moves")).to_be_visible()
