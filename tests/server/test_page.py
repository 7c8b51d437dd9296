"""The page, in Chromium. Set BITROOK_SCREENSHOTS to a folder to keep pictures."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from bitrook import pgn
from tests.support.servers import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 720}, "is_mobile": True, "has_touch": True}
MARKUP = '<img src=x onerror=alert(1)>"Bo" \\'
expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def browser(program):
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Open a page as a new visitor. A script error or an outside request fails the test."""
    contexts, faults = [], []

    def open_page(url, device=DESKTOP, **options):
        def note_request(request):
            if not request.url.startswith(("/".join(url.split("/")[:3]), "data:", "blob:")):
                faults.append(request.url)

        contexts.append(browser.new_context(**device, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("request", note_request)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def photograph(page, name):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if folder := os.environ.get("BITROOK_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=True, animations="disabled")


def square(page, name):
    return page.locator(f"[data-square={name}]")


def await_turn(page):
    expect(page.locator("#status")).to_contain_text("Your move")
    expect(page.locator(".movable").first).to_be_visible()


def drag(page, move):
    await_turn(page)
    square(page, move[:2]).drag_to(square(page, move[2:]))


def tap(page, move):
    await_turn(page)
    square(page, move[:2]).tap()
    square(page, move[2:]).tap()


def type_move(page, move):
    await_turn(page)
    page.get_by_label("Type a move").fill(move)
    page.keyboard.press("Enter")


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_moves(page, moves):
    expect(page.locator("#moves .move")).to_have_text(moves.split())


def invitation(table):
    return f"{table.server.url}/?game={table.id}#invite={table.invite}"


def test_two_people_play_to_mate_with_a_reload_and_a_spectator(server, visit):
    white = visit(server.url)
    white.get_by_label("Your name", exact=True).fill("Ada")
    photograph(white, "desktop-lobby")
    click(white, "Create game")
    expect(white.locator("#invitation")).to_be_visible()
    photograph(white, "desktop-waiting")
    link = white.locator("#invite-link").input_value()
    black = visit(link, PHONE)
    black.locator("#join-name").fill(MARKUP)
    photograph(black, "phone-invited")
    click(black, "Join game")
    expect(white.locator("#top-player .name")).to_have_text(MARKUP)
    assert white.locator(".name *").count() == 0

    drag(white, "e2e4")
    tap(black, "e7e5")
    type_move(white, "Bc4")
    tap(black, "b8c6")
    expect_moves(white, "e4 e5 Bc4 Nc6")
    white.reload()
    black.reload()
    await_turn(white)
    square(white, "d1").click()
    expect(white.locator(".target")).to_have_count(4)
    photograph(white, "desktop-playing")
    square(white, "h5").click()
    tap(black, "f7f6")
    expect(black.locator("#notice")).to_contain_text("pinned to the king by the queen on h5")
    expect(black.locator(".blamed")).to_have_attribute("data-square", "h5")
    photograph(black, "phone-refused")
    watcher = visit(link, color_scheme="dark")
    expect(watcher.locator("#terms")).to_contain_text("You are watching")
    expect(watcher.locator("#resign")).to_be_hidden()
    tap(black, "g8f6")
    drag(white, "h5f7")
    for page in (white, black, watcher):
        expect(page.locator("#status")).to_have_text("White wins by checkmate")
        expect_moves(page, "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#")
    photograph(watcher, "desktop-mate")
    photograph(black, "phone-mate")

    with white.expect_download() as download:
        white.get_by_text("Download PGN").click()
    (game,) = pgn.games(download.value.path())
    assert (game.headers["Black"], game.headers["Result"]) == (MARKUP, "1-0")

    click(white, "Rematch")
    click(black, "Accept rematch")
    tap(black, "d2d4")
    await_turn(white)
    click(white, "Offer draw")
    click(black, "Accept")
    watcher.get_by_text("Go to the rematch").click()
    expect(watcher.locator("#status")).to_have_text("Draw by agreement")
    white.get_by_role("link", name="New game").click()
    expect(white.locator("#recent a")).to_have_text([f"{MARKUP} – Ada", f"Ada – {MARKUP}"])


def test_a_person_plays_the_engine_to_the_end(server, visit):
    page = visit(server.url, PHONE)
    page.get_by_label("The engine").check()
    page.locator("[name=level]").fill("20")
    page.get_by_label("None").check()
    photograph(page, "phone-lobby")
    click(page, "Create game")
    await_turn(page)
    click(page, "Hint")
    expect(page.locator(".hinted")).to_have_count(2)
    photograph(page, "phone-engine")
    path = f"/api/games/{page.url.split('=')[1]}"
    while not (state := server.http.get(path).json())["outcome"]:
        type_move(page, state["legal_moves"][0])
        answered = page.locator("#moves .move").nth(state["ply"] + 1)
        expect(answered.or_(page.locator("#rematch:visible")).first).to_be_visible()
    expect(page.locator("#status")).to_have_text(state["outcome"]["message"])
    expect_moves(page, " ".join(state["san"]))
    print(f"{state['outcome']['message']} after {state['ply']} plies")


def test_castling_onto_the_rook_promoting_and_resigning(server, visit):
    table = server.create(color="black", fen="7k/1P5p/8/8/8/8/8/5KR1 w G - 0 1")
    page = visit(invitation(table), PHONE)
    click(page, "Join game")
    tap(page, "f1g1")
    expect_moves(page, "O-O")
    table.play("h6")
    tap(page, "b7b8")
    expect(page.locator("#promotion button")).to_have_count(4)
    photograph(page, "phone-promotion")
    page.get_by_role("button", name="Knight").tap()
    expect_moves(page, "O-O h6 b8=N")
    page.set_viewport_size({"width": 740, "height": 360})
    photograph(page, "phone-sideways")
    click(page, "Resign")
    click(page, "Yes")
    expect(page.locator("#status")).to_have_text("Black wins by resignation")


def test_a_move_made_while_the_server_is_down_arrives_after_its_restart(launch, visit):
    server = launch().ready()
    table = server.create(color="black", clock="600")
    page = visit(invitation(table))
    click(page, "Join game")
    await_turn(page)
    server.kill()
    expect(page.locator("#connection")).to_be_visible()
    drag(page, "e2e4")
    server.start()
    expect_moves(page, "e4")
    table.play("e5")
    expect_moves(page, "e4 e5")
    expect(page.locator("#connection")).to_be_hidden()


def test_an_unknown_game_and_the_api_docs(server, visit):
    page = visit(f"{server.url}/?game=<b>")
    expect(page.get_by_text("There is no such game")).to_be_visible()
    page.get_by_role("link", name="API").click()
    expect(page.get_by_text("/api/games/{id}/moves")).to_be_visible()


def test_behind_the_manual_s_nginx(proxied, visit):
    page = visit(proxied)
    page.get_by_label("The engine").check()
    with page.expect_websocket() as opened:
        click(page, "Create game")
    drag(page, "e2e4")
    expect(page.locator("#moves .move")).to_have_count(2)
    assert not opened.value.is_closed()
    page.get_by_role("link", name="API").click()
    expect(page.get_by_text("/api/games/{id}/moves")).to_be_visible()
