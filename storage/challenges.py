"""Challenges that wait for an answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from chessling.game.clock import HOUR, Millis
from chessling.game.terms import Terms
from storage.columns import pair_key, terms_columns, terms_from, venue_columns, venue_from
from storage.engine.driver import Conflict, Database, Queries, Row, Transaction, Value, id_list
from storage.engine.shards import Shards
from storage.records import Venue

_MOST_LISTED = 100


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    venue: Venue
    language: str
    challenger_id: int
    opponent_id: int | None
    """None when anyone may accept."""
    terms: Terms
    lapses_at: Millis
    rematch_of: int | None = None
    message_id: int | None = None


async def insert(tx: Transaction, challenge: Challenge, held_until: Millis | None = None) -> None:
    """With `held_until`, the challenge is removed then unless `hold` has moved that time."""
    columns = {
        "held_until": held_until,
        "id": challenge.id,
        "language": challenge.language,
        "challenger_id": challenge.challenger_id,
        "opponent_id": challenge.opponent_id,
        "rematch_of": challenge.rematch_of,
        "lapses_at": challenge.lapses_at,
        **venue_columns(challenge.venue),
        **terms_columns(challenge.terms),
    }
    await tx.insert("challenges", columns)


async def save_message(db: Database, challenge: Challenge, message_id: int) -> bool:
    """Returns False if the challenge has been answered already."""
    sql = "UPDATE challenges SET message_id = :message, lapses_at = :at WHERE id = :id RETURNING id"
    return bool(await db.write(sql, id=challenge.id, message=message_id, at=challenge.lapses_at))


async def load(db: Queries, challenge_id: int) -> Challenge | None:
    rows = await db.fetch("SELECT * FROM challenges WHERE id = :id", id=challenge_id)
    return _challenge(rows[0]) if rows else None


async def rematch_of(db: Queries, game_id: int) -> Challenge | None:
    rows = await db.fetch("SELECT * FROM challenges WHERE rematch_of = :id", id=game_id)
    return _challenge(rows[0]) if rows else None


async def count_waiting(db: Queries, guild_id: int, challenger_id: int, now: Millis) -> int:
    rows = "challenges WHERE challenger_id = :user AND guild_id = :guild AND lapses_at > :now"
    return await db.count(rows, user=challenger_id, guild=guild_id, now=now)


async def _waiting(
    db: Queries, guild_id: int, now: Millis, where: str, **values: Value
) -> list[Challenge]:
    sql = f"""SELECT * FROM challenges WHERE guild_id = :guild AND lapses_at > :now AND {where}
              ORDER BY id LIMIT {_MOST_LISTED}"""
    return [_challenge(row) for row in await db.fetch(sql, guild=guild_id, now=now, **values)]


async def of_user(db: Queries, guild_id: int, user_id: int, now: Millis) -> list[Challenge]:
    """The challenges that the user has made or received."""
    return await _waiting(db, guild_id, now, ":user IN (challenger_id, opponent_id)", user=user_id)


async def of_user_anywhere(db: Queries, user_id: int, now: Millis) -> list[Challenge]:
    """The challenges that the user has received, and then those that they have made."""
    sql = f"""SELECT * FROM challenges
              WHERE (challenger_id = :user OR opponent_id = :user) AND lapses_at > :now
              ORDER BY challenger_id = :user, lapses_at LIMIT {_MOST_LISTED}"""
    return [_challenge(row) for row in await db.fetch(sql, user=user_id, now=now)]


async def seeks_of_server(db: Queries, guild_id: int, now: Millis) -> list[Challenge]:
    """The open challenges of all channels, except private threads."""
    return await _waiting(db, guild_id, now, "opponent_id IS NULL AND private = 0")


async def between(
    db: Queries, guild_id: int, from_id: int, to_id: int, now: Millis
) -> list[Challenge]:
    where = "challenger_id = :me AND opponent_id = :them"
    return await _waiting(db, guild_id, now, where, me=from_id, them=to_id)


async def open_in(
    db: Queries, guild_id: int, audience_ids: Iterable[int], now: Millis
) -> list[Challenge]:
    return await _waiting(
        db, guild_id, now, f"opponent_id IS NULL AND audience_id IN {id_list(audience_ids)}"
    )


async def count_pings(db: Queries, from_id: int, to_id: int, since: Millis) -> int:
    rows = "challenge_pings WHERE pair = :pair AND pinged_at > :since"
    return await db.count(rows, pair=pair_key(from_id, to_id), since=since)


async def add_ping(tx: Transaction, from_id: int, to_id: int, at: Millis) -> None:
    await tx.insert("challenge_pings", {"pair": pair_key(from_id, to_id), "pinged_at": at})


async def remove_pings(tx: Transaction, from_id: int, to_id: int) -> None:
    await tx.fetch("DELETE FROM challenge_pings WHERE pair = :pair", pair=pair_key(from_id, to_id))


async def prune_pings(db: Database, before: Millis) -> None:
    await db.write("DELETE FROM challenge_pings WHERE pinged_at < :before", before=before)


async def remove_of_user(tx: Transaction, user_id: int, guild_id: int | None) -> list[Challenge]:
    """Without a server, this removes the user's challenges in all servers."""
    sql = """DELETE FROM challenges WHERE :user IN (challenger_id, opponent_id)
             AND guild_id = coalesce(:guild, guild_id) RETURNING *"""
    return [_challenge(row) for row in await tx.fetch(sql, user=user_id, guild=guild_id)]


