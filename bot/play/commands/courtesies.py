"""Draws, takebacks and resigning."""

from collections.abc import Awaitable, Callable

from bot.core.requests import GameRef, Request
from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Screen
from bot.play.service.games import Games
from chessling.game.courtesies import Courtesy, allowed, require

_Operation = Callable[[Games, Request, GameRef], Awaitable[object]]


@command("offer-draw", in_dms=True, within=None, urgent=True)
async def offer_draw(ctx: Context) -> None:
    await ctx.parts[Games].offer_draw(ctx.request)


@command("takeback", in_dms=True, urgent=True)
async def takeback(ctx: Context) -> None:
    await ctx.parts[Games].ask_takeback(ctx.request)


def _on_tap(which: Control, operation: _Operation) -> None:
    @control(which, urgent=True)
    async def tapped(ctx: Context, game_id: int, revision: int) -> None:
        await operation(ctx.parts[Games], ctx.request, GameRef(game_id, revision))


def _on_confirmed_tap(courtesy: Courtesy, operation: _Operation) -> None:
    """Ask before a tap ends the game.

    The board changes without warning, so the tap may have been aimed at another button.
    """
    confirm = Control(f"confirm-{courtesy.value}")

    @control(Control(courtesy.value), urgent=True)
    async def tapped(ctx: Context, game_id: int, revision: int) -> None:
        record, color = await ctx.parts[Games].require_player(
            ctx.request, GameRef(game_id, revision)
        )
        require(courtesy, record.game, color)
        buttons = [button(ctx.words, confirm, game_id, revision), button(ctx.words, Control.KEEP)]
        await ctx.reply.private(Screen(ctx.words(confirm.value), rows=[buttons]))

    @control(confirm)
    async def confirmed(ctx: Context, game_id: int, revision: int) -> None:
        await operation(ctx.parts[Games], ctx.request, GameRef(game_id, revision))
        await ctx.reply.update(Screen(ctx.words("game-ended")))


_on_confirmed_tap(Courtesy.ACCEPT_DRAW, Games.accept_draw)
_on_confirmed_tap(Courtesy.CLAIM_DRAW, Games.offer_draw)
_on_confirmed_tap(Courtesy.TAKE_WIN, Games.take_win)
_on_tap(Control.DRAW, Games.offer_draw)
_on_tap(Control.DECLINE_DRAW, Games.decline_draw)
_on_tap(Control.TAKEBACK, Games.ask_takeback)
_on_tap(Control.ACCEPT_TAKEBACK, Games.accept_takeback)
_on_tap(Control.DECLINE_TAKEBACK, Games.decline_takeback)


@command("resign", in_dms=True)
async def resign(ctx: Context) -> None:
    await ask_to_confirm(ctx)


@control(Control.RESIGN)
async def ask_to_confirm(ctx: Context, game_id: int | None = None) -> None:
    record, color = await ctx.parts[Games].require_player(
        ctx.request, GameRef(game_id) if game_id else None
    )
    is_abort = Courtesy.ABORT in allowed(record.game, color)
    confirm = Control.CONFIRM_ABORT if is_abort else Control.CONFIRM_RESIGN
    buttons = [button(ctx.words, confirm, record.id), button(ctx.words, Control.KEEP)]
    is_forfeit = record.game.terms.in_tournament and is_abort
    question = ctx.words("confirm-abort-strict" if is_forfeit else confirm.value)
    await ctx.reply.private(Screen(question, rows=[buttons]))


@control(Control.CONFIRM_RESIGN)
async def confirm_resign(ctx: Context, game_id: int) -> None:
    await ctx.parts[Games].resign(ctx.request, GameRef(game_id))
    await ctx.reply.update(Screen(ctx.words("game-ended")))


@control(Control.CONFIRM_ABORT)
async def confirm_abort(ctx: Context, game_id: int) -> None:
    await ctx.parts[Games].abort(ctx.request, GameRef(game_id))
    await ctx.reply.update(Screen(ctx.words("game-ended")))


@control(Control.KEEP)
async def keep(ctx: Context) -> None:
    await ctx.reply.update(Screen(ctx.words("nothing-changed")))
