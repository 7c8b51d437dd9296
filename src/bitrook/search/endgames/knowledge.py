"""What is known of endings with no tables: how to mate a bare king, and what cannot be won."""

import cython

if not cython.compiled:
    from ..declarations import *


def steps_between(one: Square, other: Square) -> cython.int:
    files = file_of(one) - file_of(other)
    ranks = rank_of(one) - rank_of(other)
    return max(files, -files, ranks, -ranks)


def mates_by_force(position: PositionRef, strong: Color) -> cython.bint:
    if not is_single(position.by_color[strong ^ 1]):
        return False
    bishops = position.by_type[BISHOP]
    return (
        straight_sliders(position) != 0
        or (bishops & DARK_SQUARES != 0 and bishops & ~DARK_SQUARES != 0)
        or (bishops != 0 and position.by_type[KNIGHT] != 0)
    )


def mating_score(position: PositionRef, strong: Color) -> Score:
    """To the network all such positions are simply won. This drives the king to a fatal corner."""
    loser = lsb(position.by_color[strong ^ 1])
    file = file_of(loser)
    rank = rank_of(loser)
    score: Score = SURE_WIN + 20 * (max(3 - file, file - 4) + max(3 - rank, rank - 4))
    piece_type: PieceType
    for piece_type in range(PAWN, KING):
        score += piece_worth(piece_type) * popcount(position.by_type[piece_type])
    bishops = position.by_type[BISHOP]
    if is_single(bishops) and not straight_sliders(position):
        from_wrong_corners = 7 - rank - file if bishops & DARK_SQUARES else file - rank
        score += 40 * max(from_wrong_corners, -from_wrong_corners)
    return score - 20 * steps_between(loser, lsb(pieces_of(position, strong, KING)))


def lacks_mating_force(position: PositionRef, strong: Color) -> cython.bint:
    """Two knights can win against a pawn, which lifts the stalemate."""
    army = position.by_color[strong] & ~position.by_type[KING]
    if not army & ~position.by_type[KNIGHT]:
        return popcount(army) <= (1 if position.by_type[PAWN] else 2)
    if not army & ~position.by_type[BISHOP]:
        return not army & DARK_SQUARES or not army & ~DARK_SQUARES
    return False


def holds_the_corner(position: PositionRef, strong: Color) -> cython.bint:
    """Against pawns on one rook's file, with at most bishops that cannot reach their corner."""
    pawns = pieces_of(position, strong, PAWN)
    if not pawns or (pawns & ~FILE_A and pawns & ~FILE_H):
        return False
    corner = relative_square(strong, 56 + file_of(lsb(pawns)))
    wrong_squares = ~DARK_SQUARES if bit(corner) & DARK_SQUARES else DARK_SQUARES
    harmless = pawns | position.by_type[KING] | position.by_type[BISHOP] & wrong_squares
    defender = lsb(pieces_of(position, strong ^ 1, KING))
    return not position.by_color[strong] & ~harmless and steps_between(defender, corner) <= 1


def has_opposite_bishops(position: PositionRef) -> cython.bint:
    pieces = occupied_squares(position) & ~(position.by_type[PAWN] | position.by_type[KING])
    return (
        pieces == position.by_type[BISHOP]
        and is_single(pieces & position.by_color[WHITE])
        and is_single(pieces & DARK_SQUARES)
        and popcount(pieces) == 2
    )


def is_rook_against_minor(position: PositionRef, strong: Color) -> cython.bint:
    army = position.by_color[strong] & ~position.by_type[KING]
    minors = position.by_type[KNIGHT] | position.by_type[BISHOP]
    return is_single(army) and army & position.by_type[ROOK] != 0 and minors != 0


def pawn_holds_the_queen(position: PositionRef, strong: Color) -> cython.bint:
    """A rook's or bishop's pawn that is about to promote has stalemates, if no king comes up."""
    queen = pieces_of(position, strong, QUEEN)
    pawn = pieces_of(position, strong ^ 1, PAWN) & relative_rank_mask(strong ^ 1, 6)
    pawn &= FILE_A | file_mask(2) | file_mask(5) | FILE_H
    if not queen or not pawn or popcount(occupied_squares(position)) != 4:
        return False
    goal = lsb(shift_forward(strong ^ 1, pawn))
    return (
        queen != bit(goal)
        and steps_between(lsb(pieces_of(position, strong ^ 1, KING)), goal) <= 1
        and steps_between(lsb(pieces_of(position, strong, KING)), lsb(pawn)) > 3
    )


def winnable_lead(position: PositionRef, strong: Color, lead: Score) -> Score:
    """Where the first pawns of a lead seldom win they count for less, but a great lead stands."""
    if lacks_mating_force(position, strong) or holds_the_corner(position, strong):
        return DRAW
    if pawn_holds_the_queen(position, strong):
        return lead // 16
    if has_opposite_bishops(position):
        return lead - min(lead, DOUBTFUL_WITH_BISHOPS) // 4
    if is_rook_against_minor(position, strong):
        return lead - min(lead, DOUBTFUL_WITH_ROOK) // 2
    return lead
