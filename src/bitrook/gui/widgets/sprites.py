"""Shapes drawn from SVG at the exact size wanted, so that they are sharp in any window."""

import io
import math
from functools import lru_cache
from itertools import product

import pygame

from ... import svg
from ...rules.piece import Piece
from ...svg.drawing import element, paint

# Strokes on a grid of 24.
ICONS = {
    "first": "M6 5V19M18 5L10 12L18 19",
    "back": "M15.5 5L7.5 12L15.5 19",
    "forward": "M8.5 5L16.5 12L8.5 19",
    "last": "M18 5V19M6 5L14 12L6 19",
    "flip": "M8 19V5M4 9L8 5L12 9M16 5V19M12 15L16 19L20 15",
    "undo": "M9 4L4 9L9 14M4 9H14.5A5.5 5.5 0 0 1 14.5 20H10",
    "hint": "M9 17C9 13.5 6 13 6 9A6 6 0 0 1 18 9C18 13 15 13.5 15 17ZM10 21H14",
    "draw": "M5 9H19M5 15H19",
    "resign": "M6 21V4H19L15.5 8.5L19 13H6",
    "review": "M4 4V20H20M8 15L12 9L15 13L20 6",
    "new": "M12 5V19M5 12H19",
    "delete": "M6 6L18 18M18 6L6 18",
    "book": "M12 7C10 5 6 5 3 5V18C6 18 10 18 12 20C14 18 18 18 21 18V5C18 5 14 5 12 7V20",
    "sound": "M3 9H7L12 5V19L7 15H3ZM16 9C17.5 11 17.5 13 16 15M19 6C22.5 10 22.5 14 19 18",
    "muted": "M3 9H7L12 5V19L7 15H3ZM16 9L22 15M22 9L16 15",
    "folder": "M3 19V5H9L11 8H21V19Z",
    "file": "M6 3H14L19 8V21H6ZM13 3V9H19",
}


def render(content: str, width: int, height: int, view: str | None = None) -> pygame.Surface:
    box = view or f"0 0 {width} {height}"
    markup = element("svg", content, width=max(width, 1), height=max(height, 1), viewBox=box)
    return pygame.image.load(io.BytesIO(markup.encode()), "shape.svg").convert_alpha()


@lru_cache(128)
def piece(symbol: str, side: int) -> pygame.Surface:
    return render(svg.PIECES[symbol], side, side, f"0 0 {svg.SQUARE_SIZE} {svg.SQUARE_SIZE}")


@lru_cache(32)
def ghost(symbol: str, side: int) -> pygame.Surface:
    faded = piece(symbol, side).copy()
    faded.fill((255, 255, 255, 80), special_flags=pygame.BLEND_RGBA_MULT)
    return faded


@lru_cache(32)
def trophy(piece_type: int, side: int) -> pygame.Surface:
    """A captured piece: grey, since a black one would not show on the page."""
    grey = piece(Piece(piece_type, True).symbol(), side).copy()
    grey.fill((175, 172, 190), special_flags=pygame.BLEND_RGB_MULT)
    return grey


@lru_cache(128)
def icon(name: str, side: int, color: str) -> pygame.Surface:
    round_ends = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    path = element("path", "", d=ICONS[name], fill="none", stroke=color, stroke_width=2.2)
    return render(element("g", path, **round_ends), side, side, "0 0 24 24")


@lru_cache(64)
def disc(side: int, color: str, radius: int = 50) -> pygame.Surface:
    shape = element("circle", "", cx=50, cy=50, r=radius, **paint("fill", color))
    return render(shape, side, side, "0 0 100 100")


@lru_cache(32)
def ring(side: int, color: str) -> pygame.Surface:
    stroke = paint("stroke", color)
    shape = element("circle", "", cx=50, cy=50, r=45, fill="none", stroke_width=8, **stroke)
    return render(shape, side, side, "0 0 100 100")


@lru_cache(8)
def corners(side: int, color: str) -> pygame.Surface:
    """Marks a target that has a piece on it, which would hide a dot."""
    outline = "M0 0H24L0 24ZM100 0V24L76 0ZM0 100V76L24 100ZM100 100H76L100 76Z"
    return render(element("path", "", d=outline, **paint("fill", color)), side, side, "0 0 100 100")


@lru_cache(4)
def check_glow(side: int) -> pygame.Surface:
    gradient = svg.CHECK_GRADIENT.replace(
        ">", ' gradientUnits="userSpaceOnUse" cx="50" cy="50" r="62">', 1
    )
    tile = element("rect", width=100, height=100, fill="url(#check_gradient)")
    return render(element("defs", gradient) + tile, side, side, "0 0 100 100")


@lru_cache(32)
def tint(size: tuple[int, int], color: str) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(color)
    return surface


@lru_cache(96)
def rounded(size: tuple[int, int], color: str, radius: int) -> pygame.Surface:
    """Only the corners go through SVG, which is slow over a large area."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(color)
    radius = min(radius, min(size) // 2)
    for right, below in product((0, 1), repeat=2):
        corner = pygame.Rect(right * (size[0] - radius), below * (size[1] - radius), radius, radius)
        quarter = corner.move_to(topleft=(right * radius, below * radius))
        surface.blit(disc(2 * radius, "#ffffff"), corner, quarter, pygame.BLEND_RGBA_MIN)
    return surface


@lru_cache(48)
def arrow(across: int, down: int, side: int, color: str, weight: float) -> pygame.Surface:
    """Fills the box round two squares of this side, whose centres are so far apart."""
    length = math.hypot(across, down)
    shaft, wing, head = (side * weight * part for part in (0.085, 0.27, 0.42))
    half = [(side * 0.2, shaft), (length - head, shaft), (length - head, wing)]
    outline = [*half, (length, 0), *((x, -y) for x, y in reversed(half))]
    start = f"{side / 2 + max(-across, 0)} {side / 2 + max(-down, 0)}"
    shape = element(
        "polygon",
        "",
        points=" ".join(f"{x:.1f},{y:.1f}" for x, y in outline),
        transform=f"translate({start}) rotate({math.degrees(math.atan2(down, across)):.3f})",
        **paint("fill", color),
    )
    return render(shape, abs(across) + side, abs(down) + side)
