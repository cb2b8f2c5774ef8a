"""Stored work that no request starts, such as what a crash left undone and what lapses."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.core.commits import Commits
from bot.core.runtime.reruns import Reruns
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import elapsed, now
from bot.play.service.owed_work import OwedWork
from bot.play.uptime.downtime import Downtime
from chessling.game.clock import SECOND, Millis
from storage.engine.shards import Shards
from storage.games.schedule import WAIT_IN_A_FAST_GAME

Chore = Callable[[Shards, Millis], Awaitable[Millis | None]]
"""A chore does what is due in these shards' servers. It may return when to run next."""


@dataclass
class Sweep:
    """Runs each chore at intervals, after downtime, and when `commits.sweeps` asks for it."""

    _commits: Commits
    _owed_work: OwedWork
    _downtime: Downtime
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._runs = Reruns(self._tasks)
        self.chores: list[Chore] = [self._announce_owed, self._start_unseen_clocks]
        self._due_at: Millis | None = None
        self._ran_at = -math.inf

    @property
    def seconds_to_next_run(self) -> float:
        routine = self._ran_at + self._downtime.interval - elapsed()
        return min(routine, (self._due_at - now()) / SECOND) if self._due_at else routine

    def start_if_due(self) -> None:
        if self.seconds_to_next_run < 0.001:
            self._due_at, self._ran_at = None, elapsed()
            for chore in self.chores:
                self._runs.ask(chore, partial(self._run, chore))

    def run_by(self, at: Millis) -> None:
        self._due_at = min(at, self._due_at or at)

    async def _run(self, chore: Chore) -> None:
        if again_at := await chore(self._downtime.up, now()):
            self._commits.sweeps.announce(again_at)

    async def _start_unseen_clocks(self, shards: Shards, at: Millis) -> None:
        if at >= self._downtime.ended_at + WAIT_IN_A_FAST_GAME:  # Pages need time to come back.
            await self._owed_work.start_unseen_clocks(shards, at)

    async def _announce_owed(self, shards: Shards, at: Millis) -> None:
        owed_work = self._owed_work
        for game_id in await owed_work.games(shards, self._downtime.ended_at, at):
            # Each game has its own task, so that one that fails is logged and stops no other.
            await self._tasks.spawn(owed_work.announce_again(game_id))
