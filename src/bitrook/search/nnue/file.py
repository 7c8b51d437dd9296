"""The file that holds a network. docs/training.md describes the format."""

import os
import struct
import sys
import zlib
from array import array
from typing import NamedTuple

MAGIC = b"BITROOKN"
HEADER = struct.Struct("<8sHHH")  # magic, format version, width, output buckets
CHECKSUM = struct.Struct("<I")

FEATURES, NARROW, BROAD = 768, 16, 32
KING_SQUARES = 32
WIDTH_STEPS = {1: 32, 2: 64}  # by format
MAX_WIDTH = 1024
MAX_BUCKETS = 32
MAX_KING_BUCKETS = 16
MAX_OUTPUT_WEIGHT = 127  # in format 1: times a whole activation, it must fit in 16 bits
MAX_BIAS = 2**26  # so that no sum overflows
MAX_FILE_BYTES = 12_000_000

SHIPPED_NETWORK = os.path.join(os.path.dirname(__file__), "bitrook.nnue")


class Weights(NamedTuple):
    """Format 1, which has a single layer. Every array holds 16-bit numbers."""

    width: int
    buckets: int
    features: "array[int]"  # by feature and neuron
    outputs: "array[int]"  # by bucket, then the mover's neurons and the opponent's
    biases: "array[int]"  # by bucket, in centipawns


class LayeredWeights(NamedTuple):
    """Format 2."""

    width: int
    buckets: int
    bucket_of_king: "array[int]"
    features: "array[int]"
    first: "array[int]"
    first_biases: "array[int]"
    second: "array[int]"
    second_biases: "array[int]"
    last: "array[int]"
    bypass: "array[int]"
    last_biases: "array[int]"


def little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers


def encode(weights: Weights | LayeredWeights) -> bytes:
    version = 1 if isinstance(weights, Weights) else 2
    content = HEADER.pack(MAGIC, version, weights.width, weights.buckets)
    content += b"".join(map(little_endian, weights[2:]))
    return content + CHECKSUM.pack(zlib.crc32(content))


def arrays_in(version: int, width: int, buckets: int, king_buckets: int) -> list[tuple[str, int]]:
    """The type and the length of each, in the file's order."""
    if version == 1:
        return [("h", FEATURES * width), ("h", 2 * width * buckets), ("h", buckets)]
    by_bucket = (width * NARROW, NARROW, BROAD * BROAD, BROAD, BROAD, NARROW, 1)
    later = [(kind, buckets * length) for kind, length in zip("bihihhi", by_bucket, strict=True)]
    return [("B", KING_SQUARES), ("h", king_buckets * FEATURES * width // 2), *later]


def check_within(limit: int, what: str, *arrays: "array[int]") -> None:
    if any(max(max(each), -min(each)) > limit for each in arrays):
        raise ValueError(f"it has {what} beyond {limit:,}")


def decode(data: bytes) -> Weights | LayeredWeights:
    if not data.startswith(MAGIC):
        raise ValueError("it is not a bitrook network")
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"it is larger than {MAX_FILE_BYTES // 10**6} MB")
    if len(data) < HEADER.size + KING_SQUARES:
        raise ValueError("it is cut short")
    _, version, width, buckets = HEADER.unpack_from(data)
    if version not in WIDTH_STEPS:
        raise ValueError(f"it has format {version}, and this bitrook reads formats 1 and 2")
    if width % WIDTH_STEPS[version] or not (0 < width <= MAX_WIDTH and 0 < buckets <= MAX_BUCKETS):
        raise ValueError(f"no network has a width of {width} and {buckets} output buckets")
    king_buckets = 1 if version == 1 else max(data[HEADER.size : HEADER.size + KING_SQUARES]) + 1
    if king_buckets > MAX_KING_BUCKETS:
        raise ValueError(f"no network has {king_buckets} king buckets")

    arrays, rest = [], memoryview(data)[HEADER.size :]
    for kind, length in arrays_in(version, width, buckets, king_buckets):
        numbers = array(kind)
        size = length * numbers.itemsize
        if len(rest) < size + CHECKSUM.size:
            raise ValueError("it is cut short")
        numbers.frombytes(rest[:size])
        arrays.append(little_endian(numbers))
        rest = rest[size:]
    if rest != CHECKSUM.pack(zlib.crc32(memoryview(data)[: -CHECKSUM.size])):
        raise ValueError("it is damaged: its checksum is wrong")
    if version == 1:
        check_within(MAX_OUTPUT_WEIGHT, "an output weight", arrays[1])
        return Weights(width, buckets, *arrays)
    weights = LayeredWeights(width, buckets, *arrays)
    check_within(
        MAX_BIAS, "a bias", weights.first_biases, weights.second_biases, weights.last_biases
    )
    return weights


def read_weights(path: str) -> Weights | LayeredWeights:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe would block for ever
            raise ValueError("it is not a file")
        with open(path, "rb") as file:
            return decode(file.read(MAX_FILE_BYTES + 1))
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise ValueError(f"cannot use the network {path!r}: {reason}") from error
