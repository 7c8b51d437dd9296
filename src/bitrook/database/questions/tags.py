"""Conditions on tags, computed on the columns of the table of games."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...data.tables.arrays import strings
from ...data.tables.schema import OF_TAGS, Column
from ...data.tables.where import Condition
from ..arrays import Numbers, as_arrow, as_numpy
from ..store.layout import SCHEMAS
from .tag_conditions import ALL_RULES, SIDES, TagConditions

SAYS_NOTHING = r"^(\?[?.:]*)?$"
COMPUTED = OF_TAGS | {
    name: Column(name, SCHEMAS["games"].field(name).type, None)
    for name in ("plies", "chess960", "ending", "date_number")
}


@lru_cache(8)
def condition_of(text: str) -> Condition:
    return Condition(text, COMPUTED)


def only_if(verdicts: pa.Array, values: pa.Array) -> pa.Array:
    return pc.if_else(verdicts, values, pa.nulls(len(values), values.type))


def other_tag(games: pa.Table, name: str) -> pa.Array:
    """One that has no column, or did not fit it. As in an export, its case does not matter."""
    tags = games["tags"].combine_chunks()
    lowered = pa.MapArray.from_arrays(tags.offsets, pc.ascii_lower(tags.keys), tags.items)
    values = pc.map_lookup(lowered, strings([name.lower()])[0], "last")
    return only_if(pc.invert(pc.match_substring_regex(values, SAYS_NOTHING)), values)


def stored_names(names: Sequence[str]) -> list[str]:
    """The columns that hold these."""
    known = {*SCHEMAS["games"].names, "pgn"}
    return list(dict.fromkeys(name if name in known else "tags" for name in names))


def chosen_columns(games: pa.Table, names: Sequence[str]) -> pa.Table:
    has = games.column_names
    return pa.table(
        {name: games[name] if name in has else other_tag(games, name) for name in names}
    )


def has_words(names: pa.ChunkedArray, words: Sequence[str]) -> Numbers:
    rows = np.flatnonzero(as_numpy(pc.match_substring(names, max(words, key=len))))
    nothing, space = strings(["", " "])
    spaced = pc.binary_join_element_wise(nothing, names.take(as_arrow(rows)), nothing, space)
    found = [as_numpy(pc.match_substring(spaced, f" {word} ")) for word in words]
    has_all = np.zeros(len(names), np.bool_)
    has_all[rows] = np.logical_and.reduce(found)
    return has_all


def names_with_any(words: Sequence[str], read: Callable[[list[str]], pa.Table]) -> Counter[str]:
    """The players whose names hold one of the words, with their games."""
    games, names = read(["White", "Black", "white_words", "black_words"]), Counter[str]()
    for side in SIDES:
        has_any = np.logical_or.reduce([has_words(games[f"{side}_words"], [w]) for w in words])
        counts = games[side.title()].filter(as_arrow(has_any)).value_counts()
        names.update(dict(zip(*(half.to_pylist() for half in counts.flatten()), strict=True)))
    return names


def have_players(games: pa.Table, conditions: TagConditions) -> Numbers:
    verdicts = np.zeros(len(games), np.bool_)
    for side in conditions.sides:
        seats = zip(SIDES if side == SIDES[0] else SIDES[::-1], conditions.players, strict=False)
        plays = [has_words(games[f"{seat}_words"], words) for seat, words in seats]
        verdicts |= np.logical_and.reduce(plays)
    return verdicts


def meet(conditions: TagConditions, read: Callable[[list[str]], pa.Table]) -> Numbers:
    """A verdict for each game. `read` gives columns by name."""
    tests = [condition_of(text) for text in conditions.where]
    tags = [[column.name for column in test.columns] for test in tests]
    names = [f"{side}_words" for side in SIDES if conditions.players]
    games = read(stored_names(["rules", *names, *chain.from_iterable(tags)]))
    has_rules = as_numpy(pc.equal(games["rules"], strings([conditions.rules])[0]))
    verdicts = [has_rules | (conditions.rules == ALL_RULES)]
    for test, own_tags in zip(tests, tags, strict=True):
        batch = chosen_columns(games, own_tags).combine_chunks().to_batches()[0]
        verdicts.append(np.frombuffer(test.chosen(batch), np.bool_))
    if conditions.players:
        verdicts.append(have_players(games, conditions))
    return np.logical_and.reduce(verdicts)
