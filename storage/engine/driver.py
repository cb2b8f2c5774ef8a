"""The interface that both databases implement, so that all other SQL is written only once."""

from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from enum import Enum
from typing import Any, NamedTuple, Protocol

Value = int | float | str | None


class Row(Protocol):
    """A row as both drivers give it. Iterating over it gives its values."""

    def __getitem__(self, column: str, /) -> Any: ...  # noqa: ANN401

    def __iter__(self) -> Iterator[Any]: ...

    def keys(self) -> Iterable[str]: ...


class Fault(Enum):
    LOCKED = "locked"
    FULL = "full"
    READ_ONLY = "read-only"
    DENIED = "denied"
    FOREIGN = "foreign"
    CORRUPT = "corrupt"
    UNREACHABLE = "unreachable"
    NEWER = "newer"
    NOT_EMPTY = "not-empty"
    BAD_URL = "bad-url"
    NO_DRIVER = "no-driver"
    MISSING = "missing"
    BAD_BACKUP = "bad-backup"
    BAD_LEDGER = "bad-ledger"


class StorageError(Exception):
    """The database cannot do its work, for a reason that the host can fix."""

    def __init__(self, fault: Fault, detail: str) -> None:
        super().__init__(f"{fault.value}: {detail}")
        self.fault = fault
        self.detail = detail


class Conflict(Exception):
    """Someone else changed the same thing first. Load it again and retry."""


class Change(NamedTuple):
    """A statement that must affect a row."""

    sql: str
    values: Mapping[str, Value]


class Queries(Protocol):
    async def fetch(self, sql: str, /, **values: Value) -> Sequence[Row]:
        """Run one statement, with `:name` standing for each value."""

    async def numbers(self, sql: str, /, **values: Value) -> list[int]:
        """Run a statement that gives one column of integers, such as ids. NULL is left out."""
        return [number for (number,) in await self.fetch(sql, **values) if number is not None]

    async def number(self, sql: str, /, **values: Value) -> int | None:
        """The first of `numbers`, or None if there is none."""
        return next(iter(await self.numbers(sql, **values)), None)

    async def count(self, rows: str, /, **values: Value) -> int:
        """`rows` is all that follows `FROM`, such as `games WHERE ending IS NULL`."""
        return await self.number(f"SELECT count(*) FROM {rows}", **values) or 0


class Transaction(Queries, Protocol):
    async def change(self, sql: str, /, **values: Value) -> None:
        """Run a quick statement that must affect a row. Raises `Conflict` if it affects none."""

    async def insert(self, table: str, row: Mapping[str, Value], replacing: str = "") -> None:
        """`replacing` is as in `insert_sql`. Without it, a key that is taken raises `Conflict`."""
        await self.fetch(insert_sql(table, row, replacing=replacing), **row)

    async def next_id(self, table: str) -> int:
        """Give out a number that no other row of the table has had."""
        sql = """INSERT INTO counters (name, value) VALUES (:name, 1)
                 ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value"""
        return (await self.numbers(sql, name=table))[0]

    async def lock(self, name: str) -> None:
        """Make every other transaction that locks this name wait until this one ends."""

    async def tables(self) -> set[str]: ...

    async def run_script(self, script: str) -> None: ...

    async def execute_many(self, sql: str, rows: Iterable[Mapping[str, Value]]) -> None: ...

    def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        """Read a result of any size in batches."""


class Database(Queries, Protocol):
    """An open database. Its `fetch` sees only what is committed."""

    dialect: str

    @property
    def urgent(self) -> Queries:
        """Use this for the few quick reads of a turn. They never wait behind a slow read."""

    async def commit(self, changes: Sequence[Change]) -> None:
        """Make all the changes at once, or raise `Conflict`. No two may touch the same row."""

    async def write(self, sql: str, /, **values: Value) -> Sequence[Row]:
        """Run one statement as a transaction of its own."""

    def transaction(self) -> AbstractAsyncContextManager[Transaction]: ...

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that reads the database as it was at one moment, and blocks no writer."""

    async def tables(self) -> set[str]: ...

    async def aclose(self) -> None: ...


BATCH_ROWS = 5000


def insert_sql(table: str, columns: Iterable[str], *, replacing: str = "") -> str:
    """With `replacing`, a row that has the same values in those key columns is overwritten."""
    names = list(columns)
    sql = f"INSERT INTO {table} ({', '.join(names)}) VALUES (:{', :'.join(names)})"
    if replacing:
        updates = ", ".join(f"{name} = excluded.{name}" for name in names)
        sql += f" ON CONFLICT ({replacing}) DO UPDATE SET {updates}"
    return sql


def assignments(columns: Iterable[str]) -> str:
    return ", ".join(f"{name} = :{name}" for name in columns)


def id_list(ids: Iterable[int]) -> str:
    """Write the ids out for `IN`, because SQLite cannot take a list as a value."""
    return f"({', '.join(f'{id_:d}' for id_ in ids) or 'NULL'})"
