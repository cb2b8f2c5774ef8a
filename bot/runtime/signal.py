"""Telling whoever has asked to be told."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Signal(Generic[T]):
    """A listener must return at once: whatever takes time, it does in a task."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[T], None]] = []

    def subscribe(self, listener: Callable[[T], None]) -> None:
        self._listeners.append(listener)

    def announce(self, news: T) -> None:
        for listener in self._listeners:
            listener(news)
