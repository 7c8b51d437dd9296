"""What a position is worth: the network's score, except while a bare king is being mated."""

import cython

if not cython.compiled:
    from .declarations import *
    from .nnue.layers import network_score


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


def evaluate(worker: WorkerRef, frame: FrameRef) -> Score:
    """Centipawns for the side to move."""
    position = cython.address(frame.position)
    strong: Color = is_single(position.by_color[BLACK])
    if is_single(position.by_color[strong ^ 1]) and mates_by_force(position, strong):
        score = mating_score(position, strong) * (1 if position.turn == strong else -1)
    else:
        score = network_score(worker, frame)
    return max(min(score, MAX_EVALUATION), -MAX_EVALUATION)
