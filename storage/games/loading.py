"""Reading games."""

from collections.abc import Sequence
from typing import NamedTuple

from chessling.copying import copy_with
from chessling.game.clock import HOUR
from chessling.game.game import Event, Game, Side, Turn
from chessling.game.outcome import Ending, Outcome
from chessling.game.turn import Played, WrittenTurn
from chessling.notation.fen import parse_fen
from chessling.notation.pgn import UNFINISHED, Transcript
from chessling.rules.actions import parse_uci
from chessling.rules.hunts import QUIET_TURNS_TO_CLAIM
from chessling.rules.pieces import Color, Kind
from chessling.rules.position import Position
from storage import preferences
from storage.columns import color_from, player_from, terms_from, venue_from
from storage.engine.driver import Queries, Row, id_list
from storage.games.in_play import ARRANGEMENT
from storage.games.pauses import HOLDING
from storage.records import Holiday, MessageRef, Notice, Posting, RatingChange, StoredGame

_SPARE_TURNS = 8
"""This many are enough for the notation under a board, even after a takeback."""

_SEAT_COLUMNS = (
    "user_id",
    "level",
    "may_offer_at",
    "hints",
    "hinted_at",
    "rating_before",
    "rating_after",
    "rating_series",
)
_TURN = """number || ' ' || action || ' ' || kind || ' ' || coalesce(captured, '') || ' ' || san
    || ' ' || quiet_turns_before || ' ' || position_key || ' ' || repetitions
    || ' ' || coalesce(CAST(time_left AS TEXT), '') || ' ' || played_at"""
_UNVERSIONED_COLUMNS = """version, posted_version, posted_revision, posted_channel_id,
    posted_message_id, nudge, solved_revision, clock_started_at, grace, time_used, resumed_at"""
"""The version, and the columns that can change while it stays the same."""
_BESIDE_A_GAME = f"""
    coalesce((SELECT min(least(since, coalesce(g.paused_since, since)))
              FROM {HOLDING.format(games="g")}), g.paused_since) AS stopped_since,
    {", ".join(f"h{s}.{c} AS {s}_holiday_{c}" for s in "wb" for c in Holiday._fields)},
    {", ".join(f"p{s}.{c} AS {s}_{c}" for s in "wb" for c in preferences.COLUMNS)}
    FROM games g
    JOIN seats w ON w.game_id = g.id AND w.color = 'w'
    JOIN seats b ON b.game_id = g.id AND b.color = 'b'
    LEFT JOIN preferences pw ON pw.user_id = w.user_id
    LEFT JOIN preferences pb ON pb.user_id = b.user_id
    LEFT JOIN holidays hw ON hw.user_id = w.user_id AND hw.is_over = 0
    LEFT JOIN holidays hb ON hb.user_id = b.user_id AND hb.is_over = 0"""
# One statement reads all of it at one moment, so the turns always belong to the position.
_GAMES = f"""
    SELECT g.*, {", ".join(f"{s}.{c} AS {s}_{c}" for s in "wb" for c in _SEAT_COLUMNS)},
        (SELECT string_agg({_TURN}, ',') FROM turns
         WHERE game_id = g.id AND number > g.turn_count - {_SPARE_TURNS} - (
             SELECT least(quiet_turns_before + 1, {QUIET_TURNS_TO_CLAIM}) FROM turns
             WHERE game_id = g.id AND number = g.turn_count)) AS recent,
        {_BESIDE_A_GAME}"""
_CHANGES_OF_A_GAME = f"SELECT {_UNVERSIONED_COLUMNS}, {_BESIDE_A_GAME} WHERE g.id = :id"


async def game(db: Queries, game_id: int, known: StoredGame | None = None) -> StoredGame | None:
    """If `known` still has the stored version, its position and turns are not built again."""
    for row in await db.fetch(_CHANGES_OF_A_GAME, id=game_id) if known else ():
        if known and row["version"] == known.version:
            return _brought_up_to_date(known, row)
    return next(map(_record, await db.fetch(f"{_GAMES} WHERE g.id = :id", id=game_id)), None)


