"""How games begin: challenges, rematches and games against the computer."""

import random
from contextlib import suppress
from dataclasses import replace

from bot.core import ratings
from bot.core.commits import ChallengeNews, Commit, Commits, Fate, retrying
from bot.core.requests import Request
from bot.core.runtime.locks import Locks
from bot.core.store import Store
from bot.core.threads import Threads
from bot.matchmaking.service import eligibility
from bot.matchmaking.service.seating import Seating
from bot.matchmaking.service.seekers import BETWEEN_CHECKS, held_until
from bot.matchmaking.service.terms import Options, terms_against_computer, terms_between_people
from bot.play.service.fair_play import FairPlay
from bot.play.service.games import NotYourGame
from bot.play.service.results import level_after
from chessling.computer import LEVELS
from chessling.game.clock import DAY, MINUTE, Clock, Millis
from chessling.game.game import Game
from chessling.game.handicaps import clear_lead, evened
from chessling.game.players import Computer, Forgotten, Person
from chessling.game.terms import First, Format, Terms
from chessling.notation.fen import to_fen
from chessling.refusal import Refusal
from chessling.rules.position import Position
from storage import challenges, members, preferences
from storage.challenges import Challenge
from storage.engine.driver import Conflict, Database
from storage.engine.shards import Shards
from storage.games import loading
from storage.ratings import standing
from storage.records import MessageRef, StoredGame
from storage.tournaments import tournaments

MOST_COMPUTER_GAMES = 5
_MOST_ALERTED = 15
_TIME_TO_POST = 2 * MINUTE


class TooManyComputerGames(Refusal):
    most: int = MOST_COMPUTER_GAMES


class ChallengeClosed(Refusal):
    pass


class ChallengerGone(Refusal):
    pass


class NotYourChallenge(Refusal):
    pass


class OwnChallenge(Refusal):
    pass


class RematchBegun(Refusal):
    pass


class RematchOffered(Refusal):
    pass


class RematchMustWait(Refusal):
    pass


class OpponentGone(Refusal):
    pass


class NobodyElseHere(Refusal):
    """The user is in their direct messages with the bot."""


class ChannelClosed(Refusal):
    pass


