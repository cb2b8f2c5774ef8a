"""Posting each server's daily puzzle once, and keeping its list of solvers."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

import discord

from bot.core.links import Links
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.discord_io.bot_token_calls import BotTokenCalls
from bot.discord_io.channels import Channels
from bot.discord_io.errors import DELIVERY_ERRORS, is_final
from bot.discord_io.names import Names
from bot.discord_io.outbox import Outbox, Post, Priority
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import Screen
from bot.learning.screens.puzzle import daily_screen
from bot.learning.service import puzzle_book
from bot.learning.service.daily import DailyPuzzles
from chessling.game.clock import DAY, SECOND, Millis
from storage.daily import DailyPost
from storage.engine.shards import Shards
from storage.records import Venue

_PER_SECOND = 5
"""This limits posts, and also edits. Most of Discord's 50 calls a second are left to games."""
_CLOCK_SKEW = 30 * SECOND


@dataclass
class DailyPublisher:
    _client: discord.Client
    _calls: BotTokenCalls
    _daily: DailyPuzzles
    _links: Links
    _channels: Channels
    _outbox: Outbox
    _names: Names
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._rests_until: Millis = 0

    async def publish(self, shards: Shards, at: Millis) -> Millis | None:
        """Post and recount the puzzles that are due. Returns when the next one is due."""
        if at >= self._rests_until:
            due = await self._daily.servers_due(shards, at, _PER_SECOND)
            stale = await self._daily.recounts(shards, at, _PER_SECOND)
            self._rests_until = at + SECOND if due or stale else 0
            for guild_id in due:
                send = partial(self._post, guild_id)
                self._outbox.put(Post(("daily", guild_id), send, Priority.EVENT))
            for post in stale:
                send = partial(self._recount, post)
                self._outbox.put(Post(("solvers", post.guild_id), send, Priority.EVENT))
        soonest = await self._daily.soonest(shards)
        return soonest and max(soonest, self._rests_until)

    async def _post(self, guild_id: int) -> None:
        at = now()
        if not (post := await self._daily.claim(guild_id, at)):
            return
        try:
            # An earlier attempt may have been posted after all. Discord forgets a nonce in minutes,
            # so the channel is searched too.
            message_id = None
            if post.claimed_at < at and not (message_id := await self._find(post)):
                post = await self._daily.readdress(post)
            nonce = f"{guild_id}{at // DAY:x}"
            message_id = message_id or await self._channels.post(
                _venue(post), await self._screen(post), nonce, routine=True
            )
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("post the daily puzzle", error)
            if not is_final(error):
                return
            message_id = None
        await self._daily.mark_posted(post, message_id)

    async def _find(self, post: DailyPost) -> int | None:
        button = Control.DAILY_PUZZLE.custom_id(post.puzzle_id)
        since = datetime.fromtimestamp((post.claimed_at - _CLOCK_SKEW) / SECOND, UTC)

        async def search() -> int | None:
            channel = self._client.get_partial_messageable(post.channel_id)
            async for message in channel.history(after=since):
                if message.author == self._client.user and button in _buttons(message):
                    return message.id
            return None

        try:
            return await self._calls.call(search, routine=True)
        # The bot may not read the history, so only the nonce prevents a second post.
        except (discord.Forbidden, discord.NotFound):
            return None

    async def _recount(self, post: DailyPost) -> None:
        if post.message_id:
            screen = await self._screen(post)
            try:
                await self._channels.edit(_venue(post), post.message_id, screen, routine=True)
            except DELIVERY_ERRORS as error:
                self._tasks.report_undelivered("count the daily puzzle's solvers", error)
                if not is_final(error):
                    await self._daily.recount_later(post, now())

    async def _screen(self, post: DailyPost) -> Screen:
        puzzle = puzzle_book.find(post.puzzle_id)
        solvers = await self._daily.solvers(post.guild_id)
        names = await self._names.shown(post.guild_id, solvers.first)
        return daily_screen(post.language, puzzle, solvers, names, has_live_board=self._links.is_on)


def _buttons(message: discord.Message) -> list[str | None]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [control.custom_id for row in rows for control in row.children]


def _venue(post: DailyPost) -> Venue:
    return Venue(post.guild_id, post.channel_id, post.channel_id)
