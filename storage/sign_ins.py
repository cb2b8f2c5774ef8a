"""Links to the live board, and the keys of browsers. Only digests of their secrets are stored."""

from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from chessling.game.clock import Millis
from storage.columns import venue_columns, venue_from
from storage.engine.driver import Database, Queries, Row, Transaction, id_list
from storage.records import Venue

KEPT_PER_USER = 50
"""A user may have this many links, and as many keys. A new one replaces the oldest."""


class Visitor(NamedTuple):
    """A user in a browser. Nothing here gives them the right to see anything."""

    user_id: int
    venue: Venue
    """Where they asked for this browser's latest link. A game that they begin goes there."""
    language: str


class SignIn(NamedTuple):
    """A link or a key, as it is stored."""

    digest: str
    lapses_at: Millis
    visitor: Visitor


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


async def add(tx: Transaction, sign_in: SignIn, *, is_link: bool) -> None:
    """Store a link or a key. It replaces one that has the same digest."""
    visitor = sign_in.visitor
    columns = {
        "digest": sign_in.digest,
        "is_link": int(is_link),
        "lapses_at": sign_in.lapses_at,
        "user_id": visitor.user_id,
        "language": visitor.language,
        **venue_columns(visitor.venue),
    }
    await tx.insert("sign_ins", columns, replacing="digest")
    await tx.fetch(
        f"""DELETE FROM sign_ins WHERE user_id = :user AND is_link = :is_link AND lapses_at < (
                SELECT lapses_at FROM sign_ins WHERE user_id = :user AND is_link = :is_link
                ORDER BY lapses_at DESC LIMIT 1 OFFSET {KEPT_PER_USER - 1})""",
        user=visitor.user_id,
        is_link=int(is_link),
    )


async def find(db: Queries, secret: str, now: Millis, *, is_link: bool) -> SignIn | None:
    """Return the link or the key with this secret, unless it has lapsed."""
    rows = await db.fetch(
        "SELECT * FROM sign_ins WHERE digest = :digest AND is_link = :is_link AND lapses_at > :now",
        digest=digest_of(secret),
        is_link=int(is_link),
        now=now,
    )
    return _sign_in(rows[0]) if rows else None


async def keys_of(db: Queries, user_ids: Collection[int], now: Millis) -> list[SignIn]:
    sql = f"SELECT * FROM sign_ins WHERE user_id IN {id_list(user_ids)} AND is_link = 0"
    return [_sign_in(row) for row in await db.fetch(f"{sql} AND lapses_at > :now", now=now)]


async def set_lapse(db: Database, digest: str, lapses_at: Millis) -> None:
    sql = "UPDATE sign_ins SET lapses_at = :lapses_at WHERE digest = :digest"
    await db.write(sql, digest=digest, lapses_at=lapses_at)


async def remove(tx: Transaction, digest: str) -> bool:
    """Returns False if someone else has removed it first."""
    sql = "DELETE FROM sign_ins WHERE digest = :digest RETURNING user_id"
    return bool(await tx.fetch(sql, digest=digest))


async def remove_all(db: Database, user_id: int) -> None:
    await db.write("DELETE FROM sign_ins WHERE user_id = :user", user=user_id)


async def prune(db: Database, now: Millis) -> None:
    await db.write("DELETE FROM sign_ins WHERE lapses_at <= :now", now=now)


def _sign_in(row: Row) -> SignIn:
    visitor = Visitor(row["user_id"], venue_from(row), row["language"])
    return SignIn(row["digest"], row["lapses_at"], visitor)
