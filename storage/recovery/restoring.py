"""Restoring a backup of a SQLite file.

The new file is prepared in a scratch folder, so that the host can be told what will be lost while
nothing has changed yet. These functions block, and only the command line calls them.
"""

import shutil
import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import aclosing, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from storage.engine import backups, files
from storage.engine.database import migrate
from storage.engine.driver import Conflict, Database, Fault, StorageError, id_list
from storage.engine.schema import SERVERS, TABLES, USERS, migrations
from storage.engine.sqlite import Sqlite, is_in_use
from storage.records import Notice
from storage.recovery.erasing import LAST_ERASURE, erase_server
from storage.recovery.ledger import Ledger, Subject
from storage.recovery.salvage import Salvage, Salvaged

SKIPPED_NUMBERS = 1_000_000
"""The counters jump this far when nothing shows which numbers were given out after the backup."""
_SKIPPED_VERSIONS = 100_000
"""A game that has gone back must still count as newer than it is in any other backup."""

Forget = Callable[[Database, int], Awaitable[None]]
"""It erases one user from the database. That resigns games, which only the service can do."""


class Prepared(NamedTuple):
    file: Path
    salvaged: Salvaged
    erased: int
    """The number of users and servers in the backup that have been erased again."""
    was_upgraded: bool
    counters: dict[str, int]
    replaced_state: list[tuple[int, int]]


async def prepare(database: Path, backup: Path, scratch: Path, forget: Forget) -> Prepared:
    """Make the file that is to replace the database. Nothing outside `scratch` is changed."""
    _require_unused(database)
    replaced_state = _state_of(database)
    was_upgraded = _check(backup) < len(migrations(Sqlite.dialect))
    file, replaced_file = scratch / "restored.db", scratch / "replaced.db"
    with files.reading(backup) as source:
        source.execute("VACUUM INTO ?", [str(file)])
    await _upgrade(file)
    await _copy_if_readable(database, replaced_file)
    # A folder of backups that was copied to another disk brings its own ledger.
    ledgers = [Ledger(folder) for folder in {backups.folder_of(database), backup.parent}]
    with _opened(file) as restored, _opened(replaced_file) as replaced:
        old, new = _counters(restored), _counters(replaced)
        with files.reading(backup) as source:
            salvage = Salvage(source, restored, replaced)
        # This comes first, so that someone who was forgotten and came back keeps their new games.
        erased = _erased_since(restored, ledgers, old)
        erased[Subject.USER] |= salvage.forgotten_users()
        await _erase(file, erased, forget)
        salvaged = await salvage.carry_over()
        if new:  # The replaced file may itself be an old copy that was put there by hand.
            await _erase(file, _erased_since(restored, ledgers, new), forget)
        known = [old, new, *(ledger.counters() for ledger in ledgers)]
        counters = _next_counters(known, is_certain=salvaged.is_complete and bool(new))
        counters[LAST_ERASURE] = max(ledger.last_serial() for ledger in ledgers)
        _finish(restored, counters, salvaged.in_doubt)
    count = sum(map(len, erased.values()))
    return Prepared(file, salvaged, count, was_upgraded, counters, replaced_state)


def install(database: Path, prepared: Prepared, now: datetime) -> Path | None:
    """Replace the database. Returns where the replaced file is kept, if there was one."""
    _require_unused(database)
    if _state_of(database) != prepared.replaced_state:
        raise StorageError(Fault.LOCKED, "it has changed since the question was asked")
    Ledger(backups.folder_of(database)).set_counters(prepared.counters)
    kept = backups.set_aside(database, now)
    # SQLite would apply the old file's write-ahead log to the restored file, and damage it.
    for companion in files.with_companions(database)[1:]:
        companion.unlink(missing_ok=True)
    files.move_into_place(prepared.file, database)
    return kept


def _require_unused(database: Path) -> None:
    if is_in_use(database):
        raise StorageError(Fault.LOCKED, "the bot or another program has it open")


def _state_of(database: Path) -> list[tuple[int, int]]:
    stats = (file.stat() for file in files.with_companions(database)[:2] if file.exists())
    return [(stat.st_size, stat.st_mtime_ns) for stat in stats]


