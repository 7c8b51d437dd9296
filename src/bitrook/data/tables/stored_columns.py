"""What a database keeps of a game beside its tags: its start, its moves, and its text."""

import cython

if not cython.compiled:
    from ...core.notation.packing import add_position
    from ...core.position import same_position
    from ...core.variants.notation import add_variant_position, fits_in_packed
    from ...pgn.read.replay import USUAL_STARTS
    from ..declarations import *


def put_codes(column: ColumnRef, steps: StepRef, plies: Offset) -> cython.void:
    codes = cython.cast(cython.p_uchar, put_zeros(cython.address(column.values), 2 * plies))
    for ply in range(plies if codes != cython.NULL else 0):
        codes[2 * ply] = steps[ply + 1].move & 0xFF
        codes[2 * ply + 1] = steps[ply + 1].move >> 8
    end_stretch(column, column.values.length, True)


def put_start(column: ColumnRef, start: BoardStateRef) -> cython.void:
    """Empty for the usual start of chess, and null for one that cannot be packed."""
    packed = cython.declare(Packed)
    state = cython.declare(BoardState)
    packed.length = 0
    copy_state(cython.address(state), start)
    position = cython.address(state.position)
    position.halfmove_clock, position.fullmove_number = 0, 1
    fits: cython.bint = not state.rules or fits_in_packed(start)
    if state.rules and fits:
        add_byte(cython.address(packed), state.rules)
        add_variant_position(cython.address(packed), cython.address(state), False)
    elif fits and not same_position(position, cython.address(USUAL_STARTS[CHESS].position)):
        add_byte(cython.address(packed), CHESS)
        add_position(cython.address(packed), position, False)
    put_text(column, packed.bytes, packed.length, fits)


def put_lines(letters: GrowingRef, text: Text, span: Span) -> cython.void:
    """With one kind of line end, or a copy from Windows would count as the longer text."""
    at = span.start
    while span.stop > at and text[span.stop - 1] <= ord(" "):
        span.stop -= 1
    while at < span.stop:
        stop = find_byte(text, at, span.stop, ord("\r"))
        put_bytes(letters, text_from(text, at), stop - at)
        at = stop
        while at < span.stop and text[at] == ord("\r"):
            at += 1
        for _ in range(at - stop if at < span.stop and text[at] != ord("\n") else 0):
            put_bytes(letters, b"\n", 1)


def put_closing_result(letters: GrowingRef, result: cython.int) -> cython.void:
    if result == DRAWN:
        put_bytes(letters, b"\n1/2-1/2", 8)
    elif result == WHITE_WINS:
        put_bytes(letters, b"\n1-0", 4)
    elif result == BLACK_WINS:
        put_bytes(letters, b"\n0-1", 4)
    else:
        put_bytes(letters, b"\n*", 2)


def put_stored_game(
    table: TableRef, text: Text, span: Span, has_result: cython.bint
) -> cython.void:
    """A text is closed with a result, so that whichever game follows it is another game."""
    steps = cython.cast(StepRef, table.steps.data)
    plies: Offset = table.steps.length // cython.sizeof(Step) - 1
    put_codes(cython.address(table.columns[MOVE_CODES]), steps, plies)
    put_start(cython.address(table.columns[START]), cython.address(table.start))
    column = cython.address(table.columns[WHOLE_TEXT])
    put_lines(cython.address(column.values), text, span)
    if not has_result:
        put_closing_result(cython.address(column.values), table.result)
    end_stretch(column, column.values.length, True)
