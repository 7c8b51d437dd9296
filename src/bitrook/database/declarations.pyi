# Written by tools/write_stubs.py from the .pxd files. Run `make stubs` to update it.

from typing import Any, TypeAlias

from bitrook.rules.declarations import *

BLOCK_BITS: int
STRETCH: int
DEEPEST_COMPARED: int
NO_NEXT_CODE: int
GameIds: TypeAlias = Any
MoveCodes: TypeAlias = Any
class IndexColumns(Struct):
    entries: Entries
    keys: Numbers
    ids: GameIds
    plies: Numbers
    moves: MoveCodes
    is_new: Any
IndexColumnsRef: TypeAlias = IndexColumns
POSITION_GOAL: int
PATTERN_GOAL: int
MATERIAL_GOAL: int
NAMES_GOAL: int
CHESS_MOVE_KINDS: int
class Goals(Struct):
    kind: int
    rules: int
    count: int
    states: BoardState
    fewest_men: int
    most_men: int
    arrivals: list[int]
    slots: Any
    slot_mask: Key
GoalsRef: TypeAlias = Goals
GoalSlots: TypeAlias = Any
def may_yet_meet(goals: GoalsRef, state: BoardStateRef) -> bool: ...
def named_place(goals: GoalsRef, position: PositionRef) -> int: ...
Numbers: TypeAlias = Any
Entries: TypeAlias = Any
class Walk(Struct):
    state: BoardState
    codes: Text
    ply: int
    plies: int
    is_damaged: bool
WalkRef: TypeAlias = Walk
DAMAGED: int
Mailbox: TypeAlias = Any
class Placement(Struct):
    mailbox: list[int]
class Census(Struct):
    counts: list[int]
