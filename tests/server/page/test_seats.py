"""No seat is lost, and a link that gives none says why."""

import json

import pytest
from playwright.sync_api import expect

from tests.server.page.visitors import NO_STORAGE, PHONE, invitation, private_link, watch_link


def expect_seat(visitor, color):
    expect(visitor["#bottom-player .tag"]).to_contain_text("you")
    expect(visitor["#bottom-player img"]).to_have_attribute("alt", color)


def finished(server):
    table = server.pair()
    table.play("f3 e5 g4 Qh4#")
    return table


def test_two_tabs_play_each_other_and_either_may_be_closed(server, visit):
    white = visit(server.url)
    white.click("Create game")
    expect(white["#invitation"]).to_be_visible()
    black = white.new_tab(white["#invite-link"].input_value())
    expect(black.page.get_by_text("This is your own invitation")).to_be_visible()
    black.click("Take the other seat too")
    expect_seat(black, "black")
    white.type_move("e4")
    black.page.close()

    black = white.new_tab(server.url)
    expect(black["#game-list .details"]).to_contain_text("Both seats")
    black["#game-list a"].click()
    black.click("Play Black")
    black.type_move("e5")
    white.page.reload()
    white.type_move("Nf3")
    white.click("Play Black")
    white.type_move("Nc6")
    black.expect_moves("e4 e5 Nf3 Nc6")
    assert "#" not in white.page.url


def test_seats_stored_by_the_released_page_are_found(server, visit):
    waiting, both = server.create(), server.pair()

    def stored(store, table, color, **more):
        seat = {"color": color, "token": table.tokens[color], "id": table.id, "taken": 1, **more}
        return f"{store}.setItem('bitrook-seat:{table.id}', {json.dumps(json.dumps(seat))});"

    tab = visit(f"{server.url}/api/health")
    tab.page.evaluate(
        stored("localStorage", waiting, "white", invite=waiting.invite)
        + stored("localStorage", both, "white", invite=both.invite)
        + stored("sessionStorage", both, "black")
        + "localStorage.setItem('bitrook-seat:torn', '{');"
        + """localStorage.setItem('bitrook-preferences', '{"clock": "custom", "minutes": "7"}')"""
    )
    tab.page.goto(watch_link(both))
    expect_seat(tab, "black")
    other = tab.new_tab(watch_link(waiting))
    expect(other["#invite-link"]).to_have_value(invitation(waiting))
    other.follow("Your games")
    expect(other["#game-list li"]).to_have_count(2)
    expect(other["#game-list li"].filter(has_text="Both seats")).to_have_count(1)
    expect(other.page.get_by_label("Time each")).to_have_value("7")


@pytest.mark.parametrize("found_by", ["list", "link"])
def test_a_rematch_accepted_after_the_tab_was_closed_is_still_yours(server, sit, found_by):
    table = finished(server)
    player = sit(table, "white")
    player.click("Rematch")
    expect(player["#detail"]).to_have_text("You have offered a rematch")
    player.page.close()
    second = table.seen_from(server, table.post("black", "rematch").json()["rematch"])
    second.post("white", "resign")
    second.post("white", "rematch")
    third = table.seen_from(server, second.post("black", "rematch").json()["rematch"])

    if found_by == "list":
        player = player.new_tab(server.url)
        expect(player["#game-list .state"]).to_have_text(["Your move", "Lost 1–0", "Lost 0–1"])
        player["#game-list a"].first.click()
    else:
        player = player.new_tab(watch_link(third))
    player.type_move("d4")
    player.expect_moves("d4")


def test_a_rematch_is_declined_or_withdrawn(server, sit):
    table = finished(server)
    player = sit(table, "white", PHONE)
    player.click("Rematch", "Withdraw")
    expect(player.button("Rematch")).to_be_enabled()
    assert table.state()["rematch_offer"] is None
    table.post("black", "rematch")
    player.click("Decline")
    expect(player.button("Rematch")).to_be_enabled()
    assert (table.state()["rematch_offer"], table.state()["rematch"]) == (None, None)
    player.click("Rematch")
    expect(player.button("Withdraw")).to_be_visible()
    table.post("black", "rematch", action="decline")
    expect(player["#notice"]).to_have_text("Your rematch offer was declined.")


