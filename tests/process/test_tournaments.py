"""A Swiss and a season at once, under Discord's rate limits, on a process that keeps dying."""

import asyncio
import os
import random
from collections import Counter
from contextlib import AsyncExitStack, suppress

import pytest

from bot.core.runtime.time import now
from storage.engine.database import open_database
from tests.support.databases import POSTGRES_URL
from tests.support.standin.discord import Discord
from tests.support.standin.event import Event
from tests.support.standin.forked import ForkedBot

FULL_SIZE = bool(os.environ.get("TEST_FULL_TOURNAMENTS"))
SWISS_PLAYERS, ROUNDS, SEASON_PLAYERS = (32, 5, 8) if FULL_SIZE else (4, 2, 3)
DATABASES = ["sqlite", "postgres"] if FULL_SIZE else ["postgres" if POSTGRES_URL else "sqlite"]


class Mishaps:
    def __init__(self, discord, db, start_bot, bot):
        self.count = Counter()
        self._discord, self._db, self._start_bot, self._bot = discord, db, start_bot, bot
        self._chance = random.Random(11)

    async def at_a_random_moment(self):
        await asyncio.sleep(self._chance.uniform(0.5, 3))
        await self._crash("at random")

    async def while_a_thread_is_opened(self):
        asked = asyncio.Event()

        async def watch(request):
            if request.path.endswith("/threads") and self._chance.random() < 0.5:
                asked.set()

        self._discord.mischief = watch
        with suppress(TimeoutError):
            await asyncio.wait_for(asked.wait(), 5)
            await asyncio.sleep(self._chance.uniform(0, 0.02))
            await self._crash("while a round's games were made")

    async def with_two_processes(self, meanwhile=None):
        old, self._bot = self._bot, await self._start_bot()
        if meanwhile:
            await meanwhile()
        await asyncio.sleep(self._chance.uniform(1, 4) if FULL_SIZE else 1)
        await old.kill()
        self.count["of two, at the turn of a round" if meanwhile else "of two"] += 1

    async def until_over(self, *events):
        await self.while_a_thread_is_opened()
        breaks = 0
        while not all(event.is_over for event in events):
            if not await self._is_break():
                await self._chance.choice([self.at_a_random_moment, self.with_two_processes])()
            elif (breaks := breaks + 1) % 2:
                await self._end_break()
                await asyncio.sleep(self._chance.uniform(0, 1.5))
                await self._crash("at the turn of a round")
                await self.while_a_thread_is_opened()
            else:
                await self.with_two_processes(self._end_break)

    async def once_each(self):
        await self.while_a_thread_is_opened()
        while not await self._is_break():
            await asyncio.sleep(0.1)
        await self.with_two_processes(self._end_break)

    async def _is_break(self):
        return await self._db.fetch(
            "SELECT 1 FROM tournaments WHERE next_round_at > :now", now=now()
        )

    async def _end_break(self):
        """The minute between two rounds passes at once."""
        sql = """UPDATE tournaments SET next_round_at = :now, due_at = :now, version = version + 1
                 WHERE next_round_at > :now"""
        await self._db.write(sql, now=now())

    async def _crash(self, when):
        await self._bot.kill()
        self.count[when] += 1
        if not FULL_SIZE:  # Otherwise a thread that was being opened is waited for.
            await self._db.write("UPDATE pairings SET claimed_until = 0")
        self._bot = await self._start_bot()


async def check(event, games, *, swiss):
    meetings = event.meetings.values()
    seats = Counter((m.round, player) for m in meetings for player in (m.white, m.black))
    assert (len(meetings), set(seats.values())) == (games, {1})
    assert len({frozenset((m.white, m.black)) for m in meetings}) == games
    counted, shown = event.own_count(swiss=swiss), await event.standings()
    assert dict(shown) == counted
    assert [figures for _, figures in shown] == sorted(counted.values(), reverse=True)
    assert "Final standings" in event.table.content
    assert f"<@{shown[0][0]}>" in event.messages[-1].content
    assert "took back the ruling" in event.table.content


@pytest.mark.parametrize("database_kind", DATABASES)
async def test_no_game_is_made_twice_and_no_result_is_lost(database_url, tmp_path):
    async with AsyncExitStack() as stack:
        discord = await stack.enter_async_context(Discord.serve(rate_limits=True))
        db = await open_database(database_url)
        stack.push_async_callback(db.aclose)
        bots = []

        async def start_bot():
            bots.append(ForkedBot(discord, database_url, tmp_path, heartbeat_seconds=1))
            return await stack.enter_async_context(bots[-1])

        mishaps = Mishaps(discord, db, start_bot, await start_bot())
        swiss = await Event(discord, 7, SWISS_PLAYERS).enter(rounds=ROUNDS, clock="10m")
        season = await Event(discord, 8, SEASON_PLAYERS).enter(clock="3d")

        await asyncio.gather(swiss.start(), season.start())
        async with asyncio.timeout(900 if FULL_SIZE else 90), asyncio.TaskGroup() as tasks:
            tasks.create_task(
                mishaps.until_over(swiss, season) if FULL_SIZE else mishaps.once_each()
            )
            tasks.create_task(swiss.play())
            tasks.create_task(season.play())

        swiss_games, season_games = SWISS_PLAYERS // 2 * ROUNDS, sum(range(SEASON_PLAYERS))
        await check(swiss, swiss_games, swiss=True)
        await check(season, season_games, swiss=False)
        stored = await db.fetch("SELECT id FROM games")
        assert {row["id"] for row in stored} == {*swiss.meetings, *season.meetings}
    empty = len(swiss.threads) + len(season.threads) - len(stored)
    print(f"{len(stored)} games, {empty} empty threads, kills: {dict(mishaps.count)}")
    assert [bot.log for bot in bots if "Traceback" in bot.log] == []
