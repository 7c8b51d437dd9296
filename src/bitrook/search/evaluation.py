"""A tapered evaluation. The search knows only `evaluate`.

Nearly all of it is a sum of weights times counts, so `training/fit_weights.py` can fit the weights.
"""

import cython

from .weights import ENDGAME, MIDDLEGAME

if not cython.compiled:
    from ..core.attacks import *
    from ..core.types import *
    from .declarations import *
    from .workspace import *

    WEIGHTS = Weights()


def add(tally: TallyRef, color: Color, term: cython.int, count: cython.int) -> cython.void:
    signed_count = count if color == WHITE else -count
    tally.packed += WEIGHTS.packed[term] * signed_count
    if tally.trace != cython.NULL:
        tally.trace.counts[term] += signed_count


def span_ahead(color: Color, squares: Bitboard) -> Bitboard:
    span = shift_forward(color, squares)
    span |= span << 8 if color == WHITE else span >> 8
    span |= span << 16 if color == WHITE else span >> 16
    return span | (span << 32 if color == WHITE else span >> 32)


def steps_between(one: Square, other: Square) -> cython.int:
    files = file_of(one) - file_of(other)
    ranks = rank_of(one) - rank_of(other)
    return max(files, -files, ranks, -ranks)


def tally_pieces(
    position: PositionRef, us: Color, piece_type: PieceType, tally: TallyRef
) -> cython.int:
    """Return how many of them attack a square beside the enemy king."""
    our_pawns = pieces_of(position, us, PAWN)
    their_pawn_attacks = all_pawn_attacks(us ^ 1, pieces_of(position, us ^ 1, PAWN))
    useful = ~(our_pawns | pieces_of(position, us, KING) | their_pawn_attacks)
    zone = king_attacks(lsb(pieces_of(position, us ^ 1, KING)))
    blockers = occupied_squares(position) ^ pieces_of(position, us, QUEEN)
    attacked = NO_SQUARES
    king_attackers: cython.int = 0
    pieces = pieces_of(position, us, piece_type)
    while pieces:
        square = lsb(pieces)
        pieces = without_lsb(pieces)
        reached = non_pawn_attacks(piece_type, square, blockers)
        attacked |= reached
        king_attackers += reached & zone != 0
        add(tally, us, PLACEMENT + 64 * (piece_type - PAWN) + relative_square(us, square), 1)
        add(tally, us, MOBILITY + 28 * (piece_type - KNIGHT) + popcount(reached & useful), 1)
        add(tally, us, KING_ZONE_ATTACK + piece_type, popcount(reached & zone))
        if piece_type == BISHOP:
            shade = DARK_SQUARES if bit(square) & DARK_SQUARES else ~DARK_SQUARES
            add(tally, us, PAWN_ON_BISHOPS_COLOR, popcount(our_pawns & shade))
        if piece_type == ROOK:
            file = file_mask(file_of(square))
            is_open: cython.bint = not file & position.by_type[PAWN]
            add(tally, us, ROOK_ON_OPEN_FILE, is_open)
            add(tally, us, ROOK_ON_HALF_OPEN_FILE, not file & our_pawns)
    tally.attacked[us][piece_type] = attacked
    tally.attacked[us][0] |= attacked
    return king_attackers


def tally_army(position: PositionRef, us: Color, tally: TallyRef) -> cython.void:
    king = lsb(pieces_of(position, us, KING))
    add(tally, us, PLACEMENT + 64 * (KING - PAWN) + relative_square(us, king), 1)
    tally.attacked[us][PAWN] = all_pawn_attacks(us, pieces_of(position, us, PAWN))
    tally.attacked[us][KING] = king_attacks(king)
    tally.attacked[us][0] = tally.attacked[us][PAWN]

    attackers = tally_pieces(position, us, KNIGHT, tally) + tally_pieces(
        position, us, BISHOP, tally
    )
    attackers += tally_pieces(position, us, ROOK, tally)
    queens = tally_pieces(position, us, QUEEN, tally)
    add(tally, us, KING_ATTACKERS + min(attackers, 4) + 8 * (queens > 0), 1)
    add(tally, us, BISHOP_PAIR, without_lsb(pieces_of(position, us, BISHOP)) != 0)


