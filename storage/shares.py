"""The public links that players have made to their finished games."""

from storage.engine.driver import Database, Queries


async def add(db: Database, token: str, game_id: int, user_id: int) -> None:
    """A player keeps the link that they have. Nothing is stored for one who has been forgotten."""
    sql = """INSERT INTO shares SELECT CAST(:token AS TEXT), user_id, game_id FROM seats
             WHERE game_id = :game AND user_id = :user ON CONFLICT DO NOTHING"""
    await db.write(sql, token=token, game=game_id, user=user_id)


async def remove(db: Database, game_id: int, user_id: int) -> None:
    sql = "DELETE FROM shares WHERE game_id = :game AND user_id = :user"
    await db.write(sql, game=game_id, user=user_id)


async def tokens(db: Queries, game_id: int) -> dict[int, str]:
    """The token of each player who has shared the game."""
    rows = await db.fetch("SELECT user_id, token FROM shares WHERE game_id = :game", game=game_id)
    return {row["user_id"]: row["token"] for row in rows}


async def find(db: Queries, token: str) -> tuple[int, int] | None:
    """Return the ids of the link's game and of its owner."""
    rows = await db.fetch("SELECT game_id, user_id FROM shares WHERE token = :token", token=token)
    return next(((row["game_id"], row["user_id"]) for row in rows), None)
