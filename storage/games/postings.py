"""What has been posted of each game, and when its position was first shown."""

from collections.abc import Iterable

from storage.columns import alarm_columns
from storage.engine.driver import Database, Queries, Value, assignments
from storage.records import Alarm, Posting, StoredGame

_CLOCK_COLUMNS = ("clock_started_at", "resumed_at", "due_at", "due_is_deadline")


async def latest_in(db: Queries, channel_id: int, user_id: int) -> int | None:
    """The id of the user's newest game in this channel."""
    sql = """SELECT id FROM games JOIN seats ON game_id = id
             WHERE channel_id = :channel AND user_id = :user ORDER BY id DESC LIMIT 1"""
    return await db.number(sql, channel=channel_id, user=user_id)


def clock_start(before: StoredGame, shown: StoredGame, alarm: Alarm | None) -> dict[str, Value]:
    """A row for `start_clocks`."""
    game = {"id": before.id, "revision": before.game.revision, "before": before.resumed_at}
    return game | _clock_columns(shown, alarm)


async def start_clocks(db: Database, starts: Iterable[dict[str, Value]]) -> None:
    """A clock is left alone if it runs already, or if its game or an outage has moved it on."""
    sql = f"""UPDATE games SET {assignments(_CLOCK_COLUMNS)}
              WHERE id = :id AND revision = :revision AND resumed_at = :before
                    AND ending IS NULL AND clock_started_at IS NULL"""
    async with db.transaction() as tx:
        await tx.execute_many(sql, starts)


async def advance(
    db: Database, record: StoredGame, previous: Posting, alarm: Alarm | None, *, owed: bool
) -> bool:
    """Store `record.posting`, unless another poster has replaced `previous` meanwhile.

    The same statement stores the start of the clock, so that no crash can come between the two.
    """
    posting = record.posting
    stands = "revision = :revision AND ending IS NULL"
    sets_clock = f"""{stands} AND version = :shown
                     AND coalesce(clock_started_at, :clock_started_at) = :clock_started_at"""
    clock = _clock_columns(record, alarm)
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


async def save_solved(db: Database, record: StoredGame) -> None:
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


def _clock_columns(record: StoredGame, alarm: Alarm | None) -> dict[str, Value]:
    start = {"clock_started_at": record.game.clock_started_at, "resumed_at": record.resumed_at}
    return start | alarm_columns(alarm)