def test_a_join_whose_answer_is_lost_is_sent_again(server, visit):
    guest = visit(invitation(server.create(color="black")), PHONE)
    guest.lose_answers("join", times=2)
    guest.click("Join game")
    guest.type_move("e4")
    guest.expect_moves("e4")


@pytest.mark.parametrize("way_back", ["reload", "list", "reload without storage"])
def test_a_join_that_is_never_answered_keeps_its_seat(server, visit, way_back):
    table = server.create(color="black")
    guest = visit(invitation(table), script=NO_STORAGE if "storage" in way_back else None)
    held = guest.hold("join")
    guest.click("Join game")
    assert guest.wait_for(lambda: held)[0].fetch().ok
    if way_back == "list":
        guest.follow("Your games")
        guest["#game-list a"].click()
    else:
        guest.page.reload()
    expect_seat(guest, "white")


def test_a_private_link_takes_a_seat_to_another_device(server, sit, visit):
    table = server.pair()
    first = sit(table, "white", permissions=["clipboard-read", "clipboard-write"])
    first.click("Private link", "Copy")
    expect(first["#private-copied"]).to_have_text("Copied.")
    second = visit(first.page.evaluate("navigator.clipboard.readText()"), PHONE)
    second.type_move("e4")
    first.expect_moves("e4")
    assert second.page.url == watch_link(table)
    expect_seat(second.new_tab(watch_link(table)), "white")
    expect_seat(second.new_tab(f"{private_link(table, 'white')[:-4]}…"), "white")
    stranger = second.new_tab(private_link(table, "black")[:-4])
    expect(stranger["#message-title"]).to_have_text("This private link is not complete")


def test_a_browser_that_keeps_nothing_is_given_the_private_link(server, visit):
    creator = visit(server.url, PHONE, script=NO_STORAGE)
    expect(creator["#games-note"]).to_contain_text("This browser stores nothing")
    creator.click("Create game")
    expect(creator["#nothing-kept"]).to_be_in_viewport()
    expect(creator["#private-link"]).to_have_value(creator.page.url)
    creator.page.reload()
    creator.click("Close")
    guest = visit(creator["#invite-link"].input_value(), script=NO_STORAGE)
    guest.click("Join game")
    expect(guest["#nothing-kept"]).to_be_visible()
    guest.click("Close", "Abort", "Yes, abort", "Rematch")
    creator.expect_status("Black aborted the game")
    creator.click("Accept rematch")
    expect_seat(creator, "black")
    expect_seat(guest, "white")


def test_each_link_that_gives_no_seat_gets_one_message(server, visit):
    table, cancelled = server.create(), server.create()
    cancelled.post("white", "cancel")
    guest = visit(invitation(table), PHONE)
    for link, message in [
        (invitation(table)[:-5], "This invitation is not complete"),
        (f"{watch_link(table)}#inv", "This invitation is not complete"),
        (f"{invitation(table)[:-9]}…", "This invitation is not complete"),
        (watch_link(table)[:-3], "There is no game at this link"),
        (f"{server.url}/?game=<b>/", "There is no game at this link"),
        (f"{server.url}/?game=", "There is no game at this link"),
        (f"{private_link(table, 'white')[:-9]}…", "This private link is not complete"),
        (invitation(cancelled), "This game was cancelled"),
    ]:
        guest.page.goto("about:blank")
        guest.page.goto(link)
        expect(guest["h1:visible"]).to_have_text([message])
    guest.page.goto(watch_link(table))
    expect(guest["#uninvited"]).to_be_in_viewport()

    guest.page.goto(invitation(table))
    expect(guest.button("Join game")).to_be_visible()
    table.join()
    expect(guest["h1:visible"]).to_have_text(["Someone has already accepted this invitation"])
