"""Where SQLite differs from what the rest of the code expects: its errors and a few names."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from storage.engine.driver import Change, Conflict, Fault, Queries, Row, StorageError, Value

_FAULTS = {
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_LOCKED: Fault.LOCKED,
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_IOERR: Fault.FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_PERM: Fault.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Fault.CORRUPT,
    sqlite3.SQLITE_NOTADB: Fault.CORRUPT,
    sqlite3.SQLITE_CANTOPEN: Fault.UNREACHABLE,
}
_DUPLICATES = (sqlite3.SQLITE_CONSTRAINT_UNIQUE, sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY)


@contextmanager
def translated_errors() -> Iterator[None]:
    """Raise `Conflict` or `StorageError` for every error that is not a bug of ours."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code in _DUPLICATES:
            raise Conflict from error
        if fault := _FAULTS.get(code & 0xFF):  # The low byte is the primary code.
            raise StorageError(fault, str(error)) from error
        raise
    except OSError as error:
        raise StorageError(Fault.UNREACHABLE, str(error)) from error


@lru_cache(maxsize=256)
def in_dialect(sql: str) -> str:
    """Our SQL uses PostgreSQL's names for three functions. This gives them SQLite's names."""
    sql = sql.replace("greatest(", "max(").replace("least(", "min(")
    return sql.replace("string_agg(", "group_concat(")


def apply(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    for sql, values in changes:
        if connection.execute(in_dialect(sql), values).rowcount == 0:
            raise Conflict


class Reader(Queries):
    """Runs queries on a plain connection, at once and in the caller's thread."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._cursor = connection.cursor()
        self._cursor.row_factory = sqlite3.Row

    async def fetch(self, sql: str, /, **values: Value) -> Sequence[Row]:
        with translated_errors():
            return self._cursor.execute(in_dialect(sql), values).fetchall()
