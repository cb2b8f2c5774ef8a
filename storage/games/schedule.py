"""What is due, and what is still owed, in the servers of some shards."""

from typing import NamedTuple

from chessling.game.clock import Millis
from storage.columns import alarm_columns
from storage.engine.driver import Database, Queries, assignments
from storage.engine.shards import Shards
from storage.games.pauses import IS_PAUSED
from storage.records import Alarm, StoredGame


class Due(NamedTuple):
    game_id: int
    guild_id: int
    channel_id: int


class Owed(NamedTuple):
    """A version of a game whose board, or whose answer from the computer, is still to come."""

    game_id: int
    version: int


async def due(db: Queries, shards: Shards, now: Millis, limit: int) -> list[Due]:
    """Deadlines come before reminders."""
    sql = f"""SELECT id, guild_id, channel_id FROM games
              WHERE due_at <= :now AND {shards.own_the_row} AND NOT {IS_PAUSED}
              ORDER BY due_is_deadline DESC, due_at LIMIT :most"""
    rows = await db.fetch(sql, now=now, most=limit)
    return [Due(row["id"], row["guild_id"], row["channel_id"]) for row in rows]


async def soonest(db: Queries, shards: Shards) -> Millis | None:
    sql = f"""SELECT due_at FROM games
              WHERE due_at IS NOT NULL AND {shards.own_the_row} AND NOT {IS_PAUSED}
              ORDER BY due_at LIMIT 1"""
    return next((row["due_at"] for row in await db.fetch(sql)), None)


async def reschedule(db: Database, record: StoredGame, alarm: Alarm | None) -> None:
    """It does nothing if the game or its clock has changed since `record` was loaded."""
    columns = alarm_columns(alarm)
    sql = f"""UPDATE games SET {assignments(columns)}
              WHERE id = :id AND version = :version AND coalesce(clock_started_at, -1) = :started"""
    started = record.game.clock_started_at if record.is_shown else -1
    await db.write(sql, id=record.id, version=record.version, started=started, **columns)


async def postpone(db: Database, game_id: int, due_at: Millis) -> None:
    await db.write("UPDATE games SET due_at = :due WHERE id = :id", id=game_id, due=due_at)


async def owed(
    db: Queries, shards: Shards, unless_changed: range, *, unless_in_browser: bool = False
) -> list[Owed]:
    """Turns and results come before notices."""
    sql = f"""SELECT id, version FROM games
              WHERE owed = 1 AND {shards.own_the_row} AND changed_at NOT BETWEEN :first AND :last
                    {"AND is_in_browser = 0" if unless_in_browser else ""}
              ORDER BY notice IS NOT NULL"""
    rows = await db.fetch(sql, first=unless_changed.start, last=unless_changed.stop - 1)
    return [Owed(row["id"], row["version"]) for row in rows]
