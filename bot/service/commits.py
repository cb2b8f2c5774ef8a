"""Committing a request once, in spite of races and repeated deliveries."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from bot.service.requests import AlreadyDone, Request
from storage import causes
from storage.driver import Conflict, Database, Transaction

T = TypeVar("T")
_RETRIES = 8


@asynccontextmanager
async def transaction_for(db: Database, request: Request | None) -> AsyncIterator[Transaction]:
    try:
        async with db.transaction() as tx:
            if request:
                await causes.note(tx, request.id, request.at)
            yield tx
    except Conflict:
        if request and await causes.is_noted(db, request.id):
            raise AlreadyDone from None
        raise


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    """`attempt` must load what it needs afresh, so that the loser of a race sees who won."""
    for _ in range(_RETRIES):
        try:
            return await attempt()
        except Conflict:
            continue
    return await attempt()
