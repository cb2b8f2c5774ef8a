"""Group commit: the writes that are waiting share one transaction, and so one flush to disk."""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

from storage.engine.driver import StorageError
from storage.engine.sqlite_dialect import translated_errors

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], T]
_Waiting = tuple[Write[Any], asyncio.Future[Any]]


class GroupCommit:
    """A write that finds no other waiting is committed at once.

    The statements run on the event loop, where they take microseconds. In a thread each of them
    would wait for a busy loop to release Python's lock. Only the flush uses a thread.
    """

    def __init__(
        self, transaction: Callable[[], AbstractAsyncContextManager[object]], db: sqlite3.Connection
    ) -> None:
        self._db = db
        self._transaction = transaction
        self._waiting: list[_Waiting] = []
        self._committing: asyncio.Task[None] | None = None

    async def run(self, write: Write[T]) -> T:
        """Returns once the write is durable. If it fails, the others in its group are kept."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, result))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_all())
        return await result

    async def finish(self) -> None:
        if self._committing:
            await asyncio.wait([self._committing])

    async def _commit_all(self) -> None:
        while self._waiting:
            group = self._take()
            try:
                async with self._transaction():
                    group += self._take()  # These came while another transaction was open.
                    with translated_errors():
                        outcomes = [_attempt(self._db, write) for write, _ in group]
            except Exception as error:  # noqa: BLE001 - each waiting caller is given the error
                outcomes = [error] * len(group)
            for (_, result), outcome in zip(group, outcomes, strict=True):
                if not result.cancelled():
                    failed = isinstance(outcome, Exception)
                    (result.set_exception if failed else result.set_result)(outcome)

    def _take(self) -> list[_Waiting]:
        group, self._waiting = self._waiting, []
        return group


def _attempt(connection: sqlite3.Connection, write: Write[Any]) -> Any:  # noqa: ANN401
    """Returns the write's result, or its error if that leaves the transaction usable."""
    connection.execute("SAVEPOINT one_write")
    try:
        with translated_errors():
            outcome = write(connection)
    except StorageError:
        raise
    except Exception as error:  # noqa: BLE001 - the caller of that write is given the error
        connection.execute("ROLLBACK TO one_write")
        outcome = error
    connection.execute("RELEASE one_write")
    return outcome
