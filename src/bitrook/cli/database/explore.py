"""`bitrook explore`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..._support.atomic_files import replacing
from ...pgn.write.cleaning import standard_pgn
from ...rules.explain.phrases import side_name
from ...rules.variants.kinds import require_standard
from ..destinations import check_destination, packed_as, refuse_zip
from ..game_files import EncodingOption, counted
from ..listing import print_table
from ..output import fit_for, print_json, printable, progress_bar, warn
from ..position_options import Chess960Option, FenOption, JsonOption, MovesOption
from . import options
from .sources import Sources

if TYPE_CHECKING:
    from ...database import Exploration
    from ...openings import Opening

BOOK_DEPTH, MOST_DEPTH = 20, 100


def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.0%}"


def named(opening: "Opening | None") -> dict[str, str | None]:
    return {"opening": opening and opening.name, "eco": opening and opening.eco}


def heading(position: "Exploration") -> dict[str, Any]:
    return {"games": position.games, **named(position.opening), "fen": position.board.fen()}


def as_json_object(root: "Exploration") -> dict[str, Any]:
    from ...database.questions.exploring import FIGURES
    from ...database.questions.repertoire import twigs

    line: list[dict[str, Any]] = [heading(root) | {"moves": []}]
    for depth, _, played, transposes in twigs(root):
        entry: dict[str, Any] = {name: getattr(played, name) for name in FIGURES} | named(
            played.opening
        )
        if played.then is not None:
            entry["then"] = heading(played.then) | {"transposes": transposes, "moves": []}
        line[depth]["moves"].append(entry)
        line[depth + 1 :] = [entry.get("then", {})]
    return line[0]


def print_moves(root: "Exploration") -> None:
    score = f"{side_name(root.board.turn)}'s score"
    rows: list[tuple[object, ...]] = [
        ("Move", "Games", "1-0", "Draws", "0-1", score, "Rating", "Last", "")
    ]
    for played in root.moves:
        counts = (f"{n:,}" for n in (played.games, played.white, played.draws, played.black))
        figures = percent(played.score), played.rating, played.last_date
        opening = played.opening if played.opening != root.opening else None
        rows.append((played.san, *counts, *figures, opening))
    print_table(rows, numbers=range(1, 7))


def print_tree(root: "Exploration") -> None:
    """Each score is that of the side that makes the move."""
    from ...database.questions.repertoire import twigs

    lines = [("  " * twig.depth + twig.label, twig) for twig in twigs(root)]
    width, digits = max(len(label) for label, _ in lines), max(len(f"{root.games:,}"), 5)
    print(f"{'Move':{width}}  {'Games':>{digits}}  Mover's score")
    for label, twig in lines:
        figures = f"{twig.played.games:{digits},}  {percent(twig.played.score):>4}"
        print(f"{label:{width}}  {figures}  {printable(twig.remark)}".rstrip())


def print_exploration(root: "Exploration", is_deep: bool) -> None:
    from ...openings.names import HOW_TO_INSTALL, is_installed

    games = counted(root.games, "game", "games")
    print(printable(f"{root.opening}: {games}" if root.opening else games))
    if root.moves:
        (print_tree if is_deep else print_moves)(root)
    sys.stdout.flush()
    if not is_installed():
        warn(f"note: {HOW_TO_INSTALL}")


def repertoire_pgn(root: "Exploration", players: list[str] | None, color: str | None) -> str:
    from ...database.questions.repertoire import repertoire_game

    name = printable(players[0]) if players else ""
    game = repertoire_game(root, f"Repertoire of {name}" if name else "Repertoire")
    if color:
        game.headers[color.title()] = name
    return standard_pgn(game)


def explore(
    paths: options.Sources,
    fen: FenOption = None,
    moves: MovesOption = None,
    where: options.WhereOption = None,
    player: options.PlayerOption = None,
    color: options.ColorOption = None,
    pattern: options.PatternOption = None,
    material: options.MaterialOption = None,
    opening: options.OpeningOption = None,
    chess960: Chess960Option = False,
    variant: options.VariantOption = None,
    depth: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_DEPTH,
            help=f"Plies to follow, as a tree. [default: 1; {BOOK_DEPTH} for PGN or a book]",
        ),
    ] = None,
    min_games: Annotated[int, typer.Option(min=1, help="Leave out moves with fewer games.")] = 1,
    as_pgn: Annotated[
        bool, typer.Option("--pgn", help="Print the tree as a game with variations.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="OUT.pgn", dir_okay=False, help="Write that game here."
        ),
    ] = None,
    book: Annotated[
        Path | None,
        typer.Option(metavar="BOOK.bin", dir_okay=False, help="Write the tree as a Polyglot book."),
    ] = None,
    threads: options.ThreadsOption = None,
    as_json: JsonOption = False,
    encoding: EncodingOption = None,
) -> None:
    """Show what was played in a position, among the games that meet all the conditions."""
    asked = dict(locals())
    conditions = options.conditions_of(asked, needs_position=True)
    sources = Sources(paths, encoding, threads)
    from ...database.questions import exploring, repertoire

    if str(output) == "-":
        as_pgn, output = True, None
    if as_pgn and as_json:
        raise typer.BadParameter("print PGN or JSON, not both")
    if output is not None:
        if output.suffix.lower() == ".bin":
            raise typer.BadParameter("it takes PGN; for a book, use --book", param_hint="--output")
        refuse_zip(output)
        check_destination("--output", output, paths)
    if book is not None:
        require_standard(conditions.board, "a Polyglot book")
        check_destination("--book", book, [*paths, *filter(None, [output])])
    depth = depth or (BOOK_DEPTH if as_pgn or output or book else 1)
    with progress_bar("searching", is_wanted=len(sources.stores) < len(paths)) as sources.update:
        matches = sources.matches(conditions, needs_facts=True)
        root = exploring.explore(conditions.board, matches, depth, min_games)
    sources.show_hints()
    if (output or book) and (sources.unread or not root.moves):
        cause = "not all the input could be read" if sources.unread else "no move was found"
        raise ValueError(f"nothing is written, since {cause}")
    if output is not None:
        with replacing(output) as file, packed_as(output, file) as target:
            target.write(repertoire_pgn(root, player, color).encode())
    if book is not None:
        with replacing(book) as file:
            file.write(repertoire.book_bytes(root))
    if as_json:
        print_json(as_json_object(root))
    elif as_pgn:
        sys.stdout.buffer.write(fit_for(sys.stdout, repertoire_pgn(root, player, color)).encode())
    elif output or book:
        written = " and ".join(printable(str(path)) for path in (output, book) if path)
        print(f"Wrote {written}, from {counted(root.games, 'game', 'games')}.")
    else:
        print_exploration(root, depth > 1)
    raise typer.Exit(sources.status())
