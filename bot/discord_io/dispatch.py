"""Every command and tap comes in here, and is answered exactly once."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from typing import Any

import discord

from bot.core.admission import Admission, RequestKind
from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.core.pipeline import Pipeline
from bot.core.requests import AlreadyDone, Request
from bot.core.runtime.locks import Locks
from bot.core.runtime.recent import Recent
from bot.core.runtime.signal import Signal
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.core.runtime.workers import MOST_JOBS_OF_A_USER
from bot.discord_io.context import Context
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.discord_io.names import Names
from bot.discord_io.permissions import Visibility, venue_of
from bot.discord_io.reply import Replies, Reply
from bot.discord_io.screens.screen import Screen
from chessling.game.clock import SECOND
from chessling.game.game import Game
from chessling.refusal import Refusal

Work = Callable[[Context], Awaitable[object]]
_OVERDUE_SECONDS = 2.5


class Dispatcher:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._tasks, self._admission = parts[Tasks], parts[Admission]
        self._commits, self._replies = parts[Commits], parts[Replies]
        self._names, self._visibility = parts[Names], parts[Visibility]
        self._seen = Recent[int, bool](4096)
        """The latest interactions. The database knows the older ones that changed something."""
        self.users = Locks(MOST_JOBS_OF_A_USER + 1)
        """It limits how many of a user's requests run at once. Urgent requests do not count."""
        self.before_work: list[Callable[[int], Awaitable[None]]] = []
        """Each is given the server of a request, before that request is carried out."""
        self.unanswered = Signal[Request]()
        """An urgent request whose answer Discord has refused, or has not taken in time."""
        self.answered_in_chat = Signal[Context]()
        """Each request that has been answered in a chat where the bot can do nothing else."""

    async def handle(
        self, interaction: discord.Interaction[Any], work: Work, *, urgent: bool = False
    ) -> None:
        """An `urgent` request is made at a board. It never waits for the user's others."""
        if self._tasks.closing or interaction.id in self._seen:
            return
        self._seen[interaction.id] = True
        self._tasks.adopt_current()
        self._replies[interaction.id] = reply = Reply(interaction, self._tasks)
        ctx = Context(self._parts, _request_of(interaction), reply)
        until_answered = AsyncExitStack()

        async def carry_out() -> Game | None:
            reply.count_as_waiting(self._admission)
            if urgent:
                until_answered.enter_context(self._telling_if_unanswered(ctx))
            else:
                await until_answered.enter_async_context(self.users[ctx.user_id])
            await self._do(work, ctx, urgent=urgent)
            await reply.finish(Screen(reply.words("done")))
            return ctx.played

        async with until_answered:
            until_answered.callback(reply.abandon)
            kind = RequestKind.URGENT if urgent else RequestKind.OTHER
            if refusal := await self._parts[Pipeline].handle(ctx.request, carry_out, kind):
                await reply.private(Screen(reply.words.explain(refusal)))
                await reply.hand_over()
        if ctx.request.venue.is_answer_only:
            self.answered_in_chat.announce(ctx)

    async def _do(self, work: Work, ctx: Context, *, urgent: bool) -> None:
        """Do the work, and deal with the failures that only an interaction can have."""
        self._names.remember(ctx.interaction.user)
        self._visibility.note(ctx.interaction, ctx.request.venue)
        try:
            for prepare in self.before_work:
                await prepare(ctx.request.venue.shard_key)
            if not urgent:
                await ctx.choose_language()
            await work(ctx)
        except AlreadyDone:
            ctx.reply.abandon()
        except Refusal:
            # A turn that Discord delivers twice must not be answered with "It is not your turn".
            if ctx.reply.is_lent or not await self._commits.is_done(ctx.request):
                await ctx.choose_language()
                raise
            ctx.reply.abandon()
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("carry out a command", error)
            await ctx.say("failure-discord")

    @contextmanager
    def _telling_if_unanswered(self, ctx: Context) -> Iterator[None]:
        request, reply = ctx.request, ctx.reply

        def check() -> None:
            if reply.met_outage or reply.is_unanswered:
                self.unanswered.announce(request)

        # A call that hangs takes longer to fail than the player may have left on their clock.
        overdue = asyncio.get_running_loop().call_later(_OVERDUE_SECONDS, check)
        try:
            yield
        finally:
            overdue.cancel()
        check()


def _request_of(interaction: discord.Interaction[Any]) -> Request:
    venue = venue_of(interaction)
    # Nobody manages the bot in a server that has not added it.
    rights = discord.Permissions.none() if venue.is_answer_only else interaction.permissions
    return Request(
        interaction.id,
        interaction.user.id,
        venue,
        now(),
        manages_server=rights.manage_guild or rights.administrator,
        manages_events=rights.manage_events,
        manages_messages=rights.manage_messages,
        sent_at=round(interaction.created_at.timestamp() * SECOND),
    )
