"""Opening a database by its URL and bringing its schema up to date."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path

from storage.engine import backups
from storage.engine.driver import Database, Fault, Queries, StorageError
from storage.engine.schema import migrations, tables_of
from storage.engine.sqlite import Sqlite, has_wal_reset_bug, is_in_use

SQLITE_PREFIX = "sqlite:///"


async def connect(url: str) -> Database:
    """The URL is `sqlite:///relative/path`, `sqlite:////absolute/path` or `postgresql://…`."""
    if path := sqlite_path(url):
        return await Sqlite.connect(path)
    if not url.startswith(("postgresql://", "postgres://")):
        forms = "sqlite:///path/to/file or postgresql://user:password@host/name"
        raise StorageError(Fault.BAD_URL, f"write it as {forms}")
    try:
        from storage.engine.postgres import Postgres  # noqa: PLC0415 - an optional extra
    except ImportError as error:
        raise StorageError(Fault.NO_DRIVER, str(error)) from error
    return await Postgres.connect(url)


def sqlite_path(url: str) -> Path | None:
    """The full path of the file, or None if the URL names no SQLite file."""
    name = url.removeprefix(SQLITE_PREFIX)
    return Path(name).expanduser().absolute() if name not in (url, "", ":memory:") else None


def is_unsafe_to_share(url: str) -> bool:
    """True if the file is in use and a second writer could damage it."""
    path = sqlite_path(url)
    return path is not None and has_wal_reset_bug() and is_in_use(path)


def require_not_lost(path: Path) -> None:
    """Backups of a new, empty database would soon replace the ones that hold the games."""
    if backups.is_missing(path) and backups.backups_of(path):
        raise StorageError(Fault.MISSING, str(backups.folder_of(path)))


async def open_database(url: str) -> Database:
    """Connect, and create or migrate the schema."""
    if path := sqlite_path(url):
        require_not_lost(path)
    database = await connect(url)
    try:
        await migrate(database)
    except BaseException:
        await database.aclose()
        raise
    return database


async def stored_format(db: Queries, latest: int) -> int:
    """How many migrations the database has had. Raises `StorageError` if more than `latest`."""
    rows = await db.fetch("SELECT * FROM schema_version")
    if rows and {name: type(value) for name, value in dict(rows[0]).items()} != {"version": int}:
        raise StorageError(Fault.FOREIGN, "table schema_version")
    version: int = rows[0]["version"] if rows else 0
    if version > latest:
        raise StorageError(Fault.NEWER, f"format {version} > {latest}")
    return version


async def migrate(database: Database, up_to: int | None = None, *, back_up: bool = True) -> None:
    """Run the missing migrations in one transaction, so that a failure changes nothing.

    A SQLite file is backed up first, because older releases cannot read the new format.
    """
    scripts = migrations(database.dialect)[:up_to]
    async with database.transaction() as tx:
        await tx.lock("migrations")
        await tx.fetch("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        stored = await stored_format(tx, len(scripts))
        if stored < len(scripts):
            require_free_names(await tx.tables(), stored, len(scripts))
            if back_up and stored and isinstance(database, Sqlite):
                reason, now = backups.Reason.UPGRADE, datetime.now(UTC)
                await asyncio.to_thread(backups.back_up, database.path, reason, now)
        for script in scripts[stored:]:
            await tx.run_script(script)
        # The version is always written, so that a read-only database fails at the start.
        await tx.fetch("DELETE FROM schema_version")
        await tx.fetch("INSERT INTO schema_version VALUES (:version)", version=len(scripts))


def require_free_names(present: set[str], stored: int, wanted: int) -> None:
    """Raise `StorageError` if an upgrade would create a table whose name is taken."""
    old, new = set(tables_of(stored)), set(tables_of(wanted))
    if taken := (new - old) & present:
        raise StorageError(Fault.FOREIGN, f"table {min(taken)}")
