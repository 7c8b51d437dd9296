"""What a position is worth: the network's score, unless a rule for endings knows better."""

import cython

if not cython.compiled:
    from .declarations import *
    from .endgames.knowledge import mates_by_force, mating_score, winnable_lead
    from .nnue.layers import network_score


def evaluate(worker: WorkerRef, frame: FrameRef) -> Score:
    """Centipawns for the side to move."""
    position = cython.address(frame.position)
    strong: Color = is_single(position.by_color[BLACK])
    if is_single(position.by_color[strong ^ 1]) and mates_by_force(position, strong):
        lead = mating_score(position, strong)
    else:
        score = network_score(worker, frame)
        strong = position.turn ^ (score < 0)
        lead = max(score, -score)
        if may_be_drawish(position):
            lead = winnable_lead(position, strong, lead)
    return min(lead, MAX_EVALUATION) * (1 if position.turn == strong else -1)
