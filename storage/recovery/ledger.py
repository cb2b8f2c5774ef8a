"""What a restore must not undo: who was erased, and which numbers have been given out.

A restore replaces the database, so the ledger is a file of its own, in the folder of the backups.
It holds no ids. It holds keyed digests, by which the ids in a backup can be recognised.
Every function here blocks.
"""

import hmac
import secrets
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from enum import Enum
from pathlib import Path
from typing import Any

from storage.engine.driver import Fault, StorageError
from storage.engine.files import make_private_folder
from storage.engine.sqlite_dialect import translated_errors

_NAME = "ledger.sqlite"
_TABLES = """
    CREATE TABLE IF NOT EXISTS secret (id INTEGER PRIMARY KEY, key BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS erased (digest BLOB PRIMARY KEY, serial INTEGER NOT NULL);
    CREATE TABLE IF NOT EXISTS counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
"""


class Subject(Enum):
    USER = "user"
    SERVER = "server"


class Ledger:
    """Each erasure has a serial number, which is higher than those of all earlier ones."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / _NAME

    def add_erasure(self, subject: Subject, id_: int, serial: int) -> None:
        with self._writing() as file:
            file.execute("INSERT OR IGNORE INTO secret VALUES (1, ?)", [secrets.token_bytes(32)])
            (key,) = file.execute("SELECT key FROM secret").fetchone()
            digest = _digest(key, subject, id_)
            file.execute("INSERT OR REPLACE INTO erased VALUES (?, ?)", [digest, serial])

    def erased_among(self, subject: Subject, ids: Iterable[int], after: int) -> set[int]:
        """Return those of the ids whose latest erasure has a serial number above `after`."""
        rows = self._read(f"SELECT digest FROM erased WHERE serial > {after:d}")
        digests = {digest for (digest,) in rows}
        keys = self._read("SELECT key FROM secret")
        return {id_ for (key,) in keys for id_ in ids if _digest(key, subject, id_) in digests}

    def last_serial(self) -> int:
        return max((serial for (serial,) in self._read("SELECT serial FROM erased")), default=0)

    def counters(self) -> dict[str, int]:
        """Return the values that the last restore gave to the database's counters."""
        return dict(self._read("SELECT name, value FROM counters"))

    def set_counters(self, values: Mapping[str, int]) -> None:
        with self._writing() as file:
            file.executemany("INSERT OR REPLACE INTO counters VALUES (?, ?)", values.items())

    def _read(self, sql: str) -> list[Any]:
        if not self._path.exists():
            return []
        with self._opened() as file:
            return file.execute(sql).fetchall()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with translated_errors():
            make_private_folder(self._path.parent)
        with self._opened() as file, file:
            yield file

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with translated_errors(), closing(sqlite3.connect(self._path)) as file:
                file.executescript(_TABLES)
                yield file
        except StorageError as error:
            raise StorageError(Fault.BAD_LEDGER, f"{self._path}: {error.detail}") from error


def _digest(key: bytes, subject: Subject, id_: int) -> bytes:
    return hmac.digest(key, f"{subject.value} {id_}".encode(), "sha256")
