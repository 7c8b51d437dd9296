"""Turn a chunk of PGN into a database's rows. A cluster's worker can do it: it touches no file."""

import hashlib
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..._support.folding import plain, plain_words
from ...data.tables.arrays import strings
from ...data.tables.schema import MOVE_CODES, START, WHOLE_TEXT, Column, choose_columns
from ...data.tables.tasks import Chunk, Extraction, Fault, Query
from ..arrays import as_arrow, as_numpy
from ..questions.tags import only_if, other_tag
from ..store.layout import EXPORTED

STORED = [
    Column("start", pa.binary(), START),
    Column("moves", pa.binary(), MOVE_CODES),
    Column("pgn", pa.string(), WHOLE_TEXT),
]
TELLING_PLIES = 20  # the same two players may well play a shorter game twice in a day
BATCH_ROWS = 4096  # the extractor then fills the same memory again, and not fresh pages
REMEMBERED_TEXTS = 1 << 17
NOBODY = ["", "nn", "n n", "anonymous", "anon", "unknown", "white", "black"]
DATE = re.compile(r"\s*([0-9]{4})(?:[-./]([0-9]{1,2}|\?+)(?:[-./]([0-9]{1,2}|\?+))?)?\s*")
NUMBER = re.compile(r"0*([0-9]+)")
UNPACKABLE = "Its first position has more in a pocket, or more checks to give, than can be stored."


class StoredQuery(Query):
    def chosen_columns(self) -> list[Column]:
        return [*choose_columns("games", ["game_id"]), *EXPORTED, *STORED]


@lru_cache(REMEMBERED_TEXTS)
def name_words(name: str) -> str:
    """The same for "Magnus Carlsen" and "CARLSEN,Magnus"."""
    return " ".join(sorted(plain_words(name)))


@lru_cache(REMEMBERED_TEXTS)
def date_number(date: str) -> int:
    """Such as 20240515. What is unknown is 0."""
    found = DATE.fullmatch(date)
    parts = [int(part) if part.isdigit() else 0 for part in found.groups("")] if found else [0] * 3
    year, month, day = parts
    return year * 10000 + (month * 100 + (day if day <= 31 else 0) if 0 < month <= 12 else 0)


@lru_cache(REMEMBERED_TEXTS)
def round_words(text: str) -> str:
    return " ".join(NUMBER.sub(r"\1", word) for word in plain_words(text))


def for_each_text(column: pa.ChunkedArray, convert: Callable[[str], Any], kind: Any) -> pa.Array:
    """Each different text is converted once. A missing one counts as empty."""
    coded = column.combine_chunks().dictionary_encode(null_encoding="encode")
    values = [convert(text or "") for text in coded.dictionary.to_pylist()]
    converted = strings(values) if kind is str else as_arrow(np.array(values, kind))
    return converted.take(coded.indices)


def written_dates(games: pa.Table) -> pa.ChunkedArray:
    dates = [games[name].cast(pa.string()) for name in ("Date", "UTCDate")]
    return pc.coalesce(dates[0], other_tag(games, "Date"), dates[1])


def identities(games: pa.Table, dates: pa.ChunkedArray) -> pa.Array:
    """A digest that two copies of one game share."""
    players = games["white_words"], games["black_words"]
    is_in_doubt = as_numpy(games["plies"]) < TELLING_PLIES
    for words in players:
        is_in_doubt |= as_numpy(pc.is_in(words, strings(NOBODY)))
    doubts = as_arrow(is_in_doubt)
    times = pc.coalesce(games["UTCTime"].cast(pa.string()), other_tag(games, "UTCTime"))
    fields = [
        *players,
        for_each_text(dates, lambda date: str(date_number(date) or round_words(date)), str),
        for_each_text(games["Round"], round_words, str),
        for_each_text(only_if(doubts, games["Site"]), lambda site: plain(site).strip(), str),
        only_if(doubts, times),
        pc.binary_length(games["start"]).cast(pa.string()),
        games["start"],
        games["moves"],
    ]
    joined = pc.binary_join_element_wise(
        *(field.cast(pa.binary()) for field in fields),
        strings(["\n"])[0].cast(pa.binary()),
        null_handling="replace",
    )
    digests = b"".join(hashlib.sha256(text).digest()[:16] for text in joined.to_pylist())
    return pa.Array.from_buffers(pa.binary(16), len(games), [None, pa.py_buffer(digests)])


def file_names(chunk: Chunk, games: pa.Table) -> pa.Array:
    names = strings(batch.source.encode(errors="replace").decode() for batch in chunk.batches)
    ends = chunk.first_id + np.cumsum([len(batch) for batch in chunk.batches])
    return names.take(as_arrow(ends.searchsorted(as_numpy(games["game_id"]), "right")))


def rows_of(chunk: Chunk, with_identity: bool = True) -> tuple[pa.Table, list[Fault]]:
    """Each sound game has a row, whose `game_id` is its place in the input."""
    extraction = Extraction(StoredQuery("games", variants=True))
    games = pa.Table.from_batches(extraction.record_batches(chunk, BATCH_ROWS))
    games = games.append_column("file", file_names(chunk, games))
    faults = extraction.faults
    if games["start"].null_count:
        places = games.filter(games["start"].is_null()).select(["game_id", "file", "line"])
        faults += (Fault(**row, move=None, reason=UNPACKABLE) for row in places.to_pylist())
        games = games.filter(games["start"].is_valid())
    try:
        games.validate(full=True)
    except pa.ArrowInvalid as error:
        raise ValueError(f"{chunk.batches[0].source}: some of its text is not Unicode") from error
    dates = written_dates(games)
    added = {
        "white_words": for_each_text(games["White"], name_words, str),
        "black_words": for_each_text(games["Black"], name_words, str),
        "date_number": for_each_text(dates, date_number, np.int32),
        "text_bytes": pc.binary_length(games["pgn"]),
    }
    for name, column in added.items():
        games = games.append_column(name, column)
    if with_identity:
        games = games.append_column("identity", identities(games, dates))
    return games, sorted(faults, key=lambda fault: fault.game_id)
