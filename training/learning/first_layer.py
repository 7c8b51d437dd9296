"""Add up the first layer's gradients and take Adam's step, while each bucket is in the cache."""

import cython
import numpy as np

from ..aligned import aligned_zeros

if not cython.compiled:
    from ..declarations import *
    from .portion import Portion


def descend(
    weights: Floats,
    means: Floats,
    squares: Floats,
    sums: cython.p_int,
    units: Floats,
    adam: AdamRef,
) -> cython.void:
    step = adam[0]
    for neuron in range(SLICE_NEURONS):
        gradient: cython.float = sums[neuron] * units[neuron]
        means[neuron] += step.mean_step * (gradient - means[neuron])
        squares[neuron] += step.square_step * (gradient * gradient - squares[neuron])
        change = step.rate * means[neuron] / (sqrtf(squares[neuron]) + step.least_spread)
        weights[neuron] = step.kept * weights[neuron] - change


def round_row(row: Shorts, own: Floats, shared: Floats) -> cython.void:
    rounded = cython.declare(RoundedSlice)
    half: cython.float = 128.5
    for neuron in range(SLICE_NEURONS):
        weight: cython.float = own[neuron] + shared[neuron]
        kept: cython.float = weight if weight > -1 else -1
        kept = kept if kept < 1 else 1
        own[neuron] += kept - weight
        rounded[neuron] = cython.cast(cython.int, 127 * kept + half) - 128
    for pair in range(SLICE_PAIRS):
        row[pair] = packed_pair(rounded[pair], rounded[SLICE_PAIRS + pair])


class Slice:
    """So many neurons of every feature. The bucket after the last is shared by all the others."""

    if not cython.compiled:
        arrays: object
        index: int
        pairs: int
        king_buckets: int
        weights: Floats
        means: Floats
        squares: Floats
        rows: Shorts
        sum_array: np.ndarray
        sums: cython.p_int
        shared_sums: cython.p_int

    def __init__(
        self, index: cython.int, weights: np.ndarray, moments: np.ndarray, rows: np.ndarray
    ) -> None:
        self.arrays = weights, moments, rows
        self.index = index
        self.pairs = rows.shape[2]
        self.king_buckets = weights.shape[1] - 1
        self.weights = cython.cast(Floats, start_of(weights[index]))
        self.means = cython.cast(Floats, start_of(moments[0, index]))
        self.squares = cython.cast(Floats, start_of(moments[1, index]))
        self.rows = cython.cast(Shorts, start_of(rows))
        self.sum_array = aligned_zeros((2, PLAIN_FEATURES, 2, SLICE_PAIRS), np.intc)
        self.sums = cython.cast(cython.p_int, start_of(self.sum_array[0]))
        self.shared_sums = cython.cast(cython.p_int, start_of(self.sum_array[1]))

    def gather(self, portion: Portion, bucket: cython.int) -> cython.void:
        part = cython.declare(SliceSums)
        gradients = portion.gradients_of(self.index, 0)
        slot = portion.first_slots[bucket]
        for chunk in range(portion.first_chunks[bucket], portion.first_chunks[bucket + 1]):
            # Memory is far quicker read in order than as the lists would.
            end = min(slot + CHUNK_VIEWS, portion.first_slots[bucket + 1])
            for line in range(2 * slot, 2 * end):
                prefetch(cython.address(gradients[32 * line]))
            slot = end
            for feature in range(PLAIN_FEATURES):
                first = portion.list_starts[chunk * PLAIN_FEATURES + feature]
                end = portion.list_starts[chunk * PLAIN_FEATURES + feature + 1]
                while first < end:
                    count = min(end - first, MOST_ROWS_IN_A_SUM)
                    starts = cython.address(portion.lists[first])
                    sum_rows(part, cython.address(part[SLICE_PAIRS]), gradients, starts, count)
                    for neuron in range(SLICE_NEURONS):
                        self.sums[feature * SLICE_NEURONS + neuron] += part[neuron]
                    first += count

    def round_feature(self, bucket: cython.int, feature: cython.int) -> cython.void:
        row = (bucket * PLAIN_FEATURES + feature) * self.pairs + self.index * SLICE_PAIRS
        at = feature * SLICE_NEURONS
        round_row(
            cython.address(self.rows[row]),
            cython.address(self.weights[bucket * BUCKET_NEURONS + at]),
            cython.address(self.weights[self.king_buckets * BUCKET_NEURONS + at]),
        )

    def improve(
        self, bucket: cython.int, sums: cython.p_int, units: cython.p_float, adam: AdamRef
    ) -> cython.void:
        for feature in range(PLAIN_FEATURES):
            at = bucket * BUCKET_NEURONS + feature * SLICE_NEURONS
            descend(
                cython.address(self.weights[at]),
                cython.address(self.means[at]),
                cython.address(self.squares[at]),
                cython.address(sums[feature * SLICE_NEURONS]),
                units,
                adam,
            )
            if bucket < self.king_buckets:
                self.round_feature(bucket, feature)

    def round_all(self) -> None:
        for bucket in range(self.king_buckets):
            for feature in range(PLAIN_FEATURES):
                self.round_feature(bucket, feature)

    def step(self, portions: "list[Portion]", units: np.ndarray, settings: object) -> None:
        """The shared weights move last, so their move reaches the rounded rows a step later."""
        adam = cython.declare(Adam, settings)
        unit_values = cython.cast(Floats, start_of(units))
        portion: Portion
        memset(self.shared_sums, 0, 4 * BUCKET_NEURONS)
        for bucket in range(self.king_buckets):
            memset(self.sums, 0, 4 * BUCKET_NEURONS)
            for portion in portions:
                with cython.nogil:
                    self.gather(portion, bucket)
            with cython.nogil:
                for index in range(BUCKET_NEURONS):
                    self.shared_sums[index] += self.sums[index]
                self.improve(bucket, self.sums, unit_values, cython.address(adam))
        with cython.nogil:
            self.improve(self.king_buckets, self.shared_sums, unit_values, cython.address(adam))
