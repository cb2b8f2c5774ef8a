"""Deleting what is stored about a user or a server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.cli.database import existing_url, require_data
from bot.cli.problems import MAY_PASS, UNSAFE_TO_SHARE, Problem
from bot.runtime.time import now
from bot.runtime.workers import Workers
from bot.service.service import Service
from bot.service.threads import Threads
from bot.settings import Settings
from storage import erasing
from storage.database import connect, is_unsafe_to_share, migrate
from storage.driver import Database


async def erase_user(settings: Settings, user_id: int) -> None:
    async with _opened(settings) as db:
        await Service(db, Threads(), Workers(1, niceness=0)).privacy.forget(user_id, now())
    print(f"Nothing is stored about user {user_id} now.")


async def erase_server(settings: Settings, guild_id: int) -> None:
    async with _opened(settings) as db:
        rows = await erasing.erase_server(db, guild_id)
    print(f"Erased {rows} rows." if rows else f"Nothing was stored about server {guild_id}.")


@asynccontextmanager
async def _opened(settings: Settings) -> AsyncIterator[Database]:
    url = existing_url(settings)
    if is_unsafe_to_share(url):
        raise Problem(f"{UNSAFE_TO_SHARE} Stop the bot first.", MAY_PASS)
    db = await connect(url)
    try:
        await require_data(db)
        await migrate(db)
        yield db
    finally:
        await db.close()
