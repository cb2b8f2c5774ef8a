"""What a server's managers choose for it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.service.requests import Request
from storage import preferences
from storage.driver import Database
from storage.preferences import ServerSettings


class ServerSettingsService:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def of(self, guild_id: int) -> ServerSettings:
        return await preferences.of_server(self._db, guild_id)

    async def change(self, request: Request, changes: Mapping[str, Any]) -> ServerSettings:
        request.require_manager()
        chosen = replace(await self.of(request.venue.guild_id), **changes)
        if changes:
            await preferences.save_for_server(self._db, request.venue.guild_id, chosen)
        return chosen
