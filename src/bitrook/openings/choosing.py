"""Which openings a typed name or ECO code means."""

import re
from collections.abc import Callable, Collection

from .._support.folding import plain_words
from ..rules.errors import quoted
from .names import Opening

ECO_RANGE = re.compile(r"([A-E][0-9]{0,2})(?:\s*[-–]\s*([A-E])?([0-9]{2}))?")


# What Lichess's list calls otherwise.
SPELLINGS = {"defence": "defense", "centre": "center", "petroff": "petrovs", "petrov": "petrovs"}
FAMILIES = {"spanish": "ruy lopez", "russian": "petrovs"}


def spaced(name: str) -> str:
    return f" {' '.join(SPELLINGS.get(word, word) for word in plain_words(name))} "


def families_beginning(phrase: str, openings: Collection[Opening]) -> list[str]:
    words = phrase.split()
    if words and words[0] in FAMILIES and set(words[1:]) <= {"game", "opening", "defense"}:
        phrase = f" {FAMILIES[words[0]]} "
    families = {spaced(opening.name.partition(":")[0]) for opening in openings}
    return [family for family in families if family.startswith(phrase)]


def is_among(opening: Opening, families: list[str]) -> bool:
    """As its own family or as a variation. The Semi-Slav is no line of the Slav."""
    own, _, variation = map(spaced, opening.name.partition(":"))
    return own in families or any(family in variation for family in families)


def openings_meant(text: str, openings: Collection[Opening]) -> set[Opening]:
    """A family comes first, so that "French" is not the Sicilian's French Variation."""
    tests: list[Callable[[Opening], bool]]
    if codes := ECO_RANGE.fullmatch(text.strip().upper()):
        last = (codes[2] or codes[1][0]) + codes[3] if codes[3] else codes[1].ljust(3, "9")
        tests = [lambda opening: codes[1] <= opening.eco <= last]
    else:
        phrase = spaced(text)
        words = [f" {word} " for word in phrase.split()]
        families = families_beginning(phrase, openings)
        tests = [
            lambda opening: is_among(opening, families),
            lambda opening: phrase in spaced(opening.name),
            lambda opening: bool(words) and all(map(spaced(str(opening)).__contains__, words)),
        ]
    for test in tests:
        if meant := set(filter(test, openings)):
            return meant
    raise ValueError(
        f"no opening is called {quoted(text)}: give words of its name, or a code such as B90"
    )
