"""Deleting what is stored about a user or a server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.accounts.service import Privacy
from bot.app import parts_without_discord
from bot.cli.database import existing_database
from bot.cli.problems import MAY_PASS, UNSAFE_TO_SHARE, Problem
from bot.core.runtime.time import now
from bot.settings import Settings
from storage.engine import backups
from storage.engine.database import is_unsafe_to_share, migrate, sqlite_path
from storage.engine.driver import Database
from storage.recovery import erasing


async def erase_user(settings: Settings, user_id: int) -> None:
    async with _opened(settings) as db:
        await forget_user(db, user_id)
    print(f"User {user_id} is erased from the database. {_what_backups_keep(settings)}")


async def forget_user(db: Database, user_id: int) -> None:
    await parts_without_discord(db)[Privacy].forget(user_id, now())


async def erase_server(settings: Settings, guild_id: int) -> None:
    async with _opened(settings) as db:
        rows = await erasing.erase_server(db, guild_id)
    done = f"Erased {rows} rows." if rows else f"The database holds nothing of server {guild_id}."
    print(done, _what_backups_keep(settings))


def _what_backups_keep(settings: Settings) -> str:
    if not sqlite_path(settings.database_url.get_secret_value()):
        return "Your backups are not changed, so erase again after you restore one."
    return (
        f"The bot's own backups hold the data until it deletes them, after {backups.KEPT} days of "
        f"running, or {backups.LONGEST_KEPT.days} for one from before an upgrade or a restore. "
        "`chessling restore` does not bring it back."
    )


@asynccontextmanager
async def _opened(settings: Settings) -> AsyncIterator[Database]:
    if is_unsafe_to_share(settings.database_url.get_secret_value()):
        raise Problem(f"{UNSAFE_TO_SHARE} Stop the bot first.", MAY_PASS)
    async with existing_database(settings) as db:
        await migrate(db)
        yield db
