# Written by tools/write_stubs.py from the .pxd files. Run `make stubs` to update it.

from typing import Any, Self, TypeAlias

class Struct:
    def __getitem__(self, index: int) -> Self: ...  # a pointer to one may be indexed
    def __setitem__(self, index: int, value: Self) -> None: ...

class Arrivals(Struct):
    origins: list[list[list[Bitboard]]]
def with_clear_way(pieces: Bitboard, target: Square, occupied: Bitboard) -> Bitboard: ...
def is_attacked_by(position: PositionRef, enemies: Bitboard, king: Square, occupied: Bitboard) -> bool: ...
def find_sole_move(position: PositionRef, piece_type: PieceType, from_mask: Bitboard, target: Square) -> MoveCode: ...
def slider_attacks(slider: SliderRef, occupied: Bitboard) -> Bitboard: ...
def bishop_attacks(square: Square, occupied: Bitboard) -> Bitboard: ...
def rook_attacks(square: Square, occupied: Bitboard) -> Bitboard: ...
def pawn_attacks(color: Color, square: Square) -> Bitboard: ...
def all_pawn_attacks(color: Color, pawns: Bitboard) -> Bitboard: ...
def knight_attacks(square: Square) -> Bitboard: ...
def king_attacks(square: Square) -> Bitboard: ...
def bishop_rays(square: Square) -> Bitboard: ...
def rook_rays(square: Square) -> Bitboard: ...
def king_approach(king: Square, piece_type: PieceType) -> Bitboard: ...
def diagonal_through(square: Square) -> Bitboard: ...
def anti_diagonal_through(square: Square) -> Bitboard: ...
def squares_between(one: Square, other: Square) -> Bitboard: ...
def line_through(one: Square, other: Square) -> Bitboard: ...
def castling_path(king: Square, rook: Square) -> Bitboard: ...
def castling_king_path(king: Square, rook: Square) -> Bitboard: ...
def diagonal_sliders(position: PositionRef) -> Bitboard: ...
def straight_sliders(position: PositionRef) -> Bitboard: ...
def snipers_of(position: PositionRef, color: Color, square: Square) -> Bitboard: ...
def non_pawn_attacks(piece_type: PieceType, square: Square, occupied: Bitboard) -> Bitboard: ...
def steppers_attacking(position: PositionRef, color: Color, square: Square) -> Bitboard: ...
def attackers_of(position: PositionRef, color: Color, square: Square, occupied: Bitboard) -> Bitboard: ...
def cpuid(leaf: int, register_index: int) -> int: ...
def saved_registers() -> int: ...
STILL_PLAYING: int
CHECKMATE: int
STALEMATE: int
INSUFFICIENT_MATERIAL: int
SEVENTYFIVE_MOVES: int
FIVEFOLD_REPETITION: int
FIFTY_MOVES: int
THREEFOLD_REPETITION: int
VARIANT_WIN: int
VARIANT_LOSS: int
VARIANT_DRAW: int
def draw_by_rule(halfmove_clock: Counter, occurrences: int, claims_draws: bool) -> int: ...
free: Any
realloc: Any
memcpy: Any
class History(Struct):
    states: BoardStateRef
    length: int
    capacity: int
HistoryRef: TypeAlias = History
def remember_state(history: HistoryRef, state: BoardStateRef) -> bool: ...
class Restrictions(Struct):
    king: Square
    checkers: Bitboard
    check_mask: Bitboard
    pinned: Bitboard
RestrictionsRef: TypeAlias = Restrictions
FEN_OK: int
FEN_EMPTY: int
FEN_BAD_PIECE: int
FEN_ADJACENT_DIGITS: int
FEN_RANK_LENGTH: int
FEN_RANK_COUNT: int
FEN_BAD_TURN: int
FEN_BAD_CASTLING: int
FEN_BAD_EN_PASSANT: int
FEN_BAD_HALFMOVE_CLOCK: int
FEN_BAD_FULLMOVE_NUMBER: int
FEN_EXTRA_TEXT: int
MAX_COUNTER_DIGITS: int
class FenCursor(Struct):
    text: Text
    length: int
    start: int
    at: int
    rank: int
