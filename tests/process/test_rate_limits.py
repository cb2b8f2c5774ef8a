"""The real process under Discord's rate limits."""

import pytest

from benchmarks import seeding
from bot.core.runtime.time import now
from storage.engine.database import open_database
from tests.support.standin.discord import Discord
from tests.support.standin.forked import ForkedBot
from tests.support.standin.tables import until

CROWDED = 7


@pytest.fixture
async def discord():
    async with Discord.serve(rate_limits=True) as standin:
        yield standin


@pytest.fixture
async def db(sqlite_url):
    database = await open_database(sqlite_url)
    await seeding.play_templates(database)
    yield database
    await database.aclose()


async def run_out_of_time(db, which):
    sql = f"UPDATE games SET clock_started_at = 0, due_at = :due, due_is_deadline = 1 WHERE {which}"
    await db.write(sql, due=now())


async def test_a_crowded_channel_delays_no_other_channels_result(discord, db, sqlite_url, tmp_path):
    *crowd, last = await seeding.add_ongoing(db, 41)
    await db.write(f"UPDATE games SET channel_id = {CROWDED} WHERE id < {last}")
    await run_out_of_time(db, f"id BETWEEN {crowd[0]} AND {last}")
    async with ForkedBot(discord, sqlite_url, tmp_path):
        await until(lambda: discord.channels[last] and discord.channels[CROWDED])
        assert len(discord.channels[CROWDED]) <= 5
    assert discord.rate_limits.refusals == 0


async def test_a_result_does_not_wait_behind_thousands_of_notices(
    discord, db, sqlite_url, tmp_path
):
    *_, last = await seeding.add_ongoing(db, 3001)
    notify = "notice = 'reminded', version = version + 1, owed = 1, changed_at = 0"
    await db.write(f"UPDATE games SET {notify} WHERE ending IS NULL AND id < {last}")
    posted = []
    discord.on_message = lambda message: posted.append(message.channel_id)
    async with ForkedBot(discord, sqlite_url, tmp_path, heartbeat_seconds=0.2):
        await until(lambda: len(posted) > 20)
        await run_out_of_time(db, f"id = {last}")
        await until(lambda: last in posted)
    assert posted.index(last) < 300
    assert discord.rate_limits.refusals == 0
