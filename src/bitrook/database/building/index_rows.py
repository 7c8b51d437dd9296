"""Turn the sorted entries of `Lines.entries` into the columns of the index, without the GIL."""

import cython

from ..lines import DamagedMovesError

if not cython.compiled:
    from ..declarations import *
    from ..lines import Lines, is_same, numbers_in, step_to


class IndexRows:
    if not cython.compiled:
        lines: Lines
        first_id: int
        blocks: bytes
        row_of_block: Numbers
        positions: int

        def __init__(self, lines: Lines, first_id: int) -> None: ...

    def __cinit__(self, lines: Lines, first_id: Counter) -> None:
        if lines is None:
            raise TypeError("expected lines")
        self.lines, self.first_id = lines, first_id
        self.positions = self.first_number(lines.count)
        # A table of every position's game would miss the cache each time.
        blocks: cython.Py_ssize_t = (self.positions >> BLOCK_BITS) + 1
        self.blocks = bytes(4 * blocks)
        self.row_of_block = numbers_in(self.blocks)
        row: cython.Py_ssize_t = 0
        for block in range(blocks):
            number: Count = block << BLOCK_BITS
            while row + 1 < lines.count and self.first_number(row + 1) <= number:
                row += 1
            self.row_of_block[block] = row

    def first_number(self, row: cython.Py_ssize_t) -> Count:
        return ((self.lines.moves_at[row] - self.lines.moves_at[0]) >> 1) + row

    def place(
        self, columns: IndexColumnsRef, start: cython.Py_ssize_t, stop: cython.Py_ssize_t
    ) -> cython.void:
        """It takes three loops, so that the processor can wait for many loads at once."""
        for at in range(start, stop):
            number: Count = cython.cast(cython.uint, columns.entries[at])
            columns.keys[at] = columns.entries[at] >> 32
            columns.plies[at] = min(number, self.positions - 1)
            columns.ids[at] = self.row_of_block[columns.plies[at] >> BLOCK_BITS]
        for at in range(start, stop):
            row: Counter = columns.ids[at]
            number = columns.plies[at]
            row += self.first_number(row + 1) <= number
            while self.first_number(row + 1) <= number:
                row += 1
            columns.plies[at] = number - self.first_number(row)
            columns.ids[at] = self.first_id + row
        codes = self.lines.move_bytes
        for at in range(start, stop):
            row = columns.ids[at] - self.first_id
            byte: Counter = self.lines.moves_at[row] + 2 * columns.plies[at]
            if byte < self.lines.moves_at[row + 1]:
                columns.moves[at] = codes[byte] | codes[byte + 1] << 8
            else:
                columns.moves[at] = NO_NEXT_CODE

    def open_alike(self, one: cython.int, other: cython.int, plies: cython.int) -> cython.bint:
        """Whether both games begin as usual, and then with the same so many moves."""
        starts, moves_at, codes = self.lines.start_at, self.lines.moves_at, self.lines.move_bytes
        if starts[one] < starts[one + 1] or starts[other] < starts[other + 1]:
            return False
        first, second = cython.address(codes[moves_at[one]]), cython.address(codes[moves_at[other]])
        return not memcmp(first, second, 2 * plies)

    def compare(
        self, columns: IndexColumnsRef, start: cython.Py_ssize_t, stop: cython.Py_ssize_t
    ) -> cython.bint:
        """An entry is new unless its position is surely that of the one before.

        Deep positions are not compared, lest a very long game take the square of its length.
        Return False if the moves are damaged.
        """
        row: Counter
        row_before: Counter
        earlier, walk = cython.declare(Walk), cython.declare(Walk)
        earlier.is_damaged = walk.is_damaged = False
        is_earlier_known: cython.bint = False
        for at in range(start, stop):
            is_new: cython.bint = not at or columns.keys[at] != columns.keys[at - 1]
            if not is_new:
                row, ply = columns.ids[at] - self.first_id, columns.plies[at]
                row_before, ply_before = columns.ids[at - 1] - self.first_id, columns.plies[at - 1]
                if max(ply, ply_before) > DEEPEST_COMPARED:
                    is_new = True
                elif ply != ply_before or not self.open_alike(row, row_before, ply):
                    if not is_earlier_known:
                        self.lines.begin(cython.address(earlier), row_before)
                        step_to(cython.address(earlier), ply_before)
                        is_earlier_known = True
                    self.lines.begin(cython.address(walk), row)
                    step_to(cython.address(walk), ply)
                    is_new = not is_same(cython.address(walk.state), cython.address(earlier.state))
            columns.is_new[at] = is_new
            is_earlier_known &= not is_new
        return not (walk.is_damaged or earlier.is_damaged)

    def columns(self, entries: bytes) -> list[bytearray]:
        """The bytes of `key`, `game_id`, `ply`, `move` and `is_new`."""
        count: cython.Py_ssize_t = len(entries) // 8 if self.positions else 0
        answer = [bytearray(size * count) for size in (4, 8, 4, 2, 1)]
        columns = cython.declare(IndexColumns)
        columns.entries = cython.cast(Entries, cython.cast(cython.p_char, entries))
        columns.keys = cython.cast(Numbers, cython.cast(cython.p_char, answer[0]))
        columns.ids = cython.cast(GameIds, cython.cast(cython.p_char, answer[1]))
        columns.plies = cython.cast(Numbers, cython.cast(cython.p_char, answer[2]))
        columns.moves = cython.cast(MoveCodes, cython.cast(cython.p_char, answer[3]))
        columns.is_new = cython.cast(cython.p_uchar, cython.cast(cython.p_char, answer[4]))
        is_sound: cython.bint = True
        start: cython.Py_ssize_t = 0
        with cython.nogil:
            while start < count:
                stop: cython.Py_ssize_t = min(start + STRETCH, count)
                self.place(cython.address(columns), start, stop)
                is_sound &= self.compare(cython.address(columns), start, stop)
                start = stop
        if not is_sound:
            raise DamagedMovesError
        return answer
