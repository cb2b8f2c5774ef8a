"""The score of two players against each other."""

from chessling.game.players import Computer, Person
from storage.engine.driver import Queries
from storage.games.history import Tally


async def against(db: Queries, guild_id: int, user_id: int, opponent: Person | Computer) -> Tally:
    """Count the user's results in one server. Each level of the computer is another opponent."""
    column, value = (
        ("user_id", opponent.id) if isinstance(opponent, Person) else ("level", opponent.level)
    )
    rows = await db.fetch(
        f"""SELECT mine.score, count(*) AS games FROM seats mine
            JOIN seats theirs ON theirs.game_id = mine.game_id AND theirs.color <> mine.color
            WHERE mine.user_id = :user AND mine.guild_id = :guild AND theirs.{column} = :opponent
            GROUP BY mine.score""",
        user=user_id,
        guild=guild_id,
        opponent=value,
    )
    games = {row["score"]: row["games"] for row in rows}
    return Tally(*(games.get(score, 0) for score in (1, 0.5, 0)))
