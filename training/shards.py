"""The files of labelled positions. A shard holds whole games, so it can be held out on its own.

A position is seen by its side to move, who plays up the board. A record has the occupied squares,
and then four bits for each of them, from a1 on and low bits first. Kinds 0 to 5 are the mover's
king, pawn, knight, bishop, rook and queen, and 6 to 11 the opponent's. The records are shuffled.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import bitrook
from bitrook._support.atomic_files import replacing

RECORD = np.dtype([("occupied", "<u8"), ("kinds", "u1", 16), ("centipawns", "<i2")])
# A disk is quick only for long reads. So a pool of blocks is read, and its runs are shuffled.
RUN, BLOCK, POOL = 2**7, 2**15, 2**22  # records in each

Records = NDArray[np.void]


def board_of(record: np.void) -> bitrook.Board:
    """With White as the mover."""
    board = bitrook.Board(None)
    kinds = int.from_bytes(record["kinds"].tobytes(), "little")
    for index, square in enumerate(bitrook.SquareSet(int(record["occupied"]))):
        kind = kinds >> 4 * index & 15
        board.set_piece_at(square, bitrook.Piece(kind % 6 or bitrook.KING, kind < 6))
    return board


def shard_path(folder: Path, number: int) -> Path:
    return folder / f"shard-{number:05}.npy"


def save_shard(path: Path, records: Records) -> None:
    with replacing(path) as file:
        np.save(file, records)


def load_shard(path: Path) -> Records:
    """The file is mapped, not read."""
    refusal = f"{path} is damaged, or is no shard. If it is deleted, labelling makes it again"
    try:
        records = np.load(path, mmap_mode="r")
    except (ValueError, EOFError) as error:
        raise ValueError(refusal) from error
    if not isinstance(records, np.ndarray) or records.dtype != RECORD or records.ndim != 1:
        raise ValueError(refusal)
    if len(records) < RUN:
        raise ValueError(refusal)
    return np.asarray(records)


def list_shards(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise ValueError(f"there is no folder {folder}")
    return sorted(folder.glob("shard-*.npy"))


def plan_pools(shards: Sequence[Records], seed: int, epoch: int) -> list[list[Records]]:
    blocks = [
        shard[start : start + BLOCK] for shard in shards for start in range(0, len(shard), BLOCK)
    ]
    order = np.random.default_rng([seed, epoch]).permutation(len(blocks))
    pools = np.array_split(order, max(sum(map(len, shards)) // POOL, 1))
    return [[blocks[index] for index in pool] for pool in pools]


def read_pool(blocks: list[Records], seed: list[int]) -> Records:
    whole = np.concatenate([block.view(np.uint8) for block in blocks])
    run_bytes = RUN * RECORD.itemsize
    runs = whole[: len(whole) // run_bytes * run_bytes].reshape(-1, run_bytes)
    return runs.take(np.random.default_rng(seed).permutation(len(runs)), 0).ravel().view(RECORD)


def shuffled_batches(
    shards: Sequence[Records], size: int, seed: int, first_step: int
) -> Iterator[Records]:
    """For ever. Only two pools are in memory: the one in use, and the next, which is being read."""

    def plans() -> Iterator[tuple[list[Records], list[int], range]]:
        passed = first_step
        for epoch in count():
            for number, blocks in enumerate(plan_pools(shards, seed, epoch)):
                steps = sum(map(len, blocks)) // size
                if passed < steps:
                    yield blocks, [seed, epoch, number], range(passed, steps)
                passed = max(passed - steps, 0)

    with ThreadPoolExecutor(1) as reader:
        readings = (
            (reader.submit(read_pool, blocks, key), steps) for blocks, key, steps in plans()
        )
        for (reading, steps), _ in pairwise(readings):
            for step in steps:
                yield reading.result()[step * size : (step + 1) * size]
