"""Checking that a player's browser can sign in to this machine's live board."""

from contextlib import AsyncExitStack, suppress
from http import HTTPStatus

import aiohttp
from yarl import URL

from bot.app import Bot
from bot.cli.database import temporary_database
from bot.cli.problems import Problem
from bot.settings import Settings
from bot.web.hub import Hub
from bot.web.site import serve_live_board

_SECONDS = 10
_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_ABOUT_FUNNEL = (
    "This machine reaches that name inside Tailscale, so Funnel itself was not checked. "
    "Open the address once on a phone, with Wi-Fi and Tailscale turned off."
)


async def check_live_board(settings: Settings) -> str:
    """If the bot is not running, this serves the live board for a moment, with no games."""
    if not (address := settings.public_url):
        return "off, because PUBLIC_URL is not set"
    async with temporary_database() as db, AsyncExitStack() as stack:
        with suppress(OSError):  # The port is taken, most likely by the bot.
            hub = Bot(settings, db).parts[Hub]
            site = serve_live_board(hub, address, settings.web_host, settings.web_port)
            await stack.enter_async_context(site)
        await _visit(URL(address), settings.web_host, settings.web_port)
    finding = f"{address} reaches port {settings.web_port} of this machine"
    return f"{finding}\n{_ABOUT_FUNNEL}" if str(URL(address).host).endswith(".ts.net") else finding


async def _visit(address: URL, web_host: str, port: int) -> None:
    """Take each step that a browser takes to sign in. Raises `Problem` at the first that fails."""
    local = URL.build(scheme="http", host=_ANY_ADDRESS.get(web_host, web_host), port=port)
    origin = str(address.origin())
    async with aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(_SECONDS),
        raise_for_status=True,
        middlewares=[_refuse_redirect],
    ) as http:
        advice = (
            f"Port {port} on {local.host} is in use or cannot be opened. "
            "Check WEB_PORT and WEB_HOST."
        )
        try:
            here = await _instance_at(http, local)
            advice = (
                f"Make your proxy or tunnel pass {address} on to port {port}. "
                "If you have neither, set WEB_HOST=0.0.0.0."
            )
            if await _instance_at(http, address) != here:
                raise Problem(f"another program answers at the public address. {advice}")
            (await http.get(address)).close()
            advice = "The page is served, but your proxy must also pass POST requests on."
            await _try_sign_in(http, address, advice)
            advice = "The page is served, but your proxy must also pass WebSockets on."
            await (await http.ws_connect(address / "socket", origin=origin)).close()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Problem(f"{str(error) or 'no answer in time'}\n{advice}") from None


async def _refuse_redirect(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A browser that follows a redirect has another origin, which the bot would refuse."""
    answer = await send(request)
    if HTTPStatus.MULTIPLE_CHOICES <= answer.status < HTTPStatus.BAD_REQUEST:
        answer.close()
        target = answer.headers.get(aiohttp.hdrs.LOCATION, "").removesuffix("instance")
        raise Problem(
            f"the address redirects to {target}, where nobody could sign in. "
            "Set PUBLIC_URL to that address, or remove the redirect."
        )
    return answer


async def _instance_at(http: aiohttp.ClientSession, address: URL) -> bytes:
    async with http.get(address / "instance") as answer:
        return await answer.content.read(100)


async def _try_sign_in(http: aiohttp.ClientSession, address: URL, advice: str) -> None:
    """No link has this token, so the bot says that it is gone, and stores nothing."""
    headers, body = {"Origin": str(address.origin())}, {"token": "doctor"}
    request = http.post(address / "sign-in", json=body, headers=headers, raise_for_status=False)
    async with request as answer:
        if answer.status == HTTPStatus.FORBIDDEN:
            advice = (
                "If you have changed PUBLIC_URL, restart the bot. "
                "Your proxy must pass the Origin header on as it is."
            )
        if answer.status != HTTPStatus.GONE:
            raise Problem(f"signing in fails with {answer.status} {answer.reason}.\n{advice}")
