"""Open the database that a URL names, and bring its tables up to date."""

import contextlib
import socket
import sqlite3
import time
from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from ..._support.extras import needs_extra

MIGRATIONS = Path(__file__).with_name("migrations")
MIGRATION_LOCK = int.from_bytes(b"bitrook")
WAIT_SECONDS = 10
CONNECT_SECONDS = 5
EXPECTED = "give a file name, sqlite:///FILE or postgresql://USER@HOST/DATABASE"
POSTGRES_DEFAULTS = {
    "connect_timeout": str(CONNECT_SECONDS),
    "tcp_user_timeout": str(WAIT_SECONDS * 1000),
    "keepalives_idle": str(WAIT_SECONDS),
    "client_encoding": "utf8",
    "application_name": "bitrook",
}


class DatabaseError(ValueError):
    """The database cannot be used."""


def read_url(text: str) -> sql.URL:
    if "://" not in text and not text.startswith(("sqlite:", "postgres:", "postgresql:")):
        url = sql.URL.create("sqlite", database=text)
    else:
        try:
            url = sql.make_url(text)
        except (sql.exc.ArgumentError, ValueError):  # the text may hold a password: do not show it
            raise DatabaseError(f"cannot read the database URL: {EXPECTED}") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise DatabaseError(f"{backend} databases are not supported: {EXPECTED}")
    if url.database in (None, "", ":memory:"):
        raise DatabaseError(f"games must be kept in a file: {EXPECTED}")
    return sql.URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))


def describe(url: sql.URL) -> str:
    """Without any password."""
    if url.drivername == "sqlite":
        return str(url.database)
    plain = url.set(drivername="postgresql").difference_update_query(["password", "sslpassword"])
    return plain.render_as_string(hide_password=True)


def postgres_defaults(url: sql.URL) -> dict[str, str]:
    return {name: value for name, value in POSTGRES_DEFAULTS.items() if name not in url.query}


def prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # a commit outlasts a power cut
    connection.execute("PRAGMA fullfsync = ON")  # on macOS too
    give_up_at = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:  # this one lock is not waited for
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.05)


def limit_waits(connection: sql.Connection, seconds: float) -> None:
    """A process that hangs must not keep its rows locked, nor hold up the others for ever."""
    milliseconds = round(seconds * 1000)
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {milliseconds}")
    else:
        connection.exec_driver_sql(
            f"SET lock_timeout = {milliseconds};"
            f"SET idle_in_transaction_session_timeout = {milliseconds};"
            "SET default_transaction_isolation = 'read committed'"
        )


class Cutoff:
    """Ends any wait on a connection. TCP's timeouts do not, if the other machine is alive."""

    def __init__(self, descriptor: int) -> None:
        self._socket = socket.socket(fileno=socket.dup(descriptor))

    def cut(self) -> None:
        with contextlib.suppress(OSError):  # it is closed already
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._socket.close()


def create_engine(url: sql.URL) -> sql.Engine:
    if url.drivername == "sqlite":
        engine = sql.create_engine(
            url, connect_args={"timeout": WAIT_SECONDS}, poolclass=sql.NullPool
        )
        sql.event.listen(engine, "connect", prepare_sqlite)
        return engine
    with needs_extra("server"):
        return sql.create_engine(
            url,
            connect_args=postgres_defaults(url),
            isolation_level="READ COMMITTED",
            poolclass=sql.NullPool,
        )


def migrate(engine: sql.Engine) -> None:
    """All or nothing, and one process at a time."""
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            limit_waits(connection, WAIT_SECONDS)
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")


def open_database(text: str) -> sql.Engine:
    url = read_url(text)
    engine = create_engine(url)
    try:
        migrate(engine)
    except (sql.exc.DBAPIError, CommandError) as error:
        engine.dispose()
        cause = f"a later release of bitrook has changed it ({error})"
        if isinstance(error, sql.exc.DBAPIError):
            cause = " ".join(str(error.orig).split())
        raise DatabaseError(f"cannot use the database {describe(url)}: {cause}") from error
    return engine
