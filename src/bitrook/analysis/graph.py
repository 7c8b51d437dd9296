"""The graph of White's winning chances through a game, as SVG.

Only the curve is stretched to the page's width, so that text and dots keep their size on a phone.
"""

from html import escape

from ..rules.constants import WHITE
from ..svg.drawing import element
from .chances import score_text, winning_chances
from .review import Review

WIDTH, HEIGHT, AXIS = 100, 170, 22  # across in percent, and down in pixels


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
        if move.board.turn and number % every == 0 and 3 < x < WIDTH - 3:
            across = f"{x:.2f}%"
            mark = element("line", x1=across, x2=across, y1=0, y2=HEIGHT, class_="grid")
            mark += element("text", str(number), x=across, y=HEIGHT + 16)
            is_minor = number % (2 * every) and len(review.moves) > 80
            marks.append(element("g", mark, class_="minor" if is_minor else "major"))
    return "".join(marks)


def graph_svg(review: Review, anchor: str) -> str:
    """Each move is a strip with a tooltip, which links to `#anchor-PLY`."""
    points = graph_points(review, WIDTH, HEIGHT)
    curve = " ".join(f"{x:.2f},{y:.1f}" for x, y in points)
    step = WIDTH / max(len(review.moves), 1)
    area = element("polygon", points=f"0,{HEIGHT} {curve} {WIDTH},{HEIGHT}", class_="white")
    box = f"0 0 {WIDTH} {HEIGHT}"
    parts = [
        element("rect", width="100%", height=HEIGHT, class_="black"),
        element("svg", area, height=HEIGHT, viewBox=box, preserveAspectRatio="none"),
        move_numbers(review, points),
        element("line", x1=0, x2="100%", y1=HEIGHT / 2, y2=HEIGHT / 2, class_="level"),
    ]
    for move in review.moves:
        x, y = points[move.ply]
        strip = {"x": f"{x - step / 2:.2f}%", "width": f"{step:.2f}%", "height": HEIGHT}
        marks = element("title", escape(f"{move.name}  {score_text(move.after.score)}"))
        marks += element("rect", "", **strip, class_="strip")
        if move.judgement:
            height = min(max(y, 5), HEIGHT - 5)
            marks += element("circle", cx=f"{x:.2f}%", cy=height, r=5, fill=move.judgement.color)
        parts.append(element("a", marks, href=f"#{anchor}-{move.ply}", tabindex=-1))
    return element(
        "svg",
        "".join(parts),
        class_="graph",
        width="100%",
        height=HEIGHT + AXIS,
        role="img",
        aria_label="White's winning chances, move by move",
    )
