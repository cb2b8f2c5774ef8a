"""The live board's HTTP server: the page's files, signing in, and the way to the socket."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import hdrs, web
from pydantic import BaseModel, ValidationError
from yarl import URL

from bot.runtime.time import now
from bot.web import assets
from bot.web.conversation import converse
from bot.web.hub import Hub
from storage.driver import StorageError

_LONGEST_SIGN_IN = 1024
_LONGEST_MESSAGE = 65_536
"""The longest line that can be analysed, or pasted, fits in this many bytes."""
_HEARTBEAT_SECONDS = 20
_FOR_EVER = "public, max-age=31536000, immutable"


class _SignIn(BaseModel):
    token: str


@asynccontextmanager
async def serve_live_board(hub: Hub, public_url: str, host: str, port: int) -> AsyncIterator[None]:
    site = _Site(hub, URL(public_url), await asyncio.to_thread(assets.build))
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    watching = asyncio.create_task(hub.watch_other_processes())
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
        yield
    finally:
        watching.cancel()
        await runner.cleanup()


class _Site:
    def __init__(self, hub: Hub, address: URL, files: dict[str, assets.Asset]) -> None:
        self._hub = hub
        self._address = address
        self._files = files
        self._instance = secrets.token_hex(8)
        socket_origin = address.origin().with_scheme(address.scheme.replace("http", "ws"))
        self._headers = {
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                f"connect-src 'self' {socket_origin}; base-uri 'none'; form-action 'none'; "
                "frame-ancestors 'none'"
            ),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }

    def application(self) -> web.Application:
        application = web.Application(client_max_size=_LONGEST_SIGN_IN)
        # Some proxies remove the path of the public address, and others pass it on.
        for root in dict.fromkeys([self._address.path, "/"]):
            application.add_routes(
                [
                    web.post(f"{root}sign-in", self._sign_in),
                    web.get(f"{root}socket", self._socket),
                    web.get(f"{root}instance", self._name_instance),
                    web.get(root, self._file),
                    web.get(f"{root}{{path:assets/.+}}", self._file),
                ]
            )
        return application

    async def _file(self, request: web.Request) -> web.Response:
        path = request.match_info.get("path", "")
        if not (asset := self._files.get(path)):
            raise web.HTTPNotFound
        headers = self._headers | {
            "Content-Type": asset.content_type,
            "Cache-Control": _FOR_EVER if path else "no-cache",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            return web.Response(body=asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=asset.body, headers=headers)

    async def _name_instance(self, _: web.Request) -> web.Response:
        """`chessling doctor` compares this name at the port and at the public address."""
        return web.Response(text=self._instance, headers={"Cache-Control": "no-store"})

    async def _sign_in(self, request: web.Request) -> web.Response:
        self._require_own_page(request)
        try:
            token = _SignIn.model_validate_json(await request.read()).token
            spent = await self._hub.service.links.spend(token, now())
        except ValidationError:
            raise web.HTTPBadRequest from None
        except StorageError as error:
            self._hub.tasks.report(error)
            raise web.HTTPServiceUnavailable from None
        if spent is None:
            raise web.HTTPGone
        key, visitor = spent
        return web.json_response({"key": key, "language": visitor.language})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        self._require_own_page(request)
        if self._hub.is_full or request.transport is None:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=_LONGEST_MESSAGE
        )
        transport = request.transport
        await socket.prepare(request)
        await converse(self._hub, socket, transport)
        return socket

    def _require_own_page(self, request: web.Request) -> None:
        if request.headers.get(hdrs.ORIGIN) != str(self._address.origin()):
            raise web.HTTPForbidden(text=f"The live board works only at {self._address}")
