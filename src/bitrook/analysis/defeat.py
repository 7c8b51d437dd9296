"""Where and how a game was lost."""

from ..pgn import Game
from ..rules.constants import BLACK, WHITE
from ..rules.explain.phrases import side_name
from .chances import Judgement, winning_chances
from .review import Review, ReviewedMove

LOST_BELOW, WON_ABOVE = 30, 70  # in winning chances, which is about two pawns and a third
LOSERS = {"1-0": BLACK, "0-1": WHITE}
# Words of the Termination tag, as the PGN standard, Lichess and Chess.com write it.
CAUSES = {
    "time": "lost on time",
    "abandon": "left the game",
    "infraction": "was forfeited",
    "illegal": "was forfeited",
    "adjudicat": "lost by adjudication",
    "resign": "resigned",
    "normal": "resigned",
}


def loser_of(game: Game) -> bool | None:
    final = game.end().board()
    return final.turn if final.is_checkmate() else LOSERS.get(game.headers.get("Result", "*"))


def chances_after(review: Review, ply: int, color: bool) -> int:
    return round(winning_chances(review.evaluations[ply].score, color))


def is_sudden(review: Review, error: ReviewedMove) -> bool:
    """Whether it made a game lost, and by more than an inaccuracy."""
    before, after = (chances_after(review, error.ply - n, error.board.turn) for n in (1, 0))
    return before >= LOST_BELOW > after and error.judgement is not Judgement.INACCURACY


def decisive_error(review: Review, loser: bool) -> ReviewedMove | None:
    """The one after which the game stayed lost; or else the costliest from that point on."""
    errors = [move for move in review.moves_of(loser) if move.judgement]
    plies = range(len(review.evaluations))
    last_hope = max((p for p in plies if chances_after(review, p, loser) >= LOST_BELOW), default=-1)
    if last_hope == plies[-1]:
        return next((move for move in reversed(errors) if is_sudden(review, move)), None)
    late = [move for move in errors if move.ply > last_hope]
    if late and is_sudden(review, late[0]):
        return late[0]
    return max(late or errors, key=lambda move: move.loss, default=None)


def turning_points(game: Game, review: Review) -> list[ReviewedMove]:
    """The costliest errors, and always the loser's decisive one."""
    loser = loser_of(game)
    decisive = None if loser is None else decisive_error(review, loser)
    points = {move.ply: move for move in filter(None, [*review.turning_points(), decisive])}
    return [points[ply] for ply in sorted(points)]


def how_it_ended(game: Game, loser: bool, is_lost: bool) -> str:
    end = game.end()
    if end.board().is_checkmate():
        return "was checkmated"
    termination = game.headers.get("Termination", "").lower().rpartition(" won ")[2]
    if cause := next((text for word, text in CAUSES.items() if word in termination), None):
        return cause
    last_own = end if end.turn() != loser else end.parent
    if last_own is not None and last_own.clock() == 0:
        return CAUSES["time"]
    return "resigned" if is_lost else "resigned or lost on time"


def describe_defeat(game: Game, review: Review) -> str | None:
    """One sentence, or None if nobody lost."""
    loser = loser_of(game)
    if loser is None or not review.moves:
        return None
    number = review.moves[-1].board.fullmove_number
    chances = chances_after(review, -1, loser)
    cause = how_it_ended(game, loser, chances < LOST_BELOW)
    ending = f"{side_name(loser)} {cause} after {number} move{'s' * (number > 1)}"
    if chances >= LOST_BELOW:
        state = "winning" if chances > WON_ABOVE else "not lost"
        return f"{ending}, in a position that was {state} ({chances}% winning chances)."
    error = decisive_error(review, loser)
    if error is None:
        return f"{ending}, with no one error to blame."
    before, after = error.chances
    fall = f"{error.name}, when winning chances fell from {before:.0f}% to {after:.0f}%"
    where = "was lost at" if is_sudden(review, error) else "slipped away, most of all at"
    return f"{ending}: the game {where} {fall}."
