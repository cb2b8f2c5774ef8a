"""Players' holidays. A holiday is a pause of the slow games in which its player is on turn."""

from chessling.game.clock import DAY, Millis
from storage.engine.driver import Database, Queries, Transaction
from storage.games import pauses
from storage.records import Holiday, Notice


async def taken(db: Queries, user_id: int) -> list[Holiday]:
    rows = await db.fetch("SELECT * FROM holidays WHERE user_id = :user", user=user_id)
    return [Holiday(row["since"], row["ends_at"]) for row in rows]


async def current(db: Queries, user_id: int) -> Holiday | None:
    sql = "SELECT * FROM holidays WHERE user_id = :user AND is_over = 0"
    rows = await db.fetch(sql, user=user_id)
    return next((Holiday(row["since"], row["ends_at"]) for row in rows), None)


async def has_slow_game(db: Queries, user_id: int) -> bool:
    return bool(await db.fetch(f"{pauses.SLOW_GAMES.format(users=':user')} LIMIT 1", user=user_id))


async def channels_of_running_clocks(db: Queries, user_id: int) -> list[int]:
    """The channels of the user's games whose clocks a holiday does not stop. 0 is no channel."""
    sql = f"""SELECT playing_in FROM seats JOIN games ON id = game_id
              WHERE user_id = :user AND playing_in IS NOT NULL AND allowance < {DAY} ORDER BY id"""
    return await db.numbers(sql, user=user_id)


async def begin(tx: Transaction, user_id: int, holiday: Holiday) -> list[int]:
    """Store the holiday, and return the ids of the games whose boards change."""
    sql = """INSERT INTO holidays VALUES (:user, :since, :ends_at, 0)
             ON CONFLICT (user_id, since) DO UPDATE SET ends_at = excluded.ends_at, is_over = 0"""
    await tx.fetch(sql, user=user_id, **holiday._asdict())
    return await _show_again(tx, pauses.SLOW_GAMES, user_id, Notice.HOLIDAY)


async def end(tx: Transaction, user_id: int, now: Millis, notice: Notice) -> list[int]:
    """End the holiday, and return the ids of the games whose boards change.

    `notice` is for the boards of the games in which the user is on turn.
    """
    changed = []
    sql = """UPDATE holidays SET is_over = 1, ends_at = least(ends_at, :now)
             WHERE user_id = :user AND is_over = 0 RETURNING since"""
    for row in await tx.fetch(sql, user=user_id, now=now):
        on_turn = pauses.SLOW_GAMES_ON_TURN.format(users=f"{user_id:d}")
        await pauses.give_back(tx, f"id IN ({on_turn})", row["since"], now, notice)
        changed = await _show_again(tx, pauses.SLOW_GAMES, user_id, Notice.HOLIDAY)
        if notice is not Notice.HOLIDAY:
            await _show_again(tx, pauses.SLOW_GAMES_ON_TURN, user_id, notice)
    return changed


async def planned_ends(db: Queries) -> dict[int, Millis]:
    """For each user who is on holiday, when it ends."""
    rows = await db.fetch("SELECT user_id, ends_at FROM holidays WHERE is_over = 0")
    return {row["user_id"]: row["ends_at"] for row in rows}


async def prune(db: Database, ended_before: Millis) -> None:
    sql = "DELETE FROM holidays WHERE is_over = 1 AND ends_at < :before"
    await db.write(sql, before=ended_before)


async def _show_again(tx: Transaction, games: str, user_id: int, notice: Notice) -> list[int]:
    sql = f"""UPDATE games SET version = version + 1, owed = 1, notice = :notice, notice_by = NULL
              WHERE id IN ({games.format(users=":user")}) RETURNING id"""
    return await tx.numbers(sql, notice=notice.value, user=user_id)
