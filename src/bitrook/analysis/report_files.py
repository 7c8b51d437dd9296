"""Write a report: one page, or for many games an index and a folder with a page for each."""

import re
from pathlib import Path
from urllib.parse import quote

from .._support.atomic_files import write_text
from .overview import Reviewed, overview
from .report import game_section, html_report, page
from .titles import game_title

MOST_ON_ONE_PAGE = 20
GAME_PAGE = re.compile(r"game-[0-9]{5,}\.html")


def link_to(name: str) -> str:
    return quote(name, errors="surrogateescape")


def write_pages(path: Path, folder: Path, reviewed: Reviewed, player: str | None) -> list[str]:
    """Return the names of the games' pages."""
    folder.mkdir(exist_ok=True)
    names = [f"game-{number:05}.html" for number in range(1, len(reviewed) + 1)]
    back = f'<nav><a href="../{link_to(path.name)}">All {len(reviewed):,} games</a></nav>'
    for (game, review), name in zip(reviewed, names, strict=True):
        body = back + game_section(game, review, "game1")
        write_text(folder / name, page(game_title(game.headers), body))
    links = [f"{link_to(folder.name)}/{name}" for name in names]
    write_text(path, page(f"{len(reviewed):,} games", overview(reviewed, links, player)))
    return names


def write_report(path: Path, reviewed: Reviewed, player: str | None) -> None:
    folder, names = path.with_name(f"{path.stem}-games"), []
    if len(reviewed) <= MOST_ON_ONE_PAGE or (path.exists() and not path.is_file()):
        write_text(path, html_report(reviewed, player))
    else:
        names = write_pages(path, folder, reviewed, player)
    for stale in {each.name for each in folder.glob("*")}.difference(names):
        if GAME_PAGE.fullmatch(stale):
            (folder / stale).unlink()
