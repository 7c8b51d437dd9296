"""Text without what few people type: capitals, accents and punctuation."""

import re
import unicodedata
from itertools import filterfalse

# Unicode does not take these letters apart.
UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
APOSTROPHES = re.compile("['’ʼ`]")
WORD = re.compile(r"[^\s!-/:-@\[-^{-~‐-‟、。・]+")


def plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().translate(UNACCENTED)
    return "".join(filterfalse(unicodedata.combining, letters))


def plain_words(text: str) -> list[str]:
    return WORD.findall(APOSTROPHES.sub("", plain(text)))
