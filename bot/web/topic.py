"""Something that pages watch. They are brought up to date after every change."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable
from typing import Generic, TypeVar

from bot.core.parts import Parts
from bot.core.runtime.reruns import Reruns
from bot.core.runtime.tasks import Tasks
from bot.web.names import Names
from bot.web.page import Page
from storage.games.history import Access

_PAGES_AT_ONCE = 16
"""A larger audience is served in parts, and other games' turns are handled between them."""


class Topic(ABC):
    seconds_between_batches = 0.001
    """The pause after each part of a large audience."""

    def __init__(self, name: str, parts: Parts, seconds_between_loads: float = 0) -> None:
        self.name = name
        self.watchers: dict[Page, Access] = {}
        self._lookup = parts[Names]
        self._names: dict[int, str] = {}
        self._background = Reruns(parts[Tasks])
        self._loads = Reruns(parts[Tasks], seconds_between_loads)
        self._written: dict[Hashable, str] = {}
        """The state as JSON. Pages that see the same thing share one text."""

    @abstractmethod
    async def refresh(self) -> None:
        """Load what may have changed, and send the state to all watchers."""

    @abstractmethod
    def state_for(self, page: Page) -> str | None:
        """The state as JSON, or None if the page may not see it any longer."""

    @abstractmethod
    async def is_still_open_to(self, page: Page) -> bool:
        """True if the page's user may see all that they could see when they began to watch."""

    def is_urgent_for(self, page: Page) -> bool:
        return False

    def is_played_by(self, user_id: int) -> bool:
        """True if this is an ongoing game of the user."""
        return False

    def add(self, page: Page, access: Access) -> None:
        self.watchers[page] = access

    def remove(self, page: Page) -> None:
        self.watchers.pop(page, None)

    def hear_pulse(self, page: Page) -> None:  # noqa: B027 - most topics have no use for it
        """The page can be seen, and has shown all that it was sent."""

    def reload(self) -> None:
        self._loads.ask(None, self.refresh)

    def show(self, page: Page) -> None:
        self._written.clear()  # The clocks have run on since it was written.
        page.send_latest(self.name, self.state_for)

    def broadcast(self) -> None:
        self._written.clear()
        is_crowd = len(self.watchers) > _PAGES_AT_ONCE
        for page in filter(self.is_urgent_for, self.watchers) if is_crowd else self.watchers:
            page.send_latest(self.name, self.state_for)
        if is_crowd:
            self._background.ask("crowd", self._serve_crowd)

    def _find_names(self, guild_id: int, user_ids: Collection[int]) -> None:
        """Discord may be slow to give a name, so the state does not wait for it."""

        async def find() -> None:
            if (found := await self._lookup.shown(guild_id, user_ids)) != self._names:
                self._names = found
                self.broadcast()

        if not self._names.keys() >= set(user_ids):
            self._background.ask("names", find)

    async def _serve_crowd(self) -> None:
        crowd = [page for page in self.watchers if not self.is_urgent_for(page)]
        for count, page in enumerate(crowd):
            if count % _PAGES_AT_ONCE == 0:
                await asyncio.sleep(self.seconds_between_batches)
            page.send_latest(self.name, self.state_for)


T = TypeVar("T", bound=Topic)


class Topics(ABC, Generic[T]):
    """The topics of one kind. A feature adds its kinds to `Hub.kinds`."""

    is_for_guests = False
    is_personal = False
    """If True, each user has their own topic. Its name has no number, and the user's id is used."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self.watched: dict[int, T] = {}

    @abstractmethod
    async def open(self, user_id: int, number: int) -> tuple[T, Access]:
        """The topic, which may be new, and what the user may see of it. Raises a `Refusal`."""
