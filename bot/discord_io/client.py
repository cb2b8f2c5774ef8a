"""The Discord client: it passes events on to the parts that deal with them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.core.parts import Parts
from bot.core.runtime.signal import Signal
from bot.core.runtime.tasks import Tasks
from bot.discord_io import workarounds
from bot.discord_io.context import Context
from bot.discord_io.dispatch import Dispatcher
from bot.discord_io.registration import link_to_add_app, link_to_add_bot, register
from bot.discord_io.registry import TOP_LEVEL, tapped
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


class Client(discord.AutoShardedClient):
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        settings = parts[Settings]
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
        self.events = defaultdict[str, Signal[Any]](Signal)
        """Discord's events that carry one value, by discord.py's names, such as `guild_join`."""
        self.before_connecting: list[Callable[[], Awaitable[None]]] = []
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in TOP_LEVEL:
            self.tree.add_command(command)

    async def login(self, token: str) -> None:
        # By default discord.py opens any number of sockets.
        self.http.connector = aiohttp.TCPConnector(limit=_MOST_SOCKETS + (self.shard_count or 1))
        await super().login(token)

    async def setup_hook(self) -> None:
        for prepare in self.before_connecting:
            await prepare()
        assert self.application_id is not None
        if link_to_add_app(self.application):  # Otherwise Discord would refuse such commands.
            self.tree.allowed_installs.user = self.tree.allowed_contexts.private_channel = True
        await register(self.tree, self.parts[Database], self.application_id)
        log.info("Add the bot to a server with %s", link_to_add_bot(self.application_id))
        await self.parts[Tasks].spawn(asyncio.to_thread(draw_usual_pieces))

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:  # noqa: ANN401
        super().dispatch(event, *args, **kwargs)
        if event in self.events:
            self.events[event].announce(*args)

    async def on_interaction(self, interaction: discord.Interaction["Client"]) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await tapped(self.parts[Dispatcher], interaction)


class _Tree(app_commands.CommandTree[Client]):
    async def on_error(
        self, interaction: discord.Interaction[Client], error: app_commands.AppCommandError, /
    ) -> None:
        """Answer a command that discord.py could not match, such as one from another release."""

        async def explain(ctx: Context) -> None:
            log.warning("Could not match a command: %r", error)
            await ctx.say("unknown-command")

        if interaction.type is discord.InteractionType.application_command:
            await self.client.parts[Dispatcher].handle(interaction, explain)
