"""What is kept of a server's members besides their games: bars, and who wants a ping."""

from collections.abc import Iterable

from chessling.game.clock import HOUR, Millis
from storage.engine.driver import Database, Queries, Transaction, id_list

_MEMBER = "guild_id = :guild AND user_id = :user"
_IS_DUE = f"guild_id = :guild AND pinged_at + {HOUR} <= :now"
_MOST_CONSIDERED = 100


async def barred(db: Queries, guild_id: int, user_ids: Iterable[int]) -> set[int]:
    sql = f"SELECT user_id FROM bars WHERE guild_id = :guild AND user_id IN {id_list(user_ids)}"
    return set(await db.numbers(sql, guild=guild_id))


async def set_barred(tx: Transaction, guild_id: int, user_id: int, *, barred: bool) -> None:
    add = "INSERT INTO bars VALUES (:guild, :user) ON CONFLICT DO NOTHING"
    sql = add if barred else f"DELETE FROM bars WHERE {_MEMBER}"
    await tx.fetch(sql, guild=guild_id, user=user_id)


async def has_alert(db: Queries, guild_id: int, user_id: int) -> bool:
    return await db.count(f"seek_alerts WHERE {_MEMBER}", guild=guild_id, user=user_id) > 0


async def set_alert(db: Database, guild_id: int, user_id: int, *, wanted: bool) -> None:
    add = "INSERT INTO seek_alerts VALUES (:guild, :user, 0) ON CONFLICT DO NOTHING"
    sql = add if wanted else f"DELETE FROM seek_alerts WHERE {_MEMBER}"
    await db.write(sql, guild=guild_id, user=user_id)


async def due_alerts(db: Queries, guild_id: int, seeker_id: int, now: Millis) -> list[int]:
    """The members who may be pinged now. Those who have waited longest come first."""
    sql = f"""SELECT user_id FROM seek_alerts WHERE {_IS_DUE} AND user_id <> :seeker
              ORDER BY pinged_at LIMIT {_MOST_CONSIDERED}"""
    return await db.numbers(sql, guild=guild_id, seeker=seeker_id, now=now)


async def take_alerts(
    tx: Transaction, guild_id: int, user_ids: Iterable[int], now: Millis
) -> list[int]:
    """Note these members as pinged. Returns those whom nobody else has pinged meanwhile."""
    sql = f"""UPDATE seek_alerts SET pinged_at = :now
              WHERE {_IS_DUE} AND user_id IN {id_list(user_ids)} RETURNING user_id"""
    return await tx.numbers(sql, guild=guild_id, now=now)


async def mark_greeted(db: Database, guild_id: int) -> bool:
    """Returns False if the server has been greeted before."""
    sql = "INSERT INTO greeted_servers VALUES (:guild) ON CONFLICT DO NOTHING RETURNING guild_id"
    return bool(await db.write(sql, guild=guild_id))
