"""Reading games."""

from collections.abc import Collection

from chessling.actions import parse_uci
from chessling.fen import parse_fen
from chessling.game import QUIET_TURNS_TO_CLAIM, Event, Game, Side, Turn
from chessling.outcome import Ending, Outcome
from chessling.pgn import UNFINISHED, Transcript
from chessling.pieces import Color, Kind
from chessling.players import Computer, Forgotten, Person, Player
from chessling.turn import Played
from storage.columns import color_from, terms_from, venue_from
from storage.driver import Queries, Row, Value, id_list
from storage.records import MessageRef, Posting, RatingChange, Record

_SPARE_TURNS = 8
"""Enough for the notation under a board, even after a takeback."""

_SEAT_COLUMNS = ("user_id", "level", "may_offer_at", "hints", "rating_before", "rating_after")
_GAMES = f"""
    SELECT g.*, {", ".join(f"{s}.{c} AS {s}_{c}" for s in "wb" for c in _SEAT_COLUMNS)}
    FROM games g
    JOIN seats w ON w.game_id = g.id AND w.color = 'w'
    JOIN seats b ON b.game_id = g.id AND b.color = 'b'
"""


async def game(db: Queries, game_id: int) -> Record | None:
    return await _one(db, "g.id = :id", id=game_id)


async def ongoing_game(db: Queries, channel_id: int, user_id: int) -> Record | None:
    seat = "SELECT game_id FROM seats WHERE user_id = :user AND playing_in = :channel"
    return await _one(db, f"g.id = ({seat})", user=user_id, channel=channel_id)


async def ongoing_games(db: Queries, user_id: int) -> list[Record]:
    """In every server."""
    sql = "SELECT game_id FROM seats WHERE user_id = :user AND playing_in IS NOT NULL"
    records = [await game(db, row["game_id"]) for row in await db.fetch(sql, user=user_id)]
    return [record for record in records if record and not record.game.outcome]


async def summaries(db: Queries, game_ids: Collection[int]) -> list[Record]:
    """Games for a list: the newest first, and without their turns."""
    rows = await db.fetch(f"{_GAMES} WHERE g.id IN {id_list(game_ids)} ORDER BY g.id DESC")
    return [_record(row, recent=()) for row in rows]


async def transcript(db: Queries, record: Record) -> Transcript:
    sql = "SELECT action FROM turns WHERE game_id = :id AND number <= :count ORDER BY number"
    rows = await db.fetch(sql, id=record.id, count=record.game.turn_count)
    outcome = record.game.outcome
    return Transcript(
        record.game.terms.position,
        tuple(parse_uci(row["action"]) for row in rows),
        outcome.result if outcome else UNFINISHED,
    )


async def has_rematch(db: Queries, game_id: int) -> bool:
    return bool(await db.fetch("SELECT 1 FROM games WHERE rematch_of = :id", id=game_id))


async def count_ongoing(db: Queries) -> int:
    return int((await db.fetch("SELECT count(*) AS n FROM games WHERE ending IS NULL"))[0]["n"])


async def _one(db: Queries, where: str, **values: Value) -> Record | None:
    while rows := await db.fetch(f"{_GAMES} WHERE {where}", **values):
        row = rows[0]
        quiet_turns = int(row["fen"].split()[-2])
        wanted = min(row["turn_count"], min(quiet_turns, QUIET_TURNS_TO_CLAIM) + _SPARE_TURNS)
        turns = await db.fetch(
            """SELECT t.* FROM games g JOIN turns t ON t.game_id = g.id
               WHERE g.id = :id AND g.revision = :revision AND t.number > :after
               ORDER BY t.number""",
            id=row["id"],
            revision=row["revision"],
            after=row["turn_count"] - wanted,
        )
        # No turns come back if the position changed between the two reads.
        if turns or not wanted or not await _has_changed(db, row):
            return _record(row, recent=tuple(map(_turn, turns)))
    return None


async def _has_changed(db: Queries, row: Row) -> bool:
    sql = "SELECT 1 FROM games WHERE id = :id AND revision <> :revision"
    return bool(await db.fetch(sql, id=row["id"], revision=row["revision"]))


def posting_from(row: Row) -> Posting:
    message = row["posted_message_id"] and MessageRef(
        row["posted_channel_id"], row["posted_message_id"]
    )
    return Posting(row["posted_version"], row["posted_revision"], message, bool(row["nudge"]))


def _record(row: Row, recent: tuple[Turn, ...]) -> Record:
    return Record(
        id=row["id"],
        venue=venue_from(row),
        language=row["language"],
        game=_game(row, recent),
        started_at=row["started_at"],
        changed_at=row["changed_at"],
        version=row["version"],
        rematch_of=row["rematch_of"],
        posting=posting_from(row),
        rating_changes={
            color: RatingChange(row[f"{color.value}_rating_before"], after)
            for color in Color
            if (after := row[f"{color.value}_rating_after"]) is not None
        },
    )


def _game(row: Row, recent: tuple[Turn, ...]) -> Game:
    return Game(
        terms=terms_from(row),
        white=_side(row, "w"),
        black=_side(row, "b"),
        position=parse_fen(row["fen"]),
        turn_count=row["turn_count"],
        recent=recent,
        revision=row["revision"],
        event=Event(row["event"]),
        actor=color_from(row["actor"]),
        outcome=row["ending"] and Outcome(Ending(row["ending"]), color_from(row["winner"])),
        draw_offer=color_from(row["draw_offer"]),
        takeback_request=color_from(row["takeback_request"]),
        takeback_refused=color_from(row["takeback_refused"]),
        had_takeback=bool(row["had_takeback"]),
        dead=bool(row["dead"]),
        reminded=bool(row["reminded"]),
        clock_started_at=row["clock_started_at"],
    )


def _side(row: Row, seat: str) -> Side:
    player: Player = Forgotten()
    if (user_id := row[f"{seat}_user_id"]) is not None:
        player = Person(user_id)
    elif (level := row[f"{seat}_level"]) is not None:
        player = Computer(level)
    return Side(player, row[f"{seat}_may_offer_at"], row[f"{seat}_hints"])


def _turn(row: Row) -> Turn:
    played = Played(
        parse_uci(row["action"]),
        Kind(row["kind"]),
        row["captured"] and Kind(row["captured"]),
        row["san"],
        row["quiet_turns_before"],
    )
    return Turn(played, row["position_key"], row["repetitions"], row["time_left"], row["played_at"])
