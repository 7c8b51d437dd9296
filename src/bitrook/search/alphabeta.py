"""Principal variation search. Read `search`, at the bottom, first; the steps come in its order.

A decisive score, which is a mate or a win by the tablebases, is always proven: no move is pruned
until one is known not to lose, and no guess is returned as decisive.
"""

import cython

if not cython.compiled:
    from .corrections import update_correction
    from .declarations import *
    from .endgames.probing import try_tablebases
    from .moves.exchange import exchange_gains
    from .moves.history import (
        update_history_by_evaluation,
        update_history_by_second_look,
        update_history_by_table,
        update_history_on_cutoff,
        update_history_on_fail_low,
    )
    from .moves.ordering import next_move
    from .moves.threats import note_threats
    from .nodes import can_repeat, enter_move, enter_pass, extend_line, is_draw, must_stop
    from .quiescence import assess, quiesce
    from .selectivity import depth_in_hindsight, is_hopeless, late_move_reduction
    from .table import probe, store


def is_improving(frame: FrameRef) -> cython.bint:
    if frame.in_check:
        return False
    earlier = frame_before(frame, 2).evaluation
    if earlier == NO_SCORE:
        earlier = frame_before(frame, 4).evaluation
    return earlier == NO_SCORE or frame.evaluation > earlier


def table_answers(node: NodeRef) -> cython.bint:
    """The key knows nothing of the 50-move clock, so near its end the table is not believed."""
    return (
        not node.is_pv
        and not node.frame.excluded
        and node.entry.depth > node.depth
        and bound_settles(cython.address(node.entry), node.beta)
        and node.frame.position.halfmove_clock < 90
    )


def try_static_cutoffs(node: NodeRef) -> Score:
    # Reverse futility: so far ahead that a few plies will not change it.
    margins = margins_of(node.worker)
    margin: Score = margins.reverse_futility_per_ply * node.depth
    margin -= margins.reverse_futility_if_improving * node.improving
    parent = frame_before(node.frame, 1)
    has_gained: cython.bint = not parent.in_check and node.frame.evaluation + parent.evaluation > 0
    margin -= margins.reverse_futility_if_gaining * has_gained
    margin += margins.reverse_futility_by_correction * doubt_of(node.frame) >> 10
    is_far_ahead: cython.bint = node.estimate - widened(max(margin, 0), node.beta) >= node.beta
    deepest = margins.cornered_depth if node.frame.is_cornered else 9
    if is_far_ahead and node.depth <= deepest and not node.entry.was_pv:
        return tempered(node.estimate, node.beta, 1)
    # Razoring: so far behind that only a capture could help.
    margin = margins.razoring_per_ply * node.depth
    if node.depth <= 3 and node.estimate + widened(margin, node.alpha) < node.alpha:
        score = quiesce(node.worker, node.frame, node.alpha, node.beta, True)
        if score <= node.alpha:
            return score
        note_threats(node.frame)  # the quiescence search has forgotten them
    return NO_SCORE


