"""The live board's HTTP server: the page's files, signing in, and the way to the socket."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ValidationError
from yarl import URL

from bot.core.links import Links
from bot.core.runtime.rate_limit import RateLimit
from bot.core.runtime.time import now
from bot.web import assets
from bot.web.connections import Connections, raise_file_limit
from bot.web.conversation import converse
from bot.web.hub import Hub
from bot.web.visitors import Visitors
from storage.engine.driver import StorageError

_LONGEST_SIGN_IN = 1024
_LONGEST_MESSAGE = 65_536
"""The longest line that can be analysed, or pasted, fits in this many bytes."""
_HEARTBEAT_SECONDS = 20
_FOR_EVER = "public, max-age=31536000, immutable"


class _SignIn(BaseModel):
    token: str
    key: str = ""
    """The key that the browser holds so far."""


class _SignOut(BaseModel):
    key: str


@asynccontextmanager
async def serve_live_board(hub: Hub, public_url: str, host: str, port: int) -> AsyncIterator[None]:
    connections = Connections(raise_file_limit())
    site = _Site(hub, connections, URL(public_url), await asyncio.to_thread(assets.build))
    runner = web.AppRunner(site.application(), access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    assert runner.server
    async with AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        accept = connections.accepting(runner.server)
        listener = await asyncio.get_running_loop().create_server(accept, host, port, backlog=1024)
        stack.callback(listener.close)
        stack.callback(asyncio.create_task(hub.keep_checking_pages()).cancel)
        yield


class _Site:
    def __init__(
        self, hub: Hub, connections: Connections, address: URL, built: assets.Assets
    ) -> None:
        self._hub = hub
        self._connections = connections
        self._address = address
        self._version, self._files, self._visitor_page = built
        self._visitors = hub.parts[Visitors]
        self._misses = RateLimit(burst=30, per_second=0.5)
        """It counts the unknown links and keys that each client has posted."""
        self._instance = secrets.token_hex(8)
        socket_origin = address.origin().with_scheme(address.scheme.replace("http", "ws"))
        self._headers = {
            "Content-Security-Policy": (
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                f"connect-src 'self' {socket_origin}; base-uri 'none'; form-action 'none'; "
                "manifest-src 'self'; frame-ancestors 'none'"
            ),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }

    def application(self) -> web.Application:
        application = web.Application(client_max_size=_LONGEST_SIGN_IN, middlewares=[self._handle])
        # Some proxies remove the path of the public address, and others pass it on.
        for root in dict.fromkeys([self._address.path, "/"]):
            application.add_routes(
                [
                    web.post(f"{root}sign-in", self._sign_in),
                    web.post(f"{root}sign-out", self._sign_out),
                    web.post(f"{root}ask/{{name}}", self._ask),
                    web.get(f"{root}socket", self._socket),
                    web.get(f"{root}instance", self._name_instance),
                    web.get(f"{root}shared", self._shared),
                    web.get(f"{root}shared.png", self._shared),
                    web.get(root, self._file),
                    web.get(f"{root}{{path:assets/.+}}", self._file),
                ]
            )
        return application

    @web.middleware
    async def _handle(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Give each request its time, and answer the failures that any of them can have."""
        if request.transport:
            self._connections.allow_time(request.transport)
        try:
            return await handler(request)
        except (ValidationError, ConnectionError):  # A client may leave in mid-request.
            raise web.HTTPBadRequest from None
        except StorageError as error:
            self._hub.tasks.report(error)
            raise web.HTTPServiceUnavailable from None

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

    async def _shared(self, request: web.Request) -> web.Response:
        """Nothing may keep a copy of the answer, because its link can be withdrawn."""
        visitors, client = self._visitors, _client_of(request)
        if request.path.endswith(".png"):
            response = await visitors.picture(request, client)
        else:
            response = await visitors.page(request, client, self._visitor_page, self._address)
        response.headers.update(self._headers | {"Cache-Control": "no-store"})
        return response

    async def _name_instance(self, _: web.Request) -> web.Response:
        """`chessling doctor` compares this name at the port and at the public address."""
        return web.Response(text=self._instance, headers={"Cache-Control": "no-store"})

    async def _sign_in(self, request: web.Request) -> web.Response:
        body = _SignIn.model_validate_json(await self._read_secrets(request))
        if not (spent := await self._hub.parts[Links].spend(body.token, body.key, now())):
            raise self._miss(request)
        key, (user_id, venue, language) = spent
        name = (await self._hub.names.shown(venue.guild_id, [user_id])).get(user_id)
        account = {"key": key, "user": str(user_id), "name": name, "language": language}
        return web.json_response(account)

    async def _sign_out(self, request: web.Request) -> web.Response:
        body = _SignOut.model_validate_json(await self._read_secrets(request))
        if not await self._hub.parts[Links].sign_out(body.key, now()):
            raise self._miss(request)
        return web.Response(status=web.HTTPNoContent.status_code)

    async def _ask(self, request: web.Request) -> web.Response:
        if not (handler := self._hub.keyless.get(request.match_info["name"])):
            raise web.HTTPNotFound
        if (answer := await handler(await self._read_secrets(request))) is None:
            raise self._miss(request)
        return web.json_response(answer)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        self._require_own_page(request)
        if (transport := request.transport) is None:
            raise ConnectionResetError
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=_LONGEST_MESSAGE
        )
        await socket.prepare(request)
        await converse(self._hub, socket, transport, self._connections, self._version)
        return socket

    async def _read_secrets(self, request: web.Request) -> bytes:
        """Read the body, unless this client has posted too many unknown secrets lately."""
        self._require_own_page(request)
        if self._misses.take(_client_of(request), cost=0):
            raise web.HTTPTooManyRequests
        return await request.read()

    def _miss(self, request: web.Request) -> web.HTTPGone:
        self._misses.take(_client_of(request))
        return web.HTTPGone()

    def _require_own_page(self, request: web.Request) -> None:
        if request.headers.get(hdrs.ORIGIN) != str(self._address.origin()):
            raise web.HTTPForbidden(text=f"The live board works only at {self._address}")


def _client_of(request: web.Request) -> int:
    """A number that tells clients apart. A proxy adds its client's address last in the header."""
    forwarded = request.headers.get(hdrs.X_FORWARDED_FOR, "").rpartition(",")[2]
    return hash((request.remote, forwarded))
