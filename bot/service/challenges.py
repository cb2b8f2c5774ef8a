"""How games begin: challenges, rematches and games against the computer."""

import random
from contextlib import suppress
from dataclasses import replace

from bot.runtime.locks import Locks
from bot.runtime.rate_limit import RateLimit
from bot.service.commits import ChallengeNews, Commits, Fate, retrying
from bot.service.games import NotYourGame, require_not_in_play
from bot.service.places import NoThread, Obstacle, Places
from bot.service.requests import Request
from bot.service.store import Store
from chessling.clock import DAY, Millis
from chessling.game import Game
from chessling.players import Computer, Forgotten, Person
from chessling.refusal import Refusal
from chessling.terms import Terms
from storage import challenges, loading, preferences
from storage.challenges import Challenge
from storage.driver import Conflict, Database
from storage.records import MessageRef, Record, Venue
from storage.shards import Shards

LIFETIME = DAY
MOST_WAITING = 20
MOST_COMPUTER_GAMES = 5


class SelfChallenge(Refusal):
    pass


class TooManyChallenges(Refusal):
    most: int = MOST_WAITING


class TooManyComputerGames(Refusal):
    most: int = MOST_COMPUTER_GAMES


class ChallengeClosed(Refusal):
    pass


class NotYourChallenge(Refusal):
    pass


class OwnChallenge(Refusal):
    pass


class RematchBegun(Refusal):
    pass


class RematchOffered(Refusal):
    pass


class OpponentGone(Refusal):
    pass