FenCursorRef: TypeAlias = FenCursor
FenBuffer: TypeAlias = list[int]
class FenStyle(Struct):
    shredder: bool
    marked: Bitboard
    later_kings: Bitboard
    has_counters: bool
    ep_square: Square
def usual_style(state: BoardStateRef, position: PositionRef) -> FenStyle: ...
def piece_letter(piece: PieceCode) -> int: ...
def piece_of_letter(letter: int) -> PieceCode: ...
def is_file_letter(letter: int) -> bool: ...
def is_rank_digit(letter: int) -> bool: ...
def square_named(file_letter: int, rank_digit: int) -> Square: ...
def write_letter(out: TextBuffer, at: int, letter: int) -> int: ...
def write_file(out: TextBuffer, at: int, square: Square) -> int: ...
def write_rank(out: TextBuffer, at: int, square: Square) -> int: ...
def write_square(out: TextBuffer, at: int, square: Square) -> int: ...
def write_word(out: TextBuffer, at: int, word: bytes) -> int: ...
JUST_PUSHED_PAWN: int
WHITE_CASTLING_ROOK: int
BLACK_CASTLING_ROOK: int
BLACK_KING_TO_MOVE: int
MAX_NUMBER_BYTES: int
class Packed(Struct):
    length: int
    bytes: list[int]
class Unpacking(Struct):
    text: Text
    length: int
    at: int
    codes_at: int
PackedRef: TypeAlias = Packed
UnpackingRef: TypeAlias = Unpacking
def add_byte(packed: PackedRef, byte: Count) -> None: ...
def has_packable_counters(position: PositionRef) -> bool: ...
def drop_last_zeros(packed: PackedRef, first: int) -> None: ...
def take_byte(source: UnpackingRef) -> Count: ...
memcmp: Any
SAN_UNREADABLE: int
SAN_MOVE: int
SAN_KINGSIDE: int
SAN_QUEENSIDE: int
SAN_NULL: int
SAN_DROP: int
MAX_SAN_LETTERS: int
class SanPattern(Struct):
    form: int
    piece_type: PieceType
    origins: Bitboard
    to_square: Square
    promotion: PieceType
class Letters(Struct):
    length: int
    text: list[int]
class Alphabet(Struct):
    movers: list[int]
    lines: list[Bitboard]
class ShortCuts(Struct):
    are_taken: bool
SanPatternRef: TypeAlias = SanPattern
LettersRef: TypeAlias = Letters
def scan_usual_san(text: Text, length: int, pattern: SanPatternRef) -> bool: ...
def match_usual_san(position: PositionRef, pattern: SanPatternRef) -> MoveCode: ...
SanBuffer: TypeAlias = list[int]
calloc: Any
SharedWord: TypeAlias = int
class PerftEntry(Struct):
    check: SharedWord
    leaves: SharedWord
PerftEntryRef: TypeAlias = PerftEntry
class PerftRun(Struct):
    entries: PerftEntryRef
    entry_count: Count
    in_bulk: bool
    stopped: SharedWord
    overflowed: SharedWord
PerftRunRef: TypeAlias = PerftRun
def entry_for(run: PerftRunRef, key: Key) -> PerftEntryRef: ...
def keep_leaves(entry: PerftEntryRef, key: Key, leaves: Count) -> None: ...
def add_leaves(run: PerftRunRef, total: Count, leaves: Count) -> Count: ...
memset: Any
SEEN_WORDS: int
KEPT_KEYS: int
class KeyRow(Struct):
    first: Any
    stride: int
    mask: int
class KeyLog(Struct):
    keys: list[Key]
    occurrences: list[int]
    seen: list[Bitboard]
    latest: int
    reversible_plies: int
KeyLogRef: TypeAlias = KeyLog
def key_at(row: KeyRow, ply: int) -> Key: ...
def clear_log(log: KeyLogRef) -> None: ...
SLIDER_SLOTS: int
class Slider(Struct):
    mask: Bitboard
    magic: Bitboard
    attacks: Any
    shift: int
