"""The numbers of the search that matches may tune. In tuning mode each is an option.

Scores are in centipawns, and exchanges in hundredths of a pawn. Reductions, and weights that
multiply something, are in 1024ths. Times are in hundredths.
"""

from typing import NamedTuple


class Margin(NamedTuple):
    default: int
    min: int
    max: int


MARGINS = {
    # Cutoffs before any move is tried.
    "reverse_futility_per_ply": Margin(38, 15, 80),
    "reverse_futility_if_improving": Margin(38, 0, 90),
    "reverse_futility_if_gaining": Margin(8, 0, 30),
    "reverse_futility_by_correction": Margin(400, 0, 1500),
    "razoring_per_ply": Margin(160, 60, 300),
    "null_move_reduction": Margin(4800, 3000, 6500),
    "null_move_lead": Margin(45, 0, 120),
    "null_move_lead_per_ply": Margin(6, 0, 15),
    "null_move_ply_per_lead": Margin(75, 30, 160),
    "probcut": Margin(80, 35, 150),
    "probcut_if_improving": Margin(16, 0, 34),
    "probcut_by_table": Margin(130, 60, 260),
    # Pruning of moves.
    "futility": Margin(60, 10, 130),
    "futility_per_ply": Margin(40, 15, 80),
    "capture_futility": Margin(90, 20, 200),
    "capture_futility_per_ply": Margin(75, 25, 150),
    "history_pruning_per_ply": Margin(3500, 1000, 8000),
    "pruning_depth_by_history": Margin(105, 20, 250),
    "quiet_exchange_per_ply": Margin(20, 5, 45),
    "noisy_exchange_per_ply": Margin(100, 40, 180),
    "noisy_exchange_by_history": Margin(12, 0, 35),
    "delta": Margin(110, 30, 220),
    "even_trade": Margin(70, 15, 150),
    "quiescent_moves": Margin(3, 1, 8),
    # Extensions.
    "singular_depth": Margin(6, 4, 9),
    "singular_per_ply": Margin(450, 150, 1100),
    "singular_if_was_pv": Margin(350, 0, 900),
    "double_extension": Margin(5, 0, 25),
    "double_extension_if_pv": Margin(70, 20, 160),
    "triple_extension": Margin(32, 12, 100),
    "check_extension_depth": Margin(0, 0, 16),
    "far_ahead": Margin(200, 100, 600),
    # Reductions.
    "reduction": Margin(950, 200, 1700),
    "reduction_by_lateness": Margin(445, 280, 640),
    "reduction_if_cut": Margin(1900, 600, 3000),
    "reduction_if_worsening": Margin(900, 0, 1800),
    "reduction_if_refuted": Margin(900, 0, 1800),
    "reduction_after_capture": Margin(1000, 0, 2000),
    "less_if_pv": Margin(400, 0, 1600),
    "less_if_was_pv": Margin(1024, 0, 2000),
    "less_if_was_deep_pv": Margin(800, 0, 1800),
    "less_if_check": Margin(1024, 0, 2200),
    "less_if_killer": Margin(1024, 0, 2000),
    "less_if_noisy": Margin(1200, 0, 2400),
    "cornered_depth": Margin(3, 1, 6),
    "less_if_cornered": Margin(400, 0, 2000),
    "less_by_history": Margin(120, 40, 240),
    "less_by_capture_history": Margin(110, 0, 280),
    "less_by_correction": Margin(14, 0, 45),
    "deeper_if_above": Margin(16, 4, 45),
    "shallower_if_below": Margin(3, 0, 10),
    "hindsight": Margin(70, 20, 140),
    "shallower_after_best": Margin(1, 0, 2),
    # Histories and the order of moves.
    "bonus_per_ply": Margin(250, 160, 500),
    "most_bonus": Margin(2000, 900, 4000),
    "malus_per_ply": Margin(280, 160, 600),
    "most_malus": Margin(1800, 700, 4000),
    "bonus_if_above": Margin(30, 5, 90),
    "fail_low_bonus": Margin(600, 0, 1500),
    "fail_low_bonus_if_late": Margin(800, 0, 2000),
    "fail_low_bonus_if_below": Margin(700, 0, 2000),
    "malus_if_refuted": Margin(700, 0, 1600),
    "bonus_by_evaluation": Margin(20, 0, 50),
    "tempo": Margin(25, 0, 70),
    "rank_of_check": Margin(12000, 0, 24000),
    "rank_of_safety": Margin(12000, 0, 24000),
    "rank_by_gain": Margin(24, 8, 50),
    "correction_by_pawns": Margin(42, 10, 90),
    "correction_by_armies": Margin(26, 5, 60),
    "correction_by_minors": Margin(22, 0, 60),
    "correction_by_last_moves": Margin(26, 5, 60),
    # The root, and the clock.
    "first_window": Margin(7, 3, 20),
    "time_if_unsettled": Margin(135, 100, 200),
    "time_per_stable_iteration": Margin(6, 0, 11),
    "time_by_fall": Margin(20, 0, 50),  # in thousandths for each centipawn
    "time_if_contested": Margin(215, 170, 300),
    "time_by_share": Margin(150, 80, 165),
}
