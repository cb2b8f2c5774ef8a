"""The daily puzzle: who may turn it on, and which servers are due to get it."""

from typing import NamedTuple

from bot.core.commits import Commits
from bot.core.requests import Request
from bot.core.threads import Threads
from bot.learning.service import puzzle_book
from chessling.game.clock import MINUTE, Millis
from storage import daily
from storage.daily import DailyPost, Solvers
from storage.engine.driver import Database
from storage.engine.shards import Shards
from storage.records import Venue

_SOLVERS_NAMED = 3
_RETRY_AFTER = MINUTE
"""This is longer than an attempt can take."""


class Setting(NamedTuple):
    channel_id: int | None
    """It is None while the daily puzzle is turned off."""
    is_deleted: bool


class DailyPuzzles:
    def __init__(self, db: Database, commits: Commits, threads: Threads) -> None:
        self._threads = threads
        self._db = db
        self._commits = commits

    async def setting(self, request: Request) -> Setting:
        request.require_manager()
        guild_id = request.venue.guild_id
        if (channel_id := await daily.channel(self._db, guild_id)) is None:
            return Setting(None, is_deleted=False)
        is_deleted = await self._threads.is_deleted(Venue(guild_id, channel_id, channel_id))
        return Setting(channel_id, is_deleted)

    async def set_channel(self, request: Request, channel_id: int | None, language: str) -> None:
        """None turns it off. `language` is for a server that has not chosen one."""
        request.require_manager()
        await daily.set_channel(self._db, request.venue.guild_id, channel_id, language, request.at)
        self._commits.sweeps.announce(request.at)

    async def servers_due(self, shards: Shards, at: Millis, limit: int) -> list[int]:
        return await daily.servers_due(self._db, shards, at, limit)

    async def claim(self, guild_id: int, at: Millis) -> DailyPost | None:
        """Take the right to post for a while. If it is not marked as posted, it is due again."""
        async with self._db.transaction() as tx:
            return await daily.claim(tx, guild_id, puzzle_book.daily(at).id, at, at + _RETRY_AFTER)

    async def readdress(self, post: DailyPost) -> DailyPost:
        return await daily.readdress(self._db, post.guild_id)

    async def mark_posted(self, post: DailyPost, message_id: int | None) -> None:
        await daily.mark_posted(self._db, post, message_id)

    async def recounts(self, shards: Shards, at: Millis, limit: int) -> list[DailyPost]:
        return await daily.take_recounts(self._db, shards, at, limit)

    async def recount_later(self, post: DailyPost, at: Millis) -> None:
        await daily.recount_at(self._db, post.guild_id, at + _RETRY_AFTER)
        self._commits.sweeps.announce(at + _RETRY_AFTER)

    async def solvers(self, guild_id: int) -> Solvers:
        return await daily.solvers(self._db, guild_id, _SOLVERS_NAMED)

    async def soonest(self, shards: Shards) -> Millis | None:
        return await daily.soonest(self._db, shards)
