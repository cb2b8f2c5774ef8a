"""Every question from a page is passed to its handler here, and every failure is answered here."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import ConfigDict, Field, InstanceOf, ValidationError, validate_call

from bot.locales import Words, quoted, refusal_key
from bot.runtime.admission import RequestKind
from bot.service.requests import Request
from bot.service.service import Service
from bot.web.hub import Hub
from bot.web.page import Page, to_json
from chessling.clock import Millis
from chessling.players import Person
from chessling.refusal import Refusal
from storage.driver import StorageError
from storage.history import Access

Number = Annotated[int, Field(ge=0, lt=2**31)]
Text = Annotated[str, Field(max_length=1000)]
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])


class UnknownQuestion(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class _Context:
    hub: Hub
    page: Page
    request: Request
    question_id: int

    @property
    def service(self) -> Service:
        return self.hub.service

    @property
    def words(self) -> Words:
        return self.page.words

    async def access(self, game_id: int) -> Access:
        return await self.service.links.access_to_game(self.page.visitor, game_id)

    async def report_progress(self, done: int, total: int) -> None:
        self.page.send(to_json({"id": self.question_id, "progress": [done, total]}))


Context = InstanceOf[_Context]
"""What a handler has to work with."""


class _Entry(NamedTuple):
    handler: Callable[..., Awaitable[object]]
    kind: RequestKind
    cost: float


_HANDLERS: dict[str, _Entry] = {}


def question(name: str, *, live: bool = False, cost: float = 1) -> Callable[[Handler], Handler]:
    """The handler is given the question's body as arguments, checked against their annotations."""

    def register(handler: Handler) -> Handler:
        checked = validate_call(config=ConfigDict(strict=True))(handler)
        _HANDLERS[name] = _Entry(checked, RequestKind.LIVE if live else RequestKind.OTHER, cost)
        return handler

    return register


async def answer(
    hub: Hub, page: Page, question_id: int, name: str, body: Mapping[str, Any], at: Millis
) -> None:
    ctx = _Context(hub, page, Request(None, page.user_id, page.visitor.venue, at), question_id)
    try:
        reply = {"answer": await _carry_out(ctx, name, body)}
    except Refusal as refusal:
        reply = {"refusal": refusal_key(type(refusal)), "text": _explain(ctx, refusal)}
    except StorageError as error:
        hub.tasks.report(error)
        hub.storage_failures.announce(page.visitor.venue.guild_id)
        text = page.words("failure-database", fault=error.fault.value)
        reply = {"refusal": "failure", "text": text}
    except Exception as error:  # noqa: BLE001 - the user is owed an answer whatever went wrong
        hub.tasks.report(error)
        reply = {"refusal": "failure", "text": page.words("failure-bug")}
    page.send(to_json({"id": question_id, **reply}))


async def _carry_out(ctx: _Context, name: str, body: Mapping[str, Any]) -> object:
    if not (entry := _HANDLERS.get(name)):
        raise UnknownQuestion
    ctx.service.admission.admit(ctx.page.user_id, entry.kind, entry.cost)
    try:
        return await entry.handler(ctx, **body)
    except ValidationError:
        raise UnknownQuestion from None


def _explain(ctx: _Context, refusal: Refusal) -> str:
    """The text is the one that Discord would get, with a name in place of each mention."""

    def name(mention: re.Match[str]) -> str:
        known = ctx.hub.names.known(ctx.words, ctx.request.venue.guild_id, Person(int(mention[1])))
        return quoted(known) if known else ctx.words("web-someone")

    text = ctx.words.explain(refusal)
    return re.sub(r"<@(\d+)>", name, text) if hasattr(refusal, "user") else text
