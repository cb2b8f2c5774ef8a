"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager

import discord
import yarl

from bot.cli.logins import keep_reserve, wait_for_logins
from bot.cli.monitoring import serve_monitoring
from bot.cli.problems import MAY_PASS, TOKEN_STEPS, UNSAFE_TO_SHARE, Problem
from bot.client import Bot
from bot.delivery.errors import DELIVERY_ERRORS
from bot.runtime.stalls import watching_the_loop
from bot.settings import Settings
from storage.database import is_unsafe_to_share, open_database

try:
    from uvloop import run as run_loop
except ImportError:  # It has no wheels for Windows or for 32-bit machines.
    from asyncio import run as run_loop  # type: ignore[assignment]

log = logging.getLogger(__name__)

_EXIT_SECONDS = 4.5
_THREAD_SWITCH_SECONDS = 0.0005
"""At the usual 5 ms, a busy loop starves SQLite's one writer, and every turn queues behind it."""
_BAD_TOKEN = 4004
_BAD_SHARDS = (4010, 4011)


class _RationedBot(Bot):
    async def connect(self, *, reconnect: bool = True) -> None:
        await wait_for_logins(self)
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """discord.py logs in again whenever Discord ends a session, however often that is."""
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:
            await keep_reserve(self)


def run_until_stopped(settings: Settings) -> None:
    run_loop(_run(settings))


async def _run(settings: Settings) -> None:
    token = require_token(settings)
    start_logging(logging.INFO)
    use_proxies(settings)
    async with AsyncExitStack() as stack:
        url = settings.database_url.get_secret_value()
        if is_unsafe_to_share(url):
            log.warning("%s Run one process at a time, or use PostgreSQL.", UNSAFE_TO_SHARE)
        db = await open_database(url)
        stack.push_async_callback(db.close)
        bot = await stack.enter_async_context(_RationedBot(settings, db))
        if settings.http_port:
            monitoring = serve_monitoring(bot, settings.http_host, settings.http_port)
            await stack.enter_async_context(monitoring)
        stack.enter_context(
            watching_the_loop(bot.app.admission.note_lag, bot.app.recover_from_stall)
        )
        # All that is loaded by now lives for ever; the collector need not walk it in every pause.
        gc.freeze()
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        running = asyncio.create_task(bot.start(token))
        stopping = asyncio.create_task(until_told_to_stop())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        await bot.app.stop()
        stopping.cancel()
        if not running.cancel():
            with discord_problems():
                running.result()


def require_token(settings: Settings) -> str:
    if settings.discord_token is None:
        raise Problem(f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")
    return settings.discord_token.get_secret_value()


def start_logging(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")


def use_proxies(settings: Settings) -> None:
    """discord.py has no option for these, only class attributes."""
    if settings.discord_api_url:
        url = settings.discord_api_url.rstrip("/")
        discord.http.Route.BASE = url if yarl.URL(url).path != "/" else f"{url}/api/v10"
    if settings.discord_gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)


@contextmanager
def discord_problems() -> Iterator[None]:
    rejected = Problem(f"Discord rejected DISCORD_TOKEN.\n{TOKEN_STEPS}")
    try:
        yield
    except discord.LoginFailure:
        raise rejected from None
    except discord.ConnectionClosed as error:
        if error.code == _BAD_TOKEN:
            raise rejected from None
        if error.code in _BAD_SHARDS:
            raise Problem("Discord rejected the shards. Check SHARD_COUNT and SHARD_IDS.") from None
        raise Problem(f"Discord closed the connection: {error}", MAY_PASS) from None
    except (*DELIVERY_ERRORS, discord.GatewayNotFound) as error:
        advice = "Check the network, and DISCORD_API_URL and DISCORD_GATEWAY_URL if they are set."
        raise Problem(f"Discord cannot be reached ({error}). {advice}", MAY_PASS) from None


async def until_told_to_stop() -> None:
    loop, told = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(told.set))
    await told.wait()
    log.info("Stopping")
    # Whatever hangs from here on may be cut off: the database holds all that matters.
    last_resort = threading.Timer(_EXIT_SECONDS, os._exit, [0])
    last_resort.daemon = True
    last_resort.start()
