# Written by tools/write_stubs.py from the .pxd files. Run `make stubs` to update it.

from typing import Any, Self, TypeAlias

from bitrook.core.types import *

class BookNumbers:
    def __getitem__(self, index: int) -> Self: ...
    piece: list[list[Key]]
    castling: list[list[Key]]
    en_passant_file: list[Key]
    white_to_move: Key
