"""Play quick games, and label their quiet positions and those of branches off them.

A branch begins with any move, follows the search's tree as far as that goes, and then goes on at
random. Such positions are what a search mostly sees.
"""

import cython
import numpy as np

from ..shards import RECORD, Records

if not cython.compiled:
    from bitrook.core.endings import neither_can_mate
    from bitrook.core.movegen import generate_legal
    from bitrook.core.position import make_move
    from bitrook.core.threats import checkers
    from bitrook.rules.board.board import Board
    from bitrook.search.bindings import SearchThread, SharedSearch, playable_position
    from bitrook.search.deepening import deepen, set_root
    from bitrook.search.moves.exchange import exchange_gains
    from bitrook.search.moves.ordering import is_legal
    from bitrook.search.table import probe
    from bitrook.tablebase.probing import probe_wdl
    from bitrook.tablebase.tables import TableSet

    from ..declarations import *
    from .teacher import Teacher


def winning_capture(position: PositionRef) -> MoveCode:
    """That of the dearest piece. With none, and no check, a position is quiet."""
    moves = cython.declare(MoveList)
    targets = position.by_color[position.turn ^ 1]
    generate_legal(position, cython.address(moves), ALL_SQUARES, targets)
    best: MoveCode = NO_MOVE
    dearest: PieceType = NO_PIECE
    for index in range(moves.count):
        move = moves.moves[index]
        if victim_of(position, move) > dearest and exchange_gains(position, move, 1):
            best = move
            dearest = victim_of(position, move)
    return best


