"""Every question from a page is passed to its handler here, and its answer is sent back."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import ConfigDict, Field, InstanceOf, ValidationError, validate_call

from bot.core import costs
from bot.core.access import BrowserAccess
from bot.core.admission import RequestKind
from bot.core.parts import Parts
from bot.core.pipeline import Pipeline
from bot.core.requests import Request
from bot.locales import Words, quoted, refusal_key
from bot.web.hub import Hub, NotForGuests, UnknownQuestion
from bot.web.page import Page, to_json
from bot.web.words import naming_users
from chessling.game.clock import Millis
from chessling.game.game import Game
from chessling.game.players import Person, is_guest
from storage.games.history import Access

Number = Annotated[int, Field(ge=0, lt=2**31)]
Text = Annotated[str, Field(max_length=1000)]
TopicName = Annotated[
    str, Field(pattern=r"^[a-z]{1,20}(/[1-9][0-9]{0,8})?$|^server/[1-9][0-9]{0,18}$")
]
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[object]])


@dataclass(slots=True)
class _Context:
    hub: Hub
    page: Page
    request: Request
    question_id: int
    played: Game | None = None
    """The game after the turn, if this question took one."""

    @property
    def parts(self) -> Parts:
        return self.hub.parts

    @property
    def words(self) -> Words:
        return self.page.words

    async def access(self, game_id: int) -> Access:
        return await self.parts[BrowserAccess].to_game(self.page.user_id, game_id)

    def quoted_name(self, user_id: int) -> str | None:
        known = self.hub.names.known(self.words, self.request.venue.guild_id, Person(user_id))
        return known and quoted(known)

    async def report_progress(self, done: int, total: int, place: int = 0) -> None:
        self.page.send(to_json({"id": self.question_id, "progress": [done, total, place]}))


Context = InstanceOf[_Context]
"""What a handler has to work with."""


class _Entry(NamedTuple):
    handler: Callable[..., Awaitable[object]]
    kind: RequestKind
    cost: float
    is_for_guests: bool


async def _refuse_as_unknown(_ctx: _Context, /, **_body: object) -> None:
    raise UnknownQuestion


_HANDLERS: dict[str, _Entry] = {}
_UNKNOWN = _Entry(_refuse_as_unknown, RequestKind.OTHER, cost=0, is_for_guests=True)


def question(
    name: str, *, urgent: bool = False, cost: float = 1, guests: bool = False
) -> Callable[[Handler], Handler]:
    """The handler is given the question's body as arguments, checked against their annotations.

    Everyone who has signed in from Discord may ask. A guest may ask only if `guests` is true.
    """

    def register(handler: Handler) -> Handler:
        checked = validate_call(config=ConfigDict(strict=True))(handler)
        kind = RequestKind.URGENT if urgent else RequestKind.OTHER
        _HANDLERS[name] = _Entry(checked, kind, cost, guests)
        return handler

    return register


async def answer(
    hub: Hub, page: Page, question_id: int, name: str, body: Mapping[str, Any], at: Millis
) -> None:
    ctx = _Context(hub, page, Request(None, page.user_id, page.visitor.venue, at), question_id)
    entry = _HANDLERS.get(name, _UNKNOWN)

    async def carry_out() -> Game | None:
        if is_guest(page.user_id) and not entry.is_for_guests:
            raise NotForGuests
        try:
            page.send(to_json({"id": question_id, "answer": await entry.handler(ctx, **body)}))
        except ValidationError:
            raise UnknownQuestion from None
        return ctx.played

    refusal = await hub.parts[Pipeline].handle(ctx.request, carry_out, entry.kind, entry.cost)
    if refusal:
        text = naming_users(page.words, ctx.quoted_name).explain(refusal)
        page.send(to_json({"id": question_id, "refusal": refusal_key(type(refusal)), "text": text}))


@question("watch", urgent=True, cost=costs.STEP, guests=True)
async def watch(ctx: Context, topic: TopicName) -> None:
    await ctx.hub.watch(ctx.page, topic)


@question("unwatch", urgent=True, cost=0, guests=True)
async def unwatch(ctx: Context, topic: TopicName) -> None:
    ctx.hub.unwatch(ctx.page, topic)
