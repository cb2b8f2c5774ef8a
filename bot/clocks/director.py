"""Keeping tournaments going: after each commit that bears on one, and when a round falls due."""

from functools import partial

from bot.opponent.workers import Workers
from bot.runtime.backoff import Backoff
from bot.runtime.locks import Locks
from bot.runtime.tasks import Tasks
from bot.runtime.time import now
from bot.service.commits import GameNews
from bot.service.service import Service
from chessling.clock import Millis
from storage.records import Notice
from storage.shards import Shards


class Director:
    def __init__(self, service: Service, workers: Workers, tasks: Tasks) -> None:
        self._rounds = service.rounds
        self._workers = workers
        self._tasks = tasks
        self._running = Locks()
        self._waiting: set[int] = set()
        self._backoff = Backoff()
        service.commits.games.subscribe(self._hear)
        service.tournaments.news.subscribe(lambda news: self._wake(news.tournament_id))

    async def take_up_due(self, shards: Shards, at: Millis) -> Millis | None:
        due_times = await self._rounds.due_times(shards, at)
        for tournament_id, due_at in due_times.items():
            if due_at <= at and self._backoff.admit((tournament_id, due_at)):
                self._wake(tournament_id)
        return min((due_at for due_at in due_times.values() if due_at > at), default=None)

    def _hear(self, news: GameNews) -> None:
        record = news.record
        if record.game.terms.strict and (record.game.outcome or record.notice is Notice.MOVED):
            self._tasks.spawn(self._rounds.note_change_of(record.id, now()))

    def _wake(self, tournament_id: int) -> None:
        if tournament_id not in self._waiting:
            self._waiting.add(tournament_id)
            self._tasks.spawn(self._carry_on(tournament_id))

    async def _carry_on(self, tournament_id: int) -> None:
        async with self._running[tournament_id]:
            self._waiting.discard(tournament_id)
            if not self._tasks.closing:
                in_worker = partial(self._workers.run, ("tournament", tournament_id))
                await self._rounds.carry_on(tournament_id, in_worker, now)
