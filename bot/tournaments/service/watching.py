"""A tournament as a live board shows it, and who may see it there."""

from bot.core.access import AccessUnknown, BrowserAccess
from bot.tournaments.service.tournaments import Overview
from storage.engine.driver import Database
from storage.games import loading
from storage.games.history import Access
from storage.records import StoredGame
from storage.tournaments.tournaments import TournamentRecord


class TournamentWatching:
    def __init__(self, db: Database, access: BrowserAccess) -> None:
        self._db = db
        self._access = access

    async def access(self, user_id: int, record: TournamentRecord, *, wait: bool = True) -> Access:
        """Entrants need the tournament's page to reach their games, even while Discord is down."""
        try:
            return await self._access.to_channel(user_id, record.venue, wait=wait)
        except AccessUnknown:
            if not record.tournament.number_of(user_id):
                raise
            return Access(record.venue.guild_id, user_id, [])

    async def boards(self, overview: Overview) -> list[StoredGame]:
        """A game that was brought to another channel is left out, since it may be private."""
        game_ids = [board.game_id for board in overview.boards if board.game_id]
        audience_id = overview.record.venue.audience_id
        records = await loading.games(self._db, game_ids)
        return [each for each in records if each.venue.audience_id == audience_id]
