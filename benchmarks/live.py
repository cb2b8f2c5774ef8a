"""The live board of the real process: one turn, a large audience, and analysis."""

import asyncio
import gc
import random
import resource
import sys
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import aiohttp

from benchmarks import pages, relay, seeding
from benchmarks.pages import LiveGame, Page
from benchmarks.report import report
from bot.core.runtime.time import now
from chessling import to_fen
from chessling.notation.setups import STANDARD_START
from tests.support.standin import payloads
from tests.support.standin.discord import Discord, Message
from tests.support.standin.live import Refused, Socket, live_settings
from tests.support.standin.process import BotProcess

_GAMES = 1000
_SPECTATORS, _ANALYSTS = 500, 20
_CALM_RATE, _CALM_SECONDS = 100, 15
_P99_TARGET = 0.1
_STRANGERS = 10**7
_START = to_fen(STANDARD_START)


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def _figures(times: list[float]) -> str:
    return f"median {median(times) * 1e3:.1f} ms, p99 {_p99(times) * 1e3:.0f} ms"


async def _one_turn(http: aiohttp.ClientSession, games: list[LiveGame], folder: Path) -> bool:
    async with relay.running(folder) as address:
        pair, ours, floors = await relay.open_pair(http, address), [], []
        # They take turns, so that both meet the same changes in the machine's speed.
        for game in games * 20:
            ours.append(await game.take_turn())
            await asyncio.sleep(0.01)
            floors.append(await _timed(relay.take_turn(*pair)))
            await asyncio.sleep(0.01)
    ratio = median(ours) / median(floors)
    return report(
        f"From one player's action to the other's socket: {_figures(ours)}; a bare relay: "
        f"{median(floors) * 1e3:.2f} ms, so {ratio:.1f} times as long",
        "at most twice",
        ratio <= 2,
    )


async def _audience(watched: LiveGame, others: list[LiveGame], audience: list[Page]) -> bool:
    alone = await pages.play(others, _CALM_RATE, _CALM_SECONDS)
    beside, own = await asyncio.gather(
        pages.play(others, _CALM_RATE, _CALM_SECONDS), pages.play([watched], 2, _CALM_SECONDS)
    )
    return report(
        f"Other games while one with {len(audience)} spectators stands still: {_figures(alone)}; "
        f"while it takes 2 turns a second: {_figures(beside)}; its own players: {_figures(own)}",
        "the others' p99 rises by less than 10 ms",
        _p99(beside) - _p99(alone) < 0.01,
    )


async def _timed(asking: Awaitable[object]) -> float:
    began = perf_counter()
    await asking
    return perf_counter() - began


def _some_line(rng: random.Random) -> list[str]:
    return [str(action) for action in rng.choice(seeding.SCRIPTS)[: rng.randrange(4, 60)]]


async def _analysis(analysts: list[Socket], games: list[LiveGame]) -> bool:
    rng, first = random.Random(1), analysts[0]
    await first.ask("usual-start")
    await first.ask("moves", fen=_START)
    await asyncio.sleep(0.08)  # The page waits as long before it asks for an evaluation.
    cold = await _timed(first.ask("evaluate", start=_START, actions=_some_line(rng)))
    warm = [
        await _timed(each.ask("evaluate", start=_START, actions=_some_line(rng)))
        for each in analysts
    ]
    tries, answered = [], dict.fromkeys(analysts, 0)

    async def analyse(analyst: Socket) -> None:
        while True:
            with suppress(Refused):
                tries.append(await _timed(analyst.ask("try", fen=_START, action="N@e4")))
                await analyst.ask("evaluate", start=_START, actions=_some_line(rng))
                answered[analyst] += 1
            await asyncio.sleep(0.1)

    analysing = [asyncio.create_task(analyse(analyst)) for analyst in analysts]
    times = await pages.play(games, _CALM_RATE, 2 * _CALM_SECONDS)
    for task in analysing:
        task.cancel()
    fewest, most = min(answered.values()), max(answered.values())
    return report(
        f"The first evaluation after a start: {cold * 1e3:.0f} ms; later ones: median "
        f"{median(warm) * 1e3:.0f} ms, at most {max(warm) * 1e3:.0f} ms\n"
        f"    While {len(analysts)} people analyse: a tried move {_figures(tries)}; live turns "
        f"{_figures(times)}; each person got {fewest} to {most} evaluations",
        "evaluation within 500 ms, tried move within 50 ms, live p99 under 100 ms, even shares",
        max(cold, *warm) < 0.5
        and _p99(tries) < 0.05
        and _p99(times) < _P99_TARGET
        and most <= 1.5 * fewest,
    )


async def _open_channel(discord: Discord, game_id: int) -> None:
    """Tell the bot of the game's server and channel, so that it can let spectators in."""
    guild_id = seeding.seat(game_id, 0).guild_id
    guild = payloads.guild(guild_id, [payloads.channel(guild_id, game_id)])
    await discord.gateway.sessions[-1].dispatch("GUILD_CREATE", guild)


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
        await seeding.play_templates(db)
        ids = await seeding.add_ongoing(db, _GAMES + 21)
        sign_in = partial(pages.sign_in, db, now=now())

        async def open_page(game_id: int, user_id: int) -> Page:
            return await Page.open(http, address, await sign_in(game_id, user_id), game_id)

        async def open_game(game_id: int) -> LiveGame:
            discord.channels[game_id][game_id] = Message(game_id, game_id)
            seats = (seeding.seat(game_id, turn) for turn in (0, 1))
            return LiveGame(game_id, [await open_page(game_id, seat.user_id) for seat in seats])

        async with BotProcess(discord, url, folder, **settings):
            verdicts = [await _one_turn(http, [await open_game(n) for n in ids[:20]], folder)]
            games = [await open_game(game_id) for game_id in ids[21:]]
            watched = await open_game(ids[20])
            await _open_channel(discord, watched.id)
            audience = await asyncio.gather(
                *(open_page(watched.id, _STRANGERS + n) for n in range(_SPECTATORS))
            )
            verdicts.append(await _audience(watched, games, audience))
            keys = [await sign_in(watched.id, 2 * _STRANGERS + n) for n in range(_ANALYSTS)]
            analysts = [await Socket.open(http, f"{address}/", key) for key in keys]
            verdicts.append(await _analysis(analysts, games))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
