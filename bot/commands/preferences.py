"""What a user or a server chooses to have kept, and to have forgotten."""

from dataclasses import replace

from bot.commands.context import Context
from bot.commands.registry import choices, command, control
from bot.commands.terms import suggest_clock
from bot.locales import LANGUAGES
from bot.ui import describe
from bot.ui.controls import Control, button
from bot.ui.pictures import board_picture
from bot.ui.screen import Screen
from chessling.clock import read_clock
from chessling.fen import parse_fen
from chessling.refusal import Refusal
from rendering import Scene, Theme
from storage import preferences as stored
from storage.preferences import Pings, Preferences, ServerSettings

_EACH_CHALLENGERS = "auto"
_SAMPLE = parse_fen("1r2k1/2qp2/1N1P2/R2BK1[QPPbnp] w")


class ManagersOnly(Refusal):
    pass


@command("preferences")
@choices("theme", [theme.value for theme in Theme])
@choices("pings", [pings.value for pings in Pings])
async def preferences(
    ctx: Context, theme: str | None = None, pings: str | None = None, text_board: bool | None = None
) -> None:
    old, words = await ctx.preferences(), ctx.words
    new = Preferences(
        Theme(theme).value if theme else old.theme,
        Pings(pings) if pings else old.pings,
        old.text_board if text_board is None else text_board,
    )
    if new != old:
        await stored.save_for_user(ctx.db, ctx.member.id, new)
    text = words(
        "preferences",
        theme=words(f"choice-theme-{new.theme}"),
        pings=words(f"choice-pings-{new.pings.value}"),
        text_board=words("on" if new.text_board else "off"),
    )
    scene = Scene(_SAMPLE, theme=Theme(new.theme))
    await ctx.reply.private(Screen(text, [board_picture(words, scene, with_text=new.text_board)]))


@command("settings", {"clock": suggest_clock})
@choices("language", [_EACH_CHALLENGERS, *LANGUAGES])
async def settings(
    ctx: Context,
    language: str | None = None,
    clock: str | None = None,
    threads: bool | None = None,
    draw_claims: bool | None = None,
) -> None:
    # Discord cannot hide one subcommand from a role, so the bot checks.
    if not ctx.manages_server:
        raise ManagersOnly
    old, words = await stored.of_server(ctx.db, ctx.guild_id), ctx.words
    new = ServerSettings(
        old.language,
        read_clock(clock) if clock else old.clock,
        old.threads if threads is None else threads,
        old.draw_claims if draw_claims is None else draw_claims,
    )
    if language:
        new = replace(new, language=language if language in LANGUAGES else None)
    if new != old:
        await stored.save_for_server(ctx.db, ctx.guild_id, new)
    await ctx.say(
        "settings",
        language=words(f"choice-language-{new.language or _EACH_CHALLENGERS}"),
        clock=describe.clock(words, new.clock),
        threads=words("on" if new.threads else "off"),
        draw_claims=words("on" if new.draw_claims else "off"),
    )


@command("forget-me")
async def forget_me(ctx: Context) -> None:
    buttons = [button(ctx.words, Control.FORGET), button(ctx.words, Control.KEEP, label="keep-me")]
    await ctx.reply.private(Screen(ctx.words("confirm-forget"), rows=[buttons]))


@control(Control.FORGET)
async def forget(ctx: Context) -> None:
    for record in await ctx.app.games.forget(ctx.request):
        ctx.app.director.show_unprompted(record)
    ctx.app.names.forget(ctx.member.id)
    await ctx.reply.update(Screen(ctx.words("forgotten")))
