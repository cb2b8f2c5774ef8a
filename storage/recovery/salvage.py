"""Carrying later results from the database that a restore replaces into the restored one.

Both files are scratch copies in the latest format. The replaced one may be damaged anywhere, so
each game and each tournament is carried whole or not at all. Every function here blocks.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from chessling.game.turn import replay
from storage.engine.driver import Fault, Queries, StorageError, id_list
from storage.engine.files import DAMAGE
from storage.engine.schema import GAMES, TABLES, TOURNAMENTS, Table
from storage.engine.sqlite_dialect import Reader
from storage.games import loading
from storage.tournaments import tournaments

_IN_STEP_WITH_GAMES = (
    *("ratings", "rated_pairs", "challenges", "handled_requests"),
    *("heartbeats", "pauses", "holidays", "threads"),
)
"""These tables fit only the games that they were stored with."""
_MADE_AGAIN = ("reviews", "posted_extras", "shares")
"""The bot can do without these parts of a game, so damage to them must not cost a result."""
_HOUSEKEEPING = ("counters", "registrations", "challenge_pings", "greeted_servers", "sign_ins")
_GAMES = "SELECT id, started_at, version, ending IS NULL FROM games"
_TOURNAMENTS = "SELECT id, version FROM tournaments"


class _Stamp(NamedTuple):
    started_at: int
    version: int
    is_ongoing: bool


class Salvaged(NamedTuple):
    games: int
    tournaments: int
    """These two count what was newer in the replaced file, and was kept."""
    lost: dict[str, int]
    """For each table, the number of the replaced file's rows that are gone or have gone back."""
    is_complete: bool
    """True if the replaced file has shown everything that happened to games since the backup."""
    in_doubt: list[int]
    """The games that are ongoing after the restore, although they may have ended."""


