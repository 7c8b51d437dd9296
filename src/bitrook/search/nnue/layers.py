"""From the two accumulators to a score."""

import cython

if not cython.compiled:
    from ..declarations import *
    from .accumulator import update_accumulator

    SET_BITS = SetBits()


def fill_set_bits() -> None:
    for byte in range(256):
        for count, place in enumerate([each for each in range(8) if byte >> each & 1]):
            SET_BITS.places[byte][count] = place


def weigh(sums: Neurons, weights: Neurons, first: cython.int, last: cython.int) -> cython.int:
    """Squared clipped ReLU. Weighing before squaring keeps both factors within 16 bits."""
    total: cython.int = 0
    for neuron in range(first, last):
        clipped: cython.short = sums[neuron]
        clipped = 0 if clipped < 0 else clipped
        clipped = ACTIVATION_ONE if clipped > ACTIVATION_ONE else clipped
        weighed: cython.short = clipped * weights[neuron]
        total += weighed * clipped
    return total


def single_layer_score(network: NetworkRef, frame: FrameRef, bucket: cython.int) -> Score:
    """Format 1."""
    width = row_size_of(network)
    total: Counter = 0
    for side in range(2):
        sums = frame.accumulators[frame.position.turn ^ side]
        weights = cython.address(network.last[(2 * bucket + side) * width])
        first: cython.int = 0
        while first < width:
            total += weigh(sums, weights, first, min(first + NEURONS_PER_SUM, width))
            first += NEURONS_PER_SUM
    centipawns = total * CENTIPAWNS_PER_UNIT // (ACTIVATION_ONE * ACTIVATION_ONE * OUTPUT_ONE)
    return centipawns + network.last_biases[bucket]


def find_narrow(
    network: NetworkRef, frame: FrameRef, bucket: cython.int, narrow: cython.p_int
) -> cython.void:
    """Most products are zero, so the groups of four that are not are listed, with no branch."""
    products = cython.declare(Products)
    groups = cython.declare(Groups)
    size = row_size_of(network)
    offset = 128 * popcount(occupied_squares(cython.address(frame.position)))
    count: Count = 0
    places: Count = 0
    first_places: Count = 0  # in each byte
    for side in range(2):
        sums = frame.accumulators[frame.position.turn ^ side]
        for block in range(size // 32):
            active = multiply_pairs(
                cython.address(products[side * size + 32 * block]),
                cython.address(sums[32 * block]),
                cython.address(sums[size + 32 * block]),
                offset,
            )
            memcpy(cython.address(places), SET_BITS.places[active], 8)
            places += first_places
            memcpy(cython.address(groups[count]), cython.address(places), 8)
            count += popcount(active)
            first_places += 8 * FILE_A

    totals = cython.declare(Totals)
    load_totals(cython.address(totals), cython.address(network.first_biases[bucket * NARROW]))
    weights = cython.address(network.first[bucket * 2 * size * NARROW])
    for index in range(count):
        first: Count = 4 * groups[index]
        inputs = cython.address(products[first])
        add_bytes(cython.address(totals), inputs, cython.address(weights[first * NARROW]))
    store_totals(narrow, cython.address(totals))


def find_broad(
    network: NetworkRef, bucket: cython.int, narrow: cython.p_int, broad: cython.p_int
) -> cython.void:
    """Each narrow neuron is an input twice: clipped, and squared."""
    inputs = cython.declare(BothWays)
    for neuron in range(NARROW):
        clipped: cython.int = max(min(narrow[neuron], NARROW_ONE), -NARROW_ONE)
        inputs[neuron] = max(clipped, 0) >> 3
        inputs[NARROW + neuron] = clipped * clipped >> 16
    lower = cython.declare(Totals)
    upper = cython.declare(Totals)
    biases = cython.address(network.second_biases[bucket * BROAD])
    load_totals(cython.address(lower), biases)
    load_totals(cython.address(upper), cython.address(biases[16]))
    for pair in range(NARROW):
        weights = cython.address(network.second[(bucket * NARROW + pair) * 2 * BROAD])
        both = cython.address(inputs[2 * pair])
        add_words(cython.address(lower), both, weights)
        add_words(cython.address(upper), both, cython.address(weights[BROAD]))
    store_totals(broad, cython.address(lower))
    store_totals(cython.address(broad[16]), cython.address(upper))


def network_score(worker: WorkerRef, frame: FrameRef) -> Score:
    """Centipawns for the side to move. Each side must have one king."""
    network = cython.address(worker.control.network)
    pieces = min(popcount(occupied_squares(cython.address(frame.position))), 32)
    bucket = (pieces - 1) * network.buckets >> 5
    perspective: Color
    for perspective in range(2):
        if not frame.has_accumulator[perspective]:
            update_accumulator(worker, frame, perspective)
    if network.first == cython.NULL:
        return single_layer_score(network, frame, bucket)

    narrow = cython.declare(NarrowSums)
    broad = cython.declare(BroadSums)
    find_narrow(network, frame, bucket, narrow)
    find_broad(network, bucket, narrow, broad)
    last = cython.address(network.last[bucket * BROAD])
    bypass = cython.address(network.bypass[bucket * NARROW])
    by_broad: cython.int = network.last_biases[bucket]
    by_narrow: Counter = 0
    for neuron in range(BROAD):
        activation: cython.short = max(min(broad[neuron], BROAD_ONE), 0) >> 12
        by_broad += activation * last[neuron]
    for neuron in range(NARROW):
        by_narrow += cython.cast(Counter, narrow[neuron]) * bypass[neuron]
    return (by_broad + by_narrow) * CENTIPAWNS_PER_UNIT // BROAD_ONE


fill_set_bits()
