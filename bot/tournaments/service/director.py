"""Keeping tournaments going, after each commit that affects one and when a round is due."""

from functools import partial

from bot.core.commits import GameNews
from bot.core.runtime.backoff import Backoff
from bot.core.runtime.reruns import Reruns
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.core.runtime.workers import Workers
from bot.tournaments.service.rounds import Rounds
from bot.tournaments.service.store import TournamentNews
from chessling.game.clock import Millis
from storage.engine.shards import Shards
from storage.records import Notice


class Director:
    def __init__(self, rounds: Rounds, workers: Workers, tasks: Tasks) -> None:
        self._rounds = rounds
        self._workers = workers
        self._tasks = tasks
        self._runs = Reruns(tasks)
        self._backoff = Backoff()

    async def take_up_due(self, shards: Shards, at: Millis) -> Millis | None:
        due_times = await self._rounds.due_times(shards, at)
        for tournament_id, due_at in due_times.items():
            if due_at <= at and self._backoff.admit((tournament_id, due_at)):
                self._wake(tournament_id)
        return min((due_at for due_at in due_times.values() if due_at > at), default=None)

    def hear_game(self, news: GameNews) -> None:
        record = news.record
        if record.game.terms.in_tournament and (
            record.game.outcome or record.notice is Notice.MOVED
        ):
            self._tasks.spawn(self._rounds.note_change_of(record.id, now()))

    def hear_tournament(self, news: TournamentNews) -> None:
        self._wake(news.tournament_id)

    def _wake(self, tournament_id: int) -> None:
        in_worker = partial(self._workers.run, ("tournament", tournament_id))
        self._runs.ask(tournament_id, partial(self._rounds.carry_on, tournament_id, in_worker, now))
