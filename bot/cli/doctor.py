"""Checking an installation. No check changes the database."""

from collections.abc import Awaitable, Callable
from sqlite3 import sqlite_version

import discord

from bot.cli.backups import describe_time
from bot.cli.problems import IF_GAMES_ARE_MISSING, Problem, as_problems, load_settings
from bot.cli.reachability import check_live_board
from bot.cli.run import discord_problems, require_token, use_proxies, version_with_python
from bot.discord_io.registration import link_to_add_app, link_to_add_bot
from bot.settings import Settings
from chessling.computer import COMPILED
from chessling.notation.setups import STANDARD_START
from rendering import Scene, board_png
from storage.engine import backups
from storage.engine.database import sqlite_path
from storage.engine.sqlite import has_wal_reset_bug
from storage.inspection import inspect


async def examine() -> bool:
    """Print a line for each check. Returns True if all of them pass."""
    _report("Version", version_with_python(), ok=True)
    try:
        with as_problems():
            settings = load_settings()
    except Problem as problem:
        _report("Settings", str(problem), ok=False)
        return False
    _report("Settings", "valid", ok=True)
    checks: dict[str, Callable[[Settings], Awaitable[str]]] = {
        "Database": _database,
        "Pictures": _pictures,
        "Search": _search,
        "Token": _token,
        "Live board": check_live_board,
    }
    healthy = True
    for name, check in checks.items():
        try:
            with as_problems():
                _report(name, await check(settings), ok=True)
        except Problem as problem:
            _report(name, str(problem), ok=False)
            healthy = False
    return healthy


def _report(name: str, finding: str, *, ok: bool) -> None:
    print(f"{'ok  ' if ok else 'FAIL'} {name}: {finding}".replace("\n", "\n     "), flush=True)


async def _database(settings: Settings) -> str:
    url = settings.database_url.get_secret_value()
    path = sqlite_path(url)
    found = await inspect(url)
    lines = [f"{path or 'PostgreSQL'}; ongoing games: {found.ongoing_games}"]
    if found.is_new:
        lines.append(f"It is new, and the bot will set it up. {IF_GAMES_ARE_MISSING}")
    if found.needs_upgrade:
        lines.append("It has an older format, and will be upgraded when the bot next starts.")
    if path and (made := backups.backups_of(path)):
        lines.append(
            f"The newest backup is from {describe_time(made[0])}, in {made[0].path.parent}"
        )
    if path and has_wal_reset_bug():
        lines.append(f"SQLite {sqlite_version} is safe for one process only (WAL-reset bug).")
    return "\n".join(lines)


async def _pictures(_: Settings) -> str:
    try:
        return f"a board takes {len(board_png(Scene(STANDARD_START))) // 1000} kB"
    except Exception as error:
        mend = "pip install --force-reinstall Pillow pymupdf-fonts"
        raise Problem(f"drawing fails ({error}), so boards are text. Run: {mend}") from error


async def _search(_: Settings) -> str:
    if not COMPILED:
        raise Problem(
            "not compiled, so the computer is slow and weak. Install a C compiler and Python's "
            "headers (on Debian: apt install build-essential python3-dev), then install again."
        )
    return "compiled"


async def _token(settings: Settings) -> str:
    token = require_token(settings)
    use_proxies(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with discord_problems():
            await client.login(token)
        assert client.application is not None
        if client.application.interactions_endpoint_url:
            raise Problem(
                "the application has an Interactions Endpoint URL, so no command reaches the bot. "
                "Clear it on the application's General Information page."
            )
        invite = link_to_add_bot(client.application.id)
        in_any_chat = (
            f"To play in any chat, a user adds the app with {link}"
            if (link := link_to_add_app(client.application))
            else "To allow games in any chat, tick User Install on the Installation page."
        )
        return f"accepted. Add the bot to a server with {invite}\n{in_any_chat}"
