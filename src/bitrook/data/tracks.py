"""A game as it goes on, in a fixed size: its last few positions, and which have been repeated."""

import cython

if not cython.compiled:
    from ..core.declarations import (
        CHECKMATE,
        FIFTY_MOVES,
        FIVEFOLD_REPETITION,
        INSUFFICIENT_MATERIAL,
        SEVENTYFIVE_MOVES,
        STALEMATE,
        STILL_PLAYING,
        THREEFOLD_REPETITION,
        HistoryRef,
    )
    from ..core.endings import neither_can_mate
    from ..core.position import make_move, make_null_move
    from ..core.threats import checkers
    from ..core.types import *
    from .declarations import (
        KEPT_KEYS,
        RECENT_PLIES,
        SEEN_WORDS,
        RecentRef,
        TrackRef,
        latest,
        position_ago,
    )


def start_recent(recent: RecentRef, position: PositionRef, ply: Counter) -> cython.void:
    recent.ply = ply
    recent.known = 1
    recent.stood_before = recent.stood_twice = 0
    copy_position(position_ago(recent, 0), position)


def advance_recent(recent: RecentRef, move: MoveCode) -> PositionRef:
    """`NO_MOVE` is a null move."""
    recent.ply += 1
    recent.known = min(recent.known + 1, RECENT_PLIES)
    position = position_ago(recent, 0)
    copy_position(position, position_ago(recent, 1))
    if move:
        make_move(position, move)
    else:
        make_null_move(position)
    return position


def note_position(track: TrackRef) -> cython.void:
    recent = cython.address(track.recent)
    position = latest(track)
    here: cython.int = recent.ply & (KEPT_KEYS - 1)
    track.keys[here] = position.key
    track.occurrences[here] = 1
    track.follows_double_push[here] = position.ep_square != NO_SQUARE
    recent.stood_before <<= 1
    recent.stood_twice <<= 1
    track.reversible_plies = min(track.reversible_plies + 1, position.halfmove_clock, KEPT_KEYS - 1)
    if not track.reversible_plies:
        for index in range(SEEN_WORDS):
            track.seen[index] = 0
    word = position.key >> 6 & (SEEN_WORDS - 1)
    is_new: cython.bint = not track.seen[word] & bit(position.key & 63)
    track.seen[word] |= bit(position.key & 63)
    if is_new:
        return
    plies: cython.int = 2
    while plies <= track.reversible_plies:
        earlier = (here - plies) & (KEPT_KEYS - 1)
        if track.keys[earlier] == position.key:
            track.occurrences[here] = min(track.occurrences[earlier] + 1, 255)
            recent.stood_before |= 1
            if not track.follows_double_push[earlier]:
                recent.stood_twice |= 1 | (1 << plies if plies < RECENT_PLIES else 0)
            return
        plies += 2


def start_track(track: TrackRef, position: PositionRef, ply: Counter) -> cython.void:
    start_recent(cython.address(track.recent), position, ply)
    track.reversible_plies = -1
    latest(track).halfmove_clock = max(position.halfmove_clock, 0)
    note_position(track)


def advance_track(track: TrackRef, move: MoveCode) -> cython.void:
    advance_recent(cython.address(track.recent), move)
    note_position(track)


def track_history(track: TrackRef, state: BoardStateRef, history: HistoryRef) -> cython.void:
    """Follow a board's past as far back as can matter."""
    first: cython.Py_ssize_t = history.length - min(history.length, KEPT_KEYS + RECENT_PLIES)
    for ply in range(first, history.length + 1):
        then = cython.address(history.states[ply]) if ply < history.length else state
        if ply == first:
            start_track(track, cython.address(then.position), ply)
            continue
        advance_recent(cython.address(track.recent), NO_MOVE)
        copy_position(latest(track), cython.address(then.position))
        latest(track).halfmove_clock = max(then.position.halfmove_clock, 0)
        note_position(track)


def ending_of(track: TrackRef, move_count: cython.int, claims_draws: cython.bint) -> cython.int:
    """As `Board.outcome`, except that a draw is claimed only once it stands on the board."""
    position = latest(track)
    occurrences: cython.int = track.occurrences[track.recent.ply & (KEPT_KEYS - 1)]
    if not move_count and checkers(position, position.turn):
        return CHECKMATE
    if not position.by_type[PAWN] and neither_can_mate(position):
        return INSUFFICIENT_MATERIAL
    if not move_count:
        return STALEMATE
    if position.halfmove_clock >= 150:
        return SEVENTYFIVE_MOVES
    if occurrences >= 5:
        return FIVEFOLD_REPETITION
    if claims_draws and position.halfmove_clock >= 100:
        return FIFTY_MOVES
    return THREEFOLD_REPETITION if claims_draws and occurrences >= 3 else STILL_PLAYING
