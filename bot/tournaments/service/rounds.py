"""What a tournament does by itself: start, pair a round, and open and end its games."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.core.commits import Commits
from bot.core.store import Store
from bot.core.threads import NoThread, Obstacle, Threads
from bot.locales import words_for
from bot.play.service.games import Games, Stale
from bot.tournaments.service.store import TournamentNews, TournamentStore
from bot.tournaments.service.tournaments import ratings_of
from chessling.game.clock import MINUTE, SECOND, Millis
from chessling.rules.legality import GameOver
from chessling.tournament import entries, games, rounds, schedule
from chessling.tournament.event import Pairing, System, Tournament, TournamentOver
from chessling.tournament.prospects import Prospect, prospect
from chessling.tournament.standings import standings
from storage.engine.driver import Conflict, Database
from storage.engine.shards import Shards
from storage.games import pauses
from storage.records import Notice, StoredGame, Venue
from storage.tournaments import rounds as stored
from storage.tournaments import tournaments
from storage.tournaments.tournaments import Shown, TournamentRecord

Now = Callable[[], Millis]
"""Opening a round's threads can take minutes, so the time is read again at each step."""
Worker = Callable[[Callable[[], Tournament]], Awaitable[Tournament]]

_TIME_TO_OPEN = 10 * SECOND
"""A game that is still missing after this time is tried again."""
_LONGEST_WAIT = 5 * MINUTE
_LONGEST_WAIT_FOR_DISCORD = 30 * SECOND
_TIME_TO_MOVE = MINUTE
"""A game without a thread stays paused for this long after the next attempt is due."""


