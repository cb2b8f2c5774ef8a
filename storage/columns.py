"""Values as columns, where more than one table or query holds them."""

from enum import Enum

from chessling.game.clock import Clock
from chessling.game.players import Computer, Forgotten, Person, Player
from chessling.game.rating import Rating
from chessling.game.terms import First, Terms
from chessling.notation.fen import parse_fen, to_fen
from chessling.rules.pieces import Color, Kind, Piece
from storage.engine.driver import Row, Value
from storage.records import Alarm, Venue


def stored(member: Enum | None) -> str | None:
    return None if member is None else str(member.value)


def color_from(value: str | None) -> Color | None:
    return None if value is None else Color(value)


def clock_columns(clock: Clock | None) -> dict[str, Value]:
    return {
        "allowance": clock.allowance if clock else None,
        "increment": clock.increment if clock else None,
    }


def clock_from(row: Row) -> Clock | None:
    return None if row["allowance"] is None else Clock(row["allowance"], row["increment"])


def terms_columns(terms: Terms) -> dict[str, Value]:
    return {
        "start": to_fen(terms.position),
        "from_fen": int(terms.from_fen),
        "starter": terms.first.value,
        "rated": int(terms.rated),
        "draw_claims": int(terms.draw_claims),
        "counts_hunts": int(terms.counts_hunts),
        "in_tournament": int(terms.in_tournament),
        "clock_chosen": int(terms.is_clock_chosen),
        "handicap": "".join(piece.letter for piece in terms.handicap),
        **clock_columns(terms.clock),
    }


def terms_from(row: Row) -> Terms:
    return Terms(
        position=parse_fen(row["start"]),
        from_fen=bool(row["from_fen"]),
        first=First(row["starter"]),
        clock=clock_from(row),
        rated=bool(row["rated"]),
        draw_claims=bool(row["draw_claims"]),
        counts_hunts=bool(row["counts_hunts"]),
        in_tournament=bool(row["in_tournament"]),
        is_clock_chosen=bool(row["clock_chosen"]),
        handicap=tuple(
            Piece(Color.WHITE if c.isupper() else Color.BLACK, Kind(c.upper()))
            for c in row["handicap"]
        ),
    )


def venue_columns(venue: Venue) -> dict[str, Value]:
    return {
        "guild_id": venue.guild_id,
        "channel_id": venue.channel_id,
        "audience_id": venue.audience_id,
        "private": int(venue.is_private_thread),
        "answer_only": int(venue.is_answer_only),
        "origin_id": venue.origin_id,
    }


def venue_from(row: Row) -> Venue:
    ids = row["guild_id"], row["channel_id"], row["audience_id"]
    return Venue(*ids, bool(row["private"]), bool(row["answer_only"]), row["origin_id"])


def player_from(row: Row, prefix: str = "") -> Player:
    if (user_id := row[f"{prefix}user_id"]) is not None:
        return Person(user_id)
    return Forgotten() if (level := row[f"{prefix}level"]) is None else Computer(level)


def rating_from(row: Row) -> Rating:
    return Rating(row["value"], row["deviation"], row["volatility"])


def alarm_columns(alarm: Alarm | None) -> dict[str, Value]:
    return {
        "due_at": alarm.at if alarm else None,
        "due_is_deadline": int(alarm is None or alarm.notice is None),
    }


def pair_key(first: int, second: int) -> int:
    """One number for two users, which is the id of neither. Migration 2 computes it too."""
    return first % 2147483647 * 2147483648 + second % 2147483629
