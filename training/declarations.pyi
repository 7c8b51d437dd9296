# Written by tools/write_stubs.py from the .pxd files. Run `make stubs` to update it.

from typing import Any, TypeAlias

from bitrook.search.declarations import *

def start_of(array: Any) -> Any: ...
SEEN_KEYS: int
TABLE_BUCKETS: int
LONGEST_GAME: int
LONGEST_BRANCH: int
AHEAD: int
LOPSIDED: int
DECIDED: int
LEAST_WIN: int
THREAT_FEATURES: int
RELATION_FEATURES: int
MOST_RELATIONS: int
class Relations(Struct):
    count: int
    features: list[int]
class ThreatNumbers(Struct):
    firsts: list[list[int]]
    places: list[list[list[int]]]
RelationsRef: TypeAlias = Relations
SmallWeights: TypeAlias = Any
TEACHER_WIDTH: int
TEACHER_STACKS: int
FULLY_ACTIVE: int
TeacherProducts: TypeAlias = list[int]
TeacherHidden: TypeAlias = list[int]
Activations: TypeAlias = Any
class Stack(Struct):
    hash: int
    first_biases: list[int]
    first_weights: list[list[int]]
    second_biases: list[int]
    second_weights: list[list[int]]
    last_bias: int
    last_weights: list[int]
class Sums(Struct):
    neurons: list[int]
    material: list[int]
class PlacementSight(Struct):
    sums: Sums
    pieces: list[list[Bitboard]]
class RelationSight(Struct):
    sums: Sums
    relations: Relations
    is_active: list[int]
StackRef: TypeAlias = Stack
SumsRef: TypeAlias = Sums
class Change(Struct):
    sums: SumsRef
    feature: int
    sign: int
sqrtf: Any
SLICE_NEURONS: int
BUCKET_NEURONS: int
RoundedSlice: TypeAlias = list[int]
SliceSums: TypeAlias = list[int]
class Adam(Struct):
    rate: float
    kept: float
    mean_step: float
    square_step: float
    least_spread: float
AdamRef: TypeAlias = Adam
Lanes: TypeAlias = float
Words: TypeAlias = int
Floats: TypeAlias = Any
Shorts: TypeAlias = Any
TILE_ROWS: int
NO_LANES: Lanes
NO_WORDS: Words
def lanes_at(address: Any) -> Lanes: ...
def words_at(address: Any) -> Words: ...
def put_lanes(address: Any, lanes: Lanes) -> None: ...
def put_words(address: Any, words: Words) -> None: ...
LANES: int
SLICE_PAIRS: int
MOST_ROWS_IN_A_SUM: int
def packed_pair(first: int, second: int) -> int: ...
def sum_rows(firsts: Any, seconds: Any, rows: Any, starts: Any, count: int) -> None: ...
def add_tiles(sums: Any, left: Any, row_step: int, inner_step: int, right: Any, rows: int, inner: int, columns: int, parts: int, adds: bool) -> None: ...
def add_product(sums: Any, left: Any, right: Any, rows: int, inner: int, columns: int) -> None: ...
def set_product(sums: Any, left: Any, right: Any, rows: int, inner: int, columns: int) -> None: ...
def add_product_of_transposed(sums: Any, left: Any, right: Any, rows: int, inner: int, columns: int) -> None: ...
expf: Any
BLOCK: int
MOST_NEURONS: int
RECENT_POSITIONS: int
RowStarts: TypeAlias = list[int]
Terms: TypeAlias = list[float]
class Later(Struct):
    first: Any
    first_biases: Any
    second: Any
    second_biases: Any
    last: Any
    bypass: Any
    last_bias: Any
LaterRef: TypeAlias = Later
class Block(Struct):
    inputs: list[float]
    input_slopes: list[float]
    sums: list[int]
    narrow: list[float]
    narrow_slopes: list[float]
    both_ways: list[float]
    both_ways_slopes: list[float]
    broad: list[float]
    broad_slopes: list[float]
BlockRef: TypeAlias = Block
MOST_BUCKETS: int
CHUNK_VIEWS: int
SquareByKind: TypeAlias = list[int]
CountByBucket: TypeAlias = list[int]
class View(Struct):
    king_bucket: int
    slot: int
    features: list[int]
class Sample(Struct):
    men: int
    centipawns: int
    views: list[View]
ViewRef: TypeAlias = View
SampleRef: TypeAlias = Sample
class Record(Struct):
    occupied: Bitboard
    kinds: list[int]
    centipawns: int
RecordRef: TypeAlias = Record
def kind_at(record: RecordRef, index: int) -> int: ...
def write_record(record: RecordRef, position: PositionRef, centipawns: int) -> None: ...
