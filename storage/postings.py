"""What has been posted of each game, and the clock that the posting started."""

from chessling.clock import Millis
from storage.driver import Database, Queries
from storage.loading import posting_from
from storage.records import Posting, Record


async def current(db: Queries, game_id: int) -> tuple[Posting, Millis | None]:
    """The posting, and when the running clock started."""
    sql = """SELECT posted_version, posted_revision, posted_channel_id, posted_message_id,
                    nudge, clock_started_at
             FROM games WHERE id = :id"""
    row = (await db.fetch(sql, id=game_id))[0]
    return posting_from(row), row["clock_started_at"]


async def advance(
    db: Database, record: Record, previous: Posting, *, due_at: Millis | None, owed: bool
) -> bool:
    """Store `record.posting`, unless another poster has replaced `previous` meanwhile.

    The clock's columns are written only while the game still stands at the posted position.
    """
    posting = record.posting
    stands = "revision = :revision AND ending IS NULL"
    rows = await db.write(
        f"""UPDATE games SET
                posted_version = :version, posted_revision = :revision,
                posted_channel_id = :channel, posted_message_id = :message,
                clock_started_at = CASE WHEN {stands}
                    THEN coalesce(clock_started_at, :started) ELSE clock_started_at END,
                due_at = CASE WHEN {stands} THEN :due ELSE due_at END,
                nudge = CASE WHEN {stands} THEN :nudge ELSE nudge END,
                owed = CASE WHEN version = :version THEN :owed ELSE owed END
            WHERE id = :id AND posted_version = :previous RETURNING id""",
        id=record.id,
        previous=previous.version,
        version=posting.version,
        revision=posting.revision,
        channel=posting.message.channel_id if posting.message else None,
        message=posting.message.message_id if posting.message else None,
        started=record.game.clock_started_at,
        due=due_at,
        nudge=int(posting.nudge),
        owed=int(owed),
    )
    return bool(rows)


async def settle(db: Database, record: Record) -> None:
    """Nothing more is to be done for this version."""
    sql = "UPDATE games SET owed = 0 WHERE id = :id AND version = :version"
    await db.write(sql, id=record.id, version=record.version)
