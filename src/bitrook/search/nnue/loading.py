"""A network file's weights, laid out for the search."""

from array import array
from functools import cache

import cython

from .file import KING_SQUARES, SHIPPED_NETWORK, Weights, read_weights

if not cython.compiled:
    from ..declarations import *


class LoadedNetwork:
    """The weights never change, so any number of engines can share them."""

    if not cython.compiled:
        memory: object
        unused: cython.p_char
        network: Network

        def __init__(self, path: str) -> None: ...

    def __cinit__(self, path: object) -> None:
        weights = read_weights(str(path))
        size = sum([memoryview(each).nbytes for each in weights[2:]]) + 8 * MAX_ROW_SIZE
        pages = size // HUGE_PAGE + 1
        self.memory = calloc(pages + 1, HUGE_PAGE)
        if self.memory == cython.NULL:
            raise MemoryError("there is no memory for the network")
        self.unused = cython.cast(cython.p_char, align_up(self.memory, HUGE_PAGE))
        ask_for_huge_pages(self.unused, pages * HUGE_PAGE)

        network = cython.address(self.network)
        network.buckets = weights.buckets
        network.features = cython.cast(Neurons, self.place(weights.features))
        network.empty_row = cython.cast(Neurons, self.place(bytes(2 * weights.width)))
        if isinstance(weights, Weights):
            bucket_of_king = bytes(KING_SQUARES)
            network.row_size = weights.width
            network.last = cython.cast(Neurons, self.place(weights.outputs))
            network.last_biases = cython.cast(cython.p_int, self.place(array("i", weights.biases)))
        else:
            bucket_of_king = bytes(weights.bucket_of_king)
            network.row_size = weights.width // 2
            network.first = cython.cast(ByteWeights, self.place(weights.first))
            network.first_biases = cython.cast(cython.p_int, self.place(weights.first_biases))
            network.second = cython.cast(Neurons, self.place(weights.second))
            network.second_biases = cython.cast(cython.p_int, self.place(weights.second_biases))
            network.last = cython.cast(Neurons, self.place(weights.last))
            network.bypass = cython.cast(Neurons, self.place(weights.bypass))
            network.last_biases = cython.cast(cython.p_int, self.place(weights.last_biases))
        for square in range(64):
            file = min(file_of(square), 7 - file_of(square))
            bucket = bucket_of_king[4 * rank_of(square) + file]
            network.outlooks[square] = 2 * bucket + (file != file_of(square))

    def place(self, numbers: "array[int] | bytes") -> cython.p_void:
        """Copy them to the start of a cache line."""
        content: bytes = bytes(numbers)
        start = self.unused
        memcpy(start, cython.cast(cython.p_const_char, content), len(content))
        self.unused = cython.cast(cython.p_char, align_up(start + len(content), CACHE_LINE))
        return start

    def __dealloc__(self) -> None:
        free(self.memory)


@cache
def shipped_network() -> LoadedNetwork:
    return LoadedNetwork(SHIPPED_NETWORK)
