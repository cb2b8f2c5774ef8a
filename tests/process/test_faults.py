"""The real process, with games in flight, while things fail around it."""

import asyncio
import os
import random
import resource
import signal
import sqlite3
import time
from collections import Counter
from contextlib import closing

import aiohttp
import psutil
import pytest

from storage.engine.database import open_database, sqlite_path
from storage.games import loading
from tests.support.standin.discord import failure
from tests.support.standin.forked import ForkedBot
from tests.support.standin.live import live_settings
from tests.support.standin.live_tables import LiveTable
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, in_play, progress, until

KILLS = int(os.environ.get("TEST_KILLS", "3"))
KILLS_IN_A_GAME = 100
"""Then new games begin, before the old ones reach the limit of turns."""


async def open_tables(discord, count=6):
    return [await Table(discord, n, by_taps=n % 2).begin() for n in range(count)]


def is_callback(request):
    return request.path.endswith("/callback")


def leave_three_seconds(sqlite_url):
    """A first turn has two minutes."""
    with closing(sqlite3.connect(sqlite_path(sqlite_url), isolation_level=None)) as db:
        early = "clock_started_at = clock_started_at - 117000, due_at = due_at - 117000"
        db.execute(f"UPDATE games SET {early}")


async def test_kill_9_at_random_moments_loses_no_turn(discord, database_url, tmp_path):
    rng = random.Random(9)
    turns = Counter()
    async with (
        ForkedBot(discord, database_url, tmp_path, **live_settings()) as bot,
        aiohttp.ClientSession() as http,
    ):
        for first in range(0, KILLS, KILLS_IN_A_GAME):
            discord.gateway.logins_left = 1000  # Otherwise the bot slows its starts.
            tables = [await Table(discord, first + n, by_taps=n % 2).begin() for n in range(6)]
            in_browsers = [await LiveTable(discord, first + n).begin() for n in range(6, 12)]
            tables += [await table.sign_in(http) for table in in_browsers]
            async with in_play(tables, database_url, pause=0.02):
                for kill in range(first, min(KILLS, first + KILLS_IN_A_GAME)):
                    if kill % 5 != 1:  # The rest strike while the bot is still recovering.
                        await progress([rng.choice(tables)], turns=1)
                    await asyncio.sleep(rng.uniform(0, 0.2))
                    await bot.kill()
                    await bot.start()
                await progress(tables)
            for table in tables:
                turns[type(table).__name__] += table.turns_seen
    print(f"{KILLS} kills, {turns['Table']} turns in Discord, {turns['LiveTable']} on pages")
    assert "Traceback" not in bot.log
    assert discord.calls["registrations"] == 1, "unchanged commands were registered again"


async def test_a_board_and_a_result_that_were_committed_but_not_posted_are_posted_at_start(
    discord, bot
):
    going_on = await Table(discord, 0).begin()
    ending = await Table(discord, 1).begin(setup="k3/4/4/R3 w")
    swallowed = []

    async def never_answer(request):
        if is_callback(request):
            swallowed.append(request)
            await asyncio.Event().wait()

    discord.mischief = never_answer
    await going_on.send_turn()
    await discord.command(ending.seats[0], "move", move="a1a4")
    await until(lambda: len(swallowed) == 2)
    await bot.kill()
    discord.mischief = None
    await bot.start()
    await until(
        lambda: [len(t.messages) for t in (going_on, ending)] == [1, 1] and not ending.boards
    )
    await until(lambda: going_on.turns_seen == 1)
    assert "wins** by capturing" in ending.messages[0].content


async def test_sigterm_finishes_the_turn_in_hand(discord, bot):
    table = await Table(discord, 0).begin()
    await discord.command(Seat(1, 5, 5), "chessling computer", level=6, first="opponent")
    stopping = []

    async def stop_the_bot_first(request):
        if is_callback(request) and b"placed" in await request.read() and not stopping:
            stopping.append(asyncio.create_task(bot.kill(signal.SIGTERM)))
            await asyncio.sleep(0.5)

    discord.mischief = stop_the_bot_first
    await table.send_turn()
    await until(lambda: stopping)
    assert await asyncio.wait_for(stopping[0], 5) == 0
    assert (table.turns_seen, len(table.messages)) == (1, 1)


async def test_sigterm_is_obeyed_while_discord_hangs(discord, bot):
    table = await Table(discord, 0).begin()
    await until(lambda: len(table.messages) == 1)
    calls = discord.calls.total()
    discord.mischief = lambda _: asyncio.Event().wait()
    await table.send_turn()
    await until(lambda: discord.calls.total() > calls)
    assert await asyncio.wait_for(bot.kill(signal.SIGTERM), 5) == 0


