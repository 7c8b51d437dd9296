"""One thread's share of a batch, in the orders that keep the processor's caches warm.

The later layers want the positions of one output together. The first layer's gradient wants, for
each feature, a list of the views that have it.
"""

import cython
import numpy as np

from ..aligned import aligned_zeros
from ..shards import Records

if not cython.compiled:
    from ..declarations import *


class Portion:
    if not cython.compiled:
        arrays: object
        size: int
        width: int
        outputs: int
        king_buckets: int
        bucket_of_king: list[int]
        samples: SampleRef
        sort_keys: list[int]
        key_starts: list[int]
        output_starts: list[int]
        first_slots: list[int]
        first_chunks: list[int]
        list_starts: list[int]
        lists: list[int]
        gradient_array: np.ndarray
        gradients: Shorts

        def gradients_of(self, slice_index: int, slot: int) -> Shorts: ...

    def __init__(
        self, size: cython.int, width: cython.int, outputs: cython.int, bucket_of_king: bytes
    ) -> None:
        self.size = size
        self.width = width
        self.outputs = outputs
        self.king_buckets = max(bucket_of_king) + 1
        for square in range(32):
            self.bucket_of_king[square] = bucket_of_king[square]
        chunks = self.king_buckets + 2 * size // CHUNK_VIEWS
        samples = np.zeros((size, cython.sizeof(Sample)), np.uint8)
        sort_keys = np.zeros(size, np.intc)
        key_starts = np.zeros(outputs * self.king_buckets * self.king_buckets + 1, np.intc)
        list_starts = np.zeros(chunks * PLAIN_FEATURES + 2, np.intc)
        lists = np.zeros(64 * size, np.intc)
        shape = width // (2 * SLICE_PAIRS), 2 * size, SLICE_PAIRS
        self.gradient_array = aligned_zeros(shape, np.int16)
        self.arrays = samples, sort_keys, key_starts, list_starts, lists
        self.samples = cython.cast(SampleRef, start_of(samples))
        self.sort_keys = cython.cast(cython.p_int, start_of(sort_keys))
        self.key_starts = cython.cast(cython.p_int, start_of(key_starts))
        self.list_starts = cython.cast(cython.p_int, start_of(list_starts))
        self.lists = cython.cast(cython.p_int, start_of(lists))
        self.gradients = cython.cast(Shorts, start_of(self.gradient_array))

    def read_sample(self, record: RecordRef, sample: SampleRef) -> cython.void:
        """Whatever a damaged record holds, its features are in range."""
        kings = cython.declare(SquareByKind)
        kings[0] = kings[6] = 0
        squares = record.occupied
        sample.men = min(popcount(squares), 32)
        sample.centipawns = record.centipawns
        for index in range(sample.men):
            kind = min(kind_at(record, index), 11)
            kings[kind] = lsb(squares)
            sample.views[0].features[index] = 64 * kind + lsb(squares)
            sample.views[1].features[index] = 64 * (kind + 6 if kind < 6 else kind - 6) + lsb(
                squares
            )
            squares = without_lsb(squares)
        for side in range(2):
            view = cython.address(sample.views[side])
            flip: cython.int = 56 * side + (7 if file_of(kings[6 * side]) >= 4 else 0)
            king = kings[6 * side] ^ flip
            view.king_bucket = self.bucket_of_king[4 * rank_of(king) + file_of(king)]
            for index in range(32):
                view.features[index] ^= flip

    def sort_samples(self, records: RecordRef) -> cython.void:
        """By output, and then by the two king buckets."""
        pairs = self.king_buckets * self.king_buckets
        memset(self.key_starts, 0, (self.outputs * pairs + 1) * cython.sizeof(cython.int))
        # They are read into the memory of the lists, which is free until they are sorted.
        unsorted = cython.cast(SampleRef, self.lists)
        for index in range(self.size):
            sample = cython.address(unsorted[index])
            self.read_sample(cython.address(records[index]), sample)
            key = max(sample.men - 1, 0) * self.outputs // 32 * pairs
            key += sample.views[0].king_bucket * self.king_buckets + sample.views[1].king_bucket
            self.sort_keys[index] = key
            self.key_starts[key + 1] += 1
        for key in range(self.outputs * pairs):
            self.key_starts[key + 1] += self.key_starts[key]
        for output in range(self.outputs + 1):
            self.output_starts[output] = self.key_starts[output * pairs]
        for index in range(self.size):
            self.samples[self.key_starts[self.sort_keys[index]]] = unsorted[index]
            self.key_starts[self.sort_keys[index]] += 1

    def give_slots(self) -> cython.void:
        counts = cython.declare(CountByBucket)
        memset(counts, 0, cython.sizeof(counts))
        for index in range(2 * self.size):
            counts[self.samples[index >> 1].views[index & 1].king_bucket] += 1
        for bucket in range(self.king_buckets):
            chunks = (counts[bucket] + CHUNK_VIEWS - 1) // CHUNK_VIEWS
            self.first_chunks[bucket + 1] = self.first_chunks[bucket] + chunks
            self.first_slots[bucket + 1] = self.first_slots[bucket] + counts[bucket]
            counts[bucket] = self.first_slots[bucket]
        for index in range(2 * self.size):
            view = cython.address(self.samples[index >> 1].views[index & 1])
            view.slot = counts[view.king_bucket]
            counts[view.king_bucket] += 1

    def first_list_of(self, view: ViewRef) -> cython.int:
        chunk = (view.slot - self.first_slots[view.king_bucket]) // CHUNK_VIEWS
        return (self.first_chunks[view.king_bucket] + chunk) * PLAIN_FEATURES

    def list_views(self) -> cython.void:
        """One list for each chunk and feature. List n runs from `list_starts[n]` to the next."""
        list_count = self.first_chunks[self.king_buckets] * PLAIN_FEATURES
        starts = self.list_starts
        memset(starts, 0, (list_count + 2) * cython.sizeof(cython.int))
        for index in range(2 * self.size):
            view = cython.address(self.samples[index >> 1].views[index & 1])
            first = self.first_list_of(view)
            for man in range(self.samples[index >> 1].men):
                starts[first + view.features[man] + 2] += 1
        for index in range(list_count):
            starts[index + 2] += starts[index + 1]
        for index in range(2 * self.size):
            view = cython.address(self.samples[index >> 1].views[index & 1])
            first = self.first_list_of(view)
            start = view.slot * SLICE_PAIRS
            for man in range(self.samples[index >> 1].men):
                place = starts[first + view.features[man] + 1]
                starts[first + view.features[man] + 1] = place + 1
                self.lists[place] = start

    def load(self, records: Records) -> None:
        if len(records) != self.size or not records.flags.c_contiguous:
            raise ValueError(f"a portion is {self.size} adjacent records")
        first = cython.cast(RecordRef, start_of(records))
        with cython.nogil:
            self.sort_samples(first)
            self.give_slots()
            self.list_views()