@dataclass
class Rounds:
    _db: Database
    _commits: Commits
    _store: Store
    _games: Games
    _threads: Threads
    _events: TournamentStore

    def __post_init__(self) -> None:
        self.load = self._events.get

    async def carry_on(self, tournament_id: int, in_worker: Worker, now: Now) -> None:
        """Do all that is due. Each step is a commit, so any process can take up the rest."""
        record = await self._events.change(tournament_id, lambda same: same, now())
        if not record.tournament.is_over and await self._threads.is_deleted(record.venue):
            with suppress(TournamentOver):
                await self._events.change(tournament_id, rounds.cancel, now())
            return
        if schedule.is_start_due(record.tournament, now()):
            ratings = await ratings_of(self._db, record)
            start = partial(rounds.start_on_time, ratings=ratings, now=now())
            record = await self._events.change(tournament_id, start, now())
        if _is_about_to_seat_players(record.tournament, now()):
            record = await self._without_departed(record, now())
        if schedule.is_round_due(record.tournament, now()):
            record = await self._pair(record, in_worker, now())
        tournament = record.tournament
        for board in tournament.boards:
            if board.game_id in record.channels and games.leavers(tournament, board):
                await self._end_game(tournament, board, now())
        times = schedule.due_at(tournament), await self._seat_players(record, now)
        due_at = min(filter(None, times), default=None)
        await stored.rest_until(self._db, record, due_at)
        if due_at:
            self._commits.sweeps.announce(due_at)

    async def note_change_of(self, game_id: int, at: Millis) -> None:
        if tournament_id := await stored.touch_by_game(self._db, game_id, at):
            self._events.news.announce(TournamentNews(tournament_id))

    async def due_times(self, shards: Shards, at: Millis) -> dict[int, Millis]:
        for game_id in await stored.ended_unnoticed(self._db, shards):
            await self.note_change_of(game_id, at)
        return await stored.due_times(self._db, shards)

    async def note_thread_deleted(self, channel_id: int, at: Millis) -> None:
        if tournament_id := await stored.mark_thread_deleted(self._db, channel_id, at):
            self._events.news.announce(TournamentNews(tournament_id))

    async def note_channel_deleted(self, guild_id: int, channel_id: int) -> None:
        for listing in await tournaments.current(self._db, guild_id):
            if listing.venue.channel_id == channel_id:
                self._events.news.announce(TournamentNews(listing.id))

    async def unshown(self, shards: Shards) -> list[tuple[int, int]]:
        return await stored.unshown(self._db, shards)

    async def save_shown(self, record: TournamentRecord, shown: Shown) -> None:
        await stored.save_shown(self._db, record, shown)

    async def mark_told(self, game_id: int) -> None:
        await stored.mark_told(self._db, game_id)

    async def _without_departed(self, record: TournamentRecord, at: Millis) -> TournamentRecord:
        people = record.tournament.people.values()
        if departed := await self._threads.departed(record.venue.guild_id, people):
            withdraw = partial(entries.without_departed, user_ids=departed)
            return await self._events.change(record.id, withdraw, at)
        return record

    async def _pair(
        self, record: TournamentRecord, in_worker: Worker, at: Millis
    ) -> TournamentRecord:
        """If the tournament changes during the pairing, the round is paired again."""
        seen = record.tournament
        job = partial(rounds.pair, seen, at)
        paired = await in_worker(job) if seen.system is System.SWISS else job()
        return await self._events.change(
            record.id, lambda latest: paired if latest == seen else latest, at
        )

    async def _seat_players(self, record: TournamentRecord, now: Now) -> Millis | None:
        """Open a thread for each game that lacks one. Returns when to look again, if any did."""
        stranded = await stored.games_without_thread(self._db, record.id)
        waiting, wait = games.to_open(record.tournament), _time_to_next_attempt(record, now())
        if not (stranded or waiting):
            await self._note_obstacle(record, None, now())
            return None
        for game_id in stranded:
            scope = pauses.Scope(record.venue.guild_id, game_id)
            await pauses.begin(self._db, scope, now(), ends_at=now() + wait + _TIME_TO_MOVE)
        try:
            for board in record.tournament.undecided:
                if board.game_id in stranded:
                    await self._move_game(record, board, now)
            for board in waiting:
                await self._start_game(record, board, now)
        except NoThread as refusal:
            await self._note_obstacle(record, refusal.cause, now())
        return now() + wait

    async def _note_obstacle(
        self, record: TournamentRecord, cause: Obstacle | None, at: Millis
    ) -> None:
        if cause != (record.obstruction.cause if record.obstruction else None):
            await stored.save_obstacle(self._db, record.id, cause.value if cause else None, at)
            self._events.news.announce(TournamentNews(record.id))

    async def _start_game(self, record: TournamentRecord, board: Pairing, now: Now) -> None:
        if not await stored.claim(self._db, record.id, board, now(), now() + _TIME_TO_OPEN):
            return
        game = games.begin(record.tournament, board)
        thread = await self._open_thread(record, board)
        with suppress(Conflict):
            async with self._commits.open(None) as commit:
                made = await self._store.start(commit, game, thread, record.language, now())
                await stored.attach_game(commit.tx, record.id, board, made.id, now())
                commit.announce(self._events.news, TournamentNews(record.id))

    async def _move_game(self, record: TournamentRecord, board: Pairing, now: Now) -> None:
        def move(game: StoredGame) -> StoredGame:
            if game.venue.channel_id != record.channels.get(game.id):
                raise Stale
            return replace(game, venue=thread).with_notice(Notice.MOVED)

        assert board.game_id is not None
        thread = await self._open_thread(record, board)
        await pauses.end(self._db, pauses.Scope(thread.guild_id, board.game_id), now())
        with suppress(GameOver, Stale):
            await self._games.apply_ruling(board.game_id, move, now())

    async def _open_thread(self, record: TournamentRecord, board: Pairing) -> Venue:
        """The first board's ping adds the players to the thread. Only the others are invited."""
        title = words_for(record.language)("tournament-thread", round=board.round)
        game = games.begin(record.tournament, board)
        unpinged = await stored.never_pinged(self._db, game.people.values())
        thread = await self._threads.open_thread(record.venue, game, title)
        await self._threads.invite(thread, unpinged)
        return thread

    async def _end_game(self, tournament: Tournament, board: Pairing, at: Millis) -> None:
        def end(record: StoredGame) -> StoredGame:
            if ended := games.ended(tournament, board, record.game):
                return record.with_game(ended)
            raise Stale

        assert board.game_id is not None
        with suppress(GameOver, Stale):
            await self._games.apply_ruling(board.game_id, end, at)


def prospects_after_games(record: TournamentRecord, at: Millis) -> dict[int, dict[int, Prospect]]:
    """For each game whose players have not been told yet, their prospects by starting number."""
    if not record.untold:
        return {}
    tournament = rounds.advance(record.tournament, at)
    table = standings(tournament)
    return {
        board.game_id: {
            s.player: prospect(tournament, table, s.player) for s in tournament.sides(board)
        }
        for board in tournament.boards
        if board.game_id and board.game_id in record.untold
    }


def _is_about_to_seat_players(tournament: Tournament, now: Millis) -> bool:
    opens_games = tournament.is_season and bool(games.to_open(tournament))
    return opens_games or schedule.is_round_due(tournament, now)


def _time_to_next_attempt(record: TournamentRecord, now: Millis) -> Millis:
    """The wait is as long as the obstacle has lasted, so it doubles with each attempt."""
    if record.obstruction is None:
        return _TIME_TO_OPEN
    cause, since = record.obstruction
    longest = _LONGEST_WAIT_FOR_DISCORD if cause == Obstacle.DISCORD else _LONGEST_WAIT
    return min(max(_TIME_TO_OPEN, now - since), longest)
