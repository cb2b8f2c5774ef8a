"""Removing a person from the records."""

from storage import daily
from storage.engine.driver import Conflict, Transaction
from storage.tournaments import tournaments

_OWN_TABLES = (
    *("ratings", "preferences", "imports", "seek_alerts"),
    *("holidays", "sign_ins", "shares", "guests"),
    *("lessons_done", "solvers", "puzzles_seen"),
)


async def forget(tx: Transaction, user_id: int) -> None:
    """Raises `Conflict` while the user has an ongoing game."""
    # This comes first, so that no round starts a game for the user after their seats are read.
    await tournaments.forget(tx, user_id)
    # Every version rises, so that a change which was loaded earlier cannot announce the name.
    await tx.fetch(
        """UPDATE games SET version = version + 1,
               posted_version = posted_version + CAST(posted_version = version AS INTEGER)
           WHERE id IN (SELECT game_id FROM seats WHERE user_id = :user)""",
        user=user_id,
    )
    # The id of a direct-message channel would identify the user, so it is removed too.
    await tx.fetch(
        """UPDATE games SET channel_id = 0, audience_id = 0, owed = 0, posted_version = version,
               posted_channel_id = NULL, posted_message_id = NULL
           WHERE id IN (SELECT game_id FROM seats WHERE user_id = :user AND guild_id = 0)""",
        user=user_id,
    )
    seats = await tx.fetch(
        """UPDATE seats SET user_id = NULL, rating_before = NULL, rating_after = NULL
           WHERE user_id = :user RETURNING playing_in""",
        user=user_id,
    )
    if any(seat["playing_in"] is not None for seat in seats):
        raise Conflict
    await tx.lock(f"solver {user_id}")
    await daily.forget(tx, user_id)
    for table in _OWN_TABLES:
        await tx.fetch(f"DELETE FROM {table} WHERE user_id = :user", user=user_id)
