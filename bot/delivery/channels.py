"""Posting, editing and removing messages: by an interaction's token while that lasts."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from cachetools import TTLCache

from bot.delivery.bot_token_calls import BotTokenCalls
from bot.delivery.errors import DELIVERY_ERRORS
from bot.delivery.payload import prepare
from bot.delivery.reply import Reply
from bot.runtime.tasks import Tasks
from bot.runtime.time import elapsed
from bot.ui.screen import Screen
from storage.records import MessageRef, Venue

_CALL_SECONDS = 15.0
_TOKEN_SECONDS = 14 * 60
"""An interaction's token lasts fifteen minutes."""
_TOKENS_KEPT = 50_000
_UNKNOWN_MESSAGE = 10008


class Channels:
    def __init__(self, client: discord.Client, calls: BotTokenCalls, tasks: Tasks) -> None:
        self._client = client
        self._calls = calls
        self._tasks = tasks
        self._tokens = TTLCache[int, str, float](_TOKENS_KEPT, _TOKEN_SECONDS, elapsed)
        self._taps = TTLCache[int, Reply, float](500, 60, elapsed)
        """The last tap on a message, through which the computer's answer follows."""

    async def post(
        self,
        venue: Venue,
        screen: Screen,
        nonce: str,
        reply: Reply | None = None,
        *,
        routine: bool = False,
    ) -> int:
        """As the answer to `reply` if that can be, else through the channel.

        Raises one of `DELIVERY_ERRORS`. Discord drops a repeat that has the same `nonce`.
        """
        is_here = reply and reply.interaction.channel_id == venue.channel_id
        if reply and is_here and (message_id := await reply.post(screen)):
            self._tokens[message_id] = reply.interaction.token
            return message_id
        channel = self._client.get_partial_messageable(venue.channel_id)

        async def send(allowed: discord.Permissions) -> int:
            payload = await prepare(screen, allowed)
            try:
                call = partial(channel.send, nonce=nonce, **payload.to_send)
                return (await self._calls.call(call, routine=routine)).id
            except discord.Forbidden:
                if not payload.files:
                    raise
            return await send(discord.Permissions.none())

        return await send(self._allowed(venue))

    async def edit(
        self,
        venue: Venue,
        message_id: int,
        screen: Screen,
        reply: Reply | None = None,
        *,
        routine: bool = False,
    ) -> bool:
        """Returns False if the message is gone. Raises one of `DELIVERY_ERRORS`."""
        tap = reply if reply and reply.tapped_id == message_id else self._taps.get(message_id)
        if tap and await tap.update(screen):
            self._taps[message_id] = tap
            return True

        async def by_token(webhook: discord.Webhook, name: int) -> None:
            await webhook.edit_message(
                name, **(await prepare(screen, self._allowed(venue))).to_edit
            )

        async def by_channel(message: discord.PartialMessage) -> None:
            payload = await prepare(screen, self._allowed(venue))
            await self._calls.call(partial(message.edit, **payload.to_edit), routine=routine)

        ref = MessageRef(venue.channel_id, message_id)
        return await self._either_way(ref, by_token, by_channel)

    async def try_edit(
        self,
        venue: Venue,
        message_id: int,
        screen: Screen,
        reply: Reply | None,
        *,
        routine: bool = False,
    ) -> bool:
        """Returns whether that worked."""
        try:
            return await self.edit(venue, message_id, screen, reply, routine=routine)
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("edit a message", error)
            return False

    async def remove(self, message: MessageRef) -> None:
        """Best effort: a board left behind only has controls that explain themselves."""
        try:
            await self._either_way(
                message,
                discord.Webhook.delete_message,
                lambda partial_message: self._calls.call(partial_message.delete, routine=True),
            )
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("remove an old board", error)
        self._tokens.pop(message.message_id, None)

    async def _either_way(
        self,
        ref: MessageRef,
        by_token: Callable[[discord.Webhook, int], Awaitable[None]],
        by_channel: Callable[[discord.PartialMessage], Awaitable[None]],
    ) -> bool:
        token = self._tokens.get(ref.message_id)
        try:
            if token:
                application_id = self._client.application_id or 0
                webhook = discord.Webhook.partial(application_id, token, client=self._client)
                async with asyncio.timeout(_CALL_SECONDS):
                    await by_token(webhook, ref.message_id)
            else:
                channel = self._client.get_partial_messageable(ref.channel_id)
                await by_channel(channel.get_partial_message(ref.message_id))
        except DELIVERY_ERRORS as error:
            if getattr(error, "code", None) == _UNKNOWN_MESSAGE:
                return False
            if not token:
                raise
            self._tokens.pop(ref.message_id, None)
            return await self._either_way(ref, by_token, by_channel)
        return True

    def _allowed(self, venue: Venue) -> discord.Permissions:
        guild = self._client.get_guild(venue.guild_id)
        channel = guild.get_channel(venue.audience_id) if guild else None
        if channel is None:
            return discord.Permissions(attach_files=True)
        allowed = channel.permissions_for(channel.guild.me)
        # Where the bot may write in threads alone, discord.py hides its right to attach.
        return allowed if allowed.send_messages else discord.Permissions(attach_files=True)
