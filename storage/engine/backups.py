"""Backups of a SQLite file. They are kept in a folder beside it, named for their time and reason.

Every function here blocks, so a running bot calls them in a thread.
"""

import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from storage.engine import files
from storage.engine.sqlite_dialect import translated_errors

KEPT = 5
"""How many backups are kept for each reason."""
LONGEST_KEPT = timedelta(days=30)
"""How long the newest copy from before an upgrade, or from before a restore, is kept."""

_DAY = timedelta(days=1)
_TIME_FORMAT = "%Y%m%dT%H%M%S%z"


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
        _delete_old(database, target, now)
    return target


def copy(database: Path, target: Path) -> None:
    """Write a consistent copy to one file. Other connections can go on writing meanwhile."""
    # A plain path would create an empty database if the file is gone.
    uri = f"{files.file_uri(database.absolute())}?mode=rw"
    with files.scratch_folder(target.parent) as scratch:
        with translated_errors(), closing(sqlite3.connect(uri, uri=True)) as source:
            source.execute("VACUUM INTO ?", [str(scratch / target.name)])
        files.move_into_place(scratch / target.name, target)


def set_aside(database: Path, now: datetime) -> Path | None:
    """Keep a file that is to be replaced. It may be damaged, so it is copied byte for byte."""
    if is_missing(database):
        return None
    kept = _new_path(database, Reason.RESTORE, now)
    pairs = zip(files.with_companions(database)[:2], files.with_companions(kept), strict=False)
    with files.scratch_folder(kept.parent) as scratch:
        for source, target in pairs:
            if source.exists():
                files.move_into_place(shutil.copyfile(source, scratch / target.name), target)
    return kept


def _new_path(database: Path, reason: Reason, now: datetime) -> Path:
    files.make_private_folder(folder := folder_of(database))
    while (path := folder / f"{now.astimezone(UTC):%Y%m%dT%H%M%SZ}-{reason.value}.db").exists():
        now += timedelta(seconds=1)
    return path


def _delete_old(database: Path, newest: Path, now: datetime) -> None:
    """Backups hold people who have been erased since, so none is kept for long."""
    backups = backups_of(database)
    by_reason = {reason: [each for each in backups if each.reason is reason] for reason in Reason}
    old = {each for same_reason in by_reason.values() for each in same_reason[KEPT:]}
    if len(daily := by_reason[Reason.DAILY]) >= KEPT:
        old |= {each for each in backups if each.made_at < daily[KEPT - 1].made_at}
    latest = (each for same_reason in by_reason.values() for each in same_reason[:1])
    old -= {each for each in latest if now - each.made_at < LONGEST_KEPT}
    for path in {each.path for each in old} - {newest}:
        for file in files.with_companions(path):
            file.unlink(missing_ok=True)
    # A process that is killed during a backup or a restore leaves one of these folders behind.
    for leftover in folder_of(database).glob(f"{files.UNFINISHED}*"):
        if newest.stat().st_mtime - leftover.stat().st_mtime > _DAY.total_seconds() / 2:
            shutil.rmtree(leftover, ignore_errors=True)
