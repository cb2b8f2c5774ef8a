"""Guests, who came by an invitation and have no Discord account."""

from collections.abc import Iterable

from chessling.game.clock import DAY, Millis
from storage.engine.driver import Queries, Transaction, id_list

_KEPT_AFTER_A_VISIT = 30 * DAY
_MOST_LISTED = 20


async def add(tx: Transaction, user_id: int, name: str, at: Millis) -> None:
    await tx.insert("guests", {"user_id": user_id, "name": name, "came_at": at})


async def names(db: Queries, user_ids: Iterable[int]) -> dict[int, str]:
    rows = await db.fetch(f"SELECT user_id, name FROM guests WHERE user_id IN {id_list(user_ids)}")
    return {row["user_id"]: row["name"] for row in rows}


async def game_ids(db: Queries, user_id: int) -> list[int]:
    """The guest's latest games. The ongoing ones come first."""
    sql = f"""SELECT game_id FROM seats WHERE user_id = :user
              ORDER BY playing_in IS NULL, game_id DESC LIMIT {_MOST_LISTED}"""
    return await db.numbers(sql, user=user_id)


async def gone(db: Queries, now: Millis) -> list[int]:
    """The guests who have not visited for 30 days. Each visit makes a key last that long again."""
    sql = """SELECT user_id FROM guests WHERE came_at <= :before AND NOT EXISTS (
                 SELECT 1 FROM sign_ins WHERE user_id = guests.user_id AND lapses_at > :now)"""
    return await db.numbers(sql, before=now - _KEPT_AFTER_A_VISIT, now=now)
