import json
import sys
from collections import Counter
from pathlib import Path

import pytest

from bitrook import pgn
from bitrook.match.game import GameRecord
from bitrook.match.settings import Player, Settings
from bitrook.match.standings import Tournament
from tests.support.command import bitrook
from tests.support.platforms import command_line

FAULTY = command_line(
    [sys.executable, str(Path(__file__).with_name("faulty_engine.py")), "illegal"]
)


def test_a_round_robin_agrees_with_its_games_and_resumes(tmp_path):
    path = tmp_path / "games.pgn"
    engines = ["bitrook", FAULTY, "bitrook"]
    options = ["--depth", 2, "--option-for", "3:Skill Level=0", "--pgn", path, "--concurrency", 2]
    shown = bitrook("match", *engines, *options, "--games", 2).stdout.splitlines()
    assert shown[0] == "A round robin of 6 games"
    assert shown[5].split()[:8] == ["3", "Faulty", "4", "0", "0", "4", "0.0", "0.0%"]
    before = path.read_text()

    result = json.loads(bitrook("match", *engines, *options, "--games", 4, "--json").stdout)
    games = list(pgn.games(path))
    assert path.read_text().startswith(before) and result["games"] == 12
    assert sorted(int(game.headers["Round"]) for game in games) == [*range(1, 13)]
    meetings = {
        (each.headers["White"], each.headers["Black"], each.board().fen()) for each in games
    }
    assert len(meetings) == 12 and len({fen for *_, fen in meetings}) == 2
    points = Counter()
    for game in games:
        for_white = {"1-0": 1, "0-1": 0}.get(game.headers["Result"], 0.5)
        points.update({game.headers["White"]: for_white, game.headers["Black"]: 1 - for_white})
    assert {row["engine"]: row["points"] for row in result["standings"]} == dict(points)
    assert result["engines"][2].endswith("(3, Skill Level=0)") and len(result["faults"]) == 8

    kept = path.read_text()
    refusal = bitrook("match", *engines, *options, "--gauntlet", status=1).stderr
    assert "another kind of tournament" in refusal
    refusal = bitrook("match", *engines[:2], "--depth", 2, "--pgn", path, status=1).stderr
    assert "another list of engines" in refusal and path.read_text() == kept


def test_in_a_gauntlet_only_the_first_meets_the_rest():
    options = ["--gauntlet", "--depth", 1, "--games", 2, "--json"]
    result = json.loads(bitrook("match", "bitrook", FAULTY, FAULTY, FAULTY, *options).stdout)
    first, *rest = result["engines"]
    assert [each["engines"] for each in result["pairings"]] == [[first, name] for name in rest]
    table = [(row["place"], row["games"], row["wins"]) for row in result["standings"]]
    assert table == [(1, 6, 6), *[(2, 2, 0)] * 3]


def test_the_table_gives_each_engine_its_own_side_of_the_pairs():
    settings = Settings(Player("a"), Player("b"), [], others=(Player("c"),))
    tournament = Tournament(settings, ["a", "b", "c"], None)
    for number, points in enumerate([0, 0.5, 0.5, 0.5, 1, 0.5]):  # a v b, a v c, b v c
        tournament.add(GameRecord(number, points, None, ""))
    table = [(place, row.name, row.points, row.pair_counts) for place, row in tournament.table()]
    assert table == [
        (1, "b", 3, [0, 0, 0, 2, 0]),
        (2, "a", 1.5, [0, 1, 1, 0, 0]),
        (2, "c", 1.5, [0, 1, 1, 0, 0]),
    ]
    assert round(tournament.table()[0][1].elo.estimate) == 191


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["bitrook", "--sprt", 0, 5], 2, "not a tournament"),
        (["bitrook", "--option-for", "4:Hash=1"], 2, "N from 1 to 3"),
        (["no-such-engine"], 1, "no engine program 'no-such-engine'"),
        (["--opening-plies", 4], 2, "goes with a .pgn file"),
    ],
)
def test_refusals(arguments, status, cause):
    assert cause in bitrook("match", FAULTY, FAULTY, *arguments, status=status).stderr
