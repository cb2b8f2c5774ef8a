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
from bot.settings import Settings
from storage.database import SQLITE_PREFIX, open_database

if TYPE_CHECKING:
    import simcord

# The simulator waits this long for the work that an action causes, and sits out any timer due
# sooner. So it is longer than a review, and shorter than a clock or a heartbeat.
_SETTLE_SECONDS = 25
_HEARTBEAT_SECONDS = 3600
_WELCOME = (
    "Welcome! Type `/chessling rules` to learn the game, or `/chessling computer` to play. "
    "To play both sides, use `/chessling challenge` and change seats under **Viewing as**."
)


async def run_demo(port: int, *, open_browser: bool) -> None:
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
        stack.callback(bot.app.workers.close)
        env = await stack.enter_async_context(simcord.run(bot, settle_timeout=_SETTLE_SECONDS))
        env.backend.bot_user.name = "Chessling"
        _reset_menus_on_edit(env)
        guild = env.create_guild("Chessling demo")
        channel = guild.create_text_channel("chessling")
        admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        seats = [guild.add_member(env.create_user(f"Player {n}"), roles=[admin]) for n in (1, 2)]
        await env.settle()
        await bot.get_partial_messageable(channel.id).send(_WELCOME)
        page = await stack.enter_async_context(
            env.preview(channel, viewers=seats, layout="channel", port=port)
        )
        print(f"The demo is at {page.url}")
        print("Type /chessling in the message box, and change seats in the viewer menu.")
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
