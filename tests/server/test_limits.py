"""Limits, faulty requests, and fuzzing."""

import socket
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from bitrook.server import rates
from bitrook.server.refusals import TooManyError
from bitrook.server.web import limits
from tests.support.servers import PATIENCE, forwarded, refusal, wait_until


def raw_answer(server, request):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(request)
        return connection.recv(4096)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("{", 422, "not JSON"),
        ("[]", 422, "a JSON object"),
        (b'{"name": "\xff"}', 400, "parsing the body"),
        ('{"colour": "white"}', 422, "no field 'colour'"),
        ('{"color": "red"}', 422, "color: Input should be 'white'"),
        ('{"level": 21}', 422, "level: Input should be less than or equal to 20"),
        ('{"clock_starts": "later"}', 422, "clock_starts: Input should be 'at_once' or"),
        ('{"level": true}', 422, "level: "),
        ('{"clock": "fast"}', 422, '"300+2"'),
        ('{"clock": "0+1"}', 422, "clock.initial"),
        ('{"clock": {"initial": NaN}}', 422, "finite"),
        ('{"clock": {"initial": 1e300}}', 422, "clock.initial"),
        ('{"fen": "\\ud800"}', 422, "invalid fen"),
        ('{"\\ud800": 1}', 422, ""),
        ('{"name": "a\\nb"}', 422, "U+000A"),
        ('{"name": "\\u0000"}', 422, "U+0000"),
        ('{"name": "\\u001b[2J"}', 422, "U+001B"),
        ('{"name": "\\u202eabc"}', 422, "U+202E"),
        ('{"name": "\\ud800"}', 422, "U+D800"),
        (f'{{"name": "{"x" * 41}"}}', 422, "at most 40"),
        (" " * 4097, 413, "4096 bytes"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_faulty_body_is_explained(server, body, status, words):
    response = server.http.post("/api/games", content=body)
    assert response.status_code == status and words in response.json()["message"]


def test_deep_nesting_is_refused(server):
    """Newer Pythons can read this far down."""
    response = server.http.post("/api/games", content="[" * 4000)
    words = {400: "parsing the body", 422: "not JSON"}[response.status_code]
    assert words in response.json()["message"]


def test_half_a_surrogate_pair_is_refused_in_every_field(server):
    table = server.pair()

    def post(path, body):
        return server.http.post(path, content=body, headers=table.headers("white"))

    fields = '{"fen": "k7/8/8/8/8/8/8/K7", "move": "\\udc00"}'
    assert post("/api/validate", fields).json()["reason"] == "UNREADABLE"
    assert post(f"{table.path}/moves", '{"move": "\\udc00", "ply": 0}').status_code == 422
    assert post(f"{table.path}/join", '{"invite": "\\udc00"}').status_code == 403


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("", "a JSON object"),
        ('{"move": "e4"', "not JSON"),
        ('{"move": "e4"}', "ply: Field required"),
        ('{"move": "e4", "ply": "0"}', "ply: "),
        ('{"move": "e4", "ply": 0.0}', "ply: "),
        ('{"move": "e4", "ply": 0, "taken_back": -1}', "taken_back: "),
        ('{"move": "e4", "ply": 0, "view": 1}', "no field 'view'"),
    ],
)
def test_a_faulty_move_is_explained_and_not_played(server, body, words):
    table = server.pair()
    response = server.http.post(f"{table.path}/moves", content=body, headers=table.headers("white"))
    assert refusal(response) == (422, "BAD_REQUEST") and words in response.json()["message"]
    assert table.state()["ply"] == 0


def test_too_much_is_refused_before_it_has_all_arrived(server):
    head = b"POST /api/games HTTP/1.1\r\nHost: x\r\n"
    assert b" 413 " in raw_answer(server, head + b"Content-Length: 9999999999\r\n\r\n")
    chunk = b"Transfer-Encoding: chunked\r\n\r\n2000\r\n" + b" " * 0x2000
    assert b" 413 " in raw_answer(server, head + chunk)
    assert b" 413 " in raw_answer(server, head + chunk + b"\r\n0\r\n\r\n")
    assert b" 400 " in raw_answer(server, (head + b"Cookie: ").ljust(64 * 1024 + 1, b"x"))


