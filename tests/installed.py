"""Check an installed `chessling` command against the stand-in: a whole game, and a Swiss.

python -m tests.installed PATH_TO_THE_COMMAND
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from tests.support.standin.discord import Discord
from tests.support.standin.event import Event
from tests.support.standin.live import Socket, address_of, link_for, live_settings
from tests.support.standin.process import BotProcess
from tests.support.standin.tables import Table, until


async def play_a_game(discord):
    table = await Table(discord, 0).begin(board="4", army="R")
    white, black = table.seats
    for turn, (seat, square) in enumerate([(white, "a1"), (black, "a4")]):
        await discord.command(seat, "place", piece="rook", square=square)
        await until(lambda turn=turn: table.turns_seen > turn)
    await discord.command(white, "move", move="a1a4")
    await until(lambda: any("wins" in m.content and m.has_file for m in table.messages))
    return table


async def open_the_live_board(discord, table):
    link = await link_for(discord, table.seats[0], "live-game:1")
    async with aiohttp.ClientSession() as http:
        async with http.get(address_of(link)) as page:
            assert "board/board.js" in await page.text()
        socket = await (await Socket.open(http, link)).watch("game/1")
        assert socket.states["game/1"]["result"] == "1-0"


async def play_a_swiss(discord):
    event = await Event(discord, 5, players=6).enter(system="swiss", rounds=2, break_length="0s")
    await event.start()
    await event.play()
    assert dict(await event.standings()) == event.own_count(swiss=True)


async def main(command):
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/games.db"
        async with (
            asyncio.timeout(180),
            Discord.serve() as discord,
            BotProcess(discord, url, Path(folder), (command, "run"), **live_settings()) as bot,
        ):
            await open_the_live_board(discord, await play_a_game(discord))
            await play_a_swiss(discord)
            assert "Traceback" not in bot.log, bot.log
            print("A whole game and a Swiss were played:", bot.log.splitlines()[0])


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
