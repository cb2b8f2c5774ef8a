"""How many live turns a second one process carries among 2,000 sockets, beside a bare relay."""

import asyncio
import gc
import resource
import sys
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from statistics import median, quantiles
from time import perf_counter

import aiohttp
import psutil

from benchmarks import pages, relay, seeding
from benchmarks.pages import LiveGame, Page
from benchmarks.report import report
from bot.core.runtime.time import now
from tests.support.standin.discord import Discord, Message
from tests.support.standin.live import live_settings
from tests.support.standin.process import BotProcess

_GAMES, _RATE = 1000, 800
_SECONDS = 90
"""The run is long enough to include pauses of the garbage collector."""
_TURNS_AT_FULL_SPEED, _IN_FLIGHT = 8000, 64


async def most_turns_a_second(tables: Sequence[Callable[[], Awaitable[object]]]) -> float:
    """The tables take their turns in rotation, and a new one is sent as soon as one has arrived."""
    idle, numbers = deque(tables), iter(range(_TURNS_AT_FULL_SPEED))

    async def keep_playing() -> None:
        for _ in numbers:
            await (take_turn := idle.popleft())()
            idle.append(take_turn)

    began = perf_counter()
    await asyncio.gather(*(keep_playing() for _ in range(_IN_FLIGHT)))
    return _TURNS_AT_FULL_SPEED / (perf_counter() - began)


async def main() -> int:
    gc.disable()  # A pause in the load generator would be charged to the bot.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    settings = live_settings()
    async with (
        seeding.scratch("sqlite") as (db, url, folder),
        Discord.serve() as discord,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        async with relay.running(folder) as address:
            pairs = [await relay.open_pair(http, address) for _ in range(_GAMES)]
            floor = await most_turns_a_second([partial(relay.take_turn, *pair) for pair in pairs])
        await seeding.play_templates(db)
        games = []
        async with BotProcess(discord, url, folder, **settings) as bot:
            for game_id in await seeding.add_ongoing(db, _GAMES):
                discord.channels[game_id][game_id] = Message(game_id, game_id)
                users = [seeding.seat(game_id, turn).user_id for turn in (0, 1)]
                keys = [await pages.sign_in(db, game_id, user_id, now()) for user_id in users]
                opening = (Page.open(http, settings["public_url"], key, game_id) for key in keys)
                games.append(LiveGame(game_id, await asyncio.gather(*opening)))
            process = psutil.Process(bot.process.pid)
            cpu = sum(process.cpu_times()[:2])
            most = await most_turns_a_second([game.take_turn for game in games])
            cpu = (sum(process.cpu_times()[:2]) - cpu) / _TURNS_AT_FULL_SPEED
            print(
                f"The most live turns a second: {most:.0f}, at {cpu * 1e3:.2f} ms of CPU each; "
                f"a bare relay: {floor:.0f}",
                flush=True,
            )
            times = await pages.play(games, _RATE, _SECONDS)
            p99, megabytes = quantiles(times, n=100)[-1], process.memory_info().rss / 1e6
    met = report(
        f"{_RATE} live turns a second among {2 * _GAMES} sockets: median "
        f"{median(times) * 1e3:.1f} ms, p99 {p99 * 1e3:.0f} ms, {megabytes:.0f} MB",
        "p99 under 100 ms, under 250 MB",
        p99 < 0.1 and megabytes < 250,
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
