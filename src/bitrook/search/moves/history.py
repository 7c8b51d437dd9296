"""History heuristics: the moves that cause cutoffs, by squares, by earlier moves and as killers."""

import cython

if not cython.compiled:
    from ..declarations import *


def nudged(score: cython.int, bonus: cython.int) -> cython.int:
    """A score moves less the nearer it is to the limit, so it never passes it and can recover."""
    return score + bonus - score * max(bonus, -bonus) // HISTORY_LIMIT


def reward_continuation(frame: FrameRef, index: cython.int, bonus: cython.int) -> cython.void:
    plies_back: cython.int = 1
    while plies_back <= 4:
        earlier = frame_before(frame, plies_back)
        if earlier.move:
            earlier.continuations.scores[index] = nudged(earlier.continuations.scores[index], bonus)
        plies_back *= 2


def reward_move(
    worker: WorkerRef, frame: FrameRef, move: MoveCode, bonus: cython.int
) -> cython.void:
    position = cython.address(frame.position)
    histories = cython.address(worker.histories)
    index = piece_square(position, move)
    if is_noisy(position, move):
        victim = victim_of(position, move)
        histories.capture[index][victim] = nudged(histories.capture[index][victim], bonus)
        return
    slot = quiet_slot(frame, move)
    histories.quiet[position.turn][slot] = nudged(histories.quiet[position.turn][slot], bonus)
    reward_continuation(frame, index, bonus)


def depth_bonus(worker: WorkerRef, depth: cython.int) -> cython.int:
    return min(margins_of(worker).bonus_per_ply * depth - 150, margins_of(worker).most_bonus)


def depth_malus(worker: WorkerRef, depth: cython.int) -> cython.int:
    return -min(margins_of(worker).malus_per_ply * depth - 150, margins_of(worker).most_malus)


def update_history_by_table(
    worker: WorkerRef, frame: FrameRef, move: MoveCode, depth: cython.int
) -> cython.void:
    """The table's cutoff is as good as a search's. Two positions may share a key, and no move."""
    position = cython.address(frame.position)
    if position.by_color[position.turn] & bit(move_from(move)) and not is_noisy(position, move):
        reward_move(worker, frame, move, depth_bonus(worker, depth))
    blame_refuted_move(worker, frame, depth)


def update_history_by_second_look(
    worker: WorkerRef, frame: FrameRef, depth: cython.int, held: cython.bint
) -> cython.void:
    """The move now being searched did well when reduced, and has been searched in full."""
    position = cython.address(frame.position)
    if not is_noisy(position, frame.move):
        bonus = depth_bonus(worker, depth) if held else depth_malus(worker, depth)
        reward_continuation(frame, piece_square(position, frame.move), bonus)


def update_history_by_evaluation(worker: WorkerRef, frame: FrameRef) -> cython.void:
    """Judge the quiet move that led here by what it did to the evaluation."""
    parent = frame_before(frame, 1)
    before = cython.address(parent.position)
    if frame.in_check or parent.in_check or not parent.move or is_noisy(before, parent.move):
        return
    # The tempo is what the evaluations before and after an ordinary move add up to.
    gain = margins_of(worker).tempo - frame.evaluation - parent.evaluation
    bonus = max(min(margins_of(worker).bonus_by_evaluation * gain, 1200), -1200)
    slot = quiet_slot(parent, parent.move)
    histories = cython.address(worker.histories)
    histories.quiet[before.turn][slot] = nudged(histories.quiet[before.turn][slot], bonus)


def update_history_on_fail_low(node: NodeRef) -> cython.void:
    """No reply was good enough, which speaks for the quiet move before: more so, if unexpected."""
    frame = node.frame
    parent = frame_before(frame, 1)
    if not parent.move or is_noisy(cython.address(parent.position), parent.move):
        return
    margins = margins_of(node.worker)
    weight: cython.int = margins.fail_low_bonus * (node.is_pv or node.expects_cutoff)
    weight += margins.fail_low_bonus_if_late * (parent.move_count > 8)
    is_far_below: cython.bint = not frame.in_check and node.best < frame.evaluation - 30
    weight += margins.fail_low_bonus_if_below * is_far_below
    if weight:
        bonus = depth_bonus(node.worker, node.depth) * weight >> 10
        reward_move(node.worker, parent, parent.move, bonus)


def blame_refuted_move(worker: WorkerRef, frame: FrameRef, depth: cython.int) -> cython.void:
    """The quiet move that led here was tried first, and it has failed."""
    parent = frame_before(frame, 1)
    before = cython.address(parent.position)
    if parent.move_count == 1 and parent.move and not is_noisy(before, parent.move):
        malus = depth_malus(worker, depth + 1) * margins_of(worker).malus_if_refuted // 1024
        reward_continuation(parent, piece_square(before, parent.move), malus)


def update_history_on_cutoff(
    worker: WorkerRef, frame: FrameRef, move: MoveCode, depth: cython.int, failures: FailuresRef
) -> cython.void:
    position = cython.address(frame.position)
    is_quiet: cython.bint = not is_noisy(position, move)
    if is_quiet and frame.killers[0] != move:
        frame.killers[1] = frame.killers[0]
        frame.killers[0] = move
    reward_move(worker, frame, move, depth_bonus(worker, depth))
    blame_refuted_move(worker, frame, depth)
    for index in range(failures.count):
        # A quiet move is not to blame for being worse than a capture.
        if is_quiet or is_noisy(position, failures.moves[index]):
            reward_move(worker, frame, failures.moves[index], depth_malus(worker, depth))
