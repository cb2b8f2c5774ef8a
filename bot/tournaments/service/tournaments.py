"""What organisers and players can do to a tournament, and who may do it or see it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.core.requests import Request
from bot.core.threads import Hindrance, Threads
from bot.matchmaking.service.eligibility import require_not_barred
from bot.tournaments.service.store import NoSuchTournament, Rule, TournamentNews, TournamentStore
from chessling.game.clock import Millis
from chessling.notation.text import fold
from chessling.refusal import Refusal
from chessling.tournament import decisions, entries, rounds, schedule
from chessling.tournament.event import Pairing, Tournament
from chessling.tournament.log import LogEntry, LogKind
from chessling.tournament.standings import TableRow, standings
from storage import preferences, ratings
from storage.engine.driver import Database
from storage.games.history import Access
from storage.records import Pings
from storage.tournaments import tournaments
from storage.tournaments.tournaments import Listing, TournamentRecord


class MayNotOrganise(Refusal):
    pass


class NotTheOrganiser(Refusal):
    pass


class NoThreadsHere(Refusal):
    pass


class CannotPlayInThreads(Refusal):
    user: int
    cause: Hindrance


class Overview(NamedTuple):
    """A tournament as it stands now."""

    record: TournamentRecord
    standings: list[TableRow]
    boards: list[Pairing]
    """The games of the latest round. For a season, the games that are being played."""


class Joined(NamedTuple):
    """What a player who has just joined needs to know."""

    record: TournamentRecord
    clash: Listing | None
    """Another evening of theirs that may be played at the same time."""
    is_pinged: bool


class Tournaments:
    def __init__(self, db: Database, store: TournamentStore, threads: Threads) -> None:
        self._db = db
        self._store = store
        self._threads = threads
        self.news = store.news

    async def create(self, request: Request, tournament: Tournament, language: str) -> None:
        if not (request.manages_events or request.manages_server):
            raise MayNotOrganise
        is_thread = request.venue.channel_id != request.venue.audience_id
        if is_thread or self._threads.obstacle_to_threads(request.venue):
            raise NoThreadsHere
        schedule.require_sensible(tournament.schedule, request.at)
        await self._store.add(request, tournament, language)

    async def join(self, request: Request, tournament_id: int) -> Joined:
        """While the check-in is open, this also checks a player in."""
        user_id = request.user_id
        await self._require_able_to_play(await self._store.get(tournament_id), user_id)
        record = await self._act(request, tournament_id, lambda t: entries.join(t, user_id))
        pings = (await preferences.of_user(self._db, user_id)).pings
        return Joined(record, await self._clash(request, record), pings is not Pings.NEVER)

    async def consider_withdrawing(self, request: Request, tournament_id: int) -> TournamentRecord:
        """Refuses as `withdraw` would, but changes nothing."""
        record = await self._store.get(tournament_id)
        entries.withdraw(record.tournament, request.user_id)
        return record

    async def withdraw(self, request: Request, tournament_id: int) -> bool:
        """Returns whether the player has a game under way, which goes on."""
        user_id = request.user_id
        record = await self._act(request, tournament_id, lambda t: entries.withdraw(t, user_id))
        tournament = record.tournament
        number = tournament.number_of(user_id)
        own = (
            tournament.sides(b) for b in tournament.undecided if number in (b.player, b.opponent)
        )
        return any(white.took_a_turn and black.took_a_turn for white, black in own)

    async def start(self, request: Request, tournament_id: int) -> TournamentRecord:
        """It starts with everyone who has joined, whether or not they have checked in."""
        strengths = await ratings_of(self._db, await self._organised(request, tournament_id))
        return await self._act(
            request, tournament_id, lambda t: rounds.start(t, strengths, request.at)
        )

    async def manage(self, request: Request, tournament_id: int) -> TournamentRecord:
        """Load the tournament for its organiser. Failed work is tried again at once."""
        record = await self._organised(request, tournament_id)
        if record.obstruction:
            self.news.announce(TournamentNews(record.id))
        return record

    async def move_start(
        self, request: Request, tournament_id: int, starts_at: Millis
    ) -> TournamentRecord:
        await self._organised(request, tournament_id)
        rule = partial(schedule.move_start, starts_at=starts_at, by=request.user_id, now=request.at)
        return await self._act(request, tournament_id, rule)

    async def consider(
        self, request: Request, record: TournamentRecord, wishes: Iterable[LogEntry]
    ) -> dict[LogEntry, Refusal | None]:
        """For each decision, the refusal that `decide` would raise now. Nothing is changed."""
        refusals: dict[LogEntry, Refusal | None] = dict.fromkeys(wishes)
        for decision in refusals:
            try:
                rule = await self._rule(request, record, decision)
                await self._store.applied(record, rule, request.at)
            except Refusal as refusal:
                refusals[decision] = refusal
        return refusals

    async def decide(
        self, request: Request, tournament_id: int, decision: LogEntry
    ) -> TournamentRecord:
        record = await self._organised(request, tournament_id)
        return await self._act(request, record.id, await self._rule(request, record, decision))

    async def overview(self, access: Access, tournament_id: int, at: Millis) -> Overview:
        """Its players, its organiser, and those who can see its channel may read this."""
        overview = await self.as_it_stands(tournament_id, at)
        record, number = overview.record, overview.record.tournament.number_of(access.user_id)
        if record.venue.guild_id != access.guild_id or not (number or _may_see(access, record)):
            raise NoSuchTournament
        return overview

    async def as_it_stands(self, tournament_id: int, at: Millis) -> Overview:
        """The caller checks who may see the result, because one overview serves all who watch."""
        record = await self._store.get(tournament_id)
        # A game may have ended a moment ago. What follows from that is shown before it is stored.
        tournament = await self._store.applied(record, lambda same: same, at)
        if tournament.is_season:
            boards = [board for board in tournament.undecided if board.game_id]
        else:
            boards = [board for board in tournament.boards if board.round == tournament.round]
        return Overview(replace(record, tournament=tournament), standings(tournament), boards)

    def show_again(self, overview: Overview) -> None:
        """The bot learns that a table has been deleted only when it tries to edit it."""
        if not overview.record.tournament.is_final:
            self.news.announce(TournamentNews(overview.record.id))

    async def find(self, access: Access, channel_id: int, typed: str | None = None) -> int:
        """The id of the tournament that a user names, or else of the one that they must mean."""
        listed = await self.visible(access, channel_id)
        if typed:
            name = fold(typed)
            listed = [e for e in listed if name.split(" ")[0] == f"#{e.id}" or name == fold(e.name)]
        elif sum(not each.stage.is_over for each in listed) > 1:
            listed = [each for each in listed if each.venue.channel_id == channel_id]
        if not listed:
            raise NoSuchTournament
        return listed[0].id

    async def visible(self, access: Access, channel_id: int) -> list[Listing]:
        """Past tournaments are included. This channel's come first, and newer before older."""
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

    async def _organised(self, request: Request, tournament_id: int) -> TournamentRecord:
        record = await self._store.get(tournament_id)
        if not may_manage(request, record):
            raise NotTheOrganiser
        return record

    async def _rule(self, request: Request, record: TournamentRecord, decision: LogEntry) -> Rule:
        if decision.kind in (LogKind.ADDED, LogKind.RESTORED) and decision.user_id:
            await self._require_able_to_play(record, decision.user_id)
        signed = decision._replace(by=request.user_id)
        return lambda tournament: decisions.decide(tournament, signed, request.at)

    async def _require_able_to_play(self, record: TournamentRecord, user_id: int) -> None:
        await require_not_barred(self._db, record.venue.guild_id, user_id)
        if cause := await self._threads.why_not_in_threads(record.venue, user_id):
            raise CannotPlayInThreads(user_id, cause)

    async def _clash(self, request: Request, record: TournamentRecord) -> Listing | None:
        tournament = record.tournament
        if not tournament.terms.is_fast:
            return None
        around = max(request.at, tournament.schedule.starts_at or 0)
        evenings = await tournaments.evenings_of(self._db, request.user_id, around, request.at)
        return next((other for other in evenings if other.id != record.id), None)

    async def _act(self, request: Request, tournament_id: int, rule: Rule) -> TournamentRecord:
        return await self._store.change(tournament_id, rule, request.at, request)


def may_manage(request: Request, record: TournamentRecord) -> bool:
    """True for the organiser, and for anyone who could have created the tournament."""
    # A member may have Manage Events in one channel only.
    is_here = record.venue.audience_id == request.venue.audience_id
    manages_server = request.manages_server and record.venue.guild_id == request.venue.guild_id
    may_stand_in = manages_server or (request.manages_events and is_here)
    return may_stand_in or request.user_id == record.organiser_id


async def ratings_of(db: Database, record: TournamentRecord) -> dict[int, float]:
    """The entrants' ratings in the tournament's server, by user id."""
    return {
        user_id: standing.rating.value
        for user_id in record.tournament.people.values()
        if (standing := await ratings.standing(db, record.venue.guild_id, user_id))
    }


def _may_see(access: Access, event: Listing | TournamentRecord) -> bool:
    return event.venue.audience_id in access.channel_ids or event.organiser_id == access.user_id
