"""A search of the built-in engine in progress, read like a `SimpleAnalysisResult`."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable

from .._support.waiting import POLL_SECONDS
from ..rules.scores.score import Cp, Mate, PovScore
from ..rules.scores.wdl import PovWdl, Wdl
from ..search.reports import Line, Report
from ..search.searcher import Answer, SearchError
from .blocking import BlockingAnalysis
from .errors import AnalysisComplete, EngineError
from .info import INFO_PV, INFO_SCORE, Info, InfoDict
from .results import BestMove


class BuiltinAnalysis(BlockingAnalysis):
    """Iterate it for each report, or read the latest in `info` and `multipv`."""

    def __init__(self, turn: bool, wanted: Info, stop_search: Callable[[], None]) -> None:
        self._turn = turn
        self._wanted = wanted
        self._stop_search = stop_search
        self._changed = threading.Condition()
        self._unread: deque[InfoDict] = deque()
        self._latest: list[InfoDict] = [{}]
        self._best: BestMove | None = None
        self._failure: SearchError | None = None

    def _describe(self, report: Report, number: int, line: Line) -> InfoDict:
        info: InfoDict = {
            "depth": line.depth,
            "seldepth": report.selective_depth,
            "multipv": number,
            "nodes": report.nodes,
            "nps": report.nodes_per_second,
            "hashfull": report.hash_permille,
            "time": report.seconds,
        }
        if report.tablebase_hits is not None:
            info["tbhits"] = report.tablebase_hits
        if self._wanted & INFO_SCORE:
            score = Cp(line.centipawns) if line.mate is None else Mate(line.mate)
            info["score"] = PovScore(score, self._turn)
            if line.is_lower_bound:
                info["lowerbound"] = True
        if line.chances:
            info["wdl"] = PovWdl(Wdl(*line.chances), self._turn)
        if self._wanted & INFO_PV and line.moves:
            info["pv"] = line.moves.copy()
        return info

    def _post(self, report: Report) -> None:
        if self._wanted and report.lines:
            infos = [self._describe(report, *numbered) for numbered in enumerate(report.lines, 1)]
            with self._changed:
                self._latest = infos
                self._unread.extend(info.copy() for info in infos)
                self._changed.notify_all()

    def _finish(self, line: Answer) -> None:
        with self._changed:
            if isinstance(line, SearchError):
                self._failure, line = line, []
            self._best = BestMove(line[0] if line else None, line[1] if len(line) > 1 else None)
            self._changed.notify_all()

    def _after_fork(self) -> None:
        self._changed = threading.Condition()
        if self._best is None:
            self._finish(
                SearchError("this search runs in the process that this one was forked from")
            )

    def _raise_any_failure(self) -> None:
        if self._failure is not None:
            raise EngineError(str(self._failure)) from self._failure

    def _wait_until(self, is_ready: Callable[[], object]) -> None:
        try:
            with self._changed:
                while not is_ready():
                    self._changed.wait(POLL_SECONDS)
        except KeyboardInterrupt:
            self.stop()
            raise

    @property
    def multipv(self) -> list[InfoDict]:
        return [info.copy() for info in self._latest]

    def stop(self) -> None:
        """Ask the engine to stop. A last report may follow."""
        with self._changed:
            if self._best is None:  # or else the search now running is a later one
                self._stop_search()

    def wait(self) -> BestMove:
        """Wait for the search to end."""
        self._wait_until(lambda: self._best)
        self._raise_any_failure()
        assert self._best is not None
        return self._best

    def would_block(self) -> bool:
        """Whether `get` would have to wait."""
        return not self._unread and self._best is None

    def empty(self) -> bool:
        """Whether every report so far has been read."""
        return not self._unread

    def next(self) -> InfoDict | None:
        """Wait for the next report, or return None after the last."""
        self._wait_until(lambda: not self.would_block())
        with self._changed:
            if self._unread:
                return self._unread.popleft()
        self._raise_any_failure()
        return None

    def get(self) -> InfoDict:
        """Like `next`, but raise `AnalysisComplete` after the last report."""
        info = self.next()
        if info is None:
            raise AnalysisComplete
        return info
