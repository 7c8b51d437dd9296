"""The positions from which a match's games begin."""

import random
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from .._support.text_files import OnDoubt, ignore
from ..pgn.io.files import batches
from ..pgn.tree.game import Game
from ..pgn.write.cleaning import read_everything
from ..rules.board.board import Board
from ..rules.explain.phrases import describe_faults
from ..rules.notation.positions import lasting_faults, read_epd_file, refuse
from ..rules.variants.kinds import require_standard


def is_pgn(path: Path) -> bool:
    """By its name, since a pipe can be read only once."""
    suffixes = [suffix.lower() for suffix in path.suffixes]
    return suffixes[-1:] == [".zip"] or (".pgn" in suffixes[-2:] and suffixes[-1] != ".epd")


def check_opening(board: Board, _: object = None) -> None:
    faults = lasting_faults(board)
    if faults or board.is_game_over():
        cause = describe_faults(faults) if faults else "the game is already over"
        raise ValueError(f"this is no opening: {cause}")


def read_positions(path: Path, chess960: bool, **reading: Any) -> Iterator[Board]:
    for line, board, _ in read_epd_file(path, chess960, check=check_opening, **reading):
        if board.has_chess960_castling_rights() and not board.chess960:
            raise ValueError(f"{path}, line {line}: these castling rights need --chess960")
        yield Board(board.fen(), chess960=board.chess960)


def opening_in(game: Game, chess960: bool, plies: int | None) -> Board:
    """The moves stay on the board: they count for repetition, and are shown in the games."""
    start = game.board()
    require_standard(start, "a match")
    check_opening(start)
    board = Board(start.fen(), chess960=chess960 or start.chess960)
    for move in islice(game.mainline_moves(), plies):
        if not move:
            raise ValueError("this is no opening: it has a null move")
        board.push_uci(move.uci())  # which spells castling as this board does
    check_opening(board)
    if board.is_fifty_moves() or board.is_repetition():
        raise ValueError("this is no opening: the game is already drawn")
    return board


def read_book(
    path: Path,
    chess960: bool,
    plies: int | None,
    *,
    encoding: str | None = None,
    on_fault: Callable[[str], object] = refuse,
    on_doubt: OnDoubt = ignore,
) -> Iterator[Board]:
    """Each game's main line. Of those that reach one position, only the first is used."""
    reached = set()
    for batch in batches(path, encoding=encoding, on_doubt=on_doubt):
        for index in range(len(batch)):
            text = batch[index]
            game = read_everything(text)
            if game.errors:
                error: Any = game.errors[0]
                move = f"{error.move}: " if error.move else ""
                on_fault(f"{batch.source}, line {error.line}: {move}{error.reason}")
                continue
            try:
                board = opening_in(game, chess960, plies)
            except ValueError as fault:
                on_fault(f"{batch.source}, line {text.line}: {fault}")
                continue
            if (position := board.epd()) not in reached:
                reached.add(position)
                yield board


def choose_openings(
    path: Path | None, chess960: bool, seed: int, plies: int | None = None, **reading: Any
) -> list[Board]:
    """Without a file: the Chess960 starting positions, or each pair of first moves.

    `plies` cuts the lines of a PGN file short. `reading` is as for `read_epd_file`.
    """
    if path is not None and is_pgn(path):
        openings = list(read_book(path, chess960, plies, **reading))
    elif path is not None:
        openings = list(read_positions(path, chess960, **reading))
    elif chess960:
        openings = [Board.from_chess960_pos(number) for number in range(960)]
    else:
        openings = [
            Board(after.fen()) for _, one in Board()._successors() for _, after in one._successors()
        ]
    if not openings:
        raise ValueError(f"{path} has no positions")
    random.Random(seed).shuffle(openings)
    return openings
