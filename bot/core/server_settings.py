"""What a server's managers choose for it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.core.commits import Commits
from bot.core.requests import Request
from storage import preferences
from storage.engine.driver import Database
from storage.preferences import ServerSettings


class ServerSettingsService:
    def __init__(self, db: Database, commits: Commits) -> None:
        self._commits = commits
        self._db = db

    async def of(self, guild_id: int) -> ServerSettings:
        return await preferences.of_server(self._db, guild_id)

    async def change(self, request: Request, changes: Mapping[str, Any]) -> ServerSettings:
        request.require_manager()
        guild_id = request.venue.guild_id
        if not changes:
            return await self.of(guild_id)
        async with self._commits.open(request) as commit:
            await commit.tx.lock(f"settings {guild_id}")
            chosen = replace(await preferences.of_server(commit.tx, guild_id), **changes)
            await preferences.save_for_server(commit.tx, guild_id, chosen)
        return chosen
