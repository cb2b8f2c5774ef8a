"""Showing each tournament that is announced: its table, at a bounded rate, and its news."""

from dataclasses import replace
from functools import partial

from bot.delivery.channels import Channels
from bot.delivery.errors import DELIVERY_ERRORS, is_final
from bot.delivery.names import Names
from bot.delivery.reply import Replies, Reply
from bot.runtime.backoff import Backoff
from bot.runtime.reruns import Reruns
from bot.runtime.tasks import Tasks
from bot.service.service import Service
from bot.service.tournaments import TournamentNews
from bot.ui.tournament import news_screen, table_screen
from chessling.clock import Millis
from storage.records import MessageRef
from storage.shards import Shards
from storage.tournaments import Shown, TournamentRecord

SECONDS_BETWEEN_EDITS = 3


class TournamentPublisher:
    def __init__(
        self, service: Service, channels: Channels, names: Names, replies: Replies, tasks: Tasks
    ) -> None:
        self._service = service
        self._channels = channels
        self._names = names
        self._replies = replies
        self._tasks = tasks
        self._runs = Reruns(tasks, SECONDS_BETWEEN_EDITS)
        self._backoff = Backoff()

    async def show_owed(self, shards: Shards, _: Millis) -> None:
        for tournament_id, version in await self._service.rounds.unshown(shards):
            if tournament_id not in self._runs and self._backoff.admit((tournament_id, version)):
                self.hear(TournamentNews(tournament_id))

    def hear(self, news: TournamentNews) -> None:
        reply = self._replies.to(news.request)
        show = partial(self._show_latest, news.tournament_id, reply)
        if (task := self._runs.ask(news.tournament_id, show)) and reply:
            reply.lend_to(task)

    async def _show_latest(self, tournament_id: int, reply: Reply | None) -> None:
        if reply:
            await reply.borrowed()
        await self._show(await self._service.tournaments.get(tournament_id), reply)

    async def _show(self, record: TournamentRecord, reply: Reply | None) -> None:
        """A failure that may pass leaves the rest owed."""
        shown = record.shown
        milestone = record.tournament.round + record.tournament.is_over
        try:
            shown = shown._replace(message_id=await self._show_table(record, reply))
            if shown.announced < milestone:
                screen, nonce = (
                    news_screen(replace(record, shown=shown)),
                    f"n{record.id}.{milestone}",
                )
                await self._channels.post(record.venue, screen, nonce, routine=True)
            shown = Shown(shown.message_id, record.version, milestone)
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered(f"show tournament {record.id}", error)
            if is_final(error):
                shown = shown._replace(version=record.version)
        kept = await self._service.rounds.note_shown(record, shown)
        for message_id in {record.shown.message_id, shown.message_id} - {kept}:
            if message_id:
                await self._channels.remove(MessageRef(record.venue.channel_id, message_id))

    async def _show_table(self, record: TournamentRecord, reply: Reply | None) -> int:
        names = await self._names.shown(record.venue.guild_id, record.tournament.people.values())
        screen, old = table_screen(record, names), record.shown.message_id
        if old and await self._channels.edit(record.venue, old, screen, routine=True):
            return old
        nonce = f"t{record.id}.{(old or 0) % 10**9}"
        return await self._channels.post(record.venue, screen, nonce, reply, routine=True)
