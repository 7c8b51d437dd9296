from bitrook.core.types cimport *
from bitrook.search.endgames.knowledge cimport mates_by_force, mating_score, may_be_drawish, winnable_lead
from bitrook.search.nnue.layers cimport network_score
from bitrook.search.workspace cimport *

cdef Score evaluate(WorkerRef worker, FrameRef frame) noexcept nogil
