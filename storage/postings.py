"""What has been posted of each game, and when its position was first seen."""

from chessling.clock import Millis
from storage.columns import alarm_columns
from storage.driver import Database, Queries, assignments
from storage.loading import posting_from
from storage.records import Alarm, Posting, StoredGame


async def current(db: Queries, game_id: int) -> tuple[Posting, int, Millis | None]:
    """The posting, the present revision, and when that revision's clock started."""
    sql = """SELECT posted_version, posted_revision, posted_channel_id, posted_message_id,
                    nudge, revision, clock_started_at
             FROM games WHERE id = :id"""
    row = (await db.fetch(sql, id=game_id))[0]
    return posting_from(row), row["revision"], row["clock_started_at"]


async def note_seen(db: Database, record: StoredGame, alarm: Alarm | None) -> bool:
    """Start the clock of `record`. Returns False if it runs already, or the game has moved on."""
    clock = {"clock_started_at": record.game.clock_started_at, **alarm_columns(alarm)}
    sql = f"""UPDATE games SET {assignments(clock)} WHERE id = :id AND revision = :revision
              AND ending IS NULL AND clock_started_at IS NULL RETURNING id"""
    return bool(await db.write(sql, id=record.id, revision=record.game.revision, **clock))


async def note_unseen(db: Database, record: StoredGame) -> None:
    """Put the clock back to its start, unless Discord has shown the position meanwhile."""
    clock = {"clock_started_at": None, **alarm_columns(None)}
    sql = f"""UPDATE games SET {assignments(clock)}
              WHERE id = :id AND revision = :revision AND posted_revision < revision"""
    await db.write(sql, id=record.id, revision=record.game.revision, **clock)


async def advance(
    db: Database, record: StoredGame, previous: Posting, alarm: Alarm | None, *, owed: bool
) -> bool:
    """Store `record.posting`, unless another poster has replaced `previous` meanwhile.

    The same statement starts the clock, if nobody has seen the position before.
    """
    posting = record.posting
    stands = "revision = :revision AND ending IS NULL"
    sets_clock = f"""{stands} AND (clock_started_at IS NULL
                     OR version = :shown AND clock_started_at = :clock_started_at)"""
    clock = {"clock_started_at": record.game.clock_started_at, **alarm_columns(alarm)}
    rows = await db.write(
        f"""UPDATE games SET
                posted_version = :version, posted_revision = :revision,
                posted_channel_id = :channel, posted_message_id = :message,
                {", ".join(f"{c} = CASE WHEN {sets_clock} THEN :{c} ELSE {c} END" for c in clock)},
                nudge = CASE WHEN {stands} THEN :nudge ELSE nudge END,
                owed = CASE WHEN version = :shown THEN :owed ELSE owed END
            WHERE id = :id AND posted_version = :previous RETURNING id""",
        id=record.id,
        shown=record.version,
        previous=previous.version,
        version=posting.version,
        revision=posting.revision,
        channel=posting.message.channel_id if posting.message else None,
        message=posting.message.message_id if posting.message else None,
        nudge=int(posting.nudge),
        owed=int(owed),
        **clock,
    )
    return bool(rows)


async def clear_owed(db: Database, record: StoredGame) -> None:
    """Nothing more is to be done for this version."""
    sql = "UPDATE games SET owed = 0 WHERE id = :id AND version = :version"
    await db.write(sql, id=record.id, version=record.version)


async def note_solved(db: Database, record: StoredGame) -> None:
    sql = """UPDATE games SET solved_revision = revision,
                 owed = CASE WHEN posted_version = :version AND version = :version
                        THEN :owed ELSE owed END
             WHERE id = :id AND revision = :revision"""
    await db.write(
        sql,
        id=record.id,
        version=record.version,
        revision=record.game.revision,
        owed=int(record.game.awaits_computer),
    )
