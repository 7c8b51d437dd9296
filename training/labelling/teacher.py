"""Work out the score of Stockfish 15.1's network, in its own whole numbers."""

import cython

from .teacher_file import TeacherWeights

if not cython.compiled:
    from bitrook.rules.board.board import Board
    from bitrook.search.bindings import playable_position

    from ..declarations import *


def clamped(value: cython.int) -> cython.int:
    return min(max(value, 0), FULLY_ACTIVE)


def add_row(sums: Neurons, weights: Neurons, sign: cython.short) -> cython.void:
    for neuron in range(TEACHER_WIDTH):
        sums[neuron] += sign * weights[neuron]


def run_stack(stack: StackRef, ours: SightRef, theirs: SightRef) -> cython.int:
    """Each layer's weights have six bits of fraction."""
    half: cython.int = TEACHER_WIDTH // 2
    products = cython.declare(TeacherProducts)
    for neuron in range(half):
        products[neuron] = clamped(ours.sums[neuron]) * clamped(ours.sums[neuron + half]) >> 7
    for neuron in range(half):
        product = clamped(theirs.sums[neuron]) * clamped(theirs.sums[neuron + half])
        products[neuron + half] = product >> 7

    hidden = cython.declare(TeacherHidden)
    hidden[30] = hidden[31] = 0
    total: cython.int
    score: cython.int = stack.last_bias
    for row in range(16):
        total = stack.first_biases[row]
        for neuron in range(TEACHER_WIDTH):
            total += products[neuron] * stack.first_weights[row][neuron]
        if row < 15:
            hidden[row] = min(cython.cast(Counter, total) * total >> 19, FULLY_ACTIVE)
            hidden[row + 15] = clamped(total >> 6)
        else:  # the last row goes straight to the score
            score += cython.cast(Counter, total) * 9600 // (FULLY_ACTIVE * 64)

    for row in range(32):
        total = stack.second_biases[row]
        for neuron in range(32):
            total += hidden[neuron] * stack.second_weights[row][neuron]
        score += clamped(total >> 6) * stack.last_weights[row]
    return score


class Teacher:
    if not cython.compiled:
        arrays: object
        weights: Neurons
        material: list[int]
        stacks: StackRef
        sights: list[list[Sight]]
        changes: list[Change]
        change_count: int

        def __init__(self, arrays: TeacherWeights) -> None: ...

    def __cinit__(self, arrays: TeacherWeights) -> None:
        self.arrays = arrays
        self.weights = cython.cast(Neurons, start_of(arrays.weights))
        self.material = cython.cast(cython.p_int, start_of(arrays.material))
        self.stacks = cython.cast(StackRef, start_of(arrays.stacks))
        biases = cython.cast(Neurons, start_of(arrays.biases))
        for index in range(128):
            add_row(self.sights[index // 64][index % 64].sums, biases, 1)

    def look(self, position: PositionRef, side: Color) -> SightRef:
        """A side plays up the board with its king on files e-h, whose squares count from h8."""
        king = lsb(pieces_of(position, side, KING))
        sight = cython.address(self.sights[side][king])
        flip = relative_square(side, 7 if file_of(king) < 4 else 0)
        king_place = 4 * (7 - rank_of(king ^ flip)) + 7 - file_of(king ^ flip)
        color: Color
        piece_type: PieceType
        for color in range(2):
            for piece_type in range(PAWN, KING + 1):
                kind: cython.int = min(
                    2 * (piece_type - PAWN) + (color ^ side), 10
                )  # kings are one
                now = pieces_of(position, color, piece_type)
                changed = now ^ sight.pieces[color][piece_type - PAWN]
                sight.pieces[color][piece_type - PAWN] = now
                while changed:
                    feature = (11 * king_place + kind) * 64 + (lsb(changed) ^ flip)
                    sign: cython.int = 1 if now & bit(lsb(changed)) else -1
                    self.note_change(sight, feature, sign)
                    changed = without_lsb(changed)
        return sight

    def note_change(self, sight: SightRef, feature: cython.int, sign: cython.int) -> cython.void:
        """Waiting for memory is most of the work, so all rows are asked for before any is used."""
        change = cython.address(self.changes[self.change_count])
        change.sight = sight
        change.feature = feature
        change.sign = sign
        self.change_count += 1
        prefetch(cython.address(self.material[feature * TEACHER_STACKS]))
        for line in range(4):
            prefetch(cython.address(self.weights[feature * TEACHER_WIDTH + 32 * line]))

    def make_changes(self) -> cython.void:
        for index in range(self.change_count):
            sight = self.changes[index].sight
            feature = self.changes[index].feature
            sign = self.changes[index].sign
            add_row(sight.sums, cython.address(self.weights[feature * TEACHER_WIDTH]), sign)
            for stack in range(TEACHER_STACKS):
                sight.material[stack] += sign * self.material[feature * TEACHER_STACKS + stack]
        self.change_count = 0

    def raw_score(self, position: PositionRef) -> cython.int:
        stack = (min(popcount(occupied_squares(position)), 32) - 1) // 4
        ours = self.look(position, position.turn)
        theirs = self.look(position, position.turn ^ 1)
        self.make_changes()
        material = (ours.material[stack] - theirs.material[stack]) // 2
        return (material + run_stack(cython.address(self.stacks[stack]), ours, theirs)) // 16

    def centipawns(self, position: PositionRef) -> cython.int:
        """A lead counts for more while there are pieces to use it with."""
        minors = popcount(position.by_type[KNIGHT] | position.by_type[BISHOP])
        pieces = 3 * minors + 5 * popcount(position.by_type[ROOK])
        pieces += 9 * popcount(position.by_type[QUEEN])
        return self.raw_score(position) * (2680 + 13 * pieces) // 10_000

    def pawns(self, board: Board) -> float:
        """For the side to move, what Stockfish's `eval` prints as "NNUE evaluation"."""
        return self.raw_score(playable_position(board)) / 361.0
