"""Take the files of Lichess's `chess-openings`, and keep each name with its position."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .._support.atomic_files import replacing
from .._support.text_files import decode, ignore
from ..rules.board.board import Board
from ..rules.notation.move_words import split_moves
from .names import Opening, names_file

LICHESS_URL = "https://raw.githubusercontent.com/lichess-org/chess-openings/master"
FILE_NAMES = [f"{volume}.tsv" for volume in "abcde"]
COLUMNS = ("eco", "name", "pgn")
ECO = re.compile("[A-E][0-9][0-9]")
MOST_BYTES = 10_000_000
TIMEOUT_SECONDS = 30


def download(url: str) -> bytes:
    from http.client import HTTPException
    from urllib.request import urlopen  # which is slow to import

    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as answer:
            content: bytes = answer.read(MOST_BYTES + 1)
            if answer.length and len(content) <= MOST_BYTES:
                raise HTTPException("it is cut short")
            return content
    except (OSError, HTTPException) as error:
        advice = "Save a.tsv to e.tsv in a folder, and install from that"
        raise ValueError(f"cannot get {url}: {getattr(error, 'reason', error)}. {advice}") from None


def files_at(source: str) -> Iterator[tuple[str, bytes]]:
    for name in FILE_NAMES:
        if re.match("https?://", source, re.IGNORECASE):
            url = f"{source.rstrip('/')}/{name}"
            yield url, download(url)
        elif os.path.isfile(source):
            raise ValueError(f"{source} is a file: give the folder that holds a.tsv to e.tsv")
        else:
            with Path(source, name).open("rb") as file:
                yield file.name, file.read(MOST_BYTES + 1)


def read_row(row: dict[str, str | None]) -> tuple[str, Opening]:
    eco, name, moves = (" ".join((row[column] or "").split()) for column in COLUMNS)
    if not (ECO.fullmatch(eco) and name and moves):
        raise ValueError("it needs an ECO code, a name and moves, with tabs between them")
    board = Board()
    for word in split_moves(moves):
        board.play(word)
    return board.epd(), Opening(eco, name)


def read_file(place: str, content: bytes) -> Iterator[tuple[str, Opening]]:
    import csv

    if len(content) > MOST_BYTES:
        raise ValueError(f"{place} is over the limit of {MOST_BYTES:,} bytes")
    rows = csv.DictReader(decode(content, place, None, ignore).splitlines(), delimiter="\t")
    try:
        rows.fieldnames = [name.strip().lower() for name in rows.fieldnames or ()]
        if not set(COLUMNS) <= set(rows.fieldnames):
            raise ValueError("it must name the columns eco, name and pgn, with tabs between them")
        yield from (read_row(row) for row in rows if any((row[c] or "").strip() for c in COLUMNS))
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{place}:{max(rows.line_num, 1)}: {error}") from None


def install(source: str | os.PathLike[str] = LICHESS_URL) -> int:
    """Take a.tsv to e.tsv from a folder or a URL, in place of any names before. Count the names."""
    names: dict[str, Opening] = {}
    for place, content in files_at(os.fspath(source)):
        for epd, opening in read_file(place, content):
            names.setdefault(epd, opening)
    if not names:
        raise ValueError(f"there is no opening in {os.fspath(source)}")
    lines = ["eco\tname\tepd", *(f"{eco}\t{name}\t{epd}" for epd, (eco, name) in names.items())]
    path = names_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write("\n".join([*lines, ""]).encode())
    return len(names)
