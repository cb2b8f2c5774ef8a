"""What a player is offered when they come to play, in Discord and in the browser."""

from bot.core.requests import Request
from bot.home.service.last_game import LastGame
from bot.matchmaking.service.challenges import Challenges
from bot.matchmaking.service.seeks import Seeks
from bot.matchmaking.service.terms import Options
from chessling.computer import LEVELS
from chessling.game.terms import First, Format
from storage.challenges import Challenge
from storage.engine.driver import Database
from storage.games import history, loading
from storage.games.history import Access
from storage.games.loading import Ongoing
from storage.records import StoredGame


class PlayMenu:
    def __init__(self, db: Database, challenges: Challenges, seeks: Seeks) -> None:
        self._db = db
        self._challenges = challenges
        self._seeks = seeks

    async def waiting_games(self, user_id: int) -> list[Ongoing]:
        """The games of all servers that wait for the user. The most urgent comes first."""
        return [game for game in await loading.ongoing(self._db, user_id) if game.is_my_turn]

    async def waiting_here(self, request: Request, most: int) -> tuple[list[StoredGame], int]:
        """The most urgent games that wait for the user here or in no server, and their count."""
        waiting = await self.waiting_games(request.user_id)
        ids = [game.game_id for game in waiting if game.guild_id in (0, request.venue.guild_id)]
        return await loading.games(self._db, ids[:most]), len(ids)

    async def challenges_for(self, request: Request, access: Access) -> list[Challenge]:
        """What the user may accept in this server: the challenges to them, and then the seeks."""
        mine = await self._challenges.mine(request)
        seeks = await self._seeks.visible(access, request.at)
        return [each for each in (*mine, *seeks) if each.challenger_id != request.user_id]

    async def next_level(self, guild_id: int, user_id: int) -> int:
        """The level above the highest that the user has beaten in an even game."""
        wins = await history.wins_against_computer(self._db, guild_id, user_id)
        beaten = max((win.level for win in wins if win.terms.is_even), default=0)
        return min(beaten + 1, LEVELS[-1])

    async def play_computer(
        self, request: Request, level: int, language: str, format_name: str = Format.SHORT.value
    ) -> StoredGame:
        """The user starts, so the first board that they see is theirs to play on."""
        options = Options(first=First.ME.value, format=format_name)
        return await self._challenges.challenge_computer(request, level, options, language)

    async def play_computer_again(
        self, request: Request, last: LastGame, language: str
    ) -> StoredGame:
        level = await self.next_level(request.venue.guild_id, request.user_id)
        return await self._challenges.challenge_computer(request, level, last.options, language)
