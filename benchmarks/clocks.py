"""What the clocks charge beyond thinking time, while the bot is overloaded and after a kill."""

import asyncio
import gc
import random
import resource
import sqlite3
import sys
import time
from contextlib import closing
from statistics import quantiles
from time import perf_counter

import aiohttp

from benchmarks import pages, seeding
from benchmarks.pages import Page
from benchmarks.report import report
from bot.core.runtime.time import now
from chessling.game.clock import MINUTE, SECOND, Clock
from chessling.game.lag import LagQuota
from storage.engine.database import sqlite_path
from storage.engine.driver import Database
from tests.support.standin.discord import Discord, Message
from tests.support.standin.live import live_settings
from tests.support.standin.process import BotProcess

_GAMES, _TURNS = 1000, 16
_CLOCK = Clock(10 * MINUTE, 0)
_LONGEST_THOUGHT_SECONDS = 0.6
"""With thoughts this short, the games offer more turns than the bot can take."""
_SLOW_COMMIT_SECONDS = 1.8


class _Game:
    def __init__(self, game_id: int, keys: list[str]) -> None:
        self.id, self._keys = game_id, keys
        self.thoughts: dict[int, int] = {}
        """The thinking time in milliseconds, by the number of the turn."""
        self._turn = seeding.OPENING_TURNS
        self._thought_so_far = 0.0

    async def connect(self, http: aiohttp.ClientSession, address: str) -> None:
        """The player on turn comes last, and begins to think."""
        self._pages = {}
        for seat in (1 - self._turn % 2, self._turn % 2):
            self._pages[seat] = await Page.open(http, address, self._keys[seat], self.id)
        self._shown_at = perf_counter()

    def stop_thinking(self) -> None:
        self._thought_so_far = perf_counter() - self._shown_at

    async def play(self, turns: int) -> None:
        for turn in range(self._turn, self._turn + turns):
            await asyncio.sleep(random.uniform(0, _LONGEST_THOUGHT_SECONDS))
            arrival = self._pages[1 - turn % 2].expect(f'"revision":{turn + 1},')
            thought = round((self._thought_so_far + perf_counter() - self._shown_at) * SECOND)
            action = str(seeding.SCRIPTS[self.id % seeding.TEMPLATES][turn])
            await self._pages[turn % 2].tell(
                "play", game=self.id, revision=turn, action=action, thinking_time=thought
            )
            self.thoughts[turn + 1], self._thought_so_far, self._turn = thought, 0, turn + 1
            self._shown_at = await asyncio.wait_for(arrival, 60)
            await self._pages[1 - turn % 2].pulse()


def _hold_the_write_lock(url: str) -> None:
    for _ in range(2):
        time.sleep(3)
        with closing(sqlite3.connect(sqlite_path(url), timeout=30)) as db:
            db.execute("BEGIN IMMEDIATE")
            time.sleep(_SLOW_COMMIT_SECONDS)


async def _verdict(db: Database, games: list[_Game], what: str) -> bool:
    rows = await db.fetch("SELECT game_id, number, time_left FROM turns")
    left = {(row["game_id"], row["number"]): row["time_left"] for row in rows}
    errors = [
        left[game.id, turn - 2] - left[game.id, turn] - thought
        for game in games
        for turn, thought in game.thoughts.items()
    ]
    for game in games:
        game.thoughts.clear()
    quota = LagQuota.at_the_start(_CLOCK).left
    return report(
        f"{what}, {len(errors)} turns were charged this much more than the player thought: "
        f"p99 {quantiles(errors, n=100)[-1]:.0f} ms, from {min(errors)} to {max(errors)} ms",
        f"within the lag quota of {quota} ms",
        max(map(abs, errors)) <= quota,
    )


async def main() -> int:
    gc.disable()  # A pause in the load generator would be charged to the bot.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    settings = live_settings()
    async with (
        seeding.scratch("sqlite") as (db, url, folder),
        Discord.serve() as discord,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
    ):
        await seeding.play_templates(db, clock=_CLOCK)
        games = []
        for game_id in await seeding.add_ongoing(db, _GAMES):
            discord.channels[game_id][game_id] = Message(game_id, game_id)
            users = [seeding.seat(game_id, turn).user_id for turn in (0, 1)]
            keys = [await pages.sign_in(db, game_id, user_id, now()) for user_id in users]
            games.append(_Game(game_id, keys))

        async def come_back(game: _Game) -> None:
            await asyncio.sleep(random.uniform(0, 3))  # A page tries again within three seconds.
            await game.connect(http, settings["public_url"])
            await game.play(1)

        async with BotProcess(discord, url, folder, **settings) as bot:
            await asyncio.gather(*map(come_back, games))
            for game in games:
                game.thoughts.clear()  # These clocks had been running since the games were stored.
            slow_disk = asyncio.to_thread(_hold_the_write_lock, url)
            await asyncio.gather(slow_disk, *(game.play(_TURNS) for game in games))
            verdicts = [await _verdict(db, games, "Under overload and slow commits")]
            await asyncio.sleep(1)
            await bot.kill()
            for game in games:
                game.stop_thinking()
            await bot.start()
            await asyncio.gather(*map(come_back, games))
            verdicts.append(await _verdict(db, games, "Across a kill"))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
