"""What players may do to a game. Each action returns the game as it becomes, or refuses.

An action that has already been done returns the same object, so that any request can be resent.
"""

from dataclasses import replace

from ..play import draws, endings
from ..play.endings import AGREED_DRAW, CALLED_OFF, Ending
from ..rules.explain.phrases import side_name
from .game import Game, Seat, is_hash_of
from .refusals import ConflictError, FaultyInputError, ForbiddenError


def color_of(game: Game, token: str) -> bool:
    for color in (game.turn, not game.turn):
        if is_hash_of(token, game.seat(color).token_hash):
            return color
    raise ForbiddenError("NOT_A_PLAYER", "This token holds no seat in this game.")


def require_play(game: Game) -> None:
    if game.ending:
        raise ConflictError("GAME_OVER", f"The game is over. {game.ending.description}.")
    if game.status == "waiting":
        raise ConflictError("NOT_STARTED", "The game starts when the other player has joined.")


def require_turn(game: Game, color: bool) -> None:
    require_play(game)
    if color != game.turn:
        raise ForbiddenError("NOT_YOUR_TURN", f"It is {side_name(game.turn)}'s turn.")


def start_clock(game: Game, now: int) -> Game:
    is_timed = game.time_control is not None and game.status == "playing"
    return replace(game, turn_began=now) if is_timed else game


def finish(game: Game, ending: Ending, now: int) -> Game:
    used = round(clock.used(now)) if (clock := game.clock) else 0
    return replace(
        game,
        ending=ending,
        turn_began=None,
        last_turn_time=used,
        draw_offer=None,
        takeback_offer=None,
    )


def call_flag(game: Game, now: int) -> Game:
    deadline = game.deadline
    if deadline is None or now < deadline:
        return game
    if game.awaits_first_moves:
        words = f"{CALLED_OFF.description}: {side_name(game.turn)} made no first move"
        return finish(game, replace(CALLED_OFF, own_words=words), deadline)
    return finish(game, endings.flag_fall(game.line.board), deadline)


def require_invite(game: Game, invite: str) -> None:
    if not is_hash_of(invite, game.invite_hash):
        raise ForbiddenError("WRONG_INVITE", "This invitation is not for this game.")


def invited_color(game: Game, invite: str) -> bool:
    require_invite(game, invite)
    if game.white.is_taken and game.black.is_taken:
        raise ConflictError("SEAT_TAKEN", "Someone has already accepted this invitation.")
    if game.ending:
        raise ConflictError("GAME_OVER", f"{game.ending.description}.")
    return not game.white.is_taken


def join(game: Game, invite: str, seat: Seat, now: int) -> Game:
    """A joiner who chose the token can ask again, since it shows that the seat is theirs."""
    require_invite(game, invite)
    if seat.token_hash in (game.white.token_hash, game.black.token_hash):
        if game.white.is_taken and game.black.is_taken:
            return game
        raise ConflictError("OWN_INVITATION", "This token already holds the creator's seat.")
    seated = replace(game, white=seat) if invited_color(game, invite) else replace(game, black=seat)
    return start_clock(seated, now)


def was_played(game: Game, color: bool, text: str, ply: int) -> bool:
    if ply >= len(game.moves) or game.mover_of(ply) != color:
        return False
    board = game.line.up_to(ply).replayed()
    return board.why_illegal(text) is None and board.play(text).uci() == game.moves[ply]


def stale_ply(game: Game, what: str, ply: int) -> ConflictError:
    message = f"The {what} is for ply {ply}, but the game is at ply {len(game.moves)}."
    return ConflictError("STALE_PLY", message)


def move(game: Game, color: bool, text: str, ply: int, now: int, taken_back: int = 0) -> Game:
    if was_played(game, color, text, ply):
        return game
    if taken_back != game.taken_back:
        message = f"The move is for the game after {taken_back} takebacks, but there have been"
        raise ConflictError("TAKEN_BACK", f"{message} {game.taken_back}.")
    if ply != len(game.moves):
        raise stale_ply(game, "move", ply)
    require_turn(game, color)
    if violation := game.line.board.why_illegal(text):
        raise FaultyInputError.from_violation(violation)
    times_left = game.times_left
    if clock := game.clock:
        times_left = times_left.plus(str(round(clock.pressed(ply, now).banked[color])))
    moved = replace(
        game,
        line=game.line.after(game.line.board.copy(stack=False).play(text)),
        times_left=times_left,
        turn_began=now if game.time_control else None,
        draw_offer=draws.declined_by(game.draw_offer, color),
        takeback_offer=None,
    )
    ending = endings.ending_on_the_board(moved.line.board)
    return finish(moved, ending, now) if ending else moved


def cancel(game: Game, now: int) -> Game:
    if game.ending == CALLED_OFF:
        return game
    if game.status != "waiting":
        raise ConflictError("ALREADY_STARTED", "The game has begun, so it cannot be cancelled.")
    return finish(game, CALLED_OFF, now)


def abort(game: Game, color: bool, now: int) -> Game:
    if game.ending == CALLED_OFF:
        return game
    require_play(game)
    if not game.may_abort(color):
        raise ConflictError("ALREADY_STARTED", "The game is under way, so it cannot be aborted.")
    words = f"{side_name(color)} aborted the game"
    return finish(game, replace(CALLED_OFF, own_words=words), now)


def resign(game: Game, color: bool, now: int) -> Game:
    """Before anyone has joined, this cancels the game."""
    resigned = endings.resignation(game.line.board, color)
    if game.ending in (resigned, CALLED_OFF):
        return game
    if game.status == "waiting":
        return cancel(game, now)
    require_play(game)
    return finish(game, resigned, now)


def offer_draw(game: Game, color: bool, now: int) -> Game:
    if draws.may_accept(game.draw_offer, color) or game.ending == AGREED_DRAW:
        return accept_draw(game, color, now)
    require_play(game)
    return game if game.draw_offer == color else replace(game, draw_offer=color)


def accept_draw(game: Game, color: bool, now: int) -> Game:
    if game.ending == AGREED_DRAW:
        return game
    require_play(game)
    if not draws.may_accept(game.draw_offer, color):
        raise ConflictError("NO_DRAW_OFFER", f"{side_name(not color)} has not offered a draw.")
    if not draws.may_agree(len(game.moves)):
        raise ConflictError("TOO_EARLY_FOR_DRAW", draws.TOO_EARLY)
    return finish(game, AGREED_DRAW, now)


def decline_draw(game: Game, color: bool, now: int) -> Game:
    require_play(game)
    return replace(game, draw_offer=None) if draws.may_accept(game.draw_offer, color) else game


def claim_draw(game: Game, color: bool, now: int) -> Game:
    if game.ending in draws.CLAIMS:
        return game
    require_play(game)
    board = game.line.board.copy()
    ending = draws.claimable_draw(board, color)
    if ending is None:
        message = "A claim needs the same position three times, or 50 moves each with no capture"
        raise ConflictError("NO_DRAW_TO_CLAIM", f"{message} or pawn move.")
    if not endings.standing_draw(board):  # the record must show the move that brings it
        game = move(game, color, draws.drawing_move(board), len(game.moves), now, game.taken_back)
    return game if game.ending else finish(game, ending, now)


DRAW_ACTIONS = {
    "offer": offer_draw,
    "accept": accept_draw,
    "decline": decline_draw,
    "claim": claim_draw,
}
