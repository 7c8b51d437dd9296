"""Replay every move of a batch of games, mostly without the GIL, and count what is found."""

from __future__ import annotations

import cython

from ..io.texts import RESULTS
from .tally import CUT_SHORT, TWO_RESULTS, Inspection, Tally

if not cython.compiled:
    from ..declarations import *
    from ..io.batches import Batch
    from ..io.texts import count_lines
    from ..syntax.grammar import next_tag, start_walker
    from .faults import Faults
    from .replay import end_replays, replay_step, set_up


def count_moves(replay: ReplayRef, findings: FindingsRef, totals: TotalsRef) -> None:
    """Up to the first fault. Only a game without one adds to the totals."""
    walker = cython.address(replay.walker)
    while True:
        step = replay_step(replay)
        if step == END_OF_TEXT or step == FAULT:
            break
        if step == MOVE_TEXT and not walker.depth:
            findings.plies += 1
        elif step == RESULT and findings.result == UNFINISHED:
            findings.result = walker.cursor.value
        elif step == RESULT and walker.cursor.value != UNFINISHED:
            findings.has_two_results = walker.cursor.value != findings.result
    findings.is_sound = step == END_OF_TEXT
    if findings.is_sound:
        totals.plies += findings.plies
        totals.results[findings.result] += 1


def is_plainly_sound(
    replay: ReplayRef, text: Text, extent: ExtentRef, findings: FindingsRef, totals: TotalsRef
) -> bool:
    """Replay a game, and return whether it calls for neither a fault nor a note."""
    walker = cython.address(replay.walker)
    start_walker(walker, text, extent.start, extent.stop)
    while next_tag(walker):
        pass
    findings.result = max(walker.tagged_result, UNFINISHED)
    findings.is_sound = findings.has_two_results = False
    findings.plies = 0
    if set_up(replay, extent.problem):
        count_moves(replay, findings, totals)
    return findings.is_sound and not (
        findings.has_two_results
        or walker.misnumbered >= 0
        or walker.nested_brace >= 0
        or extent.stray_line != 0
        or extent.may_be_cut_short
    )


def notes_on(replay: ReplayRef, extent: ExtentRef, findings: FindingsRef) -> list[tuple[int, str]]:
    notes: list[tuple[int, str]] = []
    if extent.stray_line:
        notes.append((extent.stray_line, "This text is no part of any game."))
    if findings.has_two_results:
        counted = RESULTS[findings.result]
        notes.append((extent.line, f"{TWO_RESULTS} The first, {counted}, counts."))
    if replay.walker.misnumbered >= 0:
        lines = count_lines(replay.walker.cursor.text, extent.start, replay.walker.misnumbered)
        notes.append((extent.line + lines, "A move number is out of step with the moves."))
    if replay.walker.nested_brace >= 0 and findings.is_sound:
        lines = count_lines(replay.walker.cursor.text, extent.start, replay.walker.nested_brace)
        notes.append((extent.line + lines, 'This comment holds a "{", so it may lack a "}".'))
    if extent.may_be_cut_short and findings.is_sound and not replay.walker.has_result:
        notes.append((extent.line, CUT_SHORT))
    return notes


def inspect_batch(games: Batch) -> Inspection:
    if games is None:
        raise TypeError("expected a batch")
    batch = cython.declare(Batch, games)
    found = Inspection(batch.source, Tally(len(batch)), [], [])
    text = cython.declare(Text, batch.content)
    replaying = cython.declare(Replay)
    latest = cython.declare(Findings)
    counted = cython.declare(Totals)
    replay = cython.address(replaying)
    findings = cython.address(latest)
    totals = cython.address(counted)
    replay.outer_lines = cython.NULL
    totals.plies = 0
    for result in range(DOUBLE_FORFEIT + 1):
        totals.results[result] = 0
    index = cython.declare(Offset, 0)
    try:
        while True:
            with cython.nogil:
                while index < batch.count and is_plainly_sound(
                    replay, text, cython.address(batch.extents[index]), findings, totals
                ):
                    index += 1
            if index == batch.count:
                break
            found.notes += notes_on(replay, cython.address(batch.extents[index]), findings)
            if not findings.is_sound:
                faults = cython.declare(Faults, Faults(batch[index], found.faults.append))
                if faults.set_up(replay):
                    count_moves(replay, findings, totals)
                faults.add_the_rest(replay)
                found.tally.faulty += not findings.is_sound
            index += 1
    finally:
        end_replays(replay)
    found.tally.plies = totals.plies
    found.tally.results.update(dict(zip(RESULTS, list(totals.results), strict=True)))
    return found
