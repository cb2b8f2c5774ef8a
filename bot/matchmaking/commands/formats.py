"""The commands with which a manager saves, lists and deletes a server's formats."""

from bot.core.server_settings import ServerSettingsService
from bot.discord_io.context import Context
from bot.discord_io.registry import ADMIN, command, group
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import Screen, lines
from bot.locales import quoted
from bot.matchmaking.commands.terms import TERMS, suggest_saved_format
from bot.matchmaking.wording import format_summary, format_title
from chessling.game.formats import MOST_SAVED, start_of
from chessling.game.terms import read_terms
from rendering import Scene

_GROUP = group("format", ADMIN)


@command("save", {option: TERMS[option] for option in ("board", "army", "setup")}, within=_GROUP)
async def save(
    ctx: Context,
    name: str,
    board: str | None = None,
    army: str | None = None,
    setup: str | None = None,
) -> None:
    terms, words = read_terms(board=board, army=army, setup=setup), ctx.words
    saved = await ctx.parts[ServerSettingsService].save_format(ctx.request, name, terms)
    text = words("format-saved", name=quoted(saved.name), summary=format_summary(words, saved))
    start = start_of(saved)
    await ctx.reply.private(Screen(text, [board_picture(words, Scene(start, kinds=start.kinds))]))


@command("list", within=_GROUP)
async def list_formats(ctx: Context) -> None:
    settings = await ctx.parts[ServerSettingsService].of(ctx.request.venue.guild_id)
    heading = ctx.words("format-list", count=len(settings.formats), most=MOST_SAVED)
    rows = (f"- {format_title(ctx.words, each)}" for each in settings.formats)
    await ctx.reply.private(Screen(lines(heading, *rows)))


@command("delete", {"name": suggest_saved_format}, within=_GROUP)
async def delete(ctx: Context, name: str) -> None:
    settings = await ctx.parts[ServerSettingsService].delete_format(ctx.request, name)
    await ctx.say("format-deleted", name=quoted(name), default=quoted(settings.format))
