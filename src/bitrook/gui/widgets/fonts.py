"""The system's fonts. A line of text is drawn in the first that has all its letters."""

from functools import cache, lru_cache

import pygame
import pygame.freetype

# Without any of these, pygame's own font is used.
FAMILIES = ("notosans", "segoeui", "helveticaneue", "roboto", "ubuntu", "dejavusans", "arial")
FAMILIES_FOR_OTHER_SCRIPTS = (
    *("notosanscjksc", "notosanssc", "sourcehansanssc", "wenquanyimicrohei", "wenquanyizenhei"),
    *("microsoftyahei", "simsun", "yugothic", "malgungothic", "nirmalaui"),
    *("pingfangsc", "hiraginosansgb", "stheiti", "applesdgothicneo", "arialunicodems"),
    *("notosanscjkjp", "nanumgothic", "dejavusans", "droidsansfallback", "unifont"),
)


@cache
def usual_path(bold: bool) -> str | None:
    return pygame.font.match_font(FAMILIES, bold=bold)


@cache
def face(path: str | None) -> pygame.freetype.Font | None:
    """Unlike `pygame.font`, it tells which letters it lacks."""
    pygame.freetype.init()
    try:
        return pygame.freetype.Font(path, 12)
    except (OSError, pygame.error):
        return None


def letters_lacking(path: str | None, text: str) -> int:
    opened = face(path)
    return len(text) if opened is None else list(opened.get_metrics(text)).count(None)  # type: ignore[arg-type]


@lru_cache(4096)
def path_for(text: str, bold: bool) -> str | None:
    best = usual_path(bold)
    fewest = 0 if text.isascii() else letters_lacking(best, text)
    for family in FAMILIES_FOR_OTHER_SCRIPTS:
        path = pygame.font.match_font(family, bold=bold) if fewest else None
        if path and (lacking := letters_lacking(path, text)) < fewest:
            best, fewest = path, lacking
    return best


@lru_cache(64)
def sized(path: str | None, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(path, max(pixels if path else round(pixels * 1.35), 4))


def font_for(text: str, pixels: int, bold: bool) -> pygame.font.Font:
    return sized(path_for(text, bold), pixels)
