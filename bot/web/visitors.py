"""The pages that need no key: a shared game, a position, and the picture in a link's preview.

Such a page carries all that it shows, and opens no socket. So a visitor can ask for nothing else.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from html import escape
from string import Template
from typing import NamedTuple

from aiohttp import hdrs, web
from yarl import URL

from bot.core.admission import Admission
from bot.core.runtime.rate_limit import RateLimit
from bot.core.runtime.recent import Recent
from bot.locales import LANGUAGES, words_for
from bot.web.conversation import PIECE_FACTS
from bot.web.page import to_json
from rendering import Scene, board_png

_PICTURES_KEPT = 100


class Exhibit(NamedTuple):
    language: str
    title: str
    description: str
    state: Mapping[str, object]
    """`static/visitor.js` lists the fields."""
    scene: Scene


class Visitors:
    def __init__(self, admission: Admission) -> None:
        self.finders: dict[str, Callable[[str, str], Awaitable[Exhibit | None]]] = {}
        """A finder for each parameter of a query. It is given the value and a language."""
        self._admission = admission
        self._visits_of_client = RateLimit(burst=30, per_second=1)
        # These two count all visitors together, but each finder apart. Anyone can make up
        # positions, and that must not keep shared games from being shown.
        self._visits = RateLimit(burst=100, per_second=10)
        self._drawings = RateLimit(burst=20, per_second=1)
        self._pictures = Recent[Scene, bytes](_PICTURES_KEPT)

    async def page(
        self, request: web.Request, client: int, template: Template, address: URL
    ) -> web.Response:
        kind, exhibit = await self._find(request, client)
        if not exhibit:
            words = words_for(_language_of(request))
            blanks = {"language": words.language, "title": words("web-shared-gone")}
            blanks |= {"description": "", "picture": "", "state": "null"}
        else:
            blanks = {
                "language": exhibit.language,
                "title": exhibit.title,
                "description": exhibit.description,
                "picture": str((address / "shared.png").with_query({kind: request.query[kind]})),
                "state": to_json({**exhibit.state, **PIECE_FACTS}),
            }
        html = template.substitute({name: escape(text) for name, text in blanks.items()})
        return web.Response(text=html, content_type="text/html", status=200 if exhibit else 404)

    async def picture(self, request: web.Request, client: int) -> web.Response:
        kind, exhibit = await self._find(request, client)
        if not exhibit:
            raise web.HTTPNotFound
        if not (png := self._pictures.get(exhibit.scene)):
            if not self._drawings.allows(kind):
                raise web.HTTPTooManyRequests
            png = self._pictures[exhibit.scene] = await asyncio.to_thread(board_png, exhibit.scene)
        return web.Response(body=png, content_type="image/png")

    async def _find(self, request: web.Request, client: int) -> tuple[str, Exhibit | None]:
        kind = next((name for name in self.finders if name in request.query), "")
        if self._admission.is_overloaded:
            raise web.HTTPServiceUnavailable
        if not (self._visits_of_client.allows(client) and self._visits.allows(kind)):
            raise web.HTTPTooManyRequests
        if not kind:
            return kind, None
        return kind, await self.finders[kind](request.query[kind], _language_of(request))


def _language_of(request: web.Request) -> str:
    """The reader's first language. It is empty if the bot lacks it, or if none is named."""
    language = request.headers.get(hdrs.ACCEPT_LANGUAGE, "")[:2].lower()
    return language if language in LANGUAGES else ""
