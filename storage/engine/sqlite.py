"""SQLite, with one connection that writes, one that reads for live turns and one for the rest."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from time import perf_counter
from typing import Self, cast

import aiosqlite

from storage.engine.driver import (
    BATCH_ROWS,
    Change,
    Fault,
    Queries,
    Row,
    StorageError,
    Transaction,
    Value,
)
from storage.engine.sqlite_commits import GroupCommit
from storage.engine.sqlite_dialect import Reader, apply, in_dialect, translated_errors

_BUSY_SECONDS = 2.0
_SECONDS_BETWEEN_TRIES = 0.005
_SETTINGS = "journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"
"""Without `fullfsync`, macOS would leave a commit in the drive's cache."""


class _Connection(Transaction):
    def __init__(self, plain: sqlite3.Connection, threaded: aiosqlite.Connection) -> None:
        self.plain = plain
        """The same connection, for use on the event loop while its thread has nothing to do."""
        self.threaded = threaded

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, patience: float = _BUSY_SECONDS) -> AsyncIterator[Self]:
        with translated_errors():
            plain = sqlite3.connect(
                path, timeout=patience, isolation_level=None, check_same_thread=False
            )
        plain.row_factory = sqlite3.Row
        async with aiosqlite.Connection(lambda: plain, BATCH_ROWS) as threaded:
            yield cls(plain, threaded)

    async def fetch(self, sql: str, /, **values: Value) -> Sequence[Row]:
        with translated_errors():
            return list(await self.threaded.execute_fetchall(in_dialect(sql), values))

    async def change(self, sql: str, /, **values: Value) -> None:
        with translated_errors():
            apply(self.plain, [Change(sql, values)])

    async def wait_to_run(self, sql: str) -> None:
        """Run a statement that takes a lock. While another process has it, the loop goes on."""
        gives_up_at = perf_counter() + _BUSY_SECONDS
        while True:
            try:
                with translated_errors():
                    self.plain.execute(sql).fetchall()
            except StorageError as error:
                if error.fault is not Fault.LOCKED or perf_counter() > gives_up_at:
                    raise
                await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
            else:
                return

    async def lock(self, name: str) -> None:
        """No lock is needed, because SQLite runs only one write transaction at a time."""

    async def tables(self) -> set[str]:
        rows = await self.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {row["name"] for row in rows}

    async def run_script(self, script: str) -> None:
        """Run one statement at a time, because `executescript` would commit first."""
        statement = ""
        for part in script.split(";"):
            statement += f"{part};"
            if sqlite3.complete_statement(statement):
                await self.fetch(statement)
                statement = ""
        await self.fetch(statement)

    async def execute_many(self, sql: str, rows: Iterable[Mapping[str, Value]]) -> None:
        with translated_errors():
            await self.threaded.executemany(sql, rows)

    async def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        with translated_errors():
            async with self.threaded.execute(sql) as cursor:
                while rows := await cursor.fetchmany(BATCH_ROWS):
                    yield cast(Sequence[Row], rows)


class Sqlite(Queries):
    dialect = "sqlite"

    def __init__(
        self,
        path: Path,
        writer: _Connection,
        reader: _Connection,
        urgent: Reader,
        closer: AsyncExitStack,
    ) -> None:
        self.path = path
        self._writer, self._reader, self.urgent = writer, reader, urgent
        self._closer = closer
        self._writing = asyncio.Lock()
        self._rollback: asyncio.Task[None] | None = None
        self._commits = GroupCommit(self.transaction, writer.plain)

    @classmethod
    async def connect(cls, path: Path) -> "Sqlite":
        with translated_errors():
            path.parent.mkdir(parents=True, exist_ok=True)
        async with AsyncExitStack() as stack:
            writer = await stack.enter_async_context(_Connection.open(path, patience=0))
            for setting in _SETTINGS:
                await writer.wait_to_run(f"PRAGMA {setting}")
            reader = await stack.enter_async_context(_Connection.open(path))
            with translated_errors():
                # A few rows by key cost less on the event loop than a call to a thread does.
                # With a write-ahead log, no writer makes this reader wait.
                urgent = Reader(
                    stack.enter_context(closing(sqlite3.connect(path, timeout=_BUSY_SECONDS)))
                )
            for connection in (reader, urgent):
                await connection.fetch("PRAGMA query_only = ON")
            return cls(path, writer, reader, urgent, stack.pop_all())

    async def fetch(self, sql: str, /, **values: Value) -> Sequence[Row]:
        return await self._reader.fetch(sql, **values)

    async def write(self, sql: str, /, **values: Value) -> Sequence[Row]:
        return await self._commits.run(lambda db: db.execute(in_dialect(sql), values).fetchall())

    async def commit(self, changes: Sequence[Change]) -> None:
        await self._commits.run(lambda db: apply(db, changes))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._writing:
            if self._rollback and not self._rollback.done():  # Its caller was cancelled.
                await asyncio.wait([self._rollback])
            try:
                # After a plain BEGIN, a write would fail if another process had written in between.
                await self._writer.wait_to_run("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.fetch("COMMIT")
            except BaseException:
                self._rollback = asyncio.create_task(self._writer.threaded.rollback())
                await asyncio.shield(self._rollback)
                raise

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with _Connection.open(self.path) as connection:
            await connection.fetch("BEGIN")
            yield connection

    async def tables(self) -> set[str]:
        return await self._reader.tables()

    async def aclose(self) -> None:
        await self._commits.finish()
        await self._closer.aclose()


def has_wal_reset_bug(version: tuple[int, ...] = sqlite3.sqlite_version_info) -> bool:
    """True if two writers can damage a file. See https://sqlite.org/wal.html#walresetbug"""
    is_patched = (3, 44, 6) <= version < (3, 45) or (3, 50, 7) <= version < (3, 51)
    return version < (3, 51, 3) and not is_patched


def is_in_use(path: Path) -> bool:
    """True if another connection has the file open, even an idle one."""
    if not path.exists():
        return False
    try:
        with translated_errors(), closing(sqlite3.connect(path, timeout=0)) as probe:
            probe.execute("PRAGMA locking_mode = EXCLUSIVE")
            probe.execute("PRAGMA schema_version")
    except StorageError as error:
        return error.fault is Fault.LOCKED
    return False
