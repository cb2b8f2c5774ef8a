"""Tournaments, their entrants and their pairings. Results are read from the games themselves."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from chessling.clock import Millis
from chessling.outcome import Ending, Outcome
from chessling.pieces import Color
from chessling.players import Forgotten, Person
from chessling.tournament.event import Entrant, Pairing, Presence, Stage, System, Tournament
from chessling.tournament.results import Result, result_of
from storage.columns import color_from, stored, terms_columns, terms_from, venue_columns, venue_from
from storage.driver import (
    Conflict,
    Queries,
    Row,
    Transaction,
    Value,
    assignments,
    id_list,
    insert_sql,
)
from storage.records import Venue

_how_it_went = itemgetter("color", "result", "ending", "winner", "actor", "odd_turns")
_MOST_LISTED = 500
_CURRENT = "stage IN ('open', 'running')"
TOUCH = "UPDATE tournaments SET version = version + 1, due_at = :now"
"""Leaves a tournament to be looked at again, and its table to be shown."""


class Shown(NamedTuple):
    """What the channel has been told."""

    message_id: int | None = None
    version: int = 0
    announced: int = 0


@dataclass(frozen=True, slots=True)
class TournamentRecord:
    id: int
    venue: Venue
    language: str
    organiser_id: int | None
    tournament: Tournament
    version: int = 1
    shown: Shown = field(default_factory=Shown)
    channels: Mapping[int, int] = field(default_factory=dict)
    """Where each of its ongoing games is played."""


class Listing(NamedTuple):
    """Enough for a line in a list."""

    id: int
    name: str
    venue: Venue
    organiser_id: int | None
    message_id: int | None
    stage: Stage
    players: int


async def next_id(tx: Transaction) -> int:
    rows = await tx.fetch(
        """INSERT INTO counters (name, value) VALUES ('tournaments', 1)
           ON CONFLICT (name) DO UPDATE SET value = counters.value + 1 RETURNING value"""
    )
    return int(rows[0]["value"])


async def insert(tx: Transaction, record: TournamentRecord, now: Millis) -> None:
    """Raises `Conflict` if the channel has one already."""
    columns = {
        "id": record.id,
        "language": record.language,
        "organiser_id": record.organiser_id,
        "name": record.tournament.name,
        **venue_columns(record.venue),
        **terms_columns(record.tournament.terms),
        **_state(record.tournament, record.version, now),
    }
    await tx.fetch(insert_sql("tournaments", columns), **columns)


async def update(tx: Transaction, before: TournamentRecord, after: Tournament, now: Millis) -> None:
    """The transaction ends in `Conflict` unless `before` is still the stored version."""
    columns = _state(after, before.version + 1, now)
    sql = f"UPDATE tournaments SET {assignments(columns)} WHERE id = :id AND version = :old"
    if not await tx.fetch(f"{sql} RETURNING id", id=before.id, old=before.version, **columns):
        raise Conflict
    old, new = (set(enumerate(t.entrants, start=1)) for t in (before.tournament, after))
    gone = id_list(number for number, _ in old - new)
    sql = f"DELETE FROM entrants WHERE tournament_id = :id AND number IN {gone}"
    await tx.fetch(sql, id=before.id)
    if rows := [_entrant_columns(before.id, *numbered) for numbered in new - old]:
        await tx.execute_many(insert_sql("entrants", rows[0]), rows)
    changed = set(after.pairings) - set(before.tournament.pairings)
    if rows := [_pairing_columns(before.id, pairing) for pairing in changed]:
        key = "tournament_id, round, player"
        await tx.execute_many(insert_sql("pairings", rows[0], replacing=key), rows)


async def forget(tx: Transaction, user_id: int) -> None:
    entered = "SELECT tournament_id FROM entrants WHERE user_id = :user"
    sql = f"{TOUCH} WHERE {_CURRENT} AND id IN ({entered})"
    await tx.fetch(sql, user=user_id, now=0)
    sql = "UPDATE entrants SET user_id = NULL, presence = 'withdrawn' WHERE user_id = :user"
    await tx.fetch(sql, user=user_id)
    sql = "UPDATE tournaments SET organiser_id = NULL WHERE organiser_id = :user"
    await tx.fetch(sql, user=user_id)


async def load(db: Queries, tournament_id: int) -> TournamentRecord | None:
    version = "SELECT 1 FROM tournaments WHERE id = :id AND version = :version"
    while rows := await db.fetch("SELECT * FROM tournaments WHERE id = :id", id=tournament_id):
        sql = "SELECT * FROM entrants WHERE tournament_id = :id ORDER BY number"
        entrants = await db.fetch(sql, id=tournament_id)
        pairings = await db.fetch(
            """SELECT p.round, p.player, p.opponent, p.color, p.result, p.game_id,
                      g.ending, g.winner, g.actor, g.turn_count % 2 AS odd_turns, g.channel_id
               FROM pairings p LEFT JOIN games g ON g.id = p.game_id
               WHERE p.tournament_id = :id ORDER BY p.round, p.player""",
            id=tournament_id,
        )
        # The three reads fit together only if nothing changed between them.
        if await db.fetch(version, id=tournament_id, version=rows[0]["version"]):
            return _record(rows[0], entrants, pairings)
    return None


async def current(db: Queries, guild_id: int) -> list[Listing]:
    """Those that are open or running, the newest first."""
    return await _listings(db, f"guild_id = :guild AND {_CURRENT}", guild=guild_id)


async def latest(db: Queries, guild_id: int) -> list[Listing]:
    return await _listings(db, "guild_id = :guild", guild=guild_id)


async def won_by(db: Queries, guild_id: int, user_id: int) -> list[Listing]:
    won = "SELECT tournament_id FROM entrants WHERE user_id = :user AND won = 1"
    return await _listings(db, f"guild_id = :guild AND id IN ({won})", guild=guild_id, user=user_id)


async def _listings(db: Queries, where: str, **values: Value) -> list[Listing]:
    rows = await db.fetch(
        f"""SELECT t.*, (SELECT count(*) FROM entrants WHERE tournament_id = t.id
                         AND (presence = 'playing' OR t.stage <> 'open')) AS players
            FROM tournaments t WHERE {where} ORDER BY id DESC LIMIT {_MOST_LISTED}""",
        **values,
    )
    return [
        Listing(
            row["id"],
            row["name"],
            venue_from(row),
            row["organiser_id"],
            row["message_id"],
            Stage(row["stage"]),
            row["players"],
        )
        for row in rows
    ]


def _state(tournament: Tournament, version: int, now: Millis) -> dict[str, Value]:
    return {
        "version": version,
        "system": stored(tournament.system),
        "rounds": tournament.rounds,
        "stage": tournament.stage.value,
        "next_round_at": tournament.next_round_at,
        "due_at": now,
    }


def _entrant_columns(tournament_id: int, number: int, entrant: Entrant) -> dict[str, Value]:
    return {
        "tournament_id": tournament_id,
        "number": number,
        "user_id": entrant.player.id if isinstance(entrant.player, Person) else None,
        "presence": entrant.presence.value,
    }


def _pairing_columns(tournament_id: int, pairing: Pairing) -> dict[str, Value]:
    return {
        "tournament_id": tournament_id,
        "round": pairing.round,
        "player": pairing.player,
        "opponent": pairing.opponent,
        "color": stored(pairing.color),
        "game_id": pairing.game_id,
        "result": stored(pairing.result),
    }


def _record(row: Row, entrants: Collection[Row], pairings: Collection[Row]) -> TournamentRecord:
    tournament = Tournament(
        name=row["name"],
        terms=terms_from(row),
        system=row["system"] and System(row["system"]),
        rounds=row["rounds"],
        stage=Stage(row["stage"]),
        entrants=tuple(map(_entrant, entrants)),
        pairings=tuple(map(_pairing, pairings)),
        next_round_at=row["next_round_at"],
    )
    return TournamentRecord(
        id=row["id"],
        venue=venue_from(row),
        language=row["language"],
        organiser_id=row["organiser_id"],
        tournament=tournament,
        version=row["version"],
        shown=Shown(row["message_id"], row["shown_version"], row["announced"]),
        channels={
            p["game_id"]: p["channel_id"] for p in pairings if p["game_id"] and not p["ending"]
        },
    )


def _entrant(row: Row) -> Entrant:
    player = Forgotten() if row["user_id"] is None else Person(row["user_id"])
    return Entrant(player, Presence(row["presence"]))


def _pairing(row: Row) -> Pairing:
    color, result = _color_and_result(*_how_it_went(row))
    return Pairing(row["round"], row["player"], row["opponent"], color, result, row["game_id"])


@cache  # The largest event has 1,792 pairings, which went in a dozen ways.
def _color_and_result(
    side: str | None,
    unplayed: str | None,
    ending: str | None,
    winner: str | None,
    actor: str | None,
    odd_turns: int | None,
) -> tuple[Color | None, Result | None]:
    color = color_from(side)
    if unplayed or not (color and ending):
        return color, Result(unplayed) if unplayed else None
    outcome, on_turn = (
        Outcome(Ending(ending), color_from(winner)),
        Color.BLACK if odd_turns else Color.WHITE,
    )
    return color, result_of(outcome, color, on_turn=on_turn, actor=color_from(actor))
