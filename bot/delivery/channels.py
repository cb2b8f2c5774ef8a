"""Posting, editing and removing messages when there is no interaction to answer."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.delivery.errors import DELIVERY_ERRORS
from bot.delivery.payload import prepare
from bot.runtime.tasks import Tasks
from bot.runtime.time import seconds
from bot.ui.screen import Screen
from storage.records import MessageRef, Venue

T = TypeVar("T")

_CALL_SECONDS = 15.0
_TOKEN_SECONDS = 14 * 60
"""An interaction's token lasts fifteen minutes."""
_TOKENS_KEPT = 50_000


class Channels:
    """Channel calls share 50 a second per bot, so an interaction's token is used while it lasts."""

    def __init__(self, client: discord.Client, tasks: Tasks) -> None:
        self._client = client
        self._tasks = tasks
        self._tokens = TTLCache[int, str, float](_TOKENS_KEPT, _TOKEN_SECONDS, timer=seconds)

    def remember_token(self, message_id: int, token: str) -> None:
        self._tokens[message_id] = token

    async def post(self, venue: Venue, screen: Screen, nonce: str) -> int:
        """Raises one of `DELIVERY_ERRORS`. Discord drops a repeat that has the same `nonce`."""
        channel = self._client.get_partial_messageable(venue.channel_id)
        payload = await prepare(screen, self._allowed(venue))
        try:
            message = await _in_time(channel.send(nonce=nonce, **payload.to_send))
        except discord.Forbidden:
            if not payload.files:
                raise
            payload = await prepare(screen, discord.Permissions.none())
            message = await _in_time(channel.send(nonce=nonce, **payload.to_send))
        return message.id

    async def edit(self, venue: Venue, message_id: int, screen: Screen) -> bool:
        """Returns whether that worked."""
        payload = await prepare(screen, self._allowed(venue))
        try:
            if token := self._tokens.get(message_id):
                await _in_time(self._webhook(token).edit_message(message_id, **payload.to_edit))
            else:
                message = self._message(MessageRef(venue.channel_id, message_id))
                await _in_time(message.edit(**payload.to_edit))
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("edit a message", error)
            return False
        return True

    async def remove(self, message: MessageRef) -> None:
        """Best effort: a board left behind only has controls that explain themselves."""
        try:
            with suppress(discord.NotFound):
                if token := self._tokens.pop(message.message_id, None):
                    await _in_time(self._webhook(token).delete_message(message.message_id))
                else:
                    await _in_time(self._message(message).delete())
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("remove an old board", error)

    def _allowed(self, venue: Venue) -> discord.Permissions:
        guild = self._client.get_guild(venue.guild_id)
        channel = guild.get_channel(venue.audience_id) if guild else None
        if channel is None:
            return discord.Permissions(attach_files=True)
        allowed = channel.permissions_for(channel.guild.me)
        # Where the bot may write in threads alone, discord.py hides its right to attach.
        return allowed if allowed.send_messages else discord.Permissions(attach_files=True)

    def _webhook(self, token: str) -> discord.Webhook:
        return discord.Webhook.partial(self._client.application_id or 0, token, client=self._client)

    def _message(self, ref: MessageRef) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(ref.channel_id)
        return channel.get_partial_message(ref.message_id)


async def _in_time(call: Awaitable[T]) -> T:
    async with asyncio.timeout(_CALL_SECONDS):
        return await call
