"""Each side's accumulator: the sums of the rows of the features that it sees.

A row is 16-bit numbers, each of which holds two weights in format 2. So an accumulator is the sums
of the numbers, and then the sums of their high bytes, from which those of the low bytes follow.

A move changes only a few features, and an accumulator is brought up to date only when a position
is evaluated. The loops over neurons are plain so that the compiler vectorises them.
"""

import cython

if not cython.compiled:
    from ..declarations import *


def find_changes(
    network: NetworkRef,
    before: PositionRef,
    after: PositionRef,
    squares: Bitboard,
    perspective: Color,
    seen: cython.int,
    changes: ChangesRef,
) -> cython.void:
    changes.added_count = changes.removed_count = 0
    emptied = squares & occupied_squares(before)
    while emptied:
        feature = feature_of(before.mailbox[lsb(emptied)], lsb(emptied), perspective, seen)
        changes.removed[changes.removed_count] = feature_weights(network, feature)
        changes.removed_count += 1
        emptied = without_lsb(emptied)
    filled = squares & occupied_squares(after)
    while filled:
        feature = feature_of(after.mailbox[lsb(filled)], lsb(filled), perspective, seen)
        changes.added[changes.added_count] = feature_weights(network, feature)
        changes.added_count += 1
        filled = without_lsb(filled)


def move_one(
    sums: Neurons,
    highs: Neurons,
    earlier: Neurons,
    added: Neurons,
    removed: Neurons,
    size: cython.int,
) -> cython.void:
    for index in range(size):
        sums[index] = earlier[index] + added[index] - removed[index]
        highs[index] = earlier[size + index] + (added[index] >> 8) - (removed[index] >> 8)


def capture_one(
    sums: Neurons,
    highs: Neurons,
    earlier: Neurons,
    added: Neurons,
    removed: Neurons,
    captured: Neurons,
    size: cython.int,
) -> cython.void:
    for index in range(size):
        sums[index] = earlier[index] + added[index] - removed[index] - captured[index]
        lost = (removed[index] >> 8) + (captured[index] >> 8)
        highs[index] = earlier[size + index] + (added[index] >> 8) - lost


def exchange_rows(
    sums: Neurons, highs: Neurons, added: Neurons, removed: Neurons, size: cython.int
) -> cython.void:
    for index in range(size):
        sums[index] += added[index] - removed[index]
        highs[index] += (added[index] >> 8) - (removed[index] >> 8)


def refresh_accumulator(
    worker: WorkerRef, frame: FrameRef, perspective: Color, seen: cython.int
) -> cython.void:
    """From the last position with the same outlook, which is nearer than an empty board."""
    network = cython.address(worker.control.network)
    position = cython.address(frame.position)
    cached = cython.address(worker.cached_accumulators[perspective][seen])
    before = cython.address(cached.position)
    squares = before.by_color[WHITE] ^ position.by_color[WHITE]
    for piece_type in range(PAWN, KING + 1):
        squares |= before.by_type[piece_type] ^ position.by_type[piece_type]
    changes = cython.declare(Changes)
    find_changes(network, before, position, squares, perspective, seen, cython.address(changes))
    size = row_size_of(network)
    for index in range(max(changes.added_count, changes.removed_count)):
        exchange_rows(
            cached.sums,
            cython.address(cached.sums[size]),
            changes.added[index] if index < changes.added_count else network.empty_row,
            changes.removed[index] if index < changes.removed_count else network.empty_row,
            size,
        )
    copy_position(before, position)
    memcpy(frame.accumulators[perspective], cached.sums, 4 * size)


def update_accumulator(worker: WorkerRef, frame: FrameRef, perspective: Color) -> cython.void:
    """The frames before it are updated on the way, since their other moves will need them."""
    network = cython.address(worker.control.network)
    position = cython.address(frame.position)
    parent = frame_before(frame, 1)
    before = cython.address(parent.position)
    seen = outlook(network, position, perspective)
    frame.has_accumulator[perspective] = True
    if not frame.ply or outlook(network, before, perspective) != seen:
        refresh_accumulator(worker, frame, perspective, seen)
        return
    if not parent.has_accumulator[perspective]:
        update_accumulator(worker, parent, perspective)

    # Comparing the boards needs no special cases. In Chess960, king and rook may swap squares.
    squares = before.by_color[WHITE] ^ position.by_color[WHITE]
    squares |= before.by_color[BLACK] ^ position.by_color[BLACK]
    squares |= before.by_type[KING] ^ position.by_type[KING]
    size = row_size_of(network)
    sums = frame.accumulators[perspective]
    highs = cython.address(sums[size])
    earlier = parent.accumulators[perspective]
    if not squares:
        memcpy(sums, earlier, 4 * size)
        return
    changes = cython.declare(Changes)
    find_changes(network, before, position, squares, perspective, seen, cython.address(changes))
    if changes.removed_count > changes.added_count:
        capture_one(
            sums, highs, earlier, changes.added[0], changes.removed[0], changes.removed[1], size
        )
        return
    move_one(sums, highs, earlier, changes.added[0], changes.removed[0], size)
    if changes.added_count > 1:
        exchange_rows(sums, highs, changes.added[1], changes.removed[1], size)
