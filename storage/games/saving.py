"""Writing games."""

from collections.abc import Iterator
from functools import cache

from chessling.game.game import Turn
from chessling.game.outcome import Outcome
from chessling.game.players import Computer, Person
from chessling.notation.fen import to_fen
from chessling.rules.pieces import Color
from storage.columns import alarm_columns, stored, terms_columns, venue_columns
from storage.engine.driver import Change, Transaction, Value, assignments, insert_sql
from storage.games.pauses import HOLDING
from storage.records import Alarm, Notice, StoredGame

_FRESH_CLOCK: dict[str, Value] = {
    "clock_started_at": None,
    "time_used": 0,
    "grace": 0,
    "paused_since": None,
    "resumed_at": 0,
    "nudge": 0,
    **alarm_columns(None),
}
_STILL_UNDISTURBED = f"""coalesce(clock_started_at, :old_start) = :old_start AND grace = :old_grace
    AND paused_since IS NULL AND NOT EXISTS (SELECT 1 FROM {HOLDING.format(games="games")})
    AND NOT EXISTS (SELECT 1 FROM seats JOIN holidays USING (user_id)
                    WHERE game_id = games.id AND is_over = 0)"""
"""Pauses and holidays change a clock without a new version. A start that is NULL has not been
stored yet: an outage that takes a start back also raises the version."""


async def insert(tx: Transaction, record: StoredGame) -> None:
    """Raises `Conflict` if a player has a game in the channel, or the rematch exists."""
    message = record.posting.message
    columns = {
        "id": record.id,
        "language": record.language,
        "rematch_of": record.rematch_of,
        "started_at": record.started_at,
        "over_daily_limit": int(record.game.is_over_daily_limit),
        "posted_channel_id": message.channel_id if message else None,
        "posted_message_id": message.message_id if message else None,
        **terms_columns(record.game.terms),
        **venue_columns(record.venue),
        **_outcome_columns(record.game.outcome),
        **_state(record),
    }
    await tx.insert("games", columns)
    for color in Color:
        player = record.game.player(color)
        seat = {
            "game_id": record.id,
            "color": color,
            "guild_id": record.venue.guild_id,
            "user_id": player.id if isinstance(player, Person) else None,
            "level": player.level if isinstance(player, Computer) else None,
            **_seat_state(record, color),
        }
        await tx.insert("seats", seat)


def update(before: StoredGame, after: StoredGame, alarm: Alarm | None) -> Iterator[Change]:
    """The transaction ends in `Conflict` unless `before` is still the stored version.

    If `before` is undisturbed, its clock must be the stored one too.
    """
    columns = _state(after) | {"owed": 1}
    # An index is written again if any of its columns is set, even to the value that it had.
    if after.game.outcome != before.game.outcome:
        columns |= _outcome_columns(after.game.outcome)
    if after.venue is not before.venue:
        columns |= venue_columns(after.venue)
    # Other changes leave the clock alone, since posting and downtime move it under one version.
    if after.game.revision != before.game.revision or after.game.outcome:
        columns |= _FRESH_CLOCK
    elif after.notice in (Notice.NUDGED, Notice.REMINDED):
        columns |= alarm_columns(alarm) | {"nudge": 0}
    old = {"id": before.id, "old": before.version}
    clock = {"old_start": before.game.clock_started_at, "old_grace": before.game.grace}
    yield Change(_update_sql(*columns, checks_clock=before.is_undisturbed), columns | old | clock)

    for color in Color if _seats_of(after) != _seats_of(before) else ():
        if (seat := _seat_state(after, color)) != _seat_state(before, color):
            sql = f"UPDATE seats SET {assignments(seat)} WHERE game_id = :id AND color = :color"
            yield Change(sql, {"id": after.id, "color": color, **seat})
    count = after.game.turn_count
    if count > before.game.turn_count:
        turn = {"game_id": after.id, "number": count, **_turn_columns(after.game.recent[-1])}
        yield Change(_insert_turn_sql(*turn), turn)
    elif count < before.game.turn_count:
        sql = "DELETE FROM turns WHERE game_id = :id AND number > :count"
        yield Change(sql, {"id": after.id, "count": count})


@cache
def _update_sql(*columns: str, checks_clock: bool) -> str:
    sql = f"UPDATE games SET {assignments(columns)} WHERE id = :id AND version = :old"
    return f"{sql} AND {_STILL_UNDISTURBED}" if checks_clock else sql


@cache
def _insert_turn_sql(*columns: str) -> str:
    return insert_sql("turns", columns)


def _state(record: StoredGame) -> dict[str, Value]:
    game = record.game
    return {
        "version": record.version,
        "changed_at": record.changed_at,
        "fen": to_fen(game.position),
        "turn_count": game.turn_count,
        "revision": game.revision,
        "event": game.event,
        "actor": stored(game.actor),
        "draw_offer": stored(game.draw_offer),
        "takeback_request": stored(game.takeback_request),
        "takeback_refused": stored(game.takeback_refused),
        "had_takeback": int(game.had_takeback),
        "dead": int(game.dead),
        "undone": " ".join(game.undone),
        "lapsed": " ".join(sorted(game.lapsed)),
        "offers_to_resign": int(game.offers_to_resign),
        "was_computer_hurried": int(game.was_computer_hurried),
        "is_in_browser": int(record.is_in_browser),
        "reminded": int(record.reminded),
        "notice": stored(record.notice),
        "notice_by": stored(record.notice_by),
    }


def _outcome_columns(outcome: Outcome | None) -> dict[str, Value]:
    ending, winner = (outcome.ending, outcome.winner) if outcome else (None, None)
    return {"ending": stored(ending), "winner": winner}


def _seats_of(record: StoredGame) -> tuple[object, ...]:
    """All that `_seat_state` reads. An ordinary turn changes none of it."""
    game = record.game
    return game.white, game.black, game.outcome, record.venue, record.rating_changes


def _seat_state(record: StoredGame, color: Color) -> dict[str, Value]:
    side, outcome = record.game.side(color), record.game.outcome
    change = record.rating_changes.get(color)
    return {
        "playing_in": None if outcome else record.venue.channel_id,
        "may_offer_at": side.may_offer_at,
        "hints": side.hints,
        "hinted_at": side.hinted_at,
        "score": outcome.score(color) if outcome else None,
        "rating_before": change.before if change else None,
        "rating_after": change.after if change else None,
        "rating_series": change.series if change else 0,
    }


def _turn_columns(turn: Turn) -> dict[str, Value]:
    return {
        "action": str(turn.played.action),
        "kind": turn.played.kind,
        "captured": stored(turn.played.captured),
        "san": turn.played.san,
        "quiet_turns_before": turn.played.quiet_turns_before,
        "position_key": turn.key,
        "repetitions": turn.repetitions,
        "time_left": turn.time_left,
        "played_at": turn.at,
    }
