"""What happens on one socket: the page shows its key, and then sends pulses and questions."""

import asyncio
from typing import Any

from aiohttp import WSMsgType, web
from pydantic import BaseModel, Field, ValidationError

from bot.runtime.rate_limit import RateLimit
from bot.runtime.time import now
from bot.web import learning, playing, studying  # noqa: F401 - importing one registers its handlers
from bot.web.hub import Hub
from bot.web.page import Farewell, Page, to_json
from bot.web.questions import answer
from chessling.pieces import Kind
from storage.driver import StorageError

_PULSE = "pulse"
_SECONDS_TO_SHOW_A_KEY = 10
_STEPS = {kind.value: {"slides": kind.slides, "leaps": kind.leaps} for kind in Kind}
_FLOOD = RateLimit(burst=300, per_second=50)
"""A user who sends more messages than this loses the socket. Lower limits only refuse."""


class _Greeting(BaseModel):
    key: str


class _Question(BaseModel):
    id: int = Field(ge=0, lt=2**53)
    type: str
    body: dict[str, Any]


async def converse(hub: Hub, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
    try:
        greeting = await socket.receive_str(timeout=_SECONDS_TO_SHOW_A_KEY)
        key = _Greeting.model_validate_json(greeting).key
        visitor = await hub.service.links.visitor(key, now())
        if not (visitor and hub.serves(visitor.venue.guild_id)):
            await socket.close(code=Farewell.SIGNED_OUT)
            return
        theme = (await hub.service.preferences.of(visitor.user_id)).theme
    except (TimeoutError, TypeError, ValidationError):
        return
    except StorageError as error:
        hub.tasks.report(error)
        return
    page = Page(socket, transport, visitor)
    welcome = {"user": str(page.user_id), "theme": theme, "steps": _STEPS, "now": now()}
    page.send(to_json({"welcome": welcome}))
    sending = asyncio.create_task(page.send_all())
    hub.enter(page)
    try:
        await _listen(hub, page, socket)
        if page.farewell:
            await sending
    finally:
        sending.cancel()
        hub.leave(page)


async def _listen(hub: Hub, page: Page, socket: web.WebSocketResponse) -> None:
    async for message in socket:
        if page.farewell or message.type is not WSMsgType.TEXT or hub.tasks.closing:
            return
        if not _FLOOD.allows(page.user_id):
            page.close(Farewell.TOO_FAST)
        elif message.data == _PULSE:
            hub.hear_pulse(page)
            page.send(_PULSE)
        else:
            try:
                question = _Question.model_validate_json(message.data)
            except ValidationError:
                return
            hub.tasks.spawn(answer(hub, page, question.id, question.type, question.body, now()))
