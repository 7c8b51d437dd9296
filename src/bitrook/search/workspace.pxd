# What a search keeps.

from libc.stdint cimport int8_t, int16_t, uint8_t, uint64_t

from bitrook.core.types cimport *
from bitrook.search.margins cimport Margins, MarginsRef
from bitrook.tablebase.layout cimport Catalog

ctypedef int Score

cdef extern from *:
    """
    #if defined(_M_X64) && !defined(__GNUC__)
      #include <xmmintrin.h>
      #define bitrook_prefetch(address) _mm_prefetch((const char*)(address), _MM_HINT_T0)
    #elif defined(_MSC_VER)
      #define bitrook_prefetch(address) ((void)(address))
    #else
      #define bitrook_prefetch(address) __builtin_prefetch(address)
    #endif
    typedef int16_t* __restrict bitrook_neurons;
    """
    # Shared between threads without a lock, so every access must really touch memory.
    ctypedef unsigned long long SharedCount "volatile uint64_t"
    ctypedef int SharedFlag "volatile int"
    ctypedef double SharedSeconds "volatile double"
    void prefetch "bitrook_prefetch"(void* address) noexcept nogil
    # Rows of the network never overlap, and the compiler must know it to vectorise their loops.
    ctypedef int16_t* Neurons "bitrook_neurons"

cdef enum:
    MAX_PLY = 126
    MAX_DEPTH = 120
    FRAME_COUNT = 134  # MAX_PLY, with room to look four plies back and two ahead
    FIRST_FRAME = 4
    GAME_KEYS = 100  # an older position cannot repeat before the 50-move rule applies
    KEY_COUNT = 230

    DRAW = 0
    MATE = 32000  # less the plies from the root to the mate
    MATE_BOUND = 31700  # any score past this is a mate
    TABLEBASE_WIN = 31600  # less the plies from the root to the position that was probed
    DECISIVE_BOUND = 31300  # any score past this is a mate, or a win by the tablebases
    MAX_EVALUATION = 20000
    INFINITE = 32001
    NO_SCORE = 32002

    UPPER_BOUND = 1
    LOWER_BOUND = 2
    EXACT = 3

    BUCKET_SLOTS = 4
    PIECE_SQUARES = 896  # see piece_square
    QUIET_SLOTS = 16384  # see quiet_slot
    MAX_ROW_SIZE = 1024
    NARROW = 16  # neurons in the first of the later layers
    BROAD = 32  # and in the second
    OUTLOOKS = 32  # see outlook
    CACHE_LINE = 64
    CORRECTION_SLOTS = 16384
    CORRECTION_KINDS = 5  # see find_corrections

# docs/training.md has the order and the scale of each array.
cdef struct Network:
    int row_size
    int buckets
    uint8_t outlooks[64]
    int16_t* features
    int16_t* empty_row
    int8_t* first  # NULL in format 1, which has only the last layer
    int* first_biases
    int16_t* second
    int* second_biases
    int16_t* last
    int16_t* bypass
    int* last_biases

cdef struct CachedAccumulator:
    Position position
    int16_t* sums

cdef struct Slot:
    SharedCount check  # the key xor the data, so that a write torn between threads never matches
    SharedCount data

cdef struct Bucket:
    Slot slots[BUCKET_SLOTS]

cdef struct Table:
    void* memory
    Bucket* buckets
    uint64_t bucket_count
    int age

# What the table knows of a position. `bound` is 0 if it knows no score.
cdef struct Entry:
    MoveCode move
    Score score
    Score evaluation
    int depth  # 0 for captures only, 1 with checks too, and then one more than the plies searched
    int bound
    bint was_pv

cdef struct Tablebases:
    Catalog* catalog
    int most_men  # 0 for no probes
    int least_depth  # for positions with exactly that many men
    int least_win  # the lowest WDL value that counts as a win

# What all the threads of one search share.
cdef struct Control:
    Table table
    Network network
    Tablebases tablebases
    Margins margins
    SharedFlag stopped
    SharedFlag pondering
    SharedSeconds clock_start
    double soft_seconds  # begin no new iteration after about this long; negative for no limit
    double hard_seconds  # negative for no limit
    uint64_t nodes_per_thread
    int max_depth
    int mate_in  # 0 for no limit
    int line_count

cdef struct Picker:
    int stage
    MoveCode hash_move
    bint skips_quiets
    bint is_strict  # a capture that loses anything is a losing one, whatever its history
    bint wants_checks  # the quiet ones, even while other quiet moves are skipped
    int next_index
    int losing_count  # losing captures wait at the front of `moves`
    int next_losing
    MoveList moves
    int ranks[MAX_MOVES]  # see ranked

cdef struct Line:
    int length
    MoveCode moves[FRAME_COUNT]

cdef struct Continuations:
    int16_t scores[PIECE_SQUARES]