class Labeller:
    """Fills `records` from the games that it is told to play."""

    if not cython.compiled:
        teacher: Teacher
        tables: TableSet
        player: SearchThread
        depth: int
        branches: int
        dice: Key
        seen: list[Key]
        records: Records
        places: RecordRef
        count: int
        capacity: int

    def __init__(
        self,
        teacher: Teacher,
        tables: TableSet,
        positions: cython.int,
        depth: cython.int,
        branches: cython.int,
        seed: Key,
    ) -> None:
        self.teacher = teacher
        self.tables = tables
        self.depth = depth
        self.branches = branches
        self.dice = seed
        self.records = np.zeros(positions, RECORD)
        self.places = cython.cast(RecordRef, start_of(self.records))
        self.capacity = positions
        shared: SharedSearch = SharedSearch()
        shared.control.table.bucket_count = TABLE_BUCKETS
        shared.begin(
            soft_seconds=-1,
            hard_seconds=-1,
            nodes_per_thread=0,
            max_depth=MAX_DEPTH,
            mate_in=0,
            line_count=1,
            pondering=False,
        )
        self.player = SearchThread(shared, False)

    def roll(self, sides: cython.int) -> cython.int:
        self.dice = self.dice * cython.cast(Key, 6364136223846793005) + 1
        return (self.dice >> 32) * sides >> 32

    def chance(self, percent: cython.int) -> cython.bint:
        return self.roll(100) < percent

    def label(self, position: PositionRef) -> Score:
        """Where the tables know the result, the teacher only ranks the wins."""
        score = max(min(self.teacher.centipawns(position), MAX_EVALUATION), -MAX_EVALUATION)
        if popcount(occupied_squares(position)) > self.tables.most_men or position.castling:
            return score
        state = cython.declare(BoardState)
        asking = cython.declare(Probe)
        as_chess_state(cython.address(state), position)
        begin_probe(cython.address(asking), cython.address(self.tables.catalog), False)
        wdl = probe_wdl(cython.address(asking), cython.address(state))
        if asking.fault:
            return score
        if wdl == WDL_WIN:
            return max(score, LEAST_WIN + max(score, 0) // 2)
        return min(score, min(score, 0) // 2 - LEAST_WIN) if wdl == WDL_LOSS else DRAW

    def keep(self, position: PositionRef) -> Score:
        """Lopsided positions teach little, so they are thinned out. Return how lopsided it is."""
        slot = position.key % SEEN_KEYS
        prefetch(cython.address(self.seen[slot]))
        if checkers(position, position.turn) or winning_capture(position):
            return 0
        if self.seen[slot] == position.key or self.count == self.capacity:
            return 0
        self.seen[slot] = position.key
        score = self.label(position)
        # With four men, a win and a draw are hard to tell apart, so neither is made rarer.
        lead = max(score, -score) if popcount(occupied_squares(position)) > 4 else 0
        if lead < LOPSIDED or self.chance(50):
            write_record(cython.address(self.places[self.count]), position, score)
            self.count += 1
        return lead

    def random_move(self, position: PositionRef, tries: cython.int) -> MoveCode:
        """The first of so many tries that leaves nothing to be taken, or else the last."""
        moves = cython.declare(MoveList)
        after = cython.declare(Position)
        generate_legal(position, cython.address(moves), ALL_SQUARES, ALL_SQUARES)
        if not moves.count:
            return NO_MOVE
        for _ in range(tries - 1):
            move = moves.moves[self.roll(moves.count)]
            copy_position(cython.address(after), position)
            make_move(cython.address(after), move)
            if not winning_capture(cython.address(after)):
                return move
        return moves.moves[self.roll(moves.count)]

    def move_in_tree(self, position: PositionRef) -> MoveCode:
        entry = cython.declare(Entry)
        table = cython.address(self.player.worker.control.table)
        probe(table, position.key, 0, cython.address(entry))
        return entry.move if entry.move and is_legal(position, entry.move) else NO_MOVE

    def branch_from(self, root: PositionRef) -> cython.void:
        walked = cython.declare(Position)
        position = cython.address(walked)
        copy_position(position, root)
        for ply in range(1 + self.roll(LONGEST_BRANCH)):
            move: MoveCode = NO_MOVE
            if ply:
                move = self.move_in_tree(position) or winning_capture(position)
            move = move or self.random_move(position, 1 if self.chance(20) else 6)
            if not move:
                return
            make_move(position, move)
            if self.chance(45) and self.keep(position) > LOPSIDED:
                return

    def is_finished(self, position: PositionRef, score: Score) -> cython.bint:
        lead = max(score, -score)
        has_few_men: cython.bint = popcount(occupied_squares(position)) <= 4
        stop_percent = 25 if lead > DECIDED or has_few_men else 6 if lead > LOPSIDED else 0
        return (
            position.halfmove_clock >= 24 or neither_can_mate(position) or self.chance(stop_percent)
        )

    def play(self, board: Board) -> bool:
        """Return whether there is room for more.

        In most games the side that leads is careless, so that they last into close endings.
        """
        state = cython.declare(BoardState)
        no_past = cython.declare(History)
        moves = cython.declare(MoveList)
        position = cython.address(state.position)
        as_chess_state(cython.address(state), playable_position(board))
        memset(cython.address(no_past), 0, cython.sizeof(History))
        self.player.prepare(board, [])
        worker = self.player.worker
        stays_level: cython.bint = self.chance(70)
        score: Score = DRAW
        for _ in range(LONGEST_GAME):
            generate_legal(position, cython.address(moves), ALL_SQUARES, ALL_SQUARES)
            if not moves.count or self.is_finished(position, score):
                break
            set_root(worker, cython.address(state), cython.address(no_past), cython.address(moves))
            for _ in range(self.depth):
                deepen(worker)
            score = worker.root_moves[0].score
            self.keep(position)
            for _ in range(self.branches):
                self.branch_from(position)
            move = worker.root_moves[0].line.moves[0]
            careless_percent = 40 if stays_level and score > AHEAD else 12 + position.halfmove_clock
            if not is_noisy(position, move) and self.chance(careless_percent):
                move = self.random_move(position, 8)
            make_move(position, move)
        return self.count < self.capacity
