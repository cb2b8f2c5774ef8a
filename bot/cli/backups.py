"""Making backups, by hand and every day, and putting one back."""

import asyncio
import logging
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import typer

from bot.cli.database import existing_database
from bot.cli.erasing import forget_user
from bot.cli.problems import Problem
from bot.settings import Settings
from storage.engine import backups, files
from storage.engine.database import sqlite_path
from storage.engine.driver import StorageError
from storage.engine.sqlite_dialect import translated_errors
from storage.recovery import restoring

log = logging.getLogger(__name__)

_CHECK_SECONDS = 3600
_ONLY_SQLITE = "This works only for SQLite. For PostgreSQL, use pg_dump or `chessling db copy`."


async def back_up_daily(database: Path, *, is_new: bool) -> None:
    """Run until cancelled. A new database holds nothing yet, so its first backup waits an hour."""
    await asyncio.sleep(_CHECK_SECONDS if is_new else 0)
    while True:
        try:
            if made := await asyncio.to_thread(backups.back_up_if_due, database, datetime.now(UTC)):
                log.info("Backed up the database to %s", made)
        except (StorageError, OSError) as error:
            log.error("Could not back up %s (%s). The next try is in an hour.", database, error)
        await asyncio.sleep(_CHECK_SECONDS)


async def back_up_to(settings: Settings, target: Path) -> None:
    database = _sqlite_file(settings)
    if target.exists():
        raise Problem(f"{target} exists already. Name a new file.")
    if not target.parent.is_dir():
        raise Problem(f"There is no folder {target.parent}.")
    async with existing_database(settings):
        backups.copy(database, target)
    print(f"Backed up to {target}")


def print_backups(settings: Settings) -> None:
    for backup in _automatic_backups(_sqlite_file(settings)):
        print(f"{describe_time(backup)}  {backup.path}")


def restore_backup(settings: Settings, backup: Path | None, *, ask_first: bool) -> None:
    database = _sqlite_file(settings)
    backup = backup or _newest_backup(database)
    if not backup.is_file():
        raise Problem(f"There is no file {backup}. To see the backups: chessling restore --list")
    is_missing = backups.is_missing(database)
    if not is_missing and backup.samefile(database):
        raise Problem(f"{backup} is the database itself. Name a backup.")
    database.parent.mkdir(parents=True, exist_ok=True)
    files.make_private_folder(folder := backups.folder_of(database))
    with files.scratch_folder(folder) as scratch, translated_errors():
        prepared = asyncio.run(restoring.prepare(database, backup, scratch, forget_user))
        print(*_consequences(prepared), sep="\n")
        if ask_first and not is_missing:
            typer.confirm(f"Replace {database} with {backup}?", abort=True)
        replaced = restoring.install(database, prepared, datetime.now(UTC))
    print(f"Restored {database} from {backup}. You can start the bot now.")
    if replaced:
        print(
            f"The file that it replaced is kept for {backups.LONGEST_KEPT.days} days as {replaced}"
        )


def _consequences(prepared: restoring.Prepared) -> Iterator[str]:
    salvaged = prepared.salvaged
    if salvaged.games or salvaged.tournaments:
        yield (
            "Kept from the present file, with their results and ratings: "
            f"later games: {salvaged.games}, later tournaments: {salvaged.tournaments}."
        )
    if salvaged.lost:
        counts = (f"{name.replace('_', ' ')}: {count}" for name, count in salvaged.lost.items())
        yield f"Lost, or put back as they were in the backup: {', '.join(counts)}."
    if not salvaged.is_complete:
        yield (
            "The present file is missing, damaged, or does not continue this backup. Whatever else "
            "happened after the backup is lost. New games get numbers from "
            f"{prepared.counters['games'] + 1} on, so that no number is used twice."
        )
    elif not salvaged.lost:
        yield "No game, result or rating is lost."
    if salvaged.in_doubt:
        yield (
            f"Ongoing games that go back to the backup: {len(salvaged.in_doubt)}. They may have "
            "ended since, so they go on unrated, and their players are told."
        )
    if prepared.erased:
        yield f"Users and servers that were erased after the backup stay erased: {prepared.erased}."
    if prepared.was_upgraded:
        yield (
            "The backup is upgraded to this version's format. To go back to an older version, "
            "install that version first, and restore with it."
        )
    yield "Every browser is signed out of the live board, except those of guests."


def describe_time(backup: backups.Backup) -> str:
    return f"{backup.made_at.astimezone():%Y-%m-%d %H:%M}"


def _sqlite_file(settings: Settings) -> Path:
    if (database := sqlite_path(settings.database_url.get_secret_value())) is None:
        raise Problem(_ONLY_SQLITE)
    return database


def _automatic_backups(database: Path) -> list[backups.Backup]:
    if not (found := backups.backups_of(database)):
        raise Problem(
            f"There is no backup in {backups.folder_of(database)}. Check DATABASE_URL, "
            "or name a backup of your own: chessling restore FILE"
        )
    return found


def _newest_backup(database: Path) -> Path:
    """A file that an earlier restore replaced may be damaged, so it must be named to be used."""
    for backup in _automatic_backups(database):
        if backup.reason is not backups.Reason.RESTORE:
            return backup.path
    raise Problem("Name the backup to restore. To see the backups: chessling restore --list")
