"""The seam between the SQL, which is written once, and the two databases that run it."""

from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from enum import Enum
from typing import Any, NamedTuple, Protocol

Value = int | float | str | None
Row = Mapping[str, Any]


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


class StorageError(Exception):
    """The database cannot do its work, for a reason that the operator can mend."""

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


class Transaction(Queries, Protocol):
    async def change(self, sql: str, /, **values: Value) -> None:
        """Run a statement that must affect a row; otherwise `Conflict` is raised.

        It may be held back, and its error with it, until the next read or the commit.
        """

    async def lock(self, name: str) -> None:
        """Keep out, until the commit, every other transaction that asks for this name."""

    async def tables(self) -> set[str]: ...

    async def run_script(self, script: str) -> None: ...

    async def execute_many(self, sql: str, rows: Iterable[Mapping[str, Value]]) -> None: ...

    def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        """A result of any size, in batches."""


class Database(Queries, Protocol):
    """`fetch` reads what is committed."""

    dialect: str

    @property
    def live(self) -> Queries:
        """For the few quick reads of a turn, which then never queue behind a slow one."""

    async def commit(self, changes: Sequence[Change]) -> None:
        """A whole transaction in one trip, or `Conflict`. No two changes may touch one row."""

    async def write(self, sql: str, /, **values: Value) -> Sequence[Row]:
        """Run one statement as a transaction of its own."""

    def transaction(self) -> AbstractAsyncContextManager[Transaction]: ...

    def snapshot(self) -> AbstractAsyncContextManager[Transaction]:
        """For reading: sees the database as it was at one moment, and blocks no writer."""

    async def tables(self) -> set[str]: ...

    async def verify(self) -> None:
        """Raise `StorageError` if the database is damaged. May read all of it."""

    async def close(self) -> None: ...


BATCH_ROWS = 5000


def insert_sql(table: str, columns: Iterable[str], *, replacing: str | None = None) -> str:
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
    """For `IN`, which takes no list as a value in SQLite."""
    return f"({', '.join(f'{id_:d}' for id_ in ids) or 'NULL'})"
