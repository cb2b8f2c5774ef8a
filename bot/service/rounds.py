"""What a tournament does by itself: pair a round, make its games, and end those that must end."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.locales import words_for
from bot.service.commits import Commits
from bot.service.games import Games, Stale
from bot.service.store import Store
from bot.service.threads import NoThread, Threads
from bot.service.tournaments import TournamentNews, Tournaments
from chessling.clock import MINUTE, SECOND, Millis
from chessling.rules import GameOver
from chessling.tournament import games, rounds
from chessling.tournament.event import Pairing, Presence, Stage, System, Tournament, TournamentOver
from chessling.tournament.standings import winners
from storage import members, pauses, tournaments
from storage import rounds as stored
from storage.driver import Conflict, Database
from storage.records import Notice, StoredGame, Venue
from storage.shards import Shards
from storage.tournaments import Shown, TournamentRecord

Now = Callable[[], Millis]
"""Opening a round's threads can take minutes, so one reading of the time will not do."""
Worker = Callable[[Callable[[], Tournament]], Awaitable[Tournament]]

_TIME_TO_OPEN = 10 * SECOND
"""After this, a game that is still missing is tried again."""
_TIME_TO_MOVE = MINUTE
"""A game without a thread is paused so long, and again at each attempt."""


class Rounds:
    def __init__(
        self,
        db: Database,
        commits: Commits,
        store: Store,
        ongoing: Games,
        threads: Threads,
        events: Tournaments,
    ) -> None:
        self._db = db
        self._commits = commits
        self._store = store
        self._games = ongoing
        self._threads = threads
        self._tournaments = events

    async def carry_on(self, tournament_id: int, in_worker: Worker, now: Now) -> None:
        """Do all that is due. Each step is a commit, so any process can take up the rest."""
        record = await self._tournaments.change(tournament_id, lambda same: same, now())
        if not record.tournament.is_over and await self._threads.is_deleted(record.venue):
            with suppress(TournamentOver):
                record = await self._tournaments.change(tournament_id, rounds.cancel, now())
        if rounds.is_round_due(record.tournament, now()):
            record = await self._without_departed(record, now())
        if rounds.is_round_due(record.tournament, now()):
            record = await self._pair(record, in_worker, now())
        tournament = record.tournament
        for board in tournament.boards:
            if board.game_id in record.channels and games.may_have_to_end(tournament, board):
                await self._end_game(tournament, board, now())
        if tournament.stage is Stage.FINISHED:
            await stored.note_winners(self._db, record.id, winners(tournament))
        due_at = tournament.next_round_at
        if await self._seat_players(record, now):
            due_at = now() + _TIME_TO_OPEN
        await stored.rest_until(self._db, record, due_at)
        if due_at:
            self._commits.sweeps.announce(due_at)

    async def note_change_of(self, game_id: int, at: Millis) -> None:
        if tournament_id := await stored.note_change_of_game(self._db, game_id, at):
            self._tournaments.news.announce(TournamentNews(tournament_id))

    async def due_times(self, shards: Shards, at: Millis) -> dict[int, Millis]:
        for game_id in await stored.ended_unnoticed(self._db, shards):
            await self.note_change_of(game_id, at)
        return await stored.due_times(self._db, shards)

    async def note_thread_deleted(self, channel_id: int, at: Millis) -> None:
        if tournament_id := await stored.note_thread_deleted(self._db, channel_id, at):
            self._tournaments.news.announce(TournamentNews(tournament_id))

    async def note_channel_deleted(self, guild_id: int, channel_id: int) -> None:
        for listing in await tournaments.current(self._db, guild_id):
            if listing.venue.channel_id == channel_id:
                self._tournaments.news.announce(TournamentNews(listing.id))

    async def unshown(self, shards: Shards) -> list[tuple[int, int]]:
        return await stored.unshown(self._db, shards)

    async def note_shown(self, record: TournamentRecord, shown: Shown) -> int | None:
        return await stored.note_shown(self._db, record, shown)

    async def _without_departed(self, record: TournamentRecord, at: Millis) -> TournamentRecord:
        """Nor those whom a moderator has barred since they joined."""

        def withdraw(tournament: Tournament) -> Tournament:
            for number in tournament.playing:
                if presence := out.get(tournament.people[number]):
                    tournament = tournament.with_presence(number, presence)
            return tournament

        guild_id, people = record.venue.guild_id, record.tournament.people.values()
        out = dict.fromkeys(await self._threads.departed(guild_id, people), Presence.WITHDRAWN)
        out |= dict.fromkeys(await members.barred(self._db, guild_id, people), Presence.REMOVED)
        return await self._tournaments.change(record.id, withdraw, at) if out else record

    async def _pair(
        self, record: TournamentRecord, in_worker: Worker, at: Millis
    ) -> TournamentRecord:
        """If someone enters or leaves meanwhile, the news of that has the round paired afresh."""
        seen = record.tournament
        job = partial(rounds.pair, seen)
        paired = await in_worker(job) if seen.system is System.SWISS else job()
        return await self._tournaments.change(
            record.id, lambda latest: paired if latest == seen else latest, at
        )

    async def _seat_players(self, record: TournamentRecord, now: Now) -> bool:
        """Open a thread for each game that lacks one. Returns whether any did."""
        boards = record.tournament.undecided
        stranded = await stored.games_without_thread(self._db, record.id)
        waiting = [board for board in boards if board.game_id is None]
        for game_id in stranded:
            scope = pauses.Scope(record.venue.guild_id, game_id)
            await pauses.begin(self._db, scope, now(), ends_at=now() + _TIME_TO_MOVE)
        with suppress(NoThread):
            for board in boards:
                if board.game_id in stranded:
                    await self._move_game(record, board, now)
            await self._start_games(record, waiting, now)
        return bool(stranded or waiting)

    async def _start_games(self, record: TournamentRecord, boards: list[Pairing], now: Now) -> None:
        for board in boards:
            if not await stored.claim(self._db, record.id, board, now(), now() + _TIME_TO_OPEN):
                continue
            game = games.begin(record.tournament, board)
            thread = await self._open_thread(record, board)
            with suppress(Conflict):
                async with self._commits.open(None) as commit:
                    made = await self._store.start(commit, game, thread, record.language, now())
                    await stored.note_game(commit.tx, record.id, board, made.id, now())
                    commit.announce(self._tournaments.news, TournamentNews(record.id))

    async def _move_game(self, record: TournamentRecord, board: Pairing, now: Now) -> None:
        def move(game: StoredGame) -> StoredGame:
            if game.venue.channel_id != record.channels.get(game.id):
                raise Stale
            return replace(game, venue=thread).with_notice(Notice.MOVED)

        assert board.game_id is not None
        thread = await self._open_thread(record, board)
        await pauses.end(self._db, pauses.Scope(thread.guild_id, board.game_id), now())
        with suppress(GameOver, Stale):
            await self._games.impose(board.game_id, move, now())

    async def _open_thread(self, record: TournamentRecord, board: Pairing) -> Venue:
        title = words_for(record.language)("tournament-thread", round=board.round)
        game = games.begin(record.tournament, board)
        return await self._threads.open_thread(record.venue, game, title, invite=False)

    async def _end_game(self, tournament: Tournament, board: Pairing, at: Millis) -> None:
        def end(record: StoredGame) -> StoredGame:
            if ended := games.ended(tournament, board, record.game):
                return record.with_game(ended)
            raise Stale

        assert board.game_id is not None
        with suppress(GameOver, Stale):
            await self._games.impose(board.game_id, end, at)
