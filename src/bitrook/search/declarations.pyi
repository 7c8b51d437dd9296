# Written by tools/write_stubs.py from the .pxd files. Run `make stubs` to update it.

from typing import Any, TypeAlias

from bitrook.tablebase.declarations import *

CORRECTION_LIMIT: int
def correction_slot(one: Bitboard, other: Bitboard) -> int: ...
def army_slot(position: PositionRef, color: Color) -> int: ...
def find_corrections(worker: WorkerRef, frame: FrameRef) -> None: ...
def correction(worker: WorkerRef, frame: FrameRef) -> Score: ...
memmove: Any
SURE_WIN: int
DOUBTFUL_WITH_BISHOPS: int
DOUBTFUL_WITH_ROOK: int
def may_be_drawish(position: PositionRef) -> bool: ...
PLIES_A_PROBE_IS_WORTH: int
def is_worth_probing(node: NodeRef) -> bool: ...
class Margins(Struct):
    reverse_futility_per_ply: int
    reverse_futility_if_improving: int
    reverse_futility_if_gaining: int
    reverse_futility_by_correction: int
    razoring_per_ply: int
    null_move_reduction: int
    null_move_lead: int
    null_move_lead_per_ply: int
    null_move_ply_per_lead: int
    probcut: int
    probcut_if_improving: int
    probcut_by_table: int
    futility: int
    futility_per_ply: int
    capture_futility: int
    capture_futility_per_ply: int
    history_pruning_per_ply: int
    pruning_depth_by_history: int
    quiet_exchange_per_ply: int
    noisy_exchange_per_ply: int
    noisy_exchange_by_history: int
    delta: int
    even_trade: int
    quiescent_moves: int
    singular_depth: int
    singular_per_ply: int
    singular_if_was_pv: int
    double_extension: int
    double_extension_if_pv: int
    triple_extension: int
    check_extension_depth: int
    far_ahead: int
    reduction: int
    reduction_by_lateness: int
    reduction_if_cut: int
    reduction_if_worsening: int
    reduction_if_refuted: int
    reduction_after_capture: int
    less_if_pv: int
    less_if_was_pv: int
    less_if_was_deep_pv: int
    less_if_check: int
    less_if_killer: int
    less_if_noisy: int
    cornered_depth: int
    less_if_cornered: int
    less_by_history: int
    less_by_capture_history: int
    less_by_correction: int
    deeper_if_above: int
    shallower_if_below: int
    hindsight: int
    shallower_after_best: int
    bonus_per_ply: int
    most_bonus: int
    malus_per_ply: int
    most_malus: int
    bonus_if_above: int
    fail_low_bonus: int
    fail_low_bonus_if_late: int
    fail_low_bonus_if_below: int
    malus_if_refuted: int
    bonus_by_evaluation: int
    tempo: int
    rank_of_check: int
    rank_of_safety: int
    rank_by_gain: int
    correction_by_pawns: int
    correction_by_armies: int
    correction_by_minors: int
    correction_by_last_moves: int
    first_window: int
    time_if_unsettled: int
    time_per_stable_iteration: int
    time_by_fall: int
    time_if_contested: int
    time_by_share: int
MarginsRef: TypeAlias = Margins
HISTORY_LIMIT: int
REMEMBERED_MOVES: int
class Failures(Struct):
    count: int
    moves: list[MoveCode]
FailuresRef: TypeAlias = Failures
def quiet_slot(frame: FrameRef, move: MoveCode) -> int: ...
def quiet_history(worker: WorkerRef, frame: FrameRef, move: MoveCode) -> int: ...
def ask_for_continuations(frame: FrameRef) -> None: ...
def capture_history(worker: WorkerRef, position: PositionRef, move: MoveCode) -> int: ...
TRY_HASH_MOVE: int
LIST_NOISY: int
TRY_WINNING_NOISY: int
TRY_QUIETS: int
TRY_LOSING_NOISY: int
KILLER_RANK: int
PLACES: int
SquaresByType: TypeAlias = list[Bitboard]
def start_picking(picker: PickerRef, hash_move: MoveCode, skips_quiets: bool) -> None: ...
def ranked(rank: int, index: int) -> int: ...
def forget_threats(frame: FrameRef) -> None: ...
def gives_check(position: PositionRef, move: MoveCode) -> bool: ...
class Changes(Struct):
    added: list[Any]
    removed: list[Any]
    added_count: int
    removed_count: int
