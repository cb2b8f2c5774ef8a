"""Links to the live board, and the keys of browsers. Only digests of their secrets are stored."""

from collections.abc import Collection
from hashlib import sha256
from typing import NamedTuple

from chessling.clock import Millis
from storage.columns import venue_columns, venue_from
from storage.driver import Database, Queries, Row, Transaction, id_list, insert_sql
from storage.records import Venue

KEPT_PER_USER = 50
"""A user may have this many links, and as many keys. A new one replaces the oldest."""


class Ticket(NamedTuple):
    """What a link lets its user watch, besides their own games."""

    game_id: int | None = None
    tournament_id: int | None = None
    watched_channel_id: int | None = None


class Visitor(NamedTuple):
    """A user in a browser."""

    user_id: int
    venue: Venue
    """Where they asked for the link."""
    language: str
    ticket: Ticket


async def add_link(tx: Transaction, token: str, visitor: Visitor, lapses_at: Millis) -> None:
    columns = {
        "digest": _digest(token),
        "is_link": 1,
        "lapses_at": lapses_at,
        "user_id": visitor.user_id,
        "language": visitor.language,
        **venue_columns(visitor.venue),
        **visitor.ticket._asdict(),
    }
    await tx.change(insert_sql("sign_ins", columns), **columns)
    for is_link in (0, 1):
        await tx.fetch(
            f"""DELETE FROM sign_ins WHERE user_id = :user AND is_link = :is_link AND lapses_at < (
                    SELECT lapses_at FROM sign_ins WHERE user_id = :user AND is_link = :is_link
                    ORDER BY lapses_at DESC LIMIT 1 OFFSET {KEPT_PER_USER - 1})""",
            user=visitor.user_id,
            is_link=is_link,
        )


async def exchange(
    db: Database, token: str, key: str, now: Millis, lapses_at: Millis
) -> Visitor | None:
    """Turn a link into a key. It is one statement, so two browsers cannot both use the link."""
    rows = await db.write(
        """UPDATE sign_ins SET digest = :key, is_link = 0, lapses_at = :lapses_at
           WHERE digest = :token AND is_link = 1 AND lapses_at > :now RETURNING *""",
        token=_digest(token),
        key=_digest(key),
        now=now,
        lapses_at=lapses_at,
    )
    return _visitor(rows[0]) if rows else None


async def visitor(db: Queries, key: str, now: Millis) -> Visitor | None:
    sql = "SELECT * FROM sign_ins WHERE digest = :key AND is_link = 0 AND lapses_at > :now"
    rows = await db.fetch(sql, key=_digest(key), now=now)
    return _visitor(rows[0]) if rows else None


async def with_a_key(db: Queries, user_ids: Collection[int]) -> set[int]:
    sql = f"SELECT DISTINCT user_id FROM sign_ins WHERE user_id IN {id_list(user_ids)}"
    return {row["user_id"] for row in await db.fetch(f"{sql} AND is_link = 0")}


async def prune(db: Database, now: Millis) -> None:
    await db.write("DELETE FROM sign_ins WHERE lapses_at <= :now", now=now)


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def _visitor(row: Row) -> Visitor:
    ticket = Ticket(*(row[column] for column in Ticket._fields))
    return Visitor(row["user_id"], venue_from(row), row["language"], ticket)
