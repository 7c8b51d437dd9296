"""Which openings a typed name or ECO code means."""

import re
from collections.abc import Callable, Collection

from .._support.folding import plain_words
from ..rules.errors import quoted
from .names import Opening

ECO_RANGE = re.compile(r"([A-E][0-9]{0,2})(?:\s*[-–]\s*([A-E])?([0-9]{2}))?")


def spaced(name: str) -> str:
    return f" {' '.join(plain_words(name))} ".replace(" defence ", " defense ")


def openings_meant(text: str, openings: Collection[Opening]) -> set[Opening]:
    """A name's beginning comes first, so that "French" is not the Sicilian's French Variation."""
    tests: list[Callable[[Opening], bool]]
    if codes := ECO_RANGE.fullmatch(text.strip().upper()):
        last = (codes[2] or codes[1][0]) + codes[3] if codes[3] else codes[1].ljust(3, "9")
        tests = [lambda opening: codes[1] <= opening.eco <= last]
    else:
        phrase = spaced(text)
        words = [f" {word} " for word in phrase.split()]
        tests = [
            lambda opening: spaced(opening.name).startswith(phrase),
            lambda opening: phrase in spaced(opening.name),
            lambda opening: bool(words) and all(map(spaced(str(opening)).__contains__, words)),
        ]
    for test in tests:
        if meant := set(filter(test, openings)):
            return meant
    raise ValueError(
        f"no opening is called {quoted(text)}: give words of its name, or a code such as B90"
    )
