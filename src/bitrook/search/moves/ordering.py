"""Hand out a node's moves, likeliest first, listing each group only if the search gets that far."""

import cython

if not cython.compiled:
    from ...core.movegen import generate_legal
    from ..declarations import *
    from .exchange import exchange_gains


def is_legal(position: PositionRef, move: MoveCode) -> cython.bint:
    moves = cython.declare(MoveList)
    generate_legal(position, cython.address(moves), bit(move_from(move)), bit(move_to(move)))
    for index in range(moves.count):
        if moves.moves[index] == move:
            return True
    return False


def add_ranked(picker: PickerRef, move: MoveCode, rank: cython.int) -> cython.void:
    if move != picker.hash_move:
        picker.ranks[picker.moves.count] = ranked(rank, picker.moves.count)
        append_move(cython.address(picker.moves), move)


def add_noisy(
    worker: WorkerRef, position: PositionRef, picker: PickerRef, movers: Bitboard, targets: Bitboard
) -> cython.void:
    moves = cython.declare(MoveList)
    generate_legal(position, cython.address(moves), movers, targets)
    for index in range(moves.count):
        move = moves.moves[index]
        gain = piece_worth(victim_of(position, move)) + piece_worth(move_promotion(move))
        rank = margins_of(worker).rank_by_gain * gain + capture_history(worker, position, move)
        add_ranked(picker, move, rank)


def list_noisy(worker: WorkerRef, position: PositionRef, picker: PickerRef) -> cython.void:
    us = position.turn
    add_noisy(worker, position, picker, ALL_SQUARES, position.by_color[us ^ 1])
    promoting = pieces_of(position, us, PAWN) & relative_rank_mask(us, 6)
    if promoting:
        add_noisy(worker, position, picker, promoting, ~occupied_squares(position))
    if position.en_passant_takers:
        add_noisy(worker, position, picker, position.en_passant_takers, bit(position.ep_square))


def list_quiets(worker: WorkerRef, frame: FrameRef, picker: PickerRef) -> cython.void:
    position = cython.address(frame.position)
    margins = margins_of(worker)
    them = position.turn ^ 1
    their_king = lsb(pieces_of(position, them, KING))
    checks_from = cython.declare(SquaresByType)
    checks_from[PAWN] = pawn_attacks(them, their_king)
    checks_from[KNIGHT] = knight_attacks(their_king)
    checks_from[BISHOP] = bishop_attacks(their_king, occupied_squares(position))
    checks_from[ROOK] = rook_attacks(their_king, occupied_squares(position))
    checks_from[QUEEN] = checks_from[BISHOP] | checks_from[ROOK]
    checks_from[KING] = NO_SQUARES
    movers = position.by_color[them ^ 1]
    targets = ~position.by_color[them]
    if picker.skips_quiets:
        movers &= ~position.by_type[KING]
        checking = NO_SQUARES
        for piece_type in range(PAWN, KING):
            checking |= only_if(movers & position.by_type[piece_type] != 0, checks_from[piece_type])
        targets &= checking
    else:
        ask_for_continuations(frame)
    moves = cython.declare(MoveList)
    generate_legal(position, cython.address(moves), movers, targets)

    for index in range(moves.count):
        move = moves.moves[index]
        mover = type_on(position, move_from(move))
        checks: cython.int = checks_from[mover] >> move_to(move) & 1
        if move_kind(move) >= EN_PASSANT or (picker.skips_quiets and not checks):
            continue
        escapes: cython.int = frame.unsafe_for[mover] >> move_from(move) & 1
        blunders: cython.int = frame.unsafe_for[mover] >> move_to(move) & 1
        rank: cython.int = quiet_history(worker, frame, move) + margins.rank_of_check * checks
        rank += margins.rank_of_safety * (escapes - blunders)
        rank = KILLER_RANK if move == frame.killers[1] else rank
        add_ranked(picker, move, KILLER_RANK + 1 if move == frame.killers[0] else rank)


def take_best(picker: PickerRef) -> MoveCode:
    first = picker.next_index
    highest = picker.ranks[first]
    for index in range(first + 1, picker.moves.count):
        highest = max(highest, picker.ranks[index])
    best = ~highest & PLACES - 1
    move = picker.moves.moves[best]
    picker.moves.moves[best] = picker.moves.moves[first]
    picker.ranks[best] = picker.ranks[first] + first - best
    picker.next_index += 1
    return move


def next_move(worker: WorkerRef, frame: FrameRef, picker: PickerRef) -> MoveCode:
    """Return `NO_MOVE` when none is left. Every move handed out is legal."""
    position = cython.address(frame.position)
    if picker.stage == TRY_HASH_MOVE:
        picker.stage = LIST_NOISY
        if is_legal(position, picker.hash_move):
            return picker.hash_move

    if picker.stage == LIST_NOISY:
        picker.stage = TRY_WINNING_NOISY
        list_noisy(worker, position, picker)

    if picker.stage == TRY_WINNING_NOISY:
        while picker.next_index < picker.moves.count:
            move = take_best(picker)
            least = 0 if picker.is_strict else -capture_history(worker, position, move) // 64
            if not KNIGHT <= move_promotion(move) <= ROOK and exchange_gains(position, move, least):
                return move
            picker.moves.moves[picker.losing_count] = move
            picker.losing_count += 1
        picker.stage = TRY_QUIETS
        if picker.wants_checks or not picker.skips_quiets:
            list_quiets(worker, frame, picker)

    if picker.stage == TRY_QUIETS:
        is_wanted: cython.bint = picker.wants_checks or not picker.skips_quiets
        if is_wanted and picker.next_index < picker.moves.count:
            return take_best(picker)
        picker.stage = TRY_LOSING_NOISY

    if picker.next_losing == picker.losing_count:
        return NO_MOVE
    picker.next_losing += 1
    return picker.moves.moves[picker.next_losing - 1]
