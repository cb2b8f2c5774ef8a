"""What is kept of a server's members besides their games: bars, and who wants a ping."""

from collections.abc import Iterable

from chessling.clock import Millis
from storage.driver import Database, Queries, Transaction, id_list

_MEMBER = "guild_id = :guild AND user_id = :user"


async def barred(db: Queries, guild_id: int, user_ids: Iterable[int]) -> set[int]:
    sql = f"SELECT user_id FROM bars WHERE guild_id = :guild AND user_id IN {id_list(user_ids)}"
    return {row["user_id"] for row in await db.fetch(sql, guild=guild_id)}


async def set_barred(tx: Transaction, guild_id: int, user_id: int, *, barred: bool) -> None:
    add = "INSERT INTO bars VALUES (:guild, :user) ON CONFLICT DO NOTHING"
    await tx.fetch(
        add if barred else f"DELETE FROM bars WHERE {_MEMBER}", guild=guild_id, user=user_id
    )


async def has_alert(db: Queries, guild_id: int, user_id: int) -> bool:
    sql = f"SELECT 1 FROM seek_alerts WHERE {_MEMBER}"
    return bool(await db.fetch(sql, guild=guild_id, user=user_id))


async def set_alert(db: Database, guild_id: int, user_id: int, *, wanted: bool) -> None:
    add = "INSERT INTO seek_alerts VALUES (:guild, :user, 0) ON CONFLICT DO NOTHING"
    sql = add if wanted else f"DELETE FROM seek_alerts WHERE {_MEMBER}"
    await db.write(sql, guild=guild_id, user=user_id)


async def take_alerts(
    tx: Transaction, guild_id: int, seeker_id: int, unless_since: Millis, now: Millis, limit: int
) -> list[int]:
    """Those who have waited longest for a ping, who are then noted as pinged."""
    rows = await tx.fetch(
        """UPDATE seek_alerts SET pinged_at = :now WHERE guild_id = :guild AND user_id IN (
               SELECT user_id FROM seek_alerts
               WHERE guild_id = :guild AND user_id <> :seeker AND pinged_at <= :since
               ORDER BY pinged_at LIMIT :most) RETURNING user_id""",
        guild=guild_id,
        seeker=seeker_id,
        since=unless_since,
        now=now,
        most=limit,
    )
    return [row["user_id"] for row in rows]


async def note_greeted(db: Database, guild_id: int) -> bool:
    """Returns False if the server has been greeted before."""
    sql = "INSERT INTO greeted_servers VALUES (:guild) ON CONFLICT DO NOTHING RETURNING guild_id"
    return bool(await db.write(sql, guild=guild_id))
