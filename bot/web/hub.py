"""The open pages, and the topics that they watch."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any

from bot.core.access import AccessUnknown
from bot.core.links import Links
from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.core.store import Store
from bot.settings import Settings
from bot.web.names import Names
from bot.web.page import CloseCode, Page, to_json
from bot.web.topic import Topic, Topics
from chessling.game.players import is_guest
from chessling.refusal import Refusal

MOST_PAGES_OF_A_USER = 8
MOST_TOPICS_OF_A_PAGE = 14
"""A home needs the most: one for each of ten servers, and two for the user."""
_SECONDS_BETWEEN_CHECKS = 10
_PAGES_CHECKED_AT_ONCE = 100


class UnknownQuestion(Refusal):
    pass


class TooManyTopics(Refusal):
    pass


class NotForGuests(Refusal):
    pass


class Hub:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.serves = parts[Settings].serves
        self.names = parts[Names]
        self.tasks = parts[Tasks]
        self.kinds: dict[str, Topics[Any]] = {}
        """What can be watched, by the first part of a topic's name."""
        self.keyless: dict[str, Callable[[bytes], Awaitable[object | None]]] = {}
        """What a visitor with no key can post to `ask/NAME`. None answers an unknown secret."""
        self._pages: dict[int, list[Page]] = {}
        """Each user's pages, the oldest first."""
        parts[Links].changes.subscribe(self._hear_key_change)

    async def make_room_for(self, page: Page) -> bool:
        """If the user has an ongoing game, close the page of a spectator and return True."""
        page.is_player = await self.parts[Store].is_playing(page.user_id)
        if page.is_player:
            for other in chain.from_iterable(reversed(self._pages.values())):
                if not (other.close_code or other.is_player or self._is_seated(other)):
                    other.close(CloseCode.FULL)
                    return True
        return False

    def enter(self, page: Page) -> None:
        pages = self._pages.setdefault(page.user_id, [])
        pages.append(page)
        for old in pages[:-MOST_PAGES_OF_A_USER]:
            old.close(CloseCode.REPLACED)

    def leave(self, page: Page) -> None:
        self._pages[page.user_id].remove(page)
        if not self._pages[page.user_id]:
            del self._pages[page.user_id]
        for name in [*page.topics]:
            self.unwatch(page, name)

    def has_page(self, user_id: int) -> bool:
        return user_id in self._pages

    def sign_out(self, user_id: int) -> None:
        for page in self._pages.get(user_id, ()):
            page.close(CloseCode.SIGNED_OUT)

    async def watch(self, page: Page, name: str) -> None:
        """`name` is like `game/12` or `tournament/3`. The page is sent its state, now and later."""
        topics, _ = self._place_of(page, name)
        if is_guest(page.user_id) and not topics.is_for_guests:
            raise NotForGuests
        if len(page.topics | {name}) > MOST_TOPICS_OF_A_PAGE:
            raise TooManyTopics
        page.topics.add(name)
        try:
            await self._subscribe(page, name)
        except Refusal:
            self.unwatch(page, name)
            raise

    def unwatch(self, page: Page, name: str) -> None:
        page.topics.discard(name)
        topics, number = self._place_of(page, name)
        if topic := topics.watched.get(number):
            topic.remove(page)
            if not topic.watchers:
                del topics.watched[number]

    def hear_pulse(self, page: Page) -> None:
        for topic in self._topics_of(page):
            topic.hear_pulse(page)

    async def keep_checking_pages(self) -> None:
        """Keys lapse or are removed by other processes, and users lose channels, unannounced."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            pages = [*chain.from_iterable(self._pages.values())]
            for first in range(0, len(pages), _PAGES_CHECKED_AT_ONCE):
                await self.tasks.spawn(self._check(pages[first : first + _PAGES_CHECKED_AT_ONCE]))

    def _hear_key_change(self, user_id: int) -> None:
        self.tasks.spawn(self._check([*self._pages.get(user_id, ())]))

    async def _check(self, pages: Sequence[Page]) -> None:
        """Close the pages whose key is gone, and take from the others what they may not see."""
        valid = await self.parts[Links].still_valid([page.key for page in pages], now())
        for page in pages:
            if page.key.digest not in valid:
                page.close(CloseCode.SIGNED_OUT)
                continue
            page.key = valid[page.key.digest]
            for topic in self._topics_of(page):
                await self._check_access(page, topic)

    async def _check_access(self, page: Page, topic: Topic) -> None:
        """A page that has lost a topic asks for it again, and so learns the reason."""
        with suppress(AccessUnknown):
            if page not in topic.watchers or await topic.is_still_open_to(page):
                return
        self.unwatch(page, topic.name)
        page.send(to_json({"lost": topic.name}))

    def _is_seated(self, page: Page) -> bool:
        return any(topic.is_played_by(page.user_id) for topic in self._topics_of(page))

    async def _subscribe(self, page: Page, name: str) -> None:
        topics, number = self._place_of(page, name)
        topic, access = await topics.open(page.user_id, number)
        if name not in page.topics:  # The page has left meanwhile.
            return
        is_new, topic = number not in topics.watched, topics.watched.setdefault(number, topic)
        topic.add(page, access)
        if is_new:  # A commit that came before the topic could hear it must not be missed.
            await topic.refresh()
        else:
            topic.show(page)

    def _topics_of(self, page: Page) -> list[Topic]:
        places = (self._place_of(page, name) for name in page.topics)
        return [topic for topics, number in places if (topic := topics.watched.get(number))]

    def _place_of(self, page: Page, name: str) -> tuple[Topics[Any], int]:
        kind, _, number = name.partition("/")
        if kind not in self.kinds or self.kinds[kind].is_personal == bool(number):
            raise UnknownQuestion
        return self.kinds[kind], int(number or page.user_id)
