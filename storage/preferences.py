"""What each user and each server has chosen."""

from dataclasses import dataclass
from enum import Enum

from chessling.clock import DEFAULT_CLOCK, Clock
from chessling.pieces import Color
from storage.columns import clock_columns, clock_from
from storage.driver import Database, Queries, Row, Value, insert_sql


class Pings(Enum):
    ALWAYS = "always"
    AWAY = "away"
    NEVER = "never"


@dataclass(frozen=True, slots=True)
class Preferences:
    theme: str = "wood"
    pings: Pings = Pings.ALWAYS
    text_board: bool = False


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None = None
    """None leaves each game in its challenger's language."""
    clock: Clock | None = DEFAULT_CLOCK
    threads: bool = False
    draw_claims: bool = True


async def of_user(db: Queries, user_id: int) -> Preferences:
    sql = "SELECT * FROM preferences WHERE user_id = :id"
    return next(map(_preferences, await db.fetch(sql, id=user_id)), Preferences())


async def of_players(db: Queries, game_id: int) -> dict[Color, Preferences]:
    sql = "SELECT * FROM seats JOIN preferences USING (user_id) WHERE game_id = :id"
    chosen = {Color(row["color"]): _preferences(row) for row in await db.fetch(sql, id=game_id)}
    return dict.fromkeys(Color, Preferences()) | chosen


async def save_for_user(db: Database, user_id: int, chosen: Preferences) -> None:
    columns: dict[str, Value] = {
        "user_id": user_id,
        "theme": chosen.theme,
        "pings": chosen.pings.value,
        "text_board": int(chosen.text_board),
    }
    await db.write(insert_sql("preferences", columns, replacing="user_id"), **columns)


async def of_server(db: Queries, guild_id: int) -> ServerSettings:
    for row in await db.fetch("SELECT * FROM server_settings WHERE guild_id = :id", id=guild_id):
        return ServerSettings(
            row["language"], clock_from(row), bool(row["threads"]), bool(row["draw_claims"])
        )
    return ServerSettings()


async def save_for_server(db: Database, guild_id: int, chosen: ServerSettings) -> None:
    columns = {
        "guild_id": guild_id,
        "language": chosen.language,
        "threads": int(chosen.threads),
        "draw_claims": int(chosen.draw_claims),
        **clock_columns(chosen.clock),
    }
    await db.write(insert_sql("server_settings", columns, replacing="guild_id"), **columns)


def _preferences(row: Row) -> Preferences:
    return Preferences(row["theme"], Pings(row["pings"]), bool(row["text_board"]))
