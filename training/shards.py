"""The files of labelled positions. A shard holds whole games, so it can be held out on its own.

A position is seen by its side to move, who plays up the board. A record has the occupied squares,
and then four bits for each of them, from a1 on and low bits first. Kinds 0 to 5 are the mover's
king, pawn, knight, bishop, rook and queen, and 6 to 11 the opponent's. The records are shuffled.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import bitrook
from bitrook._support.atomic_files import replacing

RECORD = np.dtype([("occupied", "<u8"), ("kinds", "u1", 16), ("centipawns", "<i2")])
RUN = 128  # records that are read together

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


def shuffled_batches(
    shards: Sequence[Records], size: int, seed: int, first_step: int
) -> Iterator[Records]:
    """For ever. Each is runs from all over the shards, so only their order is kept in memory."""
    runs = [shard[: len(shard) // RUN * RUN].view(f"V{RUN * RECORD.itemsize}") for shard in shards]
    starts = np.cumsum([0, *map(len, runs)])
    runs_in_batch = size // RUN
    epoch, step = divmod(first_step, int(starts[-1]) // runs_in_batch)
    while True:
        order = np.random.default_rng([seed, epoch]).permutation(starts[-1])
        for end in range((step + 1) * runs_in_batch, len(order) + 1, runs_in_batch):
            chosen = order[end - runs_in_batch : end]
            numbers = starts.searchsorted(chosen, "right") - 1
            places = zip(numbers.tolist(), (chosen - starts[numbers]).tolist(), strict=True)
            yield np.frombuffer(b"".join(runs[shard][run] for shard, run in places), RECORD)
        epoch, step = epoch + 1, 0
