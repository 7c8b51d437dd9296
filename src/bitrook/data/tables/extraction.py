"""Fill the columns of a table from batches of games. One thread at a time may use an extractor."""

import cython

if not cython.compiled:
    from typing import Any

    from ...pgn.io.batches import Batch
    from ...pgn.read.faults import Faults
    from ...pgn.read.replay import end_replays, set_up
    from ...pgn.syntax.grammar import start_walker
    from ..declarations import *
    from ..memory import Memory, hold
    from .move_columns import put_game, put_positions, read_main_line
    from .stored_columns import put_stored_game
    from .tag_columns import gather_tags, put_tags, register_column, result_without_replay

# After the columns of move_columns.pxd come these, and then one for each tag.
BASE_TIME, INCREMENT, OTHER_TAGS, OTHER_NAMES, OTHER_VALUES, FIRST_TAG = range(
    COLUMN_COUNT, COLUMN_COUNT + 6
)
CERTAIN = 2**32


def bytes_of(buffer: GrowingRef) -> bytes:
    if buffer.has_failed:
        raise MemoryError("there is no memory for this batch of rows")
    return buffer.data[: buffer.length] if buffer.length else b""


class Extractor:
    if not cython.compiled:
        table: Table
        tags: Tags
        replay: Replay
        game_text: Span
        lists_positions: bool
        game_odds: int

    def __cinit__(self) -> None:
        self.game_odds = self.table.position_odds = CERTAIN

    def __dealloc__(self) -> None:
        for index in range(COLUMN_COUNT + 5 + self.tags.count):
            free_column(self.column_at(index))
        free(self.table.steps.data)
        free(self.tags.others.data)
        free(self.tags.seen.data)
        end_replays(cython.address(self.replay))

    def column_at(self, index: cython.int) -> ColumnRef:
        extra = index - COLUMN_COUNT
        if extra < 0:
            return cython.address(self.table.columns[index])
        if extra < 2:
            return (
                cython.address(self.tags.increment)
                if extra
                else cython.address(self.tags.base_time)
            )
        if extra == 2:
            return cython.address(self.tags.other_tags)
        if extra < 5:
            return (
                cython.address(self.tags.other_names)
                if extra == 3
                else cython.address(self.tags.other_values)
            )
        return cython.address(self.tags.columns[extra - 5].column)

    def want(self, index: cython.uint) -> None:
        if index >= FIRST_TAG:
            raise IndexError(index)
        self.column_at(index).is_wanted = True

    def want_tag(self, name: bytes, kind: cython.int) -> int:
        """Return the number of its column."""
        if self.tags.count == MAX_TAG_COLUMNS or not 0 < len(name) <= MAX_NAME_BYTES:
            raise ValueError(
                f"a table has up to {MAX_TAG_COLUMNS} tags, of {MAX_NAME_BYTES} letters"
            )
        tag = cython.address(self.tags.columns[self.tags.count])
        tag.name_length = len(name)
        for index in range(tag.name_length):
            tag.name[index] = name[index]
        tag.kind = kind
        tag.is_result = name == b"Result"
        self.tags.wants_result |= tag.is_result
        tag.column.is_wanted = True
        register_column(cython.address(self.tags))
        return FIRST_TAG + self.tags.count - 1

    def list_positions(self, keeps_final_position: cython.bint) -> None:
        self.lists_positions = True
        self.table.keeps_final_position = keeps_final_position != 0

    def take_variants(self) -> None:
        self.table.takes_variants = True

    def sample(self, seed: Count, games: cython.double, positions: cython.double) -> None:
        self.table.seed = seed
        self.game_odds = round(games * CERTAIN)
        self.table.position_odds = round(positions * CERTAIN)

    @property
    def rows(self) -> int:
        return self.table.rows

    def read_tags(self, text: Text, extent: ExtentRef) -> cython.void:
        self.game_text.start, self.game_text.stop = extent.start, extent.stop
        start_walker(cython.address(self.replay.walker), text, extent.start, extent.stop)
        gather_tags(cython.address(self.tags), cython.address(self.replay.walker))

    def put_rows(self) -> cython.bint:
        if not read_main_line(cython.address(self.table), cython.address(self.replay)):
            return False
        if self.lists_positions:
            put_positions(cython.address(self.table), cython.address(self.tags))
        else:
            final = cython.address(self.replay.line.now)
            put_game(cython.address(self.table), cython.address(self.tags), final)
        if self.table.columns[MOVE_CODES].is_wanted:
            has_result = self.replay.walker.has_result
            put_stored_game(cython.address(self.table), self.tags.text, self.game_text, has_result)
        return True

    def add_tags(self, batch: Batch) -> None:
        """A row for every game, sound or not, without playing its moves."""
        if batch is None:
            raise TypeError("expected a batch")
        text: Text = batch.content
        with cython.nogil:
            for index in range(batch.count):
                self.read_tags(text, cython.address(batch.extents[index]))
                walker = cython.address(self.replay.walker)
                result: cython.int = result_without_replay(walker) if self.tags.wants_result else -1
                put_tags(cython.address(self.tags), result)
                self.table.rows += 1

    def add_games(self, batch: Batch, first_id: Count, chosen: object, start: cython.uint) -> int:
        """Add the chosen games from `start` on. Return the index of one that fails, or the end."""
        if batch is None:
            raise TypeError("expected a batch")
        text: Text = batch.content
        flags: Memory = hold(chosen, batch.count, False)
        index: cython.Py_ssize_t = start
        with cython.nogil:
            while index < batch.count:
                extent = cython.address(batch.extents[index])
                self.table.game_id = first_id + index
                self.table.line = extent.line
                dice = mixed(mixed(self.table.seed) + self.table.game_id)
                if flags.start[index] and dice >> 32 < self.game_odds:
                    self.read_tags(text, extent)
                    if not (
                        set_up(cython.address(self.replay), extent.problem) and self.put_rows()
                    ):
                        break
                index += 1
        return index

    def finish_failed_game(self, text: object) -> "list[Any]":
        """Return its faults. It has none, and gets its rows, if its FEN only needed tidying."""
        found: list[Any] = []
        faults: Faults = Faults(text, found.append)  # type: ignore[arg-type]
        if faults.set_up(cython.address(self.replay)):
            self.put_rows()
        faults.add_the_rest(cython.address(self.replay))
        return found

    @property
    def has_taken_king(self) -> bool:
        return self.replay.has_taken_king

    @property
    def unwanted_rules(self) -> int:
        """Those of the last game, if it was left out for them; or else 0."""
        is_unwanted: cython.bint = self.replay.is_set_up and not self.table.takes_variants
        return self.replay.line.now.rules if is_unwanted else CHESS

    def buffers(self, index: cython.uint) -> tuple[int, int, bytes, bytes, bytes]:
        """A column's length and count of nulls, and its validity, ends and values."""
        if index >= FIRST_TAG + self.tags.count:
            raise IndexError(index)
        column = self.column_at(index)
        bytes_of(cython.address(self.table.steps))
        return (
            column.count,
            column.null_count,
            bytes_of(cython.address(column.valid)),
            bytes_of(cython.address(column.ends)) or bytes(4),
            bytes_of(cython.address(column.values)),
        )

    def clear(self) -> None:
        self.table.rows = 0
        for index in range(COLUMN_COUNT + 5 + self.tags.count):
            empty_column(self.column_at(index))