cdef struct Frame:
    Position position
    int ply
    bint in_check
    Score evaluation
    Score correction  # how much of it was learnt in this search
    int16_t* corrections[CORRECTION_KINDS]
    int reversible_plies  # how far back a repetition could lie
    int double_extensions
    int reduction  # the plies by which the search of `move` is cut short
    int move_count  # how many have been tried, with `move`
    int cutoffs  # how many this ply has had since the node two plies back began
    Bitboard attacked  # by the opponent
    bint is_cornered  # the mover's king may be in a mating net, which the network often misses
    Bitboard unsafe_for[7]  # by piece type: where a cheaper piece attacks it
    MoveCode move  # the move now being searched; NO_MOVE for a pass
    MoveCode excluded
    MoveCode killers[2]
    Continuations* continuations  # how well each reply to `move` has done
    int16_t* accumulators[2]  # the network's sums for each colour
    bint has_accumulator[2]
    Line line
    Picker pickers[2]  # the second serves the search that excludes a move

cdef struct RootMove:
    Line line
    Score score
    int depth
    int rank  # by the tablebases. A move never passes one of a higher rank
    uint64_t nodes

cdef struct Histories:
    int16_t corrections[2][CORRECTION_KINDS][CORRECTION_SLOTS]  # by the side to move
    int16_t quiet[2][QUIET_SLOTS]
    int16_t capture[PIECE_SQUARES][8]
    Continuations continuation[2][PIECE_SQUARES]  # after a quiet move, and a noisy one

cdef struct Worker:
    Control* control
    bint is_main
    SharedCount nodes
    SharedCount tablebase_hits
    int depth
    int selective_depth
    int no_passing_before_ply
    int stable_iterations
    Score usual_score  # a fading average of the iterations' scores
    int root_count
    int game_key_count
    Key keys[KEY_COUNT]  # the game's last positions, then those of the current line
    Frame frames[FRAME_COUNT]
    RootMove root_moves[MAX_MOVES]
    Histories histories
    CachedAccumulator cached_accumulators[2][OUTLOOKS]  # by colour and outlook
    void* announcer  # the SearchThread that is told of each root move, or NULL
    double announce_from  # the time before which it is not

ctypedef Network* NetworkRef
ctypedef Bucket* BucketRef
ctypedef Table* TableRef
ctypedef Entry* EntryRef
ctypedef Control* ControlRef
ctypedef Picker* PickerRef
ctypedef Line* LineRef
ctypedef Frame* FrameRef
ctypedef Worker* WorkerRef

# One call of the search: its arguments, and what it has found out so far.
cdef struct Node:
    WorkerRef worker
    FrameRef frame
    Score alpha
    Score beta
    int depth
    bint is_pv
    bint expects_cutoff
    bint improving  # the side to move stands better than on its last turn
    Entry entry
    Score estimate
    Score best
    Score ceiling  # the most that the tablebases allow
    MoveCode best_move
    int move_count

ctypedef Node* NodeRef


cdef inline FrameRef frame_after(FrameRef frame) noexcept nogil:
    return frame + 1

cdef inline FrameRef frame_before(FrameRef frame, int plies) noexcept nogil:
    return frame - plies

cdef inline MarginsRef margins_of(WorkerRef worker) noexcept nogil:
    return &worker.control.margins

cdef inline int row_size_of(NetworkRef network) noexcept nogil:
    return network.row_size & ~31  # it is a multiple of 32, so no loop needs code for a remainder

cdef inline int16_t* feature_weights(NetworkRef network, int feature) noexcept nogil:
    return network.features + feature * network.row_size

cdef inline PickerRef picker_of(FrameRef frame) noexcept nogil:
    return &frame.pickers[1 if frame.excluded else 0]

cdef inline int piece_square(PositionRef position, MoveCode move) noexcept nogil:
    # Piece codes begin at 1, so index 0 belongs to a black pawn on a1, and can stand for a pass.
    return (position.mailbox[move_from(move)] - 1) * 64 + move_to(move)

cdef inline PieceType victim_of(PositionRef position, MoveCode move) noexcept nogil:
    if move_kind(move) == CASTLING:
        return NO_PIECE
    return PAWN if move_kind(move) == EN_PASSANT else type_on(position, move_to(move))

cdef inline bint is_noisy(PositionRef position, MoveCode move) noexcept nogil:
    return move_kind(move) >= EN_PASSANT or position.by_color[position.turn ^ 1] & bit(move_to(move)) != 0

cdef inline int piece_worth(PieceType piece_type) noexcept nogil:
    # For exchanges and margins; the network has no need of it.
    return 50 * (<const char*>b"\x00\x02\x07\x07\x0b\x15\x00")[piece_type]

cdef inline bint is_mate_score(Score score) noexcept nogil:
    return score > MATE_BOUND or score < -MATE_BOUND

cdef inline bint is_decisive(Score score) noexcept nogil:
    return score > DECISIVE_BOUND or score < -DECISIVE_BOUND

cdef inline BucketRef bucket_of(TableRef table, Key key) noexcept nogil:
    return &table.buckets[(key >> 32) * table.bucket_count >> 32]
