from ..core.attacks cimport *
from ..core.types cimport *
from .workspace cimport *

# Where each group of weights begins. weights.py lists them in the same order.
cdef enum:
    PLACEMENT = 0  # by piece type and square; includes the piece's material value
    MOBILITY = 384  # by piece type from knight to queen, and squares reached
    PASSED_PAWN = 496  # by rank, as are the next five
    FREE_PASSED_PAWN = 504
    PASSER_TO_OWN_KING = 512  # for each step of distance
    PASSER_TO_ENEMY_KING = 520
    PHALANX_PAWN = 528
    DEFENDED_PAWN = 536
    KING_ZONE_ATTACK = 544  # by piece type, as are the next four
    SAFE_CHECK = 552
    ATTACKED_BY_PAWN = 560
    ATTACKED_BY_MINOR = 568
    UNDEFENDED = 576
    KING_ATTACKERS = 584  # by their number, without and then with a queen among them
    ISOLATED_PAWN = 600
    DOUBLED_PAWN = 601
    BISHOP_PAIR = 602
    PAWN_ON_BISHOPS_COLOR = 603
    ROOK_ON_OPEN_FILE = 604
    ROOK_ON_HALF_OPEN_FILE = 605
    QUEEN_ATTACKED_BY_ROOK = 606
    KNIGHT_OUTPOST = 607
    NEAR_SHIELD_PAWN = 608
    FAR_SHIELD_PAWN = 609
    LINE_OPEN_TO_KING = 610
    WEAK_KING_SQUARE = 611
    TEMPO = 612
    TERM_COUNT = 613

    FULL_PHASE = 24

# Each holds two weights, so that one addition serves both: endgame << 32, plus middlegame.
cdef struct Weights:
    Counter packed[TERM_COUNT]

cdef struct TermCounts:
    int counts[TERM_COUNT]

cdef struct Tally:
    Counter packed
    TermCounts* trace  # NULL except when tuning
    Bitboard attacked[2][7]  # by colour and piece type, with all types at index 0

ctypedef Tally* TallyRef
ctypedef TermCounts* TermCountsRef

cdef Weights WEIGHTS

cdef inline void add(TallyRef tally, Color color, int term, int count) noexcept nogil
cdef inline Bitboard span_ahead(Color color, Bitboard squares) noexcept nogil
cdef inline int steps_between(Square one, Square other) noexcept nogil
cdef inline int tally_pieces(PositionRef position, Color us, PieceType piece_type, TallyRef tally) noexcept nogil
cdef inline void tally_army(PositionRef position, Color us, TallyRef tally) noexcept nogil
cdef inline void tally_pawns(PositionRef position, Color us, TallyRef tally) noexcept nogil
cdef inline void tally_king_safety(PositionRef position, Color us, TallyRef tally) noexcept nogil
cdef inline void tally_threats(PositionRef position, Color us, TallyRef tally) noexcept nogil
cdef inline Counter tally_all(PositionRef position, TermCountsRef trace) noexcept nogil
cdef int game_phase(PositionRef position) noexcept nogil
cdef int winnable_sixteenths(PositionRef position, Color ahead) noexcept nogil
cdef Score mating_bonus(PositionRef position, Color ahead) noexcept nogil
cdef Score evaluate(PositionRef position) noexcept nogil
cdef void count_terms(PositionRef position, TermCountsRef trace) noexcept nogil
