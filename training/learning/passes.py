"""The forward and backward passes over a portion, as `model.py` defines them.

A slope is the loss's derivative by a value. Those of the first layer's sums are rounded to bytes,
since adding them up for each feature is most of the work.
"""

import cython
import numpy as np

from ..aligned import aligned_zeros

if not cython.compiled:
    from collections.abc import Sequence

    from ..declarations import *
    from .portion import Portion


def unit(value: cython.float) -> cython.float:
    value = value if value > 0 else 0
    return value if value < 1 else 1


def chance_of(score: cython.float) -> cython.float:
    return 1 / (1 + expf(-score))


def activate(products: Floats, firsts: Shorts, seconds: Shorts, count: cython.int) -> cython.void:
    step: cython.float = 1.0 / 127
    for pair in range(count):
        first: cython.short = min(max(firsts[pair], 0), 127)
        second: cython.short = min(max(seconds[pair], 0), 127)
        product: cython.short = first * second
        firsts[pair] = first
        seconds[pair] = second
        products[pair] = (product >> 7) * step


def pack_slopes(
    packed: Shorts,
    slopes: Floats,
    scales: Floats,
    firsts: Shorts,
    seconds: Shorts,
    penalty: cython.float,
    dither: cython.float,
) -> cython.void:
    """`dither` is from 128 to 129, so that a slope is rounded up as often as its fraction says."""
    for pair in range(SLICE_PAIRS):
        slope: cython.float = (slopes[pair] + penalty) * scales[pair]
        first: cython.int = firsts[pair]
        second: cython.int = seconds[pair]
        by_first: cython.int = second if 0 < first < 127 else 0
        by_second: cython.int = first if 0 < second < 127 else 0
        by_first = cython.cast(cython.int, slope * by_first + dither)
        by_second = cython.cast(cython.int, slope * by_second + dither)
        packed[pair] = packed_pair(
            min(max(by_first, 1), 255) - 128, min(max(by_second, 1), 255) - 128
        )


def point_at(later: LaterRef, arrays: "Sequence[np.ndarray]", output: cython.int) -> int:
    later.first = cython.cast(Floats, start_of(arrays[0][output]))
    later.first_biases = cython.cast(Floats, start_of(arrays[1][output]))
    later.second = cython.cast(Floats, start_of(arrays[2][output]))
    later.second_biases = cython.cast(Floats, start_of(arrays[3][output]))
    later.last = cython.cast(Floats, start_of(arrays[4][output]))
    later.bypass = cython.cast(Floats, start_of(arrays[5][output]))
    later.last_bias = cython.cast(Floats, start_of(arrays[6][output]))
    return 0


