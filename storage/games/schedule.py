"""What is due, and what is still owed, in the servers of some shards."""

from typing import NamedTuple

from chessling.game.clock import DAY, HOUR, MINUTE, Millis
from storage.columns import alarm_columns
from storage.engine.driver import Database, Queries, assignments
from storage.engine.shards import Shards
from storage.games.pauses import IS_PAUSED
from storage.records import Alarm, StoredGame

WAIT_IN_A_FAST_GAME = 2 * MINUTE
"""How long a fast clock waits for its position to be seen, if that cannot be posted."""


class Due(NamedTuple):
    game_id: int
    shard_key: int
    channel_id: int


class Owed(NamedTuple):
    """A version of a game whose board, or whose answer from the computer, is still to come."""

    game_id: int
    version: int


async def due(db: Queries, shards: Shards, now: Millis, limit: int) -> list[Due]:
    """Deadlines come before reminders."""
    sql = f"""SELECT id, greatest(guild_id, origin_id), channel_id FROM games
              WHERE due_at <= :now AND {shards.own_the_venue} AND NOT {IS_PAUSED}
              ORDER BY due_is_deadline DESC, due_at LIMIT :most"""
    return [Due(*row) for row in await db.fetch(sql, now=now, most=limit)]


async def soonest(db: Queries, shards: Shards) -> Millis | None:
    sql = f"""SELECT due_at FROM games
              WHERE due_at IS NOT NULL AND {shards.own_the_venue} AND NOT {IS_PAUSED}
              ORDER BY due_at LIMIT 1"""
    return await db.number(sql)


async def unseen(db: Queries, shards: Shards, now: Millis) -> list[int]:
    """The games with a clock that cannot be posted, and have waited long enough to be looked at."""
    sql = f"""SELECT id FROM games
              WHERE ending IS NULL AND clock_started_at IS NULL
                AND (channel_id = 0 OR answer_only = 1) AND {shards.own_the_venue}
                AND greatest(changed_at, resumed_at) <= CAST(:now AS BIGINT)
                    - CASE WHEN allowance < {HOUR} THEN {WAIT_IN_A_FAST_GAME} ELSE {DAY} END
                AND allowance IS NOT NULL"""
    return await db.numbers(sql, now=now)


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
              WHERE owed = 1 AND {shards.own_the_venue} AND changed_at NOT BETWEEN :first AND :last
                    {"AND is_in_browser = 0" if unless_in_browser else ""}
              ORDER BY notice IS NOT NULL"""
    rows = await db.fetch(sql, first=unless_changed.start, last=unless_changed.stop - 1)
    return [Owed(*row) for row in rows]
