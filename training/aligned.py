"""Arrays for compiled loops."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

CACHE_LINE = 64


def aligned_zeros(shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    size = math.prod(shape) * np.dtype(dtype).itemsize
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    first = -memory.ctypes.data % CACHE_LINE
    return memory[first : first + size].view(dtype).reshape(shape)


def aligned_copy(values: ArrayLike) -> NDArray[Any]:
    source = np.asarray(values)
    copy = aligned_zeros(source.shape, source.dtype)
    copy[...] = source
    return copy
