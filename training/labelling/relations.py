"""The teacher's features of two men: one that attacks or guards another, and neighbouring pawns.

A side sees them with its own men as White's, and with each square xor `flip`.
"""

import itertools

import cython

if not cython.compiled:
    from ..declarations import *

    THREAT_NUMBERS = ThreatNumbers()


def reach_of(piece: PieceCode, square: Square, occupied: Bitboard) -> Bitboard:
    if type_of(piece) == PAWN:
        return only_if(0 < rank_of(square) < 7, pawn_attacks(color_of(piece), square))
    return non_pawn_attacks(type_of(piece), square, occupied)


def is_target(attacker: PieceType, victim: PieceType) -> cython.bint:
    if attacker == PAWN:
        return victim in (KNIGHT, ROOK)
    return victim < QUEEN or (victim == QUEEN and attacker in (KNIGHT, QUEEN))


def number_threats() -> None:
    """By attacker, then victim, then their two squares."""
    pieces = [piece_code(color, kind) for color in (WHITE, BLACK) for kind in range(PAWN, KING)]
    first = 0
    for attacker in pieces:
        count = 0
        for origin, target in itertools.product(range(64), repeat=2):
            THREAT_NUMBERS.places[attacker][origin][target] = count
            count += reach_of(attacker, origin, NO_SQUARES) & bit(target) != 0
        for victim in pieces:
            THREAT_NUMBERS.firsts[attacker][victim] = first
            first += count * is_target(type_of(attacker), type_of(victim))


def list_threats(
    position: PositionRef, side: Color, flip: cython.int, found: RelationsRef
) -> cython.void:
    swap: PieceCode = 0 if side == WHITE else 8
    for kind in range(PAWN, KING):
        targets = NO_SQUARES
        for victim in range(PAWN, KING):
            targets |= only_if(is_target(kind, victim), position.by_type[victim])
        attackers = position.by_type[kind]
        while attackers:
            origin = lsb(attackers)
            piece: PieceCode = position.mailbox[origin]
            hit = reach_of(piece, origin, occupied_squares(position)) & targets
            while hit:
                target = lsb(hit)
                feature = THREAT_NUMBERS.firsts[piece ^ swap][position.mailbox[target] ^ swap]
                feature += THREAT_NUMBERS.places[piece ^ swap][origin ^ flip][target ^ flip]
                found.features[found.count] = feature
                # Two of a kind reach each other, which counts once.
                found.count += (type_on(position, target) != kind) | (origin ^ flip > target ^ flip)
                hit = without_lsb(hit)
            attackers = without_lsb(attackers)


def pawn_number(position: PositionRef, square: Square, side: Color, flip: cython.int) -> cython.int:
    return 48 * (color_of(position.mailbox[square]) ^ side) + (square ^ flip) - 8


def list_pawn_pairs(
    position: PositionRef, side: Color, flip: cython.int, found: RelationsRef
) -> cython.void:
    pawns = position.by_type[PAWN]
    while pawns:
        one = pawn_number(position, lsb(pawns), side, flip)
        file = file_mask(file_of(lsb(pawns)))
        pawns = without_lsb(pawns)
        neighbours = pawns & (file | shift_west(file) | shift_east(file))
        while neighbours:
            other = pawn_number(position, lsb(neighbours), side, flip)
            higher = max(one, other)
            pair = higher * (higher - 1) // 2 + min(one, other)
            found.features[found.count] = THREAT_FEATURES + pair
            found.count += 1
            neighbours = without_lsb(neighbours)


def list_relations(
    position: PositionRef, side: Color, flip: cython.int, found: RelationsRef
) -> cython.void:
    found.count = 0
    list_threats(position, side, flip, found)
    list_pawn_pairs(position, side, flip, found)


number_threats()
