"""What a database knows of the position on the board. A thread asks, so nothing waits."""

from __future__ import annotations

import os
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ...pgn import Game, GameNode
from ...rules.board.board import Board

if TYPE_CHECKING:
    from ...database import Exploration

LISTED_GAMES = 12
COLUMNS = ("game_id", "White", "Black", "WhiteElo", "BlackElo", "Result", "date_number", "ply")


def is_database(path: Path) -> bool:
    """Whether it looks like one. Asking `bitrook.database` would load NumPy."""
    return os.path.isfile(path / "manifest.json") and os.path.isdir(path / "games")


class Answer(NamedTuple):
    board: Board
    exploration: Exploration | None
    games: list[dict[str, Any]]
    fault: str | None = None


class Explorer:
    def __init__(self, path: Path) -> None:
        from ...database import Database  # the window works without its libraries

        self.name = path.absolute().name
        self.database = Database(path)
        len(self.database)  # which refuses what is no database
        self.answer: Answer | None = None
        self._asking: threading.Thread | None = None

    def close(self) -> None:
        if self._asking is not None:
            self._asking.join()
        self.database.close()

    def follow(self, board: Board) -> None:
        """Positions that pass while it is busy are never asked about."""
        is_busy = self._asking is not None and self._asking.is_alive()
        if not is_busy and self.answer_for(board) is None:
            self._asking = threading.Thread(target=self._ask, args=[board, board.copy()])
            self._asking.start()

    def answer_for(self, board: Board) -> Answer | None:
        return self.answer if self.answer and self.answer.board is board else None

    def _ask(self, shown: Board, board: Board) -> None:
        try:
            exploration = self.database.explore(board=board)
            self.answer = Answer(shown, exploration, [])
            best = self.database.find(board=board).best(LISTED_GAMES).table(COLUMNS).to_pylist()
            best.sort(key=lambda game: -(game["WhiteElo"] or 0) - (game["BlackElo"] or 0))
            self.answer = Answer(shown, exploration, best)
        except (ValueError, OSError, MemoryError) as error:
            self.answer = Answer(shown, None, [], str(error))

    def game_at(self, listed: dict[str, Any]) -> tuple[Game, GameNode]:
        """With the node at which it has the position."""
        game = self.database.game(listed["game_id"])
        line: list[GameNode] = [game, *game.mainline()]
        return game, line[listed["ply"]]
