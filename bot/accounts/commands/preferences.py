"""What a user or a server chooses to have kept, and to have forgotten."""

from bot.accounts.service import Privacy
from bot.core.preferences import PreferencesService
from bot.discord_io.context import Context
from bot.discord_io.registry import AUTOMATIC, choices, command, control, given_options
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import Screen
from bot.locales import LANGUAGES
from bot.settings import Settings
from chessling.notation.fen import parse_fen
from rendering import Scene, Theme
from storage.records import Pings

_SAMPLE = parse_fen("1r2k1/2qp2/1N1P2/R2BK1[QPPbnp] w")


@command("preferences", in_dms=True)
@choices("language", [AUTOMATIC, *LANGUAGES], named="own-language")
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
    given = given_options(
        theme=theme and Theme(theme).value,
        pings=pings and Pings(pings),
        text_board=text_board,
        challenges=challenges,
    )
    if language:
        given["language"] = language if language in LANGUAGES else None
    new = await ctx.parts[PreferencesService].change(ctx.request, given)
    words = await ctx.choose_language()
    text = words(
        "preferences",
        theme=words(f"choice-theme-{new.theme}"),
        pings=words(f"choice-pings-{new.pings.value}"),
        text_board=words("on" if new.text_board else "off"),
        language=words(f"choice-own-language-{new.language or AUTOMATIC}"),
        challenges=words("on" if new.challenges else "off"),
    )
    scene = Scene(_SAMPLE, theme=Theme(new.theme))
    picture = board_picture(words, scene, with_text=new.text_board)
    screen = Screen(text, [picture], [[button(words, Control.PRIVACY)]])
    await ctx.reply.private(ctx.offering_live_board(screen, Control.SIGN_OUT))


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
    if ctx.parts[Settings].privacy_url:
        await ctx.say("privacy-link", url=ctx.parts[Settings].privacy_url)
    else:
        await ctx.say("privacy")


@control(Control.FORGET)
async def forget(ctx: Context) -> None:
    await ctx.parts[Privacy].forget(ctx.user_id, ctx.request.at)
    ctx.names.forget(ctx.user_id)
    await ctx.reply.update(Screen(ctx.words("forgotten")))
