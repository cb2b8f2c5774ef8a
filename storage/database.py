"""Opening a database by its URL and bringing its schema up to date."""

from pathlib import Path

from storage.driver import Database, Fault, Queries, StorageError, Transaction
from storage.schema import migrations, own_tables
from storage.sqlite import Sqlite, has_wal_reset_bug, is_in_use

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


def is_unsafe_to_share(url: str) -> bool:
    """Whether a second writer now could damage the database."""
    path = sqlite_path(url)
    return path is not None and has_wal_reset_bug() and is_in_use(path)


async def open_database(url: str) -> Database:
    """Connect, and create or migrate the schema."""
    database = await connect(url)
    try:
        await migrate(database)
    except BaseException:
        await database.close()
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


async def migrate(database: Database, up_to: int | None = None) -> None:
    """All that is due happens in one transaction, so a failure leaves the old schema whole."""
    scripts = migrations(database.dialect)[:up_to]
    async with database.transaction() as tx:
        await tx.lock("migrations")
        await tx.fetch("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)")
        stored = await stored_format(tx, len(scripts))
        if stored < len(scripts):
            await _require_free_names(tx, stored, len(scripts))
        for script in scripts[stored:]:
            await tx.run_script(script)
        # Written even when unchanged: a database that cannot be written is found out at start.
        await tx.fetch("DELETE FROM schema_version")
        await tx.fetch("INSERT INTO schema_version VALUES (:version)", version=len(scripts))


async def _require_free_names(tx: Transaction, stored: int, wanted: int) -> None:
    old, new = ({table.name for table in own_tables(format_)} for format_ in (stored, wanted))
    if taken := (new - old) & await tx.tables():
        raise StorageError(Fault.FOREIGN, f"table {min(taken)}")
