"""Who is at the live board. A link from Discord signs a browser in, and gives it a key.

A key says only who its user is. `access.py` says what that user may see.
"""

import secrets
from collections.abc import Collection
from urllib.parse import urlencode

from bot.core.requests import Request
from bot.core.runtime.signal import Signal
from chessling.game.clock import DAY, HOUR, MINUTE, Millis
from chessling.notation.fen import to_fen
from chessling.refusal import Refusal
from chessling.rules.position import Position
from storage import sign_ins
from storage.engine.driver import Database, Transaction
from storage.sign_ins import SignIn, Visitor

LINK_LIFETIME = 10 * MINUTE
_KEY_LIFETIME = 30 * DAY
"""It counts from the key's last use."""
_PLAIN_HTTP_KEY_LIFETIME = 12 * HOUR
"""Others on the network can read such a key, so using it does not make it last longer."""
_BETWEEN_RENEWALS = HOUR
_SECRET_BYTES = 24


class NoLiveBoard(Refusal):
    pass


class Links:
    def __init__(self, db: Database, public_url: str | None) -> None:
        self._db = db
        self._public_url = public_url
        self._is_encrypted = (public_url or "").lower().startswith("https:")
        self._key_lifetime = _KEY_LIFETIME if self._is_encrypted else _PLAIN_HTTP_KEY_LIFETIME
        self.changes = Signal[int]()
        """The id of a user one of whose keys has been changed or removed."""

    @property
    def is_on(self) -> bool:
        return self._public_url is not None

    def to_position(self, position: Position) -> str | None:
        """The link that shows a position to anyone. There is none without a live board."""
        return self._for_anyone(fen=to_fen(position))

    def to_shared_game(self, token: str) -> str | None:
        return self._for_anyone(game=token)

    def _for_anyone(self, **query: str) -> str | None:
        return self._public_url and f"{self._public_url}shared?{urlencode(query)}"

    async def issue(self, request: Request, page: str, language: str) -> str:
        """Returns the link. Its token stands after `#`, which browsers never send to a server."""
        if not self.is_on:
            raise NoLiveBoard
        # The user's id lets a browser tell whose link it was, even after the link is spent.
        token = f"{request.user_id}.{secrets.token_urlsafe(_SECRET_BYTES)}"
        visitor = Visitor(request.user_id, request.venue, language)
        link = SignIn(sign_ins.digest_of(token), request.at + LINK_LIFETIME, visitor)
        async with self._db.transaction() as tx:
            await sign_ins.add(tx, link, is_link=True)
        return f"{self._public_url}#{page}~{token}"

    async def spend(self, token: str, held_key: str, at: Millis) -> tuple[str, Visitor] | None:
        """Exchange a link for the browser's key. Returns None if the link is spent or has lapsed.

        A browser keeps the key that it holds if the link is the same user's, so that its other
        tabs play on. If that key is another user's, it is removed.
        """
        if not (link := await sign_ins.find(self._db, token, at, is_link=True)):
            return None
        held = await sign_ins.find(self._db, held_key, at, is_link=False)
        async with self._db.transaction() as tx:
            if not await sign_ins.remove(tx, link.digest):
                return None
            was_held = held and await sign_ins.remove(tx, held.digest)
            is_kept = held and was_held and held.visitor.user_id == link.visitor.user_id
            key = await self.add_key(tx, link.visitor, at, held_key if is_kept else "")
        if held:
            self.changes.announce(held.visitor.user_id)
        return key, link.visitor

    async def add_key(self, tx: Transaction, visitor: Visitor, at: Millis, key: str = "") -> str:
        """Store this key for a browser, or else a new one, and return it."""
        key = key or secrets.token_urlsafe(_SECRET_BYTES)
        stored = SignIn(sign_ins.digest_of(key), at + self._key_lifetime, visitor)
        await sign_ins.add(tx, stored, is_link=False)
        return key

    async def identify(self, key: str, at: Millis) -> SignIn | None:
        """Find whose key this is, and count it as used."""
        if found := await sign_ins.find(self._db, key, at, is_link=False):
            await self._renew(found, at)
        return found

    async def still_valid(self, keys: Collection[SignIn], at: Millis) -> dict[str, SignIn]:
        """Load these keys again, by digest, and count them as used. Invalid ones are left out."""
        digests = {key.digest for key in keys}
        stored = await sign_ins.keys_of(self._db, {key.visitor.user_id for key in keys}, at)
        valid = {key.digest: key for key in stored if key.digest in digests}
        for key in valid.values():
            await self._renew(key, at)
        return valid

    async def sign_out(self, key: str, at: Millis) -> bool:
        """Remove one browser's key. Returns False if there is no such key."""
        if not (found := await sign_ins.find(self._db, key, at, is_link=False)):
            return False
        async with self._db.transaction() as tx:
            await sign_ins.remove(tx, found.digest)
        self.changes.announce(found.visitor.user_id)
        return True

    async def sign_out_everywhere(self, user_id: int) -> None:
        """Remove all the user's keys, and the links that they have not used yet."""
        await sign_ins.remove_all(self._db, user_id)
        self.changes.announce(user_id)

    async def _renew(self, key: SignIn, at: Millis) -> None:
        """Store when a key that is used now lapses. One from an https address may be cut short."""
        latest = at + self._key_lifetime
        is_due = self._is_encrypted and key.lapses_at < latest - _BETWEEN_RENEWALS
        if is_due or key.lapses_at > latest + _BETWEEN_RENEWALS:
            await sign_ins.set_lapse(self._db, key.digest, latest)
