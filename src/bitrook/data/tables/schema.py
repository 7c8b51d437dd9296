"""The columns of the two tables. Tags keep their PGN names, and the rest are in small letters."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

import pyarrow as pa

from ...pgn.tree.headers import TAG_NAME
from ...rules.errors import quoted
from .extraction import BASE_TIME, INCREMENT, OTHER_TAGS

SCHEMA_VERSION = 1

TAG_KINDS = (pa.string(), pa.int32(), pa.date32(), pa.time32("ms"))  # as numbered in values.pxd
TEXT, NUMBER, DATE, TIME = TAG_KINDS
USUAL_TAGS = {
    **dict.fromkeys(("Event", "Site"), TEXT),
    "Date": DATE,
    **dict.fromkeys(("Round", "White", "Black", "Result"), TEXT),
    **dict.fromkeys(("WhiteElo", "BlackElo", "WhiteRatingDiff", "BlackRatingDiff"), NUMBER),
    **dict.fromkeys(("WhiteTitle", "BlackTitle"), TEXT),
    "UTCDate": DATE,
    "UTCTime": TIME,
    **dict.fromkeys(("TimeControl", "Termination", "ECO", "Opening", "Variant", "FEN"), TEXT),
}
RATINGS = ("WhiteElo", "BlackElo")  # a fifth kind
KNOWN_TAGS = USUAL_TAGS | {
    **dict.fromkeys(("EventDate", "EndDate"), DATE),
    **dict.fromkeys(("WhiteFideId", "BlackFideId", "PlyCount"), NUMBER),
}

# As numbered in move_columns.pxd.
GAME_ID, LINE, CHESS960, PLY, FEN, PACKED, HISTORY, HASH, ENDING, RULES = range(10)
MOVE, SAN, CLOCK, CENTIPAWNS, MATE = range(10, 15)
LIST_OFFSET = 5  # from one of these last five to the column of its lists
MOVE_CODES, START, WHOLE_TEXT = range(20, 23)


class Column(NamedTuple):
    name: str
    type: pa.DataType
    source: int | None  # where the extractor keeps it; None for a tag


def by_name(*columns: tuple[str, pa.DataType, int]) -> dict[str, Column]:
    return {column[0]: Column(*column) for column in columns}


OF_TAGS = by_name(("base_time", pa.float64(), BASE_TIME), ("increment", pa.float64(), INCREMENT))
OF_BOTH = OF_TAGS | by_name(
    ("game_id", pa.int64(), GAME_ID),
    ("line", pa.int64(), LINE),
    ("chess960", pa.bool_(), CHESS960),
    ("rules", pa.string(), RULES),
    ("tags", pa.map_(pa.string(), pa.string()), OTHER_TAGS),
)
COMPUTED = {
    "games": OF_BOTH
    | by_name(
        ("plies", pa.int32(), PLY),
        ("moves", pa.list_(pa.string()), MOVE),
        ("sans", pa.list_(pa.string()), SAN),
        ("clocks", pa.list_(pa.float64()), CLOCK),
        ("evals", pa.list_(pa.int32()), CENTIPAWNS),
        ("mates", pa.list_(pa.int32()), MATE),
        ("final_fen", pa.string(), FEN),
        ("ending", pa.string(), ENDING),
    ),
    "positions": OF_BOTH
    | by_name(
        ("ply", pa.int32(), PLY),
        ("fen", pa.string(), FEN),
        ("packed", pa.binary(), PACKED),
        ("history", pa.binary(), HISTORY),
        ("hash", pa.uint64(), HASH),
        ("move", pa.string(), MOVE),
        ("san", pa.string(), SAN),
        ("clock", pa.float64(), CLOCK),
        ("eval", pa.int32(), CENTIPAWNS),
        ("mate", pa.int32(), MATE),
    ),
}
DEFAULT_COLUMNS = {
    "games": (
        *("game_id", *USUAL_TAGS, "tags", "base_time", "increment", "chess960", "plies", "moves"),
        *("clocks", "evals", "mates", "final_fen", "ending"),
    ),
    "positions": (
        *("game_id", "ply", "fen", "hash", "move", "clock", "eval", "mate"),
        *("Result", "WhiteElo", "BlackElo"),
    ),
}


def find_column(name: str, computed: dict[str, Column]) -> Column:
    """Any other name that begins with a capital is a tag that holds text."""
    if name in computed:
        return computed[name]
    for tag, kind in KNOWN_TAGS.items():
        if tag.lower() == name.lower() and name != "fen":
            return Column(tag, kind, None)
    is_computed = name.lower() in computed and name.lower() != "rules"  # a tag that programs read
    if name[:1].isupper() and TAG_NAME.fullmatch(name) and not is_computed:
        return Column(name, TEXT, None)
    guesses = [each for each in computed if each in (name.lower(), f"final_{name}")]
    guesses += get_close_matches(name, [*computed, *KNOWN_TAGS], 1)
    advice = f"did you mean {guesses[0]}?" if guesses else f"there are {', '.join(computed)}."
    raise ValueError(f"there is no column {quoted(name)}: {advice} Tags begin with a capital")


def choose_columns(table: str, names: Iterable[str] | None) -> list[Column]:
    """`"*"` stands for the default columns."""
    listed = ["*"] if names is None else [names] if isinstance(names, str) else list(names)
    spelled = [
        each for name in listed for each in (DEFAULT_COLUMNS[table] if name == "*" else [name])
    ]
    columns = list(dict.fromkeys(find_column(name, COMPUTED[table]) for name in spelled))
    seen: dict[str, str] = {}
    for column in columns:
        if (other := seen.setdefault(column.name.lower(), column.name)) != column.name:
            raise ValueError(
                f"databases would not tell the columns {other} and {column.name} apart"
            )
    if not columns:
        raise ValueError("choose at least one column")
    return columns


def schema_of(table: str, columns: Iterable[Column]) -> pa.Schema:
    metadata = {"bitrook.table": table, "bitrook.schema_version": str(SCHEMA_VERSION)}
    return pa.schema([(column.name, column.type) for column in columns], metadata)
