"""Keep the game in progress on disk, as PGN with a tag for what else is needed to resume it."""

import json
import math
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from ... import pgn
from ..._support.atomic_files import replacing
from ..._support.locks import sole_use_of
from ...pgn.tree.game import QuietBuilder
from ...play.time_control import TimeControl
from ...rules.constants import COLORS
from ...search.bindings import check_playable
from ...search.options import find_option
from .contest import Contest, Terms

RESUME_TAG = "BitrookResume"
CLOCK_SAVE_SECONDS = 5


class Unfinished(NamedTuple):
    game: pgn.Game
    terms: Terms
    clocks: dict[bool, float]


def resumable_pgn(contest: Contest) -> str:
    clocks = [round(left, 1) for left in map(contest.time_left, COLORS) if left is not None]
    terms = contest.terms._asdict() | {"pace": contest.terms.pace and contest.terms.pace[:2]}
    headers = contest.record.game.headers
    headers[RESUME_TAG] = json.dumps({"format": 1, **terms, "clocks": clocks})
    try:
        return contest.record.pgn()
    finally:
        del headers[RESUME_TAG]


def read_unfinished(path: Path) -> Unfinished:
    """Raises `ValueError` if the file is damaged."""
    try:
        (game,) = pgn.games(path, Visitor=QuietBuilder)
        if game.errors:
            raise game.errors[0]
        saved = json.loads(game.headers.pop(RESUME_TAG))
        times = [float(each) for each in saved["pace"] or ()]
        pace = TimeControl(times[0], times[1]) if times else None
        clocks = dict(zip(COLORS, map(float, saved["clocks"]), strict=pace is not None))
        if not all(0 <= seconds < math.inf for seconds in [*times, *clocks.values()]):
            raise ValueError("a time is out of range")
        level = int(find_option("Skill Level").parse(saved["level"]) or 0)
        engine_color = None if saved["engine_color"] is None else bool(saved["engine_color"])
        if engine_color is not None:
            check_playable(game.end().board())
    except (LookupError, TypeError) as error:
        raise ValueError(f"its {RESUME_TAG} tag is missing or faulty") from error
    return Unfinished(game, Terms(engine_color, level, pace), clocks)


def is_abandoned(path: Path) -> bool:
    """A window that is still open holds a lock beside its file."""
    try:
        with suppress(FileNotFoundError), sole_use_of(path.with_suffix(".lock")):
            path.with_suffix(".lock").unlink()
    except ValueError:
        return False
    return True


class Autosave:
    """Each window has a file of its own. A thread writes it, since a disk may be slow."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.name = f"unfinished-{secrets.token_hex(4)}.pgn"
        self.failure: str | None = None
        self._writer = ThreadPoolExecutor(1)
        self._saved: tuple[Contest, int] | None = None
        self._saved_at = 0.0
        self._lock: ExitStack | None = None

    def newest(self) -> Path | None:
        with suppress(OSError):
            found = self.folder.glob("unfinished-*.pgn") if self.folder else ()
            return max(
                filter(is_abandoned, found), key=lambda path: path.stat().st_mtime, default=None
            )
        return None

    def keep(self, contest: Contest, *, now: bool = False, in_place_of: Path | None = None) -> None:
        is_ticking = contest.clock and contest.clock.running is not None
        is_due = is_ticking and time.monotonic() - self._saved_at > CLOCK_SAVE_SECONDS
        if now or is_due or self._saved != (contest, contest.record.revision):
            self._saved, self._saved_at = (contest, contest.record.revision), time.monotonic()
            text = resumable_pgn(contest) if contest.is_in_progress else None
            self._writer.submit(self._write, text, in_place_of)

    def _write(self, text: str | None, older: Path | None) -> None:
        if self.folder is None:
            self.failure = text and "This game is not being saved: there is no data folder."
            return
        try:
            if text is None:
                (self.folder / self.name).unlink(missing_ok=True)
            else:
                self._hold_lock((self.folder / self.name).with_suffix(".lock"))
                with replacing(self.folder / self.name) as file:
                    file.write(text.encode(errors="replace"))
            if older is not None:
                older.unlink(missing_ok=True)
        except OSError as error:
            self.failure = f"This game is not being saved in {self.folder}: {error.strerror}."

    def _hold_lock(self, path: Path) -> None:
        if self._lock is None:
            path.touch()
            self._lock = ExitStack()
            self._lock.callback(path.unlink, missing_ok=True)
            self._lock.enter_context(sole_use_of(path))

    def close(self) -> None:
        self._writer.shutdown()
        if self._lock is not None:
            self._lock.close()
