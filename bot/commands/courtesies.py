"""Draws, takebacks and resigning."""

from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.service.games import Rule, Stale
from bot.service.requests import GameRef
from bot.ui.controls import Control, button
from bot.ui.screen import Screen
from chessling import courtesies
from chessling.game import Game
from chessling.pieces import Color


@command("offer-draw", top_level=True)
async def offer_draw(ctx: Context) -> None:
    await ctx.act(courtesies.offer_draw)


@command("takeback")
async def takeback(ctx: Context) -> None:
    await ctx.act(courtesies.ask_takeback)


def _on_tap(which: Control, rule: Rule) -> None:
    @control(which)
    async def tapped(ctx: Context, game_id: int, revision: int) -> None:
        await ctx.act(rule, GameRef(game_id, revision))


_on_tap(Control.DRAW, courtesies.offer_draw)
_on_tap(Control.ACCEPT_DRAW, courtesies.accept_draw)
_on_tap(Control.DECLINE_DRAW, courtesies.decline_draw)
_on_tap(Control.TAKEBACK, courtesies.ask_takeback)
_on_tap(Control.ACCEPT_TAKEBACK, courtesies.accept_takeback)
_on_tap(Control.DECLINE_TAKEBACK, courtesies.decline_takeback)


@command("resign")
async def resign(ctx: Context) -> None:
    await ask_to_confirm(ctx)


@control(Control.RESIGN)
async def ask_to_confirm(ctx: Context, game_id: int | None = None) -> None:
    record, _ = await ctx.app.games.seat(ctx.request, GameRef(game_id) if game_id else None)
    confirm = Control.CONFIRM_RESIGN if record.game.both_have_played else Control.CONFIRM_ABORT
    buttons = [button(ctx.words, confirm, record.id), button(ctx.words, Control.KEEP)]
    await ctx.reply.private(Screen(ctx.words(confirm.value), rows=[buttons]))


@control(Control.CONFIRM_RESIGN)
async def confirm_resign(ctx: Context, game_id: int) -> None:
    await _give_up(ctx, game_id, Game.resign)


@control(Control.CONFIRM_ABORT)
async def confirm_abort(ctx: Context, game_id: int) -> None:
    def abort(game: Game, color: Color) -> Game:
        # The player agreed to an abort, not to the loss that it would be by now.
        if game.both_have_played:
            raise Stale
        return game.resign(color)

    await _give_up(ctx, game_id, abort)


@control(Control.KEEP)
async def keep(ctx: Context) -> None:
    await ctx.reply.update(Screen(ctx.words("nothing-changed")))


async def _give_up(ctx: Context, game_id: int, rule: Rule) -> None:
    record = await ctx.app.games.act(ctx.request, rule, GameRef(game_id))
    await ctx.reply.update(Screen(ctx.words("game-ended")))
    await ctx.app.director.show(record, ctx.reply)
