"""The interactions that have changed something, so that none does it twice."""

from chessling.game.clock import Millis
from storage.engine.driver import Change, Database, Queries


def add(interaction_id: int, at: Millis) -> Change:
    """The transaction ends in `Conflict` if this interaction is stored already."""
    sql = "INSERT INTO handled_requests VALUES (:id, :at)"
    return Change(sql, {"id": interaction_id, "at": at})


async def contains(db: Queries, interaction_id: int) -> bool:
    return await db.count("handled_requests WHERE interaction_id = :id", id=interaction_id) > 0


async def prune(db: Database, noted_before: Millis) -> None:
    await db.write("DELETE FROM handled_requests WHERE noted_at < :before", before=noted_before)