ChangesRef: TypeAlias = Changes
PLAIN_FEATURES: int
def outlook(network: NetworkRef, position: PositionRef, perspective: Color) -> int: ...
def feature_of(piece: PieceCode, square: Square, perspective: Color, seen: int) -> int: ...
CENTIPAWNS_PER_UNIT: int
NARROW_ONE: int
BROAD_ONE: int
ACTIVATION_ONE: int
OUTPUT_ONE: int
NEURONS_PER_SUM: int
Products: TypeAlias = list[int]
Groups: TypeAlias = list[int]
BothWays: TypeAlias = list[int]
NarrowSums: TypeAlias = list[int]
BroadSums: TypeAlias = list[int]
class SetBits(Struct):
    places: list[list[int]]
ByteWeights: TypeAlias = Any
class Totals: ...
def load_totals(totals: Totals, numbers: Any) -> None: ...
def store_totals(numbers: Any, totals: Totals) -> None: ...
def multiply_pairs(products: Any, sums: Any, highs: Any, offset: int) -> int: ...
def add_bytes(totals: Totals, inputs: Any, weights: Any) -> None: ...
def add_words(totals: Totals, inputs: Any, weights: Any) -> None: ...
NODES_BETWEEN_CLOCK_READINGS: int
NODES_BEFORE_ANY_LIMIT: int
def key_after(position: PositionRef, origin: Square, target: Square) -> Key: ...
def ask_for_entry(worker: WorkerRef, position: PositionRef, move: MoveCode) -> None: ...
def bound_settles(entry: EntryRef, threshold: Score) -> bool: ...
def tempered(score: Score, beta: Score, weight: int) -> Score: ...
log: Any
CLEAR_LEAD: int
ONE_PLY: int
class Logarithms(Struct):
    of: list[int]
def has_pieces(position: PositionRef) -> bool: ...
def widened(margin: Score, bound: Score) -> Score: ...
def doubt_of(frame: FrameRef) -> Score: ...
malloc: Any
def ask_for_huge_pages(start: Any, size: int) -> None: ...
def align_up(address: Any, size: int) -> Any: ...
HUGE_PAGE: int
AGES: int
Score: TypeAlias = int
SharedCount: TypeAlias = int
SharedFlag: TypeAlias = int
SharedSeconds: TypeAlias = float
def prefetch(address: Any) -> None: ...
Neurons: TypeAlias = Any
MAX_PLY: int
MAX_DEPTH: int
FRAME_COUNT: int
FIRST_FRAME: int
GAME_KEYS: int
KEY_COUNT: int
DRAW: int
MATE: int
MATE_BOUND: int
TABLEBASE_WIN: int
DECISIVE_BOUND: int
MAX_EVALUATION: int
INFINITE: int
NO_SCORE: int
UPPER_BOUND: int
LOWER_BOUND: int
EXACT: int
BUCKET_SLOTS: int
PIECE_SQUARES: int
QUIET_SLOTS: int
MAX_ROW_SIZE: int
NARROW: int
BROAD: int
OUTLOOKS: int
CACHE_LINE: int
CORRECTION_SLOTS: int
CORRECTION_KINDS: int
class Network(Struct):
    row_size: int
    buckets: int
    outlooks: list[int]
    features: Any
    empty_row: Any
    first: Any
    first_biases: Any
    second: Any
    second_biases: Any
    last: Any
    bypass: Any
    last_biases: Any
class CachedAccumulator(Struct):
    position: Position
    sums: Any