class Salvage:
    """Create this before anything changes the restored file, since it compares the two files."""

    def __init__(
        self, backup: sqlite3.Connection, restored: sqlite3.Connection, replaced: sqlite3.Connection
    ) -> None:
        self._restored, self._replaced = restored, replaced
        self._is_whole = True
        # An upgrade raises some versions, so they are read from the backup itself.
        self._old = {id_: _Stamp(*rest) for id_, *rest in backup.execute(_GAMES)}
        self._new = {id_: _Stamp(*rest) for id_, *rest in self._readable_numbers(_GAMES)}
        self._old_tournaments = dict(restored.execute(_TOURNAMENTS))
        self._new_tournaments = dict(self._readable_numbers(_TOURNAMENTS))
        shared = self._old.keys() & self._new.keys()
        # If one number names two different games, the backup is of some other database.
        self._is_related = all(self._old[n].started_at == self._new[n].started_at for n in shared)
        self._later = {n for n, new in self._new.items() if self._old.get(n, ()) < new}

    def forgotten_users(self) -> set[int]:
        """Find who has lost a seat since the backup. Older releases kept no ledger of erasures."""
        sql = "SELECT game_id, color FROM seats WHERE user_id IS NULL AND level IS NULL"
        owner = "SELECT user_id FROM seats WHERE game_id = ? AND color = ? AND user_id IS NOT NULL"
        seats: Iterable[Any] = []
        with suppress(*DAMAGE):
            seats = self._replaced.execute(sql).fetchall() if self._is_related else []
        return {user_id for seat in seats for (user_id,) in self._restored.execute(owner, seat)}

    async def carry_over(self) -> Salvaged:
        # An ongoing game's clock and posted board change without a new version.
        ongoing = {n for n, new in self._new.items() if new.is_ongoing and new == self._old.get(n)}
        failed = self._later | ongoing
        for _ in range(2):  # A player may have to leave one game before another can be stored.
            failed = {n for n in sorted(failed) if not await self._carry(GAMES, n)}
        with self._restored:  # A game that was reopened may have a review of its first ending.
            carried = id_list(self._later - failed)
            self._restored.execute(f"DELETE FROM reviews WHERE game_id IN {carried}")
        current = self._new.keys() - failed if self._is_related else set()
        self._carry_links(current)
        self._carry_guests()
        kept = {n for n in self._new_tournaments if await self._carry_tournament(n, current)}
        changed = {
            n for n, new in self._new_tournaments.items() if new > self._old_tournaments.get(n, -1)
        }
        games = dict(self._restored.execute("SELECT id, ending IS NULL FROM games"))
        is_complete = (
            self._is_whole
            and current == self._new.keys() == games.keys()
            and all(self._old.get(n, ()) <= new for n, new in self._new.items())
        )
        if is_complete and games:
            for table in _IN_STEP_WITH_GAMES:
                self._copy_if_readable(table, "1")
        elif self._is_related:
            self._carry_later_ratings()
        lost = {"games": len(self._later & failed), "tournaments": len(changed - kept)}
        lost |= {table.name: self._count_lost(table) for table in self._other_tables()}
        return Salvaged(
            games=len(self._later - failed),
            tournaments=len(changed & kept),
            lost={name: count for name, count in lost.items() if count},
            is_complete=is_complete and self._is_whole,
            in_doubt=[n for n, is_ongoing in games.items() if is_ongoing and n not in current],
        )

    def _readable(self, sql: str) -> Iterator[Any]:
        """A damaged page ends a scan, so the table is then read from its other end too."""
        for order in ("ASC", "DESC"):
            try:
                yield from self._replaced.execute(f"{sql} ORDER BY rowid {order}")
            except DAMAGE:
                self._is_whole = False
            else:
                return

    def _readable_numbers(self, sql: str) -> list[Any]:
        rows = list(self._readable(sql))
        sound = [row for row in rows if all(isinstance(value, int) for value in row)]
        self._is_whole &= len(sound) == len(rows)
        return sound

    async def _carry_tournament(self, id_: int, current_games: set[int]) -> bool:
        """A tournament is carried only together with all of its games."""
        if self._new_tournaments[id_] < self._old_tournaments.get(id_, 0):
            return False
        sql = "SELECT game_id FROM pairings WHERE tournament_id = ? AND game_id IS NOT NULL"
        try:
            games = {game_id for (game_id,) in self._replaced.execute(sql, [id_])}
        except DAMAGE:
            return False
        return games <= current_games and await self._carry(TOURNAMENTS, id_)

    async def _carry(self, root: str, id_: int) -> bool:
        """Copy one game or tournament with the rows that belong to it. True if that worked."""
        if not self._is_related:
            return False
        parts = {
            table.name: f"{column} = {id_:d}"
            for table in TABLES
            for column, parent in table.ids.items()
            if parent == root == _owner(table) and table.name not in _MADE_AGAIN
        }
        try:
            with self._restored:
                for table, condition in ({root: f"id = {id_:d}"} | parts).items():
                    self._copy(table, condition)
                await _require_sound(Reader(self._restored), root, id_)
        except Exception:  # noqa: BLE001 - garbled values can make the loading fail in any way
            return False
        return True

    def _copy_if_readable(self, table: str, condition: str) -> None:
        try:
            with self._restored:
                self._copy(table, condition)
        except DAMAGE:
            self._is_whole = False

    def _copy(self, table: str, condition: str) -> None:
        self._restored.execute(f"DELETE FROM {table} WHERE {condition}")
        for row in self._replaced.execute(f"SELECT * FROM {table} WHERE {condition}"):
            self._restored.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def _carry_links(self, current_games: set[int]) -> None:
        """A link in the backup may have ended since, so only the replaced file counts."""
        invitations = "opponent_id < 0 AND rematch_of IS NULL"
        with self._restored:
            self._restored.execute("DELETE FROM shares")
            self._restored.execute(f"DELETE FROM challenges WHERE {invitations}")
        self._copy_if_readable("challenges", invitations if self._is_related else "0")
        shared = {game_id for (game_id,) in self._readable_numbers("SELECT game_id FROM shares")}
        self._copy_if_readable("shares", f"game_id IN {id_list(shared & current_games)}")

    def _carry_guests(self) -> None:
        """A guest has no other way to their games than their key."""
        known = self._readable_numbers("SELECT user_id FROM guests") if self._is_related else []
        for table in ("guests", "sign_ins"):
            self._copy_if_readable(table, f"user_id IN {id_list(id_ for (id_,) in known)}")

    def _carry_later_ratings(self) -> None:
        sql = "SELECT user_id, guild_id, rated_at FROM ratings"
        old = {(user, guild): at for user, guild, at in self._restored.execute(sql)}
        for user, guild, at in self._readable_numbers(sql):
            if at >= old.get((user, guild), at):
                self._copy_if_readable("ratings", f"user_id = {user:d} AND guild_id = {guild:d}")

    def _other_tables(self) -> list[Table]:
        """Return the tables whose later rows a person would miss, besides games and tournaments."""
        skipped = {"games", "tournaments", *_HOUSEKEEPING, *_IN_STEP_WITH_GAMES}
        skipped -= {"ratings", "challenges", "holidays"}
        return [table for table in TABLES if table.name not in skipped and not _owner(table)]

    def _count_lost(self, table: Table) -> int:
        sql = f"SELECT * FROM {table.name}"
        return len(set(self._readable(sql)) - set(self._restored.execute(sql)))


async def _require_sound(db: Queries, root: str, id_: int) -> None:
    """Raise an error unless the thing loads, and a game's turns lead to its position."""
    is_sound = False
    if root == TOURNAMENTS:
        is_sound = await tournaments.load(db, id_) is not None
    elif record := await loading.game(db, id_):
        game = await loading.transcript(db, record)
        positions = [position for position, _ in replay(game.start, game.actions)]
        is_sound = positions[record.game.turn_count :] == [record.game.position]
    if not is_sound:
        raise StorageError(Fault.CORRUPT, f"{root} {id_}")


def _owner(table: Table) -> str | None:
    """Name the table whose rows this table's rows are parts of, if there is one."""
    return next((root for root in (TOURNAMENTS, GAMES) if root in table.ids.values()), None)
