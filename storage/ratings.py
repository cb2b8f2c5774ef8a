"""Ratings, which are kept per server."""

from dataclasses import dataclass

from chessling.clock import Millis
from chessling.rating import Rating
from storage.driver import Database, Queries, Row, Transaction, Value, insert_sql


@dataclass(frozen=True, slots=True)
class Standing:
    user_id: int
    rating: Rating
    games: int
    rated_at: Millis

    def rating_at(self, now: Millis) -> Rating:
        return self.rating.after_rest(now - self.rated_at)


async def standing(db: Queries, guild_id: int, user_id: int) -> Standing | None:
    sql = "SELECT * FROM ratings WHERE user_id = :user AND guild_id = :guild"
    rows = await db.fetch(sql, user=user_id, guild=guild_id)
    return _standing(rows[0]) if rows else None


async def save(tx: Transaction, guild_id: int, new: Standing) -> None:
    columns: dict[str, Value] = {
        "user_id": new.user_id,
        "guild_id": guild_id,
        "value": new.rating.value,
        "deviation": new.rating.deviation,
        "volatility": new.rating.volatility,
        "games": new.games,
        "rated_at": new.rated_at,
    }
    await tx.fetch(insert_sql("ratings", columns, replacing="user_id, guild_id"), **columns)


def pair_key(one: int, other: int) -> int:
    """One number for two players, which is the id of neither. Migration 2 computes it too."""
    return min(one, other) % 2147483647 * 2147483648 + max(one, other) % 2147483629


async def count_rated_since(db: Queries, guild_id: int, pair: int, since: Millis) -> int:
    sql = """SELECT count(*) AS n FROM rated_pairs
             WHERE guild_id = :guild AND pair = :pair AND rated_at > :since"""
    return int((await db.fetch(sql, guild=guild_id, pair=pair, since=since))[0]["n"])


async def note_rated(tx: Transaction, guild_id: int, pair: int, at: Millis) -> None:
    sql = "INSERT INTO rated_pairs VALUES (:guild, :pair, :at)"
    await tx.change(sql, guild=guild_id, pair=pair, at=at)


async def prune_pairs(db: Database, rated_before: Millis) -> None:
    await db.write("DELETE FROM rated_pairs WHERE rated_at < :before", before=rated_before)


async def count(db: Queries, guild_id: int) -> int:
    sql = "SELECT count(*) AS n FROM ratings WHERE guild_id = :guild"
    return int((await db.fetch(sql, guild=guild_id))[0]["n"])


async def best(db: Queries, guild_id: int, *, skip: int, limit: int) -> list[Standing]:
    sql = """SELECT * FROM ratings WHERE guild_id = :guild
             ORDER BY value DESC, user_id LIMIT :most OFFSET :skip"""
    return [_standing(row) for row in await db.fetch(sql, guild=guild_id, most=limit, skip=skip)]


async def place(db: Queries, guild_id: int, mine: Standing) -> int:
    """Counted from 1, in the order of `best`."""
    sql = """SELECT count(*) AS n FROM ratings
             WHERE guild_id = :guild AND value >= :value AND (value > :value OR user_id < :user)"""
    rows = await db.fetch(sql, guild=guild_id, value=mine.rating.value, user=mine.user_id)
    return int(rows[0]["n"]) + 1


async def over_time(db: Queries, guild_id: int, user_id: int, limit: int) -> list[float]:
    """The rating before the earliest of the last `limit` rated games, and after each."""
    rows = await db.fetch(
        """SELECT rating_before, rating_after FROM (
               SELECT * FROM seats
               WHERE user_id = :user AND guild_id = :guild AND rating_after IS NOT NULL
               ORDER BY game_id DESC LIMIT :most
           ) s JOIN games g ON g.id = s.game_id ORDER BY g.changed_at, g.id""",
        user=user_id,
        guild=guild_id,
        most=limit,
    )
    return [*(row["rating_before"] for row in rows[:1]), *(row["rating_after"] for row in rows)]


def _standing(row: Row) -> Standing:
    rating = Rating(row["value"], row["deviation"], row["volatility"])
    return Standing(row["user_id"], rating, row["games"], row["rated_at"])