class Passes:
    """`rows` are the first layer's rounded weights, and `scales` enlarge each pair's slopes."""

    if not cython.compiled:
        portion: Portion
        arrays: object
        block: BlockRef
        rows: Shorts
        scales: Floats
        margin_share: float
        activity_share: float
        unit_centipawns: float
        error: float
        clock: int
        last_used: list[int]

    def __init__(
        self,
        portion: Portion,
        rows: np.ndarray,
        scales: np.ndarray,
        margin_share: cython.float,
        activity_share: cython.float,
        unit_centipawns: cython.float,
    ) -> None:
        block = aligned_zeros((cython.sizeof(Block),), np.uint8)
        self.portion = portion
        self.arrays = block, rows, scales
        self.block = cython.cast(BlockRef, start_of(block))
        self.rows = cython.cast(Shorts, start_of(rows))
        self.scales = cython.cast(Floats, start_of(scales))
        self.margin_share = margin_share
        self.activity_share = activity_share
        self.unit_centipawns = unit_centipawns

    def ask_for_rows(self, sample: SampleRef) -> cython.void:
        """Those that no recent position has used, and that are therefore in no near cache."""
        pairs = self.portion.width // 2
        self.clock += 1
        for side in range(2):
            view = cython.address(sample.views[side])
            for man in range(sample.men):
                row = view.king_bucket * PLAIN_FEATURES + view.features[man]
                if self.clock - self.last_used[row] > RECENT_POSITIONS:
                    for line in range(pairs // 32):
                        prefetch(cython.address(self.rows[row * pairs + 32 * line]))
                self.last_used[row] = self.clock

    def first_layer(self, sample: SampleRef, place: cython.int) -> cython.void:
        block = self.block
        pairs = self.portion.width // 2
        starts = cython.declare(RowStarts)
        for side in range(2):
            view = cython.address(sample.views[side])
            for man in range(32):
                starts[man] = (view.king_bucket * PLAIN_FEATURES + view.features[man]) * pairs
            at = (2 * place + side) * pairs
            for slice_index in range(pairs // SLICE_PAIRS):
                first = slice_index * SLICE_PAIRS
                sum_rows(
                    cython.address(block.sums[2 * at + first]),
                    cython.address(block.sums[2 * at + pairs + first]),
                    cython.address(self.rows[first]),
                    starts,
                    sample.men,
                )
            activate(
                cython.address(block.inputs[at]),
                cython.address(block.sums[2 * at]),
                cython.address(block.sums[2 * at + pairs]),
                pairs,
            )

    def forward(self, weights: LaterRef) -> cython.void:
        block = self.block
        width = self.portion.width
        for place in range(BLOCK):
            memcpy(cython.address(block.narrow[place * NARROW]), weights.first_biases, 4 * NARROW)
            memcpy(cython.address(block.broad[place * BROAD]), weights.second_biases, 4 * BROAD)
        add_product(block.narrow, block.inputs, weights.first, BLOCK, width, NARROW)
        for place in range(BLOCK):
            for neuron in range(NARROW):
                value = block.narrow[place * NARROW + neuron]
                block.both_ways[place * BROAD + neuron] = unit(value)
                block.both_ways[place * BROAD + NARROW + neuron] = unit(value * value)
        add_product(block.broad, block.both_ways, weights.second, BLOCK, BROAD, BROAD)
        for index in range(BLOCK * BROAD):
            block.broad[index] = unit(block.broad[index])

    def judge(
        self, sample: SampleRef, place: cython.int, weights: LaterRef, gradients: LaterRef
    ) -> cython.void:
        """The last layer, the loss, and the way back through both."""
        block = self.block
        broad: Floats = cython.address(block.broad[place * BROAD])
        narrow: Floats = cython.address(block.narrow[place * NARROW])
        terms = cython.declare(Terms)
        for neuron in range(NARROW):
            terms[neuron] = narrow[neuron] * weights.bypass[neuron]
            terms[neuron] += broad[neuron] * weights.last[neuron]
            terms[neuron] += broad[NARROW + neuron] * weights.last[NARROW + neuron]
        score: cython.float = weights.last_bias[0]
        for neuron in range(NARROW):
            score += terms[neuron]

        label: cython.float = sample.centipawns / self.unit_centipawns
        chance = chance_of(score)
        miss = chance - chance_of(label)
        self.error += miss * miss
        slope: cython.float = 2 * miss * chance * (1 - chance)
        slope += self.margin_share * min(max(score - label, -1), 1)

        gradients.last_bias[0] += slope
        bypass: Floats = gradients.bypass
        last: Floats = gradients.last
        for neuron in range(NARROW):
            bypass[neuron] += slope * narrow[neuron]
            block.narrow_slopes[place * NARROW + neuron] = slope * weights.bypass[neuron]
        for neuron in range(BROAD):
            last[neuron] += slope * broad[neuron]
            passed: cython.float = slope * weights.last[neuron]
            block.broad_slopes[place * BROAD + neuron] = passed if 0 < broad[neuron] < 1 else 0

    def backward(self, turned: LaterRef, gradients: LaterRef) -> cython.void:
        """`turned` has the weights transposed, and so are their gradients."""
        block = self.block
        width = self.portion.width
        slopes: Floats = block.both_ways_slopes
        add_product_of_transposed(
            gradients.second, block.broad_slopes, block.both_ways, BROAD, BLOCK, BROAD
        )
        set_product(slopes, block.broad_slopes, turned.second, BLOCK, BROAD, BROAD)
        first_biases: Floats = gradients.first_biases
        second_biases: Floats = gradients.second_biases
        for place in range(BLOCK):
            for neuron in range(BROAD):
                second_biases[neuron] += block.broad_slopes[place * BROAD + neuron]
            for neuron in range(NARROW):
                value = block.narrow[place * NARROW + neuron]
                plain: cython.float = slopes[place * BROAD + neuron]
                squared: cython.float = 2 * value * slopes[place * BROAD + NARROW + neuron]
                slope: cython.float = squared + (plain if value > 0 else 0)
                block.narrow_slopes[place * NARROW + neuron] += slope if value * value < 1 else 0
                first_biases[neuron] += block.narrow_slopes[place * NARROW + neuron]
        add_product_of_transposed(
            gradients.first, block.narrow_slopes, block.inputs, NARROW, BLOCK, width
        )
        set_product(block.input_slopes, block.narrow_slopes, turned.first, BLOCK, NARROW, width)

    def hand_back(self, sample: SampleRef, place: cython.int) -> cython.void:
        block = self.block
        pairs = self.portion.width // 2
        for side in range(2):
            slot = sample.views[side].slot
            at = (2 * place + side) * pairs
            for slice_index in range(pairs // SLICE_PAIRS):
                first = slice_index * SLICE_PAIRS
                packed = self.portion.gradients_of(slice_index, slot)
                prefetch(cython.address(packed[4 * SLICE_PAIRS]))  # for a later view
                prefetch(cython.address(packed[4 * SLICE_PAIRS + 32]))
                pack_slopes(
                    packed,
                    cython.address(block.input_slopes[at + first]),
                    cython.address(self.scales[first]),
                    cython.address(block.sums[2 * at + first]),
                    cython.address(block.sums[2 * at + pairs + first]),
                    self.activity_share,
                    128 + (slot % 256 * 157 % 256 + 0.5) / 256,
                )

    def run_output(
        self, output: cython.int, weights: LaterRef, turned: LaterRef, gradients: LaterRef
    ) -> cython.void:
        samples = self.portion.samples
        first = self.portion.output_starts[output]
        last = self.portion.size - 1
        while first < self.portion.output_starts[output + 1]:
            count = min(self.portion.output_starts[output + 1] - first, BLOCK)
            for place in range(count):
                self.ask_for_rows(cython.address(samples[min(first + place + 1, last)]))
                self.first_layer(cython.address(samples[first + place]), place)
            self.forward(weights)
            # What is left of an earlier block has no slope, so it adds to no gradient.
            memset(self.block.narrow_slopes, 0, 4 * BLOCK * NARROW)
            memset(self.block.broad_slopes, 0, 4 * BLOCK * BROAD)
            for place in range(count):
                self.judge(cython.address(samples[first + place]), place, weights, gradients)
            self.backward(turned, gradients)
            for place in range(count):
                self.hand_back(cython.address(samples[first + place]), place)
            first += count

    def run(
        self,
        weights: "Sequence[np.ndarray]",
        turned: "Sequence[np.ndarray]",
        gradients: "Sequence[np.ndarray]",
    ) -> float:
        """Add to the later layers' gradients, and return the summed error in winning chance."""
        weights_now = cython.declare(Later)
        turned_now = cython.declare(Later)
        gradients_now = cython.declare(Later)
        self.error = 0
        for output in range(self.portion.outputs):
            point_at(cython.address(weights_now), weights, output)
            point_at(cython.address(turned_now), turned, output)
            point_at(cython.address(gradients_now), gradients, output)
            with cython.nogil:
                self.run_output(
                    output,
                    cython.address(weights_now),
                    cython.address(turned_now),
                    cython.address(gradients_now),
                )
        return self.error
