"""Between NumPy, Arrow and the compiled scans. Arrow is imported only by what needs it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .lines import Lines

if TYPE_CHECKING:
    import pyarrow as pa

Numbers: TypeAlias = NDArray[Any]

NO_NEXT_MOVE = 0xFFFF  # the game ends at this position
RESULTS = ("1-0", "1/2-1/2", "0-1")  # as facts number them; any other comes fourth
RATING_BITS = 17  # a higher rating counts as none


def packed(numbers: Numbers) -> bytes:
    return numbers.astype(np.int32, copy=False).tobytes()


def unpacked(content: bytes) -> Numbers:
    return np.frombuffer(content, np.int32)


def as_arrow(numbers: Numbers) -> "pa.Array":
    """Arrow's own ways to and from NumPy would import pandas, which is slow."""
    import pyarrow as pa

    content = np.packbits(numbers, bitorder="little") if numbers.dtype == np.bool_ else numbers
    buffers = [None, pa.py_buffer(np.ascontiguousarray(content))]
    return pa.Array.from_buffers(pa.from_numpy_dtype(numbers.dtype), len(numbers), buffers)


def as_numpy(column: "pa.Array | pa.ChunkedArray") -> Numbers:
    """Of integers or verdicts. What is missing becomes 0."""
    import pyarrow as pa

    array = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
    if array.type == pa.bool_():
        return as_numpy(array.cast(pa.int8())).view(np.bool_)
    if array.null_count:
        array = array.fill_null(as_arrow(np.zeros(1, str(array.type)))[0])
    return np.frombuffer(array.buffers()[1] or b"", str(array.type))[array.offset :][: len(array)]


def ends_and_bytes(column: "pa.ChunkedArray") -> tuple[bytes, bytes]:
    array = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    _, ends, content = array.buffers()
    places = np.frombuffer(ends, np.int32, len(array) + 1, 4 * array.offset)
    return packed(places - places[0]), content[places[0] : places[-1]].to_pybytes()


def lines_of_table(table: "pa.Table") -> Lines:
    return Lines(*ends_and_bytes(table["start"]), *ends_and_bytes(table["moves"]))


def lines_of_rows(rows: Sequence[tuple[bytes, bytes]]) -> Lines:
    """Each is a game's start and moves."""
    buffers: list[bytes] = []
    for column in zip(*rows, strict=True):
        ends = np.fromiter(accumulate(map(len, column), initial=0), np.int32)
        buffers += ends.tobytes(), b"".join(column)
    return Lines(*buffers)


def moves_at(lines: Lines, rows: Numbers, plies: Numbers) -> Numbers:
    """The code of the move that each game plays after so many plies."""
    ends, codes = unpacked(lines.move_ends) // 2, np.frombuffer(lines.moves, "<u2")
    places = ends[rows] + plies
    goes_on = places < ends[rows + 1]
    moves = np.full(len(rows), NO_NEXT_MOVE, np.uint16)
    moves[goes_on] = codes[places[goes_on]]
    return moves


def unpacked_facts(numbers: Numbers) -> Numbers:
    """Four rows: results, both ratings, and dates. They are kept in one number a game."""
    facts, mask = np.empty((4, len(numbers)), np.int32), (1 << RATING_BITS) - 1
    facts[0], facts[1] = numbers & 3, numbers >> 2 & mask
    facts[2], facts[3] = numbers >> 2 + RATING_BITS & mask, numbers >> 2 + 2 * RATING_BITS
    return facts
