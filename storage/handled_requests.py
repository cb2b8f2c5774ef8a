"""The interactions that have changed something, so that none does it twice."""

from chessling.game.clock import Millis
from storage.engine.driver import Change, Database, Queries


def note(interaction_id: int, at: Millis) -> Change:
    """The transaction ends in `Conflict` if this interaction is stored already."""
    return Change("INSERT INTO causes VALUES (:id, :at)", {"id": interaction_id, "at": at})


async def is_noted(db: Queries, interaction_id: int) -> bool:
    return bool(
        await db.fetch("SELECT 1 FROM causes WHERE interaction_id = :id", id=interaction_id)
    )


async def prune(db: Database, noted_before: Millis) -> None:
    await db.write("DELETE FROM causes WHERE noted_at < :before", before=noted_before)