class Slot(Struct):
    check: SharedCount
    data: SharedCount
class Bucket(Struct):
    slots: list[Slot]
class Table(Struct):
    memory: Any
    buckets: Bucket
    bucket_count: int
    age: int
class Entry(Struct):
    move: MoveCode
    score: Score
    evaluation: Score
    depth: int
    bound: int
    was_pv: bool
class Tablebases(Struct):
    catalog: Catalog
    most_men: int
    least_depth: int
    least_win: int
class Control(Struct):
    table: Table
    network: Network
    tablebases: Tablebases
    margins: Margins
    stopped: SharedFlag
    pondering: SharedFlag
    clock_start: SharedSeconds
    soft_seconds: float
    hard_seconds: float
    nodes_per_thread: int
    max_depth: int
    mate_in: int
    line_count: int
class Picker(Struct):
    stage: int
    hash_move: MoveCode
    skips_quiets: bool
    is_strict: bool
    wants_checks: bool
    next_index: int
    losing_count: int
    next_losing: int
    moves: MoveList
    ranks: list[int]
class Line(Struct):
    length: int
    moves: list[MoveCode]
class Continuations(Struct):
    scores: list[int]
class Frame(Struct):
    position: Position
    ply: int
    in_check: bool
    evaluation: Score
    correction: Score
    corrections: list[Any]
    reversible_plies: int
    double_extensions: int
    reduction: int
    move_count: int
    cutoffs: int
    attacked: Bitboard
    is_cornered: bool
    unsafe_for: list[Bitboard]
    move: MoveCode
    excluded: MoveCode
    killers: list[MoveCode]
    continuations: Continuations
    accumulators: list[Any]
    has_accumulator: list[bool]
    line: Line
    pickers: list[Picker]
class RootMove(Struct):
    line: Line
    score: Score
    depth: int
    rank: int
    nodes: int
class Histories(Struct):
    corrections: list[list[list[int]]]
    quiet: list[list[int]]
    capture: list[list[int]]
    continuation: list[list[Continuations]]
class Worker(Struct):
    control: Control
    is_main: bool
    nodes: SharedCount
    tablebase_hits: SharedCount
    depth: int
    selective_depth: int
    no_passing_before_ply: int
    stable_iterations: int
    usual_score: Score
    root_count: int
    game_key_count: int
    keys: list[Key]
    frames: list[Frame]
    root_moves: list[RootMove]
    histories: Histories
    cached_accumulators: list[list[CachedAccumulator]]
    announcer: Any
    announce_from: float
NetworkRef: TypeAlias = Network
BucketRef: TypeAlias = Bucket
TableRef: TypeAlias = Table
EntryRef: TypeAlias = Entry
ControlRef: TypeAlias = Control
PickerRef: TypeAlias = Picker
LineRef: TypeAlias = Line
FrameRef: TypeAlias = Frame
WorkerRef: TypeAlias = Worker
class Node(Struct):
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
    ceiling: Score
    best_move: MoveCode
    move_count: int
NodeRef: TypeAlias = Node
def frame_after(frame: FrameRef) -> FrameRef: ...
def frame_before(frame: FrameRef, plies: int) -> FrameRef: ...
def margins_of(worker: WorkerRef) -> MarginsRef: ...
def row_size_of(network: NetworkRef) -> int: ...
def feature_weights(network: NetworkRef, feature: int) -> Any: ...
def picker_of(frame: FrameRef) -> PickerRef: ...
def piece_square(position: PositionRef, move: MoveCode) -> int: ...
def victim_of(position: PositionRef, move: MoveCode) -> PieceType: ...
def is_noisy(position: PositionRef, move: MoveCode) -> bool: ...
def piece_worth(piece_type: PieceType) -> int: ...
def is_mate_score(score: Score) -> bool: ...
def is_decisive(score: Score) -> bool: ...
def bucket_of(table: TableRef, key: Key) -> BucketRef: ...
