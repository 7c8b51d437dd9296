"""Static exchange evaluation: what a move wins if both sides go on capturing on its square."""

import cython

if not cython.compiled:
    from ..declarations import *


def exchange_gains(position: PositionRef, move: MoveCode, threshold: cython.int) -> cython.bint:
    """Whether the mover ends at least `threshold` ahead. Either side may stop; pins are ignored."""
    if move_kind(move) == CASTLING:
        return threshold <= 0
    square = move_to(move)
    exposed = type_on(position, move_from(move))
    balance = piece_worth(victim_of(position, move)) - threshold
    if move_promotion(move):
        exposed = move_promotion(move)
        balance += piece_worth(exposed) - piece_worth(PAWN)
    if balance < 0:
        return False
    balance -= piece_worth(exposed)
    if balance >= 0:
        return True

    occupied = occupied_squares(position) & ~bit(move_from(move)) & ~bit(square)
    if move_kind(move) == EN_PASSANT:
        occupied ^= bit(square ^ 8)
    attackers = attackers_of(position, WHITE, square, occupied)
    attackers |= attackers_of(position, BLACK, square, occupied)
    # The side to capture next is behind. It loses the exchange if it cannot.
    behind = position.turn ^ 1
    while attackers & occupied & position.by_color[behind]:
        available = attackers & occupied & position.by_color[behind]
        cheapest: PieceType = PAWN
        while not available & position.by_type[cheapest]:
            cheapest += 1
        if cheapest == KING and attackers & occupied & position.by_color[behind ^ 1]:
            break
        occupied ^= bit(lsb(available & position.by_type[cheapest]))
        attackers |= bishop_attacks(square, occupied) & diagonal_sliders(position)
        attackers |= rook_attacks(square, occupied) & straight_sliders(position)
        behind ^= 1
        balance = -balance - 1 - piece_worth(cheapest)
        if balance >= 0:
            break
    return behind != position.turn
