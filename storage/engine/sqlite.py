"""SQLite, with one connection that writes, one that reads for live turns and one for the rest."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from functools import partial
from pathlib import Path
from typing import cast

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
from storage.engine.sqlite_dialect import BEGIN, Reader, apply, in_dialect, translated_errors

_BUSY_SECONDS = 2.0


class _Batching(aiosqlite.Connection):
    """Runs several statements in one call to its thread, which costs more than most of them."""

    @property
    def plain(self) -> sqlite3.Connection:
        """The connection itself, for use while its thread has nothing to do."""
        return self._conn

    async def fetch_after(
        self, changes: Iterable[Change], sql: str, values: Mapping[str, Value]
    ) -> Sequence[Row]:
        def run() -> Sequence[Row]:
            apply(self._conn, changes)
            return self._conn.execute(in_dialect(sql), values).fetchall()

        return cast(Sequence[Row], await self._execute(run))  # type: ignore[no-untyped-call]


class _Connection(Transaction):
    def __init__(self, raw: _Batching) -> None:
        self.raw = raw
        self._held: list[Change] = []

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["_Connection"]:
        connector = partial(
            sqlite3.connect,
            path,
            timeout=_BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        with translated_errors():
            raw = _Batching(connector, BATCH_ROWS)
            await raw
        raw.row_factory = sqlite3.Row
        try:
            yield cls(raw)
        finally:
            await raw.close()

    async def fetch(self, sql: str, /, **values: Value) -> Sequence[Row]:
        held, self._held = self._held, []
        with translated_errors():
            return await self.raw.fetch_after(held, sql, values)

    async def change(self, sql: str, /, **values: Value) -> None:
        self._held.append(Change(sql, values))

    async def roll_back(self) -> None:
        self._held = []
        await asyncio.shield(self.raw.rollback())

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
        await self.run_held()
        with translated_errors():
            await self.raw.executemany(sql, rows)

    async def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        await self.run_held()
        with translated_errors():
            async with self.raw.execute(sql) as cursor:
                while rows := await cursor.fetchmany(BATCH_ROWS):
                    yield cast(Sequence[Row], rows)

    async def run_held(self) -> None:
        await self.fetch("")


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
        self._commits = GroupCommit(self._begun_transaction)

    @classmethod
    async def connect(cls, path: Path) -> "Sqlite":
        with translated_errors():
            path.parent.mkdir(parents=True, exist_ok=True)
            # Try the file first: if aiosqlite fails to open it, its thread prints an error at exit.
            sqlite3.connect(path).close()
        async with AsyncExitStack() as stack:
            writer = await stack.enter_async_context(_Connection.open(path))
            await _use_write_ahead_log(writer)
            await writer.fetch("PRAGMA synchronous = FULL")
            # On macOS, a plain fsync leaves the data in the drive's cache.
            await writer.fetch("PRAGMA fullfsync = ON")
            await writer.fetch("PRAGMA foreign_keys = ON")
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
    async def _begun_transaction(self) -> AsyncIterator[sqlite3.Connection]:
        async with self.transaction():
            await self._writer.run_held()
            with translated_errors():
                yield self._writer.raw.plain

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._writing:
            try:
                await self._writer.change(BEGIN)
                yield self._writer
                await self._writer.fetch("COMMIT")
            except BaseException:
                await self._writer.roll_back()
                raise

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with _Connection.open(self.path) as connection:
            await connection.fetch("BEGIN")
            yield connection

    async def tables(self) -> set[str]:
        return await self._reader.tables()

    async def close(self) -> None:
        await self._commits.finish()
        await self._closer.aclose()


async def _use_write_ahead_log(connection: _Connection) -> None:
    # When two processes create a file together, SQLite fails one of them here without waiting.
    for attempts_left in (2, 1, 0):
        try:
            await connection.fetch("PRAGMA journal_mode = WAL")
        except StorageError as error:
            if error.fault is not Fault.LOCKED or not attempts_left:
                raise
            await asyncio.sleep(0.1)
        else:
            return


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
