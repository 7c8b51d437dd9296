"""Get Stockfish 15.1's network from the program itself, and read it.

The file has a version, a hash of the shape and a description, then the first layer, then one stack
of later layers for each four pieces on the board. Each part begins with a hash of its own.
"""

import subprocess
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bitrook.match.settings import Player

from ..aligned import aligned_copy

WIDTH = 1024
FEATURES = 32 * 11 * 64  # the king's square, the kind of piece and its square
STACKS = 8
VERSION = 0x7AF32F20
HEADER = np.dtype([("version", "<u4"), ("hash", "<u4"), ("description_size", "<u4")])
STACK = np.dtype(
    [
        ("hash", "<u4"),
        ("first_biases", "<i4", 16),
        ("first_weights", "i1", (16, WIDTH)),
        ("second_biases", "<i4", 32),
        ("second_weights", "i1", (32, 32)),
        ("last_bias", "<i4"),
        ("last_weights", "i1", 32),
    ]
)
BODY = np.dtype(
    [
        ("hash", "<u4"),
        ("biases", "<i2", WIDTH),
        ("weights", "<i2", (FEATURES, WIDTH)),
        ("material", "<i4", (FEATURES, STACKS)),
        ("stacks", STACK, STACKS),
    ]
)
EXPORT_SECONDS = 60


class TeacherWeights(NamedTuple):
    biases: NDArray[Any]
    weights: NDArray[Any]
    material: NDArray[Any]  # a sum over the features that bypasses the layers
    stacks: NDArray[Any]


def exported_network(engine: str) -> bytes:
    command = Player(engine).arguments()
    with tempfile.TemporaryDirectory() as folder:
        try:
            subprocess.run(
                command,
                input=b"export_net teacher.nnue\nquit\n",
                cwd=folder,
                capture_output=True,
                timeout=EXPORT_SECONDS,
            )
            return Path(folder, "teacher.nnue").read_bytes()
        except (FileNotFoundError, subprocess.TimeoutExpired):
            raise ValueError(f"{engine} wrote no network: labelling needs Stockfish 15.1") from None


def read_teacher(engine: str) -> TeacherWeights:
    data = exported_network(engine)
    header = np.frombuffer(data.ljust(HEADER.itemsize), HEADER, 1)[0]
    body_at = HEADER.itemsize + int(header["description_size"])
    if header["version"] != VERSION or len(data) != body_at + BODY.itemsize:
        raise ValueError(f"{engine}'s network has another shape: labelling needs Stockfish 15.1")
    body = np.frombuffer(data, BODY, 1, body_at)[0]
    return TeacherWeights(*(aligned_copy(body[name]) for name in TeacherWeights._fields))
