"""The doctor changes nothing, and passes only a live board that a browser can sign in to."""

from contextlib import aclosing, asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from bot.cli.problems import Problem
from bot.cli.reachability import check_live_board
from bot.settings import Settings
from storage.engine.database import connect, stored_format
from storage.inspection import Findings, inspect
from tests.storage.test_released_formats import as_released


async def test_an_older_database_that_is_in_use_is_not_upgraded(database_url, tmp_path):
    async with as_released(2, database_url, tmp_path) as db:
        assert await inspect(database_url) == Findings(False, True, ongoing_games=1)
        assert await stored_format(db, 99) == 2


async def test_a_new_database_is_not_set_up(database_url):
    assert (await inspect(database_url)).is_new
    async with aclosing(await connect(database_url)) as db:
        assert await db.tables() == set()


async def test_no_file_is_made_or_changed(tmp_path):
    (folder := tmp_path / "data").mkdir()
    url = f"sqlite:///{folder}/club.db"
    await inspect(url)
    address = f"http://127.0.0.1:{(port := unused_port())}"
    settings = Settings(database_url=url, public_url=address, web_port=port)
    assert "reaches port" in await check_live_board(settings)
    assert not list(folder.iterdir())
    async with as_released(3, url, tmp_path):
        pass
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert (await inspect(url)).needs_upgrade
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@asynccontextmanager
async def proxy_to(port, redirects, headers):
    """It passes on only the given headers, and no WebSocket."""

    async def pass_on(request):
        target = f"http://127.0.0.1:{port}{request.path}"
        if redirects:
            raise web.HTTPPermanentRedirect(target)
        kept = {name: request.headers[name] for name in headers if name in request.headers}
        data = await request.read()
        async with aiohttp.request(request.method, target, data=data, headers=kept) as answer:
            return web.Response(status=answer.status, body=await answer.read())

    application = web.Application()
    application.router.add_route("*", "/{path:.*}", pass_on)
    async with TestServer(application) as server:
        yield str(server.make_url("/"))


@pytest.mark.parametrize(
    ("redirects", "headers", "advice"),
    [
        (True, [], r"redirects to http://127.0.0.1:\d+/, where"),
        (False, [], "must pass the Origin header"),
        (False, ["Origin"], "must also pass WebSockets"),
    ],
)
async def test_a_proxy_that_would_stop_a_player_is_named(redirects, headers, advice):
    async with proxy_to(port := unused_port(), redirects, headers) as address:
        with pytest.raises(Problem, match=advice):
            await check_live_board(Settings(public_url=address, web_port=port))
