"""No loop of restarts can spend the day's logins."""

import asyncio
from itertools import pairwise
from types import SimpleNamespace

import psutil
import pytest

from bot.cli import logins
from storage.engine.sqlite import has_wal_reset_bug
from tests.support.standin.discord import failure
from tests.support.standin.forked import ForkedBot
from tests.support.standin.process import BotProcess
from tests.support.standin.tables import until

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
    monkeypatch.setattr(logins, "elapsed", lambda: now)
    client = SimpleNamespace(http=SimpleNamespace(get_bot_gateway=get_bot_gateway))
    while now < DAY:
        ration = logins.Logins(client)
        await ration.ask_discord()
        await ration.wait_to_start(shards)
        starts.append(now)
        now += 5
    assert starts[:10] == list(range(0, 50, 5))
    assert 900 < shards * sum(start < DAY for start in starts) <= 980
    assert max(later - start for start, later in pairwise(starts)) < 250 * shards


@pytest.mark.slow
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


def answer_for_count(discord, status=None):
    """Returns the list of the bot's requests for its count of logins."""
    asked = []

    async def answer(request):
        if not request.path.endswith("/gateway/bot"):
            return None
        asked.append(request)
        return failure(status) if status else None

    discord.mischief = answer
    return asked


async def end_session(discord):
    """Discord says that the session is invalid and cannot be resumed."""
    await discord.gateway.sessions[-1].socket.send_json({"op": 9, "d": False})


async def test_a_start_asks_for_the_count_once(discord, sqlite_url, tmp_path):
    asked = answer_for_count(discord)
    async with ForkedBot(discord, sqlite_url, tmp_path):
        assert len(asked) == 1


async def test_a_token_that_was_reset_ends_the_bot_at_its_next_login(discord, bot):
    answer_for_count(discord, 401)
    await end_session(discord)
    assert await asyncio.wait_for(bot.process.wait(), 60) == 2
    assert "Discord rejected DISCORD_TOKEN" in bot.log


@pytest.mark.slow
async def test_the_bot_logs_in_again_when_discord_cannot_give_the_count(discord, bot):
    asked = answer_for_count(discord, 503)
    await end_session(discord)
    await asyncio.wait_for(discord.gateway.identified.get(), 60)
    assert (len(asked), len(discord.gateway.sessions)) == (1, 2)


@pytest.mark.slow
async def test_no_socket_is_open_while_the_bot_waits_to_log_in_again(discord, bot):
    discord.gateway.logins_left = 20
    await end_session(discord)
    await until(lambda: bot.log.count("logins to Discord are left") >= 2)
    sockets = psutil.Process(bot.process.pid).net_connections()
    assert len(sockets) == 1, "only the connection that asks for the count"
    discord.gateway.logins_left = 1000
    await asyncio.wait_for(discord.gateway.identified.get(), 60)


@pytest.mark.skipif(not has_wal_reset_bug(), reason="this SQLite can be shared safely")
async def test_only_a_second_process_on_one_sqlite_file_is_warned(
    discord, bot, sqlite_url, tmp_path
):
    async with BotProcess(discord, sqlite_url, tmp_path) as second:
        assert ("WAL-reset" in bot.log, "WAL-reset" in second.log) == (False, True)
