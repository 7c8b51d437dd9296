from cpython.time cimport perf_counter

from bitrook.core.attacks cimport *
from bitrook.core.endings cimport neither_can_mate
from bitrook.core.movegen cimport count_legal
from bitrook.core.position cimport make_move, make_null_move
from bitrook.core.types cimport *
from bitrook.core.zobrist cimport KEYS
from bitrook.search.corrections cimport find_corrections
from bitrook.search.workspace cimport *

cdef enum:
    NODES_BETWEEN_CLOCK_READINGS = 512
    NODES_BEFORE_ANY_LIMIT = 4096

cdef inline Key key_after(PositionRef position, Square origin, Square target) noexcept nogil:
    # Right for a plain move or capture that changes no rights.
    cdef PieceCode piece = position.mailbox[origin]
    cdef Key taken = only_if(position.mailbox[target], KEYS.piece[position.mailbox[target]][target])
    return position.key ^ KEYS.white_to_move ^ KEYS.piece[piece][origin] ^ KEYS.piece[piece][target] ^ taken

cdef inline void ask_for_entry(WorkerRef worker, PositionRef position, MoveCode move) noexcept nogil:
    # Its memory then loads while the move is judged and made.
    prefetch(bucket_of(&worker.control.table, key_after(position, move_from(move), move_to(move))))

cdef double now() noexcept nogil
cdef double elapsed_seconds(ControlRef control) noexcept nogil
cdef bint must_stop(WorkerRef worker, FrameRef frame) noexcept nogil
cdef inline void settle_child(WorkerRef worker, FrameRef frame) noexcept nogil
cdef FrameRef enter_move(WorkerRef worker, FrameRef frame, MoveCode move) noexcept nogil
cdef FrameRef enter_pass(WorkerRef worker, FrameRef frame) noexcept nogil
cdef inline bint is_repeated(WorkerRef worker, FrameRef frame) noexcept nogil
cdef bint can_repeat(FrameRef frame) noexcept nogil
cdef bint is_draw(WorkerRef worker, FrameRef frame) noexcept nogil
cdef void extend_line(LineRef line, MoveCode move, LineRef rest) noexcept nogil