def try_null_move(node: NodeRef) -> Score:
    """If the side to move is ahead even after passing, a real move will do at least as well."""
    worker = node.worker
    frame = node.frame
    if node.depth < 3 or node.estimate < node.beta or frame.ply < worker.no_passing_before_ply:
        return NO_SCORE
    position = cython.address(frame.position)
    if not node.expects_cutoff or not frame_before(frame, 1).move or not has_pieces(position):
        return NO_SCORE
    margins = margins_of(worker)
    needed = margins.null_move_lead - margins.null_move_lead_per_ply * node.depth
    if frame.evaluation < node.beta + needed:
        return NO_SCORE
    lead = (node.estimate - node.beta) // widened(margins.null_move_ply_per_lead, node.beta)
    depth = node.depth - (margins.null_move_reduction + node.depth * ONE_PLY // 3) // ONE_PLY
    depth -= 0 if frame.is_cornered else min(lead, 3)
    worker.nodes += 1
    passed = enter_pass(worker, frame)
    score = -search(worker, passed, -node.beta, 1 - node.beta, depth, False)
    if score < node.beta:
        return NO_SCORE
    has_one_piece: cython.bint = (
        popcount(position.by_color[position.turn] & ~position.by_type[PAWN]) == 2
    )
    if node.depth >= (6 if has_one_piece else 10) and not worker.no_passing_before_ply:
        # A deep cutoff is confirmed with real moves, in case of zugzwang.
        worker.no_passing_before_ply = frame.ply + max(depth, 1) * 3 // 4 + 1
        confirmed = search(worker, frame, node.beta - 1, node.beta, max(depth, 1), False)
        worker.no_passing_before_ply = 0
        if confirmed < node.beta:
            return NO_SCORE
    return node.beta if is_decisive(score) else score


def try_strong_captures(node: NodeRef) -> Score:
    """ProbCut: a capture that is far above beta in a shallow search would hold in a deep one."""
    worker = node.worker
    frame = node.frame
    position = cython.address(frame.position)
    margin = margins_of(worker).probcut - margins_of(worker).probcut_if_improving * node.improving
    bar = node.beta + widened(margin, node.beta)
    if node.depth < 5 or (node.entry.depth >= node.depth - 2 and node.entry.score < bar):
        return NO_SCORE
    picker = picker_of(frame)
    start_picking(picker, NO_MOVE, True)
    while True:
        move = next_move(worker, frame, picker)
        if not move or picker.stage == TRY_LOSING_NOISY:
            return NO_SCORE
        if not exchange_gains(position, move, bar - frame.evaluation):
            continue
        child = enter_move(worker, frame, move)
        worker.nodes += 1
        score = -quiesce(worker, child, -bar, 1 - bar, False)
        if score >= bar:
            score = -search(worker, child, -bar, 1 - bar, node.depth - 4, not node.expects_cutoff)
        if score >= bar and not worker.control.stopped:
            node.depth -= 3
            node.best = score
            node.best_move = move
            remember(node)
            return score if is_decisive(score) else score - bar + node.beta


def table_is_far_ahead(node: NodeRef) -> cython.bint:
    """ProbCut again, by a shallower search that is already in the table."""
    return (
        node.entry.bound & LOWER_BOUND != 0
        and node.entry.depth >= max(node.depth - 3, 2)
        and not is_decisive(node.entry.score)
        and node.entry.score
        >= node.beta + widened(margins_of(node.worker).probcut_by_table, node.beta)
    )


def may_be_singular(node: NodeRef, move: MoveCode) -> cython.bint:
    return (
        move == node.entry.move
        and not node.frame.excluded
        and node.depth >= margins_of(node.worker).singular_depth
        and node.entry.depth >= node.depth - 2
        and node.entry.bound & LOWER_BOUND != 0
        and not is_decisive(node.entry.score)
        and node.frame.ply < 2 * node.worker.depth
    )


def score_without(node: NodeRef, move: MoveCode, threshold: Score) -> Score:
    """A shallow search of all the other moves."""
    node.frame.excluded = move
    depth = (node.depth - 1) // 2
    score = search(node.worker, node.frame, threshold - 1, threshold, depth, node.expects_cutoff)
    node.frame.excluded = NO_MOVE
    return score


def singular_extension(node: NodeRef, others: Score, threshold: Score) -> cython.int:
    """Search the table's move deeper if no other comes close, and less deep if others do."""
    margins = margins_of(node.worker)
    if others >= threshold:
        return -3 if node.entry.score >= node.beta else -2 * node.expects_cutoff
    lead = threshold - others - margins.double_extension_if_pv * node.is_pv
    if lead <= margins.double_extension or node.frame.double_extensions >= 8:
        return 1
    is_quiet: cython.bint = not is_noisy(cython.address(node.frame.position), node.entry.move)
    return 3 if is_quiet and lead > margins.triple_extension else 2


def deserves_check_extension(node: NodeRef) -> cython.bint:
    """In a decided position, what is left to find is the mate."""
    margins = margins_of(node.worker)
    proven = node.entry.score if node.entry.bound & LOWER_BOUND else node.alpha
    is_won: cython.bint = max(proven, node.alpha) > margins.far_ahead
    is_shallow: cython.bint = node.depth <= margins.check_extension_depth
    return (is_shallow or is_won) and node.frame.ply < 2 * node.worker.depth


def search_move(node: NodeRef, move: MoveCode, depth: cython.int) -> Score:
    """Try to refute the move cheaply, and spend more on it each time that fails."""
    worker = node.worker
    child = frame_after(node.frame)
    alpha = node.alpha
    worker.nodes += 1
    if node.is_pv and node.move_count == 1:
        return -search(worker, child, -node.beta, -alpha, depth, False)

    reduced = max(depth - late_move_reduction(node, move), 1)
    was_reduced: cython.bint = reduced < depth
    if was_reduced:
        node.frame.reduction = depth - reduced
        score = -search(worker, child, -alpha - 1, -alpha, reduced, True)
        node.frame.reduction = 0
        if score <= alpha:
            return score
        if not is_decisive(score):  # a surprise deserves more depth, and a near thing less
            if score > node.best + margins_of(worker).deeper_if_above + depth:
                depth += 1
            elif score < node.best + margins_of(worker).shallower_if_below and depth > reduced + 1:
                depth -= 1
    score = -search(worker, child, -alpha - 1, -alpha, depth, not node.expects_cutoff)
    if was_reduced:
        update_history_by_second_look(worker, node.frame, depth, score > alpha)
    if node.is_pv and score > alpha:
        score = -search(worker, child, -node.beta, -alpha, depth, False)
    return score


def search_moves(node: NodeRef) -> Score:
    worker = node.worker
    frame = node.frame
    picker = picker_of(frame)
    start_picking(picker, node.entry.move, False)
    margins = margins_of(worker)
    failures = cython.declare(Failures)
    failures.count = 0
    while True:
        move = next_move(worker, frame, picker)
        if not move:
            break
        if move == frame.excluded:
            continue
        ask_for_entry(worker, cython.address(frame.position), move)
        node.move_count += 1
        if node.move_count > 1 and is_hopeless(node, move, picker):
            continue

        extension: cython.int = 0
        if may_be_singular(node, move):
            gap: cython.int = margins.singular_if_was_pv * (node.entry.was_pv and not node.is_pv)
            threshold = node.entry.score - (node.depth * (margins.singular_per_ply + gap) >> 10)
            others = score_without(node, move, threshold)
            if others >= threshold and others >= node.beta:  # two moves cause a cutoff
                return max(threshold, node.beta) if is_decisive(others) else others
            extension = singular_extension(node, others, threshold)

        frame.move_count = node.move_count
        child = enter_move(worker, frame, move)
        if child.in_check and not extension and deserves_check_extension(node):
            extension = 1
        child.double_extensions += extension > 1

        score = search_move(node, move, node.depth - 1 + extension)
        if worker.control.stopped:
            return DRAW
        node.best = max(node.best, score)
        if score > node.alpha:
            node.alpha = score
            node.best_move = move
            if node.is_pv:
                extend_line(cython.address(frame.line), move, cython.address(child.line))
            if score >= node.beta:
                frame.cutoffs += 1
                depth: cython.int = node.depth + (score > node.beta + margins.bonus_if_above)
                update_history_on_cutoff(worker, frame, move, depth, cython.address(failures))
                node.best = tempered(score, node.beta, node.depth)
                break
            if 2 < node.depth < 14 and not is_decisive(score):  # a second better move is unlikely
                node.depth -= margins.shallower_after_best
            continue
        if failures.count < REMEMBERED_MOVES:
            failures.moves[failures.count] = move
            failures.count += 1

    if frame.excluded:
        return node.best if node.move_count else node.alpha
    if not node.move_count:
        return frame.ply - MATE if frame.in_check else DRAW
    if not node.best_move:
        update_history_on_fail_low(node)
    node.best = min(node.best, node.ceiling)
    remember(node)
    return node.best


def remember(node: NodeRef) -> cython.void:
    entry = cython.address(node.entry)
    entry.move = node.best_move
    entry.score = node.best
    entry.depth = node.depth + 1
    if node.best >= node.beta:
        entry.bound = LOWER_BOUND
    else:
        entry.bound = EXACT if node.best_move else UPPER_BOUND
    store(cython.address(node.worker.control.table), node.frame.position.key, node.frame.ply, entry)
    update_correction(node.frame, entry)


def search(
    worker: WorkerRef,
    frame: FrameRef,
    alpha: Score,
    beta: Score,
    depth: cython.int,
    expects_cutoff: cython.bint,
) -> Score:
    if depth <= 0 or frame.ply >= MAX_PLY:
        return quiesce(worker, frame, alpha, beta, True)
    frame.line.length = 0
    if must_stop(worker, frame) or is_draw(worker, frame):
        return DRAW

    this_call = cython.declare(Node)
    node = cython.address(this_call)
    node.worker = worker
    node.frame = frame
    node.depth = min(depth, MAX_DEPTH)
    node.is_pv = beta - alpha > 1
    node.expects_cutoff = expects_cutoff
    node.best = -INFINITE
    node.ceiling = INFINITE
    node.best_move = NO_MOVE
    node.move_count = 0

    if alpha < DRAW and frame.reversible_plies >= 3 and not frame.excluded and can_repeat(frame):
        if beta <= DRAW:
            return DRAW
        alpha = DRAW - 1  # so that the line to the draw is still found

    # Nothing here can beat a mate that is already known to come sooner.
    node.alpha = alpha
    node.beta = beta
    if alpha >= MATE - frame.ply - 1:
        return alpha
    if beta <= frame.ply - MATE:
        return beta

    entry = cython.address(node.entry)
    note_threats(frame)  # while the table's memory is on its way
    probe(cython.address(worker.control.table), frame.position.key, frame.ply, entry)
    if table_answers(node):
        if entry.move and entry.score >= beta:
            update_history_by_table(worker, frame, entry.move, node.depth)
        return entry.score
    if entry.move:
        ask_for_entry(worker, cython.address(frame.position), entry.move)
    entry.was_pv = entry.was_pv or node.is_pv
    if is_worth_probing(node):
        known = try_tablebases(node)
        if known != NO_SCORE:
            return known

    is_new: cython.bint = entry.evaluation == NO_SCORE and not frame.in_check
    node.estimate = assess(worker, frame, entry)
    if is_new:  # keep the evaluation, even if a cutoff below stores nothing
        store(cython.address(worker.control.table), frame.position.key, frame.ply, entry)
        update_history_by_evaluation(worker, frame)
    node.improving = is_improving(frame)
    node.depth = depth_in_hindsight(node)
    frame_after(frame_after(frame)).cutoffs = 0
    frame_after(frame).killers[0] = frame_after(frame).killers[1] = NO_MOVE

    may_cut_early: cython.bint = not (node.is_pv or frame.excluded or is_decisive(beta))
    if may_cut_early and not frame.in_check:
        is_confirming: cython.bint = frame.ply < worker.no_passing_before_ply
        score: Score = NO_SCORE if is_confirming else try_static_cutoffs(node)
        if score == NO_SCORE:
            score = try_null_move(node)
        if score == NO_SCORE:
            score = try_strong_captures(node)
        if score != NO_SCORE:
            return score
    if may_cut_early and table_is_far_ahead(node):
        return tempered(entry.score, beta, 1)

    # With no move from the table the ordering will be poor, so a shallower search prepares one.
    if node.depth >= 4 and not entry.move and (node.is_pv or expects_cutoff):
        node.depth -= 1
    return search_moves(node)
