"""The list of this browser's games."""

import datetime

from playwright.sync_api import expect

from tests.server.page.visitors import PHONE

KEEP_SEATS = """async (seats) => {
    const { keepSeat } = await import("/static/any/memory/seats.js");
    seats.forEach(keepSeat);
}"""


def seat_at(table):
    return {"id": table.id, "color": "white", "token": table.tokens["white"]}


def test_every_game_is_listed_with_the_unfinished_first(server, visit):
    unfinished = server.pair(name="Ada", clock={"initial": 3 * 86400, "increment": 12 * 3600})
    later = [server.pair(clock="300+3") for _ in range(9)]
    for table in later:
        table.post("black", "resign")
    # More than one request can ask about, as after a move to an empty database.
    gone = [{"id": f"gone{number}", "color": "white", "token": "t"} for number in range(200)]
    player = visit(server.url, PHONE, locale="en-US", timezone_id="UTC")
    expect(player["#games-note"]).to_contain_text("will be listed here")
    player.page.evaluate(KEEP_SEATS, [*gone, *map(seat_at, [unfinished, *later])])
    player.page.reload()
    expect(player["#game-list .state"]).to_have_text(["Your move"] + ["Won 1–0"] * 9)
    created = datetime.datetime.fromisoformat(unfinished.state()["created_at"])
    expect(player["#game-list .names"].first).to_have_text("Ada – Black")
    expect(player["#game-list .details"].first).to_contain_text(f"{created:%b} {created.day}, ")
    expect(player["#game-list .details"].first).to_contain_text("3 days + 12 h")
    expect(player["#game-list .details"].last).to_contain_text("5 min + 3 s")
    expect(player["#games-note"]).to_have_text("200 of your games are not on this server.")


def test_the_list_follows_changes_and_back_and_says_when_it_cannot_load(server, visit):
    table = server.pair()
    player = visit(server.url)
    player.page.clock.install()
    states = player["#game-list .state"]
    player.new_tab(f"{server.url}/api/health").page.evaluate(KEEP_SEATS, [seat_at(table)])
    expect(states).to_have_text(["Your move"])
    player["#game-list a"].focus()
    table.play("e4")
    player.page.clock.fast_forward(5000)
    expect(states).to_have_text(["Their move"])
    expect(player["#game-list a"]).to_be_focused()

    player.click("Create game")
    expect(player["#invitation"]).to_be_visible()
    table.post("white", "resign")
    player.page.go_back()
    expect(states).to_have_text(["Waiting", "Lost 0–1"])

    player.page.route("**/summaries*", lambda request: request.abort())
    player.page.reload()
    expect(player["#games-trouble"]).to_contain_text("The list cannot be loaded")
    player.page.unroute("**/summaries*")
    player["#retry-games"].dispatch_event("click")  # it may have tried by itself already
    expect(states).to_have_count(2)
    expect(player["#games-trouble"]).to_be_hidden()
