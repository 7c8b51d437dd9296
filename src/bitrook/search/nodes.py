"""What every node does: step into a move, count itself, watch the limits, and notice a draw."""

import cython

if not cython.compiled:
    from time import perf_counter

    from ..core.endings import neither_can_mate
    from ..core.movegen import count_legal
    from ..core.position import make_move, make_null_move
    from .declarations import *


def now() -> cython.double:
    return perf_counter()


def elapsed_seconds(control: ControlRef) -> cython.double:
    """The engine's own clock does not run while it ponders."""
    return 0.0 if control.pondering else now() - control.clock_start


def must_stop(worker: WorkerRef, frame: FrameRef) -> cython.bint:
    control = worker.control
    nodes: Count = worker.nodes
    worker.selective_depth = max(worker.selective_depth, frame.ply)
    # The first iteration gets a moment, so that even with no time at all the move is a sane one.
    if worker.depth > 1 or nodes >= NODES_BEFORE_ANY_LIMIT:
        # Every thread reads the clock, since a busy machine may keep the main one waiting.
        reads_clock: cython.bint = nodes % NODES_BETWEEN_CLOCK_READINGS == 0
        if (worker.is_main and nodes >= control.nodes_per_thread) or (
            reads_clock and 0 <= control.hard_seconds < elapsed_seconds(control)
        ):
            control.stopped = True
    return control.stopped != 0


def settle_child(worker: WorkerRef, frame: FrameRef) -> cython.void:
    child = frame_after(frame)
    position = cython.address(child.position)
    prefetch(bucket_of(cython.address(worker.control.table), position.key))
    king = lsb(pieces_of(position, position.turn, KING))
    child.in_check = (
        attackers_of(position, position.turn ^ 1, king, occupied_squares(position)) != 0
    )
    find_corrections(worker, child)
    child.double_extensions = frame.double_extensions
    child.line.length = child.move_count = 0
    child.has_accumulator[BLACK] = child.has_accumulator[WHITE] = False
    worker.keys[worker.game_key_count + child.ply] = position.key


def enter_move(worker: WorkerRef, frame: FrameRef, move: MoveCode) -> FrameRef:
    """Prepare the next frame. There is nothing to undo, and no node is counted yet."""
    child = frame_after(frame)
    frame.move = move
    index = piece_square(cython.address(frame.position), move)
    kind: cython.int = is_noisy(cython.address(frame.position), move)
    frame.continuations = cython.address(worker.histories.continuation[kind][index])
    copy_position(cython.address(child.position), cython.address(frame.position))
    make_move(cython.address(child.position), move)
    child.reversible_plies = frame.reversible_plies + 1 if child.position.halfmove_clock else 0
    settle_child(worker, frame)
    return child


def enter_pass(worker: WorkerRef, frame: FrameRef) -> FrameRef:
    child = frame_after(frame)
    frame.move = NO_MOVE
    frame.continuations = cython.address(worker.histories.continuation[0][0])
    copy_position(cython.address(child.position), cython.address(frame.position))
    make_null_move(cython.address(child.position))
    child.reversible_plies = 0
    settle_child(worker, frame)
    return child


def is_repeated(worker: WorkerRef, frame: FrameRef) -> cython.bint:
    """Once inside the search is enough, as it could be forced again. In the game it takes two."""
    here = worker.game_key_count + frame.ply
    seen_in_game: cython.bint = False
    for plies_back in range(4, frame.reversible_plies + 1, 2):
        if worker.keys[here - plies_back] == frame.position.key:
            if plies_back < frame.ply or seen_in_game:
                return True
            seen_in_game = True
    return False


def can_repeat(frame: FrameRef) -> cython.bint:
    """Whether one move leads back to a position that the search has passed, and so draws."""
    position = cython.address(frame.position)
    us = position.turn
    for plies_back in range(3, min(frame.reversible_plies + 1, frame.ply), 2):
        earlier = cython.address(frame_before(frame, plies_back).position)
        moved = earlier.by_color[us] ^ position.by_color[us]
        if earlier.by_color[us ^ 1] != position.by_color[us ^ 1] or popcount(moved) != 2:
            continue
        origin = lsb(moved & position.by_color[us])
        target = lsb(moved & earlier.by_color[us])
        reach = non_pawn_attacks(type_on(position, origin), origin, occupied_squares(position))
        if reach & bit(target) and key_after(position, origin, target) == earlier.key:
            return True
    return False


def is_draw(worker: WorkerRef, frame: FrameRef) -> cython.bint:
    position = cython.address(frame.position)
    if position.halfmove_clock >= 100:
        return not frame.in_check or count_legal(position) > 0
    if not position.by_type[PAWN] and neither_can_mate(position):
        return True
    return is_repeated(worker, frame)


def extend_line(line: LineRef, move: MoveCode, rest: LineRef) -> cython.void:
    line.moves[0] = move
    for index in range(rest.length):
        line.moves[index + 1] = rest.moves[index]
    line.length = rest.length + 1
