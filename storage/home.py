"""What a home lists. It reaches across servers, unlike the lists in Discord."""

from storage.engine.driver import Queries


async def servers_of(db: Queries, user_id: int) -> list[int]:
    """The servers in which the user has played or signed in, that of the latest game first.

    The bot has no lists of members, so these are the only servers that it can ask Discord about.
    """
    return await db.numbers(
        """SELECT guild_id FROM (
               SELECT guild_id, max(game_id) AS game FROM seats WHERE user_id = :user
               GROUP BY guild_id
               UNION ALL SELECT guild_id, 0 FROM sign_ins WHERE user_id = :user
           ) known WHERE guild_id <> 0 GROUP BY guild_id ORDER BY max(game) DESC, guild_id""",
        user=user_id,
    )


async def last_game_ids(db: Queries, user_id: int, limit: int) -> list[int]:
    """The user's latest games that were played to a result, the newest first."""
    sql = """SELECT game_id FROM seats WHERE user_id = :user AND score IS NOT NULL
             ORDER BY game_id DESC LIMIT :most"""
    return await db.numbers(sql, user=user_id, most=limit)


async def game_ids_to_watch(db: Queries, guild_id: int, limit: int) -> list[int]:
    """The server's newest ongoing games that are shown in a channel or in a public thread."""
    sql = """SELECT id FROM games
             WHERE guild_id = :guild AND ending IS NULL AND channel_id <> 0 AND private = 0
             ORDER BY id DESC LIMIT :most"""
    return await db.numbers(sql, guild=guild_id, most=limit)
