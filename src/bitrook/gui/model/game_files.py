"""Read the games of a file or a pasted text, and write one to a file."""

import io
import re
import threading
from pathlib import Path
from typing import Any, NamedTuple

from ...analysis.titles import game_title, known
from ...pgn import Game, Headers
from ...pgn.io.files import Source, batches
from ...pgn.io.texts import GameText
from ...pgn.read.reading import read_text
from ...pgn.tree.game import QuietBuilder
from ...pgn.tree.visitors import SKIP, SkipType
from ...pgn.write.cleaning import read_everything
from ...rules.notation.positions import board_from_fen
from ...rules.variants.kinds import require_standard

MOST_GAMES, MOST_LETTERS = 50_000, 200_000_000
LOOKS_LIKE_FEN = re.compile(r"[^\s/\[{]{1,99}(\s?(/|%2F)\s?[^\s/]{1,99}){3,}[^\n\[{]{0,99}")


class TagReader(QuietBuilder):
    def end_headers(self) -> SkipType:
        return SKIP


class Entry(NamedTuple):
    text: GameText
    title: str
    details: str


def entry_for(text: GameText) -> Entry:
    headers: Headers = read_text(text, TagReader).headers
    details = filter(None, (known(headers, name) for name in ("Event", "Date", "Result")))
    return Entry(text, game_title(headers), " · ".join(details))


class Catalogue:
    """The games of a file, listed by a thread so that a large one does not hold up the window."""

    def __init__(self, source: Source, name: str, encoding: str | None = None) -> None:
        self.name = name
        self.encoding = encoding
        self.doubts: list[str] = []
        self.entries: list[Entry] = []
        self.fault: str | None = None
        self.is_done = False
        self.is_wanted = True
        threading.Thread(target=self._read, args=[source], daemon=True).start()

    def _read(self, source: Source) -> None:
        try:
            if isinstance(source, Path):
                with source.open("rb") as file:
                    self._list(file)
            else:
                self._list(source)
        except (ValueError, MemoryError) as error:
            self.fault = str(error)
        except OSError as error:
            self.fault = f"{self.name}: {error.strerror or error}"
        finally:
            self.is_done = True

    def _list(self, source: Source) -> None:
        letters = 0
        for batch in batches(
            source, self.name, encoding=self.encoding, on_doubt=self.doubts.append
        ):
            for index in range(len(batch)):
                if not self.is_wanted:
                    return
                if len(self.entries) == MOST_GAMES or letters > MOST_LETTERS:
                    raise ValueError(f"Only the first {len(self.entries):,} games are listed.")
                self.entries.append(entry_for(batch[index]))
                letters += len(str(batch[index]))


def read_entry(entry: Entry) -> tuple[Game | None, str | None]:
    """The game as far as it can be read, if at all, and its first fault."""
    game = read_everything(entry.text)
    try:
        require_standard(game.headers.variant(), "the window")
    except ValueError as refusal:
        return None, f"{entry.text.source}, line {entry.text.line}: {refusal}"
    if not game.errors:
        return game, None
    error: Any = game.errors[0]
    move = f", {error.move}" if error.move else ""
    fault = f"{error.source}, line {error.line}{move}: {error.reason}"
    return (game if game.variations else None), fault


def game_of_fen(text: str) -> Game | None:
    """None if the text is not meant as a FEN. A faulty one raises `ValueError`."""
    fen = text.strip().strip("\"'")
    if not LOOKS_LIKE_FEN.fullmatch(fen):
        return None
    game = Game()
    game.setup(board_from_fen(fen))
    return game


def pasted_catalogue(text: str) -> Catalogue:
    return Catalogue(io.StringIO(text), "the pasted text")
