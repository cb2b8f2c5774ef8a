"""Showing each tournament that is announced: its table, at a bounded rate, and its news."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from bot.core.links import Links
from bot.core.runtime.backoff import Backoff
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.discord_io.channels import Channels
from bot.discord_io.errors import DELIVERY_ERRORS, is_final
from bot.discord_io.names import Names
from bot.discord_io.outbox import Outbox, Post, Priority
from bot.discord_io.reply import Replies, Reply
from bot.tournaments.screens.news import after_game_screen, news_screens
from bot.tournaments.screens.tournament import people_named_in, table_screen
from bot.tournaments.service.rounds import Rounds, prospects_after_games
from bot.tournaments.service.store import TournamentNews
from chessling.game.clock import Millis
from storage.engine.shards import Shards
from storage.tournaments.tournaments import TournamentRecord

SECONDS_BETWEEN_EDITS = 3


@dataclass
class TournamentPublisher:
    _rounds: Rounds
    _links: Links
    _channels: Channels
    _outbox: Outbox
    _names: Names
    _replies: Replies
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._backoff = Backoff()

    async def show_owed(self, shards: Shards, _: Millis) -> None:
        for tournament_id, version in await self._rounds.unshown(shards):
            is_on_its_way = ("tournament", tournament_id) in self._outbox
            if not is_on_its_way and self._backoff.admit((tournament_id, version)):
                self.hear(TournamentNews(tournament_id))

    def hear(self, news: TournamentNews) -> None:
        key = "tournament", news.tournament_id
        reply = None if key in self._outbox else self._replies.to(news.request)
        show = partial(self._show_latest, news.tournament_id, reply)
        post = Post(key, show, Priority.EVENT, rest_seconds=SECONDS_BETWEEN_EDITS)
        if reply:
            reply.lend_to(self._outbox.send_now(post))
        else:
            self._outbox.put(post)

    async def _show_latest(self, tournament_id: int, reply: Reply | None) -> None:
        if reply:
            await reply.borrowed()
        await self._show(await self._rounds.load(tournament_id), reply)

    async def _show(self, record: TournamentRecord, reply: Reply | None) -> None:
        """After a failure that may pass, the rest stays owed."""
        shown, log = record.shown, record.tournament.log
        names = await self._names.shown(record.venue.guild_id, people_named_in(record))
        try:
            await self._tell_players(record, names)
            shown = shown._replace(message_id=await self._show_table(record, names, reply))
            for index in range(shown.announced, len(log)):
                screens = news_screens(replace(record, shown=shown), log[index], names)
                for part, screen in enumerate(screens):
                    nonce = f"n{record.id}.{index}.{part}"
                    await self._channels.post(record.venue, screen, nonce, routine=True)
                shown = shown._replace(announced=index + 1)
            shown = shown._replace(version=record.version)
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered(f"show tournament {record.id}", error)
            if is_final(error):
                shown = shown._replace(version=record.version)
        await self._rounds.save_shown(record, shown)

    async def _tell_players(self, record: TournamentRecord, names: Mapping[int, str]) -> None:
        """In the thread of each game that has ended, say where its players now stand."""
        for game_id, prospects in prospects_after_games(record, now()).items():
            thread = replace(record.venue, channel_id=record.untold[game_id])
            screen = after_game_screen(record, game_id, prospects, names)
            try:
                await self._channels.post(thread, screen, f"p{game_id}", routine=True)
            except DELIVERY_ERRORS as error:
                if not is_final(error):
                    raise
            await self._rounds.mark_told(game_id)

    async def _show_table(
        self, record: TournamentRecord, names: Mapping[int, str], reply: Reply | None
    ) -> int:
        screen = table_screen(record, names, has_live_board=self._links.is_on)
        old = record.shown.message_id
        if old and await self._channels.edit(record.venue, old, screen, routine=True):
            return old
        nonce = f"t{record.id}.{(old or 0) % 10**9}"
        return await self._channels.post(record.venue, screen, nonce, reply, routine=True)