async def test_workers_do_not_outlive_a_killed_bot(discord, bot):
    sent = await discord.command(Seat(1, 5, 5), "chessling computer", level=1, first="opponent")
    await until(lambda: sent.original and "placed" in sent.original.content)
    workers = psutil.Process(bot.process.pid).children()
    assert workers
    await bot.kill()
    await until(lambda: all(not w.is_running() or w.status() == "zombie" for w in workers))


@pytest.mark.slow
async def test_games_go_on_through_errors_delays_and_silence(discord, sqlite_url, tmp_path):
    rng, dealt = random.Random(4), set()

    async def misbehave(request):
        fault = rng.choice([429, 500, 503, "slow", "silent", *[None] * 10])
        dealt.add(fault)
        if isinstance(fault, int):
            return failure(fault)
        if fault == "slow" or (fault == "silent" and is_callback(request)):
            await asyncio.sleep(0.8 if fault == "slow" else 60)
        return None

    async with ForkedBot(discord, sqlite_url, tmp_path, heartbeat_seconds=0.5) as bot:
        tables = await open_tables(discord, 12)
        async with in_play(tables, sqlite_url):
            discord.mischief = misbehave
            await asyncio.sleep(2)
            discord.mischief = None
            await progress(tables)
    assert len(dealt) == 6
    assert "Traceback" not in bot.log


async def test_a_dropped_gateway_is_resumed_and_what_was_missed_is_played(discord, bot, sqlite_url):
    tables = await open_tables(discord)
    async with in_play(tables, sqlite_url):
        await progress(tables)
        await discord.gateway.drop()
        await until(lambda: discord.gateway.resumes)
        await progress(tables)
    assert len(discord.gateway.sessions) == 1


async def test_nobody_loses_on_time_while_the_connection_is_dead_in_silence(
    discord, sqlite_url, tmp_path
):
    async with ForkedBot(discord, sqlite_url, tmp_path, heartbeat_seconds=2) as bot:
        table = await Table(discord, 0).begin(clock="30s")
        await until(lambda: len(table.messages) == 1)
        async with discord.gateway.sessions[0].silenced():
            leave_three_seconds(sqlite_url)
            await table.send_turn()
            await asyncio.sleep(6)
        await until(lambda: table.turns_seen == 1 or not table.boards)
    assert table.turns_seen == 1, bot.log


async def test_nobody_loses_on_time_while_the_answer_to_their_tap_hangs(discord, bot, sqlite_url):
    table = await Table(discord, 0).begin(clock="30s")
    await until(lambda: len(table.messages) == 1)
    discord.mischief = lambda _: asyncio.sleep(5)
    await discord.tap(table.seats[0], table.boards[0], table.boards[0].custom_ids[0], "Q")
    await asyncio.sleep(0.5)
    leave_three_seconds(sqlite_url)
    await asyncio.sleep(4)
    discord.mischief = None
    await table.send_turn()
    await until(lambda: table.turns_seen == 1 or not table.boards)
    assert table.turns_seen == 1, bot.log


async def test_a_process_that_stood_still_charges_nobody(discord, bot, sqlite_url):
    table = await Table(discord, 0).begin(clock="30s")
    await until(lambda: len(table.messages) == 1)
    bot.process.send_signal(signal.SIGSTOP)
    leave_three_seconds(sqlite_url)
    await table.send_turn()
    await asyncio.sleep(4)
    bot.process.send_signal(signal.SIGCONT)
    await until(lambda: table.turns_seen == 1 or not table.boards)
    assert table.turns_seen == 1, bot.log


async def test_a_call_given_up_during_a_global_rate_limit_neither_lifts_it_nor_keeps_it(
    discord, bot
):
    tables = await open_tables(discord)
    await bot.kill(signal.SIGTERM)  # A board left owed would race the export for the first 429.
    await bot.start()
    # The gateway does not know a member who has left, so an export asks for that name by a call.
    discord.gateway.departed.add(tables[0].seats[1].user_id)
    refused, limited_until = [], []

    async def limit_the_bot_and_expire_interactions(request):
        if is_callback(request):
            return failure(404, 10062)
        limited_until[:] = limited_until or [time.monotonic() + 3]
        if (wait := limited_until[0] - time.monotonic()) > 0:
            refused.append(request.path)
            return failure(429, globally_for=wait)
        return None

    discord.mischief = limit_the_bot_and_expire_interactions
    await discord.command(tables[0].seats[0], "chessling export")
    await until(lambda: "Global rate limit" in bot.log)
    await asyncio.sleep(1)  # By now the export has given up on the name.
    for table in tables:
        await table.send_turn()
    await until(lambda: all(table.turns_seen == 1 for table in tables))
    assert len(refused) == 1


