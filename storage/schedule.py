"""What is due in the servers of some shards, and the heartbeats that measure their downtime."""

from collections.abc import Collection
from typing import NamedTuple

from chessling.clock import Millis
from storage.driver import Database, Queries, Row, Transaction, id_list
from storage.records import Record

_DUE = "id, guild_id, channel_id, due_at"


class Shards(NamedTuple):
    ids: Collection[int]
    total: int

    @property
    def own_the_row(self) -> str:
        """Discord's own formula for which shard a server belongs to."""
        return f"(guild_id >> 22) % {self.total:d} IN {id_list(sorted(self.ids))}"


class Due(NamedTuple):
    game_id: int
    guild_id: int
    channel_id: int
    at: Millis


class OwedWork(NamedTuple):
    """A version of a game whose board, or whose answer from the computer, is still to come."""

    game_id: int
    version: int


class Downtime(NamedTuple):
    length: Millis
    missed: list[Due]
    """The games whose alarms would have rung in it."""


async def soonest(
    db: Queries, shards: Shards, limit: int, except_in: Collection[int] = ()
) -> list[Due]:
    """`except_in` names servers to leave out."""
    rows = await db.fetch(
        f"""SELECT {_DUE} FROM games
            WHERE due_at IS NOT NULL AND {shards.own_the_row}
              AND (guild_id IN {id_list(except_in)}) IS NOT TRUE
            ORDER BY due_at LIMIT :most""",
        most=limit,
    )
    return [_due(row) for row in rows]


async def reschedule(db: Database, record: Record, due_at: Millis | None) -> None:
    sql = "UPDATE games SET due_at = :due WHERE id = :id AND revision = :revision"
    await db.write(sql, id=record.id, revision=record.game.revision, due=due_at)


async def postpone(db: Database, game_id: int, due_at: Millis) -> None:
    await db.write("UPDATE games SET due_at = :due WHERE id = :id", id=game_id, due=due_at)


async def owed(db: Queries, shards: Shards, changed_by: Millis) -> list[OwedWork]:
    sql = f"""SELECT id, version FROM games
              WHERE owed = 1 AND changed_at <= :by AND {shards.own_the_row}"""
    return [OwedWork(row["id"], row["version"]) for row in await db.fetch(sql, by=changed_by)]


async def beat(db: Database, shard_id: int, total: int, now: Millis, *, was_down: bool) -> Downtime:
    """Note that a shard is up. If it was down, first give its players that time back.

    Both happen in one transaction, so no downtime is given twice.
    """
    shard = Shards([shard_id], total)
    async with db.transaction() as tx:
        await tx.lock(f"heartbeat {shard_id}")
        rows = await tx.fetch(
            # Under another shard count, any shard may have had these servers.
            """SELECT max(beat_at) AS last FROM heartbeats
               WHERE shard_id = :shard OR shard_count <> :total""",
            shard=shard_id,
            total=total,
        )
        last = rows[0]["last"]
        gap = max(0, now - last) if was_down and last is not None else 0
        missed = []
        if gap:
            sql = f"SELECT {_DUE} FROM games WHERE due_at <= :now AND {shard.own_the_row}"
            missed = [_due(row) for row in await tx.fetch(sql, now=now)]
            await _give_back(tx, shard.own_the_row, last, now)
        await tx.fetch(
            """INSERT INTO heartbeats (shard_id, shard_count, beat_at) VALUES (:shard, :total, :now)
               ON CONFLICT (shard_id, shard_count) DO UPDATE SET beat_at = excluded.beat_at""",
            shard=shard_id,
            total=total,
            now=now,
        )
        return Downtime(gap, missed)


async def give_back_in_server(db: Database, guild_id: int, since: Millis, now: Millis) -> None:
    async with db.transaction() as tx:
        await _give_back(tx, f"guild_id = {guild_id:d}", since, now)


async def _give_back(tx: Transaction, which_games: str, since: Millis, now: Millis) -> None:
    lost = ":now - CASE WHEN clock_started_at > :since THEN clock_started_at ELSE :since END"
    await tx.fetch(
        f"""UPDATE games
            SET clock_started_at = clock_started_at + ({lost}), due_at = due_at + ({lost})
            WHERE due_at IS NOT NULL AND clock_started_at < :now AND {which_games}""",
        since=since,
        now=now,
    )


def _due(row: Row) -> Due:
    return Due(row["id"], row["guild_id"], row["channel_id"], row["due_at"])
