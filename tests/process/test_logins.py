"""No loop of restarts can spend the day's logins."""

import asyncio
from itertools import pairwise
from types import SimpleNamespace

import pytest

from bot.cli import logins
from storage.sqlite import has_wal_reset_bug
from tests.standin.process import BotProcess
from tests.standin.tables import until

DAY = 86_400


@pytest.mark.parametrize("shards", [1, 8, 48])
async def test_a_day_of_crashes_leaves_logins_and_never_stops_for_long(shards, monkeypatch):
    now, starts = 0, []

    async def sleep(seconds):
        nonlocal now
        now += seconds

    async def get_bot_gateway():
        spent = shards * len(starts) if now < DAY else 0
        return (
            shards,
            "",
            {"total": 1000, "remaining": 1000 - spent, "reset_after": (DAY - now) * 1000},
        )

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep))
    http = SimpleNamespace(get_bot_gateway=get_bot_gateway)
    while now < DAY:
        await logins.wait_for_logins(SimpleNamespace(http=http, shard_ids=None, shard_count=None))
        starts.append(now)
        now += 5
    assert starts[:10] == list(range(0, 50, 5))
    assert 900 < shards * sum(start < DAY for start in starts) <= 980
    assert max(later - start for start, later in pairwise(starts)) < 250 * shards


async def test_the_real_process_waits_for_the_reset(discord, sqlite_url, tmp_path):
    gateway, bot = discord.gateway, BotProcess(discord, sqlite_url, tmp_path)
    gateway.logins_left = 20
    await bot.launch()
    try:
        await until(lambda: bot.log.count("logins to Discord are left") >= 2)
        assert gateway.sessions == []
        gateway.logins_left = 1000
        await asyncio.wait_for(gateway.identified.get(), 60)
        assert gateway.logins_left == 999
    finally:
        await bot.kill()


@pytest.mark.skipif(not has_wal_reset_bug(), reason="this SQLite can be shared safely")
async def test_only_a_second_process_on_one_sqlite_file_is_warned(
    discord, bot, sqlite_url, tmp_path
):
    async with BotProcess(discord, sqlite_url, tmp_path) as second:
        assert ("WAL-reset" in bot.log, "WAL-reset" in second.log) == (False, True)