class Tables(Struct):
    bishop: list[Slider]
    rook: list[Slider]
    pawn: list[list[Bitboard]]
    knight: list[Bitboard]
    king: list[Bitboard]
    bishop_rays: list[Bitboard]
    rook_rays: list[Bitboard]
    king_approach: list[list[Bitboard]]
    diagonal: list[Bitboard]
    anti_diagonal: list[Bitboard]
    between: list[list[Bitboard]]
    line: list[list[Bitboard]]
    castling_path: list[list[Bitboard]]
    castling_king_path: list[list[Bitboard]]
    slider_attacks: list[Bitboard]
SliderRef: TypeAlias = Slider
def slider_slot(slider: SliderRef, occupied: Bitboard) -> Bitboard: ...
class Replies(Struct):
    count: int
    disturbing_origins: Bitboard
    disturbing_targets: list[Bitboard]
    diagonal_sliders: Bitboard
    straight_sliders: Bitboard
    pawns: Bitboard
    slider_reach: Bitboard
    pawn_lanes: Bitboard
    pawn_reach: Bitboard
class MoveTally(Struct):
    replies: int
    ones: Bitboard
    twos: Bitboard
    fours: Bitboard
RepliesRef: TypeAlias = Replies
MoveTallyRef: TypeAlias = MoveTally
Bitboard: TypeAlias = int
Key: TypeAlias = int
Count: TypeAlias = int
Counter: TypeAlias = int
Square: TypeAlias = int
Color: TypeAlias = int
PieceType: TypeAlias = int
PieceCode: TypeAlias = int
MoveCode: TypeAlias = int
Text: TypeAlias = bytes
TextBuffer: TypeAlias = list[int]
BLACK: int
WHITE: int
NO_PIECE: int
PAWN: int
KNIGHT: int
BISHOP: int
ROOK: int
QUEEN: int
KING: int
NO_SQUARE: int
NORMAL: int
CASTLING: int
EN_PASSANT: int
DROP: int
PROMOTION: int
NO_MOVE: int
CHESS: int
SUICIDE: int
GIVEAWAY: int
ANTICHESS: int
ATOMIC: int
KING_OF_THE_HILL: int
RACING_KINGS: int
HORDE: int
THREE_CHECK: int
CRAZYHOUSE: int
RULES_COUNT: int
MAX_IN_POCKET: int
MAX_MOVES: int
def lsb(squares: Bitboard) -> Square: ...
def msb(squares: Bitboard) -> Square: ...
def popcount(squares: Bitboard) -> int: ...
NO_SQUARES: Bitboard
ALL_SQUARES: Bitboard
FILE_A: Bitboard
FILE_H: Bitboard
BACK_RANKS: Bitboard
MIDDLE_RANKS: Bitboard
DARK_SQUARES: Bitboard
class Position(Struct):
    by_type: list[Bitboard]
    by_color: list[Bitboard]
    castling: Bitboard
    en_passant_takers: Bitboard
    key: Key
    halfmove_clock: Counter
    fullmove_number: Counter
    turn: Color
    ep_square: Square
    mailbox: list[int]
class Extras(Struct):
    pockets: list[list[int]]
    checks_to_give: list[int]
class BoardState(Struct):
    position: Position
    given_castling: Bitboard
    promoted: Bitboard
    chess960: bool
    after_zeroing_move: bool
    extras: Extras
    rules: int
class MoveFields(Struct):
    from_square: Square
    to_square: Square
    promotion: PieceType
    drop: PieceType
class MoveList(Struct):
    count: int
    moves: list[MoveCode]
