"""The graph of White's winning chances through a game, as SVG."""

from html import escape

from ..rules.constants import WHITE
from ..svg.drawing import element
from .chances import score_text, winning_chances
from .review import Review

WIDTH, HEIGHT, AXIS = 1000, 190, 22


def graph_points(review: Review, width: float, height: float) -> list[tuple[float, float]]:
    """A point for each position. The top edge is a certain win for White."""
    step = width / max(len(review.moves), 1)
    return [
        (ply * step, height * (1 - winning_chances(each.score, WHITE) / 100))
        for ply, each in enumerate(review.evaluations)
    ]


def move_numbers(review: Review, points: list[tuple[float, float]]) -> str:
    every = 5 * (1 + len(review.moves) // 160)
    marks = []
    for move in review.moves:
        x, number = points[move.ply][0], move.board.fullmove_number
        if move.board.turn and number % every == 0 and 15 < x < WIDTH - 15:
            marks.append(element("line", x1=x, x2=x, y1=0, y2=HEIGHT, class_="grid"))
            marks.append(element("text", str(number), x=x, y=HEIGHT + 17))
    return "".join(marks)


def graph_svg(review: Review, anchor: str) -> str:
    """Each move is a strip with a tooltip, which links to `#anchor-PLY`."""
    points = graph_points(review, WIDTH, HEIGHT)
    curve = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    step = WIDTH / max(len(review.moves), 1)
    parts = [
        element("rect", width=WIDTH, height=HEIGHT, class_="black"),
        element("polygon", points=f"0,{HEIGHT} {curve} {WIDTH},{HEIGHT}", class_="white"),
        move_numbers(review, points),
        element("line", x1=0, x2=WIDTH, y1=HEIGHT / 2, y2=HEIGHT / 2, class_="level"),
    ]
    for move in review.moves:
        x, y = points[move.ply]
        marks = element("title", escape(f"{move.name}  {score_text(move.after.score)}"))
        marks += element("rect", x=x - step / 2, width=step, height=HEIGHT, class_="strip")
        if move.judgement:
            marks += element("circle", cx=x, cy=y, r=5.5, fill=move.judgement.color)
        parts.append(element("a", marks, href=f"#{anchor}-{move.ply}", tabindex=-1))
    return element(
        "svg",
        "".join(parts),
        class_="graph",
        viewBox=f"0 0 {WIDTH} {HEIGHT + AXIS}",
        role="img",
        aria_label="White's winning chances, move by move",
    )