async def remove_fast_ones(tx: Transaction, challenger_ids: Iterable[int]) -> list[Challenge]:
    """Remove the challenges with a fast clock that these users have made, in all servers."""
    sql = f"""DELETE FROM challenges
              WHERE challenger_id IN {id_list(challenger_ids)} AND allowance < {HOUR} RETURNING *"""
    return [_challenge(row) for row in await tx.fetch(sql)]


async def remove(tx: Transaction, challenge_id: int) -> Challenge:
    """Raises `Conflict` if it is gone already."""
    for row in await tx.fetch("DELETE FROM challenges WHERE id = :id RETURNING *", id=challenge_id):
        return _challenge(row)
    raise Conflict


async def remove_lapsed(db: Database, shards: Shards, now: Millis) -> list[Challenge]:
    sql = f"DELETE FROM challenges WHERE lapses_at <= :now AND {shards.own_the_venue} RETURNING *"
    return [_challenge(row) for row in await db.write(sql, now=now)]


async def held(db: Queries) -> list[Challenge]:
    """The challenges of all servers that last only while they are held."""
    rows = await db.fetch("SELECT * FROM challenges WHERE held_until IS NOT NULL")
    return [_challenge(row) for row in rows]


async def hold(db: Database, challenge_id: int, until: Millis) -> None:
    sql = "UPDATE challenges SET held_until = :at WHERE id = :id AND held_until < :at"
    await db.write(sql, id=challenge_id, at=until)


async def remove_unheld(db: Database, shards: Shards, now: Millis) -> list[Challenge]:
    sql = f"DELETE FROM challenges WHERE held_until <= :now AND {shards.own_the_venue} RETURNING *"
    return [_challenge(row) for row in await db.write(sql, now=now)]


async def next_lapse(db: Queries, shards: Shards) -> Millis | None:
    sql = f"SELECT lapses_at FROM challenges WHERE {shards.own_the_venue}"
    return await db.number(f"{sql} ORDER BY lapses_at LIMIT 1")


def _challenge(row: Row) -> Challenge:
    return Challenge(
        id=row["id"],
        venue=venue_from(row),
        language=row["language"],
        challenger_id=row["challenger_id"],
        opponent_id=row["opponent_id"],
        terms=terms_from(row),
        lapses_at=row["lapses_at"],
        rematch_of=row["rematch_of"],
        message_id=row["message_id"],
    )
