"""What a user chooses for themselves."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.core.commits import Commits
from bot.core.requests import Request
from storage import preferences
from storage.engine.driver import Database
from storage.records import Preferences


class PreferencesService:
    def __init__(self, db: Database, commits: Commits) -> None:
        self._commits = commits
        self._db = db

    async def of(self, user_id: int) -> Preferences:
        return await preferences.of_user(self._db, user_id)

    async def language(self, user_id: int, guild_id: int) -> str | None:
        return await preferences.language(self._db.urgent, user_id, guild_id)

    async def change(self, request: Request, changes: Mapping[str, Any]) -> Preferences:
        if not changes:
            return await self.of(request.user_id)
        async with self._commits.open(request) as commit:
            await commit.tx.lock(f"user {request.user_id}")
            chosen = replace(await preferences.of_user(commit.tx, request.user_id), **changes)
            await preferences.save_for_user(commit.tx, request.user_id, chosen)
        return chosen
