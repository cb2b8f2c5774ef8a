"""Examining a database without changing it. A running bot may be using it, in an older format."""

import os
from contextlib import aclosing
from pathlib import Path
from typing import NamedTuple

from storage.engine import backups, files
from storage.engine.database import (
    connect,
    require_free_names,
    require_not_lost,
    sqlite_path,
    stored_format,
)
from storage.engine.driver import Fault, Queries, StorageError
from storage.engine.schema import migrations
from storage.engine.sqlite import Sqlite
from storage.engine.sqlite_dialect import Reader
from storage.games import loading

_RIGHTS = """SELECT current_setting('transaction_read_only') = 'on' AS is_read_only,
                    has_schema_privilege(current_schema, 'CREATE') AS may_create"""


class Findings(NamedTuple):
    is_new: bool
    needs_upgrade: bool = False
    ongoing_games: int = 0


async def inspect(url: str) -> Findings:
    """Raises `StorageError` if the bot could not start with this database."""
    if path := sqlite_path(url):
        return await _inspect_file(path)
    async with aclosing(await connect(url)) as db:
        (rights,) = await db.fetch(_RIGHTS)
        if rights["is_read_only"]:
            raise StorageError(Fault.READ_ONLY, "the server accepts no changes")
        if not rights["may_create"]:
            raise StorageError(Fault.DENIED, "this user may create no tables in the schema")
        async with db.snapshot() as tx:
            return await _findings(tx, await tx.tables(), db.dialect)


async def _inspect_file(path: Path) -> Findings:
    require_not_lost(path)
    _require_writable(path)
    if backups.is_missing(path):
        return Findings(is_new=True)
    with files.reading(path) as connection:
        files.require_whole(connection, with_indexes=False)
        listed = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        tables = {name for (name,) in listed}
        return await _findings(Reader(connection), tables, Sqlite.dialect)


def _require_writable(path: Path) -> None:
    """The bot writes to the file, and makes its log and its backups in the same folder."""
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir() or path.is_dir():
        raise StorageError(Fault.UNREACHABLE, f"no file can be made at {path}")
    for each in (folder, path):
        if each.exists() and not os.access(each, os.W_OK):
            raise StorageError(Fault.READ_ONLY, str(each))


async def _findings(db: Queries, tables: set[str], dialect: str) -> Findings:
    latest = len(migrations(dialect))
    stored = await stored_format(db, latest) if "schema_version" in tables else 0
    require_free_names(tables, stored, latest)
    if not stored:
        return Findings(is_new=True)
    return Findings(False, stored < latest, await loading.count_ongoing(db))
