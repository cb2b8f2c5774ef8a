"""Two processes run one shard, and each shows a different moment of one game."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.support.standin.forked import ForkedBot
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, until


@pytest.fixture
async def sessions(discord, bot, sqlite_url, tmp_path):
    """The gateway's connections to the two processes."""
    async with ForkedBot(discord, sqlite_url, tmp_path) as second:
        # Wait until both have started. During its start, a process also posts the other's boards.
        for number in (0, 1):
            async with only_heard_by(discord.gateway.sessions, number):
                sent = await discord.command(Seat(1, 1, 1), "chessling games")
                await until(lambda sent=sent: sent.original and sent.original.content)
        yield discord.gateway.sessions
    assert "Traceback" not in second.log, second.log


@asynccontextmanager
async def only_heard_by(sessions, number):
    """The other process never gets what is sent meanwhile."""
    deaf = sessions[1 - number]
    async with deaf.silenced():
        yield
        deaf.held.clear()


async def delay_board(discord, cause):
    """Await `cause`, then delay the next board until the returned event is set."""
    has_come, may_pass = asyncio.Event(), asyncio.Event()

    async def hold(request):
        if b'"pick:' in await request.read():
            discord.mischief = None
            has_come.set()
            await may_pass.wait()

    discord.mischief = hold
    await cause
    await until(has_come.is_set)
    return may_pass


async def let_pass(delay):
    delay.set()


@pytest.mark.parametrize("order", [(0, 1), (1, 0)], ids=["older first", "newer first"])
async def test_only_the_newer_of_two_boards_stays(discord, sessions, order):
    async with only_heard_by(sessions, 0):
        table = await Table(discord, 0).begin()
        await until(lambda: len(table.messages) == 1)
    delays, posted = [], []
    discord.on_message = posted.append
    for number, move in enumerate(["N@a1", "N@h8"]):
        async with only_heard_by(sessions, number):
            turn = discord.command(table.seats[number], "move", move=move)
            delays.append(await delay_board(discord, turn))

    for count, number in enumerate(order, 1):
        delays[number].set()
        await until(lambda count=count: len(posted) >= count and len(table.messages) == 1)

    assert table.turns_seen == 2


async def test_late_edits_do_not_leave_an_old_position_on_the_board(discord, sessions):
    """A hint edits the board. That edit comes late, and so does the edit that corrects it."""
    table = Table(discord, 0, by_taps=True)
    player = table.seats[0]
    async with only_heard_by(sessions, 0):
        await discord.command(player, "chessling computer", level=1, first="me")
        await until(lambda: table.boards)
        hint = await delay_board(discord, discord.command(player, "chessling hint"))
    async with only_heard_by(sessions, 1):
        await table.send_turn()
        await until(lambda: table.turns_seen == 2)
        correction = await delay_board(discord, let_pass(hint))
        await discord.tap(player, table.boards[0], "takeback:1:2")
        await until(lambda: table.turns_seen == 3)

    edits = []
    discord.on_message = lambda _: edits.append(table.turns_seen)
    correction.set()
    await until(lambda: 2 in edits and table.turns_seen == 3)

    assert len(table.messages) == 1
