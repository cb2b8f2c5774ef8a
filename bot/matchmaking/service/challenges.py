"""The life of a challenge between two people, from being issued to becoming a game or closing."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.core import ratings
from bot.core.commits import ChallengeNews, Commit, Commits, Fate, retrying
from bot.core.requests import Request
from bot.core.runtime.locks import Locks
from bot.core.store import Store
from bot.core.threads import Threads
from bot.matchmaking.service import eligibility
from bot.matchmaking.service.holds import BETWEEN_CHECKS, held_until
from bot.matchmaking.service.seating import Seating
from bot.matchmaking.service.terms import new_game
from chessling.game.clock import DAY, MINUTE, Clock, Millis
from chessling.game.handicaps import clear_lead, evened
from chessling.game.players import Person
from chessling.game.terms import Terms
from chessling.refusal import Refusal
from storage import challenges, members
from storage.challenges import Challenge
from storage.engine.driver import Conflict, Database
from storage.engine.shards import Shards
from storage.games import loading
from storage.ratings import standing
from storage.records import MessageRef, StoredGame

_MOST_ALERTED = 15
_TIME_TO_POST = 2 * MINUTE


class ChallengeClosed(Refusal):
    pass


class ChallengerGone(Refusal):
    pass


class NotYourChallenge(Refusal):
    pass


class OwnChallenge(Refusal):
    pass


class OpponentGone(Refusal):
    pass


@dataclass
class Challenges:
    _db: Database
    _commits: Commits
    _store: Store
    _threads: Threads
    _seating: Seating

    def __post_init__(self) -> None:
        self._locks = Locks()

    async def waiting(self, request: Request, challenge_id: int) -> Challenge:
        challenge = await challenges.load(self._db, challenge_id)
        if challenge is None or challenge.lapses_at <= request.at:
            raise ChallengeClosed
        return challenge

    async def issue(
        self,
        request: Request,
        opponent_id: int | None,
        terms: Terms,
        language: str,
        rematch_of: int | None = None,
        replacing: Challenge | None = None,
    ) -> Challenge:
        me, venue, at = request.user_id, request.venue, request.at
        lapses_at = at + _lifetime(terms.clock)
        terms = terms if venue.guild_id else replace(terms, rated=False)
        needs_post = venue.takes_posts or (venue.has_channel and not request.is_from_browser)
        issued = Challenge(
            request.new_row_id(), venue, language, me, opponent_id, terms, lapses_at, rematch_of
        )
        seekers = [] if opponent_id else await self._members_to_alert(request)
        held = held_until(request) if terms.is_fast and not opponent_id else None
        async with self._commits.open(request) as commit:
            if rematch_of and opponent_id:
                await _require_not_forgotten(commit, rematch_of, opponent_id)
            if replacing:
                old = await _remove_answered(commit, replacing, me)
                commit.announce(self._commits.challenges, ChallengeNews(old, Fate.REPLACED))
            await eligibility.admit(commit.tx, issued, at)
            # It lapses soon unless it is posted, so that one lost in a crash blocks no other.
            unposted = replace(issued, lapses_at=at + _TIME_TO_POST)
            await challenges.insert(commit.tx, unposted if needs_post else issued, held)
            if seekers:
                seekers = await members.take_alerts(commit.tx, venue.guild_id, seekers, at)
            news = ChallengeNews(issued, Fate.ISSUED, request, seekers=seekers)
            commit.announce(self._commits.challenges, news)
        self._commits.sweeps.announce(at + BETWEEN_CHECKS if held else lapses_at)
        return issued

    async def offer_handicap(self, request: Request, challenge_id: int, lead: int) -> Challenge:
        """Replace a challenge with the user's own, with the handicap for the challenger's lead.

        Either player may do so. The other has not agreed to the new terms, and must accept them.
        """

        async def attempt() -> Challenge:
            old = await self.waiting(request, challenge_id)
            terms, other_id = evened(old.terms, lead), old.opponent_id
            if not (terms and other_id) or request.user_id not in (old.challenger_id, other_id):
                raise NotYourChallenge
            if request.user_id == other_id:
                terms, other_id = terms.for_opponent(), old.challenger_id
            return await self.issue(request, other_id, terms, old.language, replacing=old)

        async with self._locks[challenge_id]:
            return await retrying(attempt)

    async def call_off(self, request: Request, challenge_id: int) -> None:
        """The opponent declines, or the challenger withdraws."""

        async def attempt() -> None:
            challenge = await self.waiting(request, challenge_id)
            if request.user_id not in (challenge.challenger_id, challenge.opponent_id):
                raise NotYourChallenge
            fate = Fate.WITHDRAWN if request.user_id == challenge.challenger_id else Fate.DECLINED
            async with self._commits.open(request) as commit:
                closed = await _remove_answered(commit, challenge, request.user_id)
                commit.announce(self._commits.challenges, ChallengeNews(closed, fate, request))

        await retrying(attempt)

    async def accept(self, request: Request, challenge_id: int) -> StoredGame:
        async def attempt() -> StoredGame:
            challenge = await self.waiting(request, challenge_id)
            here, challenger_id = challenge.venue, challenge.challenger_id
            if request.user_id == challenger_id:
                raise OwnChallenge
            if challenge.opponent_id not in (None, request.user_id):
                raise NotYourChallenge
            await eligibility.require_not_barred(self._db, here.guild_id, request.user_id)
            if await self.close_those_of_departed(here.guild_id, [challenger_id]):
                raise ChallengerGone
            game = new_game(challenge.terms, challenger_id, Person(request.user_id))
            venue = await self._seating.venue_for_accepted(game, here, request)
            async with self._commits.open(request) as commit:
                closed = await _remove_answered(commit, challenge, request.user_id)
                message_id = closed.message_id if venue == here else None
                record = await self._store.start(
                    commit,
                    game,
                    venue,
                    closed.language,
                    request.at,
                    rematch_of=closed.rematch_of,
                    replacing=MessageRef(here.channel_id, message_id) if message_id else None,
                )
                news = ChallengeNews(closed, Fate.ACCEPTED, request, record)
                commit.announce(self._commits.challenges, news)
            return record

        # The lock keeps the loser of a race from leaving an empty thread behind.
        async with self._locks[challenge_id]:
            return await retrying(attempt)

    async def mine(self, request: Request) -> list[Challenge]:
        guild_id = request.venue.guild_id
        return await challenges.of_user(self._db, guild_id, request.user_id, request.at)

    async def is_over_daily_limit(self, challenge: Challenge, now: Millis) -> bool:
        players = challenge.challenger_id, challenge.opponent_id or 0
        return await ratings.is_over_daily_limit(self._db, challenge.venue.guild_id, players, now)

    async def lead_of_challenger(self, challenge: Challenge, now: Millis) -> int:
        """The lead in rating that calls for a handicap. It is 0 unless both players are rated."""
        players = challenge.challenger_id, challenge.opponent_id or 0
        mine, theirs = [await standing(self._db, challenge.venue.guild_id, p) for p in players]
        return clear_lead(mine.rating_at(now), theirs.rating_at(now)) if mine and theirs else 0

    async def lapse(self, shards: Shards, now: Millis) -> Millis | None:
        for lapsed in await challenges.remove_lapsed(self._db, shards, now):
            self._commits.challenges.announce(ChallengeNews(lapsed, Fate.LAPSED))
        return await challenges.next_lapse(self._db, shards)

    async def close_all(self, commit: Commit, user_id: int, guild_id: int | None = None) -> None:
        for closed in await challenges.remove_of_user(commit.tx, user_id, guild_id):
            commit.announce(self._commits.challenges, ChallengeNews(closed, Fate.CLOSED))

    async def close_those_of_departed(self, guild_id: int, user_ids: list[int]) -> set[int]:
        """Close the challenges of the users who have left the server, and return those users."""
        for user_id in (departed := await self._threads.departed(guild_id, user_ids)):
            async with self._commits.open(None) as commit:
                await self.close_all(commit, user_id, guild_id)
        return departed

    async def save_posting(self, challenge: Challenge, message_id: int) -> bool:
        """Returns False if it has been answered already."""
        return await challenges.save_message(self._db, challenge, message_id)

    async def remove_unposted(self, challenge: Challenge) -> None:
        """Remove a challenge that could not be posted, because nobody could answer it."""
        with suppress(Conflict):
            async with self._db.transaction() as tx:
                await challenges.remove(tx, challenge.id)

    async def _members_to_alert(self, request: Request) -> list[int]:
        """The members to ping for an open challenge: they asked for it, and can see the channel."""
        venue = request.venue
        if venue.is_private_thread:  # A ping would let them into the thread.
            return []
        due = await members.due_alerts(self._db, venue.guild_id, request.user_id, request.at)
        seeing = await self._threads.who_can_see(venue, due) if due else set()
        return [user_id for user_id in due if user_id in seeing][:_MOST_ALERTED]


async def _remove_answered(commit: Commit, challenge: Challenge, user_id: int) -> Challenge:
    """Returns it as it was stored. Its challenger may now ping that user again."""
    await challenges.remove_pings(commit.tx, challenge.challenger_id, user_id)
    return await challenges.remove(commit.tx, challenge.id)


async def _require_not_forgotten(commit: Commit, game_id: int, user_id: int) -> None:
    await commit.tx.lock(f"user {user_id}")
    record = await loading.game(commit.tx, game_id)
    if record is None or record.game.color_of(user_id) is None:
        raise OpponentGone


def _lifetime(clock: Clock | None) -> Millis:
    """A fast challenge lapses soon, or its maker could lose on time after they have left."""
    if clock is None:
        return DAY
    return 15 * MINUTE if clock.is_fast else 7 * DAY if clock.allowance >= DAY else DAY
