"""Work out the score of Stockfish 19's network, in its own whole numbers."""

import cython
import numpy as np

from .teacher_file import TeacherWeights

if not cython.compiled:
    from bitrook.rules.board.board import Board
    from bitrook.search.bindings import playable_position

    from ..declarations import *
    from .relations import list_relations


def add_row(sums: Neurons, weights: Neurons, sign: cython.short) -> cython.void:
    for neuron in range(TEACHER_WIDTH):
        sums[neuron] += sign * weights[neuron]


def add_small_row(sums: Neurons, weights: SmallWeights, sign: cython.short) -> cython.void:
    for neuron in range(TEACHER_WIDTH):
        sums[neuron] += sign * weights[neuron]


def activation(total: cython.short) -> cython.ushort:
    total = total if total > 0 else 0
    return total if total < 255 else 255


def multiply_halves(products: Activations, placed: Neurons, related: Neurons) -> cython.void:
    half: cython.int = TEACHER_WIDTH // 2
    for neuron in range(half):
        product: cython.ushort = activation(placed[neuron] + related[neuron])
        product *= activation(placed[neuron + half] + related[neuron + half])
        products[neuron] = product >> 9


def activate_twice(
    hidden: Activations, total: cython.int, fraction_bits: cython.int
) -> cython.void:
    """Squared, and 32 places on, clipped."""
    hidden[0] = min(cython.cast(Counter, total) * total >> 2 * fraction_bits + 7, FULLY_ACTIVE)
    hidden[32] = min(max(total >> fraction_bits, 0), FULLY_ACTIVE)


def run_stack(stack: StackRef, products: Activations) -> cython.int:
    """The last layer sees both of the others, and the first one's last two sums go past it."""
    hidden = cython.declare(TeacherHidden)
    total: cython.int
    score: cython.int = stack.last_bias
    for row in range(32):
        total = stack.first_biases[row]
        for neuron in range(TEACHER_WIDTH):
            total += products[neuron] * stack.first_weights[row][neuron]
        activate_twice(cython.address(hidden[row]), total, 7)
        score += total if row == 30 else -total if row == 31 else 0
    for row in range(32):
        total = stack.second_biases[row]
        for neuron in range(64):
            total += hidden[neuron] * stack.second_weights[row][neuron]
        activate_twice(cython.address(hidden[64 + row]), total, 6)
    for neuron in range(128):
        score += hidden[neuron] * stack.last_weights[neuron]
    return cython.cast(Counter, score) * 600 // 16384


