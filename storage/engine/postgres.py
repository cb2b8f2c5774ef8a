"""PostgreSQL, through a pool of asyncpg connections."""

import asyncio
import re
import uuid
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast
from urllib.parse import parse_qsl, urlsplit

import asyncpg

from storage.engine.driver import (
    BATCH_ROWS,
    Change,
    Conflict,
    Fault,
    Queries,
    Row,
    StorageError,
    Transaction,
    Value,
)

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

_POOL_SIZE = 8
_SLOW_READS_AT_ONCE = 3
_CONNECT_SECONDS = 10
_STATEMENT_SECONDS = 60
_SETTINGS = {
    "lock_timeout": "10s",
    # A machine that dies inside a transaction would otherwise keep its locks for hours.
    "idle_in_transaction_session_timeout": "8s",
}
_SET_LOCALLY = "".join(f"SET LOCAL {name} = '{value}';" for name, value in _SETTINGS.items())
_PLACEHOLDER = re.compile(r":([a-z_][a-z_0-9]*)")
_HOW_TO_ESCAPE = "In a name or password, write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25"
# Each key is an SQLSTATE code, or its first two characters, which name a class of errors.
_CONFLICTS = ("23505", "40")
_FAULTS = {
    "55P03": Fault.LOCKED,
    "53100": Fault.FULL,
    "25006": Fault.READ_ONLY,
    **dict.fromkeys(("28", "3F", "42501"), Fault.DENIED),
    "XX": Fault.CORRUPT,
    **dict.fromkeys(("08", "25P03", "3D", "53", "57", "58"), Fault.UNREACHABLE),
}


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except asyncpg.PostgresError as error:
        state = str(getattr(error, "sqlstate", ""))
        if state.startswith(_CONFLICTS):
            raise Conflict from error
        if fault := _FAULTS.get(state) or _FAULTS.get(state[:2]):
            raise StorageError(fault, str(error)) from error
        raise
    except asyncpg.ClientConfigurationError:
        raise
    # asyncpg raises InternalClientError if the server has ended a session whose socket is open.
    except (OSError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise StorageError(Fault.UNREACHABLE, str(error) or "no answer") from error


def _numbered(sql: str) -> tuple[str, list[str]]:
    """The statement with `$1`, `$2`… for its names, and the names in that order."""
    names = list(dict.fromkeys(_PLACEHOLDER.findall(sql)))
    return _PLACEHOLDER.sub(lambda match: f"${names.index(match[1]) + 1}", sql), names


def _as_one_statement(changes: Sequence[Change]) -> Change:
    """If a change affects no row, the statement divides by zero, which undoes all of them."""
    parts: list[str] = []
    checks: list[str] = []
    values: dict[str, Value] = {}
    for change in changes:
        name = "c" * (len(parts) + 1)
        sql = change.sql.replace(":", f":{name}_")
        parts.append(f"{name} AS ({sql} RETURNING 1)")
        checks.append(f"(SELECT 1 / count(*) FROM {name})")
        values |= {f"{name}_{key}": value for key, value in change.values.items()}
    return Change(f"WITH {', '.join(parts)} SELECT {', '.join(checks)}", values)


class _Connection(Transaction):
    def __init__(self, raw: "PoolConnectionProxy[asyncpg.Record]") -> None:
        self._raw = raw

    async def fetch(self, sql: str, /, **values: Value) -> Sequence[Row]:
        statement, names = _numbered(sql)
        with _translated():
            rows = await self._raw.fetch(statement, *(values[name] for name in names))
        return cast(Sequence[Row], rows)

    async def change(self, sql: str, /, **values: Value) -> None:
        statement, names = _numbered(sql)
        status = await self._raw.execute(statement, *(values[name] for name in names))
        if status.endswith(" 0"):  # The status reads like "UPDATE 0".
            raise Conflict

    async def lock(self, name: str) -> None:
        await self.fetch("SELECT pg_advisory_xact_lock(:key)", key=zlib.crc32(name.encode()))

    async def tables(self) -> set[str]:
        rows = await self.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
        return {row["tablename"] for row in rows}

    async def run_script(self, script: str) -> None:
        await self._raw.execute(script)

    async def execute_many(self, sql: str, rows: Iterable[Mapping[str, Value]]) -> None:
        statement, names = _numbered(sql)
        await self._raw.executemany(statement, [[row[name] for name in names] for row in rows])

    async def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        # asyncpg's own cursor would leave a named statement on a connection that a pooler shares.
        cursor = f"cursor_{uuid.uuid4().hex}"
        await self._raw.execute(f"DECLARE {cursor} NO SCROLL CURSOR FOR {sql}")
        while rows := await self._raw.fetch(f"FETCH {BATCH_ROWS} FROM {cursor}"):
            yield cast(Sequence[Row], rows)


def _require_unambiguous(url: str) -> None:
    """asyncpg would take a part of an unescaped password for the host, and name no missing file."""
    parts = urlsplit(url)
    if "#" in url or url.count("@") != int("@" in parts.netloc):
        raise StorageError(
            Fault.BAD_URL, f"it is not clear where the password ends. {_HOW_TO_ESCAPE}"
        )
    for name, file in parse_qsl(parts.query):
        if name in ("sslrootcert", "sslcert", "sslkey", "sslcrl") and not Path(file).is_file():
            raise StorageError(Fault.BAD_URL, f"{name} must name a file, and there is no {file}")


async def _is_behind_pooler(arguments: dict[str, Any]) -> bool:
    """A pooler such as PgBouncer gives its clients a process id that is not the server's."""
    probe = await asyncpg.connect(**arguments, statement_cache_size=0)
    try:
        return bool(probe.get_server_pid() != await probe.fetchval("SELECT pg_backend_pid()"))
    finally:
        probe.terminate()


async def _keep_session(_: object) -> None:
    """Skip asyncpg's reset of a connection, since we leave no state after a transaction."""


class _Pooled(Queries):
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool

    async def fetch(self, sql: str, /, **values: Value) -> Sequence[Row]:
        with _translated():
            async with self._pool.acquire() as raw:
                return await _Connection(raw).fetch(sql, **values)


class Postgres(Queries):
    dialect = "postgres"

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", *, is_shared: bool) -> None:
        """`is_shared` is true behind a pooler, where a session keeps no setting or statement."""
        self._pool = pool
        self._is_shared = is_shared
        self._slow_reads = asyncio.Semaphore(_SLOW_READS_AT_ONCE)
        self.urgent = _Pooled(pool)

    @classmethod
    async def connect(cls, url: str) -> "Postgres":
        try:
            with _translated():
                _require_unambiguous(url)
                arguments: dict[str, Any] = {"dsn": url, "timeout": _CONNECT_SECONDS}
                arguments["command_timeout"] = _STATEMENT_SECONDS
                is_shared = await _is_behind_pooler(arguments)
                arguments |= (
                    {"statement_cache_size": 0} if is_shared else {"server_settings": _SETTINGS}
                )
                pool = await asyncpg.create_pool(
                    **arguments, min_size=1, max_size=_POOL_SIZE, reset=_keep_session
                )
        except asyncpg.ClientConfigurationError as error:
            raise StorageError(Fault.BAD_URL, str(error)) from error
        except (ValueError, IndexError, OverflowError):
            # The driver's own message could quote a piece of the password.
            advice = f"check its host, port and options. {_HOW_TO_ESCAPE}"
            raise StorageError(Fault.BAD_URL, advice) from None
        except asyncpg.PostgresError as error:
            advice = f"the server refuses one of its options, so change or remove it ({error})"
            raise StorageError(Fault.BAD_URL, advice) from error
        return cls(pool, is_shared=is_shared)

    async def fetch(self, sql: str, /, **values: Value) -> Sequence[Row]:
        async with self._slow_reads:
            return await self.urgent.fetch(sql, **values)

    async def write(self, sql: str, /, **values: Value) -> Sequence[Row]:
        if not self._is_shared:
            return await self.urgent.fetch(sql, **values)
        async with self.transaction() as tx:
            return await tx.fetch(sql, **values)

    async def commit(self, changes: Sequence[Change]) -> None:
        sql, values = _as_one_statement(changes)
        try:
            await self.write(sql, **values)
        except asyncpg.DivisionByZeroError:
            raise Conflict from None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        with _translated():
            async with self._pool.acquire() as raw, raw.transaction():
                if self._is_shared:
                    await raw.execute(_SET_LOCALLY)
                yield _Connection(raw)

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Transaction]:
        async with self.transaction() as tx:
            await tx.fetch("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            await tx.fetch("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield tx

    async def tables(self) -> set[str]:
        async with self.transaction() as tx:
            return await tx.tables()

    async def aclose(self) -> None:
        await self._pool.close()
