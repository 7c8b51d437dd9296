# Written by tools/write_stubs.py from the .pxd files. Run `make stubs` to update it.

from typing import Any, Self, TypeAlias

from bitrook.core.types import *
from bitrook.search.workspace import *

log: Any
class Node:
    def __getitem__(self, index: int) -> Self: ...
    worker: WorkerRef
    frame: FrameRef
    alpha: Score
    beta: Score
    depth: int
    is_pv: bool
    expects_cutoff: bool
    improving: bool
    entry: Entry
    estimate: Score
    best: Score
    best_move: MoveCode
    move_count: int
NodeRef: TypeAlias = Node
class Reductions:
    def __getitem__(self, index: int) -> Self: ...
    plies: list[list[int]]
calloc: Any
free: Any
memset: Any
FIRST_WINDOW: int
PLACEMENT: int
MOBILITY: int
PASSED_PAWN: int
FREE_PASSED_PAWN: int
PASSER_TO_OWN_KING: int
PASSER_TO_ENEMY_KING: int
PHALANX_PAWN: int
DEFENDED_PAWN: int
KING_ZONE_ATTACK: int
SAFE_CHECK: int
ATTACKED_BY_PAWN: int
ATTACKED_BY_MINOR: int
UNDEFENDED: int
KING_ATTACKERS: int
ISOLATED_PAWN: int
DOUBLED_PAWN: int
BISHOP_PAIR: int
PAWN_ON_BISHOPS_COLOR: int
ROOK_ON_OPEN_FILE: int
ROOK_ON_HALF_OPEN_FILE: int
QUEEN_ATTACKED_BY_ROOK: int
KNIGHT_OUTPOST: int
NEAR_SHIELD_PAWN: int
FAR_SHIELD_PAWN: int
LINE_OPEN_TO_KING: int
WEAK_KING_SQUARE: int
TEMPO: int
TERM_COUNT: int
FULL_PHASE: int
class Weights:
    def __getitem__(self, index: int) -> Self: ...
    packed: list[Counter]
class TermCounts:
    def __getitem__(self, index: int) -> Self: ...
    counts: list[int]
class Tally:
    def __getitem__(self, index: int) -> Self: ...
    packed: Counter
    trace: TermCounts
    attacked: list[list[Bitboard]]
TallyRef: TypeAlias = Tally
TermCountsRef: TypeAlias = TermCounts
HISTORY_LIMIT: int
REMEMBERED_MOVES: int
class Failures:
    def __getitem__(self, index: int) -> Self: ...
    count: int
    moves: list[MoveCode]
FailuresRef: TypeAlias = Failures
def quiet_history(worker: WorkerRef, frame: FrameRef, move: MoveCode) -> int: ...
def capture_history(worker: WorkerRef, position: PositionRef, move: MoveCode) -> int: ...
NODES_BETWEEN_CLOCK_READINGS: int
NODES_BEFORE_ANY_LIMIT: int
TRY_HASH_MOVE: int
LIST_NOISY: int
TRY_WINNING_NOISY: int
TRY_QUIETS: int
TRY_LOSING_NOISY: int
KILLER_RANK: int
SAFETY_RANK: int
def start_picking(picker: PickerRef, hash_move: MoveCode, skips_quiets: bool) -> None: ...
DELTA_MARGIN: int
def bound_settles(entry: EntryRef, threshold: Score) -> bool: ...
malloc: Any
def ask_for_huge_pages(start: Any, size: int) -> None: ...
def align_up(address: Any, size: int) -> Any: ...
HUGE_PAGE: int
AGES: int
