"""The stand-in's gateway: sessions, shards and resuming."""

import asyncio
import json
from collections import deque
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import web

from tests.support.standin import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _MEMBERS, _HELLO, _ACK = 0, 1, 2, 6, 8, 10, 11


@dataclass
class Session:
    shard: list
    socket: web.WebSocketResponse
    sequence: int = 0
    held: list | None = None
    sent: deque = field(default_factory=lambda: deque(maxlen=200))

    async def dispatch(self, event, data):
        self.sequence += 1
        self.sent.append({"op": _DISPATCH, "t": event, "s": self.sequence, "d": data})
        await self._send(self.sent[-1])

    @asynccontextmanager
    async def silenced(self):
        """As when a router drops: nothing arrives, and nothing says so."""
        self.held = []
        yield
        held, self.held = self.held, None
        for event in held:
            await self._send(event)

    async def _send(self, event):
        if self.held is not None:
            self.held.append(event)
            return
        with suppress(ConnectionError):
            await self.socket.send_json(event)


class Gateway:
    def __init__(self):
        self.url = None
        self.sessions = []
        self.resumes = 0
        self.channels = {}
        """What Discord says of each channel and thread that a test has made, by id."""
        self.departed = set()
        """The ids of users who are in no server."""
        self.only_in = {}
        """For a user who is not in every server, the one that they are in."""
        self.nicknames = {}
        self.managers = set()
        """The ids of users who have a role with Manage Server."""
        self.logins_left = 1000
        self.identified = asyncio.Queue()

    def session_start_limit(self):
        """Its day ends whenever a test refills `logins_left`."""
        return {
            "total": 1000,
            "remaining": self.logins_left,
            "reset_after": 0,
            "max_concurrency": 1,
        }

    def is_member(self, guild_id, user_id):
        return user_id not in self.departed and self.only_in.get(user_id, guild_id) == guild_id

    def member(self, user_id):
        roles = [payloads.MANAGER_ROLE["id"]] if user_id in self.managers else []
        return payloads.member(user_id) | {"nick": self.nicknames.get(user_id), "roles": roles}

    async def dispatch(self, event, data):
        """To every session of the server's shard, as Discord does when two overlap."""
        for session in self.sessions[-4:]:
            shard_id, count = session.shard
            if (int(data.get("guild_id", 0)) >> 22) % count == shard_id:
                await session.dispatch(event, data)

    async def drop(self):
        """The bot is expected to resume."""
        for session in list(self.sessions):
            await session.socket.close(code=4000)

    async def connect(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, **json.loads(frame.data))
        return socket

    async def _receive(self, socket, op, d):
        if op == _HEARTBEAT:
            await socket.send_json({"op": _ACK})
        elif op == _IDENTIFY:
            self.logins_left -= 1
            session = Session(d["shard"], socket)
            self.sessions.append(session)
            await session.dispatch(
                "READY", payloads.ready(len(self.sessions), d["shard"], self.url)
            )
            guild = payloads.guild(1 + (d["shard"][0] << 22), self.channels.values())
            await session.dispatch("GUILD_CREATE", guild)
            self.identified.put_nowait(session)
        elif op == _MEMBERS:
            (session,) = (session for session in self.sessions if session.socket is socket)
            asked = map(int, d["user_ids"])
            members = [self.member(n) for n in asked if self.is_member(int(d["guild_id"]), n)]
            chunk = {"members": members, "chunk_index": 0, "chunk_count": 1}
            await session.dispatch("GUILD_MEMBERS_CHUNK", d | chunk)
        elif op == _RESUME:
            session = self.sessions[int(d["session_id"]) - 1]
            session.socket = socket
            self.resumes += 1
            for missed in [event for event in session.sent if event["s"] > d["seq"]]:
                await socket.send_json(missed)
            await session.dispatch("RESUMED", {})
