"""A small Discord on loopback: the REST calls that the bot makes, and what its users see."""

import asyncio
import itertools
import json
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.standin import payloads
from tests.support.standin.gateway import Gateway
from tests.support.standin.rate_limits import RateLimits

TOKEN = "the.stand-in.token"
EPHEMERAL = 64
_DEADLINE_SECONDS = 3
_REQUIRES_TAG = 16
_TOKEN_SECONDS = 15 * 60
_MOST_FOLLOW_UPS = 5


@dataclass
class Message:
    id: int
    channel_id: int
    content: str = ""
    components: list = field(default_factory=list)
    embeds: list = field(default_factory=list)
    private: bool = False
    has_file: bool = False
    picked: dict = field(default_factory=dict)
    """What each user's menus show, by user and menu. Only an update of the message clears it."""

    @property
    def custom_ids(self):
        controls = (control for row in self.components for control in row["components"])
        return [control["custom_id"] for control in controls if "custom_id" in control]


@dataclass
class Interaction:
    payload: dict
    sent_at: float
    answered: asyncio.Future
    """The type of the first response."""
    answered_at: float | None = None
    original: Message | None = None
    callbacks: int = 0
    choices: list | None = None
    follow_ups: list = field(default_factory=list)


class Discord:
    def __init__(self):
        self.gateway = Gateway()
        self.url = None
        self.calls = Counter()
        """By the first part of the path: `channels`, `webhooks`, `applications`…"""
        self.channels = defaultdict(dict)
        """The public messages of each channel, by id."""
        self.interactions = {}
        self.private = {}
        """The last private message of each interaction, by its token."""
        self.mischief = None
        """Sees each request first, and may delay it or return a response in its place."""
        self.rate_limits = None
        self.thread_limit_seconds = 0
        """From the first call that meets it. Discord's limit on new threads lasts minutes."""
        self._no_threads_until = None
        self.filtered_word = None
        self.commands = []
        self.expired_tokens = set()
        self.joined_threads = set()
        """The private threads that the bot has been added to."""
        self.thread_members = set()
        """The users who are in the private threads."""
        self.has_user_install = False
        """Whether the host has ticked User Install."""
        self.chats = {}
        """The kind of each channel that the bot is not in. There it can only answer."""
        self.installers = set()
        """The users who have added the app to their account."""
        self.forced_private = set()
        """The users whose public answers Discord makes private."""
        self.refused = []
        """The status and code of each call that broke one of Discord's rules."""
        self._files = []
        self.on_message = lambda message: None
        self._ids = itertools.count(int(time.time() * 1000 - 1420070400000) << 22)
        self._deleted = set()

    @classmethod
    @asynccontextmanager
    async def serve(cls, *, rate_limits=False):
        self = cls()
        self.rate_limits = RateLimits() if rate_limits else None
        app = web.Application(middlewares=[self._front_door], client_max_size=2**25)
        api, message = "/api/v10", "messages/{message}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.connect),
                web.get(f"{api}/gateway/bot", self._gateway_info),
                web.get(f"{api}/users/{{user}}", self._user),
                web.post(f"{api}/users/@me/channels", self._open_direct_chat),
                web.get(f"{api}/oauth2/applications/@me", self._application),
                web.put(f"{api}/applications/{{app}}/commands", self._commands),
                web.get(f"{api}/applications/{{app}}/commands", self._commands),
                web.get(f"{api}/files/{{number}}", self._file),
                web.get(f"{api}/guilds/{{guild}}/members/{{user}}", self._member),
                web.get(f"{api}/channels/{{channel}}", self._channel),
                web.patch(f"{api}/channels/{{channel}}", self._channel),
                web.post(f"{api}/channels/{{channel}}/threads", self._open_thread),
                web.put(f"{api}/channels/{{channel}}/thread-members/{{user}}", self._nothing),
                web.get(f"{api}/channels/{{channel}}/thread-members/{{user}}", self._thread_member),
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

    async def command(self, seat, name, /, **options):
        return await self._interact(seat, 2, payloads.command_data(name, options))

    async def autocomplete(self, seat, name, focused, **options):
        return await self._interact(seat, 4, payloads.command_data(name, options, focused))

    def file(self, data):
        """To give as a command's option."""
        self._files.append(data)
        return payloads.File(f"{self.url}/api/v10/files/{len(self._files) - 1}", len(data))

    async def add_channel(self, guild_id, channel_id, kind=payloads.TEXT, **fields):
        """Needed only where the bot looks a channel up, as it does to open a thread."""
        channel = payloads.channel(guild_id, channel_id, kind, **fields)
        self.gateway.channels[channel_id] = channel
        if kind not in payloads.THREADS:
            await self.gateway.dispatch("CHANNEL_CREATE", channel)
        return channel

    async def pick(self, seat, message, custom_id, value):
        """As a client does: the option that a menu already shows sends nothing."""
        if message.picked.get((seat.user_id, custom_id)) == value:
            return None
        message.picked[seat.user_id, custom_id] = value
        return await self.tap(seat, message, custom_id, value)

    async def tap(self, seat, message, custom_id, *values):
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values}
        return await self._interact(seat, 3, data, message)

    async def deliver(self, interaction):
        await self.gateway.dispatch("INTERACTION_CREATE", interaction.payload)

    async def _interact(self, seat, kind, data, message=None):
        channel = self.gateway.channels.get(seat.channel_id) or payloads.channel(*seat[:2])
        payload = payloads.interaction(next(self._ids), seat, kind, data, message, channel)
        payload["member"] |= self.gateway.member(seat.user_id)
        if seat.channel_id in self.chats:
            assert message or self._has_command(seat, data["name"]), "the user has no such command"
            installer_id = min(self.installers) if message else seat.user_id
            payloads.in_chat(payload, seat, installer_id, self.chats[seat.channel_id])
        answered = asyncio.get_running_loop().create_future()
        interaction = Interaction(payload, time.perf_counter(), answered, original=message)
        self.interactions[payload["token"]] = interaction
        await self.deliver(interaction)
        return interaction

    def _has_command(self, seat, name):
        (command,) = (each for each in self.commands if each["name"] == name)
        is_offered = (0 if seat.guild_id else 2) in command["contexts"]
        return is_offered and 1 in command["integration_types"] and seat.user_id in self.installers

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
        needs_token = family not in ("interactions", "webhooks", "files")
        if needs_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return failure(401)
        wait, is_global, headers = None, False, {}
        if needs_token and self.rate_limits:
            wait, is_global, headers = self.rate_limits.count(request)
        if wait:
            response = _json(
                {"message": "Slow down", "retry_after": wait, "global": is_global}, 429
            )
        else:
            response = await self.mischief(request) if self.mischief else None
        if response is None:
            refusal = self._refusal(request)
            self.refused += [refusal] if refusal else []
            response = failure(*refusal) if refusal else await handler(request)
        response.headers.update(headers)
        return response

    def _refusal(self, request):
        if (token := request.match_info.get("token")) in self.expired_tokens:
            return 401, 50027
        if "/webhooks/" in request.path and self._channel_id(request) in self.chats:
            return self._refusal_in_chat(request, self.interactions[token])
        channel_id = int(request.match_info.get("channel", 0))
        if channel_id in self.chats:
            return 403, 50001
        kind = self.gateway.channels.get(channel_id, {}).get("type")
        is_outside = kind == payloads.PRIVATE_THREAD and channel_id not in self.joined_threads
        return (403, 50001) if is_outside else None

    def _refusal_in_chat(self, request, interaction):
        """A token lapses, has five follow-ups, and reaches only the messages of its interaction."""
        if time.perf_counter() - interaction.sent_at > _TOKEN_SECONDS:
            return 401, 50027
        if not interaction.answered_at:
            return 404, 10015
        if request.method == "POST":
            return (400, 40094) if len(interaction.follow_ups) >= _MOST_FOLLOW_UPS else None
        own = {"@original", *(str(m.id) for m in (interaction.original, *interaction.follow_ups))}
        return None if request.match_info["message"] in own else (404, 10008)

    async def _gateway_info(self, _):
        # Nothing answers at this address: the bot must use the one that it was given.
        url, limit = f"{self.gateway.url}/not-the-proxy", self.gateway.session_start_limit()
        return _json({"url": url, "shards": 1, "session_start_limit": limit})

    async def _user(self, request):
        name = request.match_info["user"]
        return _json(payloads.user(payloads.BOT_ID if name == "@me" else name))

    async def _open_direct_chat(self, request):
        """Here the chat with a user has that user's id."""
        user_id = str((await request.json())["recipient_id"])
        return _json({"id": user_id, "type": 1, "recipients": [payloads.user(user_id)]})

    async def _application(self, _):
        installs = {"0": {}, "1": {}} if self.has_user_install else {"0": {}}
        return _json(payloads.APPLICATION | {"integration_types_config": installs})

    async def _commands(self, request):
        if request.method == "PUT":
            self.calls["registrations"] += 1
            ids = {
                "id": "1",
                "application_id": str(payloads.BOT_ID),
                "version": str(next(self._ids)),
            }
            sent = await request.json()
            if any(c["type"] == 4 for c in self.commands) and all(c["type"] != 4 for c in sent):
                return failure(400, 50240)  # An Activity's Entry Point command must stay.
            if not self.has_user_install and any(1 in c.get("integration_types", ()) for c in sent):
                return failure(400, 50035)
            self.commands = [command | ids for command in sent]
        return _json(self.commands)

    async def _file(self, request):
        return web.Response(body=self._files[int(request.match_info["number"])])

    async def _member(self, request):
        user_id = int(request.match_info["user"])
        is_member = self.gateway.is_member(int(request.match_info["guild"]), user_id)
        return _json(payloads.member(user_id)) if is_member else failure(404, 10007)

    async def _thread_member(self, request):
        user_id = request.match_info["user"]
        member = {"id": request.match_info["channel"], "user_id": user_id, "flags": 0}
        if int(user_id) not in self.thread_members:
            return failure(404, 10007)
        return _json(member | {"join_timestamp": "2026-01-01T00:00:00+00:00"})

    async def _channel(self, request):
        if (channel := self.gateway.channels.get(self._channel_id(request))) is None:
            return failure(404, 10003)
        if request.method == "PATCH":
            channel["thread_metadata"] |= await request.json()
        return _json(channel)

    async def _open_thread(self, request):
        home, asked = self.gateway.channels[self._channel_id(request)], await _body(request)
        wanted = {payloads.TEXT: 11, payloads.ANNOUNCEMENTS: 10, payloads.FORUM: 11}.get(
            home["type"]
        )
        if asked.get("type", 11) != wanted:
            return failure(400, 50024)
        if home.get("flags", 0) & _REQUIRES_TAG and not asked.get("applied_tags"):
            return failure(400, 40067)
        if self._no_threads_until is None:
            self._no_threads_until = time.monotonic() + self.thread_limit_seconds
        if (wait := self._no_threads_until - time.monotonic()) > 0:
            return _json({"message": "Slow down", "retry_after": wait, "global": False}, 429)
        if self.filtered_word and self.filtered_word in asked["name"]:
            return failure(400, 200001)
        thread_id = next(self._ids)
        thread = await self.add_channel(
            home["guild_id"], thread_id, wanted, parent_id=home["id"], name=asked["name"]
        )
        return _json(thread | {"message": payloads.message(Message(thread_id, thread_id))})

    async def _nothing(self, _):
        return web.Response(status=204)

    async def _callback(self, request):
        interaction = self.interactions[request.match_info["token"]]
        interaction.callbacks += 1
        if interaction.answered_at:
            return failure(400, 40060)
        if time.perf_counter() - interaction.sent_at > _DEADLINE_SECONDS:
            return failure(404, 10062)
        body = await _body(request)
        kind, data = body["type"], body.get("data", {})
        if kind == 7 and self._is_deleted(interaction.original):
            return failure(404, 10008)
        interaction.answered_at = time.perf_counter()
        if kind in (4, 5):
            interaction.original = self._new_message(request)
        if kind == 8:
            interaction.choices = data["choices"]
        elif kind != 6:
            self._store(interaction.original, data, request)
        if not interaction.answered.done():
            interaction.answered.set_result(kind)
        return _json(payloads.callback(interaction, kind))

    async def _create(self, request):
        message = self._new_message(request)
        if interaction := self.interactions.get(request.match_info.get("token")):
            interaction.follow_ups.append(message)
        self._store(message, await _body(request), request)
        return _json(payloads.message(message))

    async def _edit(self, request):
        if (message := self._find(request)) is None:
            return failure(404, 10008)
        self._store(message, await _body(request), request)
        return _json(payloads.message(message))

    async def _delete(self, request):
        if (message := self._find(request)) is None:
            return failure(404, 10008)
        del self.channels[message.channel_id][message.id]
        self._deleted.add(message.id)
        return web.Response(status=204)

    def _new_message(self, request):
        message = Message(next(self._ids), self._channel_id(request))
        if message.channel_id in self.chats:
            payload = self.interactions[request.match_info["token"]].payload
            message.private = (
                int(payload.get("member", payload)["user"]["id"]) in self.forced_private
            )
        return message

    def _channel_id(self, request):
        token = request.match_info.get("token")
        named = self.interactions[token].payload["channel_id"] if token else None
        return int(named or request.match_info["channel"])

    def _find(self, request):
        if request.match_info["message"] == "@original":
            original = self.interactions[request.match_info["token"]].original
            return None if self._is_deleted(original) else original
        wanted = int(request.match_info["message"])
        private = self.private.get(request.match_info.get("token"))
        if private and private.id == wanted:
            return private
        return self.channels[self._channel_id(request)].get(wanted)

    def _is_deleted(self, message):
        return bool(message and message.id in self._deleted)

    def _store(self, message, data, request):
        """What an edit leaves out stays as it was."""
        message.content = data.get("content", message.content) or ""
        message.components = data.get("components", message.components) or []
        message.embeds = data.get("embeds", message.embeds) or []
        message.has_file = bool(data.get("attachments", message.has_file))
        message.picked.clear()
        message.private |= bool(data.get("flags", 0) & EPHEMERAL)
        if message.private:
            self.private[request.match_info["token"]] = message
        else:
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
