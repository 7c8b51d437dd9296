"""The games that a question has found, as games, text or an Arrow table."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING

import numpy as np

from ...pgn import Game
from ...pgn.io.batches import Splitter
from ...pgn.io.texts import GameText
from ...pgn.write.cleaning import read_everything
from ..arrays import as_arrow
from .parts import Matches

if TYPE_CHECKING:
    import pyarrow as pa

USUAL_COLUMNS = (
    *("game_id", "White", "Black", "WhiteElo", "BlackElo", "Result", "Date", "Event", "Site"),
    *("Round", "ECO", "plies", "ply"),
)


def pgn_of(found: Matches) -> list[str]:
    return found.part.read(["pgn"], found.rows)["pgn"].to_pylist()


def game_text(pgn: str, file: str = "a stored game", line: int = 1) -> GameText:
    return Splitter(file, line - 1).feed(pgn.encode(), True)[0]


def game_texts(found: Matches) -> Iterator[GameText]:
    """Each knows the place that it came from."""
    rows = found.part.read(["file", "line", "pgn"], found.rows).to_pylist()
    return (game_text(**row) for row in rows)


def checked_names(columns: Iterable[str]) -> list[str]:
    from ...data.tables.schema import find_column
    from ..store.layout import SCHEMAS

    own = [*SCHEMAS["games"].names, "pgn", "ply"]
    names = []
    for name in [columns] if isinstance(columns, str) else columns:
        if name not in own and not name[:1].isupper():
            guess = get_close_matches(name, own, 1)
            advice = f"did you mean {guess[0]}?" if guess else f"there are {', '.join(own)}"
            raise ValueError(f"there is no column {name!r}: {advice}")
        names.append(name if name in own else find_column(name, {}).name)
    if not names:
        raise ValueError("choose at least one column")
    return list(dict.fromkeys(names))


def table_of(found: Matches, names: Sequence[str]) -> "pa.Table":
    import pyarrow as pa

    from .tags import chosen_columns, stored_names

    stored = stored_names(["game_id", *(name for name in names if name != "ply")])
    games = found.part.read(stored, found.rows)
    plies = pa.nulls(len(games), pa.int32()) if found.plies is None else as_arrow(found.plies)
    return chosen_columns(games.append_column("ply", plies.cast(pa.int32())), names)


class Found:
    """Games in the order in which they were added. Iterate over it for each as a `pgn.Game`."""

    def __init__(self, matches: Iterable[Matches]) -> None:
        self._matches = list(matches)

    def __len__(self) -> int:
        return sum(len(each.rows) for each in self._matches)

    def __repr__(self) -> str:
        return f"<Found: {len(self):,} games>"

    def __iter__(self) -> Iterator[Game]:
        return (read_everything(game_text(pgn)) for pgn in self.texts())

    def texts(self) -> Iterator[str]:
        """Each game's own PGN, with its comments and variations."""
        return (pgn for each in self._matches for pgn in pgn_of(each))

    def table(self, columns: Iterable[str] = USUAL_COLUMNS) -> "pa.Table":
        """A row for each game: any tags, the columns of `games`, its `pgn`, and `ply`.

        `ply` is where the game first has the position that was asked for, or else the men.
        """
        import pyarrow as pa

        from ..store.layout import SCHEMAS

        names = checked_names(columns)
        if self._matches:
            return pa.concat_tables(table_of(each, names) for each in self._matches)
        kinds = {field.name: field.type for field in SCHEMAS["games"]} | {"ply": pa.int32()}
        return pa.schema((name, kinds.get(name, pa.string())) for name in names).empty_table()

    def best(self, count: int) -> "Found":
        """So many with the highest ratings; of equals, the latest. They stay in their order."""
        if not self._matches:
            return self
        facts = np.hstack([each.facts() for each in self._matches])
        _, white, black, date = facts.astype(np.int64)
        merit = (white + black) * 10**8 + date
        is_kept = np.zeros(len(merit), np.bool_)
        if count > 0:
            is_kept[merit.argpartition(-min(count, len(merit)))[-count:]] = True
        ends = np.cumsum([len(each.rows) for each in self._matches])[:-1]
        pairs = zip(self._matches, np.split(is_kept, ends), strict=True)
        return Found(each.only(kept) for each, kept in pairs if kept.any())
