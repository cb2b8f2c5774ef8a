"""Each server's daily puzzle: where it goes, whether today's is posted, and who has solved it."""

from dataclasses import dataclass
from typing import NamedTuple

from chessling.game.clock import DAY, Millis
from storage.engine.driver import Database, Queries, Transaction
from storage.engine.shards import Shards


@dataclass(frozen=True, slots=True)
class DailyPost:
    guild_id: int
    channel_id: int
    language: str
    puzzle_id: int
    claimed_at: Millis
    """When the first attempt to post it began."""
    message_id: int | None


class Solvers(NamedTuple):
    total: int
    first: list[int]
    """The ids of the earliest solvers, in order."""


async def channel(db: Queries, guild_id: int) -> int | None:
    sql = "SELECT channel_id FROM daily_puzzles WHERE guild_id = :guild"
    return await db.number(sql, guild=guild_id)


async def set_channel(
    db: Database, guild_id: int, channel_id: int | None, language: str, now: Millis
) -> None:
    """A puzzle is due at once, unless one has been posted today."""
    await db.write(
        """INSERT INTO daily_puzzles AS d (guild_id, channel_id, language, due_at)
           VALUES (:guild, :channel, :language, :now)
           ON CONFLICT (guild_id) DO UPDATE SET channel_id = :channel, language = :language,
               due_at = CASE WHEN d.claimed_at < :midnight THEN :now ELSE d.due_at END""",
        guild=guild_id,
        channel=channel_id,
        language=language,
        now=now,
        midnight=now - now % DAY,
    )


async def servers_due(db: Queries, shards: Shards, now: Millis, limit: int) -> list[int]:
    sql = f"""SELECT guild_id FROM daily_puzzles
              WHERE channel_id IS NOT NULL AND due_at <= :now AND {shards.own_the_row}
              ORDER BY due_at LIMIT :most"""
    return await db.numbers(sql, now=now, most=limit)


async def claim(
    tx: Transaction, guild_id: int, puzzle_id: int, now: Millis, until: Millis
) -> DailyPost | None:
    """Stop other processes from posting until `until`. Returns None if another was first."""
    rows = await tx.fetch(
        """UPDATE daily_puzzles SET due_at = :until
           WHERE guild_id = :guild AND channel_id IS NOT NULL AND due_at <= :now
           RETURNING claimed_at""",
        guild=guild_id,
        now=now,
        until=until,
    )
    if not rows:
        return None
    if rows[0]["claimed_at"] // DAY < now // DAY:
        await tx.fetch("DELETE FROM daily_solvers WHERE guild_id = :guild", guild=guild_id)
        await tx.fetch(
            """UPDATE daily_puzzles SET claimed_at = :now, puzzle_id = :puzzle,
                   posted_in = channel_id, message_id = NULL, recount_at = NULL
               WHERE guild_id = :guild""",
            guild=guild_id,
            puzzle=puzzle_id,
            now=now,
        )
    return await _post(tx, guild_id)


async def readdress(db: Database, guild_id: int) -> DailyPost:
    """Move a puzzle that was never posted to the channel that is set now."""
    sql = """UPDATE daily_puzzles SET posted_in = channel_id
             WHERE guild_id = :guild AND channel_id IS NOT NULL"""
    await db.write(sql, guild=guild_id)
    return await _post(db, guild_id)


async def mark_posted(db: Database, post: DailyPost, message_id: int | None) -> None:
    """The next post is due tomorrow. If Discord refused this one, a new channel gets it today."""
    await db.write(
        """UPDATE daily_puzzles SET message_id = :message, claimed_at = :claimed, due_at = :due
           WHERE guild_id = :guild""",
        guild=post.guild_id,
        message=message_id,
        claimed=post.claimed_at if message_id else 0,
        due=(post.claimed_at // DAY + 1) * DAY,
    )


async def add_solver(
    tx: Transaction, guild_id: int, puzzle_id: int, user_id: int, recount_at: Millis
) -> bool:
    """Returns whether it is this server's daily puzzle."""
    rows = await tx.fetch(
        """UPDATE daily_puzzles SET recount_at = coalesce(recount_at, :at)
           WHERE guild_id = :guild AND puzzle_id = :puzzle RETURNING guild_id""",
        guild=guild_id,
        puzzle=puzzle_id,
        at=recount_at,
    )
    if rows:
        sql = """INSERT INTO daily_solvers VALUES (:guild, :user,
                     (SELECT coalesce(max(place), 0) + 1
                      FROM daily_solvers WHERE guild_id = :guild))
                 ON CONFLICT DO NOTHING"""
        await tx.fetch(sql, guild=guild_id, user=user_id)
    return bool(rows)


async def take_recounts(db: Database, shards: Shards, now: Millis, limit: int) -> list[DailyPost]:
    rows = await db.write(
        f"""UPDATE daily_puzzles SET recount_at = NULL WHERE guild_id IN (
                SELECT guild_id FROM daily_puzzles WHERE recount_at <= :now AND {shards.own_the_row}
                ORDER BY recount_at LIMIT :most
            ) RETURNING guild_id""",
        now=now,
        most=limit,
    )
    return [await _post(db, row["guild_id"]) for row in rows]


async def recount_at(db: Database, guild_id: int, at: Millis) -> None:
    sql = "UPDATE daily_puzzles SET recount_at = :at WHERE guild_id = :guild"
    await db.write(sql, guild=guild_id, at=at)


async def solvers(db: Queries, guild_id: int, most_named: int) -> Solvers:
    sql = """SELECT user_id, count(*) OVER () AS total FROM daily_solvers WHERE guild_id = :guild
             ORDER BY place, user_id LIMIT :most"""
    rows = await db.fetch(sql, guild=guild_id, most=most_named)
    return Solvers(rows[0]["total"] if rows else 0, [row["user_id"] for row in rows])


async def forget(tx: Transaction, user_id: int) -> None:
    """Remove a solver. Each post of today that may name them becomes due for an edit."""
    sql = """UPDATE daily_puzzles SET recount_at = claimed_at
             WHERE guild_id IN (SELECT guild_id FROM daily_solvers WHERE user_id = :user)"""
    await tx.fetch(sql, user=user_id)
    await tx.fetch("DELETE FROM daily_solvers WHERE user_id = :user", user=user_id)


async def soonest(db: Queries, shards: Shards) -> Millis | None:
    """When a post or a recount next falls due."""
    (row,) = await db.fetch(
        f"""SELECT min(CASE WHEN channel_id IS NOT NULL THEN due_at END) AS post,
                   min(recount_at) AS recount
            FROM daily_puzzles WHERE {shards.own_the_row}"""
    )
    return min(filter(None, (row["post"], row["recount"])), default=None)


async def _post(db: Queries, guild_id: int) -> DailyPost:
    sql = """SELECT guild_id, posted_in AS channel_id, coalesce(s.language, d.language) AS language,
                    puzzle_id, claimed_at, message_id
             FROM daily_puzzles d LEFT JOIN server_settings s USING (guild_id)
             WHERE guild_id = :guild"""
    (row,) = await db.fetch(sql, guild=guild_id)
    return DailyPost(**row)
