"""Polyglot opening books, spelled like `chess.polyglot`."""

from .hasher import ZobristHasher as ZobristHasher
from .keys import zobrist_hash as zobrist_hash
from .numbers import POLYGLOT_RANDOM_ARRAY as POLYGLOT_RANDOM_ARRAY
from .reader import ENTRY_STRUCT as ENTRY_STRUCT
from .reader import Entry as Entry
from .reader import MemoryMappedReader as MemoryMappedReader
from .reader import open_reader as open_reader

Entry.__module__ = ZobristHasher.__module__ = MemoryMappedReader.__module__ = __name__
