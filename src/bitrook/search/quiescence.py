"""Past the last ply, play out the captures so that a position is judged only when it is quiet."""

import cython

if not cython.compiled:
    from ..core.movegen import count_legal
    from .declarations import *
    from .evaluation import evaluate
    from .moves.exchange import exchange_gains
    from .moves.ordering import next_move
    from .nodes import enter_move, extend_line, is_draw, must_stop
    from .table import probe, store


def assess(worker: WorkerRef, frame: FrameRef, entry: EntryRef) -> Score:
    """Set the frame's evaluation, and return the best guess at its score short of searching."""
    if frame.in_check:
        frame.evaluation = NO_SCORE
        frame.correction = 0
        return -INFINITE
    if entry.evaluation == NO_SCORE:
        entry.evaluation = evaluate(worker, frame)
    frame.correction = correction(worker, frame)
    # An advantage fades as the 50-move rule draws near. The key knows nothing of the clock.
    clock: cython.int = min(frame.position.halfmove_clock, 100)
    frame.evaluation = entry.evaluation * (200 - clock) // 200 + frame.correction
    if bound_settles(entry, frame.evaluation) and not is_decisive(entry.score):
        return entry.score
    return frame.evaluation


def quiesce(
    worker: WorkerRef, frame: FrameRef, alpha: Score, beta: Score, tries_checks: cython.bint
) -> Score:
    """On its first ply it tries safe checks too, or a threat of mate would pass for quiet."""
    position = cython.address(frame.position)
    table = cython.address(worker.control.table)
    is_pv: cython.bint = beta - alpha > 1
    frame.line.length = 0
    if must_stop(worker, frame) or is_draw(worker, frame):
        return DRAW
    if frame.ply >= MAX_PLY:
        return evaluate(worker, frame)

    known = cython.declare(Entry)
    entry = cython.address(known)
    probe(table, position.key, frame.ply, entry)
    if not is_pv and entry.depth >= tries_checks and bound_settles(entry, beta):
        return entry.score

    # A stalemate would pass for a loss. It is sought only where it is likely.
    has_few_men = may_be_drawish(position)
    if (
        has_few_men
        and not frame.in_check
        and not has_pieces(position)
        and not count_legal(position)
    ):
        return DRAW
    keeps_entry: cython.bint = entry.depth > 1 and is_decisive(entry.score)

    # Unless it is in check, the side to move may decline every capture.
    best = assess(worker, frame, entry)
    standing = best
    if best >= beta:
        if not entry.bound:
            entry.score = best
            entry.depth = 1
            entry.bound = LOWER_BOUND
            store(table, position.key, frame.ply, entry)
        return tempered(best, beta, 1)
    alpha = max(alpha, best)

    forget_threats(frame)
    picker = picker_of(frame)
    tries_hash_move: cython.bint = frame.in_check or is_noisy(position, entry.move)
    start_picking(picker, entry.move if tries_hash_move else NO_MOVE, not frame.in_check)
    picker.wants_checks = tries_checks and not frame.in_check
    best_move: MoveCode = NO_MOVE
    margins = margins_of(worker)
    move_count: cython.int = 0
    while True:
        move = next_move(worker, frame, picker)
        if not move or (picker.stage == TRY_LOSING_NOISY and best > -DECISIVE_BOUND):
            break
        ask_for_entry(worker, position, move)
        is_quiet_check: cython.bint = picker.wants_checks and not is_noisy(position, move)
        if is_quiet_check and not exchange_gains(position, move, 0):
            continue
        move_count += 1
        # Among few men, a capture may be worth far more than its victim: it may draw.
        is_plain: cython.bint = not (has_few_men or frame.in_check or move_promotion(move))
        if is_plain and not gives_check(position, move):
            retakes: cython.bint = move_to(move) == move_to(frame_before(frame, 1).move)
            if move_count > margins.quiescent_moves and not retakes:
                continue
            hope = standing + piece_worth(victim_of(position, move)) + margins.delta
            if hope <= alpha:
                best = max(best, hope)
                continue
            if standing + margins.even_trade <= alpha and not exchange_gains(position, move, 1):
                best = max(best, standing + margins.even_trade)
                continue

        child = enter_move(worker, frame, move)
        worker.nodes += 1
        score = -quiesce(worker, child, -beta, -alpha, False)
        if worker.control.stopped:
            return DRAW
        best = max(best, score)
        if score > alpha:
            alpha = score
            best_move = move
            extend_line(cython.address(frame.line), move, cython.address(child.line))
            if score >= beta:
                break
        if best > -DECISIVE_BOUND and not has_few_men:  # one way out of check is enough
            picker.skips_quiets = True

    if best == -INFINITE:
        return frame.ply - MATE
    if best > beta:
        best = tempered(best, beta, 1)
    if keeps_entry:
        return best
    entry.move = best_move
    entry.score = best
    entry.depth = tries_checks
    entry.bound = LOWER_BOUND if best >= beta else UPPER_BOUND
    store(table, position.key, frame.ply, entry)
    return best
