"""The one road for a game: load, apply a pure rule, save if nobody else has, announce."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from bot.runtime.locks import Locks
from bot.service import ratings
from bot.service.alarms import next_alarm
from bot.service.commits import Commit, Commits, GameNews, retrying
from bot.service.requests import Request
from chessling.clock import MINUTE, Millis
from chessling.game import Game
from chessling.refusal import Refusal
from storage import loading, saving
from storage.driver import Database
from storage.records import MessageRef, Posting, Record, Venue

T = TypeVar("T")

TIME_TO_SHOW = MINUTE
"""A new position is stored with a clock that starts this much later. Showing it starts it."""


class NoSuchGame(Refusal):
    pass


class Store:
    def __init__(self, db: Database, commits: Commits) -> None:
        self._db = db
        self._commits = commits
        self._channels = Locks()

    async def get(self, game_id: int) -> Record:
        if record := await loading.game(self._db.live, game_id):
            return record
        raise NoSuchGame

    async def start(
        self,
        commit: Commit,
        game: Game,
        venue: Venue,
        language: str,
        at: Millis,
        *,
        rematch_of: int | None = None,
        replacing: MessageRef | None = None,
    ) -> Record:
        """`Conflict` if a player has a game in the channel. The board replaces `replacing`."""
        if game.is_rated and await ratings.is_over_daily_limit(
            commit.tx, venue.guild_id, game.people.values(), at
        ):
            game = replace(game, is_over_daily_limit=True)
        game_id, posting = await saving.next_game_id(commit.tx), Posting(message=replacing)
        record = Record(game_id, venue, language, game, at, at, 1, rematch_of, posting)
        record = record.with_clock_from(at + TIME_TO_SHOW)
        await saving.insert(commit.tx, record, next_alarm(record))
        # Loaded, for the players' preferences.
        record = await loading.game(commit.tx, game_id) or record
        commit.announce(self._commits.games, GameNews(record, commit.request))
        return record

    async def in_order(self, channel_id: int, attempt: Callable[[], Awaitable[T]]) -> T:
        """A channel's changes keep their order, so a time-out queues behind a turn received."""
        async with self._channels[channel_id]:
            return await retrying(attempt)

    async def save(
        self, before: Record, after: Record, at: Millis, request: Request | None = None
    ) -> Record:
        after = replace(after, version=before.version + 1, changed_at=at)
        if after.game.revision != before.game.revision:
            after = replace(after, reminded=False, solved=False).with_clock_from(at + TIME_TO_SHOW)
        alarm = next_alarm(replace(after, posting=Posting()))
        if ratings.are_at_stake(after):
            async with self._commits.open(request) as commit:
                after = await ratings.settle(commit.tx, after)
                await commit.apply(saving.update(before, after, alarm))
        elif before.rating_changes and not after.rating_changes:
            async with self._commits.open(request) as commit:
                await ratings.undo(commit.tx, before)
                await commit.apply(saving.update(before, after, alarm))
        else:
            await self._commits.apply(request, saving.update(before, after, alarm))
        self._commits.games.announce(GameNews(after, request))
        return after
