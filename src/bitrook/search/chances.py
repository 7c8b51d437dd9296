"""The chances of a win, a draw and a loss, by the score and the material left.

`training/fit_chances.py` fits the four numbers to the engine's games against itself.
"""

import math

from ..rules.board.board import Board

FULL_MATERIAL = 78
# With no material, and what full material adds.
EVEN_ODDS_CENTIPAWNS = 116.6, -46.3
SPREAD_CENTIPAWNS = 32.4, 19.7


def material_share(board: Board) -> float:
    minors = (board.knights | board.bishops).bit_count()
    points = board.pawns.bit_count() + 3 * minors + 5 * board.rooks.bit_count()
    return min((points + 9 * board.queens.bit_count()) / FULL_MATERIAL, 1.0)


def permille_chances(centipawns: int, material: float) -> tuple[int, int, int]:
    even_odds = EVEN_ODDS_CENTIPAWNS[0] + EVEN_ODDS_CENTIPAWNS[1] * material
    spread = SPREAD_CENTIPAWNS[0] + SPREAD_CENTIPAWNS[1] * material
    wins, losses = (
        round(500 * (1 + math.tanh((score - even_odds) / (2 * spread))))
        for score in (centipawns, -centipawns)
    )
    return wins, 1000 - wins - losses, losses
