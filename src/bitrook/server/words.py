"""A list kept as one string, as it is stored: adding to it or writing it out visits no items."""

from __future__ import annotations

from collections.abc import Iterable, Iterator


class Words:
    """It never changes. A word has no space in it, and nothing that JSON would escape."""

    __slots__ = ("_count", "text")

    def __init__(self, text: str = "", count: int | None = None) -> None:
        self.text = text
        self._count = len(text.split()) if count is None else count

    @classmethod
    def of(cls, words: Iterable[str]) -> Words:
        return cls(" ".join(words))

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        return iter(self.text.split())

    def __getitem__(self, index: int) -> str:
        """Counted from the start, but quickest near the end."""
        from_end = self._count - index
        return self.text.rsplit(" ", from_end)[-from_end]

    def plus(self, word: str) -> Words:
        return Words(f"{self.text} {word}" if self.text else word, self._count + 1)

    def first(self, count: int) -> Words:
        return Words.of(self.text.split()[:count])

    def json(self) -> str:
        return '["' + self.text.replace(" ", '","') + '"]' if self.text else "[]"


NO_WORDS = Words()
