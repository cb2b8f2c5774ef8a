"""Handling SQLite's files and their folders in a way that works on every system."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from storage.engine.driver import Fault, StorageError
from storage.engine.sqlite_dialect import translated_errors

UNFINISHED = ".partial-"
"""The name of every scratch folder begins with this."""
DAMAGE = (sqlite3.DatabaseError, UnicodeDecodeError)
"""Reading a damaged file raises these. The second comes from a garbled name in its schema."""


def with_companions(path: Path) -> list[Path]:
    """Return the paths of the file, its write-ahead log and the log's index."""
    return [path.with_name(f"{path.name}{suffix}") for suffix in ("", "-wal", "-shm")]


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a Windows share is written as `file:////host/share`."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Open an existing database in a way that neither creates nor changes it."""
    # A file that has no log is not in use. A read-only connection would leave an empty log behind.
    mode = "mode=ro" if with_companions(path)[1].exists() else "mode=ro&immutable=1"
    uri = f"{file_uri(path.absolute())}?{mode}"
    with translated_errors(), closing(sqlite3.connect(uri, uri=True)) as connection:
        try:
            yield connection
        except UnicodeDecodeError:
            raise StorageError(Fault.CORRUPT, "its schema is garbled") from None


def require_whole(connection: sqlite3.Connection, *, with_indexes: bool) -> None:
    """Raise `StorageError` if the database is damaged. Checking its indexes takes much longer."""
    check = "integrity_check" if with_indexes else "quick_check"
    (verdict,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
    if verdict != "ok":
        raise StorageError(Fault.CORRUPT, verdict)


def make_private_folder(folder: Path) -> None:
    # On Windows, mode 0o700 in an administrator's terminal would shut out the ordinary user.
    folder.mkdir(mode=0o700 if os.name == "posix" else 0o777, exist_ok=True)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Give a new folder, and delete it afterwards. `TemporaryDirectory` always uses mode 0o700."""
    make_private_folder(folder := parent / f"{UNFINISHED}{secrets.token_hex(4)}")
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def move_into_place(finished: Path, target: Path) -> None:
    """Flush the file first, so that no crash leaves half of it under the name `target`."""
    with finished.open("r+b") as file:
        os.fsync(file)
    finished.replace(target)
