"""Store a batch of games with one statement, and the batch's other writes in the same commit.

Each statement costs a wait for the GIL, and on PostgreSQL a round trip as well.
"""

import itertools
import json
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sql

from .rows import CHANGING_COLUMNS, COLUMNS

CHANNEL = "bitrook_games"
ROWS_PER_STATEMENT = 64  # their news must fit in a notification's 8,000 bytes
Row = dict[str, Any]

INSERT = f"INSERT INTO games ({', '.join(COLUMNS)})"
OVER_PREVIOUS_VERSION = (
    "ON CONFLICT (id) DO UPDATE SET "
    + ", ".join(f"{name} = excluded.{name}" for name in CHANGING_COLUMNS)
    + " WHERE games.version = excluded.version - 1"
)
SQLITE_VALUES = f"({', '.join('?' * len(COLUMNS))})"
POSTGRES_STORE = f"""
    WITH stored AS (
        {INSERT} SELECT {", ".join(COLUMNS)} FROM json_populate_recordset(NULL::games, %s::json)
        {OVER_PREVIOUS_VERSION} RETURNING id || ' ' || version AS news
    )
    SELECT news, pg_notify('{CHANNEL}', concat_ws(' ', %s::text, news))
    FROM (SELECT string_agg(news, ' ') AS news FROM stored) AS all_stored
"""
values_of = operator.itemgetter(*COLUMNS)


class GameWrite(NamedTuple):
    """It answers whether it was stored. `along_with` is a new game, added only if so."""

    row: Row
    along_with: Row | None = None


class OtherWrite(NamedTuple):
    locks: str  # names the row, for the order
    work: Callable[[sql.Connection], Any]


Write = GameWrite | OtherWrite


def store_in_sqlite(db: sql.Connection, rows: Sequence[Row]) -> list[bool]:
    def count_stored(some: Sequence[Row]) -> int:
        statement = f"{INSERT} VALUES {', '.join([SQLITE_VALUES] * len(some))}"
        values = tuple(itertools.chain.from_iterable(map(values_of, some)))
        return db.exec_driver_sql(f"{statement} {OVER_PREVIOUS_VERSION}", values).rowcount

    if len(rows) == 1:
        return [count_stored(rows) == 1]
    db.exec_driver_sql("SAVEPOINT together")
    stored = [True] * len(rows)
    if count_stored(rows) < len(rows):  # some have lost a race: find out which
        db.exec_driver_sql("ROLLBACK TO together")
        stored = [count_stored([row]) == 1 for row in rows]
    db.exec_driver_sql("RELEASE together")
    return stored


def store_in_postgres(db: sql.Connection, rows: Sequence[Row], sender: str) -> list[bool]:
    news = db.exec_driver_sql(POSTGRES_STORE, (json.dumps(rows, ensure_ascii=False), sender))
    stored = set((news.scalar() or "").split()[::2])
    return [row["id"] in stored for row in rows]


def statements_for(games: dict[int, GameWrite]) -> Iterator[list[int]]:
    """Their keys in order of id, with no game twice in one statement."""
    keys: list[int] = []
    for key in sorted(games, key=lambda key: games[key].row["id"]):
        is_repeat = keys and games[keys[-1]].row["id"] == games[key].row["id"]
        if is_repeat or len(keys) == ROWS_PER_STATEMENT:
            yield keys
            keys = []
        keys.append(key)
    if keys:
        yield keys


def commit(writes: list[Write], db: sql.Connection, sender: str) -> list[Any]:
    """Every process locks rows in the same order, so that none can deadlock."""
    is_sqlite = db.dialect.name == "sqlite"

    def store(rows: Sequence[Row]) -> list[bool]:
        return store_in_sqlite(db, rows) if is_sqlite else store_in_postgres(db, rows, sender)

    games = {key: each for key, each in enumerate(writes) if isinstance(each, GameWrite)}
    others = {key: each for key, each in enumerate(writes) if isinstance(each, OtherWrite)}
    statements = list(statements_for(games))
    needs_transaction = (
        bool(others) or len(statements) > 1 or any(each.along_with for each in games.values())
    )
    if needs_transaction:
        db.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "BEGIN")
    results: list[Any] = [None] * len(writes)
    for key in sorted(others, key=lambda key: others[key].locks):
        results[key] = others[key].work(db)
    for keys in statements:
        for key, is_stored in zip(keys, store([games[key].row for key in keys]), strict=True):
            results[key] = is_stored
            if is_stored and (new_row := games[key].along_with):
                store([new_row])
    if needs_transaction:
        db.exec_driver_sql("COMMIT")
    return results
