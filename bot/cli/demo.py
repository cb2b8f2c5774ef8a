"""The real bot in a simulated Discord, served on loopback."""

import logging
import tempfile
import webbrowser
from contextlib import AsyncExitStack
from itertools import count
from typing import TYPE_CHECKING, Any

import discord

from bot.cli.problems import Problem
from bot.cli.run import start_logging, until_told_to_stop
from bot.client import Bot
from bot.locales import LANGUAGES, words_for
from bot.settings import Settings
from storage import preferences
from storage.database import SQLITE_PREFIX, open_database

if TYPE_CHECKING:
    import simcord

# The simulator waits this long for the work that an action causes, and sits out any timer due
# sooner. So it is longer than a review, and shorter than a clock or a heartbeat.
_SETTLE_SECONDS = 25
_HEARTBEAT_SECONDS = 3600
_LOCALES = {"en": "en-US"}


async def run_demo(port: int, language: str, *, open_browser: bool) -> None:
    if language not in LANGUAGES:
        raise Problem(f"The languages are: {', '.join(LANGUAGES)}")
    try:
        import simcord
    except ImportError:
        raise Problem(
            "The demo needs an extra. In the checkout, run: pip install '.[demo]'"
        ) from None
    start_logging(logging.WARNING)
    async with AsyncExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="chessling-"))
        db = await open_database(f"{SQLITE_PREFIX}{scratch}/demo.db")
        stack.push_async_callback(db.close)
        bot = Bot(Settings.model_construct(shard_count=1, heartbeat_seconds=_HEARTBEAT_SECONDS), db)
        stack.callback(bot.app.close)
        env = await stack.enter_async_context(simcord.run(bot, settle_timeout=_SETTLE_SECONDS))
        env.backend.bot_user.name = "Chessling"
        _reset_menus_on_edit(env)
        guild = env.create_guild("Chessling demo")
        # The page shows one channel, so a game in a thread could not be played.
        no_threads = discord.PermissionOverwrite(
            create_public_threads=False, create_private_threads=False
        )
        channel = guild.create_text_channel(
            "chessling", overwrites={guild.default_role: no_threads}
        )
        async with db.transaction() as tx:
            await preferences.save_for_server(tx, guild.id, preferences.ServerSettings(language))
        admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        seats = [guild.add_member(env.create_user(f"Player {n}"), roles=[admin]) for n in (1, 2)]
        await env.settle()
        await bot.get_partial_messageable(channel.id).send(words_for(language)("demo-welcome"))
        page = await stack.enter_async_context(
            env.preview(
                channel,
                viewers=seats,
                layout="channel",
                locale=_LOCALES.get(language, language),
                port=port,
            )
        )
        print(f"The demo is at {page.url}")
        print("Type /chessling in the message box, and pick a command from the list.")
        print("Nothing is kept. Press Ctrl-C to stop.", flush=True)
        if open_browser:
            webbrowser.open(page.url)
        await until_told_to_stop()


def _reset_menus_on_edit(env: "simcord.Env") -> None:
    """The page keeps a menu's selection until its id changes, so no row could be picked twice."""
    edit, ids = env.backend.edit_message, count(1)

    def edit_and_renumber(*args: Any, **options: Any) -> Any:  # noqa: ANN401
        message = edit(*args, **options)
        for row in message.components:
            for control in row["components"]:
                control["id"] = next(ids)
        return message

    env.backend.edit_message = edit_and_renumber  # type: ignore[method-assign]
