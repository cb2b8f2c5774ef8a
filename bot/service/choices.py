"""What a user or a server chooses to have kept, and to have forgotten."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.service.challenges import Challenges
from bot.service.commits import Commits, retrying
from bot.service.games import Games
from bot.service.requests import Request
from chessling.clock import Millis
from storage import preferences, privacy
from storage.driver import Database
from storage.preferences import ServerSettings
from storage.records import Preferences


class Choices:
    def __init__(
        self, db: Database, commits: Commits, games: Games, challenges: Challenges
    ) -> None:
        self._challenges = challenges
        self._db = db
        self._commits = commits
        self._games = games

    async def of_user(self, user_id: int) -> Preferences:
        return await preferences.of_user(self._db, user_id)

    async def of_server(self, guild_id: int) -> ServerSettings:
        return await preferences.of_server(self._db, guild_id)

    async def language(self, user_id: int, guild_id: int) -> str | None:
        return await preferences.language(self._db.live, user_id, guild_id)

    async def prefer(self, request: Request, changes: Mapping[str, Any]) -> Preferences:
        chosen = replace(await self.of_user(request.user_id), **changes)
        if changes:
            await preferences.save_for_user(self._db, request.user_id, chosen)
        return chosen

    async def configure(self, request: Request, changes: Mapping[str, Any]) -> ServerSettings:
        request.require_manager()
        chosen = replace(await self.of_server(request.venue.guild_id), **changes)
        if changes:
            await preferences.save_for_server(self._db, request.venue.guild_id, chosen)
        return chosen

    async def forget(self, user_id: int, at: Millis) -> None:
        """Resign all the user's games, then remove the user."""

        async def attempt() -> None:
            await self._games.resign_all(user_id, at)
            async with self._commits.open(None) as commit:
                await self._challenges.close_all(commit, user_id)
                await privacy.forget(commit.tx, user_id)

        await retrying(attempt)
