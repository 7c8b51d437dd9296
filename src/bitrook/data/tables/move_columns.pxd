from bitrook.core.endings cimport STILL_PLAYING
from bitrook.core.movegen cimport count_legal
from bitrook.core.notation.fen_writer cimport usual_style, write_fen
from bitrook.core.notation.packing cimport Packed, add_position, has_packable_counters
from bitrook.core.notation.san_writer cimport SanBuffer
from bitrook.core.repetition cimport clear_log, log_key, state_key
from bitrook.core.types cimport *
from bitrook.core.variants.boundary cimport board_write_san
from bitrook.core.variants.dispatch cimport play_variant_move
from bitrook.core.variants.notation cimport VariantFenBuffer, add_variant_position, fits_in_packed, write_variant_fen
from bitrook.core.variants.outcomes cimport standing_variant_ending
from bitrook.data.buffers cimport *
from bitrook.data.tables.tag_columns cimport TagsRef, put_tags, result_after, tagged_result
from bitrook.data.tables.values cimport NO_VALUE, Remarks, read_remarks
from bitrook.data.tensors.histories cimport add_history
from bitrook.data.tensors.policy cimport spelled_index
from bitrook.data.tracks cimport RECENT_PLIES, Track, advance_track, ending_of, latest, position_ago, start_track
from bitrook.pgn.read.replay cimport ReplayRef, replay_step
from bitrook.pgn.syntax.grammar cimport COMMENT, FAULT
from bitrook.pgn.syntax.tokens cimport *
from bitrook.polyglot.keys cimport polyglot_key

cdef enum:
    # The columns that are not tags, in the order of schema.py. A list has two.
    GAME_ID = 0
    LINE = 1
    CHESS960 = 2
    PLY = 3
    FEN = 4
    PACKED = 5
    HISTORY = 6
    HASH = 7
    ENDING = 8
    RULES = 9
    MOVE = 10
    SAN = 11
    CLOCK = 12
    CENTIPAWNS = 13
    MATE = 14
    MOVE_LIST = 15
    SAN_LIST = 16
    CLOCK_LIST = 17
    CENTIPAWN_LIST = 18
    MATE_LIST = 19
    # Only a database asks for these, which stored_columns.py fills.
    MOVE_CODES = 20
    START = 21
    WHOLE_TEXT = 22
    COLUMN_COUNT = 23

    # After the moves of chess come these, as arrays.py lists them.
    NULL_MOVE_INDEX = 1968
    FIRST_DROP_INDEX = 1969
    FIRST_KING_PROMOTION_INDEX = 2289

# A move of the main line and the comments after it. The first holds those before any move.
cdef struct Step:
    Remarks remarks
    Key key  # of the position after it
    MoveCode move

cdef struct Table:
    Column columns[COLUMN_COUNT]
    Offset rows
    bint keeps_final_position
    bint takes_variants
    Count seed
    Count position_odds  # of 2 ** 32

    # The game at hand.
    Count game_id
    Count line
    int result
    bint has_clocks
    bint has_evaluations
    BoardState start
    Growing steps
    Track track
    BoardState now  # in chess, the position is on the track

ctypedef Step* StepRef
ctypedef Table* TableRef

cdef inline ColumnRef column_of(TableRef table, int column) noexcept nogil
cdef inline StepRef add_step(TableRef table, MoveCode move, BoardStateRef after) noexcept nogil
cdef bint read_main_line(TableRef table, ReplayRef replay) noexcept nogil
cdef inline void go_to_start(TableRef table) noexcept nogil
cdef inline void advance(TableRef table, MoveCode move) noexcept nogil
cdef inline int move_index(MoveCode code, bint chess960) noexcept nogil
cdef int variant_ending(TableRef table) noexcept nogil
cdef void put_variant_position(TableRef table) noexcept nogil
cdef void put_fen(TableRef table) noexcept nogil
cdef void put_san(TableRef table, MoveCode move) noexcept nogil
cdef inline void put_move(TableRef table, MoveCode move) noexcept nogil
cdef inline void put_line(TableRef table, StepRef steps, Offset plies) noexcept nogil
cdef inline void put_evaluation(TableRef table, StepRef step) noexcept nogil
cdef inline void start_row(TableRef table, TagsRef tags, Offset ply) noexcept nogil
cdef inline void end_list(TableRef table, int outer, int inner, bint is_valid) noexcept nogil
cdef inline void track_only_the_end(TableRef table, PositionRef final) noexcept nogil
cdef void put_game(TableRef table, TagsRef tags, BoardStateRef final) noexcept nogil
cdef inline void put_position(TableRef table, MoveListRef last_moves) noexcept nogil
cdef void put_positions(TableRef table, TagsRef tags) noexcept nogil
