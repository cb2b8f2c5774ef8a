"""Draws, takebacks and resigning."""

from bot.core.requests import GameRef
from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Screen
from bot.play.service.games import Games
from chessling.game.courtesies import Courtesy, allowed, require


@command("offer-draw", in_dms=True, within=None, urgent=True)
async def offer_draw(ctx: Context) -> None:
    await ctx.parts[Games].ask(ctx.request, Courtesy.DRAW)


@command("takeback", in_dms=True, urgent=True)
async def takeback(ctx: Context) -> None:
    await ctx.parts[Games].ask(ctx.request, Courtesy.TAKEBACK)


def _on_tap(courtesy: Courtesy) -> None:
    @control(Control(courtesy), urgent=True)
    async def tapped(ctx: Context, game_id: int, revision: int) -> None:
        await ctx.parts[Games].ask(ctx.request, courtesy, GameRef(game_id, revision))


def _on_confirmed_tap(courtesy: Courtesy) -> None:
    """Ask before a tap ends the game.

    The board changes without warning, so the tap may have been aimed at another button.
    """
    confirm = Control(f"confirm-{courtesy}")

    @control(Control(courtesy), urgent=True)
    async def tapped(ctx: Context, game_id: int, revision: int) -> None:
        ref = GameRef(game_id, revision)
        record, color = await ctx.parts[Games].require_player(ctx.request, ref)
        require(courtesy, record.game, color)
        buttons = [button(ctx.words, confirm, game_id, revision), button(ctx.words, Control.KEEP)]
        await ctx.reply.private(Screen(ctx.words(confirm.value), rows=[buttons]))

    @control(confirm)
    async def confirmed(ctx: Context, game_id: int, revision: int) -> None:
        await _end_game(ctx, courtesy, GameRef(game_id, revision))


_on_confirmed_tap(Courtesy.ACCEPT_DRAW)
_on_confirmed_tap(Courtesy.CLAIM_DRAW)
_on_confirmed_tap(Courtesy.TAKE_WIN)
_on_tap(Courtesy.DRAW)
_on_tap(Courtesy.DECLINE_DRAW)
_on_tap(Courtesy.TAKEBACK)
_on_tap(Courtesy.ACCEPT_TAKEBACK)
_on_tap(Courtesy.DECLINE_TAKEBACK)


@command("resign", in_dms=True)
async def resign(ctx: Context) -> None:
    await ask_to_confirm(ctx)


@control(Control.RESIGN)
async def ask_to_confirm(ctx: Context, game_id: int | None = None) -> None:
    ref = GameRef(game_id) if game_id else None
    record, color = await ctx.parts[Games].require_player(ctx.request, ref)
    is_abort = Courtesy.ABORT in allowed(record.game, color)
    confirm = Control.CONFIRM_ABORT if is_abort else Control.CONFIRM_RESIGN
    buttons = [button(ctx.words, confirm, record.id), button(ctx.words, Control.KEEP)]
    is_forfeit = record.game.terms.in_tournament and is_abort
    question = ctx.words("confirm-abort-strict" if is_forfeit else confirm.value)
    await ctx.reply.private(Screen(question, rows=[buttons]))


@control(Control.CONFIRM_RESIGN)
async def confirm_resign(ctx: Context, game_id: int) -> None:
    await _end_game(ctx, Courtesy.RESIGN, GameRef(game_id))


@control(Control.CONFIRM_ABORT)
async def confirm_abort(ctx: Context, game_id: int) -> None:
    await _end_game(ctx, Courtesy.ABORT, GameRef(game_id))


@control(Control.KEEP)
async def keep(ctx: Context) -> None:
    await ctx.reply.update(Screen(ctx.words("nothing-changed")))


async def _end_game(ctx: Context, courtesy: Courtesy, ref: GameRef) -> None:
    await ctx.parts[Games].ask(ctx.request, courtesy, ref)
    await ctx.reply.update(Screen(ctx.words("game-ended")))
