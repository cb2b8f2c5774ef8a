"""Posting, editing and removing messages. An interaction's token is used while it lasts."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import TTLCache

from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import elapsed
from bot.discord_io.bot_token_calls import BotTokenCalls
from bot.discord_io.errors import DELIVERY_ERRORS, NoToken
from bot.discord_io.outbox import Outbox, Post, Priority
from bot.discord_io.payload import prepare
from bot.discord_io.reply import Reply
from bot.discord_io.screens.screen import Screen
from storage.records import MessageRef, Venue

_CALL_SECONDS = 15.0
_TOKEN_SECONDS = 14 * 60
"""An interaction's token lasts fifteen minutes."""
_TOKENS_KEPT = 50_000
_CHATS_KEPT = 5_000
_UNKNOWN_MESSAGE = 10008


@dataclass
class Channels:
    _client: discord.Client
    _calls: BotTokenCalls
    _outbox: Outbox
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._tokens = TTLCache[int, str, float](_TOKENS_KEPT, _TOKEN_SECONDS, elapsed)
        """For each message, the token of the last interaction that has posted or changed it."""
        self._answers = TTLCache[int, Reply, float](_CHATS_KEPT, _TOKEN_SECONDS, elapsed)
        """For each chat in which the bot can only answer, the latest reply to a player."""

    def keep(self, venue: Venue, reply: Reply) -> None:
        """Use this reply for what is to be shown in a chat where the bot can only answer."""
        if reply.can_follow_up:
            self._answers[venue.channel_id] = reply
            if reply.tapped_id:
                self._tokens[reply.tapped_id] = reply.interaction.token

    async def post(
        self,
        venue: Venue,
        screen: Screen,
        nonce: str,
        reply: Reply | None = None,
        *,
        routine: bool = False,
        token: str | None = None,
    ) -> int:
        """Post as the answer to `reply`, or as a follow-up by `token`, or else in the channel.

        Raises one of `DELIVERY_ERRORS`. Discord drops a repeat that has the same `nonce`.
        """
        is_here = reply and reply.interaction.channel_id == venue.channel_id
        if venue.is_answer_only:
            return await self._answer(venue, screen, reply if is_here else None)
        if reply and is_here and (message_id := await reply.post(screen)):
            self._tokens[message_id] = reply.interaction.token
            return message_id
        if token and (message_id := await self._follow_up(venue, screen, token)):
            self._tokens[message_id] = token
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
        """Returns False if the message is gone or out of reach. Raises one of `DELIVERY_ERRORS`."""
        if reply and reply.tapped_id == message_id and await reply.update(screen):
            self._tokens[message_id] = reply.interaction.token
            return True

        async def by_token(webhook: discord.Webhook, _: int) -> None:
            payload = await prepare(screen, self._allowed(venue))
            await webhook.edit_message(message_id, **payload.to_edit)

        async def by_channel(message: discord.PartialMessage) -> None:
            payload = await prepare(screen, self._allowed(venue))
            await self._calls.call(partial(message.edit, **payload.to_edit), routine=routine)

        return await self._either_way(
            venue, MessageRef(venue.channel_id, message_id), by_token, by_channel
        )

    async def try_edit(
        self,
        venue: Venue,
        message_id: int,
        screen: Screen,
        reply: Reply | None,
        *,
        routine: bool = False,
    ) -> bool:
        """Returns True if the edit worked."""
        try:
            return await self.edit(venue, message_id, screen, reply, routine=routine)
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("edit a message", error)
            return False

    def remove(self, venue: Venue, message: MessageRef) -> None:
        """This may fail. A board that is left behind does no harm: its controls say it is old."""
        send, has_token = partial(self._remove, venue, message), message.message_id in self._tokens
        self._outbox.put(Post(message, send, Priority.REMOVAL, message.channel_id, has_token))

    async def _remove(self, venue: Venue, message: MessageRef) -> None:
        try:
            await self._either_way(
                venue,
                message,
                discord.Webhook.delete_message,
                lambda partial_message: self._calls.call(partial_message.delete, routine=True),
            )
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("remove an old board", error)
        self._tokens.pop(message.message_id, None)

    async def _answer(self, venue: Venue, screen: Screen, reply: Reply | None) -> int:
        """Post by `reply`, or else by the kept one. Discord allows each only five follow-ups."""
        if reply and reply.is_thinking:
            await reply.private(Screen(reply.words("done")))
        used = reply or self._answers.get(venue.channel_id)
        if not (used and (message_id := await used.post(screen))):
            if used is self._answers.get(venue.channel_id):
                self._answers.pop(venue.channel_id, None)
            raise NoToken
        if reply:
            self.keep(venue, reply)
        self._tokens[message_id] = used.interaction.token
        return message_id

    async def _follow_up(self, venue: Venue, screen: Screen, token: str) -> int | None:
        payload = await prepare(screen, self._allowed(venue))
        try:
            async with asyncio.timeout(_CALL_SECONDS):
                return (await self._webhook(token).send(wait=True, **payload.to_send)).id
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("follow up an interaction", error)
            return None

    def _webhook(self, token: str) -> discord.Webhook:
        return discord.Webhook.partial(self._client.application_id or 0, token, client=self._client)

    async def _either_way(
        self,
        venue: Venue,
        ref: MessageRef,
        by_token: Callable[[discord.Webhook, int], Awaitable[None]],
        by_channel: Callable[[discord.PartialMessage], Awaitable[None]],
    ) -> bool:
        token = self._tokens.get(ref.message_id)
        try:
            if token:
                async with asyncio.timeout(_CALL_SECONDS):
                    await by_token(self._webhook(token), ref.message_id)
            elif venue.is_answer_only:
                return False
            else:
                channel = self._client.get_partial_messageable(ref.channel_id)
                await by_channel(channel.get_partial_message(ref.message_id))
        except DELIVERY_ERRORS as error:
            if getattr(error, "code", None) == _UNKNOWN_MESSAGE:
                return False
            if not token:
                raise
            self._tokens.pop(ref.message_id, None)
            return await self._either_way(venue, ref, by_token, by_channel)
        return True

    def _allowed(self, venue: Venue) -> discord.Permissions:
        guild = self._client.get_guild(venue.guild_id)
        channel = guild.get_channel(venue.audience_id) if guild else None
        if channel is None:
            return discord.Permissions(attach_files=True)
        allowed = channel.permissions_for(channel.guild.me)
        # If the bot may write only in threads, discord.py wrongly says that it may not attach
        # files.
        return allowed if allowed.send_messages else discord.Permissions(attach_files=True)
