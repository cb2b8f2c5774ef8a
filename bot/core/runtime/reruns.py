"""Background work that runs once at a time for each key, and again if asked meanwhile."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from bot.core.runtime.tasks import Tasks

Work = Callable[[], Awaitable[object]]


class Reruns:
    """The work must load the latest state itself, since one run answers many requests."""

    def __init__(self, tasks: Tasks, seconds_between: float = 0) -> None:
        self._tasks = tasks
        self._seconds_between = seconds_between
        self._next: dict[Hashable, Work | None] = {}
        """For each key that is busy, the work that is to run next."""

    def __contains__(self, key: Hashable) -> bool:
        return key in self._next

    def ask(self, key: Hashable, work: Work) -> "asyncio.Task[None] | None":
        """Returns the task if the work starts now."""
        if key in self._next:
            self._next[key] = work
        elif not self._tasks.closing:
            self._next[key] = None
            return self._tasks.spawn(self._run(key, work))
        return None

    async def _run(self, key: Hashable, work: Work) -> None:
        try:
            await work()
        finally:
            if self._seconds_between:
                asyncio.get_running_loop().call_later(self._seconds_between, self._go_on, key)
            else:
                self._go_on(key)

    def _go_on(self, key: Hashable) -> None:
        if work := self._next.pop(key):
            self.ask(key, work)
