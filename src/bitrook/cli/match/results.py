"""The results of a match or a tournament, as text and as JSON."""

import math
import sys
from typing import Any

from ...match.standings import Row, Standing, Tournament
from ...match.statistics import LLR_BOUND, Elo
from ..game_files import counted
from ..listing import print_table
from ..output import print_json, printable


def elo_text(elo: Elo) -> str:
    return f"{elo.estimate:+.0f} [{elo.low:+.0f}, {elo.high:+.0f}]"


def summary(standing: Standing) -> str:
    text = f"+{standing.count(1)} ={standing.count(0.5)} -{standing.count(0)}"
    text += f", Elo {elo_text(standing.elo)}"
    return text + (f", LLR {standing.llr:.2f}" if standing.sprt_bounds else "")


def leader(tournament: Tournament) -> str:
    _, row = tournament.table()[0]
    return printable(f"{row.points:g} of {row.games} for the leader, {row.name}")


def print_faults(faults: list[str]) -> None:
    print(f"Illegal moves, crashes, hangs and losses on time: {len(faults)}")
    for fault in faults:
        print(printable(f"  {fault}"))


def print_match(standing: Standing, as_json: bool) -> None:
    if as_json:
        print_json(match_json(standing))
        return
    played, points = len(standing.points), sum(standing.points.values())
    print(printable("{} against {}".format(*standing.names)))
    print(f"{points:g} of {played} ({points / played:.1%}): {summary(standing)}")
    print("Pairs scoring 0, 0.5, 1, 1.5 and 2:", *standing.pair_counts)
    if standing.sprt_bounds:
        verdict = f"{standing.verdict} accepted" if standing.verdict else "undecided"
        bounds = "[{:g}, {:g}]".format(*standing.sprt_bounds)
        print(f"SPRT {bounds}: {verdict} (the LLR decides at +-{LLR_BOUND:.2f})")
    print_faults(standing.faults)


def print_tournament(tournament: Tournament, as_json: bool) -> None:
    kind = "gauntlet" if tournament.settings.is_gauntlet else "round robin"
    if as_json:
        print_json(
            {
                "tournament": kind,
                "engines": tournament.names,
                "games": tournament.games,
                "standings": [row_json(place, row) for place, row in tournament.table()],
                "pairings": list(map(match_json, tournament.standings.values())),
                "faults": tournament.faults,
            }
        )
        return
    print(f"A {kind} of {counted(tournament.games, 'game', 'games')}\n")
    print_standings(tournament.table())
    print()
    for standing in tournament.standings.values():
        print(printable("{} against {}: {}".format(*standing.names, summary(standing))))
    print_faults(tournament.faults)


def print_standings(table: list[tuple[int, Row]]) -> None:
    lines = [["", "Engine", "Games", "Won", "Drawn", "Lost", "Points", "Score", "Elo"]]
    for place, row in table:
        counts = map(str, (row.games, row.wins, row.draws, row.losses))
        scores = f"{row.points:.1f}", f"{row.score:.1%}", elo_text(row.elo)
        lines.append([str(place), row.name, *counts, *scores])
    print_table(lines, numbers=(0, *range(2, 8)), widest=sys.maxsize)


def elo_json(elo: Elo) -> dict[str, float | None]:
    return {name: value if math.isfinite(value) else None for name, value in elo._asdict().items()}


def row_json(place: int, row: Row) -> dict[str, Any]:
    return {
        "place": place,
        "engine": row.name,
        "games": row.games,
        "wins": row.wins,
        "draws": row.draws,
        "losses": row.losses,
        "points": row.points,
        "elo": elo_json(row.elo),
    }


def match_json(standing: Standing) -> dict[str, Any]:
    sprt = {"bounds": standing.sprt_bounds, "llr": standing.llr, "verdict": standing.verdict}
    return {
        "engines": standing.names,
        "games": len(standing.points),
        "wins": standing.count(1),
        "draws": standing.count(0.5),
        "losses": standing.count(0),
        "pairs": standing.pair_counts,
        "elo": elo_json(standing.elo),
        "sprt": sprt if standing.sprt_bounds else None,
        "faults": standing.faults,
    }
