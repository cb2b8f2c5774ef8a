"""What a tournament does by itself: pair a round, make its games, and end those that must end."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.locales import words_for
from bot.service.commits import Commits
from bot.service.games import Games, Stale
from bot.service.places import NoThread, Places
from bot.service.store import Store
from bot.service.tournaments import TournamentNews, Tournaments
from chessling.clock import SECOND, Millis
from chessling.rules import GameOver
from chessling.tournament import games, rounds
from chessling.tournament.event import Pairing, Presence, Stage, System, Tournament
from chessling.tournament.standings import winners
from storage import rounds as stored
from storage.driver import Conflict, Database
from storage.records import Notice, Record, Venue
from storage.shards import Shards
from storage.tournaments import Shown, TournamentRecord

Now = Callable[[], Millis]
"""Opening a round's threads can take minutes, so one reading of the time will not do."""
Worker = Callable[[Callable[[], Tournament]], Awaitable[Tournament]]

_TIME_TO_OPEN = 10 * SECOND
"""After this, a game that is still missing is tried again."""


class Rounds:
    def __init__(
        self,
        db: Database,
        commits: Commits,
        store: Store,
        ongoing: Games,
        places: Places,
        tournaments: Tournaments,
    ) -> None:
        self._db = db
        self._commits = commits
        self._store = store
        self._games = ongoing
        self._places = places
        self._tournaments = tournaments

    async def carry_on(self, tournament_id: int, in_worker: Worker, now: Now) -> None:
        """Do all that is due. Each step is a commit, so any process can take up the rest."""
        record = await self._tournaments.change(tournament_id, lambda same: same, now())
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
        if waiting := [board for board in tournament.undecided if board.game_id is None]:
            with suppress(NoThread):
                await self._start_games(record, waiting, now)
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

    async def replace_thread(self, channel_id: int, at: Millis) -> None:
        """A game whose thread was deleted goes on in a new one."""

        def move(game: Record) -> Record:
            if game.venue.channel_id != channel_id:
                raise Stale
            return replace(game, venue=thread).with_notice(Notice.MOVED)

        if found := await stored.game_in(self._db, channel_id):
            tournament_id, game_id = found
            record = await self._tournaments.get(tournament_id)
            board = next(board for board in record.tournament.boards if board.game_id == game_id)
            with suppress(NoThread, GameOver, Stale):
                thread = await self._open_thread(record, board)
                await self._games.impose(game_id, move, at)

    async def unshown(self, shards: Shards) -> list[tuple[int, int]]:
        return await stored.unshown(self._db, shards)

    async def note_shown(self, record: TournamentRecord, shown: Shown) -> int | None:
        return await stored.note_shown(self._db, record, shown)

    async def _without_departed(self, record: TournamentRecord, at: Millis) -> TournamentRecord:
        def withdraw(tournament: Tournament) -> Tournament:
            for number in tournament.playing:
                if tournament.people[number] in gone:
                    tournament = tournament.with_presence(number, Presence.WITHDRAWN)
            return tournament

        gone = await self._places.departed(record.venue.guild_id, record.tournament.people.values())
        return await self._tournaments.change(record.id, withdraw, at) if gone else record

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

    async def _open_thread(self, record: TournamentRecord, board: Pairing) -> Venue:
        title = words_for(record.language)("tournament-thread", round=board.round)
        game = games.begin(record.tournament, board)
        return await self._places.open_thread(record.venue, game, title, invite=False)

    async def _end_game(self, tournament: Tournament, board: Pairing, at: Millis) -> None:
        def end(record: Record) -> Record:
            if ended := games.ended(tournament, board, record.game):
                return record.with_game(ended)
            raise Stale

        assert board.game_id is not None
        with suppress(GameOver, Stale):
            await self._games.impose(board.game_id, end, at)
