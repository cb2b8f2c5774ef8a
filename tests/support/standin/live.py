"""The live board of a real process, reached as a user reaches it: by a button in Discord."""

import asyncio
import itertools
import json
import re
import socket
from collections import defaultdict

from tests.support.standin.discord import Message
from tests.support.standin.tables import until

_PATIENCE_SECONDS = 30


def live_settings(path=""):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    return {"public_url": f"http://127.0.0.1:{port}{path}", "web_port": port}


async def private_answer(discord, interaction):
    token = interaction.payload["token"]
    await until(lambda: token in discord.private and discord.private[token].content)
    return discord.private[token]


async def link_for(discord, seat, custom_id, message=None):
    tap = await discord.tap(seat, message or Message(1, seat.channel_id), custom_id)
    text = (await private_answer(discord, tap)).content
    link = re.search(r"<(http[^>]+)>", text)
    assert link, text
    return link[1]


def address_of(link):
    return link.partition("#")[0]


def origin_of(link):
    return {"Origin": re.match(r"https?://[^/]+", link)[0]}


async def sign_in(http, link):
    body = {"token": link.partition("~")[2]}
    async with http.post(
        f"{address_of(link)}sign-in", json=body, headers=origin_of(link)
    ) as answer:
        return (await answer.json())["key"] if answer.ok else None


async def invite(page, clock="1d"):
    """Make an invitation on a member's page, and return its link."""
    before = await page.ask("invitations")
    await page.ask("invite", format_name="short", clock=clock, first="me")
    (made,) = (each for each in await page.ask("invitations") if each not in before)
    return made["link"]


async def open_invitation(http, link, **fields):
    """With a `name` this accepts it. It returns None if the invitation is gone."""
    body = {"token": link.rpartition("/")[2], "language": "en", **fields}
    address = f"{address_of(link)}ask/invitation"
    async with http.post(address, json=body, headers=origin_of(link)) as answer:
        return None if answer.status == 410 else await answer.json()


class Refused(Exception):
    def __init__(self, text, reason):
        super().__init__(text)
        self.reason = reason


class Socket:
    """A page without a browser. It speaks the protocol, and remembers the latest states."""

    def __init__(self, websocket, key):
        self.websocket, self.key = websocket, key
        self.states = defaultdict(dict)
        self.lost = []
        """The topics that the bot has taken from this page."""
        self.on_state = lambda topic, state: None
        self._answers, self._ids = {}, itertools.count()
        self.reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, http, link, key=None):
        key = key or await sign_in(http, link)
        websocket = await http.ws_connect(f"{address_of(link)}socket", headers=origin_of(link))
        await websocket.send_json({"key": key})
        return cls(websocket, key)

    async def ask(self, type_, /, **body):
        number = next(self._ids)
        answer = self._answers[number] = asyncio.get_running_loop().create_future()
        await self.websocket.send_json({"id": number, "type": type_, "body": body})
        message = await asyncio.wait_for(answer, _PATIENCE_SECONDS)
        if "refusal" in message:
            raise Refused(message["text"], message["refusal"])
        return message["answer"]

    async def watch(self, topic):
        await self.ask("watch", topic=topic)
        await until(lambda: self.states[topic])
        await self.pulse()
        return self

    async def pulse(self):
        await self.websocket.send_str("pulse")

    async def play(self, action, game=1, **more):
        revision = self.states[f"game/{game}"]["revision"]
        return await self.ask(
            "play", **{"game": game, "revision": revision, "action": action} | more
        )

    async def closed_with(self):
        await asyncio.wait_for(self.reading, _PATIENCE_SECONDS)
        return self.websocket.close_code

    async def _read(self):
        async for frame in self.websocket:
            message = json.loads(frame.data) if frame.data != "pulse" else {}
            if "topic" in message:
                topic, state = message["topic"], message["state"]
                if (kept := state.pop("turnsKept", None)) is not None:
                    known = self.states[topic]
                    state = known | state | {"turns": known["turns"][:kept] + state["turns"]}
                self.states[topic] = state
                self.on_state(topic, state)
            elif "lost" in message:
                self.lost.append(message["lost"])
            elif "id" in message and "progress" not in message:
                answer = self._answers.pop(message["id"])
                if not answer.cancelled():
                    answer.set_result(message)
