"""What a scan of main lines looks for."""

import cython

if not cython.compiled:
    from ..rules.board.base_board import BaseBoard
    from .declarations import *

POSITION, PATTERN, MATERIAL, NAMES = POSITION_GOAL, PATTERN_GOAL, MATERIAL_GOAL, NAMES_GOAL
SLOTS_FOR_EACH_NAME = 16  # most positions have no name, and should find an empty slot


class Goal:
    """Any of some boards: as a position, for the men that it has, or for how many they are."""

    if not cython.compiled:
        goals: Goals

        def __init__(self, kind: int, rules: int, boards: object) -> None: ...

    def __cinit__(self, kind: cython.int, rules: cython.int, boards: object) -> None:
        listed: list[BaseBoard] = list(boards)  # type: ignore[call-overload]
        goals = cython.address(self.goals)
        goals.kind, goals.rules, goals.fewest_men = kind, rules, 64
        goals.states = cython.cast(
            BoardStateRef, calloc(len(listed) + 1, cython.sizeof(BoardState))
        )
        if kind == NAMES_GOAL:
            goals.slot_mask = 2 ** (SLOTS_FOR_EACH_NAME * len(listed) + 1).bit_length() - 1
        goals.slots = cython.cast(GoalSlots, calloc(goals.slot_mask + 1, 4))
        if goals.states == cython.NULL or goals.slots == cython.NULL:
            raise MemoryError("there is no memory for the positions to look for")
        board: BaseBoard
        for board in listed:
            if board is None:
                raise TypeError("expected a board")
            copy_state(cython.address(goals.states[goals.count]), board.whole_state())
            goals.count += 1
            men = popcount(occupied_squares(board.position()))
            goals.fewest_men = min(goals.fewest_men, men)
            goals.most_men = max(goals.most_men, men)
            for square in range(64):
                goals.arrivals[square] |= 1 << board.position().mailbox[square]
            if kind == NAMES_GOAL:
                slot = board.position().key & goals.slot_mask
                while goals.slots[slot]:
                    slot = (slot + 1) & goals.slot_mask
                goals.slots[slot] = goals.count

    def __dealloc__(self) -> None:
        free(self.goals.states)
        free(self.goals.slots)
