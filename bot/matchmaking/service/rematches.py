"""Playing the same opponent again."""

from dataclasses import dataclass, replace

from bot.core.commits import retrying
from bot.core.requests import Request
from bot.core.runtime.locks import Locks
from bot.core.store import Store
from bot.matchmaking.service.challenges import ChallengeClosed, Challenges, OpponentGone
from bot.matchmaking.service.computer_games import ComputerGames
from bot.matchmaking.service.seating import Seating
from bot.play.service.games import NotYourGame
from bot.play.service.opponent import level_after
from chessling.game.players import Computer, Forgotten
from chessling.refusal import Refusal
from storage import challenges, preferences
from storage.challenges import Challenge
from storage.engine.driver import Database
from storage.games import loading
from storage.records import StoredGame
from storage.tournaments import tournaments


class RematchBegun(Refusal):
    pass


class RematchOffered(Refusal):
    pass


class RematchMustWait(Refusal):
    pass


@dataclass
class Rematches:
    _db: Database
    _store: Store
    _seating: Seating
    _challenges: Challenges
    _computer: ComputerGames

    def __post_init__(self) -> None:
        self._games = Locks()

    async def ask(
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
            offer = await challenges.rematch_of(self._db, old.id)
            if await loading.rematch_id(self._db, old.id):
                raise RematchBegun
            if isinstance(opponent, Computer):
                level = (next_level and level_after(old.game)) or opponent.level
                return await self._computer.start_on(request, level, terms, language, old.id)
            await self._seating.require_welcome(request)
            if offer is None:
                return await self._challenges.issue(request, opponent.id, terms, language, old.id)
            if offer.challenger_id == request.user_id:
                raise RematchOffered
            return await self._challenges.accept(request, offer.id)

        async with self._games[old.id]:
            return await retrying(attempt)

    async def call_off(self, request: Request, game_id: int) -> None:
        if not (offer := await challenges.rematch_of(self._db, game_id)):
            raise ChallengeClosed
        await self._challenges.call_off(request, offer.id)