class Challenges:
    def __init__(self, db: Database, commits: Commits, store: Store, places: Places) -> None:
        self._db = db
        self._commits = commits
        self._store = store
        self._places = places
        self._locks = Locks()
        self._threads = RateLimit(burst=10, per_second=1 / 60)

    async def issue(
        self,
        request: Request,
        opponent_id: int | None,
        terms: Terms,
        language: str,
        rematch_of: int | None = None,
    ) -> Challenge:
        me, venue, lapses_at = request.user_id, request.venue, request.at + LIFETIME
        if opponent_id == me:
            raise SelfChallenge
        issued = Challenge(
            request.id, venue, language, me, opponent_id, terms, lapses_at, rematch_of
        )
        async with self._commits.open(request) as commit:
            await commit.tx.lock(f"challenges {me}")
            if (
                await challenges.count_waiting(commit.tx, venue.guild_id, me, request.at)
                >= MOST_WAITING
            ):
                raise TooManyChallenges
            await challenges.insert(commit.tx, issued)
            commit.announce(self._commits.challenges, ChallengeNews(issued, Fate.ISSUED, request))
        return issued

    async def call_off(self, request: Request, challenge_id: int) -> None:
        """The opponent declines, or the challenger withdraws."""

        async def attempt() -> None:
            challenge = await self._waiting(request, challenge_id)
            if request.user_id not in (challenge.challenger_id, challenge.opponent_id):
                raise NotYourChallenge
            fate = Fate.WITHDRAWN if request.user_id == challenge.challenger_id else Fate.DECLINED
            async with self._commits.open(request) as commit:
                closed = await challenges.remove(commit.tx, challenge.id)
                commit.announce(self._commits.challenges, ChallengeNews(closed, fate, request))

        await retrying(attempt)

    async def lapse(self, shards: Shards, now: Millis) -> None:
        for lapsed in await challenges.remove_lapsed(self._db, shards, now):
            self._commits.challenges.announce(ChallengeNews(lapsed, Fate.LAPSED))

    async def note_posted(self, challenge: Challenge, message_id: int) -> bool:
        """Returns False if it has been answered already."""
        return await challenges.note_message(self._db, challenge.id, message_id)

    async def note_refused(self, challenge: Challenge) -> None:
        """One that could not be posted can be neither accepted nor withdrawn."""
        with suppress(Conflict):
            async with self._db.transaction() as tx:
                await challenges.remove(tx, challenge.id)

    async def accept(
        self, request: Request, challenge_id: int, message_id: int | None = None
    ) -> Record:
        """`message_id` is the challenge's message, which gives way to the first board."""

        async def attempt() -> Record:
            challenge = await self._waiting(request, challenge_id)
            if request.user_id == challenge.challenger_id:
                raise OwnChallenge
            if challenge.opponent_id not in (None, request.user_id):
                raise NotYourChallenge
            game = _begin(challenge.terms, challenge.challenger_id, Person(request.user_id))
            venue = await self._venue_for(game, challenge.venue, request.user_id)
            async with self._commits.open(request) as commit:
                closed = await challenges.remove(commit.tx, challenge.id)
                shown = closed.message_id or message_id
                record = await self._store.start(
                    commit,
                    game,
                    venue,
                    closed.language,
                    request.at,
                    rematch_of=closed.rematch_of,
                    replacing=MessageRef(venue.channel_id, shown)
                    if shown and venue == closed.venue
                    else None,
                )
                news = ChallengeNews(
                    replace(closed, message_id=shown), Fate.ACCEPTED, request, record
                )
                commit.announce(self._commits.challenges, news)
            return record

        # In turn, so that the loser of a race does not leave an empty thread behind.
        async with self._locks["challenge", challenge_id]:
            return await retrying(attempt)

    async def play_computer(
        self,
        request: Request,
        level: int,
        terms: Terms,
        language: str,
        rematch_of: int | None = None,
    ) -> Record:
        async def attempt() -> Record:
            if rematch_of and await loading.has_rematch(self._db, rematch_of):
                raise RematchBegun
            if terms.from_fen or not terms.is_even:
                await require_not_in_play(self._db, request.user_id, terms.position)
            mine = await loading.ongoing(self._db, request.user_id)
            here = (game for game in mine if game.guild_id == request.venue.guild_id)
            if sum(game.is_against_computer for game in here) >= MOST_COMPUTER_GAMES:
                raise TooManyComputerGames
            game = _begin(replace(terms, rated=False), request.user_id, Computer(level))
            venue = await self._venue_for(game, request.venue, request.user_id)
            async with self._commits.open(request) as commit:
                return await self._store.start(
                    commit, game, venue, language, request.at, rematch_of=rematch_of
                )

        async with self._locks["computer", request.user_id]:
            return await retrying(attempt)

    async def rematch(self, request: Request, game_id: int) -> Challenge | Record:
        """Offer a rematch, or accept the one that the other player has offered."""
        old = await self._store.get(game_id)
        color = old.game.color_of(request.user_id)
        if color is None:
            raise NotYourGame
        settings = await preferences.of_server(self._db, request.venue.guild_id)
        terms = replace(old.game.rematch_terms(color), draw_claims=settings.draw_claims)
        opponent, language = old.game.player(color.opponent), settings.language or old.language

        async def attempt() -> Challenge | Record:
            if isinstance(opponent, Forgotten):
                raise OpponentGone
            if isinstance(opponent, Computer):
                return await self.play_computer(request, opponent.level, terms, language, old.id)
            offer = await challenges.rematch_of(self._db, old.id)
            if await loading.has_rematch(self._db, old.id):
                raise RematchBegun
            if offer is None:
                return await self.issue(request, opponent.id, terms, language, old.id)
            if offer.challenger_id == request.user_id:
                raise RematchOffered
            return await self.accept(request, offer.id)

        async with self._locks["rematch", old.id]:
            return await retrying(attempt)

    async def _waiting(self, request: Request, challenge_id: int) -> Challenge:
        challenge = await challenges.load(self._db, challenge_id)
        if challenge is None or challenge.lapses_at <= request.at:
            raise ChallengeClosed
        return challenge

    async def _venue_for(self, game: Game, here: Venue, asker_id: int) -> Venue:
        people = game.people.values()
        is_taken = any([await loading.ongoing_game(self._db, here.channel_id, p) for p in people])
        settings = await preferences.of_server(self._db, here.guild_id)
        if is_taken or (settings.threads and here.channel_id == here.audience_id):
            try:
                if obstacle := self._places.obstacle_to_threads(here):
                    raise NoThread(obstacle)
                if not self._threads.allows(asker_id):
                    raise NoThread(Obstacle.TOO_MANY)
                return await self._places.open_thread(here, game)
            except NoThread:
                if is_taken:
                    raise
        return here


def _begin(terms: Terms, challenger_id: int, opponent: Person | Computer) -> Game:
    return Game.begin(terms, Person(challenger_id), opponent, i_win_lot=random.random() < 0.5)