class Challenges:
    def __init__(
        self, db: Database, commits: Commits, store: Store, threads: Threads, fair_play: FairPlay
    ) -> None:
        self._fair_play = fair_play
        self._db = db
        self._commits = commits
        self._store = store
        self._threads = threads
        self._seating = Seating(db, threads)
        self._locks = Locks()

    async def seek(
        self, request: Request, opponent_id: int | None, options: Options, language: str
    ) -> Challenge | StoredGame:
        """Accept a challenge on these terms that waits in this channel, or else issue one."""
        here, me = request.venue, request.user_id
        if here.takes_posts and not here.guild_id:
            raise NobodyElseHere
        settings = await preferences.of_server(self._db, here.guild_id)
        terms = terms_between_people(options.at(here), settings)
        language = settings.language or language
        async with self._locks["channel", here.channel_id]:
            if opponent_id:
                waiting = await challenges.between(
                    self._db, here.guild_id, opponent_id, me, request.at
                )
            else:
                waiting = await challenges.open_in(
                    self._db, here.guild_id, [here.audience_id], request.at
                )
            for other in waiting:
                wanted = replace(other.terms.for_opponent(), is_clock_chosen=terms.is_clock_chosen)
                if other.venue == here and other.challenger_id != me and wanted == terms:
                    with suppress(ChallengeClosed, ChallengerGone):
                        return await self.accept(request, other.id)
            return await self.issue(request, opponent_id, terms, language)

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
        seekers = [] if opponent_id else await self._seekers(request)
        held = (
            held_until(request) if not opponent_id and terms.clock and terms.clock.is_fast else None
        )
        async with self._commits.open(request) as commit:
            if rematch_of and opponent_id:
                await _require_not_forgotten(commit, rematch_of, opponent_id)
            if replacing:
                old = await challenges.remove(commit.tx, replacing.id)
                await challenges.note_answered(commit.tx, old.challenger_id, me)
                commit.announce(self._commits.challenges, ChallengeNews(old, Fate.REPLACED))
            await eligibility.admit(commit.tx, issued, at)
            # It lapses soon unless it is posted, so that one lost in a crash blocks no other.
            unposted = replace(issued, lapses_at=at + _TIME_TO_POST)
            await challenges.insert(commit.tx, unposted if needs_post else issued, held)
            if seekers:
                seekers = await members.take_alerts(commit.tx, venue.guild_id, seekers, at)
            commit.announce(
                self._commits.challenges,
                ChallengeNews(issued, Fate.ISSUED, request, seekers=seekers),
            )
        self._commits.sweeps.announce(at + BETWEEN_CHECKS if held else lapses_at)
        return issued

    async def offer_handicap(self, request: Request, challenge_id: int, lead: int) -> Challenge:
        """Replace a challenge with the user's own, with the handicap for the challenger's lead.

        Either player may do so. The other has not agreed to the new terms, and must accept them.
        """

        async def attempt() -> Challenge:
            old = await self._waiting(request, challenge_id)
            terms, other_id = evened(old.terms, lead), old.opponent_id
            if not (terms and other_id) or request.user_id not in (old.challenger_id, other_id):
                raise NotYourChallenge
            if request.user_id == other_id:
                terms, other_id = terms.for_opponent(), old.challenger_id
            return await self.issue(request, other_id, terms, old.language, replacing=old)

        async with self._locks["challenge", challenge_id]:
            return await retrying(attempt)

    async def call_off(self, request: Request, challenge_id: int) -> None:
        """The opponent declines, or the challenger withdraws."""

        async def attempt() -> None:
            challenge = await self._waiting(request, challenge_id)
            if request.user_id not in (challenge.challenger_id, challenge.opponent_id):
                raise NotYourChallenge
            fate = Fate.WITHDRAWN if request.user_id == challenge.challenger_id else Fate.DECLINED
            async with self._commits.open(request) as commit:
                closed = await challenges.remove(commit.tx, challenge.id)
                await challenges.note_answered(commit.tx, closed.challenger_id, request.user_id)
                commit.announce(self._commits.challenges, ChallengeNews(closed, fate, request))

        await retrying(attempt)

    async def accept(self, request: Request, challenge_id: int) -> StoredGame:
        async def attempt() -> StoredGame:
            challenge = await self._waiting(request, challenge_id)
            here, challenger_id = challenge.venue, challenge.challenger_id
            if request.user_id == challenger_id:
                raise OwnChallenge
            if challenge.opponent_id not in (None, request.user_id):
                raise NotYourChallenge
            await eligibility.require_not_barred(self._db, here.guild_id, request.user_id)
            if await self.close_those_of_departed(here.guild_id, [challenger_id]):
                raise ChallengerGone
            game = _begin(challenge.terms, challenger_id, Person(request.user_id))
            venue = await self._seating.venue_for_accepted(game, here, request)
            async with self._commits.open(request) as commit:
                closed = await challenges.remove(commit.tx, challenge.id)
                await challenges.note_answered(commit.tx, challenger_id, request.user_id)
                shown = (
                    MessageRef(here.channel_id, closed.message_id) if closed.message_id else None
                )
                record = await self._store.start(
                    commit,
                    game,
                    venue,
                    closed.language,
                    request.at,
                    rematch_of=closed.rematch_of,
                    replacing=shown if venue == here else None,
                )
                commit.announce(
                    self._commits.challenges, ChallengeNews(closed, Fate.ACCEPTED, request, record)
                )
            return record

        # The lock keeps the loser of a race from leaving an empty thread behind.
        async with self._locks["challenge", challenge_id]:
            return await retrying(attempt)

    async def challenge_computer(
        self, request: Request, level: int, options: Options, language: str
    ) -> StoredGame:
        settings = await preferences.of_server(self._db, request.venue.guild_id)
        if request.is_from_browser:  # The user is not looking at any channel.
            request = replace(request, venue=request.venue.without_channel())
        terms = terms_against_computer(options.at(request.venue), settings)
        return await self.play_computer(request, level, terms, settings.language or language)

    async def first_game(self, request: Request, language: str) -> StoredGame:
        """Begin the game that follows a course: a short one against the weakest level."""
        options = Options(first=First.ME.value, format=Format.SHORT.value)
        return await self.challenge_computer(request, LEVELS[0], options, language)

    async def play_from(
        self, request: Request, position: Position, level: int, language: str
    ) -> StoredGame:
        """Begin a game against the computer, in which the user plays the side that is on turn."""
        options = Options(setup=to_fen(position), first=First.ME.value)
        return await self.challenge_computer(request, level, options, language)

    async def play_computer(
        self,
        request: Request,
        level: int,
        terms: Terms,
        language: str,
        rematch_of: int | None = None,
    ) -> StoredGame:
        async def attempt() -> StoredGame:
            if rematch_of and await loading.rematch_id(self._db, rematch_of):
                raise RematchBegun
            game = _begin(replace(terms, rated=False), request.user_id, Computer(level))
            await self._fair_play.require_not_in_play(request.user_id, game.position)
            await self._require_welcome(request)
            mine = await loading.ongoing(self._db, request.user_id)
            here = (game for game in mine if game.guild_id == request.venue.guild_id)
            if sum(game.is_against_computer for game in here) >= MOST_COMPUTER_GAMES:
                raise TooManyComputerGames
            venue = await self._seating.venue_for(game, request.venue, request.user_id)
            async with self._commits.open(request) as commit:
                return await self._store.start(
                    commit, game, venue, language, request.at, rematch_of=rematch_of
                )

        async with self._locks["computer", request.user_id]:
            return await retrying(attempt)

    async def rematch(
        self, request: Request, game_id: int, *, next_level: bool = False
    ) -> Challenge | StoredGame:
        """Offer a rematch, or accept the one that the other player has offered.

        With `next_level`, a computer that has lost the game plays one level higher.
        """
        old = await self._store.get(game_id)
        color = old.game.color_of(request.user_id)
        if color is None:
            raise NotYourGame
        if await tournaments.is_under_way(self._db, old.id):
            raise RematchMustWait
        settings = await preferences.of_server(self._db, request.venue.guild_id)
        terms = replace(old.game.rematch_terms(color), draw_claims=settings.draw_claims)
        opponent, language = old.game.player(color.opponent), settings.language or old.language

        async def attempt() -> Challenge | StoredGame:
            if isinstance(opponent, Forgotten):
                raise OpponentGone
            if isinstance(opponent, Computer):
                level = (next_level and level_after(old.game)) or opponent.level
                return await self.play_computer(request, level, terms, language, old.id)
            offer = await challenges.rematch_of(self._db, old.id)
            if await loading.rematch_id(self._db, old.id):
                raise RematchBegun
            await self._require_welcome(request)
            if offer is None:
                return await self.issue(request, opponent.id, terms, language, old.id)
            if offer.challenger_id == request.user_id:
                raise RematchOffered
            return await self.accept(request, offer.id)

        async with self._locks["rematch", old.id]:
            return await retrying(attempt)

    async def call_off_rematch(self, request: Request, game_id: int) -> None:
        if not (offer := await challenges.rematch_of(self._db, game_id)):
            raise ChallengeClosed
        await self.call_off(request, offer.id)

    async def mine(self, request: Request) -> list[Challenge]:
        return await challenges.of_user(
            self._db, request.venue.guild_id, request.user_id, request.at
        )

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
        return await challenges.note_message(self._db, challenge, message_id)

    async def note_refused(self, challenge: Challenge) -> None:
        """Remove a challenge that could not be posted, because nobody could answer it."""
        with suppress(Conflict):
            async with self._db.transaction() as tx:
                await challenges.remove(tx, challenge.id)

    async def _require_welcome(self, request: Request) -> None:
        """A browser stays signed in after its user has left the server or lost the channel."""
        venue, user_id = request.venue, request.user_id
        if request.is_from_browser and (
            await self._threads.departed(venue.guild_id, [user_id])
            or await self._threads.is_closed(venue, user_id)
        ):
            raise ChannelClosed

    async def _seekers(self, request: Request) -> list[int]:
        """The members to ping for an open challenge: they asked for it, and can see the channel."""
        venue = request.venue
        if venue.is_private_thread:  # A ping would let them into the thread.
            return []
        due = await members.due_alerts(self._db, venue.guild_id, request.user_id, request.at)
        seeing = await self._threads.who_can_see(venue, due) if due else set()
        return [user_id for user_id in due if user_id in seeing][:_MOST_ALERTED]

    async def _waiting(self, request: Request, challenge_id: int) -> Challenge:
        challenge = await challenges.load(self._db, challenge_id)
        if challenge is None or challenge.lapses_at <= request.at:
            raise ChallengeClosed
        return challenge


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


def _begin(terms: Terms, challenger_id: int, opponent: Person | Computer) -> Game:
    return Game.begin(terms, Person(challenger_id), opponent, i_win_lot=random.random() < 0.5)
