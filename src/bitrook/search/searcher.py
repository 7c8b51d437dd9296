"""Run searches in the background, on as many threads as asked, and report what they find."""

import random
import threading
import time
from collections.abc import Callable
from typing import Any

from .._support.cores import usable_cores
from .._support.waiting import POLL_SECONDS
from ..polyglot import MemoryMappedReader
from ..rules.board.board import Board
from ..rules.move import Move
from ..tablebase.tables import TableSet
from . import skill
from .bindings import DEPTH_LIMIT, SearchThread, SharedSearch, check_playable
from .book import keep_to_book, open_book
from .endgames.root import RootRanking, describe_damage, find_tables, rank_root
from .margins import MARGINS
from .nnue.loading import LoadedNetwork, shipped_network
from .options import FULL_SKILL, OPTIONS, find_option, typed_path
from .reports import Line, Report, led_by, read_lines, with_chances, with_late_find
from .request import Request, plan_time

UNLIMITED_NODES = 2**62
QUIET_SECONDS = 1.0  # a shorter search would only flood its reader with root moves


class SearchError(OSError):
    """The search could not run, as when the system has no thread or memory for it."""


Answer = list[Move] | SearchError  # the line to play, which is empty if there is no move


def ignore(_: object) -> None:
    pass


class Searcher:
    """One engine: its options, hash table and threads. Starting or changing it ends a search.

    Callbacks run on the search's thread. `stop` and `ponderhit` may be called from any thread.
    `on_warning` hears of what is amiss but does not stop play, and `on_note` of what went well.
    """

    def __init__(
        self,
        on_warning: Callable[[str], object] = ignore,
        on_note: Callable[[str], object] = ignore,
    ) -> None:
        self._on_warning = on_warning
        self._on_note = on_note
        self.settings: dict[str, Any] = {each.name: each.parse(each.default) for each in OPTIONS}
        self._book: MemoryMappedReader | None = None
        self._tables = TableSet([], Board)
        self._damage_told: set[str] = set()
        self._shared = SharedSearch()
        self._shared.resize_table(self.settings["Hash"])
        self._threads = [SearchThread(self._shared, True)]
        self._evaluator: SearchThread | None = None
        self._has_learned = False
        self._running: threading.Thread | None = None
        self._may_answer = threading.Event()
        self._is_infinite = False
        self._rng = random.Random()

    def set_option(self, name: str, value: object) -> None:
        option = find_option(name)
        setting: Any = option.parse(value)
        if option.name == "Clear Hash":
            self.new_game()
        elif option.name == "Hash" and setting != self.settings["Hash"]:
            self.finish()
            self._shared.resize_table(setting)
        elif option.name == "Threads":
            self._set_threads(setting)
        elif option.name == "BookFile":
            self._book = open_book(typed_path(setting)) if setting else None
        elif option.name == "EvalFile":
            network = LoadedNetwork(typed_path(setting)) if setting else shipped_network()
            self.new_game()  # the table holds the old network's scores
            self._shared.use_network(network)
        elif option.name in MARGINS:
            self.finish()
            self._shared.set_margins({option.name: setting})
        elif option.name == "SyzygyPath":
            self._load_tables(setting)
        elif option.name.startswith("Syzygy") and setting != self.settings[option.name]:
            self.new_game()  # the table holds results by the old setting
        self.settings[option.name] = setting

    def _set_threads(self, wanted: int) -> None:
        """Threads without a core would only take time from the one that chooses the move."""
        count = min(wanted, usable_cores())
        if count < wanted:
            self._on_note(f"Threads: using {count}, since there are no more cores")
        if count != len(self._threads):
            self.finish()
            self._threads = [SearchThread(self._shared, index == 0) for index in range(count)]

    def _load_tables(self, path: str) -> None:
        self.new_game()
        self._tables, complaints = find_tables(path)
        self._shared.use_tablebases(self._tables, 0, 0, True)  # so that the old files are let go
        self._damage_told.clear()
        for complaint in complaints:
            self._on_warning(f"SyzygyPath: {complaint}")
        if men := self._tables.most_men:
            count = len(self._tables.tables)
            self._on_note(f"SyzygyPath: {count:,} file{'s' * (count > 1)}, for up to {men} men")

    def new_game(self) -> None:
        """Forget everything, so that the same search gives the same result."""
        self.finish()
        if self._has_learned:
            self._shared.forget()
            for thread in self._threads:
                thread.forget()
        self._has_learned = False

    def stop(self) -> None:
        self._shared.stop()
        self._may_answer.set()

    def ponderhit(self) -> None:
        self._shared.start_clock()
        if not self._is_infinite:
            self._may_answer.set()

    def wait(self) -> None:
        while (running := self._running) is not None and running.is_alive():
            running.join(POLL_SECONDS)

    def finish(self) -> None:
        self.stop()
        self.wait()

    def after_fork(self) -> None:
        """In the child, where a search that was running has lost its threads."""
        self._running = None
        self._may_answer = threading.Event()

    def evaluate(self, board: Board) -> int | None:
        """Centipawns for the side to move with no search, or None if it is mated.

        A search that is running goes on.
        """
        self._evaluator = self._evaluator or SearchThread(self._shared, False)
        score = self._evaluator.static_score(board)
        if not any(Board.generate_legal_moves(board)):
            return None if Board.is_check(board) else 0
        return 0 if Board.is_insufficient_material(board) else score

    def start(
        self,
        board: Board,
        request: Request,
        on_report: Callable[[Report], object],
        on_answer: Callable[[Answer], object],
        on_root_move: Callable[[int, Move, int], object] | None = None,
    ) -> None:
        """Unless this raises `ValueError` for what it is given, `on_answer` is called once.

        In a long search, `on_root_move` gets the depth, each move that is begun, and its number.
        """
        self.finish()
        check_playable(board)
        if self._book is not None and self.settings["OwnBook"]:
            request = keep_to_book(self._book, board, request, self._rng)
        legal_moves = list(Board.generate_legal_moves(board))
        asked_for = request.root_moves
        moves = legal_moves if asked_for is None else list(dict.fromkeys(asked_for))
        level = self.settings["Skill Level"]
        if self.settings["UCI_LimitStrength"]:
            level = skill.level_for_one_move(self.settings["UCI_Elo"], self._rng)
        self._begin(request, level)  # first, since the rest is on the clock too
        for thread in self._threads:
            thread.prepare(board, moves)
        if on_root_move is not None:
            self._threads[0].announce_root_moves(on_root_move, QUIET_SECONDS)
        ranking = self._consult_tables(board, moves, level)
        root = Board.copy(board, stack=False)
        shows_chances = self.settings["UCI_ShowWDL"]

        def report(found: Report) -> None:
            on_report(with_chances(found, root) if shows_chances else found)

        def run() -> None:
            answer: Answer = []
            try:
                if moves:
                    answer = self._think(request.line_count, level, ranking, report)
                else:
                    ending = Line(0, 0, 0 if root.is_check() else None, [])
                    report(Report([] if legal_moves else [ending], 0, 0, 0.0, 0))
                self._tell_of_damage(*self._tables.errors())
                self._may_answer.wait()
            except Exception as error:
                answer = SearchError(f"the search failed: {str(error) or type(error).__name__}")
                answer.__cause__ = error
            finally:
                on_answer(answer)

        running = threading.Thread(target=run, name="bitrook search", daemon=True)
        try:
            running.start()
        except (RuntimeError, MemoryError) as error:
            on_answer(SearchError(f"the search cannot start: {error}"))
        else:
            self._running = running

    def search(
        self, board: Board, request: Request, on_report: Callable[[Report], object] = ignore
    ) -> tuple[list[Move], Report]:
        """Search to a limit, and return the line to play and the last report."""
        reports: list[Report] = []
        answers: list[Answer] = []

        def keep(report: Report) -> None:
            reports.append(report)
            on_report(report)

        self.start(board, request, keep, answers.append)
        try:
            self.wait()
        finally:
            self.finish()
        if isinstance(answers[0], SearchError):
            raise answers[0]
        return answers[0], reports[-1]

    def _begin(self, request: Request, level: int) -> None:
        soft, hard = plan_time(request, self.settings["Move Overhead"] / 1000)
        depth = DEPTH_LIMIT if request.depth is None else min(max(request.depth, 1), DEPTH_LIMIT)
        nodes = UNLIMITED_NODES if request.nodes is None else max(request.nodes, 0)
        is_weakened = level < FULL_SKILL
        self._has_learned = True
        self._is_infinite = request.infinite
        self._may_answer.clear()
        if not request.infinite and not request.ponder:
            self._may_answer.set()
        self._shared.begin(
            soft_seconds=soft,
            hard_seconds=hard,
            nodes_per_thread=min(nodes, UNLIMITED_NODES) // len(self._threads),
            max_depth=min(depth, skill.depth_cap(level)) if is_weakened else depth,
            mate_in=min(max(request.mate or 0, 0), DEPTH_LIMIT),
            line_count=skill.lines_to_search(level, request.line_count),
            pondering=request.ponder,
        )

    def _consult_tables(self, board: Board, moves: list[Move], level: int) -> RootRanking | None:
        """Rank the root's moves if the tables have them, and say where the search is to probe."""
        most_men = min(self.settings["SyzygyProbeLimit"], self._tables.most_men)
        if level < FULL_SKILL:
            most_men = 0
        obeys_fifty_moves = self.settings["Syzygy50MoveRule"]
        ranking = None
        if moves and board.occupied.bit_count() <= most_men:
            ranking = rank_root(board, moves, self._tables, obeys_fifty_moves, self._tell_of_damage)
        if ranking is not None:
            for thread in self._threads:
                thread.rank_moves(ranking.ranks)
            most_men *= ranking.needs_probes
        least_depth = self.settings["SyzygyProbeDepth"]
        self._shared.use_tablebases(self._tables, most_men, least_depth, obeys_fifty_moves)
        return ranking

    def _tell_of_damage(self, *errors: OSError) -> None:
        for message in map(describe_damage, errors):
            if message not in self._damage_told:
                self._damage_told.add(message)
                self._on_warning(f"{message}; playing on without it")

    def _start_helpers(self, started: list[threading.Thread]) -> None:
        for each in self._threads[1:]:
            if self._shared.is_stopped:
                return
            helper = threading.Thread(target=each.iterate_until_stopped, daemon=True)
            try:
                helper.start()
            except (RuntimeError, MemoryError) as error:
                count = f"{len(started) + 1} of {len(self._threads)}"
                self._on_warning(f"searching on {count} threads: {error}")
                return
            started.append(helper)

    def _think(
        self,
        line_count: int,
        level: int,
        ranking: RootRanking | None,
        on_report: Callable[[Report], object],
    ) -> list[Move]:
        began = time.perf_counter()
        main = self._threads[0]
        helpers: list[threading.Thread] = []
        weighed = skill.lines_to_search(level, line_count)

        def report(lines: list[Line]) -> None:
            nodes = sum(thread.nodes for thread in self._threads)
            seconds = time.perf_counter() - began
            fullness = self._shared.permille_used()
            hits = None
            if self._tables.most_men:
                hits = sum(thread.tablebase_hits for thread in self._threads)
                hits += len(ranking.ranks) if ranking else 0
            shown = lines[:line_count]
            on_report(Report(shown, main.selective_depth, nodes, seconds, fullness, hits))

        lines: list[Line] = []
        try:
            while completed := main.iterate():
                is_first = not lines
                lines = read_lines(main, weighed, ranking)
                report(lines)
                if main.is_satisfied():
                    break
                if is_first:  # only now, since a helper may stop the search when time is up
                    self._start_helpers(helpers)
        finally:
            self._shared.stop()
            for helper in helpers:
                helper.join()

        if not completed:
            lines = with_late_find(lines, read_lines(main, 1, ranking)[0])
        chosen = 0
        if level < FULL_SKILL:
            chosen = skill.choose_line(level, [line.centipawns for line in lines], self._rng)
        if chosen or not completed:
            report(led_by(lines[chosen], lines))
        return lines[chosen].moves
