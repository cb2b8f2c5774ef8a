"""Sharing a game from Discord: its public link, its GIF, and its positions."""

from bot.core.links import Links
from bot.discord_io.context import Context
from bot.discord_io.registry import control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import Screen
from bot.study.screens.replay import ReplayMaker
from bot.study.screens.sharing import replay_screen, share_screen
from bot.study.service.archive import Archive
from bot.study.service.sharing import SharePosts, Sharing
from chessling.refusal import Refusal


class CannotAttach(Refusal):
    pass


@control(Control.SHARE)
async def share(ctx: Context, game_id: int, turn: int) -> None:
    await ctx.reply.private(await _card(ctx, game_id, turn))


@control(Control.SHARE_LINK)
async def make_link(ctx: Context, game_id: int, turn: int) -> None:
    await ctx.parts[Sharing].share(ctx.request, ctx.access, game_id)
    await ctx.reply.update(await _card(ctx, game_id, turn))


@control(Control.UNSHARE)
async def withdraw_link(ctx: Context, game_id: int, turn: int) -> None:
    await ctx.parts[Sharing].withdraw(ctx.request, game_id)
    await ctx.reply.update(await _card(ctx, game_id, turn))


@control(Control.REPLAY)
async def replay(ctx: Context, game_id: int) -> None:
    await _begin_replay(ctx)
    record, gif = await ctx.parts[ReplayMaker].make(ctx.access, game_id)
    await ctx.reply.private(replay_screen(ctx.words, record, gif))


@control(Control.POST_REPLAY)
async def post_replay(ctx: Context, game_id: int) -> None:
    await _begin_replay(ctx)
    await ctx.parts[SharePosts].replay(ctx.request, ctx.access, game_id)
    await ctx.say("replay-posted")


@control(Control.POST_POSITION)
async def post_position(ctx: Context, game_id: int, turn: int) -> None:
    await ctx.parts[SharePosts].position(ctx.request, ctx.access, game_id, turn)


async def _begin_replay(ctx: Context) -> None:
    if not ctx.reply.allowed.attach_files:
        raise CannotAttach
    await ctx.say("replay-making")


async def _card(ctx: Context, game_id: int, turn: int) -> Screen:
    (record, _), step = await ctx.parts[Archive].at_turn(ctx.access, game_id, turn)
    choices = await ctx.parts[Sharing].choices(ctx.request, ctx.access, game_id)
    link = ctx.parts[Links].to_position(step.position)
    return share_screen(ctx.words, record, step, link, choices)
