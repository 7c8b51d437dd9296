"""Where and how a game was lost."""

from ..pgn import Game
from ..rules.constants import BLACK, WHITE
from ..rules.explain.phrases import side_name
from .chances import winning_chances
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


def decisive_error(review: Review, loser: bool) -> ReviewedMove | None:
    """The last error that made a game lost; or else, if it ended lost, the costliest."""
    errors = [move for move in review.moves_of(loser) if move.judgement]
    for move in reversed(errors):
        if move.chances[0] >= LOST_BELOW > move.chances[1]:
            return move
    is_lost = winning_chances(review.evaluations[-1].score, loser) < LOST_BELOW
    return max(errors, key=lambda move: move.loss) if errors and is_lost else None


def turning_points(game: Game, review: Review) -> list[ReviewedMove]:
    """The costliest errors, and always the loser's decisive one."""
    loser = loser_of(game)
    decisive = None if loser is None else decisive_error(review, loser)
    points = {move.ply: move for move in filter(None, [*review.turning_points(), decisive])}
    return [points[ply] for ply in sorted(points)]


def how_it_ended(game: Game, loser: bool) -> str:
    end = game.end()
    if end.board().is_checkmate():
        return "was checkmated"
    termination = game.headers.get("Termination", "").lower().rpartition(" won ")[2]
    if cause := next((text for word, text in CAUSES.items() if word in termination), None):
        return cause
    last_own = end if end.turn() != loser else end.parent
    if last_own is not None and last_own.clock() == 0:
        return CAUSES["time"]
    return "lost without being mated, presumably by resigning,"


def describe_defeat(game: Game, review: Review) -> str | None:
    """One sentence, or None if nobody lost."""
    loser = loser_of(game)
    if loser is None or not review.moves:
        return None
    number = review.moves[-1].board.fullmove_number
    ending = (
        f"{side_name(loser)} {how_it_ended(game, loser)} after {number} move{'s' * (number > 1)}"
    )
    chances = winning_chances(review.evaluations[-1].score, loser)
    if chances >= LOST_BELOW:
        state = "winning" if chances > WON_ABOVE else "not lost"
        return f"{ending}, in a position that was {state} ({chances:.0f}% winning chances)."
    error = decisive_error(review, loser)
    if error is None:
        return f"{ending}, with no one error to blame."
    before, after = error.chances
    fall = f"{error.name}, when winning chances fell from {before:.0f}% to {after:.0f}%"
    is_sudden = before >= LOST_BELOW > after
    where = "the game was lost at" if is_sudden else "the game slipped away, most of all at"
    return f"{ending}: {where} {fall}."