def without_old_turns(record: StoredGame) -> StoredGame:
    """The game with only the turns that loading it would give."""
    game = record.game
    quiet_turns = game.last.quiet_turns_before + 1 if game.last else 0
    recent = game.recent[-_SPARE_TURNS - min(quiet_turns, QUIET_TURNS_TO_CLAIM) :]
    return copy_with(record, game=copy_with(game, recent=recent))


async def games(db: Queries, game_ids: Sequence[int]) -> list[StoredGame]:
    """Load the games with these ids, in the same order."""
    rows = await db.fetch(f"{_GAMES} WHERE g.id IN {id_list(game_ids)}")
    return sorted(map(_record, rows), key=lambda record: game_ids.index(record.id))


async def ongoing_game_id(db: Queries, channel_id: int, user_id: int) -> int | None:
    sql = "SELECT game_id FROM seats WHERE user_id = :user AND playing_in = :channel"
    return await db.number(sql, user=user_id, channel=channel_id)


async def position_to_play(db: Queries, channel_id: int, user_id: int) -> Position | None:
    """The position of the user's game there, if they are on turn. It is cheaper than the game."""
    sql = """SELECT fen, color FROM seats JOIN games ON id = game_id
             WHERE user_id = :user AND playing_in = :channel"""
    for row in await db.fetch(sql, user=user_id, channel=channel_id):
        if (position := parse_fen(row["fen"])).turn is Color(row["color"]):
            return position
    return None


class Ongoing(NamedTuple):
    game_id: int
    guild_id: int
    channel_id: int
    audience_id: int
    arrangement: str
    is_against_computer: bool
    is_fast: bool
    is_my_turn: bool
    """True also if the user has to answer an offer of a draw or a request for a takeback."""


async def ongoing(db: Queries, user_id: int) -> list[Ongoing]:
    """The games of all servers. Those that wait for the user come first, by urgency."""
    rows = await db.fetch(
        f"""SELECT g.id, g.guild_id, g.channel_id, g.audience_id, {ARRANGEMENT},
                   theirs.level IS NOT NULL, (allowance < {HOUR}) IS TRUE,
                   (fen LIKE '% ' || mine.color || ' %'
                    OR theirs.color IN (draw_offer, takeback_request)) IS TRUE AS is_my_turn
            FROM seats mine
            JOIN games g ON g.id = mine.game_id
            JOIN seats theirs ON theirs.game_id = g.id AND theirs.color <> mine.color
            WHERE mine.user_id = :user AND mine.playing_in IS NOT NULL
            ORDER BY is_my_turn DESC, due_at NULLS LAST, g.id""",
        user=user_id,
    )
    return [Ongoing(*row) for row in rows]


async def transcript(db: Queries, record: StoredGame) -> Transcript:
    sql = """SELECT string_agg(action, ' ') AS actions FROM (
                 SELECT action FROM turns WHERE game_id = :id AND number <= :count ORDER BY number
             ) in_order"""
    (row,) = await db.fetch(sql, id=record.id, count=record.game.turn_count)
    outcome = record.game.outcome
    return Transcript(
        record.game.terms.position,
        tuple(map(parse_uci, (row["actions"] or "").split())),
        outcome.result if outcome else UNFINISHED,
    )


async def written_turns(db: Queries, record: StoredGame) -> list[WrittenTurn]:
    sql = "SELECT action, san FROM turns WHERE game_id = :id AND number <= :count ORDER BY number"
    rows = await db.fetch(sql, id=record.id, count=record.game.turn_count)
    return [(row["action"], row["san"]) for row in rows]


async def rematch_id(db: Queries, game_id: int) -> int | None:
    return await db.number("SELECT id FROM games WHERE rematch_of = :id", id=game_id)


