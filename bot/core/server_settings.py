"""What a server's managers choose for it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from bot.core.commits import Commits
from bot.core.requests import Request
from chessling.game import formats
from chessling.game.formats import NamedFormat
from chessling.game.terms import Format, Terms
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
        if not changes:
            request.require_manager()
            return await self.of(request.venue.guild_id)
        return await self._apply(request, lambda old: replace(old, **changes))

    async def save_format(self, request: Request, name: str, terms: Terms) -> NamedFormat:
        """Save the start of a game under a name. A format with that name is replaced."""
        new = NamedFormat.of(name, terms)
        await self._apply(
            request, lambda old: replace(old, formats=formats.with_saved(old.formats, new))
        )
        return new

    async def delete_format(self, request: Request, name: str) -> ServerSettings:
        """If the format was the server's default, the standard game takes its place."""

        def delete(old: ServerSettings) -> ServerSettings:
            is_default = formats.find(old.formats, name) == formats.find(old.formats, old.format)
            default = Format.STANDARD.value if is_default else old.format
            return replace(old, format=default, formats=formats.without(old.formats, name))

        return await self._apply(request, delete)

    async def _apply(
        self, request: Request, rule: Callable[[ServerSettings], ServerSettings]
    ) -> ServerSettings:
        request.require_manager()
        guild_id = request.venue.guild_id
        async with self._commits.open(request) as commit:
            await commit.tx.lock(f"settings {guild_id}")
            chosen = rule(await preferences.of_server(commit.tx, guild_id))
            chosen = replace(chosen, format=formats.find(chosen.formats, chosen.format).name)
            await preferences.save_for_server(commit.tx, guild_id, chosen)
        return chosen
