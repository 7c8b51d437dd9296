"""Ask a UCI program for its perft counts by first move."""

import re
from typing import NamedTuple, cast

from ...rules.board.board import Board
from ...rules.errors import quoted
from ..client import Client, ClientCommand
from ..errors import EngineError
from ..simple import SimpleEngine
from ..uci.searches import set_rules
from ..uci.text import position_line

# `go perft` has no standard, so these take the usual ways to word its answer.
COUNT = r"[\s:=-]*+(?P<count>[0-9]{1,20}(?:,[0-9]{3}){0,6})"
MOVE_LINE = re.compile(
    rf"(?P<move>(?:[a-z][0-9]|[a-z]@)[a-z][0-9][a-z]?|0000)(?![0-9]){COUNT}", re.I
)
TOTAL_LINE = re.compile(rf"(?:total nodes|total|nodes searched|nodes){COUNT}(?:\s.*)?", re.I)
BARE_TOTAL = re.compile(r"(?P<count>[0-9]{1,20})")
SEARCH_LINE = re.compile(r"bestmove\b|info\b.*\bscore\b")
MOST_MOVES = 2000


class Divide(NamedTuple):
    counts: list[tuple[str, int]]  # as it gave them, so a move may be there twice
    total: int


class DivideCommand(ClientCommand[Client, Divide]):
    def __init__(self, engine: Client, board: Board, depth: int, patience: float) -> None:
        super().__init__(engine)
        self.board, self.depth, self.patience = board, depth, patience
        self.counts: list[tuple[str, int]] = []
        self.last_unread = ""

    def start(self) -> None:
        set_rules(self.engine, self.board)
        self.engine.send_line(position_line(self.board))
        self.engine.send_line(f"go perft {self.depth}")
        self.expect_more()

    def expect_more(self) -> None:
        self.engine._clear_deadline()
        self.engine._deadline = self.engine.loop.call_later(self.patience, self.give_up)

    def give_up(self) -> None:
        fault = f"gave neither a move's count nor a total for {self.patience:g} s"
        if self.last_unread:
            fault += f" (its last other line was {quoted(self.last_unread)})"
        self.disqualify(fault)

    def disqualify(self, fault: str) -> None:
        self.engine._abort(EngineError(f"{self.engine._name()} {fault}"))

    def line_received(self, line: str) -> None:
        text = line.strip().removeprefix("info string").strip()
        if found := MOVE_LINE.fullmatch(text):
            move = found["move"].lower()
            self.counts.append((move.capitalize() if "@" in move else move, count_in(found)))
            self.expect_more()
            if len(self.counts) > MOST_MOVES:
                self.disqualify(f"listed over {MOST_MOVES:,} moves")
        elif found := TOTAL_LINE.fullmatch(text) or BARE_TOTAL.fullmatch(text):
            if count_in(found) and not self.counts:
                self.disqualify("gave a total, but no line such as 'e2e4: 20' for each move")
            else:
                self._succeed(Divide(self.counts, count_in(found)))
        elif SEARCH_LINE.match(text):
            self.disqualify("began a search, so it does not know 'go perft'")
        elif text.lower().startswith(("error:", "unknown command")):
            self.disqualify(f"refused: {quoted(text)}")
        elif text:
            self.last_unread = text


def count_in(found: re.Match[str]) -> int:
    return int(found["count"].replace(",", ""))


def ask_divide(engine: SimpleEngine, patience: float, board: Board, depth: int) -> Divide:
    """An error gives the commands that led to it, so that the program's author can repeat them."""
    try:
        return engine.communicate(
            lambda client: DivideCommand(cast(Client, client), board, depth, patience)
        )
    except EngineError as error:
        commands = f"'{position_line(board)}' and 'go perft {depth}'"
        raise EngineError(f"{error}, at {commands}") from error
