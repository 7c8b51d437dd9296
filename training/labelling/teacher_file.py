"""Read Stockfish 19's network, from the file that `export_net` writes or from the program itself.

The file has a version, a hash of the shape and a description, then the first layer, then one stack
of later layers for each four pieces on the board. Each part begins with a hash of its own. Bytes
are stored plainly, and the first layer's wider numbers as signed LEB128.
"""

import subprocess
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..aligned import aligned_copy

# Where `make teacher` puts it.
USUAL_TEACHER = (
    Path(__file__).parents[2] / "build/node_modules/stockfish/bin/stockfish-19-single.wasm"
)
WIDTH = 1024
PLACEMENTS = 32 * 11 * 64  # the king's square, the kind of piece and its square
THREATS, PAWN_PAIRS = 59808, 4560
STACKS = 8
VERSION_AND_SHAPE = bytes.fromhex("fa8a446a 05225ba8")
COMPRESSED = b"COMPRESSED_LEB128"
STACK = np.dtype(
    [
        ("hash", "<u4"),
        ("first_biases", "<i4", 32),
        ("first_weights", "i1", (32, WIDTH)),
        ("second_biases", "<i4", 32),
        ("second_weights", "i1", (32, 64)),
        ("last_bias", "<i4"),
        ("last_weights", "i1", 128),
    ]
)
# A WebAssembly file leaves out long runs of zeros, which loading it puts back.
PRINT_MEMORY = """
const program = new WebAssembly.Module(fs.readFileSync(process.argv[1]));
const nothing = new Proxy({}, {get: () => new Proxy({}, {get: () => () => 0})});
const parts = Object.values(new WebAssembly.Instance(program, nothing).exports);
process.stdout.write(new Uint8Array(parts.find(each => each.buffer).buffer));
"""


class TeacherWeights(NamedTuple):
    """Material is a sum over the features that bypasses the layers."""

    biases: NDArray[Any]
    relations: NDArray[Any]
    relation_material: NDArray[Any]
    placements: NDArray[Any]
    placement_material: NDArray[Any]
    stacks: NDArray[Any]


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.offset = data.index(VERSION_AND_SHAPE) + len(VERSION_AND_SHAPE)

    def plain(self, count: int, dtype: DTypeLike) -> NDArray[Any]:
        numbers = np.frombuffer(self.data, dtype, count, self.offset)
        self.offset += numbers.nbytes
        return numbers

    def sized(self) -> NDArray[Any]:
        return self.plain(int(self.plain(1, "<u4")[0]), np.uint8)

    def compressed(self, count: int, dtype: DTypeLike) -> NDArray[Any]:
        """A number is seven bits from each of its bytes. Only the last has no eighth."""
        is_marked = self.plain(len(COMPRESSED), np.uint8).tobytes() == COMPRESSED
        digits = self.sized()
        ends = np.flatnonzero(digits < 128)
        if not is_marked or len(ends) != count:
            raise ValueError("a part has another size")
        numbers = ((digits[ends] << 1).view(np.int8) >> 1).astype(dtype)
        longer = np.arange(count)
        while len(longer := longer[digits[ends[longer] - 1] >= 128]):
            ends[longer] -= 1
            numbers[longer] = numbers[longer] << 7 | digits[ends[longer]] & 127
        return numbers


def read_weights(reader: Reader) -> TeacherWeights:
    reader.sized()  # the description
    reader.plain(1, "<u4")
    biases = reader.compressed(WIDTH, np.int16)
    relations = [
        (reader.plain(count * WIDTH, np.int8), reader.compressed(count * STACKS, np.int32))
        for count in (THREATS, PAWN_PAIRS)
    ]
    arrays = (
        biases,
        *map(np.concatenate, zip(*relations, strict=True)),
        reader.compressed(PLACEMENTS * WIDTH, np.int16),
        reader.compressed(PLACEMENTS * STACKS, np.int32),
        reader.plain(STACKS, STACK),
    )
    return TeacherWeights(*map(aligned_copy, arrays))


def read_teacher(path: Path) -> TeacherWeights:
    if path == USUAL_TEACHER and not path.exists():
        raise ValueError("labelling needs Stockfish 19: run `make teacher`, or give --teacher")
    data = path.read_bytes()
    if path.suffix == ".wasm":
        data = subprocess.run(["node", "-e", PRINT_MEMORY, "--", path], capture_output=True).stdout
    try:
        return read_weights(Reader(data))
    except ValueError:
        raise ValueError(f"{path} does not hold a whole network of Stockfish 19") from None
