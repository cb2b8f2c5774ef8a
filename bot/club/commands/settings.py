"""The settings of a server."""

import discord

from bot.core.server_settings import ServerSettingsService
from bot.discord_io.context import Context
from bot.discord_io.registry import ADMIN, AUTOMATIC, choices, command, given_options
from bot.learning.commands.daily import configure_daily, describe_daily
from bot.locales import LANGUAGES, describe
from bot.matchmaking.commands.terms import suggest_clock, suggest_format
from bot.matchmaking.wording import format_title
from chessling.game import formats
from chessling.game.clock import read_clock


@command("settings", {"clock": suggest_clock, "format": suggest_format}, within=ADMIN)
@choices("language", [AUTOMATIC, *LANGUAGES])
async def settings(
    ctx: Context,
    language: str | None = None,
    clock: str | None = None,
    threads: bool | None = None,
    draw_claims: bool | None = None,
    format: str | None = None,
    puzzle_channel: discord.TextChannel | None = None,
    daily_puzzle: bool | None = None,
    invitations: bool | None = None,
) -> None:
    service = ctx.parts[ServerSettingsService]
    given = given_options(threads=threads, draw_claims=draw_claims, invitations=invitations)
    if format:
        saved = (await service.of(ctx.request.venue.guild_id)).formats
        given["format"] = formats.find(saved, format).name
    if clock:
        given["clock"] = read_clock(clock)
    if language:
        given["language"] = language if language in LANGUAGES else None
    await configure_daily(ctx, puzzle_channel, daily_puzzle)
    new = await service.change(ctx.request, given)
    words = await ctx.choose_language()
    await ctx.say(
        "settings",
        daily_puzzle=await describe_daily(ctx),
        language=words(f"choice-language-{new.language or AUTOMATIC}"),
        clock=describe.clock(words, new.clock),
        threads=words("on" if new.threads else "off"),
        draw_claims=words("on" if new.draw_claims else "off"),
        invitations=words("on" if new.invitations else "off"),
        format=format_title(words, formats.find(new.formats, new.format)),
    )
