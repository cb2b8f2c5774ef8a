"""The one queue in which a post waits for its turn to be drawn and sent to Discord."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Hashable
from enum import IntEnum
from typing import NamedTuple

from bot.core.admission import Admission
from bot.core.runtime.locks import Locks
from bot.core.runtime.tasks import Tasks

_MOST_REMOVALS_WAITING = 2000
_PAUSE_SECONDS, _MOST_PAUSES = 0.05, 20


class Priority(IntEnum):
    URGENT = 0
    """A player is waiting for it, as for a board or a result."""
    EVENT = 1
    """A tournament's table and news, a daily puzzle, or a challenge that has closed."""
    NOTICE = 2
    """A board that nobody is waiting for, such as a reminder."""
    REMOVAL = 3


_MOST_AT_ONCE = {Priority.URGENT: 32, Priority.EVENT: 16, Priority.NOTICE: 4, Priority.REMOVAL: 16}


class Post(NamedTuple):
    key: Hashable
    """What is shown, such as `("game", 12)`."""
    send: Callable[[], Awaitable[object]]
    """It loads the latest state itself, because one post stands for all that it has replaced."""
    priority: Priority
    channel_id: int | None = None
    """The channel whose rate limit the post uses, if it shares that limit with others."""
    has_token: bool = False
    """True if it goes by an interaction's token, which is exempt from Discord's rate limits."""
    rest_seconds: float = 0
    """The next post with this key is sent no sooner than this after it."""

    @property
    def queue(self) -> tuple[Priority, bool]:
        """Posts with a token are counted apart, so that they never wait for a rate limit."""
        return self.priority, self.has_token

    @property
    def lane(self) -> Hashable:
        """A lane sends one post at a time, so a crowded channel holds up only itself."""
        is_shared = self.channel_id and not self.has_token
        return (self.priority, self.channel_id) if is_shared else self.key


class Outbox:
    def __init__(self, admission: Admission, tasks: Tasks) -> None:
        self._admission = admission
        self._tasks = tasks
        self.locks = Locks()
        """Whoever changes a message holds the lock of its key, so no older state lands last."""
        self._waiting = defaultdict[tuple[Priority, bool], dict[Hashable, Post]](dict)
        self._sending = Counter[tuple[Priority, bool]]()
        self._busy_lanes = set[Hashable]()
        self._is_starting = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._busy_lanes or self._waiting_post(key) is not None

    def put(self, post: Post) -> None:
        """Queue the post. It replaces one with the same key, and takes the higher priority."""
        if old := self._waiting_post(post.key):
            if old.has_token and not post.has_token and old.channel_id == post.channel_id:
                return
            post = post._replace(priority=min(post.priority, old.priority))
            if old.queue != post.queue:
                del self._waiting[old.queue][old.key]
        queue = self._waiting[post.queue]
        if post.priority is not Priority.REMOVAL or len(queue) < _MOST_REMOVALS_WAITING:
            queue[post.key] = post
            self._wake()

    def send_now(self, post: Post) -> "asyncio.Task[None]":
        """Pass the queue. This is for a post that is the answer to an interaction."""
        self._sending[post.queue] += 1
        self._busy_lanes.add(post.lane)
        return self._tasks.spawn(self._send(post))

    def _waiting_post(self, key: Hashable) -> Post | None:
        return next((queue[key] for queue in self._waiting.values() if key in queue), None)

    def _wake(self) -> None:
        if not self._is_starting and any(self._waiting.values()):
            self._is_starting = True
            self._tasks.spawn(self._start_posts())

    async def _start_posts(self) -> None:
        """Start at most one post of each queue in each pass of the event loop.

        The more requests there are, the longer a pass takes, and the less time goes to drawing.
        """
        while True:
            await self._give_way_to_answers()
            if not (posts := [*filter(None, map(self._take_next, sorted(self._waiting)))]):
                break
            for post in posts:
                self.send_now(post)
        self._is_starting = False

    async def _give_way_to_answers(self) -> None:
        """Discord drops an interaction after three seconds, but a board can come later.

        The wait is bounded, so that a long overload slows the posts and does not stop them.
        """
        await asyncio.sleep(0)
        for _ in range(_MOST_PAUSES):
            if not self._admission.is_behind_with_answers:
                return
            await asyncio.sleep(_PAUSE_SECONDS)

    def _take_next(self, queue: tuple[Priority, bool]) -> Post | None:
        priority, _ = queue
        # Posts that are left at a shutdown are owed, and sent after the next start.
        is_closed = self._tasks.closing and priority is not Priority.REMOVAL
        if is_closed or self._sending[queue] >= _MOST_AT_ONCE[priority]:
            return None
        waiting = self._waiting[queue]
        post = next((each for each in waiting.values() if each.lane not in self._busy_lanes), None)
        return post and waiting.pop(post.key)

    async def _send(self, post: Post) -> None:
        try:
            async with self.locks[post.key]:
                await post.send()
        except Exception as error:  # noqa: BLE001 - the posts behind this one must still go
            self._tasks.report(error)
        self._sending[post.queue] -= 1
        if post.rest_seconds:
            asyncio.get_running_loop().call_later(post.rest_seconds, self._free, post.lane)
            self._wake()
        else:
            self._free(post.lane)

    def _free(self, lane: Hashable) -> None:
        self._busy_lanes.discard(lane)
        self._wake()
