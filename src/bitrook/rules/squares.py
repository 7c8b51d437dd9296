"""Names, coordinates, distances and reflections of single squares."""

from __future__ import annotations

import cython

from .constants import FILE_NAMES, RANK_NAMES, SQUARE_NAMES, File, Rank, Square

NAMES_BY_SQUARE = SQUARE_NAMES
SQUARES_BY_NAME = {name: number for number, name in enumerate(SQUARE_NAMES)}


def parse_square(name: str) -> Square:
    """The square called `name`, such as "e4"."""
    found = SQUARES_BY_NAME.get(name)
    if found is None:
        raise ValueError(f"invalid square name: {name!r}")
    return found


def parse_file(name: str) -> File:
    """The file called `name`, from "a" (0) to "h" (7)."""
    if name not in FILE_NAMES:
        raise ValueError(f"invalid file name: {name!r}")
    return FILE_NAMES.index(name)


def parse_rank(name: str) -> Rank:
    """The rank called `name`, from "1" (0) to "8" (7)."""
    if name not in RANK_NAMES:
        raise ValueError(f"invalid rank name: {name!r}")
    return RANK_NAMES.index(name)


def square_name(square: Square) -> str:
    """Such as "e4"."""
    return NAMES_BY_SQUARE[cython.cast(cython.Py_ssize_t, square)]


def file_name(file: File) -> str:
    """From "a" for 0 to "h" for 7."""
    return FILE_NAMES[file]


def rank_name(rank: Rank) -> str:
    """From "1" for 0 to "8" for 7."""
    return RANK_NAMES[rank]


def square(file_index: File, rank_index: Rank) -> Square:
    """The square on a file and a rank, each counted from 0."""
    if type(file_index) is int and type(rank_index) is int:
        return cython.cast(cython.int, file_index) + 8 * cython.cast(cython.longlong, rank_index)
    return file_index + 8 * rank_index


def square_file(square: Square) -> File:
    """From 0 for a square on the a-file to 7 on the h-file."""
    return square & 7


def square_rank(square: Square) -> Rank:
    """From 0 for a square on the first rank to 7 on the eighth."""
    return square >> 3


def square_distance(a: Square, b: Square) -> int:
    """The number of king moves between two squares."""
    one = cython.declare(cython.longlong, a)
    other = cython.declare(cython.longlong, b)
    return max(abs((one & 7) - (other & 7)), abs((one >> 3) - (other >> 3)))


def square_manhattan_distance(a: Square, b: Square) -> int:
    """The number of steps along files and ranks between two squares."""
    return abs((a & 7) - (b & 7)) + abs((a >> 3) - (b >> 3))


def square_knight_distance(a: Square, b: Square) -> int:
    """The number of knight moves between two squares."""
    longer = square_distance(a, b)
    total = square_manhattan_distance(a, b)
    if total == 1:
        return 3
    in_corner = a in (0, 7, 56, 63) or b in (0, 7, 56, 63)
    if total == 2 * longer and (longer == 2 or (longer == 1 and in_corner)):
        return 4
    # A jump covers at most two squares one way and three in all, and changes the square's colour.
    at_least = max((longer + 1) // 2, (total + 2) // 3)
    return at_least + (at_least + total) % 2


def square_flip_vertical(square: Square) -> Square:
    """a1 becomes a8."""
    return square ^ 56


def square_mirror(square: Square) -> Square:
    """The same square as the other player sees it: a1 becomes a8."""
    return square ^ 56


def square_flip_horizontal(square: Square) -> Square:
    """a1 becomes h1."""
    return square ^ 7


def square_flip_diagonal(square: Square) -> Square:
    """Reflect in the a1-h8 diagonal."""
    return (square & 7) << 3 | square >> 3


def square_flip_anti_diagonal(square: Square) -> Square:
    """Reflect in the h1-a8 diagonal."""
    return square_flip_diagonal(square) ^ 63


def square_rotate_90(square: Square) -> Square:
    """Turn clockwise: a1 becomes a8."""
    return square_flip_diagonal(square) ^ 56


def square_rotate_180(square: Square) -> Square:
    """a1 becomes h8."""
    return square ^ 63


def square_rotate_270(square: Square) -> Square:
    """Turn anticlockwise: a1 becomes h1."""
    return square_flip_diagonal(square) ^ 7
