"""Write a review into its game, beside the comments and variations that are there."""

import re

from ..openings import opening_of
from ..pgn import ChildNode, Game
from ..rules.constants import COLORS
from ..rules.explain.phrases import side_name
from .chances import Judgement
from .review import Review, ReviewedMove
from .titles import known

MOVE_NAGS = range(1, 7)  # from ! to ?!; a move has at most one
EARLIER_VERDICT = re.compile(
    r"(Blunder|Mistake|Inaccuracy): winning chances fall from \d+% to \d+%\. Better was \S+\."
)


def describe_loss(move: ReviewedMove) -> str:
    assert move.judgement is not None
    before, after = move.chances
    verdict = move.judgement.name.title()
    return f"{verdict}: winning chances fall from {before:.0f}% to {after:.0f}%."


def forget_earlier_verdict(node: ChildNode) -> None:
    for comment in list(node.comments):
        if found := EARLIER_VERDICT.fullmatch(comment):
            node.comments.remove(comment)
            node.nags.discard(Judgement[found[1].upper()].nag)


def annotate_move(node: ChildNode, move: ReviewedMove) -> None:
    forget_earlier_verdict(node)
    node.set_eval(move.after.score)
    if move.judgement is None:
        return
    better = move.better_line
    node.comments.append(f"{describe_loss(move)} Better was {move.board.san(better[0])}.")
    if node.nags.isdisjoint(MOVE_NAGS):
        node.nags.add(move.judgement.nag)
    if not node.parent.has_variation(better[0]):
        node.parent.add_line(better)


def annotate(game: Game, review: Review) -> None:
    """Add evaluations, judgements and better lines to the main line, and accuracy to the tags.

    A game that does not name its opening gets the name, if names are installed.
    """
    for node, move in zip(list(game.mainline()), review.moves, strict=True):
        annotate_move(node, move)
    earlier = game.headers.get("Annotator", "")
    name = "".join(filter(str.isprintable, review.engine_name))
    if name not in earlier:
        game.headers["Annotator"] = name if earlier in ("", "?") else f"{earlier}, {name}"
    if not known(game.headers, "Opening") and (opening := opening_of(game)):
        game.headers.update(ECO=known(game.headers, "ECO") or opening.eco, Opening=opening.name)
    for color in COLORS:
        if (accuracy := review.accuracy(color)) is not None:
            game.headers[f"{side_name(color)}Accuracy"] = f"{accuracy:.1f}"
