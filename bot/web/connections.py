"""Keeping the live board's connections within the number of files that the process may open."""

import asyncio
import sys
from collections.abc import Callable
from typing import cast

MOST_PAGES = 5000
_FILES_IN_RESERVE = 320
"""These are left for Discord, which may take 256, and for the database and the workers."""
_FILES_WANTED = 8192
_SECONDS_TO_SIGN_IN = 10
_SECONDS_TO_CLOSE = 2


def raise_file_limit() -> int:
    """Raise the limit on open files as far as is useful and allowed. Returns the usable number."""
    if sys.platform == "win32":  # Windows has no such limit for sockets.
        return _FILES_WANTED
    import resource  # noqa: PLC0415 - Windows lacks this module

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    usable = min(hard, _FILES_WANTED)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, usable), hard))
    return usable


class Connections:
    """Only the socket of a signed-in page may stay. Every other connection has a deadline.

    When there is no room for a new connection, the oldest one with a deadline is closed.
    """

    def __init__(self, files: int) -> None:
        self._capacity = max(files - _FILES_IN_RESERVE, files // 4)
        self.most_pages = min(MOST_PAGES, self._capacity * 4 // 5)
        """The rest of the capacity is for those who are loading the page or signing in."""
        self._pages: set[asyncio.Transport] = set()
        self._deadlines: dict[asyncio.Transport, asyncio.TimerHandle] = {}

    @property
    def is_full(self) -> bool:
        return len(self._pages) >= self.most_pages

    def accepting(self, serve: Callable[[], asyncio.Protocol]) -> Callable[[], asyncio.Protocol]:
        """Wrap a server's protocol factory, so that each connection is counted at once."""
        return lambda: _Arrival(self, serve())

    def allow_time(
        self, transport: asyncio.Transport, seconds: float = _SECONDS_TO_SIGN_IN
    ) -> None:
        """Close the connection after this time, unless it is given more or becomes a page."""
        self._forget(transport)
        loop = asyncio.get_running_loop()
        self._deadlines[transport] = loop.call_later(seconds, self._abort, transport)
        if len(self._pages) + len(self._deadlines) > self._capacity:
            self._abort(next(iter(self._deadlines)))

    def keep(self, transport: asyncio.Transport) -> None:
        """Count the connection as a signed-in page."""
        self._forget(transport)
        self._pages.add(transport)

    def release(self, transport: asyncio.Transport) -> None:
        """Give a page a moment to close politely. That never ends if it has stopped reading."""
        if transport in self._pages:
            self.allow_time(transport, _SECONDS_TO_CLOSE)

    def _abort(self, transport: asyncio.Transport) -> None:
        self._forget(transport)
        transport.abort()

    def _forget(self, transport: asyncio.Transport) -> None:
        self._pages.discard(transport)
        if deadline := self._deadlines.pop(transport, None):
            deadline.cancel()


class _Arrival(asyncio.Protocol):
    """It gives a new connection its deadline, and hands it over to the HTTP server."""

    def __init__(self, connections: Connections, http: asyncio.Protocol) -> None:
        self._connections = connections
        self._http = http

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.set_protocol(self._http)
        self._http.connection_made(transport)
        self._connections.allow_time(cast("asyncio.Transport", transport))
