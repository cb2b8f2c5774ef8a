"""Where the ongoing games stand. A position is written here as its `arrangement`."""

from collections.abc import Sequence
from itertools import zip_longest

from storage.engine.driver import Queries

# These two must stay as they are in the index `games_by_position`, or it will not be used.
ARRANGEMENT = "rtrim(fen, ' -0123456789')"
_PAST_THE_OPENING = "ending IS NULL AND turn_count >= 6"

# Each query asks for the same number of positions, so the database prepares only one statement.
_SLOTS = [f"position_{number}" for number in range(64)]
_AMONG = f"""
    SELECT DISTINCT {ARRANGEMENT} AS arrangement FROM games
    WHERE {_PAST_THE_OPENING} AND {ARRANGEMENT} IN (:{", :".join(_SLOTS)}) AND id <> :apart_from
          AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND level IS NOT NULL)"""


async def among(
    db: Queries, arrangements: Sequence[str], apart_from: int | None = None
) -> set[str]:
    """The arrangements at which a game between people stands, after six turns or more.

    An earlier position is a common opening. It could also be guessed, and so reveal a private game.
    """
    found = set()
    for start in range(0, len(arrangements), len(_SLOTS)):
        batch = dict(zip_longest(_SLOTS, arrangements[start : start + len(_SLOTS)], fillvalue=""))
        rows = await db.fetch(_AMONG, apart_from=apart_from or 0, **batch)
        found |= {row["arrangement"] for row in rows}
    return found
