"""The threads that the bot has opened, so that it can archive them when their games are over."""

from chessling.game.clock import HOUR, Millis
from storage.engine.driver import Database
from storage.engine.shards import Shards
from storage.records import Venue

_IDLE = HOUR


async def add(db: Database, thread: Venue, now: Millis) -> None:
    sql = "INSERT INTO threads VALUES (:channel, :guild, :check)"
    await db.write(sql, channel=thread.channel_id, guild=thread.guild_id, check=now + _IDLE)


async def idle(db: Database, shards: Shards, now: Millis, limit: int) -> list[int]:
    """Return the threads that have had no game for an hour. The others are checked again later."""
    is_due = f"check_at <= :now AND {shards.own_the_row}"
    await db.write(
        f"""UPDATE threads SET check_at = :later WHERE {is_due} AND EXISTS (
                SELECT 1 FROM games WHERE games.channel_id = threads.channel_id
                AND (ending IS NULL OR changed_at > :recently))""",
        now=now,
        later=now + _IDLE,
        recently=now - _IDLE,
    )
    sql = f"SELECT channel_id FROM threads WHERE {is_due} LIMIT :most"
    return await db.numbers(sql, now=now, most=limit)


async def put_off(db: Database, channel_id: int, now: Millis) -> None:
    sql = "UPDATE threads SET check_at = :later WHERE channel_id = :channel"
    await db.write(sql, channel=channel_id, later=now + _IDLE)


async def remove(db: Database, channel_id: int) -> None:
    await db.write("DELETE FROM threads WHERE channel_id = :channel", channel=channel_id)