PositionRef: TypeAlias = Position
BoardStateRef: TypeAlias = BoardState
MoveListRef: TypeAlias = MoveList
def bit(square: Square) -> Bitboard: ...
def without_lsb(squares: Bitboard) -> Bitboard: ...
def is_single(squares: Bitboard) -> bool: ...
def only_if(condition: bool, squares: Bitboard) -> Bitboard: ...
def file_of(square: Square) -> int: ...
def rank_of(square: Square) -> int: ...
def file_mask(file: int) -> Bitboard: ...
def rank_mask(rank: int) -> Bitboard: ...
def relative_rank_mask(color: Color, rank: int) -> Bitboard: ...
def relative_square(color: Color, square: Square) -> Square: ...
def shift_forward(color: Color, squares: Bitboard) -> Bitboard: ...
def shift_west(squares: Bitboard) -> Bitboard: ...
def shift_east(squares: Bitboard) -> Bitboard: ...
def piece_code(color: Color, piece_type: PieceType) -> PieceCode: ...
def type_of(piece: PieceCode) -> PieceType: ...
def color_of(piece: PieceCode) -> Color: ...
def move_code(from_square: Square, to_square: Square, kind: int) -> MoveCode: ...
def move_from(move: MoveCode) -> Square: ...
def move_to(move: MoveCode) -> Square: ...
def move_kind(move: MoveCode) -> int: ...
def move_promotion(move: MoveCode) -> PieceType: ...
def castled_king_square(king: Square, rook: Square) -> Square: ...
def castled_rook_square(king: Square, rook: Square) -> Square: ...
def move_fields(from_square: Square, to_square: Square, promotion: PieceType) -> MoveFields: ...
def spell_move(move: MoveCode, chess960: bool) -> MoveFields: ...
def spell_move_or_drop(move: MoveCode, chess960: bool) -> MoveFields: ...
def is_losing_chess(rules: int) -> bool: ...
def clear_extras(state: BoardStateRef) -> None: ...
def is_null(move: MoveFields) -> bool: ...
def occupied_squares(position: PositionRef) -> Bitboard: ...
def pieces_of(position: PositionRef, color: Color, piece_type: PieceType) -> Bitboard: ...
def type_on(position: PositionRef, square: Square) -> PieceType: ...
def castling_rooks_beside(position: PositionRef, king: Bitboard, color: Color, kingside: bool) -> Bitboard: ...
def castling_rooks_of(position: PositionRef, color: Color, kingside: bool) -> Bitboard: ...
def marked_promoted(state: BoardStateRef) -> Bitboard: ...
def first_king(state: BoardStateRef, color: Color) -> Bitboard: ...
def append_move(moves: MoveListRef, move: MoveCode) -> None: ...
def copy_position(target: PositionRef, source: PositionRef) -> None: ...
def copy_state(target: BoardStateRef, source: BoardStateRef) -> None: ...
EMPTY_BOARD: int
MISSING_KING: int
TOO_MANY_KINGS: int
PAWNS_ON_BACKRANK: int
INVALID_CASTLING_RIGHTS: int
INVALID_EP_SQUARE: int
OPPOSITE_CHECK: int
IMPOSSIBLE_CHECK: int
TOO_MUCH_MATERIAL: int
BREAKS_VARIANT: int
def refresh_board(state: BoardStateRef) -> None: ...
def board_push(state: BoardStateRef, move: MoveFields) -> None: ...
def board_moves(state: BoardStateRef, moves: MoveListRef, from_mask: Bitboard, to_mask: Bitboard, legal: bool) -> None: ...
def board_match_san(state: BoardStateRef, pattern: SanPatternRef, matches: MoveListRef) -> None: ...
def board_move_count(state: BoardStateRef) -> int: ...
def board_find_move(state: BoardStateRef, move: MoveFields, legal: bool) -> MoveCode: ...
def board_write_san(state: BoardStateRef, move: MoveFields, out: TextBuffer, long_form: bool) -> int: ...
def board_checkers(state: BoardStateRef, color: Color) -> Bitboard: ...
def board_cannot_win(state: BoardStateRef, color: Color) -> bool: ...
def board_clock_has_reached(state: BoardStateRef, halfmoves: int) -> bool: ...
def board_can_claim_fifty(state: BoardStateRef) -> bool: ...
def board_can_claim_threefold(state: BoardStateRef, history: HistoryRef) -> bool: ...
def board_ending(state: BoardStateRef, history: HistoryRef, claim_draw: bool) -> int: ...
def board_faults(state: BoardStateRef) -> int: ...
class Army(Struct):
    pawns: int
    knights: int
    on_shade: int
    off_shade: int
    rooks: int
    queens: int
    men: int
VariantFenBuffer: TypeAlias = list[int]
NO_VERDICT: int
MOVER_WINS: int
MOVER_LOSES: int
NEITHER_WINS: int
def takes_a_piece(position: PositionRef, move: MoveCode) -> bool: ...
GOLDEN_GAMMA: Key
FIRST_MIXER: Key
SECOND_MIXER: Key
class Keys(Struct):
    piece: list[list[Key]]
    castling_rook: list[Key]
    en_passant_file: list[Key]
    white_to_move: Key
