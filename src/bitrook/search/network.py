"""The efficiently updated network, in whole numbers, so that every processor agrees on it.

Each side has a view of the board: the sums of the weights of its pieces' features. A move changes
only a few features, and a view is brought up to date only when a position is evaluated. The loops
over neurons are plain so that the compiler vectorises them.
"""

import cython

if not cython.compiled:
    from ..core.types import *
    from .declarations import (
        ACTIVATION_ONE,
        CENTIPAWNS_PER_UNIT,
        NEURONS_PER_SUM,
        NO_FEATURE,
        OUTPUT_ONE,
        Changes,
        ChangesRef,
    )
    from .workspace import *


def orientation(position: PositionRef, viewer: Color) -> cython.int:
    """What to xor a square with, so that the viewer plays up the board, its king on files a-d."""
    king = lsb(pieces_of(position, viewer, KING))
    return relative_square(viewer, 7 if file_of(king) >= 4 else 0)


def feature_of(piece: PieceCode, square: Square, viewer: Color, flip: cython.int) -> cython.int:
    kind: cython.int = 0 if type_of(piece) == KING else type_of(piece)
    return 64 * (kind if color_of(piece) == viewer else kind + 6) + (square ^ flip)


def find_changes(
    before: PositionRef, after: PositionRef, viewer: Color, changes: ChangesRef
) -> cython.void:
    """Comparing the boards needs no special cases. In Chess960, king and rook may swap squares."""
    squares = before.by_color[WHITE] ^ after.by_color[WHITE]
    squares |= before.by_color[BLACK] ^ after.by_color[BLACK]
    squares |= before.by_type[KING] ^ after.by_type[KING]
    flip = orientation(after, viewer)
    changes.added[0] = changes.added[1] = changes.removed[0] = changes.removed[1] = NO_FEATURE
    changes.added_count = changes.removed_count = 0
    while squares:
        square = lsb(squares)
        squares = without_lsb(squares)
        if before.mailbox[square]:
            feature = feature_of(before.mailbox[square], square, viewer, flip)
            changes.removed[changes.removed_count] = feature
            changes.removed_count += 1
        if after.mailbox[square]:
            feature = feature_of(after.mailbox[square], square, viewer, flip)
            changes.added[changes.added_count] = feature
            changes.added_count += 1


def move_one(
    sums: Neurons, earlier: Neurons, added: Neurons, removed: Neurons, width: cython.int
) -> cython.void:
    for neuron in range(width):
        sums[neuron] = earlier[neuron] + added[neuron] - removed[neuron]


def move_two(
    sums: Neurons,
    earlier: Neurons,
    added: Neurons,
    removed: Neurons,
    also_added: Neurons,
    also_removed: Neurons,
    width: cython.int,
) -> cython.void:
    for neuron in range(width):
        gained = added[neuron] + also_added[neuron]
        sums[neuron] = earlier[neuron] + gained - removed[neuron] - also_removed[neuron]


def add_weights(sums: Neurons, weights: Neurons, width: cython.int) -> cython.void:
    for neuron in range(width):
        sums[neuron] += weights[neuron]


def refresh_view(
    network: NetworkRef, position: PositionRef, viewer: Color, sums: Neurons
) -> cython.void:
    width = width_of(network)
    for neuron in range(width):
        sums[neuron] = 0
    flip = orientation(position, viewer)
    squares = occupied_squares(position)
    while squares:
        square = lsb(squares)
        squares = without_lsb(squares)
        feature = feature_of(position.mailbox[square], square, viewer, flip)
        add_weights(sums, feature_weights(network, feature), width)


def update_view(network: NetworkRef, frame: FrameRef, viewer: Color) -> cython.void:
    """The frames before it are updated on the way, since their other moves will need them."""
    position = cython.address(frame.position)
    parent = frame_before(frame, 1)
    before = cython.address(parent.position)
    frame.has_view[viewer] = True
    if not frame.ply or orientation(before, viewer) != orientation(position, viewer):
        refresh_view(network, position, viewer, frame.views[viewer])
        return
    if not parent.has_view[viewer]:
        update_view(network, parent, viewer)

    changes = cython.declare(Changes)
    find_changes(before, position, viewer, cython.address(changes))
    added = feature_weights(network, changes.added[0])
    removed = feature_weights(network, changes.removed[0])
    if changes.removed_count <= 1:
        move_one(frame.views[viewer], parent.views[viewer], added, removed, width_of(network))
        return
    move_two(
        frame.views[viewer],
        parent.views[viewer],
        added,
        removed,
        feature_weights(network, changes.added[1]),
        feature_weights(network, changes.removed[1]),
        width_of(network),
    )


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


def network_score(network: NetworkRef, frame: FrameRef) -> Score:
    """Centipawns for the side to move. Each side must have one king."""
    width = width_of(network)
    pieces = min(popcount(occupied_squares(cython.address(frame.position))), 32)
    bucket = (pieces - 1) * network.buckets // 32
    total: Counter = 0
    side: cython.int
    for side in range(2):
        viewer = frame.position.turn ^ side
        if not frame.has_view[viewer]:
            update_view(network, frame, viewer)
        weights = output_weights(network, 2 * bucket + side)
        first: cython.int = 0
        while first < width:
            total += weigh(frame.views[viewer], weights, first, min(first + NEURONS_PER_SUM, width))
            first += NEURONS_PER_SUM
    centipawns = total * CENTIPAWNS_PER_UNIT // (ACTIVATION_ONE * ACTIVATION_ONE * OUTPUT_ONE)
    return centipawns + network.biases[bucket]
