"""Reviews as one HTML page that needs no other file and runs no script."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from .. import svg
from ..pgn import Comment, Game, GameNode, Headers
from ..rules.constants import BLACK, WHITE
from ..rules.explain.phrases import side_name
from .annotation import EARLIER_VERDICT, describe_loss
from .chances import Judgement, score_text
from .defeat import describe_defeat, turning_points
from .graph import graph_svg
from .overview import overview
from .review import Review, ReviewedMove
from .titles import game_title, known, opening_title, player_name

POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def own_words(node: GameNode) -> str:
    """The comments, less their commands and the review's verdict."""
    text = EARLIER_VERDICT.sub("", Comment.from_pgn(node.comment).text).strip()
    return f'<span class="comment">{escape(text)}</span>' if text else ""


def player_card(headers: Headers, review: Review, color: bool) -> str:
    accuracy = review.accuracy(color)
    counts = "".join(
        f'<li class="{each.name.lower() if number else "none"}">{each.counted(number)}</li>'
        for each in reversed(Judgement)
        for number in [len(review.errors(color, each))]
    )
    rating = escape(known(headers, f"{side_name(color)}Elo"))
    return f"""<div class="card player">
<div><h3><i class="{side_name(color).lower()}"></i><bdi>{escape(player_name(headers, color))}</bdi>
<small>{rating}</small></h3><ul>{counts}</ul></div>
<p class="accuracy"><b>{"–" if accuracy is None else f"{accuracy:.0f}%"}</b>accuracy</p></div>"""


def turning_point(move: ReviewedMove) -> str:
    assert move.judgement is not None
    board, better = move.board, move.better_line
    arrows = [
        svg.Arrow(each.from_square, each.to_square, color=color)
        for each, color in ((better[0], "green"), (move.move, "red"))
    ]
    picture = svg.board(board, orientation=board.turn, arrows=arrows, coordinates="inside")
    return f"""<figure class="card">{picture}<figcaption>
<h4><span class="{move.judgement.name.lower()}">{move.name}</span>
<small>{score_text(move.before.score)} → {score_text(move.after.score)}</small></h4>
<p>{describe_loss(move)}</p>
<p>Better was <span class="better">{board.variation_san(better)}</span></p></figcaption></figure>"""


def move_table(game: Game, review: Review, anchor: str) -> str:
    cells: list[str] = []
    for node, move in zip(game.mainline(), review.moves, strict=True):
        board, judgement = move.board, move.judgement
        if board.turn or not cells:
            cells.append(f'</li><li><span class="number">{board.fullmove_number}</span>')
            cells.append("" if board.turn else "<div>…</div>")
        better = ""
        if judgement:
            better = f'<span class="comment">Better was {board.san(move.better_line[0])}.</span>'
        cells.append(
            f'<div id="{anchor}-{move.ply}">'
            f'<b class="{judgement.name.lower() if judgement else "sound"}">'
            f"{move.name.split()[1]}</b><small>{score_text(move.after.score)}</small>"
            f"{better}{own_words(node)}</div>"
        )
    return f'<ol class="card moves">{"".join(cells).removeprefix("</li>")}</li></ol>'


def game_section(game: Game, review: Review, anchor: str) -> str:
    headers = game.headers
    facts = [*(known(headers, name) for name in ("Event", "Site", "Date")), opening_title(game)]
    defeat = describe_defeat(game, review)
    verdict = f'<p class="card verdict">{escape(defeat)}</p>' if defeat else ""
    cards = "".join(player_card(headers, review, color) for color in (WHITE, BLACK))
    points = "".join(map(turning_point, turning_points(game, review)))
    body = "<p>This game has no moves.</p>"
    if review.moves:
        body = f"""{verdict}<div class="players">{cards}</div>
<h2>Winning chances</h2><div class="card">{graph_svg(review, anchor)}</div>
<h2>Turning points <small>red was played, green was better</small></h2>
<div class="points">{points or "<p>Neither side made an error.</p>"}</div>
<h2>Moves</h2>{move_table(game, review, anchor)}"""
    return f"""<section id="{anchor}">
<h1><bdi>{escape(game_title(headers))}</bdi> <small>{escape(known(headers, "Result"))}</small></h1>
<p class="facts">{escape(" · ".join(filter(None, facts)))}</p>{own_words(game)}{body}
<footer>Reviewed by {escape(review.engine_name)}. Scores are in pawns, from White's side.</footer>
</section>"""


def page(title: str, body: str) -> str:
    style = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    style += "".join(f".{each.name.lower()} {{ color: {each.color}; }}\n" for each in Judgement)
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>Review: {escape(title)}</title><style>{style}</style></head>
<body><main>{body}</main></body></html>
"""


def html_report(reviewed: Sequence[tuple[Game, Review]], player: str | None = None) -> str:
    """A section for each game. Several come under a summary of the errors of `player`.

    By default that is whoever plays in them all, or else both sides.
    """
    anchors = [f"game{number}" for number in range(1, len(reviewed) + 1)]
    sections = "".join(
        game_section(*each, anchor) for each, anchor in zip(reviewed, anchors, strict=True)
    )
    if len(reviewed) == 1:
        return page(game_title(reviewed[0][0].headers), sections)
    summary = overview(reviewed, [f"#{anchor}" for anchor in anchors], player)
    return page(f"{len(reviewed)} games", summary + sections)
