"""What organisers and players can do to a tournament, and who may see it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.runtime.locks import Locks
from bot.runtime.signal import Signal
from bot.service.commits import Commits, retrying
from bot.service.eligibility import require_not_barred
from bot.service.requests import Request
from bot.service.threads import Threads
from chessling.clock import Millis
from chessling.refusal import Refusal
from chessling.tournament import entries, rounds
from chessling.tournament.event import Tournament
from chessling.tournament.rounds import Ruling
from storage import loading, ratings, tournaments
from storage.driver import Conflict, Database
from storage.history import Access
from storage.records import StoredGame
from storage.tournaments import Listing, TournamentRecord

Rule = Callable[[Tournament], Tournament]


class TournamentNews(NamedTuple):
    tournament_id: int
    request: Request | None = None
    """The one that created it, whose answer is its message."""


class MayNotOrganise(Refusal):
    pass


class NotTheOrganiser(Refusal):
    pass


class NoThreadsHere(Refusal):
    pass


class ChannelHasTournament(Refusal):
    pass


class NoSuchTournament(Refusal):
    pass


class NotStarted(Refusal):
    pass


class Tournaments:
    def __init__(self, db: Database, commits: Commits, threads: Threads) -> None:
        self._db = db
        self._commits = commits
        self._threads = threads
        self._locks = Locks()
        self.news = Signal[TournamentNews]()

    async def create(self, request: Request, tournament: Tournament, language: str) -> None:
        if not (request.manages_events or request.manages_server):
            raise MayNotOrganise
        is_thread = request.venue.channel_id != request.venue.audience_id
        if is_thread or self._threads.obstacle_to_threads(request.venue):
            raise NoThreadsHere
        try:
            async with self._commits.open(request) as commit:
                new_id = await tournaments.next_id(commit.tx)
                record = TournamentRecord(
                    new_id, request.venue, language, request.user_id, tournament
                )
                await tournaments.insert(commit.tx, record, request.at)
                commit.announce(self.news, TournamentNews(new_id, request))
        except Conflict:
            raise ChannelHasTournament from None

    async def join(self, request: Request, tournament_id: int) -> TournamentRecord:
        await self.of_server(request, tournament_id)
        await require_not_barred(self._db, request.venue.guild_id, request.user_id)
        return await self._act(request, tournament_id, lambda t: entries.join(t, request.user_id))

    async def withdraw(
        self, request: Request, tournament_id: int, user_id: int
    ) -> TournamentRecord:
        is_other = user_id != request.user_id
        await (self.organised if is_other else self.of_server)(request, tournament_id)
        return await self._act(
            request, tournament_id, lambda t: entries.withdraw(t, user_id, by_organiser=is_other)
        )

    async def start(self, request: Request, tournament_id: int) -> TournamentRecord:
        record = await self.organised(request, tournament_id)
        strengths = {
            user_id: standing.rating.value
            for user_id in record.tournament.people.values()
            if (standing := await ratings.standing(self._db, record.venue.guild_id, user_id))
        }
        return await self._act(
            request, tournament_id, lambda t: rounds.start(t, strengths, request.at)
        )

    async def rule_on(
        self, request: Request, tournament_id: int, round_number: int, white: int, ruling: Ruling
    ) -> TournamentRecord:
        await self.organised(request, tournament_id)
        return await self._act(
            request, tournament_id, lambda t: rounds.rule_on(t, round_number, white, ruling)
        )

    async def cancel(self, request: Request, tournament_id: int) -> TournamentRecord:
        await self.organised(request, tournament_id)
        return await self._act(request, tournament_id, rounds.cancel)

    def show_again(self, record: TournamentRecord) -> None:
        """Nothing tells the bot that a table has been deleted, until it tries to edit it."""
        if not record.tournament.is_over:
            self.news.announce(TournamentNews(record.id))

    async def change(
        self, tournament_id: int, rule: Rule, at: Millis, request: Request | None = None
    ) -> TournamentRecord:
        """Load, apply a pure rule and what follows from it, save if nobody else has, announce."""

        async def attempt() -> TournamentRecord:
            record = await self.get(tournament_id)
            after = rounds.advance(rule(record.tournament), at)
            if after == record.tournament:
                return record
            async with self._commits.open(request) as commit:
                await tournaments.update(commit.tx, record, after, at)
                commit.announce(self.news, TournamentNews(record.id))
            return replace(record, tournament=after, version=record.version + 1)

        async with self._locks[tournament_id]:
            return await retrying(attempt)

    async def get(self, tournament_id: int) -> TournamentRecord:
        if record := await tournaments.load(self._db, tournament_id):
            return record
        raise NoSuchTournament

    async def of_server(self, request: Request, tournament_id: int) -> TournamentRecord:
        """After a backup is restored, an old control can bear the id of another server's."""
        record = await self.get(tournament_id)
        if record.venue.guild_id != request.venue.guild_id:
            raise NoSuchTournament
        return record

    async def organised(self, request: Request, tournament_id: int) -> TournamentRecord:
        """Whoever could have created it may stand in, so that it outlasts its organiser."""
        record = await self.of_server(request, tournament_id)
        # Manage Events can be held in one channel alone.
        is_here = record.venue.audience_id == request.venue.audience_id
        may_stand_in = request.manages_server or (request.manages_events and is_here)
        if not (may_stand_in or request.user_id == record.organiser_id):
            raise NotTheOrganiser
        return record

    async def visible(self, access: Access, channel_id: int) -> list[Listing]:
        """Past ones too. This channel's come first, and the newest before the others."""
        listed = await tournaments.latest(self._db, access.guild_id)
        seen = (each for each in listed if _may_see(access, each))
        return sorted(
            seen, key=lambda each: (each.venue.channel_id != channel_id, each.stage.is_over)
        )

    async def current(self, access: Access) -> list[Listing]:
        listed = await tournaments.current(self._db, access.guild_id)
        return [each for each in listed if _may_see(access, each)]

    async def won_by(self, access: Access, user_id: int) -> list[Listing]:
        listed = await tournaments.won_by(self._db, access.guild_id, user_id)
        return [each for each in listed if _may_see(access, each)]

    async def games(self, record: TournamentRecord) -> list[tuple[int, StoredGame]]:
        """Each with its round."""
        round_of = {b.game_id: b.round for b in record.tournament.boards if b.game_id}
        if not round_of:
            raise NotStarted
        return [
            (round_of[game_id], game)
            for game_id in round_of
            if (game := await loading.game(self._db, game_id))
        ]

    async def _act(self, request: Request, tournament_id: int, rule: Rule) -> TournamentRecord:
        return await self.change(tournament_id, rule, request.at, request)


def _may_see(access: Access, listing: Listing) -> bool:
    return listing.venue.audience_id in access.channel_ids or listing.organiser_id == access.user_id
