"""Two processes run one shard, and each shows a different moment of one game."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.support.standin.forked import ForkedBot
from tests.support.standin.tables import Table, until


@pytest.fixture
async def sessions(discord, bot, sqlite_url, tmp_path):
    """The gateway's connections to the two processes."""
    async with ForkedBot(discord, sqlite_url, tmp_path) as second:
        yield discord.gateway.sessions
    assert "Traceback" not in second.log, second.log


@asynccontextmanager
async def only_heard_by(sessions, number):
    """The other process never gets what is sent meanwhile."""
    deaf = sessions[1 - number]
    async with deaf.silenced():
        yield
        deaf.held.clear()


async def delay_board(discord, command):
    """Run the command, and hold up the board that follows until the returned event is set."""
    has_come, may_pass = asyncio.Event(), asyncio.Event()

    async def hold(request):
        if b'"pick:' in await request.read():
            discord.mischief = None
            has_come.set()
            await may_pass.wait()

    discord.mischief = hold
    await command
    await until(has_come.is_set)
    return may_pass


@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=["older first", "newer first"])
async def test_only_the_newer_of_two_boards_stays(discord, sessions, order):
    async with only_heard_by(sessions, 0):
        table = await Table(discord, 0).begin()
        await until(lambda: len(table.messages) == 1)
    delays = []
    for number, move in enumerate(["N@a1", "N@h8"]):
        async with only_heard_by(sessions, number):
            turn = discord.command(table.seats[number], "move", move=move)
            delays.append(await delay_board(discord, turn))

    posted = []
    discord.on_message = posted.append
    for count, number in enumerate(order, 1):
        delays[number].set()
        await until(lambda count=count: len(posted) == count and len(table.messages) == 1)

    assert table.turns_seen == 2


async def test_a_late_edit_does_not_leave_an_old_position_on_the_board(discord, sessions):
    table = Table(discord, 0, by_taps=True)
    async with only_heard_by(sessions, 0):
        await discord.command(table.seats[0], "chessling computer", level=1, first="me")
        await until(lambda: table.boards)
        hint = await delay_board(discord, discord.command(table.seats[0], "chessling hint"))
    async with only_heard_by(sessions, 1):
        await table.send_turn()
        await until(lambda: table.turns_seen == 2)

    edits = []
    discord.on_message = lambda _: edits.append(table.turns_seen)
    hint.set()
    await until(lambda: 0 in edits and table.turns_seen == 2)

    assert len(table.messages) == 1
