"""Running the bot until it is told to stop."""

import asyncio
import gc
import logging
import os
import platform
import signal
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, contextmanager
from importlib import metadata

import discord
import yarl

from bot.cli.backups import back_up_daily
from bot.cli.logins import RationedBot
from bot.cli.monitoring import serve_monitoring
from bot.cli.problems import IF_GAMES_ARE_MISSING, MAY_PASS, TOKEN_STEPS, UNSAFE_TO_SHARE, Problem
from bot.core.admission import Admission
from bot.core.runtime.stalls import watching_the_loop
from bot.core.runtime.tasks import Tasks
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.play.uptime.timer import Timer
from bot.settings import Settings
from bot.study.service.analysis import AnalysisBoard
from bot.web.hub import Hub
from bot.web.site import serve_live_board
from storage.engine.backups import is_missing
from storage.engine.database import is_unsafe_to_share, open_database, sqlite_path
from storage.engine.driver import Database

try:
    from uvloop import run as run_loop
except ImportError:  # It comes with the extra `fast`.
    from asyncio import run as run_loop  # type: ignore[assignment]

log = logging.getLogger(__name__)

_EXIT_SECONDS = 4.5
_COLLECTOR_THRESHOLDS = 50_000, 2, 100
"""Most objects of a turn are gone before the collector looks. With Python's own thresholds it took
8% of a live turn, and interactions that had to wait stayed in memory until a full collection.
A collection among 1,000 live games takes 0.15 s, so the first number makes collections rare."""
_BAD_TOKEN = 4004
_BAD_SHARDS = (4010, 4011)


def run_until_stopped(settings: Settings) -> None:
    run_loop(_run(settings))


async def _run(settings: Settings) -> None:
    token = require_token(settings)
    start_logging(logging.INFO)
    log.info("%s", version_with_python())
    use_proxies(settings)
    async with AsyncExitStack() as stack:
        url = settings.database_url.get_secret_value()
        db = await stack.enter_async_context(_database_with_backups(url))
        bot = await stack.enter_async_context(RationedBot(settings, db))
        if settings.http_port:
            monitoring = serve_monitoring(bot, settings.http_host, settings.http_port)
            await stack.enter_async_context(monitoring)
        if address := settings.public_url:
            live_board = serve_live_board(
                bot.parts[Hub], address, settings.web_host, settings.web_port
            )
            await stack.enter_async_context(live_board)
            bot.parts[Tasks].spawn(bot.parts[AnalysisBoard].warm_up())
            log.info("The live board is at %s, on port %d here", address, settings.web_port)
        stack.enter_context(
            watching_the_loop(bot.parts[Admission].note_lag, bot.parts[Timer].recover_from_stall)
        )
        gc.freeze()  # What is loaded by now is never scanned again.
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
        running = asyncio.create_task(bot.start(token))
        stopping = asyncio.create_task(until_told_to_stop())
        await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        await bot.stop()
        stopping.cancel()
        if not running.cancel():
            with discord_problems():
                running.result()


@asynccontextmanager
async def _database_with_backups(url: str) -> AsyncIterator[Database]:
    if is_unsafe_to_share(url):
        log.warning("%s Run one process at a time, or use PostgreSQL.", UNSAFE_TO_SHARE)
    path = sqlite_path(url)
    is_new = path is not None and is_missing(path)
    async with AsyncExitStack() as stack:
        db = await stack.enter_async_context(aclosing(await open_database(url)))
        log.info("The database is %s", path or "PostgreSQL")
        if is_new:
            log.warning("That database is new and empty. %s", IF_GAMES_ARE_MISSING)
        if path:
            stack.callback(asyncio.create_task(back_up_daily(path, is_new=is_new)).cancel)
        yield db


def version_with_python() -> str:
    return f"Chessling {metadata.version('chessling')} on Python {platform.python_version()}"


def require_token(settings: Settings) -> str:
    if settings.discord_token is None:
        raise Problem(f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")
    return settings.discord_token.get_secret_value()


def start_logging(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")


def use_proxies(settings: Settings) -> None:
    """discord.py has no options for these addresses, so its class attributes are changed."""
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
    # If stopping hangs, the process ends anyway. That is safe, because all games are stored.
    last_resort = threading.Timer(_EXIT_SECONDS, os._exit, [0])
    last_resort.daemon = True
    last_resort.start()
