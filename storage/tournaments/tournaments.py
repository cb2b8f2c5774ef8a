"""Saving, loading and listing tournaments."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from chessling.game.clock import HOUR, Millis
from chessling.tournament.event import Stage, Tournament
from storage.columns import terms_columns, venue_columns, venue_from
from storage.engine.driver import (
    Conflict,
    Queries,
    Transaction,
    Value,
    assignments,
    id_list,
    insert_sql,
)
from storage.records import Venue
from storage.tournaments import rows as rows_of

_MOST_LISTED = 500
_CURRENT = "stage IN ('open', 'running')"
_NOT_FINAL = f"({_CURRENT} OR rulings_until IS NOT NULL)"
_ENTERED = "id IN (SELECT tournament_id FROM entrants WHERE user_id = :user)"
TOUCH = "UPDATE tournaments SET version = version + 1, due_at = :now"
"""Marks a tournament as changed, so that it is looked at again and its table is shown."""


class Shown(NamedTuple):
    """What the channel has been told."""

    message_id: int | None = None
    version: int = 0
    announced: int = 0
    """How many entries of the log have been announced."""


class Obstruction(NamedTuple):
    """Why the threads of a tournament's games cannot be opened."""

    cause: str
    since: Millis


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
    """The channel of each ongoing game, by the game's id."""
    untold: Mapping[int, int] = field(default_factory=dict)
    """The channel of each finished game whose players have not been told where they stand."""
    obstruction: Obstruction | None = None


class Listing(NamedTuple):
    """A tournament as a line in a list needs it."""

    id: int
    name: str
    venue: Venue
    organiser_id: int | None
    message_id: int | None
    stage: Stage
    players: int


async def insert(tx: Transaction, record: TournamentRecord, now: Millis) -> None:
    """Store a tournament that has no entrants. Raises `Conflict` if the channel has one already."""
    columns = {
        "id": record.id,
        "version": record.version,
        "due_at": now,
        "language": record.language,
        "organiser_id": record.organiser_id,
        "name": record.tournament.name,
        **venue_columns(record.venue),
        **terms_columns(record.tournament.terms),
        **rows_of.state_columns(record.tournament),
    }
    await tx.insert("tournaments", columns)


async def update(tx: Transaction, record: TournamentRecord, after: Tournament, now: Millis) -> None:
    """Raises `Conflict` unless `record` is still the stored version."""

    async def delete(table: str, column: str, values: Iterable[int]) -> None:
        if listed := list(values):
            sql = f"DELETE FROM {table} WHERE tournament_id = :id AND {column} IN {id_list(listed)}"
            await tx.fetch(sql, id=record.id)

    async def write(table: str, parts: Iterable[dict[str, Value]], key: str = "") -> None:
        if rows := [{"tournament_id": record.id, **part} for part in parts]:
            await tx.execute_many(insert_sql(table, rows[0], replacing=key), rows)

    before = record.tournament
    columns = {"version": record.version + 1, "due_at": now, **rows_of.state_columns(after)}
    sql = f"UPDATE tournaments SET {assignments(columns)} WHERE id = :id AND version = :old"
    if not await tx.fetch(f"{sql} RETURNING id", id=record.id, old=record.version, **columns):
        raise Conflict
    old, new = (set(enumerate(t.entrants, start=1)) for t in (before, after))
    await delete("entrants", "number", (number for number, _ in old - new))
    await write("entrants", (rows_of.entrant_columns(*numbered) for numbered in new - old))
    changed = set(after.pairings) - set(before.pairings)
    await write("pairings", map(rows_of.pairing_columns, changed), "tournament_id, round, player")
    if reopened := {p.game_id for p in changed if p.game_id and not p.result}:
        sql = f"UPDATE pairings SET awaited = 1, untold = 0 WHERE game_id IN {id_list(reopened)}"
        await tx.fetch(sql)
        await tx.fetch(f"DELETE FROM reviews WHERE game_id IN {id_list(reopened)}")
    logged = list(enumerate(after.log))[len(before.log) :]
    await write("tournament_log", (rows_of.log_columns(*numbered) for numbered in logged))
    await delete("tournament_exclusions", "user_id", before.excluded - after.excluded)
    await write("tournament_exclusions", ({"user_id": n} for n in after.excluded - before.excluded))


async def touch_those_of(tx: Transaction, guild_id: int, user_id: int, now: Millis) -> None:
    """Have a member's tournaments looked at again, for example because the member was barred."""
    sql = f"{TOUCH} WHERE guild_id = :guild AND {_NOT_FINAL} AND {_ENTERED}"
    await tx.fetch(sql, guild=guild_id, user=user_id, now=now)


