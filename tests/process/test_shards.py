"""Several processes on one database."""

import asyncio

from storage.engine.database import open_database
from tests.support.standin.forked import ForkedBot
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, in_play, progress, until


async def test_two_processes_start_together_and_one_is_killed(discord, database_url, tmp_path):
    bots = [
        ForkedBot(
            discord, database_url, tmp_path, shard_count=2, shard_ids=n, heartbeat_seconds=0.2
        )
        for n in (0, 1)
    ]
    try:
        await asyncio.gather(*(bot.start() for bot in bots))
        tables = [await Table(discord, n, guild_id=(2 + n) << 22).begin() for n in range(6)]
        async with in_play(tables, database_url):
            await progress(tables)
            await bots[1].kill()
            await progress(tables[::2])
            await bots[1].start()
            await progress(tables)
    finally:
        await asyncio.gather(*(bot.kill() for bot in bots))
    assert all("Traceback" not in bot.log for bot in bots)


async def test_deadlines_and_owed_turns_wait_for_the_process_that_owns_the_server(
    discord, database_url, tmp_path
):
    def process(shard):
        settings = {"shard_count": 2, "shard_ids": shard, "heartbeat_seconds": 0.1}
        return ForkedBot(discord, database_url, tmp_path, **settings)

    async with process(1):
        timed = await Table(discord, 0, guild_id=1 << 22).begin(clock="30s")
        await until(lambda: len(timed.messages) == 1)
        seat = Seat(1 << 22, 7, 7)
        sent = await discord.command(seat, "chessling computer", level=6, first="opponent")
        await sent.answered
    db = await open_database(database_url)
    try:
        early = "clock_started_at = clock_started_at - 130000, due_at = due_at - 130000"
        await db.write(f"UPDATE games SET {early}, changed_at = 0")
        async with process(0):
            await asyncio.sleep(0.5)
            assert [row["version"] for row in await db.fetch("SELECT version FROM games")] == [1, 1]
    finally:
        await db.aclose()
    async with process(1):
        await until(lambda: any("No result" in message.content for message in timed.messages))
        await until(lambda: any("placed" in m.content for m in discord.channels[7].values()))