def _check(backup: Path) -> int:
    """Return the backup's format. Raises `StorageError` unless it is whole and can be read."""
    try:
        with files.reading(backup) as connection:
            files.require_whole(connection, with_indexes=True)
            (version,) = connection.execute("SELECT max(version) FROM schema_version").fetchone()
            connection.execute("SELECT 1 FROM games LIMIT 1")
    except sqlite3.OperationalError as error:
        raise StorageError(Fault.BAD_BACKUP, f"{backup} is not a Chessling database") from error
    except StorageError as error:
        raise StorageError(Fault.BAD_BACKUP, f"{backup}: {error.detail}") from error
    if version not in range(1, len(migrations(Sqlite.dialect)) + 1):
        raise StorageError(Fault.BAD_BACKUP, f"{backup} was written by a newer release")
    return int(version)


async def _upgrade(file: Path) -> None:
    async with aclosing(await Sqlite.connect(file)) as db:
        await migrate(db, back_up=False)


async def _copy_if_readable(database: Path, copy: Path) -> None:
    """Copy the database and upgrade the copy. If that fails, the copy has no tables."""
    if backups.is_missing(database):
        return
    for source, target in zip(*map(files.with_companions, (database, copy)), strict=True):
        if source.exists():
            shutil.copyfile(source, target)
    with suppress(*files.DAMAGE), _opened(copy) as connection:
        (stored,) = connection.execute("SELECT max(version) FROM schema_version").fetchone()
        if stored == len(migrations(Sqlite.dialect)):
            return
    try:
        await _upgrade(copy)
    except (StorageError, Conflict, *files.DAMAGE) as error:
        if isinstance(error, StorageError) and error.fault is Fault.FULL:
            raise
        for file in files.with_companions(copy):
            file.unlink(missing_ok=True)


@contextmanager
def _opened(copy: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(copy)) as connection:
        with suppress(*files.DAMAGE):
            # With this, SQLite reads the rest of a file whose end is missing.
            connection.execute("PRAGMA writable_schema = ON")
            # The copy is flushed once, when it is finished.
            connection.execute("PRAGMA synchronous = OFF")
        yield connection


def _counters(copy: sqlite3.Connection) -> dict[str, int]:
    try:
        return dict(
            copy.execute("SELECT name, value FROM counters WHERE typeof(value) = 'integer'")
        )
    except files.DAMAGE:
        return {}


def _erased_since(
    restored: sqlite3.Connection, ledgers: list[Ledger], counters: dict[str, int]
) -> dict[Subject, set[int]]:
    """Find the ids in the file that were erased later than a database had these counters."""
    erased: dict[Subject, set[int]] = {subject: set() for subject in Subject}
    for subject, wanted in ((Subject.USER, USERS), (Subject.SERVER, SERVERS)):
        ids = {
            id_
            for table in TABLES
            for column, kind in table.ids.items()
            if kind == wanted
            for (id_,) in restored.execute(f"SELECT DISTINCT {column} FROM {table.name}")
        }
        for ledger in ledgers:
            erased[subject] |= ledger.erased_among(subject, ids, counters.get(LAST_ERASURE, 0))
    return erased


async def _erase(file: Path, erased: dict[Subject, set[int]], forget: Forget) -> None:
    async with aclosing(await Sqlite.connect(file)) as db:
        for guild_id in erased[Subject.SERVER]:
            await erase_server(db, guild_id)
        for user_id in erased[Subject.USER]:
            await forget(db, user_id)


def _next_counters(known: list[dict[str, int]], *, is_certain: bool) -> dict[str, int]:
    """Old buttons in Discord carry these numbers, so no number may ever name a second thing."""
    names = {"games", "tournaments"}.union(*known) - {LAST_ERASURE}
    jump = 0 if is_certain else SKIPPED_NUMBERS
    return {name: max(each.get(name, 0) for each in known) + jump for name in names}


def _finish(restored: sqlite3.Connection, counters: dict[str, int], in_doubt: list[int]) -> None:
    with restored:
        restored.executemany(
            """INSERT INTO counters VALUES (?, ?)
               ON CONFLICT (name) DO UPDATE SET value = max(value, excluded.value)""",
            counters.items(),
        )
        # A key in the backup may have been given up since, so everyone signs in again.
        # A guest cannot do that, so their key stays. It is gone if they have been erased.
        restored.execute("DELETE FROM sign_ins WHERE user_id > 0")
        # These games may have had a result already. A second one must not move any rating.
        restored.execute(
            f"""UPDATE games SET rated = 0, version = version + ?, owed = 1, notice_by = NULL,
                    notice = ? WHERE id IN {id_list(in_doubt)} AND ending IS NULL""",
            [_SKIPPED_VERSIONS, Notice.RESTORED.value],
        )
