"""How games begin: challenges, rematches and games against the computer."""

import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.runtime.locks import Locks
from bot.service.commits import retrying, transaction_for
from bot.service.games import NotYourGame
from bot.service.requests import Request
from chessling.clock import DAY
from chessling.game import Game
from chessling.pieces import Color
from chessling.players import Computer, Forgotten, Person
from chessling.refusal import Refusal
from chessling.terms import Terms
from storage import challenges, loading, preferences, saving
from storage.challenges import Challenge
from storage.driver import Conflict, Database, Transaction
from storage.records import MessageRef, Posting, Record, Venue

LIFETIME = DAY
MOST_WAITING = 20
MOST_COMPUTER_GAMES = 5

OpenThread = Callable[[Game], Awaitable[Venue | None]]
"""Makes a thread for a game, if that is possible."""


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


class NeedsThread(Refusal):
    pass


class RematchBegun(Refusal):
    pass


class RematchOffered(Refusal):
    pass


class OpponentGone(Refusal):
    pass


class Challenges:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._locks = Locks()

    async def issue(
        self,
        request: Request,
        opponent_id: int | None,
        terms: Terms,
        language: str,
        rematch_of: int | None = None,
    ) -> Challenge:
        if opponent_id == request.user_id:
            raise SelfChallenge
        challenge = Challenge(
            id=request.id,
            venue=request.venue,
            language=language,
            challenger_id=request.user_id,
            opponent_id=opponent_id,
            terms=terms,
            lapses_at=request.at + LIFETIME,
            rematch_of=rematch_of,
        )
        async with transaction_for(self._db, request) as tx:
            guild_id = request.venue.guild_id
            waiting = await challenges.count_waiting(tx, guild_id, request.user_id, request.at)
            if waiting >= MOST_WAITING:
                raise TooManyChallenges
            await challenges.insert(tx, challenge)
        return challenge

    async def call_off(self, request: Request, challenge_id: int) -> Challenge:
        """The opponent declines, or the challenger withdraws."""

        async def attempt() -> Challenge:
            challenge = await self._waiting(request, challenge_id)
            if request.user_id not in (challenge.challenger_id, challenge.opponent_id):
                raise NotYourChallenge
            async with transaction_for(self._db, request) as tx:
                await challenges.remove(tx, challenge.id)
            return challenge

        return await retrying(attempt)

    async def discard(self, challenge: Challenge) -> None:
        """For one that could not be posted, and so can be neither accepted nor withdrawn."""
        with suppress(Conflict):
            async with self._db.transaction() as tx:
                await challenges.remove(tx, challenge.id)

    async def accept(
        self, request: Request, challenge_id: int, message_id: int | None, open_thread: OpenThread
    ) -> Record:
        """`message_id` is the challenge's message, which gives way to the first board."""

        async def attempt() -> Record:
            challenge = await self._waiting(request, challenge_id)
            if request.user_id == challenge.challenger_id:
                raise OwnChallenge
            if challenge.opponent_id not in (None, request.user_id):
                raise NotYourChallenge
            game = _begin(challenge.terms, challenge.challenger_id, Person(request.user_id))
            venue = await self._venue_for(game, challenge.venue, open_thread)
            async with transaction_for(self._db, request) as tx:
                removed, posting = await challenges.remove(tx, challenge.id), Posting()
                if venue == challenge.venue and (shown := message_id or removed.message_id):
                    posting = Posting(message=MessageRef(venue.channel_id, shown))
                return await _create(
                    tx, request, game, venue, challenge.language, challenge.rematch_of, posting
                )

        # In turn, so that the loser of a race does not leave an empty thread behind.
        async with self._locks["challenge", challenge_id]:
            return await retrying(attempt)

    async def play_computer(
        self,
        request: Request,
        level: int,
        terms: Terms,
        language: str,
        open_thread: OpenThread,
        rematch_of: int | None = None,
    ) -> Record:
        async def attempt() -> Record:
            if rematch_of and await loading.has_rematch(self._db, rematch_of):
                raise RematchBegun
            mine = await loading.ongoing_games(self._db, request.user_id)
            here = (
                record.game for record in mine if record.venue.guild_id == request.venue.guild_id
            )
            if sum(1 for game in here if game.computer_color) >= MOST_COMPUTER_GAMES:
                raise TooManyComputerGames
            game = _begin(replace(terms, rated=False), request.user_id, Computer(level))
            venue = await self._venue_for(game, request.venue, open_thread)
            async with transaction_for(self._db, request) as tx:
                return await _create(tx, request, game, venue, language, rematch_of, Posting())

        async with self._locks["computer", request.user_id]:
            return await retrying(attempt)

    async def rematch(
        self, request: Request, old: Record, open_thread: OpenThread
    ) -> Challenge | Record:
        """Offer a rematch, or accept the one that the other player has offered."""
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
                return await self.play_computer(
                    request, opponent.level, terms, language, open_thread, old.id
                )
            offer = await challenges.rematch_of(self._db, old.id)
            if await loading.has_rematch(self._db, old.id):
                raise RematchBegun
            if offer is None:
                return await self.issue(request, opponent.id, terms, language, old.id)
            if offer.challenger_id == request.user_id:
                raise RematchOffered
            return await self.accept(request, offer.id, None, open_thread)

        async with self._locks["rematch", old.id]:
            return await retrying(attempt)

    async def _waiting(self, request: Request, challenge_id: int) -> Challenge:
        challenge = await challenges.load(self._db, challenge_id)
        if challenge is None or challenge.lapses_at <= request.at:
            raise ChallengeClosed
        return challenge

    async def _venue_for(self, game: Game, here: Venue, open_thread: OpenThread) -> Venue:
        people = (player for player in map(game.player, Color) if isinstance(player, Person))
        others = [await loading.ongoing_game(self._db, here.channel_id, p.id) for p in people]
        if any(others):
            if thread := await open_thread(game):
                return thread
            raise NeedsThread
        settings = await preferences.of_server(self._db, here.guild_id)
        in_thread = here.channel_id != here.audience_id
        if settings.threads and not in_thread:
            return await open_thread(game) or here
        return here


def _begin(terms: Terms, challenger_id: int, opponent: Person | Computer) -> Game:
    return Game.begin(terms, Person(challenger_id), opponent, i_win_lot=random.random() < 0.5)


async def _create(
    tx: Transaction,
    request: Request,
    game: Game,
    venue: Venue,
    language: str,
    rematch_of: int | None,
    posting: Posting,
) -> Record:
    record = Record(
        id=await saving.next_game_id(tx),
        venue=venue,
        language=language,
        game=game,
        started_at=request.at,
        changed_at=request.at,
        rematch_of=rematch_of,
        posting=posting,
    )
    await saving.insert(tx, record)
    return record