class Teacher:
    if not cython.compiled:
        arrays: object
        relation_weights: SmallWeights
        placement_weights: Neurons
        material: list[int]
        stacks: StackRef
        placement_sights: list[list[PlacementSight]]
        relation_sights: list[list[RelationSight]]
        changes: list[Change]
        change_count: int

        def __init__(self, arrays: TeacherWeights) -> None: ...

    def __cinit__(self, arrays: TeacherWeights) -> None:
        material = np.concatenate([arrays.relation_material, arrays.placement_material])
        self.arrays = arrays, material
        self.relation_weights = cython.cast(SmallWeights, start_of(arrays.relations))
        self.placement_weights = cython.cast(Neurons, start_of(arrays.placements))
        self.material = cython.cast(cython.p_int, start_of(material))
        self.stacks = cython.cast(StackRef, start_of(arrays.stacks))
        biases = cython.cast(Neurons, start_of(arrays.biases))
        for index in range(128):
            add_row(self.placement_sights[index // 64][index % 64].sums.neurons, biases, 1)

    def see_placements(self, position: PositionRef, side: Color) -> SumsRef:
        """A side plays up the board with its king on files e-h, whose squares count from h8."""
        king = lsb(pieces_of(position, side, KING))
        sight = cython.address(self.placement_sights[side][king])
        flip = relative_square(side, 7 if file_of(king) < 4 else 0)
        king_place = 4 * (7 - rank_of(king ^ flip)) + 7 - file_of(king ^ flip)
        color: Color
        piece_type: PieceType
        for color in range(2):
            for piece_type in range(PAWN, KING + 1):
                kind: cython.int = 2 * (piece_type - PAWN) + (color ^ side)
                first = RELATION_FEATURES + (11 * king_place + min(kind, 10)) * 64  # kings are one
                now = pieces_of(position, color, piece_type)
                changed = now ^ sight.pieces[color][piece_type - PAWN]
                sight.pieces[color][piece_type - PAWN] = now
                while changed:
                    feature = first + (lsb(changed) ^ flip)
                    sign: cython.int = 1 if now & bit(lsb(changed)) else -1
                    self.note_change(cython.address(sight.sums), feature, sign, True)
                    changed = without_lsb(changed)
        return cython.address(sight.sums)

    def see_relations(self, position: PositionRef, side: Color) -> SumsRef:
        """For these, its king is on files a-d."""
        wing = file_of(lsb(pieces_of(position, side, KING))) // 4
        sight = cython.address(self.relation_sights[side][wing])
        sums = cython.address(sight.sums)
        now = cython.declare(Relations)
        list_relations(position, side, relative_square(side, 7 * wing), cython.address(now))
        for index in range(now.count):
            feature: cython.int = now.features[index]
            self.note_change(sums, feature, 1, not sight.is_active[feature])
            sight.is_active[feature] = False  # until it is known which of the old ones are gone
        for index in range(sight.relations.count):
            feature = sight.relations.features[index]
            self.note_change(sums, feature, -1, sight.is_active[feature] != 0)
            sight.is_active[feature] = False
        for index in range(now.count):
            sight.relations.features[index] = now.features[index]
            sight.is_active[now.features[index]] = True
        sight.relations.count = now.count
        return sums

    def note_change(
        self, sums: SumsRef, feature: cython.int, sign: cython.int, is_real: cython.bint
    ) -> cython.void:
        change = cython.address(self.changes[self.change_count])
        change.sums = sums
        change.feature = feature
        change.sign = sign
        self.change_count += is_real

    def ask_for_row(self, feature: cython.int) -> cython.void:
        prefetch(cython.address(self.material[feature * TEACHER_STACKS]))
        placement = feature - RELATION_FEATURES
        for line in range(4):
            if placement < 0:
                prefetch(cython.address(self.relation_weights[feature * TEACHER_WIDTH + 64 * line]))
            else:
                prefetch(
                    cython.address(self.placement_weights[placement * TEACHER_WIDTH + 32 * line])
                )

    def make_changes(self) -> cython.void:
        """Waiting for memory is most of the work, so all rows are asked for before any is used."""
        for index in range(self.change_count):
            self.ask_for_row(self.changes[index].feature)
        for index in range(self.change_count):
            sums = self.changes[index].sums
            feature = self.changes[index].feature
            sign = self.changes[index].sign
            if feature < RELATION_FEATURES:
                row = feature * TEACHER_WIDTH
                add_small_row(sums.neurons, cython.address(self.relation_weights[row]), sign)
            else:
                row = (feature - RELATION_FEATURES) * TEACHER_WIDTH
                add_row(sums.neurons, cython.address(self.placement_weights[row]), sign)
            for stack in range(TEACHER_STACKS):
                sums.material[stack] += sign * self.material[feature * TEACHER_STACKS + stack]
        self.change_count = 0

    def raw_score(self, position: PositionRef) -> cython.int:
        stack = (min(popcount(occupied_squares(position)), 32) - 1) // 4
        products = cython.declare(TeacherProducts)
        material: cython.int = 0
        for half in range(2):
            placed = self.see_placements(position, position.turn ^ half)
            related = self.see_relations(position, position.turn ^ half)
            self.make_changes()
            multiply_halves(
                cython.address(products[half * TEACHER_WIDTH // 2]), placed.neurons, related.neurons
            )
            material += (placed.material[stack] + related.material[stack]) * (1 - 2 * half)
        return material // 32 + run_stack(cython.address(self.stacks[stack]), products)

    def centipawns(self, position: PositionRef) -> cython.int:
        """A lead counts for more while there are pieces to use it with."""
        minors = popcount(position.by_type[KNIGHT] | position.by_type[BISHOP])
        pieces = 3 * minors + 5 * popcount(position.by_type[ROOK])
        pieces += 9 * popcount(position.by_type[QUEEN])
        return self.raw_score(position) * (2480 + 10 * pieces) // 10_000

    def units(self, board: Board) -> int:
        """For the side to move, what Stockfish's `eval` prints in its "internal units"."""
        return self.raw_score(playable_position(board))
