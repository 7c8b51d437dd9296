"""Scan each screen with axe-core. Set BITROOK_SCREENSHOTS to a folder to keep pictures."""

import os
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.server.page.visitors import DESKTOP, PHONE, invitation, private_link

SCAN = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
CLIPPED = """[...document.querySelectorAll("html, .buttons > *, .offer, #notice, nav")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.id)"""
TIMED = {"clock": "600+5", "clock_starts": "after_first_moves"}
# Each layout and each palette once. The long form crosses them.
LOOKS = {"phone-light": (PHONE, "light"), "desktop-dark": (DESKTOP, "dark")}
MORE_LOOKS = {
    "phone-dark": (PHONE, "dark"),
    "desktop-light": (DESKTOP, "light"),
    "sideways-light": (PHONE | {"viewport": {"width": 740, "height": 360}}, "light"),
}


def pytest_generate_tests(metafunc):
    metafunc.parametrize(
        "look", LOOKS | (MORE_LOOKS if metafunc.config.getoption("--full") else {})
    )


def screens(server, visitor):
    """Bring up each screen in turn, and yield its name."""
    page = visitor.page
    yield "lobby"
    page.get_by_label("Custom", exact=True).check()
    page.get_by_label("The engine").check()
    page.get_by_label("Starting position").fill("e4")
    visitor.click("Create game")
    expect(visitor["#lobby-error"]).to_be_visible()
    yield "new-game"
    page.get_by_label("Starting position").fill("rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq")
    visitor.click("Create game")
    expect(visitor["#fen-warning"]).to_be_visible()
    yield "castling-warning"

    own = server.create(name="Ada", **TIMED)
    page.goto(f"{private_link(own, 'white')}&invite={own.invite}")
    expect(visitor["#invitation"]).to_be_visible()
    page.goto(invitation(own))
    expect(visitor["#own-invitation"]).to_be_visible()
    yield "waiting"
    visitor.click("Private link")
    yield "private-link"
    page.goto(invitation(server.create())[:-4])
    expect(visitor["#message"]).to_be_visible()
    yield "cut-off-link"

    table = server.create(name="Grace", color="black", takebacks=True, **TIMED)
    page.goto(invitation(table))
    visitor["#join-name"].fill("Ada")
    yield "invited"
    visitor.click("Join game")
    visitor.await_turn()
    table.tokens["white"] = page.evaluate(
        f"JSON.parse(sessionStorage['bitrook-seat:{table.id}']).token"
    )
    table.play("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 d4 Bb4+ Ke2 O-O")
    table.post("black", "draw")
    expect(visitor["#draw-offer"]).to_be_visible()
    visitor.click("Resign")
    table.post("black", "takeback", ply=12, taken_back=0)
    expect(visitor["#takeback-offer"]).to_be_visible()
    visitor.drag("e2", "d2")
    expect(visitor["#notice"]).to_be_visible()
    yield "offers-question-refusal"
    visitor.click("No", "Decline", "Refuse")
    expect(visitor["#takeback-offer"]).to_be_hidden()
    visitor.click("Previous move")
    yield "looking-back"
    visitor.click("Latest position")
    visitor.drag("b7", "a8")
    yield "promotion"
    visitor.click("Queen")
    expect(visitor["#moves .move"]).to_have_count(13)
    visitor.drag("a8", "b8")
    table.post("black", "takeback", ply=13, taken_back=0)
    expect(visitor["#takeback-offer"]).to_be_visible()
    yield "premove-and-takeback"

    table.post("black", "resign")
    table.post("black", "rematch")
    held = visitor.hold("review")
    visitor.click("Review")
    yield "review-queued"
    visitor.wait_for(lambda: held)
    page.unroute("**/review")  # which lets it go
    visitor.click("Next error")
    yield "review"

    page.goto(private_link(server.create(level=3, takebacks=True), "white"))
    visitor.click("Hint")
    expect(visitor["#arrow"]).to_be_visible()
    page.context.set_offline(True)
    page.evaluate("dispatchEvent(new Event('online'))")  # it tries to reconnect at once
    expect(visitor["#connection"]).to_be_visible()
    yield "hint-offline"
    page.context.set_offline(False)
    visitor.follow("Your games")
    expect(visitor["#game-list li"]).to_have_count(3)
    page.route("**/summaries*", lambda request: request.abort())
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(visitor["#games-trouble"]).to_be_visible()
    yield "your-games"


def test_axe_finds_nothing_and_nothing_is_clipped(server, visit, look):
    device, palette = (LOOKS | MORE_LOOKS)[look]
    visitor = visit(server.url, device, color_scheme=palette)
    page, faults = visitor.page, {}
    for name in screens(server, visitor):
        if folder := os.environ.get("BITROOK_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{look}-{name}.png", animations="disabled")
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        faults[name] = page.evaluate(SCAN) + page.evaluate(CLIPPED)
    assert {name: found for name, found in faults.items() if found} == {}
