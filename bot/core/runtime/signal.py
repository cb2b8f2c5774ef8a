"""News, and the listeners that have subscribed to it."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
log = logging.getLogger(__name__)


class Signal(Generic[T]):
    """A listener must return at once. It does slow work in a task."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[T], object]] = []

    def subscribe(self, listener: Callable[[T], object]) -> None:
        self._listeners.append(listener)

    def announce(self, news: T) -> None:
        """The change is committed by now, so a listener that fails stops no other listener."""
        for listener in self._listeners:
            try:
                listener(news)
            except Exception:
                log.exception("A listener failed")
