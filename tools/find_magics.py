"""Search for the slider magics and print `src/bitrook/core/magics.py`.

The search is seeded, so it always prints the same file.
"""

import random

import numpy as np

SEED = 2026
BISHOP_STEPS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
ROOK_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
ALL_BITS = 2**64 - 1

Steps = tuple[tuple[int, int], ...]


def rays(square: int, steps: Steps) -> list[list[int]]:
    """List the squares in each direction, nearest first."""
    result = []
    for file_step, rank_step in steps:
        stops = [(square % 8 + file_step * n, square // 8 + rank_step * n) for n in range(1, 8)]
        result.append([rank * 8 + file for file, rank in stops if 0 <= file < 8 and 0 <= rank < 8])
    return result


def attacks(directions: list[list[int]], occupied: int) -> int:
    reached = 0
    for ray in directions:
        for square in ray:
            reached |= 1 << square
            if occupied >> square & 1:
                break
    return reached


def subsets(mask: int) -> list[int]:
    found = [0]
    while subset := (found[-1] - mask) & mask:
        found.append(subset)
    return found


def find_magic(square: int, steps: Steps, rng: random.Random) -> int:
    """Find a multiplier that gives different attack sets different table slots."""
    directions = rays(square, steps)
    mask = sum(1 << blocker for ray in directions for blocker in ray[:-1])
    occupancies = np.array(subsets(mask), dtype=np.uint64)
    wanted = np.array([attacks(directions, int(each)) for each in occupancies], dtype=np.uint64)
    shift = np.uint64(64 - mask.bit_count())
    table = np.empty_like(wanted)
    while True:
        magic = rng.getrandbits(64) & rng.getrandbits(64) & rng.getrandbits(64)
        if ((mask * magic & ALL_BITS) >> 56).bit_count() < 6:
            continue
        slots = (occupancies * np.uint64(magic) >> shift).astype(np.intp)
        table[slots] = wanted
        if np.array_equal(table[slots], wanted):
            return magic


def main() -> None:
    rng = random.Random(SEED)
    print('"""Magic multipliers by square, as printed by `tools/find_magics.py`."""')
    for name, steps in (("BISHOP_MAGICS", BISHOP_STEPS), ("ROOK_MAGICS", ROOK_STEPS)):
        print(f"\n{name} = (")
        for first in range(0, 64, 4):
            row = (find_magic(square, steps, rng) for square in range(first, first + 4))
            print("   ", *(f"0x{magic:016X}," for magic in row))
        print(")  # fmt: skip")


if __name__ == "__main__":
    main()
