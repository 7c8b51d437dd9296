"""Games against the engine."""

from tests.support.servers import Table, forwarded, refusal, wait_until


def test_the_engine_opens_and_replies(server):
    table = server.create(opponent="engine", color="black", chess960=True, clock="600+1")
    assert table.invite is None and table.state()["white"] == {
        "name": "bitrook level 5",
        "level": 5,
    }
    assert refusal(table.join(invite="")) == (403, "WRONG_INVITE")
    with table.watch() as until:
        table.play(until(lambda state: state["ply"] == 1)["legal_moves"][0])
        assert until(lambda state: state["ply"] == 3)["turn"] == "black"


def test_the_engine_mates_and_takes_a_rematch_at_once(server):
    table = server.create(level=20, color="black", fen="6k1/8/6K1/8/8/8/8/R7 w")
    assert wait_until(lambda: table.state()["outcome"])["termination"] == "CHECKMATE"
    rematch = table.seen_from(server, table.post("black", "rematch").json()["rematch"])
    assert rematch.state()["black"]["level"] == 20
    rematch.tokens = {"white": table.tokens["black"]}
    assert rematch.post("white", "hint").json() == {"move": "a1a8", "san": "Ra8#", "ply": 0}


def test_the_engine_accepts_a_draw_only_when_it_is_behind_and_both_have_moved(server):
    for color, is_accepted in (("white", True), ("black", False)):
        table = server.create(level=20, color=color, fen="6k1/5ppp/8/8/8/8/5PPP/2QQ2KR b")
        with table.watch() as until:
            until(lambda state: state["turn"] == color)  # noqa: B023
            early = table.post(color, "draw").json()
            declined = until(lambda state: state["version"] > early["version"])  # noqa: B023
            assert (declined["status"], declined["draw_offer"]) == ("playing", None)
            played = table.play("h3" if color == "white" else "h6")
            until(lambda state: state["ply"] > played["ply"])  # noqa: B023
            offered = table.post(color, "draw").json()
            answered = until(lambda state: state["version"] > offered["version"])  # noqa: B023
        assert answered["draw_offer"] is None
        assert (answered["status"] == "over") == is_accepted


def test_people_get_no_hints_against_each_other(server):
    assert refusal(server.pair().post("white", "hint")) == (403, "NO_HINTS")


def test_busy_engines_hold_up_no_request_and_resume_after_a_kill(launch):
    server = launch("--engines", 1, "--engine-time", 60).ready()
    waiting = [server.create(level=20, color="black") for _ in range(8)]
    assert server.pair().play("f3 e5 g4 Qh4")["status"] == "over"
    assert sum(table.state()["ply"] for table in waiting) < len(waiting)

    server.kill()
    server.options += ["--engine-time", 0.05]
    server.start()
    wait_until(lambda: all(table.state()["ply"] == 1 for table in waiting))


def test_one_address_cannot_make_the_engine_lose_on_time(launch, scale):
    """Neither by a long search that is under way, nor by a crowd of them, timed or not."""
    server = launch("--engines", 1, "--engine-time", 60).ready()

    def crowd(count, **terms):
        for _ in range(count):
            body = {"level": 20, "color": "black", **terms}
            server.http.post("/api/games", json=body, headers=forwarded("192.0.2.1"))

    def is_answered(address):
        body = {"level": 20, "color": "black", "clock": "10"}
        made = server.http.post("/api/games", json=body, headers=forwarded(address)).json()
        with Table(server, made["id"], {}, None).watch() as until:
            return until(lambda state: state["ply"] or state["outcome"])["ply"] == 1

    crowd(1)
    assert is_answered("192.0.2.2")
    crowd(scale(100, 1500))
    assert is_answered("192.0.2.2") and is_answered("192.0.2.1")
    crowd(scale(100, 1500), clock="8")
    assert is_answered("192.0.2.2") and is_answered("192.0.2.1")


def test_another_process_takes_over_a_dead_one_s_engine(launch, any_postgres):
    database = any_postgres.new_database()
    doomed, heir = launch("--engine-time", 60, database=database), launch(database=database)
    heir.ready()
    table = doomed.ready().create(level=20, color="black")
    doomed.kill()
    with table.seen_from(heir).watch() as until:
        assert until(lambda state: state["ply"])["turn"] == "black"
