"""A small Discord on loopback: the REST calls that the bot makes, and what its users see."""

import asyncio
import itertools
import json
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from tests.standin import payloads
from tests.standin.gateway import Gateway

TOKEN = "the.stand-in.token"
EPHEMERAL = 64
_DEADLINE_SECONDS = 3


@dataclass
class Message:
    id: int
    channel_id: int
    content: str = ""
    components: list = field(default_factory=list)
    private: bool = False
    has_file: bool = False

    @property
    def custom_ids(self):
        return [control["custom_id"] for row in self.components for control in row["components"]]


@dataclass
class Interaction:
    payload: dict
    sent_at: float
    answered: asyncio.Future
    """The type of the first response."""
    answered_at: float | None = None
    original: Message | None = None
    callbacks: int = 0


class Discord:
    def __init__(self):
        self.gateway = Gateway()
        self.url = None
        self.calls = Counter()
        """By the first part of the path: `channels`, `webhooks`, `applications`…"""
        self.channels = defaultdict(dict)
        """The public messages of each channel, by id."""
        self.interactions = {}
        self.mischief = None
        """Sees each request first, and may delay it or return a response in its place."""
        self.on_message = lambda message: None
        self._ids = itertools.count(int(time.time() * 1000 - 1420070400000) << 22)

    @classmethod
    @asynccontextmanager
    async def serve(cls):
        self = cls()
        app = web.Application(middlewares=[self._front_door], client_max_size=2**25)
        api, message = "/api/v10", "messages/{message}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.connect),
                web.get(f"{api}/gateway/bot", self._gateway_info),
                web.get(f"{api}/users/{{user}}", self._user),
                web.get(f"{api}/oauth2/applications/@me", self._application),
                web.put(f"{api}/applications/{{app}}/commands", self._commands),
                web.post(f"{api}/interactions/{{id}}/{{token}}/callback", self._callback),
                web.post(f"{api}/webhooks/{{app}}/{{token}}", self._create),
                web.patch(f"{api}/webhooks/{{app}}/{{token}}/{message}", self._edit),
                web.delete(f"{api}/webhooks/{{app}}/{{token}}/{message}", self._delete),
                web.post(f"{api}/channels/{{channel}}/messages", self._create),
                web.patch(f"{api}/channels/{{channel}}/{message}", self._edit),
                web.delete(f"{api}/channels/{{channel}}/{message}", self._delete),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            self.gateway.url = f"{self.url.replace('http', 'ws')}/gateway"
            yield self
        finally:
            await runner.cleanup()

    async def command(self, seat, name, **options):
        return await self._interact(seat, 2, payloads.command_data(name, options))

    async def tap(self, seat, message, custom_id, *values):
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        return await self._interact(seat, 3, data, message)

    async def deliver(self, interaction):
        await self.gateway.dispatch("INTERACTION_CREATE", interaction.payload)

    async def _interact(self, seat, kind, data, message=None):
        payload = payloads.interaction(next(self._ids), seat, kind, data, message)
        answered = asyncio.get_running_loop().create_future()
        interaction = Interaction(payload, time.perf_counter(), answered, original=message)
        self.interactions[payload["token"]] = interaction
        await self.deliver(interaction)
        return interaction

    @web.middleware
    async def _front_door(self, request, handler):
        if request.path == "/gateway":
            return await handler(request)
        family = request.path.split("/")[3]
        self.calls[family] += 1
        try:
            await request.read()
        except ConnectionError:  # The bot was killed while it sent this.
            return web.Response(status=400)
        needs_token = family not in ("interactions", "webhooks")
        if needs_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return failure(401)
        instead = await self.mischief(request) if self.mischief else None
        return await handler(request) if instead is None else instead

    async def _gateway_info(self, _):
        # Nothing answers at this address: the bot must use the one that it was given.
        url, limit = f"{self.gateway.url}/not-the-proxy", {"max_concurrency": 1}
        return _json({"url": url, "shards": 1, "session_start_limit": limit})

    async def _user(self, request):
        name = request.match_info["user"]
        return _json(payloads.user(payloads.BOT_ID if name == "@me" else name))

    async def _application(self, _):
        return _json(payloads.APPLICATION)

    async def _commands(self, _):
        return _json([])

    async def _callback(self, request):
        interaction = self.interactions[request.match_info["token"]]
        interaction.callbacks += 1
        if interaction.answered_at:
            return failure(400, 40060)
        if time.perf_counter() - interaction.sent_at > _DEADLINE_SECONDS:
            return failure(404, 10062)
        body = await _body(request)
        interaction.answered_at = time.perf_counter()
        kind, data = body["type"], body.get("data", {})
        if kind in (4, 5):
            interaction.original = Message(next(self._ids), self._channel_id(request))
        if kind != 6:
            self._store(interaction.original, data)
        if not interaction.answered.done():
            interaction.answered.set_result(kind)
        return _json(payloads.callback(interaction, kind))

    async def _create(self, request):
        message = Message(next(self._ids), self._channel_id(request))
        self._store(message, await _body(request))
        return _json(payloads.message(message))

    async def _edit(self, request):
        if (message := self._find(request)) is None:
            return failure(404, 10008)
        self._store(message, await _body(request))
        return _json(payloads.message(message))

    async def _delete(self, request):
        if (message := self._find(request)) is None:
            return failure(404, 10008)
        del self.channels[message.channel_id][message.id]
        return web.Response(status=204)

    def _channel_id(self, request):
        token = request.match_info.get("token")
        named = self.interactions[token].payload["channel_id"] if token else None
        return int(named or request.match_info["channel"])

    def _find(self, request):
        if request.match_info["message"] == "@original":
            return self.interactions[request.match_info["token"]].original
        return self.channels[self._channel_id(request)].get(int(request.match_info["message"]))

    def _store(self, message, data):
        message.content = data.get("content") or ""
        message.components = data.get("components") or []
        message.has_file = bool(data.get("attachments"))
        message.private |= bool(data.get("flags", 0) & EPHEMERAL)
        if not message.private:
            self.channels[message.channel_id][message.id] = message
            self.on_message(message)


def failure(status, code=0, *, globally_for=None):
    limit = {"retry_after": globally_for or 0.05, "global": bool(globally_for)}
    return _json({"message": "The stand-in refuses", "code": code, **limit}, status)


def _json(body, status=200):
    # discord.py wants no charset in the type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def _body(request):
    """The JSON of a request, which in an upload is the first part."""
    raw = await request.read()
    if request.content_type.startswith("multipart/"):
        raw = raw.split(b"\r\n\r\n", 1)[1].split(b"\r\n--", 1)[0]
    return json.loads(raw)
