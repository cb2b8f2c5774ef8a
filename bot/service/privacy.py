"""Forgetting a user."""

from bot.service.challenges import Challenges
from bot.service.commits import Commits, retrying
from bot.service.games import Games
from chessling.clock import Millis
from storage import privacy


class Privacy:
    def __init__(self, commits: Commits, games: Games, challenges: Challenges) -> None:
        self._commits = commits
        self._games = games
        self._challenges = challenges

    async def forget(self, user_id: int, at: Millis) -> None:
        """Resign all the user's games, then remove the user."""

        async def attempt() -> None:
            await self._games.resign_all(user_id, at)
            async with self._commits.open(None) as commit:
                await self._challenges.close_all(commit, user_id)
                await privacy.forget(commit.tx, user_id)

        await retrying(attempt)
