"""Ratings, which are kept per server."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import accumulate
from operator import sub

from chessling.game.clock import Millis
from chessling.game.rating import PERIOD, PROVISIONAL_DEVIATION, SCALE, Rating
from storage.columns import pair_key, rating_from
from storage.engine.driver import Database, Queries, Row, Transaction, Value, id_list
from storage.records import RatingChange

_LISTED = """guild_id = :guild AND departed = 0
    AND user_id NOT IN (SELECT user_id FROM bars WHERE guild_id = :guild)"""
# `Rating.after_rest` and `Rating.provisional` in SQL.
_IS_ESTABLISHED = f"""(deviation * deviation + volatility * volatility * {SCALE**2}
    * (greatest(0, :now - rated_at) / {PERIOD}) <= {PROVISIONAL_DEVIATION**2})"""


@dataclass(frozen=True, slots=True)
class Standing:
    user_id: int
    rating: Rating
    games: int
    rated_at: Millis
    series: int = 0
    """The game that began this rating."""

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
        **asdict(new.rating),
        "games": new.games,
        "rated_at": new.rated_at,
        "series": new.series,
        "departed": 0,
    }
    await tx.insert("ratings", columns, replacing="user_id, guild_id")


async def count_rated_since(
    db: Queries, guild_id: int, players: Iterable[int], since: Millis
) -> int:
    rows = "rated_pairs WHERE guild_id = :guild AND pair = :pair AND rated_at > :since"
    return await db.count(rows, guild=guild_id, pair=pair_key(*sorted(players)), since=since)


async def add_rated_game(
    tx: Transaction, guild_id: int, players: Iterable[int], at: Millis
) -> None:
    sql = "INSERT INTO rated_pairs VALUES (:guild, :pair, :at)"
    await tx.change(sql, guild=guild_id, pair=pair_key(*sorted(players)), at=at)


async def prune_pairs(db: Database, rated_before: Millis) -> None:
    await db.write("DELETE FROM rated_pairs WHERE rated_at < :before", before=rated_before)


async def count(db: Queries, guild_id: int, now: Millis) -> tuple[int, int]:
    """Count the players on the leaderboard, and those of them whose rating is established."""
    sql = f"""SELECT count(*) AS listed, count(CASE WHEN {_IS_ESTABLISHED} THEN 1 END) AS ranked
              FROM ratings WHERE {_LISTED}"""
    (row,) = await db.fetch(sql, guild=guild_id, now=now)
    return row["listed"], row["ranked"]


async def best(
    db: Queries, guild_id: int, now: Millis, *, established: bool, skip: int, limit: int
) -> list[Standing]:
    sql = f"""SELECT * FROM ratings WHERE {_LISTED}
                AND {"" if established else "NOT"} {_IS_ESTABLISHED}
              ORDER BY value DESC, user_id LIMIT :most OFFSET :skip"""
    rows = await db.fetch(sql, guild=guild_id, now=now, most=limit, skip=skip)
    return [_standing(row) for row in rows]


async def place(db: Queries, guild_id: int, mine: Standing, now: Millis) -> int | None:
    """Ratings that are shown as equal share a place. A provisional rating has no place."""
    if mine.rating_at(now).provisional:
        return None
    ahead = f"ratings WHERE {_LISTED} AND value > :value AND {_IS_ESTABLISHED}"
    return 1 + await db.count(ahead, guild=guild_id, now=now, value=round(mine.rating.value) + 0.5)


async def set_departed(
    db: Database, guild_id: int, user_ids: Iterable[int], *, departed: bool
) -> None:
    sql = f"""UPDATE ratings SET departed = :departed WHERE guild_id = :guild
              AND user_id IN {id_list(user_ids)} AND departed <> :departed"""
    await db.write(sql, guild=guild_id, departed=int(departed))


async def undo(tx: Transaction, guild_id: int, user_id: int, change: RatingChange) -> None:
    """Nothing happens to a rating that has been reset since."""
    which = "guild_id = :guild AND user_id = :user AND series = :series"
    key = {"guild": guild_id, "user": user_id, "series": change.series}
    sql = f"UPDATE ratings SET value = value - :gain, games = games - 1 WHERE {which}"
    await tx.fetch(sql, gain=change.after - change.before, **key)
    await tx.fetch(f"DELETE FROM ratings WHERE {which} AND games = 0", **key)


async def reset(tx: Transaction, guild_id: int, user_id: int | None) -> None:
    """Delete one player's rating. Without a user, delete all the ratings of the server."""
    sql = "DELETE FROM ratings WHERE guild_id = :guild AND user_id = coalesce(:user, user_id)"
    await tx.fetch(sql, guild=guild_id, user=user_id)


async def over_time(db: Queries, guild_id: int, user_id: int, limit: int) -> list[float]:
    """The rating before the earliest of the last `limit` rated games, and after each.

    It is counted back from the present rating, which a voided game may have changed since.
    """
    rows = await db.fetch(
        """SELECT s.value, rating_after - rating_before AS gain FROM (
               SELECT seats.*, value FROM seats JOIN ratings USING (user_id, guild_id)
               WHERE user_id = :user AND guild_id = :guild AND rating_after IS NOT NULL
                 AND rating_series = series
               ORDER BY game_id DESC LIMIT :most
           ) s JOIN games g ON g.id = s.game_id ORDER BY g.changed_at DESC, g.id DESC""",
        user=user_id,
        guild=guild_id,
        most=limit,
    )
    gains = (row["gain"] for row in rows)
    return list(accumulate(gains, sub, initial=rows[0]["value"]))[::-1] if rows else []


def _standing(row: Row) -> Standing:
    return Standing(row["user_id"], rating_from(row), row["games"], row["rated_at"], row["series"])
