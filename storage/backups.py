"""Backups of a SQLite file. They are kept in a folder beside it, named for their time and reason.

Every function here blocks, so a running bot calls them in a thread.
"""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from storage.driver import Fault, StorageError
from storage.schema import migrations
from storage.sqlite import Sqlite, is_in_use, translated_errors

KEPT = 5
"""How many backups are kept for each reason."""

_DAY = timedelta(days=1)
_TIME_FORMAT = "%Y%m%dT%H%M%S%z"
_UNFINISHED = ".partial-"


class Reason(Enum):
    DAILY = "daily"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


_NAME = re.compile(rf"(\d{{8}}T\d{{6}}Z)-({'|'.join(reason.value for reason in Reason)})\.db")


class Backup(NamedTuple):
    made_at: datetime
    path: Path
    reason: Reason


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def backups_of(database: Path) -> list[Backup]:
    """The newest comes first. Other files in the folder are not listed, and never deleted."""
    found = [
        Backup(datetime.strptime(name[1], _TIME_FORMAT), path, Reason(name[2]))  # noqa: DTZ007
        for path in folder_of(database).glob("*.db")
        if (name := _NAME.fullmatch(path.name))
    ]
    return sorted(found, reverse=True)


def is_missing(database: Path) -> bool:
    return not database.exists() or database.stat().st_size == 0


def back_up_if_due(database: Path, now: datetime) -> Path | None:
    """Make the daily backup, unless one was made within a day of `now`."""
    recent = (each for each in backups_of(database) if abs(now - each.made_at) < _DAY)
    if any(each.reason is Reason.DAILY for each in recent):
        return None
    return back_up(database, Reason.DAILY, now)


def back_up(database: Path, reason: Reason, now: datetime) -> Path:
    """Old backups are deleted only after the new one is safely on the disk."""
    with translated_errors():
        target = _new_path(database, reason, now)
        copy(database, target)
        _delete_old(database, target)
    return target


def copy(database: Path, target: Path) -> None:
    """Write a consistent copy to one file. Other connections can go on writing meanwhile."""
    with _finished_file(target) as unfinished, _existing(database) as source:
        source.execute("VACUUM INTO ?", [str(unfinished)])


def restore(database: Path, backup: Path, now: datetime) -> Path | None:
    """Replace the database with a backup. Returns where the replaced file is kept, if any.

    Nothing changes unless the backup is whole and this release can read it.
    """
    if is_in_use(database):
        raise StorageError(Fault.LOCKED, "the bot or another program has it open")
    _check(backup)
    database.parent.mkdir(parents=True, exist_ok=True)
    with _finished_file(database) as unfinished:
        with _existing(backup) as source:
            source.execute("VACUUM INTO ?", [str(unfinished)])
        return _set_aside(database, now)


def _check(backup: Path) -> None:
    latest = len(migrations(Sqlite.dialect))
    try:
        with _existing(backup) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise StorageError(Fault.CORRUPT, verdict)
            (version,) = connection.execute("SELECT max(version) FROM schema_version").fetchone()
            connection.execute("SELECT 1 FROM games LIMIT 1")
    except sqlite3.OperationalError as error:
        raise StorageError(Fault.BAD_BACKUP, f"{backup} is not a Chessling database") from error
    except StorageError as error:
        raise StorageError(Fault.BAD_BACKUP, f"{backup}: {error.detail}") from error
    if version not in range(1, latest + 1):
        raise StorageError(Fault.BAD_BACKUP, f"{backup} was written by a newer release")


def _set_aside(database: Path, now: datetime) -> Path | None:
    """Copy the file byte for byte, since it may be too damaged for SQLite to read."""
    kept = None if is_missing(database) else _new_path(database, Reason.RESTORE, now)
    file, log, index = _with_companions(database)
    if kept:
        for source, target in zip((file, log), _with_companions(kept), strict=False):
            if source.exists():
                with _finished_file(target) as unfinished:
                    shutil.copyfile(source, unfinished)
    # SQLite would apply the old file's write-ahead log to the restored file, and damage it.
    log.unlink(missing_ok=True)
    index.unlink(missing_ok=True)
    return kept


def _new_path(database: Path, reason: Reason, now: datetime) -> Path:
    folder = folder_of(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    while (path := folder / f"{now.astimezone(UTC):%Y%m%dT%H%M%SZ}-{reason.value}.db").exists():
        now += timedelta(seconds=1)
    return path


def _delete_old(database: Path, newest: Path) -> None:
    """Nothing outlives the daily backups, so that an erased user leaves every backup in days."""
    backups = backups_of(database)
    by_reason = {reason: [each for each in backups if each.reason is reason] for reason in Reason}
    old = [each for same_reason in by_reason.values() for each in same_reason[KEPT:]]
    if len(daily := by_reason[Reason.DAILY]) >= KEPT:
        old += [each for each in backups if each.made_at < daily[KEPT - 1].made_at]
    for path in {each.path for each in old} - {newest}:
        for file in _with_companions(path):
            file.unlink(missing_ok=True)
    # A process that is killed during a backup leaves one of these folders behind.
    for leftover in folder_of(database).glob(f"{_UNFINISHED}*"):
        if newest.stat().st_mtime - leftover.stat().st_mtime > _DAY.total_seconds() / 2:
            shutil.rmtree(leftover, ignore_errors=True)


def _with_companions(path: Path) -> list[Path]:
    """The file, its write-ahead log and the log's index."""
    return [path.with_name(f"{path.name}{suffix}") for suffix in ("", "-wal", "-shm")]


@contextmanager
def _existing(path: Path) -> Iterator[sqlite3.Connection]:
    """A plain `connect` would create an empty database if the file is gone."""
    uri = f"{path.absolute().as_uri()}?mode=rw"
    with translated_errors(), closing(sqlite3.connect(uri, uri=True)) as connection:
        yield connection


@contextmanager
def _finished_file(target: Path) -> Iterator[Path]:
    """Give a path to write to. The file gets the name `target` only when it is complete."""
    with TemporaryDirectory(prefix=_UNFINISHED, dir=target.parent) as folder:
        unfinished = Path(folder) / target.name
        yield unfinished
        with unfinished.open("r+b") as file:
            os.fsync(file)
        unfinished.replace(target)