async def count_ongoing(db: Queries) -> int:
    return await db.count("games WHERE ending IS NULL")


def _posting(row: Row) -> Posting:
    message = row["posted_message_id"] and MessageRef(
        row["posted_channel_id"], row["posted_message_id"]
    )
    return Posting(row["posted_version"], row["posted_revision"], message, bool(row["nudge"]))


def _record(row: Row) -> StoredGame:
    record = StoredGame(
        id=row["id"],
        venue=venue_from(row),
        language=row["language"],
        game=_game(row),
        started_at=row["started_at"],
        changed_at=row["changed_at"],
        version=row["version"],
        rematch_of=row["rematch_of"],
        rating_changes={
            color: RatingChange(row[f"{color}_rating_before"], after, row[f"{color}_rating_series"])
            for color in Color
            if (after := row[f"{color}_rating_after"]) is not None
        },
        notice=row["notice"] and Notice(row["notice"]),
        notice_by=color_from(row["notice_by"]),
        reminded=bool(row["reminded"]),
        is_in_browser=bool(row["is_in_browser"]),
    )
    return _brought_up_to_date(record, row)


def _brought_up_to_date(record: StoredGame, row: Row) -> StoredGame:
    """Take from the row all that can change without a new version."""
    game, clock = record.game, (row["clock_started_at"], row["grace"])
    if (game.clock_started_at, game.grace) != clock:
        game = copy_with(game, clock_started_at=clock[0], grace=clock[1])
    holidays, chosen = {}, {}
    for color in Color.WHITE, Color.BLACK:
        if ends_at := row[f"{color}_holiday_ends_at"]:
            holidays[color] = Holiday(row[f"{color}_holiday_since"], ends_at)
        if row[f"{color}_theme"]:
            chosen[color] = preferences.preferences_from(row, f"{color}_")
    return copy_with(
        record,
        game=game,
        posting=_posting(row),
        solved=row["solved_revision"] == game.revision,
        paused_since=row["stopped_since"],
        resumed_at=row["resumed_at"],
        time_used=row["time_used"],
        holidays=holidays,
        preferences=chosen,
    )


def _game(row: Row) -> Game:
    turns = sorted(map(_numbered_turn, row["recent"].split(","))) if row["recent"] else []
    return Game(
        terms=terms_from(row),
        white=_side(row, "w"),
        black=_side(row, "b"),
        position=parse_fen(row["fen"]),
        turn_count=row["turn_count"],
        recent=tuple(turn for _, turn in turns),
        revision=row["revision"],
        event=Event(row["event"]),
        actor=color_from(row["actor"]),
        outcome=row["ending"] and Outcome(Ending(row["ending"]), color_from(row["winner"])),
        draw_offer=color_from(row["draw_offer"]),
        takeback_request=color_from(row["takeback_request"]),
        takeback_refused=color_from(row["takeback_refused"]),
        had_takeback=bool(row["had_takeback"]),
        dead=bool(row["dead"]),
        undone=tuple(row["undone"].split()),
        lapsed=frozenset(map(Event, row["lapsed"].split())),
        offers_to_resign=bool(row["offers_to_resign"]),
        is_over_daily_limit=bool(row["over_daily_limit"]),
        was_computer_hurried=bool(row["was_computer_hurried"]),
    )


def _side(row: Row, seat: str) -> Side:
    return Side(
        player_from(row, f"{seat}_"),
        row[f"{seat}_may_offer_at"],
        row[f"{seat}_hints"],
        row[f"{seat}_hinted_at"],
    )


def _numbered_turn(text: str) -> tuple[int, Turn]:
    number, action, kind, captured, san, quiet_before, key, repetitions, left, at = text.split(" ")
    victim = Kind(captured) if captured else None
    played = Played(parse_uci(action), Kind(kind), victim, san, int(quiet_before))
    return int(number), Turn(
        played, int(key), int(repetitions), int(left) if left else None, int(at)
    )
