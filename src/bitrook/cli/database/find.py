"""`bitrook find`."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from ..._support.atomic_files import replacing
from ..destinations import check_destination, packed_as, refuse_zip
from ..game_files import EncodingOption, counted
from ..listing import print_table
from ..output import fit_for, print_json, printable, progress_bar
from ..pgn import refuse_endless_copy
from ..position_options import Chess960Option, JsonOption
from . import options
from .sources import Sources

if TYPE_CHECKING:
    from ...database.questions.parts import Matches

LISTED_GAMES = 50
SHOWN = ("White", "WhiteElo", "Black", "BlackElo", "Result", "date_number", "plies", "Event")
HEADINGS = ("White", "Elo", "Black", "Elo", "Result", "Date", "Moves", "Event")
IN_JSON = (
    *("White", "Black", "WhiteElo", "BlackElo", "Result", "date_number", "Event", "Site", "Round"),
    *("ECO", "plies", "ply", "file", "line"),
)


def up_to(limit: int | None, matches: Iterable["Matches"]) -> Iterator["Matches"]:
    for found in matches:
        yield found.only(slice(limit))
        if limit is not None and (limit := limit - len(found.rows)) <= 0:
            return


def described(found: "Matches", names: tuple[str, ...]) -> list[dict[str, object]]:
    from ...database.questions.exploring import date_text
    from ...database.questions.found import table_of

    renamed = ["Date" if name == "date_number" else name for name in names]
    rows = table_of(found, names).rename_columns(renamed).to_pylist()
    return [row | {"Date": date_text(row["Date"])} for row in rows]


def list_games(matches: Iterable["Matches"], limit: int) -> None:
    rows: list[dict[str, object]] = []
    games = 0
    for found in matches:
        games += len(found.rows)
        rows += described(found.only(slice(limit - len(rows))), SHOWN) if len(rows) < limit else []
    if rows:
        in_moves = (row | {"plies": (int(str(row["plies"])) + 1) // 2} for row in rows)
        print_table([HEADINGS, *(list(row.values()) for row in in_moves)], numbers=(1, 3, 6))
    more = f"; these are the first {len(rows):,}. --limit lists more" * (games > len(rows))
    print(f"{counted(games, 'game', 'games')}{more}.")


def list_as_json(matches: Iterable["Matches"]) -> None:
    """It is written as it comes, since there may be millions."""
    games = 0
    sys.stdout.write('{"matches": [')
    for found in matches:
        sys.stdout.write(", " * bool(games) + json.dumps(described(found, IN_JSON))[1:-1])
        games += len(found.rows)
    print(f'], "games": {games}}}')


def write_games(matches: Iterable["Matches"], target: IO[bytes]) -> int:
    from ...database.questions.found import pgn_of

    games = 0
    for found in matches:
        target.write(fit_for(target, "\n\n".join([*pgn_of(found), ""])).encode())
        games += len(found.rows)
    return games


def save_games(matches: Iterable["Matches"], output: Path, sources: Sources) -> int:
    with replacing(output) as file, packed_as(output, file) as target:
        games = write_games(matches, target)
        if sources.unread and output.is_file():
            raise ValueError(f"{output} is left as it was, since not all the input could be read")
    return games


def find(
    paths: options.Sources,
    where: options.WhereOption = None,
    player: options.PlayerOption = None,
    color: options.ColorOption = None,
    fen: options.PositionOption = None,
    moves: options.PositionMovesOption = None,
    pattern: options.PatternOption = None,
    material: options.MaterialOption = None,
    opening: options.OpeningOption = None,
    chess960: Chess960Option = False,
    variant: options.VariantOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="OUT.pgn",
            dir_okay=False,
            help="Write the games whole. - is standard output.",
        ),
    ] = None,
    count: Annotated[bool, typer.Option("--count", help="Print only how many they are.")] = False,
    limit: Annotated[
        int | None,
        typer.Option(min=1, help=f"Take only the first. [default: all; {LISTED_GAMES} in a table]"),
    ] = None,
    unique: Annotated[
        bool, typer.Option("--unique", help="Take each game once, as a database does.")
    ] = False,
    threads: options.ThreadsOption = None,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """List, count or write out the games that meet all the conditions."""
    asked = dict(locals())
    if unique and not (variant or fen or moves or pattern or material or opening):
        asked["variant"] = "all"  # merging files must lose no game
    conditions = options.conditions_of(asked)
    sources = Sources(paths, encoding, threads)
    is_piped = str(output) == "-"
    if is_piped and (count or as_json):
        raise typer.BadParameter("with -o -, standard output holds the games and nothing else")
    if is_piped:
        refuse_endless_copy(paths)
    elif output is not None:
        refuse_zip(output)
        check_destination("--output", output, paths)
    is_listing = output is None and not count
    with ExitStack() as in_use:
        if not (is_piped or (is_listing and as_json)):
            sources.update = in_use.enter_context(progress_bar("searching"))
        all_matches = (
            sources.unique_matches(conditions, in_use) if unique else sources.matches(conditions)
        )
        matches = up_to(limit, all_matches)
        if is_listing and as_json:
            list_as_json(matches)
        elif is_listing:
            list_games(all_matches, limit or LISTED_GAMES)
        elif is_piped:
            write_games(matches, sys.stdout.buffer)
        else:
            games = (
                save_games(matches, output, sources)
                if output
                else sum(len(found.rows) for found in matches)
            )
            if as_json:
                print_json({"games": games})
            elif count:
                print(games)
            else:
                print(f"Wrote {counted(games, 'game', 'games')} to {printable(str(output))}.")
    sys.stdout.flush()
    sources.show_hints()
    raise typer.Exit(sources.status())
