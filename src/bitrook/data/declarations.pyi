# Written by tools/write_stubs.py from the .pxd files. Run `make stubs` to update it.

from typing import Any, TypeAlias

from bitrook.pgn.declarations import *

class Reach(Struct):
    count: int
    total: int
    origins: list[Square]
    targets: list[Bitboard]
    totals: list[int]
ReachRef: TypeAlias = Reach
class Seat(Struct):
    track: Track
    moves: MoveList
    actions: list[int]
    chosen: MoveCode
    first_ply: Counter
    chess960: bool
    has_restarted: bool
    final_is_chess960: bool
    final: Recent
SeatRef: TypeAlias = Seat
Actions: TypeAlias = Any
Lengths: TypeAlias = Any
Results: TypeAlias = Any
class Growing(Struct):
    data: Any
    length: Offset
    capacity: Offset
    has_failed: bool
class Column(Struct):
    is_wanted: bool
    count: Offset
    null_count: Offset
    values: Growing
    ends: Growing
    valid: Growing
GrowingRef: TypeAlias = Growing
ColumnRef: TypeAlias = Column
def make_room(buffer: GrowingRef, more: Offset) -> bool: ...
def put_bytes(buffer: GrowingRef, source: Any, length: Offset) -> None: ...
def put_zeros(buffer: GrowingRef, length: Offset) -> Any: ...
def end_row(column: ColumnRef, is_valid: bool) -> None: ...
def put_valid_rows(column: ColumnRef, rows: Offset, size: Offset) -> Any: ...
def make_null(column: ColumnRef, row: Offset) -> None: ...
def end_stretch(column: ColumnRef, end: Offset, is_valid: bool) -> None: ...
def put_text(column: ColumnRef, text: Any, length: Offset, is_valid: bool) -> None: ...
def put_value(column: ColumnRef, value: Any, size: Offset, is_valid: bool) -> None: ...
def put_int8(column: ColumnRef, value: int, is_valid: bool) -> None: ...
def put_int16(column: ColumnRef, value: int, is_valid: bool) -> None: ...
def put_int32(column: ColumnRef, value: int, is_valid: bool) -> None: ...
def put_int64(column: ColumnRef, value: int) -> None: ...
def put_double(column: ColumnRef, value: float, is_valid: bool) -> None: ...
def empty_column(column: ColumnRef) -> None: ...
def free_column(column: ColumnRef) -> None: ...
def mixed(number: int) -> int: ...
PyBUF_SIMPLE: Any
PyBUF_WRITABLE: Any
PyBuffer_Release: Any
PyObject_GetBuffer: Any
GAME_ID: int
LINE: int
CHESS960: int
PLY: int
FEN: int
PACKED: int
HISTORY: int
HASH: int
ENDING: int
RULES: int
MOVE: int
SAN: int
CLOCK: int
CENTIPAWNS: int
MATE: int
MOVE_LIST: int
SAN_LIST: int
CLOCK_LIST: int
CENTIPAWN_LIST: int
MATE_LIST: int
MOVE_CODES: int
START: int
WHOLE_TEXT: int
COLUMN_COUNT: int
NULL_MOVE_INDEX: int
FIRST_DROP_INDEX: int
FIRST_KING_PROMOTION_INDEX: int
class Step(Struct):
    remarks: Remarks
    key: Key
    move: MoveCode
class Table(Struct):
    columns: list[Column]
    rows: Offset
    keeps_final_position: bool
    takes_variants: bool
    seed: Count
    position_odds: Count
    game_id: Count
    line: Count
    result: int
    has_clocks: bool
    has_evaluations: bool
    start: BoardState
    steps: Growing
    track: Track
    now: BoardState
StepRef: TypeAlias = Step
TableRef: TypeAlias = Table
MAX_TAG_COLUMNS: int
MAX_NAME_BYTES: int
COLUMN_SLOTS: int
class TagColumn(Struct):
    name: list[int]
    name_length: int
    kind: int
    is_result: bool
    value: Span
    column: Column
class Tag(Struct):
    name: Span
    value: Span
class Tags(Struct):
    text: Text
    count: int
    columns: list[TagColumn]
    slots: list[int]
    wants_result: bool
    time_control: Span
    others: Growing
    seen: Growing
    base_time: Column
    increment: Column
    other_tags: Column
    other_names: Column
    other_values: Column
TagsRef: TypeAlias = Tags
TagColumnRef: TypeAlias = TagColumn
TagRef: TypeAlias = Tag
Slots: TypeAlias = Any
TEXT_TAG: int
NUMBER_TAG: int
DATE_TAG: int
TIME_TAG: int
RATING_TAG: int
NO_VALUE: int
LARGEST_VALUE: int
class Remarks(Struct):
    clock: float
    centipawns: int
    mate: int
RemarksRef: TypeAlias = Remarks
HISTORY_HEADER: int
PLAIN_PLANES: int
LC0_PLANES: int
PGX_PLANES: int
LC0_STEP: int
PGX_STEP: int
PGX_DEPTH: int
Floats: TypeAlias = Any
Flags: TypeAlias = Any
DEEPMIND_MOVES: int
LC0_MOVES: int
PGX_MOVES: int
class Policies(Struct):
    indices: list[list[list[list[int]]]]
def spell_where_usual(move: MoveCode, chess960: bool) -> MoveFields: ...
def spelled_index(move: MoveFields) -> int: ...
def policy_index(layout: int, turn: Color, move: MoveCode) -> int: ...
FROM_BOARDS: int
FROM_FEN: int
FROM_PACKED: int
FROM_HISTORY: int
Indices: TypeAlias = Any
RECENT_PLIES: int
class Recent(Struct):
    positions: list[Position]
    ply: Counter
    known: int
    stood_before: int
    stood_twice: int
class Track(Struct):
    recent: Recent
    log: KeyLog
    follows_double_push: list[int]
RecentRef: TypeAlias = Recent
TrackRef: TypeAlias = Track
def position_ago(recent: RecentRef, plies: int) -> PositionRef: ...
def latest(track: TrackRef) -> PositionRef: ...
def ending_of(track: TrackRef, move_count: int, claims_draws: bool) -> int: ...
def copy_recent(target: RecentRef, source: RecentRef) -> None: ...
def copy_track(target: TrackRef, source: TrackRef) -> None: ...
