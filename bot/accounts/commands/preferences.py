"""What a user or a server chooses to have kept, and to have forgotten."""

import discord

from bot.discord_io.context import Context
from bot.discord_io.registry import choices, command, control
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import Screen
from bot.learning.commands.daily import configure_daily, describe_daily
from bot.locales import LANGUAGES, describe
from bot.matchmaking.commands.terms import format_choices, suggest_clock
from chessling.game.clock import read_clock
from chessling.game.terms import Format
from chessling.notation.fen import parse_fen
from rendering import Scene, Theme
from storage.records import Pings

_AUTOMATIC = "auto"
_SAMPLE = parse_fen("1r2k1/2qp2/1N1P2/R2BK1[QPPbnp] w")


@command("preferences", in_dms=True)
@choices("language", [_AUTOMATIC, *LANGUAGES], named="own-language")
@choices("theme", [theme.value for theme in Theme])
@choices("pings", [pings.value for pings in Pings])
async def preferences(
    ctx: Context,
    theme: str | None = None,
    pings: str | None = None,
    text_board: bool | None = None,
    language: str | None = None,
    challenges: bool | None = None,
) -> None:
    given = _given(
        theme=theme and Theme(theme).value,
        pings=pings and Pings(pings),
        text_board=text_board,
        challenges=challenges,
    )
    if language:
        given["language"] = language if language in LANGUAGES else None
    new = await ctx.service.preferences.change(ctx.request, given)
    words = await ctx.choose_language()
    text = words(
        "preferences",
        theme=words(f"choice-theme-{new.theme}"),
        pings=words(f"choice-pings-{new.pings.value}"),
        text_board=words("on" if new.text_board else "off"),
        language=words(f"choice-own-language-{new.language or _AUTOMATIC}"),
        challenges=words("on" if new.challenges else "off"),
    )
    scene = Scene(_SAMPLE, theme=Theme(new.theme))
    picture = board_picture(words, scene, with_text=new.text_board)
    screen = Screen(text, [picture], [[button(words, Control.PRIVACY)]])
    await ctx.reply.private(ctx.offering_live_board(screen, Control.SIGN_OUT))


@command("settings", {"clock": suggest_clock})
@choices("language", [_AUTOMATIC, *LANGUAGES])
@format_choices
async def settings(
    ctx: Context,
    language: str | None = None,
    clock: str | None = None,
    threads: bool | None = None,
    draw_claims: bool | None = None,
    format: str | None = None,
    puzzle_channel: discord.TextChannel | None = None,
    daily_puzzle: bool | None = None,
) -> None:
    given = _given(threads=threads, draw_claims=draw_claims, format=format and Format(format))
    if clock:
        given["clock"] = read_clock(clock)
    if language:
        given["language"] = language if language in LANGUAGES else None
    await configure_daily(ctx, puzzle_channel, daily_puzzle)
    new = await ctx.service.server_settings.change(ctx.request, given)
    words = await ctx.choose_language()
    await ctx.say(
        "settings",
        daily_puzzle=await describe_daily(ctx),
        language=words(f"choice-language-{new.language or _AUTOMATIC}"),
        clock=describe.clock(words, new.clock),
        threads=words("on" if new.threads else "off"),
        draw_claims=words("on" if new.draw_claims else "off"),
        format=words(f"choice-format-{new.format.value}"),
    )


@command("forget-me", in_dms=True)
async def forget_me(ctx: Context) -> None:
    buttons = [
        button(ctx.words, Control.FORGET),
        button(ctx.words, Control.KEEP, label="keep-me"),
        button(ctx.words, Control.PRIVACY),
    ]
    await ctx.reply.private(Screen(ctx.words("confirm-forget"), rows=[buttons]))


@control(Control.PRIVACY)
async def privacy(ctx: Context) -> None:
    if ctx.privacy_url:
        await ctx.say("privacy-link", url=ctx.privacy_url)
    else:
        await ctx.say("privacy")


@control(Control.FORGET)
async def forget(ctx: Context) -> None:
    await ctx.service.privacy.forget(ctx.user_id, ctx.request.at)
    ctx.names.forget(ctx.user_id)
    await ctx.reply.update(Screen(ctx.words("forgotten")))


def _given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
