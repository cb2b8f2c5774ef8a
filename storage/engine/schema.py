"""Chessling's own tables, as the migrations make them. A database may hold others."""

from collections.abc import Mapping
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple


class Table(NamedTuple):
    name: str
    since: int
    """The first format that has the table."""
    ids: Mapping[str, str]
    """Maps each column that holds an id of a user, server, game or tournament to one of these."""


USERS, SERVERS, GAMES, TOURNAMENTS = "users", "servers", "games", "tournaments"
_USER, _SERVER = {"user_id": USERS}, {"guild_id": SERVERS}
_GAME, _TOURNAMENT = {"game_id": GAMES}, {"tournament_id": TOURNAMENTS}
_VENUE = _SERVER | {"origin_id": SERVERS}
_ORGANISER = {"organiser_id": USERS}

TABLES = (
    Table("counters", 1, {}),
    Table("games", 1, _VENUE),
    Table("seats", 1, _GAME | _SERVER | _USER),
    Table("turns", 1, _GAME),
    Table("challenges", 1, _VENUE | {"challenger_id": USERS, "opponent_id": USERS}),
    Table("handled_requests", 1, {}),
    Table("heartbeats", 1, {}),
    Table("ratings", 1, _SERVER | _USER),
    Table("preferences", 1, _USER),
    Table("server_settings", 1, _SERVER),
    Table("reviews", 1, _GAME),
    Table("imports", 1, _USER),
    Table("registrations", 1, {}),
    Table("challenge_pings", 2, {}),
    Table("pauses", 2, _GAME | _SERVER),
    Table("rated_pairs", 2, _SERVER),
    Table("seek_alerts", 2, _SERVER | _USER),
    Table("greeted_servers", 2, _SERVER),
    Table("bars", 2, _SERVER | _USER),
    Table("lessons_done", 2, _USER),
    Table("solvers", 2, _USER),
    Table("puzzles_seen", 2, _USER),
    Table("daily_puzzles", 2, _SERVER),
    Table("daily_solvers", 2, _SERVER | _USER),
    Table("threads", 2, _SERVER),
    Table("posted_extras", 2, _GAME),
    Table("tournaments", 2, _VENUE | _ORGANISER),
    Table("entrants", 2, _TOURNAMENT | _USER),
    Table("pairings", 2, _TOURNAMENT | _GAME),
    Table("holidays", 3, _USER),
    Table("tournament_log", 3, _TOURNAMENT | _USER | _ORGANISER),
    Table("tournament_exclusions", 3, _TOURNAMENT | _USER),
    Table("sign_ins", 3, _VENUE | _USER),
    Table("shares", 4, _GAME | _USER),
    Table("guests", 4, _USER),
)
"""Copying, erasing and restoring follow this list. A table comes after those that it refers to."""
_NAMES_BEFORE_FORMAT_4 = {"handled_requests": "causes", "posted_extras": "showpieces"}


def migrations(dialect: str) -> list[str]:
    """One script for each format, joined from its `NNNN_name[.DIALECT].sql` files in name order."""
    scripts = sorted(
        (file.name, file.read_text(encoding="utf-8"))
        for file in (files("storage") / "migrations").iterdir()
        if file.name.partition(".")[2] in ("sql", f"{dialect}.sql")
    )
    formats = groupby(scripts, key=lambda script: script[0][:4])
    return ["\n".join(text for _, text in parts) for _, parts in formats]


def tables_of(format_: int) -> list[str]:
    former = _NAMES_BEFORE_FORMAT_4 if format_ < 4 else {}
    return [former.get(table.name, table.name) for table in TABLES if table.since <= format_]
