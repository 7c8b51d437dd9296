"""The games to review: all those of some files, or those that a question finds."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..._support.text_files import ignore
from ...pgn.io.texts import GameText
from ..database.options import conditions_of, has_conditions
from ..database.sources import Sources
from ..game_files import read_batches

if TYPE_CHECKING:
    from ...database.questions.conditions import Conditions

COUNTED_BYTES = 20_000_000  # larger files are not read twice, just to say how many games they have

Counted = tuple[int | None, Iterator[GameText]]


class GameBatch:
    """Plain files need none of the database's libraries."""

    def __init__(self, paths: list[Path], encoding: str | None, options: dict[str, Any]) -> None:
        self.paths, self.encoding = paths, encoding
        self.player: str | None = options["player"][0] if options["player"] else None
        self.question: tuple[Sources, Conditions] | None = None
        if has_conditions(options) or any(path.is_dir() for path in paths):
            conditions = conditions_of(options)
            self.question = Sources(paths, encoding), conditions

    def why_empty(self) -> str:
        games = "no such game" if self.question else "no game"
        return f"there is {games} in {', '.join(map(str, self.paths))}"

    @property
    def can_be_counted(self) -> bool:
        files = [path for path in self.paths if not path.is_dir()]
        can_read_twice = all(str(path) != "-" and path.is_file() for path in files)
        return can_read_twice and sum(path.stat().st_size for path in files) < COUNTED_BYTES

    def counted_texts(self, on_failure: Callable[[str], None]) -> Counted:
        if self.question:
            return self.found_texts(*self.question, on_failure)
        total = None
        if self.can_be_counted:
            total = sum(map(len, read_batches(self.paths, ignore, ignore, self.encoding)))
        batches = read_batches(self.paths, ignore, on_failure, self.encoding)
        return total, (batch[index] for batch in batches for index in range(len(batch)))

    def found_texts(
        self, sources: Sources, conditions: "Conditions", on_failure: Callable[[str], None]
    ) -> Counted:
        from ...database.questions.found import game_texts

        sources.on_failure = on_failure
        matches, total = sources.matches(conditions), None
        if self.can_be_counted:
            listed = list(matches)
            sources.show_hints()
            matches, total = iter(listed), sum(len(each.rows) for each in listed)
        return total, chain.from_iterable(map(game_texts, matches))
