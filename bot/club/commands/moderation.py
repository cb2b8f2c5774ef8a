"""Voiding games, resetting ratings and barring players. Each asks first, and says who did it."""

import discord

from bot.club.service.moderation import Moderation
from bot.discord_io.context import Context
from bot.discord_io.registry import ADMIN, command, control, group
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Screen
from bot.locales import describe
from chessling.game.players import Person
from chessling.rules.pieces import Color

_MODERATE = group("moderate", ADMIN)
_EVERYONE = 0


@command("void", within=_MODERATE)
async def void(ctx: Context, game: discord.app_commands.Range[int, 1]) -> None:
    played = (await ctx.parts[Moderation].voidable(ctx.request, game)).game
    names = await ctx.names_of(played.people.values())
    white, black = (describe.named(ctx.words, played.player(color), names) for color in Color)
    await _ask(
        ctx, Control.VOID, game, ctx.words("confirm-void", game=str(game), white=white, black=black)
    )


@command("reset", within=_MODERATE)
async def reset(ctx: Context, player: discord.User | None = None) -> None:
    await ctx.parts[Moderation].consider_reset(ctx.request, player.id if player else None)
    if player:
        await _ask_about(ctx, Control.RESET, player)
    else:
        await _ask(ctx, Control.RESET, _EVERYONE, ctx.words("confirm-reset-all"))


@command("bar", within=_MODERATE)
async def bar(ctx: Context, player: discord.User) -> None:
    await ctx.parts[Moderation].consider_bar(ctx.request, player.id, barred=True)
    await _ask_about(ctx, Control.BAR, player)


@command("unbar", within=_MODERATE)
async def unbar(ctx: Context, player: discord.User) -> None:
    await ctx.parts[Moderation].consider_bar(ctx.request, player.id, barred=False)
    await _ask_about(ctx, Control.UNBAR, player)


@control(Control.VOID)
async def confirm_void(ctx: Context, game_id: int) -> None:
    await ctx.parts[Moderation].void(ctx.request, game_id)
    await _report(ctx, "moderated-void", game_id=game_id)


@control(Control.RESET)
async def confirm_reset(ctx: Context, user_id: int) -> None:
    await ctx.parts[Moderation].reset(ctx.request, user_id or None)
    await _report(ctx, "moderated-reset" if user_id else "moderated-reset-all", user_id)


@control(Control.BAR)
async def confirm_bar(ctx: Context, user_id: int) -> None:
    await ctx.parts[Moderation].set_barred(ctx.request, user_id, barred=True)
    await _report(ctx, "moderated-bar", user_id)


@control(Control.UNBAR)
async def confirm_unbar(ctx: Context, user_id: int) -> None:
    await ctx.parts[Moderation].set_barred(ctx.request, user_id, barred=False)
    await _report(ctx, "moderated-unbar", user_id)


async def _ask_about(ctx: Context, which: Control, player: discord.User) -> None:
    ctx.names.remember(player)
    who = describe.named(ctx.words, Person(player.id), await ctx.names_of([player.id]))
    await _ask(ctx, which, player.id, ctx.words(f"confirm-{which.value}", player=who))


async def _ask(ctx: Context, which: Control, number: int, question: str) -> None:
    buttons = [button(ctx.words, which, number), button(ctx.words, Control.KEEP, label="leave-it")]
    await ctx.reply.private(Screen(question, rows=[buttons]))


async def _report(ctx: Context, key: str, user_id: int = _EVERYONE, game_id: int = 0) -> None:
    await ctx.reply.update(Screen(ctx.words("done")))
    words = await ctx.public_words()
    names = await ctx.names_of(filter(None, [ctx.user_id, user_id]))
    moderator, player = (describe.named(words, Person(n), names) for n in (ctx.user_id, user_id))
    await ctx.reply.post(Screen(words(key, moderator=moderator, player=player, game=str(game_id))))