def test_sizes_and_sockets_are_adjustable(launch, monkeypatch):
    monkeypatch.setenv("BITROOK_MAX_NAME", "3")
    server = launch(
        *("--max-body", 100, "--max-sockets", 3, "--max-client-sockets", 2),
        *("--allow-origin", "https://club.example"),
    ).ready()
    table = server.create(name="Ada")
    assert refusal(table.join(name="Adam")) == (422, "BAD_NAME")
    assert server.http.post("/api/games", content="{}".ljust(100)).status_code == 201
    assert server.http.post("/api/games", content="{}".ljust(101)).status_code == 413
    for origin, allowed in [("https://club.example",) * 2, ("https://other.example", None)]:
        response = server.http.get(table.path, headers={"Origin": origin})
        assert response.headers.get("access-control-allow-origin") == allowed

    def status_of_socket(address, stack):
        try:
            stack.enter_context(table.socket(additional_headers=forwarded(address)))
        except InvalidStatus as error:
            return error.response.status_code
        return 101

    with ExitStack() as stack:
        addresses = ["192.0.2.1"] * 3 + ["192.0.2.2"] * 2
        assert [status_of_socket(each, stack) for each in addresses] == [101, 101, 429, 101, 503]
    with ExitStack() as stack:
        wait_until(lambda: status_of_socket("192.0.2.1", stack) == 101)


def test_each_address_has_its_own_rate(launch):
    trusting = launch("--rate-limit", 0.001)
    wary = launch("--rate-limit", 0.001, "--trusted-proxy", "192.0.2.9")
    addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8::2"]

    def statuses(server):
        return [server.http.get("/api/health", headers=forwarded(each)) for each in addresses]

    answers = statuses(trusting.ready())
    assert [each.status_code for each in answers] == [200, 429, 200, 200, 429]
    assert refusal(answers[1]) == (429, "TOO_MANY_REQUESTS") and "retry-after" in answers[1].headers
    assert [each.status_code for each in statuses(wary.ready())] == [200, 429, 429, 429, 429]
    assert wary.http.get("/").status_code == 200


def test_the_allowance_refills_up_to_two_seconds_of_it(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(rates, "time", clock)
    limit = limits.RateLimit(10)
    for now, allowed in [(0.0, 20), (0.5, 5), (99.0, 20)]:
        clock.monotonic = lambda now=now: now
        for _ in range(allowed):
            limit.spend("a")
        with pytest.raises(TooManyError):
            limit.spend("a")


def test_schemathesis_finds_no_server_error(launch, database, tmp_path, scale):
    server = launch(database=database).ready()
    table = server.create(level=0)
    # Half of the requests name a real game, so that they get past the 404.
    (tmp_path / "schemathesis.toml").write_text(
        f'[dictionaries.ids]\nvalues = ["{table.id}"]\n'
        '[parameters]\n"path.id" = { dictionary = "ids", probability = 0.5 }\n'
    )
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    command = [
        sys.executable,
        "-X",
        "utf8",
        "-c",
        "from schemathesis.cli import schemathesis as run; run()",
    ]
    command += ["run", f"{server.url}/openapi.json", "--seed", "8", "--no-color"]
    command += ["--checks", f"{checks},response_schema_conformance"]
    command += ["--max-examples", str(scale(5, 100)), "--suppress-health-check", "all"]
    command += ["--phases", scale("examples,fuzzing", "examples,coverage,fuzzing,stateful")]
    command += ["--header", f"Authorization: Bearer {table.tokens['white']}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    print(result.stdout)
    assert result.returncode == 0, result.stderr
    assert "Tested: 19" in result.stdout
