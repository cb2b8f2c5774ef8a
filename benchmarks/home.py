"""The home of a busy player among a million games, and live turns beside 1,000 open homes."""

import asyncio
import gc
import resource
import sys
from statistics import median, quantiles
from time import perf_counter

import aiohttp
import psutil

from benchmarks import club, pages, seeding
from benchmarks.pages import LiveGame, Page
from benchmarks.report import report
from bot.core.runtime.time import now
from storage.engine.driver import Database
from tests.support.standin import payloads
from tests.support.standin.discord import Discord, Message
from tests.support.standin.live import Socket, live_settings, origin_of
from tests.support.standin.process import BotProcess

_OWN_GAMES, _LIVE_GAMES, _HOMES = 50, 100, 1000
_RATE, _SECONDS = 100, 8
_STRANGERS = 10**8


async def _move_into_one_server(db: Database, ids: range) -> int:
    """The regular player gets the first games. Every home shows the last ones, which are played."""
    guild_id = seeding.seat(ids[0], 0).guild_id
    await db.write(
        "UPDATE games SET guild_id = :guild WHERE id >= :first", guild=guild_id, first=ids[0]
    )
    await db.write(
        "UPDATE seats SET user_id = :user WHERE game_id BETWEEN :first AND :last AND color = 'w'",
        user=club.REGULAR,
        first=ids[0],
        last=ids[_OWN_GAMES - 1],
    )
    return guild_id


async def _arrival(http: aiohttp.ClientSession, address: str, key: str, server: str) -> float:
    """The seconds from opening a socket until it has the user's own part and the server's."""
    began, arrivals = perf_counter(), asyncio.Queue[str]()
    socket = await Socket.open(http, f"{address}/", key)
    socket.on_state = lambda topic, _: arrivals.put_nowait(topic)
    await asyncio.gather(*(socket.ask("watch", topic=topic) for topic in ("games", "home")))
    while not socket.states["home"]:
        await arrivals.get()
    await socket.ask("watch", topic=server)
    while not socket.states[server].get("games"):
        await arrivals.get()
    seconds = perf_counter() - began
    assert len(socket.states["home"]["games"]) == _OWN_GAMES
    await socket.websocket.close()
    await asyncio.sleep(0.5)  # The bot may refuse a user who asks faster than a person can.
    return seconds


async def _open_home(http: aiohttp.ClientSession, address: str, key: str, server: str) -> Page:
    socket = await http.ws_connect(f"{address}/socket", headers=origin_of(address))
    await socket.send_json({"key": key})
    page = Page(socket)
    for topic, sign in ("games", '"games":'), ("home", '"puzzle":'), (server, '"names":'):
        arrival = page.expect(sign)
        while not arrival.done():  # A real page also asks again if the bot is too busy.
            await page.tell("watch", topic=topic)
            await asyncio.wait([arrival], timeout=3)
    return page


async def _turns(games: list[LiveGame], bot: BotProcess) -> tuple[float, str]:
    process = psutil.Process(bot.process.pid)
    cpu = sum(process.cpu_times()[:2])
    times = await pages.play(games, _RATE, _SECONDS)
    load = (sum(process.cpu_times()[:2]) - cpu) / _SECONDS
    middle, p99 = median(times), quantiles(times, n=100)[-1]
    return middle, f"median {middle * 1e3:.2f} ms, p99 {p99 * 1e3:.0f} ms, {load:.0%} of a core"


async def main() -> int:
    gc.disable()  # A pause in the load generator would be charged to the bot.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    settings = live_settings()
    address = settings["public_url"]
    async with (
        seeding.scratch("sqlite") as (db, url, folder),
        Discord.serve() as discord,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        finished = await club.add_finished_games(db)
        ids = await seeding.add_ongoing(db, _OWN_GAMES + _LIVE_GAMES, first=finished.stop)
        guild_id = await _move_into_one_server(db, ids)
        server = f"server/{guild_id}"

        async def sign_in(user_id: int) -> str:
            return await pages.sign_in(db, ids[0], user_id, now())

        async def open_game(game_id: int) -> LiveGame:
            discord.channels[game_id][game_id] = Message(game_id, game_id)
            keys = [await sign_in(seeding.seat(game_id, turn).user_id) for turn in (0, 1)]
            return LiveGame(game_id, [await Page.open(http, address, key, game_id) for key in keys])

        own_key = await sign_in(club.REGULAR)
        keys = [await sign_in(_STRANGERS + number) for number in range(_HOMES)]
        async with BotProcess(discord, url, folder, **settings) as bot:
            guild = payloads.guild(guild_id, [payloads.channel(guild_id, n) for n in ids])
            await discord.gateway.sessions[-1].dispatch("GUILD_CREATE", guild)
            first, *later = [await _arrival(http, address, own_key, server) for _ in range(8)]
            is_quick = report(
                f"The home of a player with {_OWN_GAMES} ongoing games among {len(finished):,}: "
                f"median {median(later) * 1e3:.0f} ms; the first after a start, for which Discord "
                f"is asked who is a member: {first * 1e3:.0f} ms",
                "the median within 100 ms",
                median(later) < 0.1,
            )
            games = [await open_game(game_id) for game_id in ids[_OWN_GAMES:]]
            await pages.play(games, _RATE, 1)
            alone, alone_figures = await _turns(games, bot)
            homes = []
            for start in range(0, _HOMES, 100):
                batch = (
                    _open_home(http, address, key, server) for key in keys[start : start + 100]
                )
                homes += await asyncio.gather(*batch)
            beside, beside_figures = await _turns(games, bot)
            is_harmless = report(
                f"{_RATE} live turns a second: {alone_figures}; beside {len(homes)} homes that "
                f"show six of those games: {beside_figures}",
                "the median rises by at most a fifth",
                beside <= 1.2 * alone,
            )
    return 0 if is_quick and is_harmless else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
