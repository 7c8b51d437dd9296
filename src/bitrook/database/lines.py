"""Replay the stored main lines of many games, without the GIL.

Lists of numbers come and go as the bytes of 32-bit integers. No byte is trusted.
"""

import cython

from ..rules.board.board import Board

if not cython.compiled:
    from ..core.notation.packing import take_position
    from ..core.position import make_move
    from ..core.repetition import same_state, state_key
    from ..core.state import push_move
    from ..core.variants.dispatch import find_variant_move, play_variant_move
    from ..core.variants.notation import take_extras
    from ..rules.board.base_board import BaseBoard
    from .declarations import *
    from .goals import Goal
    from .placements import first_ply_with_men, has_men

    USUAL_START = BoardState()


class DamagedMovesError(ValueError):
    def __init__(self, *_: object) -> None:
        super().__init__("some stored moves cannot be played")


def short_key(state: BoardStateRef) -> cython.uint:
    return (state_key(state) if state.rules else state.position.key) >> 32 ^ state.rules


def index_key(board: BaseBoard) -> int:
    """The key under which the index lists a position. Other positions have it too."""
    if board is None:
        raise TypeError("expected a board")
    return short_key(board.whole_state())


def play_rare_move(state: BoardStateRef, move: MoveCode) -> cython.bint:
    if not state.rules:
        if not move:
            push_move(state, move_fields(0, 0, NO_PIECE))
        return not move
    if move and not find_variant_move(state, spell_move_or_drop(move, True), True):
        return False
    play_variant_move(state, move)
    return True


def step(walk: WalkRef) -> cython.bint:
    """Play the next move, if there is one."""
    if walk.ply >= walk.plies:
        return False
    position = cython.address(walk.state.position)
    move: MoveCode = walk.codes[2 * walk.ply] | walk.codes[2 * walk.ply + 1] << 8
    walk.ply += 1
    is_own_piece = position.by_color[position.turn] >> move_from(move)
    if is_own_piece & CHESS_MOVE_KINDS >> move_kind(move) & 1 and move and not walk.state.rules:
        make_move(position, move)
    elif not play_rare_move(cython.address(walk.state), move):
        walk.is_damaged = True
        walk.plies = 0
        return False
    return True


def step_to(walk: WalkRef, ply: cython.int) -> cython.void:
    while walk.ply < ply and step(walk):
        pass
    walk.is_damaged |= walk.ply != ply


def is_same(one: BoardStateRef, other: BoardStateRef) -> cython.bint:
    return one.rules == other.rules and same_state(one, other)


def meets_goal(goals: GoalsRef, state: BoardStateRef) -> cython.bint:
    if goals.kind != POSITION_GOAL:
        return has_men(goals, state.position.mailbox)
    for index in range(goals.count):
        wanted = cython.address(goals.states[index])
        if state.position.key == wanted.position.key and same_state(state, wanted):
            return True
    return False


def first_ply_at_goal(walk: WalkRef, goals: GoalsRef) -> cython.int:
    if goals.kind != POSITION_GOAL and not goals.rules:
        ply = first_ply_with_men(goals, cython.address(walk.state.position), walk.codes, walk.plies)
        walk.is_damaged |= ply == DAMAGED
        return ply
    while not meets_goal(goals, cython.address(walk.state)):
        if not (may_yet_meet(goals, cython.address(walk.state)) and step(walk)):
            return -1
    return walk.ply


def last_named_place(walk: WalkRef, goals: GoalsRef) -> cython.int:
    position = cython.address(walk.state.position)
    last: cython.int = -1
    while True:
        place = named_place(goals, position)
        last = place if place >= 0 else last
        if not (may_yet_meet(goals, cython.address(walk.state)) and step(walk)):
            return last


def numbers_in(content: bytes) -> Numbers:
    return cython.cast(Numbers, cython.cast(cython.p_char, content))


def count_within(numbers: bytes, limit: cython.Py_ssize_t) -> cython.Py_ssize_t:
    """How many they are. Each must be from 0 to below the limit."""
    count: cython.Py_ssize_t = len(numbers) // 4
    listed = numbers_in(numbers)
    for index in range(count):
        if not 0 <= listed[index] < limit:
            raise DamagedMovesError
    return count