def tally_pawns(position: PositionRef, us: Color, tally: TallyRef) -> cython.void:
    them = us ^ 1
    ours = pieces_of(position, us, PAWN)
    ahead_of_theirs = span_ahead(them, pieces_of(position, them, PAWN))
    contested = shift_west(ahead_of_theirs) | shift_east(ahead_of_theirs)
    behind_ours = span_ahead(them, ours)
    files = ours | behind_ours | span_ahead(us, ours)
    add(tally, us, ISOLATED_PAWN, popcount(ours & ~(shift_west(files) | shift_east(files))))
    add(tally, us, DOUBLED_PAWN, popcount(ours & behind_ours))
    outposts = tally.attacked[us][PAWN] & ~contested
    add(tally, us, KNIGHT_OUTPOST, popcount(pieces_of(position, us, KNIGHT) & outposts))

    pawns = ours
    while pawns:
        square = lsb(pawns)
        pawns = without_lsb(pawns)
        rank = rank_of(relative_square(us, square))
        add(tally, us, PLACEMENT + relative_square(us, square), 1)
        add(tally, us, PHALANX_PAWN + rank, bit(square) & shift_east(ours) != 0)
        add(tally, us, DEFENDED_PAWN + rank, bit(square) & tally.attacked[us][PAWN] != 0)

    stopped = occupied_squares(position) | tally.attacked[them][0] | tally.attacked[them][KING]
    pawns = ours & ~(ahead_of_theirs | contested | behind_ours)
    while pawns:
        rank = rank_of(relative_square(us, lsb(pawns)))
        next_square = lsb(pawns) + (8 if us == WHITE else -8)
        pawns = without_lsb(pawns)
        add(tally, us, PASSED_PAWN + rank, 1)
        add(tally, us, FREE_PASSED_PAWN + rank, not bit(next_square) & stopped)
        steps = steps_between(next_square, lsb(pieces_of(position, us, KING)))
        add(tally, us, PASSER_TO_OWN_KING + rank, steps)
        steps = steps_between(next_square, lsb(pieces_of(position, them, KING)))
        add(tally, us, PASSER_TO_ENEMY_KING + rank, steps)


def tally_king_safety(position: PositionRef, us: Color, tally: TallyRef) -> cython.void:
    them = us ^ 1
    king = lsb(pieces_of(position, us, KING))
    pawns = pieces_of(position, us, PAWN)
    shield = shift_forward(us, bit(king) | shift_west(bit(king)) | shift_east(bit(king)))
    add(tally, us, NEAR_SHIELD_PAWN, popcount(pawns & shield))
    add(tally, us, FAR_SHIELD_PAWN, popcount(pawns & shift_forward(us, shield)))
    weak = king_attacks(king) & tally.attacked[them][0] & ~tally.attacked[us][0]
    add(tally, us, WEAK_KING_SQUARE, popcount(weak))

    straight = rook_attacks(king, occupied_squares(position))
    diagonal = bishop_attacks(king, occupied_squares(position))
    if pieces_of(position, them, QUEEN):
        add(tally, us, LINE_OPEN_TO_KING, popcount((straight | diagonal) & ~position.by_color[us]))
    safe = ~(position.by_color[them] | tally.attacked[us][0] | tally.attacked[us][KING])
    checks = safe & knight_attacks(king) & tally.attacked[them][KNIGHT]
    add(tally, them, SAFE_CHECK + KNIGHT, checks != 0)
    add(tally, them, SAFE_CHECK + BISHOP, safe & diagonal & tally.attacked[them][BISHOP] != 0)
    add(tally, them, SAFE_CHECK + ROOK, safe & straight & tally.attacked[them][ROOK] != 0)
    checks = safe & (straight | diagonal) & tally.attacked[them][QUEEN]
    add(tally, them, SAFE_CHECK + QUEEN, checks != 0)


def tally_threats(position: PositionRef, us: Color, tally: TallyRef) -> cython.void:
    them = us ^ 1
    by_minors = tally.attacked[them][KNIGHT] | tally.attacked[them][BISHOP]
    attacked = tally.attacked[them][0] | tally.attacked[them][KING]
    undefended = attacked & ~(tally.attacked[us][0] | tally.attacked[us][KING])
    piece_type: PieceType
    for piece_type in range(PAWN, KING):
        pieces = pieces_of(position, us, piece_type)
        add(tally, us, ATTACKED_BY_PAWN + piece_type, popcount(pieces & tally.attacked[them][PAWN]))
        add(tally, us, ATTACKED_BY_MINOR + piece_type, popcount(pieces & by_minors))
        add(tally, us, UNDEFENDED + piece_type, popcount(pieces & undefended))
    queens = pieces_of(position, us, QUEEN)
    add(tally, us, QUEEN_ATTACKED_BY_ROOK, popcount(queens & tally.attacked[them][ROOK]))


