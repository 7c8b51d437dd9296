"""Learn how far the search differs from the network, by pawns, pieces and the last two moves."""

import cython

if not cython.compiled:
    from .declarations import *


def corrected(learnt: cython.int, bonus: cython.int) -> cython.int:
    return learnt + bonus - learnt * max(bonus, -bonus) // CORRECTION_LIMIT


def update_correction(frame: FrameRef, result: EntryRef) -> cython.void:
    """A capture's gain is no error of the network's, and a bound shows an error in one way only."""
    position = cython.address(frame.position)
    if (
        frame.in_check
        or is_decisive(result.score)
        or (result.move and is_noisy(position, result.move))
    ):
        return
    error = result.score - frame.evaluation
    if not result.bound & (LOWER_BOUND if error > 0 else UPPER_BOUND):
        return
    bonus = max(min(error * result.depth // 4, CORRECTION_LIMIT // 4), -(CORRECTION_LIMIT // 4))
    for kind in range(CORRECTION_KINDS):
        frame.corrections[kind][0] = corrected(frame.corrections[kind][0], bonus)
