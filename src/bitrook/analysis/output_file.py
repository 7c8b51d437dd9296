"""The file that a long review writes, and the journal by which a later run goes on from it.

The journal is JSON lines: the settings, and then an entry for each game in the output. An entry
counts only while the output still has its bytes, and the input its game at the same place.
"""

import hashlib
import json
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from .._support.locks import sole_use_of
from ..pgn.io.leftovers import keep_original
from ..rules.move import Move
from ..rules.scores.score import Cp, Mate, MateGiven, PovScore
from .review import LINE_PLIES, Evaluation

FORMAT = 1
JOURNAL_SUFFIX = ".progress"


class Entry(NamedTuple):
    game: str  # the digest of its text in the input
    output_end: int
    journal_end: int
    evaluations: str


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:32]


def game_digest(text: str) -> str:
    return digest(text.strip().encode(errors="surrogatepass"))


def write_evaluation(evaluation: Evaluation) -> list[object]:
    line = " ".join(move.uci() for move in evaluation.line[:LINE_PLIES])
    return [evaluation.score.turn, str(evaluation.score.relative), evaluation.depth, line]


def read_evaluation(turn: bool, score: str, depth: int | None, line: str) -> Evaluation:
    relative = Mate(int(score[1:])) if score[0] == "#" else Cp(int(score))
    pov_score = PovScore(MateGiven if score == "#+0" else relative, turn)
    return Evaluation(pov_score, depth, [Move.from_uci(move) for move in line.split()])


def as_line(value: object) -> bytes:
    return json.dumps(value, sort_keys=True).encode() + b"\n"


def sound_entries(journal: IO[bytes], output: IO[bytes]) -> Iterator[Entry]:
    """As far as the two files agree. A crash may have cut either."""
    size = os.fstat(output.fileno()).st_size
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        while (line := journal.readline()).endswith(b"\n"):
            entry = json.loads(line)
            written = output.read(min(entry["bytes"], size))
            if digest(written, entry["evaluations"].encode()) != entry["check"]:
                return
            yield Entry(entry["game"], output.tell(), journal.tell(), entry["evaluations"])


class OutputFile:
    """It is untouched until there is a new game for it, and is whole after each one."""

    def __init__(
        self, path: Path, settings: dict[str, Any], in_use: ExitStack, warn: Callable[[str], None]
    ) -> None:
        self.path = path
        self.unmatched: deque[Entry] = deque()  # an earlier run's games that are yet to come up
        self.may_drop_games = True
        self._journal_path = Path(f"{path.resolve()}{JOURNAL_SUFFIX}")
        self._heading = as_line({"format": FORMAT, **settings})
        self._in_use = in_use
        self._warn = warn
        self._kept: Entry | None = None
        self._has_edits = False
        self._file: IO[bytes] | None = None
        self._journal: IO[bytes] | None = None
        if is_new := not path.exists():  # only what exists can be locked
            path.touch()
        if path.is_file():
            in_use.enter_context(sole_use_of(path))
            self._read_journal()
        if is_new:
            in_use.callback(self._remove_if_unused)

    def _remove_if_unused(self) -> None:
        with suppress(OSError):
            if self._file is None and not self.path.stat().st_size:
                self.path.resolve().unlink()

    def _read_journal(self) -> None:
        if not self._journal_path.is_file():
            return
        with self._journal_path.open("rb") as journal, self.path.open("rb") as output:
            has_these_settings = journal.readline() == self._heading
            entries = deque(sound_entries(journal, output))
        if has_these_settings:
            self.unmatched = entries
            self._has_edits = self.path.stat().st_size > (entries[-1].output_end if entries else 0)
        elif entries:
            self._warn(f"note: {self.path} was made with another engine or limit; replacing it")

    def _drop_unmatched(self) -> None:
        if not self.may_drop_games:
            raise ValueError(
                f"{self.path} is left as it was, since not all the input could be read"
            )
        self._warn(f"note: the input has changed here; replacing the rest of {self.path}")
        self.unmatched.clear()

    def earlier_review(self, game: str) -> list[Evaluation] | None:
        """None unless this is the next game that an earlier run wrote. A copied one has none."""
        if self.unmatched and self.unmatched[0].game != game_digest(game):
            self._drop_unmatched()
        if not self.unmatched:
            return None
        self._kept = self.unmatched.popleft()
        return [read_evaluation(*each) for each in json.loads(self._kept.evaluations)]

    def _open(self) -> IO[bytes]:
        file = self._in_use.enter_context(self.path.open("ab"))
        if not self.path.is_file():  # such as a pipe
            return file
        if self._has_edits:
            copy = keep_original(self.path)
            self._warn(f"note: {self.path} has changed since it was written; it is kept as {copy}")
        file.truncate(self._kept.output_end if self._kept else 0)
        try:
            journal = self._in_use.enter_context(self._journal_path.open("ab"))
            journal.truncate(self._kept.journal_end if self._kept else 0)
            journal.write(b"" if self._kept else self._heading)
            self._journal = journal
        except OSError as error:
            self._warn(f"note: {self._journal_path}: {error.strerror}; this run cannot be resumed")
        return file

    def opened(self) -> IO[bytes]:
        """The first call drops all but the earlier games that have come up."""
        self._file = self._file or self._open()
        return self._file

    def add(self, game: str, written: bytes, evaluations: Sequence[Evaluation]) -> None:
        """`game` is the text in the input, and `written` what stands for it in the output."""
        self.opened().write(written)
        self.opened().flush()
        if self._journal is not None:
            stored = json.dumps([write_evaluation(each) for each in evaluations])
            entry = {"game": game_digest(game), "bytes": len(written), "evaluations": stored}
            self._journal.write(as_line({**entry, "check": digest(written, stored.encode())}))
            self._journal.flush()

    def finish(self) -> None:
        """All the input has been read, so whatever follows its last game has no place here."""
        if self._file is None and self._kept is not None:
            if self.unmatched:
                self._drop_unmatched()
            self.opened()
