"""Play a match's games, several at a time, and keep the score."""

import queue
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, nullcontext
from dataclasses import replace

from .._support.waiting import next_in
from ..engine import EngineError
from ..rules.board.perft import MapTasks
from .game import Game, GameRecord
from .journal import Journal
from .programs import Program
from .seat import Seat
from .settings import Player, Settings
from .standings import Standing, Tournament

Programs = tuple[Program, ...]
Table = list[Seat]  # a seat for every player


def player_names(settings: Settings, programs: Programs) -> list[str]:
    names = [program.name for program in programs]
    return [
        name if names.count(name) == 1 else f"{name} ({label(player, number)})"
        for number, (name, player) in enumerate(zip(names, settings.players, strict=True), 1)
    ]


def label(player: Player, number: int) -> str:
    return ", ".join([str(number), *map("=".join, player.options.items())])


def keep_running(table: Table, wanted: tuple[int, ...]) -> None:
    """However many engines a tournament has, a table holds the memory of only two."""
    for index, seat in enumerate(table):
        if index not in wanted:
            seat.close()


def play_game(settings: Settings, number: int, table: Table, programs: Programs) -> GameRecord:
    """An engine that cannot start, or that has been replaced, is an error and not a lost game."""
    one, other = settings.pairing_of(number)
    keep_running(table, (one, other))
    for index in one, other:
        try:
            change = table[index].ready_program().change_since(programs[index])
        except EngineError as error:
            raise EngineError(
                f"an engine failed to start for game {number + 1}: {error}"
            ) from error
        if change:
            raise EngineError(f"game {number + 1} would be played by another program: {change}")
    names = player_names(settings, programs)
    return Game(settings, number, (table[one], table[other])).play((names[one], names[other]))


class LocalTables:
    """Plays on this machine, keeping the engines running from game to game."""

    def __init__(self, settings: Settings, count: int) -> None:
        self.settings = settings
        self.tables = [list(map(Seat, settings.players)) for _ in range(count)]

    def programs(self) -> Programs:
        programs = []
        for seat in self.tables[0]:
            programs.append(seat.ready_program())
            keep_running(self.tables[0], (0, 1))
        return tuple(programs)

    def play(self, numbers: list[int], programs: Programs) -> Iterable[GameRecord]:
        return play_games(self.settings, numbers, self.tables, programs)

    def close(self) -> None:
        """Games under way end in a forfeit that nobody reads, and are replayed on resuming."""
        for table in self.tables:
            for seat in table:
                seat.retire()


def ask_programs(settings: Settings) -> Programs:
    with closing(LocalTables(settings, 1)) as tables:
        return tables.programs()


def play_one(task: tuple[Settings, int, Programs]) -> GameRecord:
    settings, number, programs = task
    with closing(LocalTables(settings, 1)) as tables:
        return play_game(settings, number, tables.tables[0], programs)


class RemoteTables:
    """Each game is a task, which starts its own engines wherever it runs."""

    def __init__(self, settings: Settings, map_tasks: MapTasks) -> None:
        self.settings, self.map_tasks = settings, map_tasks

    def programs(self) -> Programs:
        (programs,) = self.map_tasks(ask_programs, [replace(self.settings, openings=[])])
        return programs

    def play(self, numbers: list[int], programs: Programs) -> Iterable[GameRecord]:
        # Each worker may have a build for its own processor, so only the names must agree.
        named = tuple(replace(program, digests={}) for program in programs)
        tasks = (
            (replace(self.settings, openings=[self.settings.opening_of(number)]), number, named)
            for number in numbers
        )
        return self.map_tasks(play_one, tasks)

    def close(self) -> None:
        pass


def run_match(
    settings: Settings,
    games: int,
    concurrency: int,
    sprt_bounds: tuple[float, float] | None,
    journal: Journal | None,
    on_progress: Callable[[Standing], None],
    map_tasks: MapTasks | None = None,
) -> Standing:
    def show(tournament: Tournament) -> None:
        on_progress(tournament.first_match)

    played = run_tournament(settings, games, concurrency, sprt_bounds, journal, show, map_tasks)
    return played.first_match


def run_tournament(
    settings: Settings,
    games_per_pairing: int,
    concurrency: int,
    sprt_bounds: tuple[float, float] | None,
    journal: Journal | None,
    on_progress: Callable[[Tournament], None],
    map_tasks: MapTasks | None = None,
) -> Tournament:
    games = games_per_pairing * len(settings.pairings)
    tables: LocalTables | RemoteTables = LocalTables(settings, min(concurrency, games))
    if map_tasks is not None:
        tables = RemoteTables(settings, map_tasks)
    with journal.locked() if journal else nullcontext(), closing(tables):
        programs = tables.programs()
        tournament = Tournament(settings, player_names(settings, programs), sprt_bounds)
        for record in journal.resume(programs) if journal else []:
            tournament.add(record)
        on_progress(tournament)
        waiting = [number for number in range(games) if not tournament.has_played(number)]
        if tournament.is_decided:
            return tournament
        for record in tables.play(waiting, programs):
            if journal:
                journal.add(record)
            tournament.add(record)
            on_progress(tournament)
            if tournament.is_decided:
                break
        return tournament


def play_games(
    settings: Settings,
    numbers: list[int],
    tables: list[Table],
    programs: Programs,
) -> Iterable[GameRecord]:
    """Yield games as they end. Each table plays one at a time, on a thread of its own."""
    unplayed = iter(numbers)
    finished: queue.SimpleQueue[GameRecord | Exception] = queue.SimpleQueue()

    def play_at(table: Table) -> None:
        try:
            for number in unplayed:
                finished.put(play_game(settings, number, table, programs))
        except Exception as error:
            finished.put(error)

    for table in tables:
        threading.Thread(target=play_at, args=(table,), daemon=True).start()
    for _ in numbers:
        result = next_in(finished)
        if isinstance(result, Exception):
            raise result
        yield result
