"""What happens on one socket: the page shows its key, and then sends pulses and questions."""

import asyncio
from typing import Any

from aiohttp import WSMsgType, web
from pydantic import BaseModel, Field, ValidationError

from bot.core.links import Links
from bot.core.preferences import PreferencesService
from bot.core.runtime.rate_limit import RateLimit
from bot.core.runtime.time import now
from bot.web.connections import Connections
from bot.web.hub import Hub
from bot.web.page import CloseCode, Page, to_json
from bot.web.questions import answer
from chessling.game.players import Person
from chessling.rules.material import POINTS
from chessling.rules.pieces import Kind
from storage.engine.driver import StorageError

_PULSE, _SEEN = "pulse", "seen"
"""Both say that the page can be seen. Only a pulse is sent back, to show that the socket works."""
PIECE_FACTS = {
    "steps": {kind: {"slides": kind.slides, "leaps": kind.leaps} for kind in Kind},
    "points": POINTS,
}
_FLOOD = RateLimit(burst=300, per_second=50)
"""A user who sends more messages than this loses the socket. Lower limits only refuse."""


class _Greeting(BaseModel):
    key: str


class _Question(BaseModel):
    id: int = Field(ge=0, lt=2**53)
    type: str
    body: dict[str, Any]


async def converse(
    hub: Hub,
    socket: web.WebSocketResponse,
    transport: asyncio.Transport,
    connections: Connections,
    version: str,
) -> None:
    """Serve a socket until it closes. `version` names the page's files that this bot serves."""
    try:
        greeting = _Greeting.model_validate_json(await socket.receive_str())
        key = await hub.parts[Links].identify(greeting.key, now())
        if not (key and hub.serves(key.visitor.venue.shard_key)):
            await socket.close(code=CloseCode.SIGNED_OUT)
            return
        page = Page(socket, transport, connections, key)
        theme = (await hub.parts[PreferencesService].of(page.user_id)).theme
        if connections.is_full and not await hub.make_room_for(page):
            await socket.close(code=CloseCode.FULL)
            return
    except (TypeError, ValidationError):  # The socket has closed, or has sent something else.
        return
    except StorageError as error:
        hub.tasks.report(error)
        return
    welcome = {
        "user": str(page.user_id),
        "name": hub.names.known(page.words, page.visitor.venue.guild_id, Person(page.user_id)),
        "theme": theme,
        **PIECE_FACTS,
        "now": now(),
        "version": version,
    }
    page.send(to_json({"welcome": welcome}))
    sending = asyncio.create_task(page.send_all())
    connections.keep(transport)
    hub.enter(page)
    try:
        await _listen(hub, page, socket)
        if page.close_code:
            await sending
    finally:
        sending.cancel()
        connections.release(transport)
        hub.leave(page)


async def _listen(hub: Hub, page: Page, socket: web.WebSocketResponse) -> None:
    async for message in socket:
        if page.close_code or message.type is not WSMsgType.TEXT or hub.tasks.closing:
            return
        if not _FLOOD.allows(page.user_id):
            page.close(CloseCode.TOO_FAST)
        elif message.data in (_PULSE, _SEEN):
            hub.hear_pulse(page)
            if message.data == _PULSE:
                page.send(_PULSE)
        else:
            try:
                question = _Question.model_validate_json(message.data)
            except ValidationError:
                return
            hub.tasks.spawn(answer(hub, page, question.id, question.type, question.body, now()))
