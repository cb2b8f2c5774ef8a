"""The Discord client: it passes events on to the parts that deal with them."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot import features as commands
from bot.app import App
from bot.core.runtime.time import now
from bot.discord_io import workarounds
from bot.discord_io.context import Context
from bot.discord_io.dispatch import handle
from bot.discord_io.permissions import NEEDED
from bot.discord_io.registration import register
from bot.home.posts import greet
from bot.settings import Settings
from chessling import parse_fen
from rendering import Scene, board_png
from storage.engine.driver import Database

log = logging.getLogger(__name__)

# discord.py warns that voice will not work. The bot has no use for it.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

_MOST_SOCKETS = 256
_EVERY_USUAL_PIECE = (
    "kqrbnp2/8/8/8/8/8/8/KQRBNP2[KQRBNPkqrbnp]",
    "kqrbnp/6/6/6/6/KQRBNP[KQRBNPkqrbnp]",
)


def draw_usual_pieces() -> None:
    """This loads the fonts and fills the caches, so that no player has to wait for that."""
    for fen in _EVERY_USUAL_PIECE:
        board_png(Scene(parse_fen(fen)))


class Bot(discord.AutoShardedClient):
    def __init__(self, settings: Settings, db: Database) -> None:
        shards: dict[str, Any] = {
            "shard_count": settings.shard_count,
            "shard_ids": settings.shard_ids,
        }
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **shards,
        )
        workarounds.sweep_buckets_less_often(self.http)
        self._settings = settings
        self.app = App(self, db, settings)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in commands.TOP_LEVEL:
            self.tree.add_command(command)

    async def login(self, token: str) -> None:
        # By default discord.py opens any number of sockets.
        self.http.connector = aiohttp.TCPConnector(limit=_MOST_SOCKETS + (self.shard_count or 1))
        await super().login(token)

    async def setup_hook(self) -> None:
        await self.app.downtime.load()
        assert self.application_id is not None
        if self._settings.discord_gateway_url and self.shard_count is None:
            # If discord.py counted the shards itself, it would ignore our gateway's address.
            self.shard_count, *_ = await self.http.get_bot_gateway()
        await register(self.tree, self.app.db, self.application_id)
        invite = discord.utils.oauth_url(self.application_id, permissions=NEEDED)
        log.info("Add the bot to a server with %s", invite)
        await self.app.tasks.spawn(asyncio.to_thread(draw_usual_pieces))

    async def on_shard_connect(self, shard_id: int) -> None:
        self.app.downtime.connect(shard_id)
        self.app.timer.wake()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.app.downtime.disconnect(shard_id)

    async def on_shard_ready(self, shard_id: int) -> None:
        for guild in self.guilds:
            if guild.unavailable and guild.shard_id == shard_id:
                self.app.downtime.server_down(guild.id, self.app.downtime.ended_at or now())
        self.app.timer.wake()

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.app.downtime.server_down(guild.id, now())
        self.app.timer.wake()

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.app.downtime.server_up(guild.id):
            self.app.service.commits.sweeps.announce(now())

    on_guild_remove = on_guild_available

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.on_guild_available(guild)
        self.app.tasks.spawn(greet(guild, self.app.service, self.app.channels))

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        self.app.tasks.spawn(self.app.service.rounds.note_thread_deleted(deleted.thread_id, now()))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        rounds = self.app.service.rounds
        self.app.tasks.spawn(rounds.note_channel_deleted(channel.guild.id, channel.id))

    async def on_interaction(self, interaction: discord.Interaction["Bot"]) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await commands.tapped(self.app, interaction)


class _Tree(app_commands.CommandTree[Bot]):
    async def on_error(
        self, interaction: discord.Interaction[Bot], error: app_commands.AppCommandError, /
    ) -> None:
        """Answer a command that discord.py could not match, such as one from another release."""

        async def explain(ctx: Context) -> None:
            log.warning("Could not match a command: %r", error)
            await ctx.say("unknown-command")

        if interaction.type is discord.InteractionType.application_command:
            await handle(self.client.app, interaction, explain)
