"""`bitrook match`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...match.settings import Settings
from ...play.time_control import IN_SECONDS, parse_time_control
from ..game_files import EncodingOption, note_doubt
from ..output import progress_bar, show_engine_log, warn
from ..position_options import Chess960Option, JsonOption, SchedulerOption
from .players import option_list, read_players

if TYPE_CHECKING:
    from ...match.standings import Tournament

DEFAULT_TIME_CONTROL = "10+0.1"
REPORT_EVERY_GAMES = 20


def match(
    first: Annotated[
        str, typer.Argument(help="An engine's command line, xboard:COMMAND, or bitrook.")
    ],
    second: Annotated[str, typer.Argument(help="Its opponent.")],
    others: Annotated[
        list[str] | None,
        typer.Argument(metavar="[OTHERS]...", help="More engines, for a tournament."),
    ] = None,
    gauntlet: Annotated[
        bool | None,
        typer.Option(
            "--gauntlet/--round-robin",
            show_default=False,
            help="Only the first engine meets the rest, or all meet all. [default: round-robin]",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(min=2, max=10**6, help="Games for each two engines that meet, in pairs.")
    ] = 100,
    time_control: Annotated[
        str | None,
        typer.Option("--tc", help=f"Seconds: 3+0.03 or 40/60. [default: {DEFAULT_TIME_CONTROL}]"),
    ] = None,
    move_time: Annotated[
        float | None, typer.Option("--time", min=0.001, max=1e6, help="Seconds a move.")
    ] = None,
    nodes: Annotated[int | None, typer.Option(min=1, help="Nodes a move.")] = None,
    depth: Annotated[int | None, typer.Option(min=1, help="Plies a move.")] = None,
    openings: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Positions in EPD, or lines in a .pgn file.")
    ] = None,
    opening_plies: Annotated[
        int | None,
        typer.Option(min=1, max=10**6, help="Use only so much of each line of a .pgn file."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Shuffles the openings.")] = 1,
    concurrency: Annotated[int, typer.Option(min=1, max=512, help="Games at a time.")] = 1,
    common_options: Annotated[list[str] | None, option_list("--option", "all")] = None,
    first_options: Annotated[list[str] | None, option_list("--option1", "the first")] = None,
    second_options: Annotated[list[str] | None, option_list("--option2", "the second")] = None,
    numbered_options: Annotated[
        list[str] | None,
        typer.Option(
            "--option-for", metavar="N:NAME=VALUE", help="An engine option for the Nth; repeatable."
        ),
    ] = None,
    sprt: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="ELO0 ELO1", help="Stop once the first's lead is shown to be either."),
    ] = None,
    adjudicate: Annotated[
        bool, typer.Option(help="End games that both engines call decided.")
    ] = True,
    patience: Annotated[
        float,
        typer.Option(min=0.1, max=1e6, help="Seconds until an untimed move counts as a hang."),
    ] = 300,
    pgn: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the games, and resume from them.")
    ] = None,
    allow_changed_engines: Annotated[
        bool,
        typer.Option(
            "--allow-changed-engines", help="Resume though an engine program has changed."
        ),
    ] = False,
    chess960: Chess960Option = False,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Play a match between two engines or a tournament among more, and estimate their Elo."""
    # These load asyncio, which the other commands can do without.
    from ...engine import EngineError
    from ...match.journal import Journal
    from ...match.openings import choose_openings, is_pgn
    from ...match.runner import run_tournament
    from .results import leader, print_match, print_tournament, summary

    is_tournament = bool(others) or gauntlet is not None
    is_book = openings is not None and is_pgn(openings)
    if sprt and is_tournament:
        raise typer.BadParameter("--sprt is for a match between two engines, not a tournament")
    if opening_plies and not is_book:
        raise typer.BadParameter("--opening-plies goes with a .pgn file of --openings")
    if games % 2:
        raise typer.BadParameter("--games must be even: each opening is played with both colours")
    if sprt and not -2000 < sprt[0] < sprt[1] < 2000:
        raise typer.BadParameter("--sprt takes a lower and then a higher Elo, such as 0 20")
    if not (time_control or move_time or nodes or depth):
        time_control = DEFAULT_TIME_CONTROL
    try:
        clock = parse_time_control(time_control, IN_SECONDS) if time_control else None
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    own_options = [
        *(f"1:{text}" for text in first_options or []),
        *(f"2:{text}" for text in second_options or []),
        *(numbered_options or []),
    ]
    players = read_players([first, second, *(others or [])], common_options or [], own_options)
    on_fault = partial(leave_out, "game" if is_book else "line")
    reading = {"encoding": encoding, "on_fault": on_fault, "on_doubt": note_doubt}
    settings = Settings(
        players[0],
        players[1],
        choose_openings(openings, chess960, seed, opening_plies, **reading),
        clock,
        move_time,
        nodes,
        depth,
        adjudicate,
        patience,
        tuple(players[2:]),
        bool(gauntlet),
    )
    if games > 2 * len(settings.openings):
        shortage = (
            f"{len(settings.openings)} openings are enough for {2 * len(settings.openings)} games"
        )
        if not (clock or move_time):
            raise typer.BadParameter(f"{shortage}, and without a clock the rest would be replays")
        warn(f"note: {shortage}; reusing them makes the result look surer than it is")
    latest: list[Tournament] = []
    all_games = games * len(settings.pairings)

    def describe(tournament: Tournament) -> str:
        return leader(tournament) if is_tournament else summary(tournament.first_match)

    show_engine_log()
    with (
        reporting_unfinished(latest, describe, pgn),
        ExitStack() as stack,
        progress_bar("match") as update,
    ):
        map_tasks = None
        if scheduler is not None:
            from ..._support.cluster import connect

            map_tasks = partial(stack.enter_context(connect(scheduler, warn)).map, in_order=False)

        def show_progress(tournament: Tournament) -> None:
            latest[:] = [tournament]
            played = tournament.games
            update(played, all_games, describe(tournament))
            if not sys.stderr.isatty() and played and played % REPORT_EVERY_GAMES == 0:
                print(f"{played} of {all_games}: {describe(tournament)}", file=sys.stderr)

        journal = Journal(pgn, settings, warn, allow_changed_engines) if pgn else None
        try:
            result = run_tournament(
                settings, games, concurrency, sprt, journal, show_progress, map_tasks
            )
        except EngineError as error:
            raise ValueError(str(error)) from error
    if is_tournament:
        print_tournament(result, as_json)
    else:
        print_match(result.first_match, as_json)


def leave_out(what: str, fault: str) -> None:
    warn(f"{fault} (the {what} is left out)")


@contextmanager
def reporting_unfinished(
    latest: list[Tournament], describe: Callable[[Tournament], str], pgn: Path | None
) -> Iterator[None]:
    """Whatever stops a match, its score so far is shown."""
    try:
        yield
    except BaseException:
        if latest and latest[0].games:
            hint = "; the same command resumes it" if pgn else ""
            warn(f"the match stopped at {describe(latest[0])}{hint}")
        raise
