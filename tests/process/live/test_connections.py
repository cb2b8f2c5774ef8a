"""The live board under a low limit on open files, and with clients that hang or stop reading."""

import asyncio
import socket
from contextlib import ExitStack, suppress

import aiohttp
import psutil
import pytest

from bot.web.connections import Connections, raise_file_limit
from storage import sign_ins
from storage.engine.database import open_database
from storage.records import Venue
from tests.support.standin.live import Socket, link_for, live_settings, origin_of
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess, run_after
from tests.support.standin.tables import Table, until

pytestmark = pytest.mark.slow

FILES = 1024
BOT_WITH_FEW_FILES = run_after(
    f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, {FILES}))"
)
BOT_WITHOUT_RATE_LIMITS = run_after(
    "from bot.core.runtime.rate_limit import RateLimit; RateLimit.allows = lambda *_: True"
)


def client_ports(bot, port):
    held = psutil.Process(bot.process.pid).net_connections()
    return {each.raddr.port for each in held if each.raddr and each.laddr.port == port}


def unfinished_requests(link):
    headers = f"Host: x\r\nOrigin: {origin_of(link)['Origin']}\r\n"
    upgrade = (
        "Connection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    )
    return [
        "",
        "GET / HTTP/1.1\r\nHo",
        f"GET /instance HTTP/1.1\r\n{headers}\r\n",
        f"POST /sign-in HTTP/1.1\r\n{headers}Content-Length: 50\r\n\r\n{{",
        f"GET /socket HTTP/1.1\r\n{headers}{upgrade}\r\n",
    ]


async def add_keys(database_url, user_ids):
    db = await open_database(database_url)
    async with db.transaction() as tx:
        for user_id in user_ids:
            visitor = sign_ins.Visitor(user_id, Venue(1, 1000, 1000), "en")
            key = sign_ins.SignIn(sign_ins.digest_of(str(user_id)), 2**50, visitor)
            await sign_ins.add(tx, key, is_link=False)
    await db.aclose()


async def test_with_1024_files_idle_connections_and_spectators_keep_no_player_out(
    discord, sqlite_url, tmp_path
):
    raise_file_limit()  # This process holds the other end of every connection.
    settings = live_settings()
    port, crowd = settings["web_port"], range(10_000, 10_001 + Connections(FILES).most_pages)
    await add_keys(sqlite_url, crowd)
    await discord.add_channel(1, 1000)
    async with (
        BotProcess(discord, sqlite_url, tmp_path, BOT_WITH_FEW_FILES, **settings) as bot,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True)) as http,
    ):
        process = psutil.Process(bot.process.pid)
        assert process.rlimit(psutil.RLIMIT_NOFILE) == (FILES, FILES)
        table = await Table(discord, 0).begin()
        link = await link_for(discord, table.seats[0], "live-game:1")
        spectators = []
        for user_id in crowd[:-1]:
            spectators.append(await Socket.open(http, link, str(user_id)))
            await spectators[-1].ask("usual-start")
        await asyncio.gather(*(each.watch("game/1") for each in spectators))
        assert await (await Socket.open(http, link, str(crowd[-1]))).closed_with() == 4503

        with ExitStack() as idle:
            most_files = 0
            for number, request in enumerate(unfinished_requests(link) * 240):
                client = idle.enter_context(socket.create_connection(("127.0.0.1", port)))
                client.sendall(request.encode())
                if number % 7 == 0:
                    client.close()
                most_files = max(most_files, process.num_fds())
            white = await (await Socket.open(http, link)).watch("game/1")
            await white.play("N@e4")
            await discord.command(table.seats[1], "move", move="N@e5")
            await until(lambda: white.states["game/1"]["revision"] == 2)
            assert most_files < FILES - 256
            assert [s.websocket.close_code for s in spectators if s.reading.done()] == [4503]

            keyless = await http.ws_connect(
                f"{settings['public_url']}/socket", headers=origin_of(link)
            )
            with suppress(ConnectionError):
                async with asyncio.timeout(60):
                    while len(client_ports(bot, port)) > len(spectators):
                        await keyless.ping()
                        await asyncio.sleep(0.5)
            assert len(client_ports(bot, port)) == len(spectators)
    assert "Traceback" not in bot.log, bot.log


async def test_a_page_that_stops_reading_delays_nobody_and_loses_its_socket(
    discord, sqlite_url, tmp_path, http
):
    amazons = "/".join(f"{n or ''}Z7Z{7 - n or ''}" for n in [0, 2, 4, 6, 1, 3, 5, 7] * 2)
    long_question = {"id": 1, "type": "moves", "body": {"fen": f"{amazons}[k] w"}}
    settings = live_settings()
    async with BotProcess(
        discord, sqlite_url, tmp_path, BOT_WITHOUT_RATE_LIMITS, **settings
    ) as bot:
        table = await Table(discord, 0).begin()
        seats = table.seats[0], Seat(1, 1000, 77), Seat(1, 1000, 78)
        links = [await link_for(discord, seat, "live-game:1") for seat in seats]
        white, *stuck = [await (await Socket.open(http, link)).watch("game/1") for link in links]
        for page in stuck:
            page.reading.cancel()
            page.websocket.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536
            )
        first, second = (page.websocket for page in stuck)
        first_port, second_port = (each.get_extra_info("sockname")[1] for each in (first, second))

        # The second page asks 200 questions fewer, so it has a full buffer but keeps its socket.
        with suppress(ConnectionError):
            for sent in range(20_000):
                for websocket in [first, second] if sent >= 200 else [first]:
                    await websocket.send_json(long_question)
                await white.ask("unwatch", topic="game/2")
        assert client_ports(bot, settings["web_port"]) & {first_port, second_port} == {second_port}
        await white.play("N@e4")
        await second.send_str("This is no question, so the bot stops listening.")
        await until(lambda: second_port not in client_ports(bot, settings["web_port"]))
