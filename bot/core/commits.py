"""Committing a request once, in spite of races and repeated deliveries, and announcing it."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from enum import Enum
from functools import partial
from typing import NamedTuple, TypeVar

from bot.core.requests import AlreadyDone, Request
from bot.core.runtime.signal import Signal
from chessling.game.clock import Millis
from storage import handled_requests
from storage.challenges import Challenge
from storage.engine.driver import Change, Conflict, Database, Transaction
from storage.records import StoredGame

T = TypeVar("T")
_RETRIES = 8


class GameNews(NamedTuple):
    record: StoredGame
    request: Request | None = None
    is_wanted_in_discord: bool = False
    """True if a player has tapped an old board there."""


class Fate(Enum):
    ISSUED = "issued"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    CLOSED = "closed"
    BUSY = "busy"
    GONE = "gone"
    REPLACED = "replaced"


class ChallengeNews(NamedTuple):
    challenge: Challenge
    fate: Fate
    request: Request | None = None
    game: StoredGame | None = None
    seekers: Sequence[int] = ()
    """The users to ping for an open challenge."""


class Commit:
    """A transaction, and the news that is announced if it commits."""

    def __init__(self, tx: Transaction, request: Request | None) -> None:
        self.tx = tx
        self.request = request
        self.announcements: list[Callable[[], None]] = []

    async def apply(self, changes: Iterable[Change]) -> None:
        for sql, values in changes:
            await self.tx.change(sql, **values)

    def announce(self, signal: Signal[T], news: T) -> None:
        self.announcements.append(partial(signal.announce, news))


class Commits:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.games = Signal[GameNews]()
        self.challenges = Signal[ChallengeNews]()
        self.clocks = Signal[int | None]()
        """The id of a game whose clock has started, stopped or moved. None stands for many."""
        self.forgotten = Signal[int]()
        """The id of a user who has been removed from the records."""
        self.alarms = Signal[Millis]()
        """The time of each game's alarm that is stored."""
        self.sweeps = Signal[Millis]()
        """A time at which other stored work falls due."""

    @asynccontextmanager
    async def open(self, request: Request | None) -> AsyncIterator[Commit]:
        async with self._once(request) as noted, self._db.transaction() as tx:
            await (commit := Commit(tx, request)).apply(noted)
            yield commit
        for announce in commit.announcements:
            announce()

    async def apply(self, request: Request | None, changes: Iterable[Change]) -> None:
        """Use this for a change that reads nothing. It needs only one call to the database."""
        async with self._once(request) as noted:
            await self._db.commit([*noted, *changes])

    async def is_done(self, request: Request) -> bool:
        if request.id is None:
            return False
        return await handled_requests.contains(self._db.urgent, request.id)

    @asynccontextmanager
    async def _once(self, request: Request | None) -> AsyncIterator[list[Change]]:
        try:
            yield [handled_requests.add(request.id, request.at)] if request and request.id else []
        except Conflict:
            if request and await self.is_done(request):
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
