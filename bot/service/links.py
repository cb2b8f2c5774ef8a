"""Signing in to the live board with no account, and what a signed-in browser may see."""

import secrets

from bot.service.archive import Archive
from bot.service.requests import Request
from bot.service.tournaments import Tournaments
from chessling.clock import DAY, MINUTE, Millis
from chessling.refusal import Refusal
from storage import sign_ins, tournaments
from storage.driver import Database
from storage.history import Access
from storage.sign_ins import Ticket, Visitor

LINK_LIFETIME = 10 * MINUTE
KEY_LIFETIME = 90 * DAY
_SECRET_BYTES = 24


class NoLiveBoard(Refusal):
    pass


class Links:
    def __init__(
        self, db: Database, archive: Archive, events: Tournaments, public_url: str | None
    ) -> None:
        self._db = db
        self._archive = archive
        self._events = events
        self._public_url = public_url

    @property
    def is_on(self) -> bool:
        return self._public_url is not None

    async def ticket_to_game(self, access: Access, game_id: int) -> Ticket:
        """The ticket to a tournament's game is good for the whole tournament."""
        record = await self._archive.game(access, game_id)
        tournament_id = await tournaments.id_of_game(self._db, game_id)
        return Ticket(game_id, tournament_id, record.venue.audience_id)

    async def ticket_to_tournament(self, access: Access, tournament_id: int, at: Millis) -> Ticket:
        overview = await self._events.overview(access, tournament_id, at)
        return Ticket(None, tournament_id, overview.record.venue.audience_id)

    async def issue(self, request: Request, page: str, language: str, ticket: Ticket) -> str:
        """Returns the link. Its token stands after `#`, which browsers never send to a server."""
        if not self.is_on:
            raise NoLiveBoard
        token = secrets.token_urlsafe(_SECRET_BYTES)
        visitor = Visitor(request.user_id, request.venue, language, ticket)
        async with self._db.transaction() as tx:
            await sign_ins.add_link(tx, token, visitor, request.at + LINK_LIFETIME)
        return f"{self._public_url}#{page}~{token}"

    async def spend(self, token: str, at: Millis) -> tuple[str, Visitor] | None:
        """Returns the browser's key, or None if the link has been used or has lapsed."""
        key = secrets.token_urlsafe(_SECRET_BYTES)
        visitor = await sign_ins.exchange(self._db, token, key, at, at + KEY_LIFETIME)
        return (key, visitor) if visitor else None

    async def visitor(self, key: str, at: Millis) -> Visitor | None:
        return await sign_ins.visitor(self._db, key, at)

    async def signed_out(self, user_ids: set[int]) -> set[int]:
        return user_ids - await sign_ins.with_a_key(self._db, user_ids)

    async def access_to_game(self, visitor: Visitor, game_id: int) -> Access:
        """A ticket opens no other game of its channel, since the user may lose that channel."""
        if game_id == visitor.ticket.game_id:
            return _access(visitor, has_ticket=True)
        return self.access_to_tournament(visitor, await tournaments.id_of_game(self._db, game_id))

    def access_to_tournament(self, visitor: Visitor, tournament_id: int | None) -> Access:
        has_ticket = tournament_id is not None and tournament_id == visitor.ticket.tournament_id
        return _access(visitor, has_ticket=has_ticket)


def _access(visitor: Visitor, *, has_ticket: bool) -> Access:
    channel_id = visitor.ticket.watched_channel_id
    channel_ids = [channel_id] if has_ticket and channel_id else []
    return Access(visitor.venue.guild_id, visitor.user_id, channel_ids)