def tally_all(position: PositionRef, trace: TermCountsRef) -> Counter:
    sums = cython.declare(Tally)
    tally = cython.address(sums)
    tally.packed = 0
    tally.trace = trace
    tally_army(position, WHITE, tally)
    tally_army(position, BLACK, tally)
    tally_pawns(position, WHITE, tally)
    tally_pawns(position, BLACK, tally)
    tally_king_safety(position, WHITE, tally)
    tally_king_safety(position, BLACK, tally)
    tally_threats(position, WHITE, tally)
    tally_threats(position, BLACK, tally)
    add(tally, position.turn, TEMPO, 1)
    return tally.packed


def game_phase(position: PositionRef) -> cython.int:
    """From 0, with only pawns and kings, up to `FULL_PHASE`."""
    minors = popcount(position.by_type[KNIGHT] | position.by_type[BISHOP])
    majors = 2 * popcount(position.by_type[ROOK]) + 4 * popcount(position.by_type[QUEEN])
    return min(minors + majors, FULL_PHASE)


def winnable_sixteenths(position: PositionRef, ahead: Color) -> cython.int:
    """How much of an advantage counts, in the endings that a sum of terms misjudges."""
    bishops = position.by_type[BISHOP]
    knights = position.by_type[KNIGHT]
    pawns = popcount(pieces_of(position, ahead, PAWN))
    if not pawns:
        lead: cython.int = 0
        piece_type: PieceType
        for piece_type in range(KNIGHT, KING):
            surplus = popcount(pieces_of(position, ahead, piece_type))
            surplus -= popcount(pieces_of(position, ahead ^ 1, piece_type))
            lead += surplus * piece_worth(piece_type)
        only_knights: cython.bint = is_single(position.by_color[ahead] & ~knights)
        if lead <= piece_worth(BISHOP) or (only_knights and lead <= 2 * piece_worth(KNIGHT)):
            return 2
    one_each: cython.bint = is_single(bishops & position.by_color[ahead]) and popcount(bishops) == 2
    if one_each and is_single(bishops & DARK_SQUARES) and game_phase(position) == 2:
        return min(5 + pawns, 16)
    return 16


def mating_bonus(position: PositionRef, ahead: Color) -> Score:
    """Drive a bare king to a corner in which it can be mated, and follow it."""
    loser = lsb(position.by_color[ahead ^ 1])
    file = file_of(loser)
    rank = rank_of(loser)
    bonus = 20 * (max(3 - file, file - 4) + max(3 - rank, rank - 4))
    bishops = position.by_type[BISHOP]
    if is_single(bishops) and not straight_sliders(position):
        from_wrong_corners = 7 - rank - file if bishops & DARK_SQUARES else file - rank
        bonus += 40 * max(from_wrong_corners, -from_wrong_corners)
    return 300 + bonus - 20 * steps_between(loser, lsb(pieces_of(position, ahead, KING)))


def evaluate(position: PositionRef) -> Score:
    """Centipawns for the side to move. Each side has one king, and no pawn is on a back rank."""
    packed = tally_all(position, cython.NULL)
    middlegame: Score = cython.cast(cython.int, packed)
    endgame: Score = (packed - middlegame) >> 32
    phase = game_phase(position)
    score = (middlegame * phase + endgame * (FULL_PHASE - phase)) // FULL_PHASE

    ahead: Color = score > 0
    if phase <= FULL_PHASE // 2:
        if is_single(position.by_color[ahead ^ 1]) and phase >= 2:
            score += mating_bonus(position, ahead) * (1 if ahead == WHITE else -1)
        score = score * winnable_sixteenths(position, ahead) // 16
    score = max(min(score, MAX_EVALUATION), -MAX_EVALUATION)
    return score if position.turn == WHITE else -score


def count_terms(position: PositionRef, trace: TermCountsRef) -> cython.void:
    """How often each term applies to White, less how often to Black."""
    for term in range(TERM_COUNT):
        trace.counts[term] = 0
    tally_all(position, trace)


def load_weights() -> None:
    for term in range(TERM_COUNT):
        WEIGHTS.packed[term] = ENDGAME[term] * 2**32 + MIDDLEGAME[term]


load_weights()
