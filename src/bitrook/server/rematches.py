"""Agreeing on another game. As in `referee.py`, what is already done changes nothing."""

from dataclasses import replace

from ..rules.explain.phrases import side_name
from .game import Game, new_game_id
from .refusals import ConflictError


def offer(game: Game, color: bool) -> Game:
    """The other side's offer accepts it, and the engine accepts at once."""
    if game.rematch_id or game.rematch_offer == color:
        return game
    if game.rematch_offer is None and game.engine_color is None:
        return replace(game, rematch_offer=color)
    return replace(game, rematch_offer=None, rematch_id=new_game_id())


def accept(game: Game, color: bool) -> Game:
    if not game.rematch_id and game.rematch_offer != (not color):
        message = f"{side_name(not color)} is not offering a rematch."
        raise ConflictError("NO_REMATCH_OFFER", message)
    return offer(game, color)


def decline(game: Game, color: bool) -> Game:
    return withdraw(game, not color)


def withdraw(game: Game, color: bool) -> Game:
    if game.rematch_id:
        raise ConflictError("REMATCH_STARTED", "The rematch has already begun.")
    return replace(game, rematch_offer=None) if game.rematch_offer == color else game


ACTIONS = {"offer": offer, "accept": accept, "decline": decline, "withdraw": withdraw}


def act(game: Game, color: bool, action: str) -> Game:
    if game.ending is None or not (game.white.is_taken and game.black.is_taken):
        raise ConflictError("NOT_FINISHED", "Only a game played to its end has a rematch.")
    return ACTIONS[action](game, color)
