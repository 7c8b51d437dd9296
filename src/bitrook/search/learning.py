"""Learn which moves cause cutoffs: by their squares, by the moves before them, and as killers."""

import cython

if not cython.compiled:
    from ..core.types import *
    from .declarations import HISTORY_LIMIT, FailuresRef
    from .workspace import *


def nudged(score: cython.int, bonus: cython.int) -> cython.int:
    """A score moves less the nearer it is to the limit, so it never passes it and can recover."""
    return score + bonus - score * max(bonus, -bonus) // HISTORY_LIMIT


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
    squares = move & 4095
    histories.quiet[position.turn][squares] = nudged(histories.quiet[position.turn][squares], bonus)
    plies_back: cython.int = 1
    while plies_back <= 4:
        earlier = frame_before(frame, plies_back)
        if earlier.move:
            earlier.continuations.scores[index] = nudged(earlier.continuations.scores[index], bonus)
        plies_back *= 2


def learn_from_cutoff(
    worker: WorkerRef, frame: FrameRef, move: MoveCode, depth: cython.int, failures: FailuresRef
) -> cython.void:
    position = cython.address(frame.position)
    bonus = min(250 * depth - 150, 2000)
    is_quiet: cython.bint = not is_noisy(position, move)
    if is_quiet and frame.killers[0] != move:
        frame.killers[1] = frame.killers[0]
        frame.killers[0] = move
    reward_move(worker, frame, move, bonus)
    for index in range(failures.count):
        # A quiet move is not to blame for being worse than a capture.
        if is_quiet or is_noisy(position, failures.moves[index]):
            reward_move(worker, frame, failures.moves[index], -bonus)
