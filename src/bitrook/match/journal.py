"""Keep a match's finished games on disk, so that the same command carries on after a kill.

The journal lies beside the PGN file. Its first line of JSON holds a format number, the settings
and the engines' programs, and each later line one game. The journal is the truth: the PGN file is
written again from it.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path

from .._support.atomic_files import replacing, sync_file
from .._support.locks import holding, lock_file_of
from .game import GameRecord
from .programs import Program
from .settings import Settings

MATCH_FORMAT = 1
TOURNAMENT_FORMAT = (
    2  # a reader of format 1 would take its games for those of the first two engines
)


def append_durably(path: Path, text: str) -> None:
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write(text)
        sync_file(file)


def replace_whole(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())


class Journal:
    def __init__(
        self,
        pgn_path: Path,
        settings: Settings,
        warn: Callable[[str], None],
        allows_changed_engines: bool = False,
    ) -> None:
        if not pgn_path.parent.is_dir():
            raise ValueError(f"there is no folder {pgn_path.parent} for {pgn_path.name}")
        if pgn_path.exists() and not pgn_path.is_file():
            raise ValueError(f"{pgn_path} is no ordinary file, which a match needs to resume")
        if pgn_path.suffix.lower() in (".gz", ".bz2", ".xz", ".zst", ".zip"):
            warn(f"note: {pgn_path} will be plain text, since a match adds to it game by game")
        self.pgn_path = pgn_path
        self.path = pgn_path.with_name(f"{pgn_path.name}.journal")
        number = TOURNAMENT_FORMAT if settings.others else MATCH_FORMAT
        self.heading = {"format": number, **settings.fingerprint()}
        self.warn, self.allows_changed_engines = warn, allows_changed_engines

    def locked(self) -> AbstractContextManager[None]:
        """The lock has a file of its own, since the other two are replaced on resuming."""
        return holding(lock_file_of(self.pgn_path), self.pgn_path)

    def resume(self, programs: Sequence[Program]) -> list[GameRecord]:
        """Return the games already played. Nothing is written unless the files are this match's."""
        records, earlier_programs = self._read() if self.path.exists() else ([], None)
        games = "".join(record.pgn for record in records)
        written = self.pgn_path.read_bytes() if self.pgn_path.exists() else b""
        if not games.encode().startswith(written):
            raise ValueError(
                f"{self.pgn_path} holds other games than this match's: name a new file"
            )
        if records:
            self._compare(programs, earlier_programs)
        heading = {**self.heading, "programs": [asdict(program) for program in programs]}
        lines = [heading, *map(asdict, records)]
        replace_whole(self.path, "".join(json.dumps(line) + "\n" for line in lines))
        replace_whole(self.pgn_path, games)
        return records

    def add(self, record: GameRecord) -> None:
        append_durably(self.path, json.dumps(asdict(record)) + "\n")
        append_durably(self.pgn_path, record.pgn)

    def _compare(self, programs: Sequence[Program], earlier: Sequence[Program] | None) -> None:
        if earlier is None:
            self.warn(
                f"warning: {self.path} does not say which engine programs played its games, "
                "so a change since then cannot be noticed"
            )
        elif changes := dict.fromkeys(filter(None, map(Program.change_since, programs, earlier))):
            fault = f"{self.pgn_path} was begun with another engine program ({'; '.join(changes)})"
            if not self.allows_changed_engines:
                raise ValueError(
                    f"{fault}: name a new file, or pool their games with --allow-changed-engines"
                )
            self.warn(f"warning: {fault}")

    def _read(self) -> tuple[list[GameRecord], list[Program] | None]:
        # What follows the last line end was being written when the match was killed.
        *lines, _ = self.path.read_bytes().split(b"\n")
        try:
            heading, *games = map(json.loads, lines)
            records = [GameRecord(**game) for game in games]
            heading = {"network": self.heading["network"], **heading}  # it is optional
            if {heading["format"], self.heading["format"]} == {MATCH_FORMAT, TOURNAMENT_FORMAT}:
                changed = ["list of engines"]
            else:
                changed = [name for name, value in self.heading.items() if heading[name] != value]
                if len(heading["network"]) != len(self.heading["network"]):
                    changed.remove("network")  # there is one for each engine
            programs = [Program(**program) for program in heading.get("programs", [])]
        except (ValueError, TypeError, KeyError) as error:
            raise ValueError(f"{self.path} is damaged, or is no match journal: {error}") from error
        if changed and records:
            raise ValueError(
                f"{self.pgn_path} was begun with another {' and '.join(changed)}: "
                "repeat those settings to resume it, or name a new file"
            )
        return records, programs or None
