"""Iterative deepening at the root: aspiration windows, several lines, and when to stop."""

import cython

if not cython.compiled:
    from ..core.threats import checkers
    from .alphabeta import search
    from .declarations import *
    from .evaluation import evaluate
    from .moves.exchange import exchange_gains
    from .moves.threats import note_threats
    from .nodes import elapsed_seconds, enter_move, extend_line, now
    from .selectivity import late_move_reduction
    from .table import probe, store


def set_root(
    worker: WorkerRef, state: BoardStateRef, history: HistoryRef, moves: MoveListRef
) -> cython.void:
    worker.nodes = worker.tablebase_hits = 0
    worker.depth = worker.stable_iterations = worker.no_passing_before_ply = 0
    for index in range(FRAME_COUNT):
        frame = cython.address(worker.frames[index])
        frame.ply = index - FIRST_FRAME
        frame.evaluation = NO_SCORE
        frame.is_cornered = False
        frame.reduction = frame.move_count = frame.cutoffs = frame.correction = 0
        frame.move = frame.excluded = frame.killers[0] = frame.killers[1] = NO_MOVE
        frame.continuations = cython.address(worker.histories.continuation[0][0])

    root = cython.address(worker.frames[FIRST_FRAME])
    position = cython.address(root.position)
    copy_position(position, cython.address(state.position))
    position.halfmove_clock = max(position.halfmove_clock, 0)
    root.in_check = checkers(position, position.turn) != 0
    root.has_accumulator[BLACK] = root.has_accumulator[WHITE] = False
    root.evaluation = NO_SCORE if root.in_check else evaluate(worker, root)
    root.double_extensions = 0
    note_threats(root)

    kept: cython.int = min(history.length, GAME_KEYS)
    for index in range(kept):
        worker.keys[index] = history.states[history.length - kept + index].position.key
    worker.keys[kept] = position.key
    worker.game_key_count = kept
    root.reversible_plies = min(kept, position.halfmove_clock)

    worker.root_count = moves.count
    for index in range(moves.count):
        root_move = cython.address(worker.root_moves[index])
        root_move.line.moves[0] = moves.moves[index]
        root_move.line.length = 1
        root_move.score = root_move.depth = root_move.rank = root_move.nodes = 0


def promote_root_move(worker: WorkerRef, index: cython.int, place: cython.int) -> cython.void:
    promoted = worker.root_moves[index]
    passed = cython.address(worker.root_moves[place])
    memmove(cython.address(passed[1]), passed, (index - place) * cython.sizeof(RootMove))
    passed[0] = promoted


def order_by_rank(worker: WorkerRef) -> cython.void:
    for index in range(1, worker.root_count):
        place = index
        while place and worker.root_moves[index].rank > worker.root_moves[place - 1].rank:
            place -= 1
        promote_root_move(worker, index, place)


def have_one_rank(worker: WorkerRef, one: cython.int, other: cython.int) -> cython.bint:
    return worker.root_moves[one].rank == worker.root_moves[other].rank


def announce_root_move(worker: WorkerRef, index: cython.int) -> cython.void:
    move = worker.root_moves[index].line.moves[0]
    with cython.gil:
        cython.cast(object, worker.announcer).announce(move, index + 1)  # type: ignore[attr-defined]


def root_reduction(
    worker: WorkerRef, move: MoveCode, move_count: cython.int, depth: cython.int, alpha: Score
) -> cython.int:
    """None far ahead, where there is time to look for more. A bad sacrifice is soon refuted."""
    root = cython.declare(Node)
    root.worker = worker
    root.frame = cython.address(worker.frames[FIRST_FRAME])
    position = cython.address(root.frame.position)
    if alpha > margins_of(worker).far_ahead or not exchange_gains(position, move, 0):
        return 0
    root.depth = depth
    root.move_count = move_count
    root.is_pv = root.improving = root.entry.was_pv = True
    root.expects_cutoff = False
    root.entry.depth = root.entry.move = 0
    return late_move_reduction(cython.address(root), move)


def search_root_move(
    worker: WorkerRef,
    index: cython.int,
    first: cython.int,
    alpha: Score,
    beta: Score,
    depth: cython.int,
) -> Score:
    root = cython.address(worker.frames[FIRST_FRAME])
    move = worker.root_moves[index].line.moves[0]
    child = enter_move(worker, root, move)
    worker.nodes += 1
    depth += child.in_check - 1
    if index > first:
        reduced = max(depth - root_reduction(worker, move, index - first + 1, depth + 1, alpha), 1)
        if reduced < depth:
            score = -search(worker, child, -alpha - 1, -alpha, reduced, True)
            if score <= alpha:
                return score
        score = -search(worker, child, -alpha - 1, -alpha, depth, True)
        if score <= alpha:
            return score
    return -search(worker, child, -beta, -alpha, depth, False)