class Lines:
    """Two of Arrow's binary columns: where each row ends, after a first 0, and their bytes."""

    if not cython.compiled:
        start_ends: bytes
        starts: bytes
        move_ends: bytes
        moves: bytes
        start_at: Numbers
        moves_at: Numbers
        start_bytes: Text
        move_bytes: Text
        count: int

        def __init__(self, *buffers: bytes) -> None: ...

    def __cinit__(self, start_ends: bytes, starts: bytes, move_ends: bytes, moves: bytes) -> None:
        self.count = count_within(start_ends, len(starts) + 1) - 1
        if self.count < 0 or self.count != count_within(move_ends, len(moves) + 1) - 1:
            raise DamagedMovesError
        self.start_ends, self.starts = start_ends, starts
        self.move_ends, self.moves = move_ends, moves
        self.start_at, self.moves_at = numbers_in(start_ends), numbers_in(move_ends)
        self.start_bytes, self.move_bytes = starts, moves
        for row in range(self.count):
            size: cython.int = self.moves_at[row + 1] - self.moves_at[row]
            if size < 0 or size & 1 or self.start_at[row + 1] < self.start_at[row]:
                raise DamagedMovesError

    def __reduce__(self) -> tuple[object, ...]:
        return Lines, (self.start_ends, self.starts, self.move_ends, self.moves)

    def __len__(self) -> int:
        return self.count

    def begin(self, walk: WalkRef, row: cython.Py_ssize_t) -> cython.void:
        state = cython.address(walk.state)
        copy_state(state, cython.address(USUAL_START))
        walk.codes = cython.address(self.move_bytes[self.moves_at[row]])
        walk.ply, walk.plies = 0, (self.moves_at[row + 1] - self.moves_at[row]) >> 1
        if self.start_at[row] == self.start_at[row + 1]:
            return
        source = cython.declare(Unpacking)
        source.text = cython.address(self.start_bytes[self.start_at[row]])
        source.length, source.at = self.start_at[row + 1] - self.start_at[row], 0
        state.rules = take_byte(cython.address(source))
        if state.rules >= RULES_COUNT:
            state.rules, walk.is_damaged = CHESS, True
        state.chess960 = True  # only rights that can be used were packed
        take_position(cython.address(source), state)
        walk.is_damaged |= not take_extras(cython.address(source), state)
        refresh_board(state)

    def scan(self, goal: Goal, rows: bytes) -> bytes:
        """For each of these games, the first ply that meets the goal, or -1.

        For a goal of named positions, the number of the last that it reaches.
        """
        if goal is None:
            raise TypeError("expected a goal")
        count = count_within(rows, self.count)
        answer: bytes = bytes(4 * count)
        listed, found, goals = numbers_in(rows), numbers_in(answer), cython.address(goal.goals)
        walk = cython.declare(Walk)
        walk.is_damaged = False
        with cython.nogil:
            for index in range(count):
                self.begin(cython.address(walk), listed[index])
                if walk.state.rules != goals.rules:
                    found[index] = -1
                elif goals.kind == NAMES_GOAL:
                    found[index] = last_named_place(cython.address(walk), goals)
                else:
                    found[index] = first_ply_at_goal(cython.address(walk), goals)
        if walk.is_damaged:
            raise DamagedMovesError
        return answer

    def stand_at(self, board: BaseBoard, rows: bytes, plies: bytes) -> bytes:
        """A byte for each game and ply: whether that position stands there."""
        count = count_within(rows, self.count)
        if board is None or count_within(plies, 2**31 - 1) != count:
            raise TypeError("expected a board, and a ply for each row")
        answer: bytearray = bytearray(count)
        listed, at = numbers_in(rows), numbers_in(plies)
        walk = cython.declare(Walk)
        walk.is_damaged = False
        for index in range(count):
            if not index or listed[index] != listed[index - 1] or at[index] < walk.ply:
                self.begin(cython.address(walk), listed[index])
            step_to(cython.address(walk), at[index])
            answer[index] = is_same(cython.address(walk.state), board.whole_state())
        if walk.is_damaged:
            raise DamagedMovesError
        return bytes(answer)

    def entries(self) -> bytearray:
        """64 bits for each position of each game: its key, and below that its own number."""
        positions = (self.moves_at[self.count] - self.moves_at[0]) // 2 + self.count
        answer: bytearray = bytearray(8 * positions)
        entries = cython.cast(Entries, cython.cast(cython.p_char, answer))
        number: Count = 0
        walk = cython.declare(Walk)
        walk.is_damaged = False
        with cython.nogil:
            for row in range(self.count):
                self.begin(cython.address(walk), row)
                while True:
                    key: Key = short_key(cython.address(walk.state))
                    entries[number] = key << 32 | number
                    number += 1
                    if not step(cython.address(walk)):
                        break
        if walk.is_damaged:
            raise DamagedMovesError
        return answer


USUAL_START = cython.cast(BaseBoard, Board()).state
