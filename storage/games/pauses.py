"""Pauses of a shard, a server or one game, and giving their time back.

The transaction that ends a game's last pause moves its clock by the whole time that it stood still.
This is done in SQL, because one pause can hold thousands of games.
"""

from typing import NamedTuple

from chessling.game.clock import DAY, HOUR, Millis
from chessling.game.timekeeping import LONG_OUTAGE, TIME_TO_COME_BACK
from storage.engine.driver import Database, Queries, Transaction
from storage.engine.shards import Shards
from storage.records import Notice

WHOLE_SERVER = 0
HOLDING = f"""pauses WHERE pauses.guild_id = {{games}}.guild_id
    AND pauses.game_id IN ({WHOLE_SERVER}, {{games}}.id)"""
"""The pauses that hold a row of `{games}`."""
SLOW_GAMES = f"""SELECT slow.id FROM seats seat JOIN games slow ON slow.id = seat.game_id
    WHERE seat.user_id IN ({{users}}) AND seat.playing_in IS NOT NULL
      AND slow.allowance >= {DAY}"""
"""The games of these `{users}` whose clocks stop for a holiday."""
SLOW_GAMES_ON_TURN = f"{SLOW_GAMES} AND slow.fen LIKE '% ' || seat.color || ' %'"
_ON_HOLIDAY = SLOW_GAMES_ON_TURN.format(users="SELECT user_id FROM holidays WHERE is_over = 0")
IS_PAUSED = f"(EXISTS (SELECT 1 FROM {HOLDING.format(games='games')}) OR id IN ({_ON_HOLIDAY}))"


class Scope(NamedTuple):
    guild_id: int
    game_id: int = WHOLE_SERVER


async def begin(db: Database, scope: Scope, since: Millis, ends_at: Millis | None = None) -> None:
    """A pause that has begun already keeps its start."""
    sql = """INSERT INTO pauses VALUES (:guild_id, :game_id, :since, :ends)
             ON CONFLICT (guild_id, game_id) DO UPDATE SET ends_at = excluded.ends_at"""
    await db.write(sql, since=since, ends=ends_at, **scope._asdict())


async def current(db: Queries, shards: Shards) -> dict[Scope, Millis | None]:
    """Each pause comes with the time at which it is to end, if that is known."""
    rows = await db.fetch(f"SELECT * FROM pauses WHERE {shards.own_the_row}")
    return {Scope(row["guild_id"], row["game_id"]): row["ends_at"] for row in rows}


async def end(db: Database, scope: Scope, now: Millis) -> None:
    sql = "DELETE FROM pauses WHERE guild_id = :guild_id AND game_id = :game_id RETURNING since"
    held = f"id = {scope.game_id:d}" if scope.game_id else f"guild_id = {scope.guild_id:d}"
    async with db.transaction() as tx:
        for row in await tx.fetch(sql, **scope._asdict()):
            await give_back(tx, held, row["since"], now, is_outage=not scope.game_id)


async def last_beats(db: Queries) -> dict[int, Millis]:
    """When each shard was last known to be up."""
    rows = await db.fetch("SELECT shard_id, max(beat_at) AS last FROM heartbeats GROUP BY shard_id")
    return {row["shard_id"]: row["last"] for row in rows}


async def beat(
    db: Database, shard_id: int, total: int, now: Millis, down_since: Millis | None = None
) -> Millis:
    """Note that a shard is up. If it was down, this ends a pause whose length is returned.

    That pause began at `down_since` or at the last stored heartbeat, whichever is earlier.
    """
    async with db.transaction() as tx:
        await tx.lock(f"heartbeat {shard_id}")
        last = await tx.number(
            # Under another shard count, any shard may have had these servers. A heartbeat from
            # the future was stored before the system's clock was set back.
            """SELECT max(beat_at) FROM heartbeats
               WHERE shard_id = :shard AND shard_count = :total
                  OR shard_count <> :total AND beat_at <= :now""",
            shard=shard_id,
            total=total,
            now=now,
        )
        since = now if down_since is None or last is None else min(down_since, last, now)
        if gap := now - since:
            await give_back(tx, Shards([shard_id], total).own_the_venue, since, now, is_outage=True)
        row = {"shard_id": shard_id, "shard_count": total, "beat_at": now}
        await tx.insert("heartbeats", row, replacing="shard_id, shard_count")
        return gap


async def give_back(
    tx: Transaction,
    held: str,
    since: Millis,
    now: Millis,
    notice: Notice = Notice.RESUMED,
    *,
    is_outage: bool = False,
) -> None:
    """End a pause of the games that meet the condition `held`."""
    held = f"ending IS NULL AND due_at IS NOT NULL AND {held}"
    start = f"least(coalesce(paused_since, {since:d}), {since:d})"
    # Another pause still holds these games. They only remember when their clocks stopped.
    await tx.fetch(f"UPDATE games SET paused_since = {start} WHERE {held} AND {IS_PAUSED}")

    freed = f"{held} AND NOT {IS_PAUSED}"
    lost = f"greatest(0, {now:d} - greatest({start}, clock_started_at, resumed_at))"
    fell_due = f"due_at <= {now:d} AND due_at > {start}"
    waits = f"allowance < {HOUR}" if is_outage and now - since >= LONG_OUTAGE else "FALSE"
    grace = f"""CASE WHEN {fell_due} AND due_is_deadline = 1
                THEN greatest(0, {now + TIME_TO_COME_BACK:d} - due_at - {lost}) ELSE 0 END"""
    # These boards show a deadline that no longer holds, so they are posted again.
    await tx.fetch(
        f"""UPDATE games SET version = version + 1, owed = 1, notice = :notice, notice_by = NULL
            WHERE {freed} AND ({fell_due} OR {waits})""",
        notice=notice.value,
    )
    await tx.fetch(
        f"""UPDATE games SET clock_started_at = clock_started_at + {lost}, grace = grace + {grace},
                due_at = due_at + {lost} + {grace}, paused_since = NULL, resumed_at = {now:d}
            WHERE {freed}"""
    )
    await tx.fetch(
        f"""UPDATE games SET time_used = greatest(0, {now:d} - clock_started_at),
                clock_started_at = NULL, due_at = NULL
            WHERE {freed} AND {waits} AND clock_started_at IS NOT NULL"""
    )
