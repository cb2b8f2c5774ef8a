"""What a tournament still has to do: make games, collect results and show its table."""

from collections.abc import Collection

from chessling.game.clock import Millis
from chessling.tournament.event import Pairing
from storage.engine.driver import Conflict, Database, Queries, Transaction, Value, id_list
from storage.engine.shards import Shards
from storage.tournaments.tournaments import TOUCH, Shown, TournamentRecord

_WAITING_BOARD = """tournament_id = :id AND round = :round AND player IN (:white, :black)
                    AND game_id IS NULL AND result IS NULL"""
_AWAITED = "FROM pairings p JOIN games g ON g.id = p.game_id WHERE p.awaited = 1"


async def claim(
    db: Database, tournament_id: int, board: Pairing, now: Millis, until: Millis
) -> bool:
    """True if the board still needs a game, and no other process is making one."""
    sql = f"""UPDATE pairings SET claimed_until = :until
              WHERE {_WAITING_BOARD} AND player = :white AND claimed_until <= :now
              RETURNING player"""
    return bool(await db.write(sql, now=now, until=until, **_board(tournament_id, board)))


async def attach_game(
    tx: Transaction, tournament_id: int, board: Pairing, game_id: int, now: Millis
) -> None:
    """Raises `Conflict` if the board has a game or a result already, or a player has left."""
    await tx.fetch(f"{TOUCH}, obstacle = NULL WHERE id = :id", id=tournament_id, now=now)
    sides = await tx.fetch(
        f"""UPDATE pairings SET game_id = :game, awaited = 1 WHERE {_WAITING_BOARD} AND player IN
                (SELECT number FROM entrants WHERE tournament_id = :id AND presence = 'playing')
            RETURNING player""",
        game=game_id,
        **_board(tournament_id, board),
    )
    if len(sides) != 2:
        raise Conflict


async def touch_by_game(db: Database, game_id: int, now: Millis) -> int | None:
    """Returns the id of the game's tournament."""
    async with db.transaction() as tx:
        of_game = "SELECT tournament_id FROM pairings WHERE game_id = :game"
        sql = f"{TOUCH} WHERE id IN ({of_game}) RETURNING id"
        tournament_id = await tx.number(sql, game=game_id, now=now)
        await tx.fetch(
            """UPDATE pairings SET awaited = 0, untold = 1 WHERE awaited = 1
               AND game_id IN (SELECT id FROM games WHERE id = :game AND ending IS NOT NULL)""",
            game=game_id,
        )
    return tournament_id


async def ended_unnoticed(db: Queries, shards: Shards) -> set[int]:
    sql = f"SELECT p.game_id {_AWAITED} AND g.ending IS NOT NULL AND {shards.own_the_row}"
    return set(await db.numbers(sql))


async def mark_thread_deleted(db: Database, channel_id: int, now: Millis) -> int | None:
    """Returns the id of the tournament, if one had a game there."""
    sql = f"SELECT tournament_id, game_id {_AWAITED} AND g.channel_id = :channel"
    for row in await db.fetch(sql, channel=channel_id):
        async with db.transaction() as tx:
            await tx.fetch(f"{TOUCH} WHERE id = :id", id=row["tournament_id"], now=now)
            sql = "UPDATE pairings SET deleted_thread_id = :channel WHERE game_id = :game"
            await tx.fetch(sql, channel=channel_id, game=row["game_id"])
        return int(row["tournament_id"])
    return None


async def games_without_thread(db: Queries, tournament_id: int) -> set[int]:
    sql = f"""SELECT game_id {_AWAITED} AND tournament_id = :id
              AND g.channel_id = p.deleted_thread_id AND g.ending IS NULL"""
    return set(await db.numbers(sql, id=tournament_id))


async def due_times(db: Queries, shards: Shards) -> dict[int, Millis]:
    sql = f"SELECT id, due_at FROM tournaments WHERE due_at IS NOT NULL AND {shards.own_the_row}"
    return {row["id"]: row["due_at"] for row in await db.fetch(sql)}


async def rest_until(db: Database, record: TournamentRecord, due_at: Millis | None) -> None:
    """Set when the tournament is next looked at, unless it has changed since it was loaded."""
    sql = "UPDATE tournaments SET due_at = :due WHERE id = :id AND version = :version"
    await db.write(sql, id=record.id, version=record.version, due=due_at)


async def save_obstacle(db: Database, tournament_id: int, cause: str | None, now: Millis) -> None:
    sql = f"{TOUCH}, obstacle = :cause, obstructed_since = :now WHERE id = :id"
    await db.write(sql, id=tournament_id, cause=cause, now=now)


async def mark_told(db: Database, game_id: int) -> None:
    await db.write("UPDATE pairings SET untold = 0 WHERE game_id = :game", game=game_id)


async def never_pinged(db: Queries, user_ids: Collection[int]) -> set[int]:
    """Those of the users who have turned pings off."""
    sql = "SELECT user_id FROM preferences WHERE pings = 'never'"
    return set(await db.numbers(f"{sql} AND user_id IN {id_list(user_ids)}"))


async def unshown(db: Queries, shards: Shards) -> list[tuple[int, int]]:
    """The id and the version of each tournament whose table is out of date."""
    sql = f"""SELECT id, version FROM tournaments
              WHERE shown_version < version AND {shards.own_the_row}"""
    return [(row["id"], row["version"]) for row in await db.fetch(sql)]


async def save_shown(db: Database, record: TournamentRecord, shown: Shown) -> None:
    """If another process has posted a table first, that message stays the table.

    The stored version may go down. Then a table that an older edit has overwritten is shown again.
    """
    await db.write(
        """UPDATE tournaments SET shown_version = :version,
               message_id = CASE WHEN coalesce(message_id, 0) = CAST(:old AS BIGINT)
                                 THEN :message ELSE message_id END,
               announced = greatest(announced, :announced)
           WHERE id = :id""",
        id=record.id,
        old=record.shown.message_id or 0,
        message=shown.message_id,
        version=shown.version,
        announced=shown.announced,
    )


def _board(tournament_id: int, board: Pairing) -> dict[str, Value]:
    return {
        "id": tournament_id,
        "round": board.round,
        "white": board.player,
        "black": board.opponent,
    }
