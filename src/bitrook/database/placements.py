"""Find a pattern or some material in a game of chess.

Only where the men stand matters, so this moves them on a bare mailbox, with none of the keys and
rights that the core keeps. That is over twice as quick.
"""

import cython

if not cython.compiled:
    from .declarations import *


def has_pattern(men: Mailbox, pattern: PositionRef) -> cython.bint:
    squares = occupied_squares(pattern)
    while squares:
        if men[lsb(squares)] != pattern.mailbox[lsb(squares)]:
            return False
        squares = without_lsb(squares)
    return True


def has_material(men: Mailbox, material: PositionRef) -> cython.bint:
    census = cython.declare(Census)
    memset(cython.address(census), 0, cython.sizeof(Census))
    for square in range(64):
        census.counts[men[square]] += 1
        census.counts[material.mailbox[square]] -= 1
    for piece in range(16):
        if census.counts[piece]:
            return False
    return True


def has_men(goals: GoalsRef, men: Mailbox) -> cython.bint:
    for index in range(goals.count):
        wanted = cython.address(goals.states[index].position)
        if has_pattern(men, wanted) if goals.kind == PATTERN_GOAL else has_material(men, wanted):
            return True
    return False


def move_unusually(men: Mailbox, move: MoveCode) -> cython.int:
    """Return how many men it takes, or `DAMAGED`."""
    origin, target, kind = move_from(move), move_to(move), move_kind(move)
    piece: PieceCode = men[origin]
    victim: PieceCode = men[target]
    if move == NO_MOVE:
        return 0
    if not piece or not CHESS_MOVE_KINDS >> kind & 1:
        return DAMAGED
    men[origin] = men[target] = NO_PIECE
    if kind == CASTLING:
        men[castled_king_square(origin, target)] = piece
        men[castled_rook_square(origin, target)] = victim
        return 0
    if kind == EN_PASSANT:
        men[target ^ 8], men[target] = NO_PIECE, piece
        return 1
    men[target] = piece_code(color_of(piece), move_promotion(move))
    return victim != NO_PIECE


def first_ply_with_men(
    goals: GoalsRef, start: PositionRef, codes: Text, plies: cython.int
) -> cython.int:
    """Or -1, or `DAMAGED`. They are looked for only after a move that could bring them about."""
    placement = cython.declare(Placement)
    men = cython.cast(Mailbox, placement.mailbox)
    memcpy(men, start.mailbox, 64)
    is_pattern: cython.bint = goals.kind == PATTERN_GOAL
    count = popcount(occupied_squares(start))
    if (is_pattern or count <= goals.most_men) and has_men(goals, men):
        return 0
    for ply in range(plies):
        move: MoveCode = codes[2 * ply] | codes[2 * ply + 1] << 8
        origin, target = move_from(move), move_to(move)
        piece: PieceCode = men[origin]
        is_likely: cython.int
        if move_kind(move) == NORMAL and move != NO_MOVE and piece:
            taken: cython.int = men[target] != NO_PIECE
            men[origin], men[target] = NO_PIECE, piece
            is_likely = goals.arrivals[target] >> piece & 1 if is_pattern else taken
        else:
            taken = move_unusually(men, move)
            if taken == DAMAGED:
                return DAMAGED
            is_likely = True
        count -= taken
        if is_likely & (is_pattern | (count <= goals.most_men)) and has_men(goals, men):
            return ply + 1
        if count < goals.fewest_men:
            break
    return -1
