"""Starting a game against the computer."""

from dataclasses import dataclass, replace

from bot.core.commits import Commits, retrying
from bot.core.requests import Request
from bot.core.runtime.locks import Locks
from bot.core.store import Store
from bot.matchmaking.service.seating import Seating
from bot.matchmaking.service.terms import Options, new_game, terms_against_computer
from bot.play.service.fair_play import FairPlay
from chessling.computer import LEVELS
from chessling.game.players import Computer
from chessling.game.terms import First, Format, Terms
from chessling.notation.fen import to_fen
from chessling.refusal import Refusal
from chessling.rules.position import Position
from storage import preferences
from storage.engine.driver import Database
from storage.games import history, loading
from storage.records import StoredGame

MOST_COMPUTER_GAMES = 5


class TooManyComputerGames(Refusal):
    most: int = MOST_COMPUTER_GAMES


@dataclass
class ComputerGames:
    _db: Database
    _commits: Commits
    _store: Store
    _seating: Seating
    _fair_play: FairPlay

    def __post_init__(self) -> None:
        self._users = Locks()

    async def next_level(self, guild_id: int, user_id: int) -> int:
        """The level above the highest that the user has beaten in an even game."""
        wins = await history.wins_against_computer(self._db, guild_id, user_id)
        beaten = max((win.level for win in wins if win.terms.is_even), default=0)
        return min(beaten + 1, LEVELS[-1])

    async def start(
        self, request: Request, options: Options, language: str, level: int | None = None
    ) -> StoredGame:
        """Without a `level`, the game is at the user's next level."""
        guild_id = request.venue.guild_id
        level = level or await self.next_level(guild_id, request.user_id)
        settings = await preferences.of_server(self._db, guild_id)
        if request.is_from_browser:  # The user is not looking at any channel.
            request = replace(request, venue=request.venue.without_channel())
        terms = terms_against_computer(options.at(request.venue), settings)
        return await self.start_on(request, level, terms, settings.language or language)

    async def first_game(self, request: Request, language: str) -> StoredGame:
        """Begin the game that follows a course: a short one against the weakest level."""
        options = Options(first=First.ME.value, format=Format.SHORT.value)
        return await self.start(request, options, language, LEVELS[0])

    async def play_from(
        self, request: Request, position: Position, level: int, language: str
    ) -> StoredGame:
        """The user plays the side that is on turn."""
        options = Options(setup=to_fen(position), first=First.ME.value)
        return await self.start(request, options, language, level)

    async def start_on(
        self,
        request: Request,
        level: int,
        terms: Terms,
        language: str,
        rematch_of: int | None = None,
    ) -> StoredGame:
        user_id, here = request.user_id, request.venue

        async def attempt() -> StoredGame:
            game = new_game(replace(terms, rated=False), user_id, Computer(level))
            await self._fair_play.require_not_in_play(user_id, game.position)
            await self._seating.require_welcome(request)
            mine = await loading.ongoing(self._db, user_id)
            count = sum(each.is_against_computer for each in mine if each.guild_id == here.guild_id)
            if count >= MOST_COMPUTER_GAMES:
                raise TooManyComputerGames
            venue = await self._seating.venue_for(game, here, user_id)
            async with self._commits.open(request) as commit:
                return await self._store.start(
                    commit, game, venue, language, request.at, rematch_of=rematch_of
                )

        async with self._users[user_id]:
            # A rematch is not tried again here, since the caller has to see whether it has begun.
            return await (attempt() if rematch_of else retrying(attempt))
