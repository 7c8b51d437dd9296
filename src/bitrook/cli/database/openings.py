"""`bitrook openings install`."""

from typing import Annotated

import typer

from ..output import printable

commands = typer.Typer(no_args_is_help=True, help="Install the names of openings.")


@commands.command()
def install(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[FOLDER]",
            show_default=False,
            help="A folder or URL that has a.tsv to e.tsv. [default: Lichess's repository]",
        ),
    ] = None,
) -> None:
    """Get Lichess's public-domain list of openings, from github.com/lichess-org/chess-openings."""
    from ...openings import installing, names

    count = installing.install(installing.LICHESS_URL if source is None else source)
    print(f"Installed {count:,} opening names in {printable(str(names.names_file()))}.")
