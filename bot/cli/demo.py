"""The real bot in a simulated Discord, with its live board, served on loopback."""

import asyncio
import logging
import socket
import webbrowser
from contextlib import AsyncExitStack

import discord

from bot.app import Bot
from bot.cli.database import temporary_database
from bot.cli.problems import Problem
from bot.cli.run import start_logging, until_told_to_stop
from bot.discord_io.channels import Channels
from bot.home.posts import greet
from bot.home.service.lobby import Lobby
from bot.locales import LANGUAGES, quoted, words_for
from bot.settings import Settings
from bot.web.hub import Hub
from bot.web.site import serve_live_board
from storage import preferences
from storage.records import Preferences

try:
    from bot.cli.simulator import Simulator
except ImportError:
    raise Problem("The demo needs an extra. In the checkout, run: pip install '.[demo]'") from None

_LOOPBACK = "127.0.0.1"
_LOCALES = {"en": "en-US"}
_SEATS = 4
"""Player 1 manages the server. The others are ordinary members."""


async def run_demo(port: int, language: str, *, open_browser: bool) -> None:
    if language not in LANGUAGES:
        raise Problem(f"The languages are: {', '.join(LANGUAGES)}")
    start_logging(logging.WARNING)
    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(temporary_database())
        web_port = _free_port()
        address = f"http://{_LOOPBACK}:{web_port}/"
        bot = Bot(Settings.model_construct(shard_count=1, public_url=address), db)
        simulator = Simulator(bot)
        await simulator.start()
        stack.push_async_callback(simulator.shutdown)
        await stack.enter_async_context(
            serve_live_board(bot.parts[Hub], address, _LOOPBACK, web_port)
        )
        stack.push_async_callback(bot.stop)
        page = await _open_server(simulator, bot, language, port)
        stack.callback(asyncio.create_task(simulator.keep_pages_fresh()).cancel)
        print(f"The demo is at {page}")
        print("Press Play under the greeting, or type /chessling and pick a command.")
        print("Nothing is kept. Press Ctrl-C to stop.", flush=True)
        if open_browser:
            webbrowser.open(page)
        await until_told_to_stop()


async def _open_server(simulator: Simulator, bot: Bot, language: str, port: int) -> str:
    """Make a server with one channel and its members. Returns the address of the channel's page."""
    words, locale = words_for(language), _LOCALES.get(language, language)
    await bot.wait_until_ready()
    simulator.backend.bot_user.name = "Chessling"
    guild = simulator.create_guild("Chessling demo", preferred_locale=locale)
    channel = guild.create_text_channel("chessling")
    admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    seats = [
        guild.add_member(simulator.create_user(f"Player {n}"), roles=[admin] if n == 1 else [])
        for n in range(1, _SEATS + 1)
    ]
    async with bot.db.transaction() as tx:
        await preferences.save_for_server(tx, guild.id, preferences.ServerSettings(language))
        for seat in seats:
            await preferences.save_for_user(tx, seat.id, Preferences(language=language))
    post = bot.get_partial_messageable(channel.id).send

    @bot.event
    async def on_thread_create(thread: discord.Thread) -> None:
        """A page shows one channel, so each thread gets a page of its own."""
        (handle,) = (each for each in channel.threads if each.id == thread.id)
        page = await simulator.show(handle, seats, locale)
        await post(words("demo-thread", name=quoted(thread.name), link=page))

    chat = guild.create_text_channel("friends")
    simulator.treat_as_chat_without_bot(chat)
    if joined := bot.get_guild(guild.id):
        await greet(joined, bot.parts[Lobby], bot.parts[Channels])
    await post(words("demo-welcome"))
    await post(words("demo-chat", link=await simulator.show(chat, seats, locale)))
    return await simulator.show(channel, seats, locale, port)


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((_LOOPBACK, 0))
        return int(probe.getsockname()[1])
