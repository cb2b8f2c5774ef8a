"""How every change to a tournament is made: load, apply a pure rule, save, announce."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.core.commits import Commit, Commits, retrying
from bot.core.requests import Request
from bot.core.runtime.locks import Locks
from bot.core.runtime.signal import Signal
from bot.core.store import Store
from chessling.game.clock import Millis
from chessling.refusal import Refusal
from chessling.tournament import entries, games, rounds, series
from chessling.tournament.decisions import GameCannotGoOn
from chessling.tournament.event import Tournament
from storage import members
from storage.engine.driver import Conflict, Database
from storage.games import loading
from storage.tournaments import tournaments
from storage.tournaments.tournaments import TournamentRecord

Rule = Callable[[Tournament], Tournament]


class TournamentNews(NamedTuple):
    tournament_id: int
    request: Request | None = None
    """The request that created the tournament. The table is posted as the answer to it."""


class NoSuchTournament(Refusal):
    pass


class ChannelHasTournament(Refusal):
    pass


class TournamentStore:
    """It trusts its caller. `Tournaments` decides who may do what."""

    def __init__(self, db: Database, commits: Commits, store: Store) -> None:
        self._db = db
        self._commits = commits
        self._store = store
        self._locks = Locks()
        self.news = Signal[TournamentNews]()

    async def get(self, tournament_id: int) -> TournamentRecord:
        if record := await tournaments.load(self._db, tournament_id):
            return record
        raise NoSuchTournament

    async def add(self, request: Request, tournament: Tournament, language: str) -> None:
        try:
            async with self._commits.open(request) as commit:
                record = TournamentRecord(0, request.venue, language, request.user_id, tournament)
                await self._insert(commit, record, request.at, request)
        except Conflict:
            raise ChannelHasTournament from None

    async def applied(self, record: TournamentRecord, rule: Rule, at: Millis) -> Tournament:
        """What a rule would lead to. Bars and the time are taken into account first."""
        tournament, guild_id = record.tournament, record.venue.guild_id
        barred = await members.barred(self._db, guild_id, tournament.people.values())
        tournament = rounds.advance(entries.without_barred(tournament, barred), at)
        after = rule(tournament)
        if tournament.is_over and not after.is_over:
            others = await tournaments.current(self._db, guild_id)
            if any(o.id != record.id and o.venue == record.venue for o in others):
                raise ChannelHasTournament
        await self._require_channels_free(tournament, after)
        return after if after is tournament else rounds.advance(after, at)

    async def change(
        self, tournament_id: int, rule: Rule, at: Millis, request: Request | None = None
    ) -> TournamentRecord:
        """One transaction saves the change, the games that it affects, and next week's event."""

        async def attempt() -> TournamentRecord:
            record = await self.get(tournament_id)
            after, following = series.hand_on(await self.applied(record, rule, at), at)
            if after == record.tournament:
                return record
            async with self._commits.open(request) as commit:
                await tournaments.update(commit.tx, record, after, at)
                await self._change_games(commit, record.tournament, after, at)
                commit.announce(self.news, TournamentNews(record.id))
                if following:
                    known = record.venue, record.language, record.organiser_id
                    await self._insert(commit, TournamentRecord(0, *known, following), at)
            return replace(record, tournament=after, version=record.version + 1)

        async with self._locks[tournament_id]:
            return await retrying(attempt)

    async def _insert(
        self, commit: Commit, record: TournamentRecord, at: Millis, request: Request | None = None
    ) -> None:
        """Give a new tournament its id, and store it."""
        new_id = await commit.tx.next_id("tournaments")
        await tournaments.insert(commit.tx, replace(record, id=new_id), at)
        commit.announce(self.news, TournamentNews(new_id, request))

    async def _change_games(
        self, commit: Commit, before: Tournament, after: Tournament, at: Millis
    ) -> None:
        old = {board.game_id: board for board in before.boards if board.game_id}
        changed = {b.game_id: b for b in after.boards if b.game_id and b != old.get(b.game_id)}
        for stored in await loading.games(commit.tx, sorted(changed)) if changed else ():
            outcome = stored.game.outcome
            if (outcome.ending if outcome else None) != old[stored.id].ending:
                raise Conflict  # The game has ended, or was voided, since the tournament was read.
            game = games.following(changed[stored.id], stored.game)
            unrated = replace(stored.with_game(game), rating_changes={})
            await self._store.save_in(commit, stored, unrated, at)

    async def _require_channels_free(self, before: Tournament, after: Tournament) -> None:
        """Refuse to reopen a game in a channel where one of its players has begun another."""
        reopened = {b.game_id for b in after.undecided} - {b.game_id for b in before.undecided}
        for game_id in filter(None, reopened):
            stored = await self._store.get(game_id)
            for user_id in stored.game.people.values():
                if await loading.ongoing_game_id(self._db, stored.venue.channel_id, user_id):
                    raise GameCannotGoOn
