"""The clocks and the moves stay true when the network or the server does not."""

import signal

from playwright.sync_api import expect

from tests.server.page.visitors import PHONE, invitation
from tests.support.servers import wait_until

NO_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(address) { super(address.href.replace("/live", "/none")); }
};"""
RUN_AHEAD = """async () => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 30_000;
    await new Promise((ticked) => setTimeout(ticked, 150));
}"""
FACES = {
    0: "0:00.0",
    9.99: "0:09.9",
    59.9: "0:59",
    3599: "59:59",
    3600: "1:00:00",
    86399: "23:59:59",
    86400: "1d 0h",
    30 * 86400 - 1: "29d 23h",
}


def seconds_on(clock):
    minutes, seconds = clock.inner_text().split(":")
    return 60 * int(minutes) + float(seconds)


def test_clocks_wait_for_the_first_moves_and_long_ones_show_days(server, visit):
    white = visit(server.url)
    white.page.get_by_label("Custom", exact=True).check()
    white.page.get_by_label("Time each").fill("2.5")
    white.page.get_by_label("Unit of the time", exact=True).select_option("days")
    white.page.get_by_label("Added each move").fill("0")
    rule = "If a first move takes over 10 min, the game is cancelled"
    expect(white["#first-move-rule"]).to_contain_text(rule)
    white.click("Create game")
    expect(white["#invitation"]).to_contain_text(rule)
    expect(white["#terms"]).to_have_text("2 days 12 h")
    black = visit(white["#invite-link"].input_value(), PHONE)
    expect(black["#join-text"]).to_contain_text("Clocks start once both sides have moved")
    expect(black["#join-text"]).to_contain_text(rule)
    black.click("Join game")
    expect(white["#countdown"]).to_contain_text("You have 9:")
    white.type_move("e4")
    expect(white["#countdown"]).to_contain_text("Black has 9:")
    expect(white[".clock"]).to_have_text(["2d 12h", "2d 12h"])
    expect(white[".clock.running"]).to_have_count(0)
    black.type_move("e5")
    expect(white["#bottom-player .clock.running"]).to_have_text("2d 11h")
    expect(white["#countdown"]).to_be_hidden()
    faces = "async (times) => times.map((await import('/static/any/durations.js')).clockFace)"
    assert white.page.evaluate(faces, list(FACES)) == list(FACES.values())


def test_a_stall_a_crash_and_a_missing_first_move(launch, sit):
    server = launch("--first-move-time", 1).ready()
    table = server.pair(clock="600")
    player = sit(table, "white")
    table.play("e4 e5")
    player.expect_moves("e4 e5")

    def is_clock_right():
        shown = seconds_on(player["#bottom-player .clock"])
        return abs(shown - table.state()["clocks"]["white"]) < 1.5

    player.page.evaluate(RUN_AHEAD)  # as after a stall too short to break the socket
    wait_until(is_clock_right)
    server.process.send_signal(signal.SIGSTOP)
    expect(player["#connection"]).to_be_visible()
    expect(player[".clock.running"]).to_have_count(0)
    server.process.send_signal(signal.SIGCONT)
    expect(player["#connection"]).to_be_hidden()
    expect(player[".clock.running"]).to_have_count(1)
    wait_until(is_clock_right)

    abandoned = server.create(clock="60", clock_starts="after_first_moves")
    guest = player.new_tab(invitation(abandoned))
    guest.click("Join game")
    guest.expect_status("The game was cancelled: White made no first move")
    expect(guest["#afterwards > :visible"]).to_have_text(["Rematch", "New game"])

    server.kill()
    expect(player["#connection"]).to_be_visible()
    player.drag("g1", "f3")
    expect(player["#notice"]).to_have_text("Sending your move…")
    server.start()
    player.expect_moves("e4 e5 Nf3")
    table.play("Nc6")
    player.expect_moves("e4 e5 Nf3 Nc6")
    expect(player["#connection"]).to_be_hidden()
    expect(player["#notice"]).to_be_hidden()


def test_lost_answers_do_no_harm_even_with_no_socket(server, sit):
    table = server.pair()
    player = sit(table, "white", script=NO_SOCKET)
    player.lose_answers("moves")
    player.lose_answers("resign")
    player.drag("e2", "e4")
    player.expect_moves("e4")
    player.click("Resign", "Yes, resign")
    player.expect_status("Black wins by resignation")
    expect(player["#notice"]).to_be_hidden()
    assert table.state()["san"] == ["e4"]


def test_a_late_resend_of_a_move_taken_back_is_not_played(server, sit):
    table = server.pair(takebacks=True)
    player = sit(table, "white")
    held = player.hold("moves")
    player.drag("f2", "f3")
    assert player.wait_for(lambda: held)[0].fetch().ok
    player.click("Take back")
    expect(player.button("Withdraw")).to_be_visible()
    table.post("black", "takeback", action="accept", ply=1, taken_back=0).raise_for_status()
    player.expect_moves("")
    assert held[0].fetch().json()["reason"] == "TAKEN_BACK"
    player.page.unroute("**/moves")
    player.drag("e2", "e4")
    player.expect_moves("e4")