async def forget(tx: Transaction, user_id: int) -> None:
    """The user's lines stay. So that they get no second line, they may not join those events."""
    for sql in (
        # Every version rises, so that a change which was loaded earlier cannot store the id again.
        f"""UPDATE tournaments SET version = version + 1,
                shown_version = shown_version + CASE WHEN {_NOT_FINAL} THEN 0 ELSE 1 END,
                due_at = CASE WHEN {_NOT_FINAL} THEN 0 ELSE due_at END
            WHERE {_ENTERED} OR organiser_id = :user AND series IS NOT NULL""",
        """INSERT INTO tournament_exclusions (tournament_id, user_id)
           SELECT t.id, e.user_id FROM entrants e JOIN tournaments t ON t.id = e.tournament_id
           WHERE e.user_id = :user AND (t.stage = 'running' OR t.rulings_until IS NOT NULL
                                        OR t.stage = 'open' AND e.presence = 'removed')
           ON CONFLICT DO NOTHING""",
        f"""UPDATE entrants SET presence = 'withdrawn' WHERE user_id = :user
            AND presence = 'playing' AND EXISTS (
                SELECT 1 FROM tournaments WHERE id = entrants.tournament_id AND {_CURRENT})""",
        "UPDATE entrants SET user_id = NULL WHERE user_id = :user",
        "UPDATE tournaments SET organiser_id = NULL WHERE organiser_id = :user",
        "UPDATE tournament_log SET user_id = NULL WHERE user_id = :user",
        "UPDATE tournament_log SET organiser_id = NULL WHERE organiser_id = :user",
    ):
        await tx.fetch(sql, user=user_id)


async def load(db: Queries, tournament_id: int) -> TournamentRecord | None:
    queries = (
        "SELECT * FROM entrants WHERE tournament_id = :id ORDER BY number",
        rows_of.PAIRINGS,
        "SELECT * FROM tournament_log WHERE tournament_id = :id ORDER BY number",
        "SELECT user_id FROM tournament_exclusions WHERE tournament_id = :id",
    )
    is_unchanged = "SELECT 1 FROM tournaments WHERE id = :id AND version = :version"
    while found := await db.fetch("SELECT * FROM tournaments WHERE id = :id", id=tournament_id):
        row = found[0]
        entrants, pairings, log, excluded = [await db.fetch(q, id=tournament_id) for q in queries]
        # The reads fit together only if nothing changed between them.
        if await db.fetch(is_unchanged, id=tournament_id, version=row["version"]):
            ongoing = (p for p in pairings if p["game_id"] and not p["ending"])
            return TournamentRecord(
                id=row["id"],
                venue=venue_from(row),
                language=row["language"],
                organiser_id=row["organiser_id"],
                tournament=rows_of.tournament_from(row, entrants, pairings, log, excluded),
                version=row["version"],
                shown=Shown(row["message_id"], row["shown_version"], row["announced"]),
                channels={p["game_id"]: p["channel_id"] for p in ongoing},
                untold={p["game_id"]: p["channel_id"] for p in pairings if p["untold"]},
                obstruction=row["obstacle"]
                and Obstruction(row["obstacle"], row["obstructed_since"]),
            )
    return None


async def id_of_game(db: Queries, game_id: int) -> int | None:
    return await db.number("SELECT tournament_id FROM pairings WHERE game_id = :id", id=game_id)


async def is_under_way(db: Queries, game_id: int) -> bool:
    """True if the game belongs to a tournament that has not ended."""
    rows = f"pairings JOIN tournaments ON id = tournament_id WHERE game_id = :game AND {_CURRENT}"
    return await db.count(rows, game=game_id) > 0


async def current(db: Queries, guild_id: int) -> list[Listing]:
    """The server's open and running tournaments, the newest first."""
    return await _listings(db, f"guild_id = :guild AND {_CURRENT}", guild=guild_id)


async def latest(db: Queries, guild_id: int) -> list[Listing]:
    return await _listings(db, "guild_id = :guild", guild=guild_id)


async def won_by(db: Queries, guild_id: int, user_id: int) -> list[Listing]:
    won = "SELECT tournament_id FROM entrants WHERE user_id = :user AND won = 1"
    return await _listings(db, f"guild_id = :guild AND id IN ({won})", guild=guild_id, user=user_id)


async def evenings_of(db: Queries, user_id: int, around: Millis, now: Millis) -> list[Listing]:
    """The user's tournaments with a fast clock, in any server, that may be played at that time.

    An evening is taken to last three hours. One without a start time may start at any moment.
    """
    where = f"""{_CURRENT} AND allowance < {HOUR}
        AND id IN (SELECT tournament_id FROM entrants
                   WHERE user_id = :user AND presence = 'playing')
        AND coalesce(CASE WHEN stage = 'open' THEN starts_at END, :now) BETWEEN :early AND :late"""
    early, late = around - 3 * HOUR, around + 3 * HOUR
    return await _listings(db, where, user=user_id, now=now, early=early, late=late)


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
