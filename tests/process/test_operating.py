"""Starting the bot, watching it, and what it says when it cannot start."""

import asyncio
import socket
import sqlite3
from contextlib import closing
from importlib.metadata import version

import aiohttp
import pytest

from bot.discord_io.permissions import NEEDED
from storage.engine.database import open_database, sqlite_path
from tests.support.standin.discord import TOKEN
from tests.support.standin.forked import ForkedBot
from tests.support.standin.process import CHESSLING, BotProcess, environment
from tests.support.standin.tables import Table, in_play, progress, until


@pytest.fixture
def chessling(discord, sqlite_url, tmp_path):
    async def run(*arguments, **settings):
        process = await asyncio.create_subprocess_exec(
            CHESSLING,
            *arguments,
            env=environment(discord, sqlite_url, **settings),
            cwd=tmp_path,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        output = (await process.communicate())[0].decode()
        assert "Traceback" not in output
        return process.returncode, output

    return run


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


async def test_a_game_through_the_real_process_shows_in_its_metrics(discord, sqlite_url, tmp_path):
    port = free_port()
    async with (
        BotProcess(discord, sqlite_url, tmp_path, http_port=port) as bot,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):
        table = await Table(discord, 0).begin()
        for _ in range(10):
            await table.take_turn()
        await until(lambda: len(table.messages) == 1)
        assert table.messages[0].has_file
        assert discord.calls["channels"] == 0
        assert (await http.get("/healthz")).status == 200
        metrics = await (await http.get("/metrics")).text()
        discord.gateway._receive = lambda *_, **__: asyncio.sleep(0)
        await discord.gateway.drop()
        while (health := await http.get("/healthz")).status == 200:
            await asyncio.sleep(0.01)
        assert (health.status, await health.text()) == (503, "shard 0 is not connected\n")
    for line in (
        "chessling_turn_seconds_count 10.0",
        "chessling_ongoing_games 1.0",
        "chessling_computer_queue 0.0",
        'chessling_errors_total{source="bug"} 0.0',
    ):
        assert line in metrics
    assert f"permissions={NEEDED.value}" in bot.log
    assert TOKEN not in bot.log


async def test_commands_that_have_changed_are_registered_again(discord, bot, sqlite_url):
    await bot.kill()
    db = await open_database(sqlite_url)
    await db.write("UPDATE registrations SET digest = 'of an earlier release'")
    await db.aclose()
    await bot.start()
    assert discord.calls["registrations"] == 2


async def test_health_fails_while_the_database_cannot_be_written(discord, sqlite_url, tmp_path):
    port = free_port()
    async with (
        BotProcess(discord, sqlite_url, tmp_path, http_port=port, heartbeat_seconds=0.2),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
        asyncio.timeout(60),
    ):

        async def health_once(status):
            while (health := await http.get("/healthz")).status != status:
                await asyncio.sleep(0.05)
            return await health.text()

        await health_once(200)
        with closing(sqlite3.connect(sqlite_path(sqlite_url), isolation_level=None)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            assert "the database cannot be written" in await health_once(503)


@pytest.mark.parametrize(("token", "cause"), [("", "is not set"), ("wrong.secret", "rejected")])
async def test_a_missing_or_rejected_token_exits_2_with_the_steps(chessling, token, cause):
    status, output = await chessling("run", discord_token=token)
    assert (status, cause in output, "Reset Token" in output) == (2, True, True)
    assert "wrong.secret" not in output


async def test_with_a_token_the_bare_command_is_run(chessling):
    status, output = await chessling(discord_token="wrong")
    assert (status, output.splitlines()[0]) == (
        2,
        "DISCORD_TOKEN is set, so this is `chessling run`.",
    )


@pytest.mark.parametrize(("damage", "cause"), [("corrupt", "damaged"), ("newer", "newer release")])
async def test_a_database_that_cannot_be_used_is_named_and_left_alone(
    chessling, sqlite_url, damage, cause
):
    path = sqlite_path(sqlite_url)
    await (await open_database(sqlite_url)).aclose()
    if damage == "corrupt":
        path.write_bytes(b"\xff" * 100 + path.read_bytes()[100:])
    else:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("UPDATE schema_version SET version = 99")
    before = path.read_bytes()
    status, output = await chessling("run")
    assert (status, cause in output, path.read_bytes()) == (2, True, before)


async def test_doctor_checks_everything_and_says_how_to_mend(chessling, discord):
    discord.has_user_install = True
    _, output = await chessling("doctor")
    assert "scope=applications.commands&integration_type=1" in output
    assert [
        line[:10] for line in output.splitlines() if line[0] != " " and "Search" not in line
    ] == [
        "ok   Versi",
        "ok   Setti",
        "ok   Datab",
        "ok   Pictu",
        "ok   Token",
        "ok   Live ",
    ]
    status, output = await chessling("doctor", discord_token="wrong")
    assert (status, "FAIL Token" in output, "Reset Token" in output) == (1, True, True)


async def test_the_log_begins_with_the_version_and_names_a_new_database(discord, tmp_path):
    async with ForkedBot(discord, "sqlite:///club.db", tmp_path) as bot:
        first, second, third, *_ = bot.log.splitlines()
    assert f"Chessling {version('chessling')} on Python" in first
    assert second.endswith(f"The database is {tmp_path.resolve()}/club.db")
    assert "new and empty" in third


async def test_a_game_goes_on_after_the_file_is_lost_and_restored(
    discord, bot, sqlite_url, chessling
):
    table = await Table(discord, 0).begin()
    await table.take_turn()
    await bot.kill()
    await bot.start()
    await until(lambda: "Backed up the database" in bot.log)
    await bot.kill()
    sqlite_path(sqlite_url).unlink()
    await bot.launch()
    assert (await bot.process.wait(), "run: chessling restore" in bot.log) == (2, True)
    assert (await chessling("restore"))[0] == 0
    await bot.start()
    async with in_play([table], sqlite_url):
        await progress([table])
