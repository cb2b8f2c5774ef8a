"""Checking that the public address leads to this machine's live board."""

from contextlib import AsyncExitStack, suppress

import aiohttp
from yarl import URL

from bot.cli.problems import Problem
from bot.client import Bot
from bot.settings import Settings
from bot.web.site import serve_live_board
from storage.database import open_database

_SECONDS = 10
_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def check_live_board(settings: Settings) -> str:
    """If the bot is not running, this serves the live board itself for a moment."""
    if not (address := settings.public_url):
        return "off, because PUBLIC_URL is not set"
    host, port = _ANY_ADDRESS.get(settings.web_host, settings.web_host), settings.web_port
    async with AsyncExitStack() as stack:
        db = await open_database(settings.database_url.get_secret_value())
        stack.push_async_callback(db.close)
        with suppress(OSError):  # The port is taken, most likely by the bot.
            hub = Bot(settings, db).app.hub
            await stack.enter_async_context(serve_live_board(hub, address, settings.web_host, port))
        http = await stack.enter_async_context(
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS), raise_for_status=True)
        )
        advice = (
            f"Port {port} on {host} is in use or cannot be opened. Check WEB_PORT and WEB_HOST."
        )
        try:
            here = await _instance_at(http, URL.build(scheme="http", host=host, port=port))
            advice = f"Make your proxy or tunnel pass {address} on to port {port}."
            if await _instance_at(http, URL(address)) != here:
                raise Problem(f"another program answers at the public address. {advice}")
            advice = "The page is served, but your proxy must also pass WebSockets on."
            origin = str(URL(address).origin())
            await (await http.ws_connect(f"{address}socket", origin=origin)).close()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Problem(f"{str(error) or 'no answer in time'}\n{advice}") from None
    return f"{address} reaches port {port} of this machine"


async def _instance_at(http: aiohttp.ClientSession, address: URL) -> bytes:
    async with http.get(address / "instance") as answer:
        return await answer.content.read(100)
