"""Every command and tap comes in here, and every failure is answered here."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from typing import Any

import discord

from bot.app import App
from bot.commands.context import Context
from bot.delivery.errors import DELIVERY_ERRORS
from bot.delivery.permissions import venue_of
from bot.delivery.reply import Reply
from bot.runtime.admission import RequestKind
from bot.runtime.time import now
from bot.service.requests import AlreadyDone, Request
from bot.ui.screen import Screen
from chessling.clock import SECOND
from chessling.refusal import Refusal
from storage.driver import StorageError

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
    try:
        app.admission.admit(interaction.user.id, RequestKind.LIVE if live else RequestKind.OTHER)
    except Refusal as refusal:
        # Shedding must be cheap, so this does not even read the user's choice of language.
        await reply.private(Screen(reply.words.explain(refusal)))
    else:
        reply.count_as_waiting(app.admission)
        await _carry_out(Context(app, _request_of(interaction), reply), app, work, live=live)
    finally:
        reply.abandon()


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
    )


async def _carry_out(ctx: Context, app: App, work: Work, *, live: bool) -> None:
    request, reply = ctx.request, ctx.reply

    def stop_clock_if_unanswered() -> None:
        if not (live and (reply.met_outage or reply.is_unanswered)):
            return
        # It is cheaper to pause the whole shard than each of its games.
        if app.admission.is_overloaded:
            app.downtime.count_as_behind(app.downtime.shard_of(request.venue.guild_id))
        else:
            note = app.service.clocks.note_unanswered
            app.tasks.spawn(note(request.venue.channel_id, request.user_id, request.at))

    # A call that hangs takes longer to fail than the player may have left on their clock.
    overdue = asyncio.get_running_loop().call_later(_OVERDUE_SECONDS, stop_clock_if_unanswered)
    try:
        async with nullcontext() if live else app.users[request.user_id]:
            if problem := await _attempt(ctx, app, work, live=live):
                await reply.private(Screen(problem))
            await reply.finish(Screen(reply.words("done")))
    finally:
        overdue.cancel()
    if ctx.played:
        app.metrics.turn_seconds.observe((now() - request.at) / SECOND)
        app.admission.refund_turn(request.user_id, against_person=not ctx.played.computer_color)
    stop_clock_if_unanswered()


async def _attempt(ctx: Context, app: App, work: Work, *, live: bool) -> str | None:
    """Returns what to tell the user, if the work was not done."""
    guild_id = ctx.request.venue.guild_id
    app.names.remember(ctx.interaction.user)
    app.visibility.note(ctx.interaction, ctx.request.venue)
    try:
        try:
            await app.catch_up(guild_id)
            if not live:
                await ctx.choose_language()
            await work(ctx)
        except Refusal as refusal:
            # A turn that Discord delivers twice must not be answered with "It is not your turn".
            if not ctx.reply.is_lent and await app.service.commits.is_done(ctx.request):
                raise AlreadyDone from None
            return (await ctx.choose_language()).explain(refusal)
    except AlreadyDone:
        ctx.reply.abandon()
    except StorageError as error:
        app.tasks.report(error)
        app.hear_storage_failure(guild_id)
        return ctx.words("failure-database", fault=error.fault.value)
    except DELIVERY_ERRORS as error:
        app.tasks.report_undelivered("carry out a command", error)
        return ctx.words("failure-discord")
    except Exception as error:  # noqa: BLE001 - the user is owed an answer whatever went wrong
        app.tasks.report(error)
        return ctx.words("failure-bug")
    return None
