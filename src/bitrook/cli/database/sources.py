"""Databases and PGN files, as the command line names them together."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from ..._support.cores import usable_cores
from ...pgn.io.batches import Batch
from ...pgn.read.tally import CUT_SHORT
from ..game_files import counted, describe_place, read_batches
from ..output import warn
from .hints import Hints

if TYPE_CHECKING:
    from ...data import Fault
    from ...database.questions.conditions import Conditions
    from ...database.questions.parts import Matches
    from ...database.questions.stored import Store

SHOWN_FAULTS = 10


def store_at(path: Path) -> "Store":
    from ...database.questions.stored import Store
    from ...database.store.folder import Folder

    return Store(Folder(path))


def noting_a_cut(batch: Batch) -> Batch:
    if batch.may_be_cut_short:
        warn(f"{batch.source}:{batch[len(batch) - 1].line}: note: {CUT_SHORT}")
    return batch


class Sources:
    """It shows what is faulty as it comes, and remembers it for the exit status."""

    def __init__(
        self, paths: Sequence[Path], encoding: str | None, threads: int | None = None
    ) -> None:
        self.paths, self.encoding, self.threads = paths, encoding, threads or usable_cores()
        self.stores = {path: store_at(path) for path in paths if path.is_dir()}
        self.update: Callable[..., None] = lambda *_: None
        self.on_failure: Callable[[str], None] = warn
        self.shown_faults: int | None = SHOWN_FAULTS
        self.faulty = self.unread = 0
        self._hints: Hints | None = None
        self._has_found = False
        self._last_faulty: tuple[str, int] | None = None
        for path in paths:
            if path in self.stores:
                self.stores[path].folder.manifest()
            elif str(path) != "-":
                path.stat()

    def fail(self, failure: str) -> None:
        self.unread += 1
        self.on_failure(failure)

    def note_fault(self, fault: "Fault") -> None:
        self.faulty += (fault.file, fault.game_id) != self._last_faulty
        self._last_faulty = fault.file, fault.game_id
        if self.shown_faults is None or self.faulty <= self.shown_faults:
            warn(describe_place(fault.file, fault.line, fault.move, fault.reason))

    def status(self) -> int:
        if self.faulty:
            are = counted(self.faulty, "faulty game is", "faulty games are")
            has_more = self.shown_faults is not None and self.faulty > self.shown_faults
            warn(f"{are} left out{'; `bitrook pgn check` lists them all' * has_more}")
        return int(bool(self.faulty or self.unread))

    def groups(self) -> Iterator["Store | Iterator[Batch]"]:
        """Each database, and each stretch of files between them."""
        for is_stored, paths in groupby(self.paths, self.stores.__contains__):
            if is_stored:
                yield from (self.stores[path] for path in paths)
            else:
                yield map(
                    noting_a_cut, read_batches(list(paths), self.update, self.fail, self.encoding)
                )

    def batches(self) -> Iterator[Batch]:
        for group in self.groups():
            yield from group if isinstance(group, Iterator) else group.batches()

    def matches(self, conditions: "Conditions", needs_facts: bool = False) -> Iterator["Matches"]:
        hints = self._hints = Hints(conditions)
        matches: Iterable[Matches]
        for group in self.groups():
            if isinstance(group, Iterator):
                from ...database.questions.files import matches_in  # which loads Arrow

                matches = matches_in(group, conditions, self.threads, self.note_fault, hints.survey)
            else:
                for part in group.parts():
                    hints.survey(part)
                ask = group.with_facts if needs_facts else group.matches
                matches = ask(conditions, self.threads)
            for found in matches:
                self._has_found = True
                yield found

    def show_hints(self) -> None:
        if self._hints is not None:
            self._hints.show(self._has_found)

    def unique_matches(self, conditions: "Conditions", in_use: ExitStack) -> Iterator["Matches"]:
        """They pass through a database that lasts as long as `in_use`."""
        from ...database.building.adding import Addition
        from ...database.building.writing import writing

        folder = in_use.enter_context(tempfile.TemporaryDirectory(prefix="bitrook-"))
        store = store_at(Path(folder))
        in_use.callback(store.close)
        with writing(store.folder) as writer:
            addition = Addition(writer, None, on_note=warn)
            addition.store(self.batches(), self.note_fault)
        self.paths, self.stores = [store.folder.path], {store.folder.path: store}
        return self.matches(conditions)
