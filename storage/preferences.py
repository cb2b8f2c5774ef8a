"""What each user and each server has chosen."""

import json
from dataclasses import dataclass

from chessling.game.clock import DEFAULT_CLOCK, Clock
from chessling.game.formats import NamedFormat, Saved
from chessling.game.terms import Format
from storage.columns import clock_columns, clock_from
from storage.engine.driver import Queries, Row, Transaction, Value
from storage.records import Pings, Preferences

COLUMNS = ("theme", "pings", "text_board", "language", "challenges")


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None = None
    """None leaves each game in its challenger's language."""
    clock: Clock | None = DEFAULT_CLOCK
    threads: bool = False
    draw_claims: bool = True
    format: str = Format.STANDARD.value
    """The name of the default format, which is a shipped one or one of `formats`."""
    formats: Saved = ()
    invitations: bool = True


async def of_user(db: Queries, user_id: int) -> Preferences:
    sql = "SELECT * FROM preferences WHERE user_id = :id"
    return next(map(preferences_from, await db.fetch(sql, id=user_id)), Preferences())


async def language(db: Queries, user_id: int, guild_id: int) -> str | None:
    """Return the language that the user has chosen, or else the server's."""
    sql = """SELECT coalesce((SELECT language FROM preferences WHERE user_id = :user),
                 (SELECT language FROM server_settings WHERE guild_id = :guild)) AS language"""
    chosen: str | None = (await db.fetch(sql, user=user_id, guild=guild_id))[0]["language"]
    return chosen


async def save_for_user(tx: Transaction, user_id: int, chosen: Preferences) -> None:
    columns: dict[str, Value] = {
        "user_id": user_id,
        "theme": chosen.theme,
        "pings": chosen.pings.value,
        "text_board": int(chosen.text_board),
        "language": chosen.language,
        "challenges": int(chosen.challenges),
    }
    await tx.insert("preferences", columns, replacing="user_id")


async def of_server(db: Queries, guild_id: int) -> ServerSettings:
    for row in await db.fetch("SELECT * FROM server_settings WHERE guild_id = :id", id=guild_id):
        return ServerSettings(
            row["language"],
            clock_from(row),
            bool(row["threads"]),
            bool(row["draw_claims"]),
            row["format"],
            tuple(NamedFormat(*each) for each in json.loads(row["formats"])),
            bool(row["invitations"]),
        )
    return ServerSettings()


async def save_for_server(tx: Transaction, guild_id: int, chosen: ServerSettings) -> None:
    columns = {
        "guild_id": guild_id,
        "language": chosen.language,
        "threads": int(chosen.threads),
        "draw_claims": int(chosen.draw_claims),
        "format": chosen.format,
        "formats": json.dumps(chosen.formats),
        "invitations": int(chosen.invitations),
        **clock_columns(chosen.clock),
    }
    await tx.insert("server_settings", columns, replacing="guild_id")


def preferences_from(row: Row, prefix: str = "") -> Preferences:
    theme, pings, text_board, language, challenges = (row[prefix + column] for column in COLUMNS)
    return Preferences(theme, Pings(pings), bool(text_board), language, bool(challenges))