def search_root(
    worker: WorkerRef, first: cython.int, alpha: Score, beta: Score, depth: cython.int
) -> Score:
    """Search `first` and the later moves of its rank. A better one moves up, in case of a stop."""
    child = cython.address(worker.frames[FIRST_FRAME + 1])
    child.cutoffs = frame_after(child).cutoffs = 0
    best: Score = -INFINITE
    for index in range(first, worker.root_count):
        if not have_one_rank(worker, first, index):
            break
        root_move = cython.address(worker.root_moves[index])
        if worker.announcer != cython.NULL and now() >= worker.announce_from:
            announce_root_move(worker, index)
        nodes_before: Count = worker.nodes
        score = search_root_move(worker, index, first, alpha, beta, depth)
        root_move.nodes += worker.nodes - nodes_before
        if worker.control.stopped:
            break
        best = max(best, score)
        if score > alpha:
            alpha = root_move.score = score
            root_move.depth = worker.depth
            move = root_move.line.moves[0]
            extend_line(cython.address(root_move.line), move, cython.address(child.line))
            promote_root_move(worker, index, first)
            if score >= beta:
                break
    return best


def search_line(worker: WorkerRef, place: cython.int) -> cython.void:
    """Find the best move not yet placed, in a window around its score that widens on a miss."""
    window: Score = margins_of(worker).first_window if worker.depth >= 4 else 2 * INFINITE
    alpha = max(worker.root_moves[place].score - window, -INFINITE)
    beta = min(worker.root_moves[place].score + window, INFINITE)
    depth = worker.depth
    while True:
        score = search_root(worker, place, alpha, beta, depth)
        if worker.control.stopped or alpha < score < beta:
            return
        window += window // 2
        if score <= alpha:
            beta = max((alpha + beta) // 2, alpha + 1)
            alpha = max(score - window, -INFINITE)
            depth = worker.depth
        else:
            beta = min(score + window, INFINITE)
            if not is_decisive(score):  # a move that keeps rising needs less proof
                depth = max(depth - 1, worker.depth - 3, 1)


def order_by_effort(worker: WorkerRef, first: cython.int) -> cython.void:
    """The moves that were hardest to refute are the likeliest to become the best."""
    for index in range(first + 1, worker.root_count):
        place = index
        while (
            place > first
            and worker.root_moves[index].nodes > worker.root_moves[place - 1].nodes
            and have_one_rank(worker, index, place - 1)
        ):
            place -= 1
        promote_root_move(worker, index, place)


def remember_root(worker: WorkerRef) -> cython.void:
    """Whoever steps back through a game meets this position again. Moves may have been left out."""
    table = cython.address(worker.control.table)
    key = worker.frames[FIRST_FRAME].position.key
    entry = cython.declare(Entry)
    probe(table, key, 0, cython.address(entry))
    entry.move = worker.root_moves[0].line.moves[0]
    entry.score = worker.root_moves[0].score
    entry.depth = worker.depth + 1
    entry.bound = LOWER_BOUND
    entry.was_pv = True
    store(table, key, 0, cython.address(entry))


def deepen(worker: WorkerRef) -> cython.bint:
    """Search one ply deeper. Return False if the iteration was cut short or there is none left."""
    if worker.depth >= MAX_DEPTH:
        return False
    worker.depth += 1
    worker.selective_depth = 0
    previous_best = worker.root_moves[0].line.moves[0]
    for line in range(min(worker.control.line_count, worker.root_count)):
        search_line(worker, line)
        if worker.control.stopped:
            return False
        place = line
        while (
            place
            and worker.root_moves[line].score > worker.root_moves[place - 1].score
            and have_one_rank(worker, line, place - 1)
        ):
            place -= 1
        promote_root_move(worker, line, place)
    order_by_effort(worker, worker.control.line_count)
    remember_root(worker)
    score = worker.root_moves[0].score
    worker.usual_score = (3 * worker.usual_score + score) // 4 if worker.depth > 3 else score
    is_stable: cython.bint = worker.root_moves[0].line.moves[0] == previous_best
    worker.stable_iterations = worker.stable_iterations + 1 if is_stable else 0
    return True


def time_worth_spending(worker: WorkerRef) -> cython.double:
    """Think longer while the best move changes, its score falls, or a rival is hard to refute."""
    if worker.root_count == 1 or not have_one_rank(worker, 0, 1):
        return 0.0
    share: cython.double = worker.root_moves[0].nodes / (worker.nodes + 1.0)
    margins = margins_of(worker)
    stability = margins.time_per_stable_iteration * min(worker.stable_iterations, 8)
    fall: Score = max(min(worker.usual_score - worker.root_moves[0].score, 30), -5)
    seconds = worker.control.soft_seconds * 0.01 * (margins.time_if_unsettled - stability)
    seconds *= 1 + 0.001 * margins.time_by_fall * fall
    return seconds * 0.01 * (margins.time_if_contested - margins.time_by_share * share)


def has_searched_enough(worker: WorkerRef) -> cython.bint:
    control = worker.control
    score = worker.root_moves[0].score
    if worker.depth >= control.max_depth:
        return True
    if (
        control.mate_in
        and is_mate_score(score)
        and MATE - max(score, -score) <= 2 * control.mate_in
    ):
        return True
    if control.soft_seconds < 0 or control.pondering:
        return False
    # On the clock, a mate that has held far past its own length will not get shorter.
    if score > MATE_BOUND and worker.depth > 2 * (MATE - score) + 4:
        return True
    return elapsed_seconds(control) >= time_worth_spending(worker)
