"""Which moves deserve a shallower search, or none at all."""

import cython

if not cython.compiled:
    from ..core.movegen import count_legal
    from .declarations import *
    from .moves.exchange import exchange_gains
    from .nodes import enter_move

    LOGARITHMS = Logarithms()


def fill_logarithms() -> None:
    for number in range(1, 64):
        LOGARITHMS.of[number] = cython.cast(cython.int, 32 * log(number) + 0.5)


def base_reduction(node: NodeRef) -> cython.int:
    margins = margins_of(node.worker)
    lateness = LOGARITHMS.of[min(node.depth, 63)] * LOGARITHMS.of[min(node.move_count, 63)]
    return margins.reduction + (lateness * margins.reduction_by_lateness >> 10)


def depth_in_hindsight(node: NodeRef) -> cython.int:
    """The last move was reduced before its evaluation was known."""
    parent = frame_before(node.frame, 1)
    if node.frame.in_check or parent.in_check or node.frame.excluded:
        return node.depth
    lost_by_move = node.frame.evaluation + parent.evaluation
    if parent.reduction >= 3 and lost_by_move <= 0:
        return node.depth + 1
    was_bad: cython.bint = lost_by_move > margins_of(node.worker).hindsight
    return node.depth - (parent.reduction >= 2 and node.depth >= 2 and was_bad)


def is_hopeless_capture(
    node: NodeRef, move: MoveCode, checks: cython.bint, depth: cython.int
) -> cython.bint:
    """Or check. `depth` is what is left after the usual reduction."""
    position = cython.address(node.frame.position)
    margins = margins_of(node.worker)
    credit: cython.int = 0
    if is_noisy(position, move):
        credit = capture_history(node.worker, position, move) * margins.noisy_exchange_by_history
    is_plain: cython.bint = not (checks or node.frame.in_check or move_promotion(move))
    if is_plain and depth <= 6 and not may_be_drawish(position):
        margin = margins.capture_futility + margins.capture_futility_per_ply * depth
        gain = piece_worth(victim_of(position, move)) + credit // 2048
        if node.frame.evaluation + gain + widened(margin, node.alpha) <= node.alpha:
            return True
    allowed = max(margins.noisy_exchange_per_ply * node.depth + credit // 1024, 0)
    return not exchange_gains(position, move, -allowed)


def is_hopeless(node: NodeRef, move: MoveCode, picker: PickerRef) -> cython.bint:
    """Shallow pruning: of late moves, of futile ones, by history, and by exchange."""
    frame = node.frame
    position = cython.address(frame.position)
    margins = margins_of(node.worker)
    if node.best < -DECISIVE_BOUND or node.depth > 14 or not has_pieces(position):
        return False
    if node.move_count >= (3 + node.depth * node.depth) >> (not node.improving):
        picker.skips_quiets = True
    checks: cython.bint = gives_check(position, move)
    # Far ahead, what is left to find is the mate, and that often begins with a forcing sacrifice.
    if checks and node.alpha > margins.far_ahead:
        child = enter_move(node.worker, frame, move)
        if count_legal(cython.address(child.position)) <= 1:
            return False
    depth: cython.int = (node.depth + 1) * ONE_PLY - 1 - base_reduction(node)
    if frame_before(frame, 1).is_cornered and depth >= margins.cornered_depth * ONE_PLY:
        return False
    if checks or is_noisy(position, move):
        return is_hopeless_capture(node, move, checks, max(depth // ONE_PLY, 0))

    history = quiet_history(node.worker, frame, move)
    if history < -margins.history_pruning_per_ply * node.depth and node.depth <= 5:
        return True
    depth = max((depth + history * margins.pruning_depth_by_history // 1024) // ONE_PLY, 0)
    margin = widened(margins.futility + margins.futility_per_ply * depth, node.alpha)
    if not frame.in_check and depth <= 8 and frame.evaluation + margin <= node.alpha:
        node.best = max(node.best, frame.evaluation + margin)
        return True
    if not frame.attacked & (bit(move_from(move)) | bit(move_to(move))):
        return False
    return not exchange_gains(position, move, -margins.quiet_exchange_per_ply * depth * depth)


def late_move_reduction(node: NodeRef, move: MoveCode) -> cython.int:
    """More where a cutoff is expected or replies keep cutting off; less for a promising move."""
    frame = node.frame
    child = frame_after(frame)
    position = cython.address(frame.position)
    margins = margins_of(node.worker)
    if node.depth < 2 or node.move_count <= 1 + node.is_pv:
        return 0
    cut: cython.int = base_reduction(node) + margins.reduction_if_cut * node.expects_cutoff
    cut += margins.reduction_if_worsening * (not node.improving)
    cut += margins.reduction_if_refuted * (child.cutoffs > 3)
    cut -= margins.less_if_pv * node.is_pv + margins.less_if_check * child.in_check
    cut -= margins.less_by_correction * doubt_of(frame)
    cut -= margins.less_if_cornered * frame_before(frame, 1).is_cornered
    if node.entry.was_pv:
        was_deep: cython.bint = node.expects_cutoff or node.entry.depth > node.depth
        cut -= margins.less_if_was_pv + margins.less_if_was_deep_pv * was_deep
    if is_noisy(position, move):
        history = capture_history(node.worker, position, move) * margins.less_by_capture_history
        return (cut - margins.less_if_noisy - history // 1024) // ONE_PLY
    if node.entry.move and is_noisy(position, node.entry.move):
        cut += margins.reduction_after_capture
    if move == frame.killers[0] or move == frame.killers[1]:
        cut -= margins.less_if_killer
    history = quiet_history(node.worker, frame, move) * margins.less_by_history
    return (cut - history // 1024) // ONE_PLY


fill_logarithms()
