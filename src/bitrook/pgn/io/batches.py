"""Cut a stream of UTF-8 into batches of whole games, which any thread can then work on."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from ..declarations import *
    from ..syntax.boundaries import find_game, forget_text, settled_length, start_finder
    from .texts import GameText


class Batch:
    """A sequence of `GameText`."""

    if not cython.compiled:
        content: bytes
        source: str
        is_last: bool
        extents: ExtentRef
        count: Offset
        capacity: Offset

    def __dealloc__(self) -> None:
        free(self.extents)

    def add(self, finder: FinderRef, lead_in: Offset, stop: Offset, problem: int) -> bool:
        """Return False if there is no memory."""
        if self.count == self.capacity:
            grown = realloc(self.extents, (2 * self.count + 64) * cython.sizeof(Extent))
            if grown == cython.NULL:
                return False
            self.extents = cython.cast(ExtentRef, grown)
            self.capacity = 2 * self.count + 64
        extent = cython.address(self.extents[self.count])
        self.count += 1
        first = finder.stray_text if finder.start.at == NOWHERE else finder.start
        extent.start = max(first.at, 0)
        extent.line = 1 + (finder.line if first.at == NOWHERE else first.line)
        extent.stop = min(stop, extent.start + MAX_TOKEN_BYTES) if problem == TOO_LONG else stop
        extent.problem = problem
        extent.lead_in = min(lead_in, extent.start)
        extent.may_be_cut_short = False
        extent.stray_line = 0
        if finder.stray_text.at != NOWHERE and problem == NO_PROBLEM:
            extent.stray_line = finder.stray_text.line + 1
        return True

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> GameText:
        if not 0 <= index < self.count:
            raise IndexError(index)
        at = cython.declare(Offset, index)
        extent = cython.address(self.extents[at])
        game = cython.declare(GameText, GameText.__new__(GameText))
        game.owner = self.content
        game.text = self.content
        game.start = extent.start
        game.stop = extent.stop
        game.line = extent.line
        game.problem = extent.problem
        game.source = self.source
        return game

    def take_extents(self, extents: Any, count: Offset) -> int:
        self.extents = cython.cast(
            ExtentRef, realloc(self.extents, count * cython.sizeof(Extent) + 1)
        )
        if self.extents == cython.NULL:
            raise MemoryError("there is no memory for the list of games")
        if count:
            memcpy(self.extents, extents, count * cython.sizeof(Extent))
        self.count = self.capacity = count
        return 0

    def part(self, first: int, least_bytes: int, most_games: int = 2**40) -> Batch:
        """The fewest games from `first` on that have so much text, or all that are left."""
        start = cython.declare(Offset, first)
        wanted = cython.declare(Offset, least_bytes)
        if not 0 <= start < self.count:
            raise IndexError(first)
        stop = start
        end = cython.declare(Offset, min(self.count, first + most_games))
        while stop < end and wanted > 0:
            wanted -= self.extents[stop].stop - self.extents[stop].start
            stop += 1
        part = cython.declare(Batch, Batch.__new__(Batch))
        part.content = self.content
        part.source = self.source
        part.take_extents(cython.address(self.extents[start]), stop - start)
        return part

    @property
    def size(self) -> int:
        """The bytes of its games."""
        total = cython.declare(Offset, 0)
        for index in range(self.count):
            total += self.extents[index].stop - self.extents[index].start
        return total

    @property
    def may_be_cut_short(self) -> bool:
        """Whether the file ends among the moves of the last game."""
        return self.count > 0 and self.extents[self.count - 1].may_be_cut_short

    def texts(self, count: int) -> memoryview:
        """The text from the end of the game before to the end of the first so many."""
        last = cython.declare(Offset, min(count, self.count) - 1)
        if last < 0:
            return memoryview(b"")
        return memoryview(self.content)[self.extents[0].lead_in : self.extents[last].stop]

    def __reduce__(self) -> tuple[Any, ...]:
        """Only to reach a worker that runs this same release: it is no format to store."""
        extents = cython.cast(cython.p_const_char, self.extents)
        listed = extents[: self.count * cython.sizeof(Extent)] if self.count else b""
        return restore_batch, (self.content, self.source, listed)

    def text_before(self, index: int) -> bytes:
        """What lies between this game and the one before it."""
        game = self[index]
        at = cython.declare(Offset, index)
        return self.content[self.extents[at].lead_in : cython.cast(GameText, game).start]

    def text_after(self) -> bytes:
        """What follows the last game of the file, if the file ends here."""
        if not self.is_last:
            return b""
        return self.content[self.extents[self.count - 1].stop if self.count else 0 :]


def restore_batch(content: bytes, source: str, extents: bytes) -> Batch:
    batch = cython.declare(Batch, Batch.__new__(Batch))
    listed = cython.declare(bytes, extents)
    batch.content = bytes(content)
    batch.source = source
    batch.take_extents(
        cython.cast(cython.p_const_char, listed), len(listed) // cython.sizeof(Extent)
    )
    for index in range(batch.count):
        extent = cython.address(batch.extents[index])
        if not 0 <= extent.lead_in <= extent.start <= extent.stop <= len(batch.content):
            raise ValueError("this batch of games is damaged")
    return batch


class Splitter:
    """Holds back only the game that is not yet whole, and of one that is too long, nothing."""

    if not cython.compiled:
        finder: Finder
        source: str
        unfinished: bytes
        is_discarding: bool

        def __init__(self, source: str, lines_before: int = 0) -> None: ...

    def __cinit__(self, source: str, lines_before: int = 0) -> None:
        self.source = source
        self.unfinished = b""
        self.finder.stop.line = lines_before
        start_finder(cython.address(self.finder), 0, self.finder.stop.line)

    @property
    def waiting_bytes(self) -> int:
        return len(self.unfinished)

    @property
    def settled_lines(self) -> int | None:
        """The lines before the waiting bytes, or None if another splitter could not begin there."""
        return None if self.is_discarding else self.finder.stop.line

    @property
    def has_result(self) -> bool:
        """Whether the game that is held back has reached its result."""
        return self.finder.phase == AFTER_RESULT and not self.finder.in_comment

    def cut_games(self, batch: Batch, text: Text, length: Offset, is_final: bool) -> Offset:
        """Return how much of the text is done with, or -1 if there is no memory."""
        finder = cython.address(self.finder)
        used = cython.declare(Offset, 0)
        while True:
            verdict = find_game(finder, text, length, is_final)
            stop = settled_length(finder) if verdict == NEEDS_MORE_TEXT else finder.stop.at
            is_too_long = cython.declare(cython.bint, stop - used > MAX_GAME_BYTES)
            if not self.is_discarding and (is_too_long or verdict == FOUND_GAME):
                problem = ONLY_PROSE if finder.is_only_prose else NO_PROBLEM
                if not batch.add(finder, used, stop, TOO_LONG if is_too_long else problem):
                    return -1
                if is_final and stop == length and finder.phase == IN_MOVES and finder.tag_count:
                    batch.extents[batch.count - 1].may_be_cut_short = True
            if verdict == NEEDS_MORE_TEXT:
                self.is_discarding = self.is_discarding or is_too_long
                return stop if self.is_discarding else used
            self.is_discarding = False
            used = stop
            start_finder(finder, stop, finder.stop.line)
            if verdict == NO_MORE_GAMES:
                return used

    def feed(self, more: bytes, is_final: bool) -> Batch:
        batch = cython.declare(Batch, Batch.__new__(Batch))
        batch.source = self.source
        batch.content = self.unfinished + more
        text = cython.declare(Text, batch.content)
        length = len(batch.content)
        ends_here = cython.declare(cython.bint, is_final)
        batch.is_last = ends_here
        with cython.nogil:
            used = self.cut_games(batch, text, length, ends_here)
        if used < 0:
            raise MemoryError("there is no memory for the list of games")
        self.unfinished = batch.content[used:]
        forget_text(cython.address(self.finder), used)
        return batch
