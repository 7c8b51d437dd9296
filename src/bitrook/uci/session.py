"""One conversation with a GUI. Commands are obeyed while the search runs on a thread of its own."""

import threading
from collections.abc import Callable

from ..rules.board.board import Board
from ..rules.errors import quoted
from ..rules.move import Move
from ..search.bindings import check_playable
from ..search.options import AUTHOR, NAME, OPTIONS
from ..search.reports import Report
from ..search.searcher import Answer, Searcher, SearchError
from . import measuring
from .backlog import Backlog, StoppedError
from .commands import read_go, read_position, read_setoption
from .diagram import describe_position


class Session:
    def __init__(self, send_line: Callable[[str], None]) -> None:
        self._send_line = send_line
        self._sending = threading.Lock()
        self._searcher = Searcher(self._tell, self._tell)
        # None after a refused position: a move for the one before it would be a silent misread.
        self._board: Board | None = Board()
        self._backlog = Backlog()
        self.error_count = 0
        # These are no part of UCI, and count only as the first word of a line.
        self._extras: dict[str, Callable[[str], object]] = {
            "d": lambda _: self._send(describe_position(self._position("show"))),
            "eval": self._evaluate,
            "perft": self._perft,
            "bench": self._bench,
        }
        self._commands: dict[str, Callable[[str], object]] = {
            "uci": self._introduce,
            "isready": lambda _: self._send("readyok"),
            "setoption": self._set_option,
            "ucinewgame": lambda _: self._searcher.new_game(),
            "position": self._set_position,
            "go": self._go,
            "stop": lambda _: self._searcher.stop(),
            "ponderhit": lambda _: self._searcher.ponderhit(),
            "debug": lambda _: None,
            "register": lambda _: None,
            "quit": lambda _: None,
        }

    def obey(self, line: str) -> bool:
        """Return False for `quit`. As the protocol asks, words before a command are skipped."""
        line = line.replace("\ufeff", "")
        words = line.split()
        starts = (at for at, word in enumerate(words) if word in self._commands)
        start = 0 if words and words[0] in self._extras else next(starts, len(words))
        if start:
            complaint = f"unknown command {quoted(' '.join(words[:start]))}"
            self._backlog.add(lambda: self._complain(complaint))
        if start == len(words):
            return True
        name, text = words[start], "".join(line.split(maxsplit=start + 1)[start + 1 :])
        if name == "go" and words[start + 1 : start + 2] == ["perft"]:
            name, text = "perft", text.removeprefix("perft")
        if name == "stop":
            self._backlog.stop()
            self._searcher.stop()
        self._backlog.add(
            lambda: self._run(name, text),
            is_long=name in ("perft", "bench"),
            may_overlap=name == "isready",
        )
        return name != "quit"

    def is_command(self, word: str) -> bool:
        return word in self._commands or word in self._extras

    def wait(self) -> None:
        """Let counts end, and the commands behind them run, as a script that pipes them expects."""
        self._backlog.wait()

    def close(self) -> None:
        self._backlog.stop()
        self._searcher.stop()
        self._backlog.wait()
        self._searcher.finish()

    def _run(self, name: str, text: str) -> None:
        try:
            (self._commands.get(name) or self._extras[name])(text)
        except StoppedError:
            self._tell(f"{name} was stopped, so there is no total")
        except (ValueError, MemoryError, OverflowError, RuntimeError, SearchError) as error:
            self._complain(str(error))

    def _send(self, line: str) -> None:
        with self._sending:
            self._send_line(line)

    def _tell(self, message: str) -> None:
        self._send(f"info string {' '.join(message.splitlines())}")

    def _complain(self, message: str) -> None:
        self.error_count += 1
        self._tell(f"error: {message}")

    def _introduce(self, _: str) -> None:
        options = (f"option {' '.join(option.words())}" for option in OPTIONS)
        self._send("\n".join([f"id name {NAME}", f"id author {AUTHOR}", *options, "uciok"]))

    def _set_option(self, text: str) -> None:
        was_chess960 = self._searcher.settings["UCI_Chess960"]
        self._searcher.set_option(*read_setoption(text))
        if self._board is not None and self._searcher.settings["UCI_Chess960"] != was_chess960:
            self._board.chess960 = not was_chess960

    def _set_position(self, text: str) -> None:
        self._board = None
        board = read_position(text, bool(self._searcher.settings["UCI_Chess960"]))
        check_playable(board)
        self._board = board

    def _position(self, purpose: str) -> Board:
        if self._board is None:
            raise ValueError(f"the last position was refused, so there is nothing to {purpose}")
        return self._board

    def _evaluate(self, _: str) -> None:
        board = self._position("evaluate")
        score = self._searcher.evaluate(board)
        if score is None:
            self._send("Final evaluation: none (checkmate)")
        else:
            pawns = (score if board.turn else -score) / 100
            self._send(f"Final evaluation {pawns:+.2f} (white side)")

    def _perft(self, text: str) -> None:
        self._searcher.finish()
        board, threads = self._position("count"), self._searcher.settings["Threads"]
        measuring.perft(text, board, threads, self._send, self._backlog.check_stop)

    def _bench(self, text: str) -> None:
        measuring.bench(text, self._searcher, self._send, self._backlog.check_stop)

    def _go(self, text: str) -> None:
        self._searcher.finish()
        if self._board is None:
            self._complain("the last position was refused, so there is nothing to search")
            self._answer([])
            return
        request = read_go(text, self._board, self._searcher.settings["MultiPV"], self._complain)
        self._searcher.start(self._board, request, self._report, self._answer, self._announce)

    def _announce(self, depth: int, move: Move, number: int) -> None:
        self._send(f"info depth {depth} currmove {move} currmovenumber {number}")

    def _report(self, report: Report) -> None:
        totals = (
            f"nodes {report.nodes} nps {report.nodes_per_second} "
            f"hashfull {report.hash_permille} time {int(1000 * report.seconds)}"
        )
        if report.tablebase_hits is not None:
            totals += f" tbhits {report.tablebase_hits}"
        for number, line in enumerate(report.lines, 1):
            score = f"cp {line.centipawns}" if line.mate is None else f"mate {line.mate}"
            score += " lowerbound" * line.is_lower_bound
            if line.chances:
                score += " wdl {} {} {}".format(*line.chances)
            if not line.moves:
                self._send(f"info depth 0 score {score}")
                continue
            self._send(
                f"info depth {line.depth} seldepth {report.selective_depth} multipv {number} "
                f"score {score} {totals} "
                f"pv {' '.join(map(str, line.moves))}"
            )

    def _answer(self, line: Answer) -> None:
        if isinstance(line, SearchError):
            self._complain(str(line))
            line = []
        ponder = f" ponder {line[1]}" if len(line) > 1 else ""
        self._send(f"bestmove {line[0] if line else '(none)'}{ponder}")
