"""Removing a person from the records."""

from storage import learning, tournaments
from storage.driver import Conflict, Transaction


async def forget(tx: Transaction, user_id: int) -> None:
    """Raises `Conflict` while the user has an ongoing game."""
    # First, so that no round can start a game for the user after their seats have been read.
    await tournaments.forget(tx, user_id)
    seats = await tx.fetch(
        """UPDATE seats SET user_id = NULL, rating_before = NULL, rating_after = NULL
           WHERE user_id = :user RETURNING playing_in""",
        user=user_id,
    )
    if any(seat["playing_in"] for seat in seats):
        raise Conflict
    for table in ("ratings", "preferences", "imports", "seek_alerts"):
        await tx.fetch(f"DELETE FROM {table} WHERE user_id = :user", user=user_id)
    await learning.forget(tx, user_id)
