"""Taking a move back by consent. As in `referee.py`, what is already done changes nothing."""

from dataclasses import replace
from typing import NamedTuple

from ..rules.explain.phrases import side_name
from .game import Game
from .referee import require_play, stale_ply, start_clock
from .refusals import ConflictError, ForbiddenError


class View(NamedTuple):
    """The game as the player saw it. After a takeback, a ply alone no longer says which moment."""

    ply: int
    taken_back: int


def last_ply_of(game: Game, color: bool, plies: int) -> int:
    """Among the first so many. It is negative if that side made none of them."""
    return plies - (1 if game.mover_of(plies - 1) == color else 2)


def take_back(game: Game, color: bool, now: int) -> Game:
    ply = last_ply_of(game, color, len(game.moves))
    earlier = replace(
        game,
        line=game.line.up_to(ply),
        times_left=game.times_left.first(ply),
        taken_back=game.taken_back + 1,
        takeback_offer=None,
        draw_offer=None,
    )
    return start_clock(earlier, now)


def offer(game: Game, color: bool, ply: int, now: int) -> Game:
    """A reply that crossed the request does not spoil it. The engine agrees at once."""
    own_ply = last_ply_of(game, color, len(game.moves))
    if ply > len(game.moves) or last_ply_of(game, color, ply) != own_ply:
        raise stale_ply(game, "request", ply)
    if own_ply < 0:
        raise ConflictError("NOTHING_TO_TAKE_BACK", f"{side_name(color)} has made no move.")
    if game.takeback_offer == (not color):
        message = f"{side_name(not color)} has asked for a takeback: answer that first."
        raise ConflictError("TAKEBACK_PENDING", message)
    if game.engine_color is not None:
        return take_back(game, color, now)
    return game if game.takeback_offer == color else replace(game, takeback_offer=color)


def accept(game: Game, color: bool, ply: int, now: int) -> Game:
    if game.takeback_offer != (not color):
        message = f"{side_name(not color)} is not asking for a takeback."
        raise ConflictError("NO_TAKEBACK_OFFER", message)
    if ply != len(game.moves):
        raise stale_ply(game, "answer", ply)
    return take_back(game, not color, now)


def decline(game: Game, color: bool, ply: int, now: int) -> Game:
    return withdraw(game, not color, ply, now)


def withdraw(game: Game, color: bool, ply: int, now: int) -> Game:
    is_open = game.takeback_offer == color and ply == len(game.moves)
    return replace(game, takeback_offer=None) if is_open else game


ACTIONS = {"offer": offer, "accept": accept, "decline": decline, "withdraw": withdraw}


def act(game: Game, color: bool, action: str, seen: View, now: int) -> Game:
    if not game.allows_takebacks:
        raise ForbiddenError("NO_TAKEBACKS", "This game was created without takebacks.")
    if seen.taken_back != game.taken_back:
        if seen.taken_back < game.taken_back:  # a resend, or overtaken by the one that was agreed
            return game
        message = f"There have been {game.taken_back} takebacks, not {seen.taken_back}."
        raise ConflictError("STALE_PLY", message)
    require_play(game)
    return ACTIONS[action](game, color, seen.ply, now)
