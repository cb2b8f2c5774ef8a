"""Turning a tournament's parts into rows, and back. Results are read from the games themselves."""

import json
from collections.abc import Collection
from dataclasses import asdict
from datetime import datetime
from functools import cache
from operator import itemgetter
from zoneinfo import ZoneInfo

from chessling.game.outcome import Ending, Outcome
from chessling.game.players import Forgotten, Person
from chessling.rules.pieces import Color
from chessling.tournament.event import (
    Entrant,
    Overruled,
    Pairing,
    Presence,
    Schedule,
    Series,
    Stage,
    System,
    Tournament,
)
from chessling.tournament.log import LogEntry, LogKind, Ruling
from chessling.tournament.results import Result, result_of
from storage.columns import color_from, stored, terms_from
from storage.engine.driver import Row, Value

PAIRINGS = """SELECT p.round, p.player, p.opponent, p.color, p.result, p.game_id, p.untold, p.ruled,
                  p.overruled_result, p.overruled_ending, g.ending, g.winner, g.actor, g.channel_id,
                  least(coalesce(g.turn_count, 0), 2 + coalesce(g.turn_count, 0) % 2) AS turns
              FROM pairings p LEFT JOIN games g ON g.id = p.game_id
              WHERE p.tournament_id = :id ORDER BY p.round, p.player"""
"""`turns` tells only who has played and who is on turn, so that few rows differ in it."""
_how_it_went = itemgetter("color", "result", "ending", "winner", "actor", "turns")


def state_columns(tournament: Tournament) -> dict[str, Value]:
    return {
        "system": stored(tournament.system),
        "rounds": tournament.rounds,
        "stage": tournament.stage.value,
        "next_round_at": tournament.next_round_at,
        "rulings_until": tournament.rulings_until,
        "starts_at": tournament.schedule.starts_at,
        "break_length": tournament.schedule.break_length,
        "ends_at": tournament.schedule.ends_at,
        "games_at_once": tournament.schedule.games_at_once,
        "series": _series_json(tournament.series) if tournament.series else None,
    }


def entrant_columns(number: int, entrant: Entrant) -> dict[str, Value]:
    return {
        "number": number,
        "user_id": entrant.player.id if isinstance(entrant.player, Person) else None,
        "presence": entrant.presence.value,
        "checked_in": int(entrant.is_checked_in),
        "excused_forfeits": entrant.excused_forfeits,
        "won": int(entrant.has_title),
    }


def pairing_columns(pairing: Pairing) -> dict[str, Value]:
    overruled = pairing.overruled
    return {
        "round": pairing.round,
        "player": pairing.player,
        "opponent": pairing.opponent,
        "color": stored(pairing.color),
        "game_id": pairing.game_id,
        "result": None if pairing.game_id else stored(pairing.result),
        "ruled": int(overruled is not None),
        "overruled_result": stored(overruled.result) if overruled else None,
        "overruled_ending": stored(overruled.ending) if overruled else None,
    }


def log_columns(number: int, entry: LogEntry) -> dict[str, Value]:
    return {
        "number": number,
        "kind": entry.kind.value,
        "user_id": entry.user_id,
        "round": entry.round,
        "white": entry.white,
        "ruling": stored(entry.ruling),
        "organiser_id": entry.by,
    }


def tournament_from(
    row: Row,
    entrants: Collection[Row],
    pairings: Collection[Row],
    log: Collection[Row],
    exclusions: Collection[Row],
) -> Tournament:
    return Tournament(
        name=row["name"],
        terms=terms_from(row),
        system=row["system"] and System(row["system"]),
        rounds=row["rounds"],
        schedule=Schedule(
            row["starts_at"], row["break_length"], row["ends_at"], row["games_at_once"]
        ),
        stage=Stage(row["stage"]),
        entrants=tuple(map(_entrant, entrants)),
        pairings=tuple(map(_pairing, pairings)),
        next_round_at=row["next_round_at"],
        rulings_until=row["rulings_until"],
        excluded=frozenset(exclusion["user_id"] for exclusion in exclusions),
        log=tuple(map(_log_entry, log)),
        series=row["series"] and _series(row["series"]),
    )


def _series_json(series: Series) -> str:
    """A zone with a name is stored by that name, because an offset knows no summer time."""
    zone = series.starts.tzinfo
    written = {
        "starts": series.starts.isoformat(),
        "zone": zone.key if isinstance(zone, ZoneInfo) else None,
        "system": stored(series.system),
    }
    return json.dumps(asdict(series) | written)


def _series(text: str) -> Series:
    fields = json.loads(text)
    starts, system = datetime.fromisoformat(fields.pop("starts")), fields.pop("system")
    if zone := fields.pop("zone"):
        starts = starts.replace(tzinfo=ZoneInfo(zone))
    return Series(starts, system and System(system), **fields)


def _entrant(row: Row) -> Entrant:
    return Entrant(
        Forgotten() if row["user_id"] is None else Person(row["user_id"]),
        Presence(row["presence"]),
        bool(row["checked_in"]),
        row["excused_forfeits"],
        bool(row["won"]),
    )


def _log_entry(row: Row) -> LogEntry:
    kind, ruling = LogKind(row["kind"]), row["ruling"] and Ruling(row["ruling"])
    return LogEntry(kind, row["user_id"], row["round"], row["white"], ruling, row["organiser_id"])


def _pairing(row: Row) -> Pairing:
    color, result, ending, took_a_turn = _read_game(*_how_it_went(row))
    overruled = None
    # A moderator who voids a game replaces the ruling, which then cannot be taken back.
    if row["ruled"] and ending is not Ending.VOIDED:
        old_result, old_ending = row["overruled_result"], row["overruled_ending"]
        overruled = Overruled(old_result and Result(old_result), old_ending and Ending(old_ending))
    return Pairing(
        row["round"],
        row["player"],
        row["opponent"],
        color,
        result,
        row["game_id"],
        ending,
        took_a_turn,
        overruled,
    )


@cache  # The largest event has 1,792 pairings, but only a few dozen combinations of these values.
def _read_game(
    side: str | None,
    stored_result: str | None,
    ended_by: str | None,
    winner: str | None,
    actor: str | None,
    turns: int | None,
) -> tuple[Color | None, Result | None, Ending | None, bool]:
    color, ending, turns = color_from(side), Ending(ended_by) if ended_by else None, turns or 0
    result = Result(stored_result) if stored_result else None
    if color and ending and not result:
        outcome = Outcome(ending, color_from(winner))
        on_turn = Color.BLACK if turns % 2 else Color.WHITE
        result = result_of(outcome, color, on_turn=on_turn, actor=color_from(actor))
    return color, result, ending, turns > (color is Color.BLACK)
