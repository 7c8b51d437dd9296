"""The piece set that every front end draws.

Pieces are drawn on a grid of 100, with plain paths and no style sheet, so that SDL can load them.
"""

from typing import NamedTuple

from ..rules.constants import BISHOP, COLOR_NAMES, KING, KNIGHT, PAWN, QUEEN, ROOK
from ..rules.piece import Piece, piece_name

SQUARE_SIZE = 45
OUTLINE = "#1d1b20"
# By colour: the body, the shade along its right side, and the lines drawn on it.
PAINTS = {True: ("#fffdf6", "#ddd3bf", OUTLINE), False: ("#413d48", "#2a2730", "#d9d4e0")}


class Part(NamedTuple):
    outline: str
    shade: str = ""


class Drawing(NamedTuple):
    parts: tuple[Part, ...]  # from back to front
    lines: str = ""


def disc(x: float, y: float, radius: float) -> str:
    half_turn = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{half_turn} {2 * radius:g} 0{half_turn} {-2 * radius:g} 0z"


def collar(half_width: float, top: float, height: float) -> Part:
    """A centred band with round ends."""
    radius, length = height / 2, 2 * half_width - height
    end = f"a{radius:g} {radius:g} 0 0 1 0"
    start = f"M{50 - length / 2:g} {top:g}"
    return Part(f"{start}h{length:g}{end} {height:g}h{-length:g}{end} {-height:g}z")


def plinth(half_width: float) -> Part:
    outline = f"M{50 - half_width:g} 89v-4q0-7 7-7h{2 * half_width - 14:g}q7 0 7 7v4z"
    return Part(outline, f"M{50 + half_width:g} 89v-4q0-7-7-7h-7q5 2 5 11z")


PAWN_PARTS = (
    Part("M42 50C42 64 37 72 32 79H68C63 72 58 64 58 50z", "M53 50Q53 68 59 79H68Q58 66 58 50z"),
    Part(disc(50, 33, 13), "M53 20.4A13 13 0 0 1 53 45.6Q61 33 53 20.4z"),
    collar(15, 44, 8),
    plinth(24),
)
KNIGHT_HEAD = Part(
    "M30 79C30 66 42 60 47 48C43 52 38 53 34 54C31 56 29 61 25 61C20 61 14 56 15 51"
    "C16 46 22 41 25 34C27 28 31 24 36 22L35 10L45 19L51 9L55 20C73 25 80 50 75 79z",
    "M55 20C73 25 80 50 75 79H65C70 54 68 34 55 20z",
)
BISHOP_PARTS = (
    Part("M41 66Q40 74 33 79H67Q60 74 59 66z"),
    Part(
        "M50 19C39 28 31 37 31 48C31 55 35 60 39 63H61C65 60 69 55 69 48C69 37 61 28 50 19z",
        "M58 26C65 33 69 40 69 48C69 55 65 60 61 63H54C63 54 64 40 58 26z",
    ),
    Part(disc(50, 14, 5.5)),
    collar(17, 61, 8),
    plinth(27),
)
ROOK_PARTS = (
    Part("M35 38L32 72H68L65 38z", "M58 38H65L68 72H60z"),
    Part(
        "M26 15H37V23H44.5V15H55.5V23H63V15H74V32L66 40H34L26 32z", "M68 15H74V32L66 40H59L68 31z"
    ),
    collar(23, 70, 9),
    plinth(29),
)
QUEEN_PARTS = (
    Part("M29 72L14 30L33 50L31 21L44 47L50 17L56 47L69 21L67 50L86 30L71 72z", "M86 30L71 72H61z"),
    *(Part(disc(x, y, 5)) for x, y in ((13, 27), (30, 17), (50, 13), (70, 17), (87, 27))),
    collar(25, 70, 9),
    plinth(30),
)
KING_PARTS = (
    Part("M46 6H54V13H61.5V21H54V34H46V21H38.5V13H46z"),
    Part("M50 29C43 29 40 35 41 42L50 60L59 42C60 35 57 29 50 29z"),
    Part(
        "M29 72C27 63 14 58 14 46C14 32 40 28 50 52C60 28 86 32 86 46C86 58 73 63 71 72z",
        "M73 35C81 36 86 40 86 46C86 58 73 63 71 72H62C65 59 84 51 73 35z",
    ),
    collar(25, 70, 9),
    plinth(30),
)
DRAWINGS = {
    PAWN: Drawing(PAWN_PARTS),
    KNIGHT: Drawing((KNIGHT_HEAD, plinth(29)), f"M57 30Q69 44 66 70M22 52l1-1{disc(35, 34, 1.2)}"),
    BISHOP: Drawing(BISHOP_PARTS, "M56 34L47 48"),
    ROOK: Drawing(ROOK_PARTS, "M34 31H66"),
    QUEEN: Drawing(QUEEN_PARTS, "M34 62Q50 56 66 62"),
    KING: Drawing(KING_PARTS, "M50 55V64"),
}


def piece_id(piece: Piece) -> str:
    return f"{COLOR_NAMES[piece.color]}-{piece_name(piece.piece_type)}"


def draw_piece(piece: Piece) -> str:
    """A group that fills a square of `SQUARE_SIZE` at the origin."""
    body, shade, ink = PAINTS[piece.color]
    drawing = DRAWINGS[piece.piece_type]
    paths = []
    for part in drawing.parts:
        paths.append(f'<path d="{part.outline}" stroke="none"/>')
        if part.shade:
            paths.append(f'<path d="{part.shade}" fill="{shade}" stroke="none"/>')
        paths.append(f'<path d="{part.outline}" fill="none"/>')
    if drawing.lines:
        paths.append(f'<path d="{drawing.lines}" fill="none" stroke="{ink}"/>')
    return (
        f'<g id="{piece_id(piece)}" class="{piece_id(piece).replace("-", " ")}" '
        f'transform="scale({SQUARE_SIZE / 100})" fill="{body}" stroke="{OUTLINE}" '
        f'stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round">{"".join(paths)}</g>'
    )


PIECES = {symbol: draw_piece(Piece.from_symbol(symbol)) for symbol in "pnbrqkPNBRQK"}
