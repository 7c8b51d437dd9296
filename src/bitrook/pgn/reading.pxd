from ..core.types cimport *
from ..rules.move cimport shared_move
from .grammar cimport COMMENT, FAULT, LINE_COMMENT, start_walker
from .handles cimport Gatherer, take_game_text
from .links cimport Links, new_instance
from .replay cimport Replay, ReplayRef, end_replays, replay_step, set_up
from .tag_store cimport TagStore
from .texts cimport GameText, comment_text, read_tags
from .tokens cimport *

cdef Links add_child(Links node, object move)
cdef bint grow_tree(ReplayRef replay, object game, dict tags) except -1
cdef object sound_game(GameText text)
