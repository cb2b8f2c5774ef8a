"""Every command and tap comes in here, and is answered exactly once."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from typing import Any

import discord

from bot.app import App
from bot.core.admission import RequestKind
from bot.core.requests import AlreadyDone, Request
from bot.core.runtime.time import now
from bot.discord_io.context import Context
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.discord_io.permissions import venue_of
from bot.discord_io.reply import Reply
from bot.discord_io.screens.screen import Screen
from chessling.game.clock import SECOND
from chessling.game.game import Game
from chessling.refusal import Refusal

Work = Callable[[Context], Awaitable[object]]
_OVERDUE_SECONDS = 2.5


async def handle(
    app: App, interaction: discord.Interaction[Any], work: Work, *, live: bool = False
) -> None:
    """A `live` request is one that is made at a board. It never waits for the user's others."""
    if app.tasks.closing or interaction.id in app.seen:
        return
    app.seen[interaction.id] = True
    app.tasks.adopt_current()
    app.replies[interaction.id] = reply = Reply(interaction, app.tasks)
    ctx = Context(app, _request_of(interaction), reply)
    until_answered = AsyncExitStack()

    async def carry_out() -> Game | None:
        reply.count_as_waiting(app.admission)
        if live:
            until_answered.enter_context(_stopping_clock_if_unanswered(ctx, app))
        else:
            await until_answered.enter_async_context(app.users[ctx.user_id])
        await _do(work, ctx, app, live=live)
        await reply.finish(Screen(reply.words("done")))
        return ctx.played

    async with until_answered:
        until_answered.callback(reply.abandon)
        kind = RequestKind.LIVE if live else RequestKind.OTHER
        if refusal := await app.service.pipeline.handle(ctx.request, carry_out, kind):
            await reply.private(Screen(reply.words.explain(refusal)))
            await reply.hand_over()


def _request_of(interaction: discord.Interaction[Any]) -> Request:
    rights = interaction.permissions
    return Request(
        interaction.id,
        interaction.user.id,
        venue_of(interaction),
        now(),
        manages_server=rights.manage_guild or rights.administrator,
        manages_events=rights.manage_events,
        manages_messages=rights.manage_messages,
        sent_at=round(interaction.created_at.timestamp() * SECOND),
    )


async def _do(work: Work, ctx: Context, app: App, *, live: bool) -> None:
    """Do the work, and deal with the failures that only an interaction can have."""
    app.names.remember(ctx.interaction.user)
    app.visibility.note(ctx.interaction, ctx.request.venue)
    try:
        await app.catch_up(ctx.request.venue.guild_id)
        if not live:
            await ctx.choose_language()
        await work(ctx)
    except AlreadyDone:
        ctx.reply.abandon()
    except Refusal:
        # A turn that Discord delivers twice must not be answered with "It is not your turn".
        if ctx.reply.is_lent or not await app.service.commits.is_done(ctx.request):
            await ctx.choose_language()
            raise
        ctx.reply.abandon()
    except DELIVERY_ERRORS as error:
        app.tasks.report_undelivered("carry out a command", error)
        await ctx.say("failure-discord")


@contextmanager
def _stopping_clock_if_unanswered(ctx: Context, app: App) -> Iterator[None]:
    request, reply = ctx.request, ctx.reply

    def check() -> None:
        if reply.met_outage or reply.is_unanswered:
            note = app.service.clocks.note_unanswered
            app.tasks.spawn(note(request.venue.channel_id, request.user_id, request.at))

    # A call that hangs takes longer to fail than the player may have left on their clock.
    overdue = asyncio.get_running_loop().call_later(_OVERDUE_SECONDS, check)
    try:
        yield
    finally:
        overdue.cancel()
    check()
