"""One open page, and all that waits to be sent to it."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum

import pydantic_core
from aiohttp import web

from bot.web.connections import Connections
from bot.web.words import page_words
from storage.sign_ins import SignIn, Visitor

_MOST_MESSAGES_WAITING = 400


def to_json(message: object) -> str:
    return pydantic_core.to_json(message).decode()


class CloseCode(IntEnum):
    """The codes with which the bot closes a socket. After the first two a page stays away."""

    SIGNED_OUT = 4401
    REPLACED = 4409
    TOO_FAST = 4429
    FULL = 4503


class Page:
    """Nothing here waits for the network except `send_all`, so a slow reader delays nobody."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        connections: Connections,
        key: SignIn,
    ) -> None:
        self.key = key
        self.user_id = key.visitor.user_id
        self.words = page_words(key.visitor.language)
        self.is_player = False
        """True once it is known that the user has an ongoing game. Such a page keeps its place."""
        self.topics: set[str] = set()
        self.close_code: CloseCode | None = None
        self._socket = socket
        self._transport = transport
        self._connections = connections
        self._messages = deque[str]()
        self._states: dict[str, Callable[[Page], str | None]] = {}
        self._has_work = asyncio.Event()

    @property
    def visitor(self) -> Visitor:
        return self.key.visitor

    def send(self, text: str) -> None:
        if len(self._messages) > _MOST_MESSAGES_WAITING:
            # A polite close would wait for the reader, who has stopped reading.
            self._transport.abort()
        self._messages.append(text)
        self._has_work.set()

    def send_latest(self, topic: str, write_state: Callable[["Page"], str | None]) -> None:
        """The state is written only when it can be sent, so older ones are skipped."""
        self._states[topic] = write_state
        self._has_work.set()

    def close(self, close_code: CloseCode) -> None:
        self.close_code = close_code
        self._connections.release(self._transport)
        self._has_work.set()

    async def send_all(self) -> None:
        """Runs for as long as the socket is open."""
        with suppress(ConnectionError):
            while not self.close_code:
                # States go first, so that the answer to a turn finds the turn on the board.
                if self._states:
                    topic = next(iter(self._states))
                    if state := self._states.pop(topic)(self):
                        await self._socket.send_str(f'{{"topic":"{topic}","state":{state}}}')
                elif self._messages:
                    await self._socket.send_str(self._messages.popleft())
                else:
                    self._has_work.clear()
                    await self._has_work.wait()
            await self._socket.close(code=self.close_code)
