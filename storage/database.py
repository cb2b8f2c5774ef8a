"""Opening a database by its URL and bringing its schema up to date."""

from importlib.resources import files
from itertools import groupby
from pathlib import Path

from storage.driver import Database, Fault, Queries, StorageError
from storage.sqlite import Sqlite

SQLITE_PREFIX = "sqlite:///"


async def connect(url: str) -> Database:
    """`sqlite:///relative/path`, `sqlite:////absolute/path` or `postgresql://…`."""
    if path := sqlite_path(url):
        return await Sqlite.connect(path)
    if not url.startswith(("postgresql://", "postgres://")):
        raise StorageError(Fault.BAD_URL, "unknown kind of URL")
    try:
        from storage.postgres import Postgres  # noqa: PLC0415 - an optional extra
    except ImportError as error:
        raise StorageError(Fault.NO_DRIVER, str(error)) from error
    return await Postgres.connect(url)


def sqlite_path(url: str) -> Path | None:
    name = url.removeprefix(SQLITE_PREFIX)
    return Path(name).expanduser() if name not in (url, "", ":memory:") else None


async def open_database(url: str) -> Database:
    """Connect, and create or migrate the schema."""
    database = await connect(url)
    try:
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database


def migrations(dialect: str) -> list[str]:
    """A script for each format: its files, `NNNN_name.sql` and `NNNN_name.DIALECT.sql`, by name."""
    scripts = sorted(
        (file.name, file.read_text(encoding="utf-8"))
        for file in (files("storage") / "migrations").iterdir()
        if file.name.partition(".")[2] in ("sql", f"{dialect}.sql")
    )
    formats = groupby(scripts, key=lambda script: script[0][:4])
    return ["\n".join(text for _, text in parts) for _, parts in formats]


async def stored_format(db: Queries, latest: int) -> int:
    """How many migrations the database has had. Raises `StorageError` if more than `latest`."""
    rows = await db.fetch("SELECT version FROM schema_version")
    version: int = rows[0]["version"] if rows else 0
    if version > latest:
        raise StorageError(Fault.NEWER, f"format {version} > {latest}")
    return version


async def migrate(database: Database, up_to: int | None = None) -> None:
    """All that is due happens in one transaction, so a failure leaves the old schema whole."""
    scripts = migrations(database.dialect)[:up_to]
    async with database.transaction() as tx:
        await tx.lock("migrations")
        await tx.fetch("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        for script in scripts[await stored_format(tx, len(scripts)) :]:
            await tx.run_script(script)
        # Written even when unchanged: a database that cannot be written is found out at start.
        await tx.fetch("DELETE FROM schema_version")
        await tx.fetch("INSERT INTO schema_version VALUES (:version)", version=len(scripts))
