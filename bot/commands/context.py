"""The front door: every command and tap comes in here, and every failure is answered here."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

import discord

from bot.app import App
from bot.delivery.errors import DELIVERY_ERRORS
from bot.delivery.reply import Reply
from bot.delivery.venues import missing_permissions, venue_of, viewer_at
from bot.locales import Words, words_for
from bot.runtime.time import now
from bot.service.games import NoSuchGame, Rule
from bot.service.requests import AlreadyDone, GameRef, Request
from bot.ui.challenge import permission_warning
from bot.ui.screen import Screen, lines
from chessling.refusal import Refusal
from storage import causes, preferences
from storage.driver import Database, StorageError
from storage.history import Viewer
from storage.preferences import Preferences
from storage.records import Record


@dataclass(frozen=True, slots=True)
class Context:
    """What a command or a control has to work with."""

    app: App
    interaction: discord.Interaction[Any]
    member: discord.Member
    request: Request
    reply: Reply
    words: Words
    """In the user's language, for private replies."""

    @property
    def db(self) -> Database:
        return self.app.db

    @property
    def guild_id(self) -> int:
        return self.request.venue.guild_id

    @property
    def picked(self) -> str | None:
        """The value chosen in a menu."""
        return next(iter(self._data.get("values", ())), None)

    @property
    def custom_id(self) -> str:
        return str(self._data.get("custom_id"))

    @property
    def _data(self) -> Mapping[str, Any]:
        return self.interaction.data or {}

    @property
    def manages_server(self) -> bool:
        rights = self.interaction.permissions
        return rights.manage_guild or rights.administrator

    @property
    def viewer(self) -> Viewer:
        return viewer_at(self.member, self.request.venue)

    async def preferences(self) -> Preferences:
        return await preferences.of_user(self.db, self.member.id)

    async def visible_game(self, game_id: int) -> Record:
        record = await self.app.games.get(game_id)
        if record.venue.guild_id != self.guild_id or not self.viewer.may_see(record):
            raise NoSuchGame
        return record

    async def say(self, key: str, /, **values: object) -> None:
        await self.reply.private(Screen(self.words(key, **values)))

    async def act(self, rule: Rule, ref: GameRef | None = None) -> Record:
        """Change the user's game and show it."""
        record = await self.app.games.act(self.request, rule, ref)
        await self.show(record)
        return record

    async def show(self, record: Record) -> None:
        if await self.app.director.show(record, self.reply):
            return
        is_here = record.venue == self.request.venue
        missing = missing_permissions(self.interaction) if is_here else []
        warning = permission_warning(self.words, missing)
        await self.reply.private(Screen(lines(self.words("saved-not-shown"), warning)))
        # That has used up any private placeholder, so a follow-up can now be public.
        if missing and await self.app.director.show(record, self.reply):
            await self.say("done")


async def handle(
    app: App, interaction: discord.Interaction[Any], work: Callable[[Context], Awaitable[None]]
) -> None:
    if app.tasks.closing or interaction.id in app.seen:
        return
    app.seen[interaction.id] = True
    app.tasks.adopt_current()
    reply, words = Reply(interaction, app.tasks), words_for(interaction.locale.value)
    arrived_at = now()
    try:
        if problem := await _attempt(app, reply, words, work):
            await reply.private(Screen(problem))
        await reply.finish(Screen(words("done")))
        if reply.met_outage and interaction.guild_id:
            app.outages.suspect(interaction.guild_id, arrived_at)
    finally:
        reply.abandon()


async def _attempt(
    app: App, reply: Reply, words: Words, work: Callable[[Context], Awaitable[None]]
) -> str | None:
    """Returns what to tell the user, if the work was not done."""
    interaction, member = reply.interaction, reply.interaction.user
    if not isinstance(member, discord.Member) or interaction.channel is None:
        return words("servers-only")
    venue = venue_of(interaction.channel, member.guild.id)
    request = Request(interaction.id, member.id, venue, now())
    try:
        app.rate_limit.admit(member.id)
    except Refusal as refusal:
        return words.explain(refusal)
    app.names.remember(member)
    shard_id = app.uptime.shard_of(venue.guild_id)
    try:
        await app.uptime.catch_up(shard_id)
        await app.outages.end(venue.guild_id)
        try:
            await work(Context(app, interaction, member, request, reply, words))
        except Refusal as refusal:
            # A turn delivered twice would otherwise be told that it is not its turn.
            if await causes.is_noted(app.db, request.id):
                raise AlreadyDone from None
            return words.explain(refusal)
    except AlreadyDone:
        reply.abandon()
    except StorageError as error:
        app.tasks.report(error)
        app.uptime.count_as_down(shard_id)
        return words("failure-database", fault=error.fault.value)
    except DELIVERY_ERRORS as error:
        app.tasks.report_undelivered("carry out a command", error)
        return words("failure-discord")
    except Exception as error:  # noqa: BLE001 - the user is owed an answer whatever went wrong
        app.tasks.report(error)
        return words("failure-bug")
    return None