async def test_a_board_refused_for_a_reset_token_is_posted_at_the_next_start(discord, bot):
    table = await Table(discord, 0).begin()

    async def reject(_):
        return failure(401)

    discord.mischief = reject
    await table.send_turn()
    await until(lambda: "Could not post the board" in bot.log)
    assert await bot.kill(signal.SIGTERM) == 0
    discord.mischief = None
    await bot.start()
    await until(lambda: table.turns_seen == 1)


async def test_a_closed_channel_keeps_the_turn_and_gets_its_board_once_it_is_open_again(
    discord, bot
):
    closings = {
        "channel deleted": (404, 10003),
        "thread archived": (400, 50083),
        "thread locked": (403, 160005),
        "permission lost": (403, 50013),
        "removed": (403, 50001),
    }
    elsewhere, *tables = await open_tables(discord, 1 + len(closings))
    for count, (table, refusal) in enumerate(zip(tables, closings.values(), strict=True), start=1):
        discord.mischief = lambda _, refusal=refusal: asyncio.sleep(0, failure(*refusal))
        await table.send_turn()
        await until(lambda count=count: bot.log.count("Could not post the board") == count)
    assert await bot.kill(signal.SIGTERM) == 0
    discord.mischief = None
    await bot.start()
    await elsewhere.take_turn()
    await until(lambda: all(table.turns_seen == 1 for table in tables))


async def test_an_interaction_delivered_twice_changes_nothing_and_stays_silent(discord, bot):
    table = await Table(discord, 0).begin()
    first = await discord.command(table.seats[0], "move", move="P@a1")
    await discord.deliver(first)
    await until(lambda: table.turns_seen == 1)
    await bot.kill()
    await bot.start()
    await discord.deliver(first)
    await discord.command(table.seats[1], "move", move="P@a8")
    await until(lambda: table.turns_seen == 2)
    assert first.callbacks == 1


async def test_a_turn_whose_interaction_expired_is_posted_and_the_delay_charged_to_nobody(
    discord, bot, sqlite_url
):
    table = await Table(discord, 0).begin(clock="1+0")

    async def expire_slowly(request):
        if is_callback(request):
            await asyncio.sleep(1)
            return failure(404, 10062)
        return None

    discord.mischief = expire_slowly
    await table.send_turn()
    await until(lambda: table.turns_seen == 1 and len(table.messages) == 1)
    db = await open_database(sqlite_url)
    game = (await loading.game(db, 1)).game
    await db.aclose()
    assert game.clock_started_at >= game.recent[-1].at + 1000


async def test_slow_work_is_deferred_in_time_and_a_locked_database_is_explained(
    discord, bot, sqlite_url
):
    tables = await open_tables(discord, 2)
    await until(lambda: all(len(table.messages) == 1 for table in tables))
    with closing(sqlite3.connect(sqlite_path(sqlite_url), isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        sent = [await tables[0].send_turn()]
        await sent[0].answered  # Two turns that came together would share one failed transaction.
        sent.append(await tables[1].send_turn())
        await until(lambda: sent[0].original and "database is locked" in sent[0].original.content)
        assert await sent[1].answered == 7
    await until(lambda: tables[1].turns_seen == 1)
    assert (sent[0].original.private, tables[0].turns_seen) == (True, 0)
    await tables[0].take_turn()


async def test_a_command_that_was_deferred_has_its_board_posted_through_the_channel(
    discord, bot, sqlite_url
):
    tables = [await Table(discord, n).begin() for n in range(2)]
    await until(lambda: all(len(table.messages) == 1 for table in tables))
    with closing(sqlite3.connect(sqlite_path(sqlite_url), isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        _, sent = [await table.send_turn() for table in tables]
        assert await sent.answered == 5
    await until(lambda: tables[1].turns_seen == 1 and "is saved" in sent.original.content)
    assert sent.original.private


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux to limit a file's size")
async def test_a_full_disk_is_explained_and_leaves_nothing_half_written(discord, bot, sqlite_url):
    table = await Table(discord, 0).begin()
    await table.take_turn()
    await until(lambda: len(table.messages) == 1)
    log_size = sqlite_path(f"{sqlite_url}-wal").stat().st_size
    unlimited = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (log_size + 6000, unlimited[1]))
    sent = await table.send_turn()
    await until(sent.answered.done)
    assert "database is full" in sent.original.content
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, unlimited)
    async with in_play([table], sqlite_url):
        await progress([table])


async def test_a_flood_meets_the_limit_and_others_play_on(discord, bot):
    table = await Table(discord, 0).begin()
    flooder = table.seats[0]._replace(user_id=666)
    flood = [await discord.command(flooder, "move", move="e4") for _ in range(200)]
    turn = await table.send_turn()
    await until(lambda: turn.answered.done() and all(sent.answered.done() for sent in flood))
    limited = [sent for sent in flood if "no game in this channel" not in sent.original.content]
    assert len(limited) >= 70
    assert (await turn.answered, table.turns_seen) == (4, 1)
