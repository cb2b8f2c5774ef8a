"""The live board behind a real proxy, and the doctor's check of the public address."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from tests.support.standin.forked import ForkedBot
from tests.support.standin.live import Socket, link_for, live_settings
from tests.support.standin.process import CHESSLING, environment
from tests.support.standin.tables import Table

pytestmark = pytest.mark.slow


async def verdict(discord, url, folder, settings):
    doctor = await asyncio.create_subprocess_exec(
        CHESSLING, "doctor", env=environment(discord, url, **settings), cwd=folder, stdout=-1
    )
    report, _ = await doctor.communicate()
    return re.search(r"(ok  |FAIL) Live board:.*", report.decode(), re.DOTALL)[0]


@asynccontextmanager
async def caddy(folder, address, port):
    """It runs the shipped Caddyfile, with a loopback address in the place of the example's."""
    example = (Path(__file__).parents[3] / "deploy" / "Caddyfile").read_text()
    text = example.replace("chess.example.com", address).replace(":8080", f":{port}")
    (folder / "Caddyfile").write_text(text.replace("{", "{\nadmin off\ndefault_bind 127.0.0.1", 1))
    homes = {"HOME": str(folder), "PATH": str(Path(shutil.which("caddy")).parent)}
    proxy = await asyncio.create_subprocess_exec("caddy", "run", cwd=folder, env=homes, stderr=-1)
    try:
        while b"serving initial configuration" not in (line := await proxy.stderr.readline()):
            assert line, "Caddy has exited"
        yield
    finally:
        proxy.kill()
        await proxy.wait()


@pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not on PATH")
async def test_a_game_is_played_through_caddy_and_the_doctor_knows(
    discord, sqlite_url, tmp_path, http
):
    address, port = live_settings()["public_url"], live_settings()["web_port"]
    settings = {"public_url": address, "web_port": port}
    assert "Make your proxy or tunnel pass" in await verdict(
        discord, sqlite_url, tmp_path, settings
    )
    async with caddy(tmp_path, address, port):
        assert (await verdict(discord, sqlite_url, tmp_path, settings)).startswith("ok")
        async with ForkedBot(discord, sqlite_url, tmp_path, **settings):
            assert (await verdict(discord, sqlite_url, tmp_path, settings)).startswith("ok")
            table = await Table(discord, 0).begin()
            white = await Socket.open(http, await link_for(discord, table.seats[0], "live-game:1"))
            await (await white.watch("game/1")).play("N@e4")
            assert white.states["game/1"]["turns"] == [["N@e4", "N@e4"]]


async def test_the_doctor_notices_when_the_address_leads_to_another_bot(
    discord, sqlite_url, tmp_path
):
    other = live_settings()
    async with ForkedBot(discord, sqlite_url, tmp_path, **other):
        mine = other | {"web_port": live_settings()["web_port"]}
        assert "another program answers" in await verdict(discord, sqlite_url, tmp_path, mine)
