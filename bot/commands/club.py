"""The leaderboard, profiles and history."""

import discord

from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.ui.club import Placed, leaderboard_screen, profile_screen
from bot.ui.controls import Control
from bot.ui.lists import PAGE, history_screen
from bot.ui.screen import Screen
from storage import history, ratings

_GAMES_IN_CHART = 200


@command("leaderboard")
async def leaderboard(ctx: Context) -> None:
    await ctx.reply.private(await _leaderboard(ctx, page=0))


@control(Control.LEADERBOARD)
async def leaderboard_page(ctx: Context, page: int) -> None:
    await ctx.reply.update(await _leaderboard(ctx, page))


@command("profile")
async def profile(ctx: Context, player: discord.User | None = None) -> None:
    user_id = (player or ctx.member).id
    screen = profile_screen(
        ctx.words,
        user_id,
        await _placed(ctx, user_id),
        await history.career(ctx.db, ctx.guild_id, user_id, ctx.member.id),
        await ratings.over_time(ctx.db, ctx.guild_id, user_id, _GAMES_IN_CHART),
        ctx.request.at,
        own=user_id == ctx.member.id,
    )
    await ctx.reply.private(screen)


@command("history")
async def past_games(ctx: Context, player: discord.User | None = None) -> None:
    await ctx.reply.private(await _history(ctx, (player or ctx.member).id, page=0))


@control(Control.HISTORY)
async def history_page(ctx: Context, user_id: int, page: int) -> None:
    await ctx.reply.update(await _history(ctx, user_id, page))


async def _leaderboard(ctx: Context, page: int) -> Screen:
    total = await ratings.count(ctx.db, ctx.guild_id)
    page = max(0, min(page, (total - 1) // PAGE))
    shown = await ratings.best(ctx.db, ctx.guild_id, skip=page * PAGE, limit=PAGE)
    mine = await _placed(ctx, ctx.member.id)
    return leaderboard_screen(ctx.words, shown, page, total, mine, ctx.request.at)


async def _placed(ctx: Context, user_id: int) -> Placed | None:
    standing = await ratings.standing(ctx.db, ctx.guild_id, user_id)
    return (await ratings.place(ctx.db, ctx.guild_id, standing), standing) if standing else None


async def _history(ctx: Context, user_id: int, page: int) -> Screen:
    records = await history.finished_games(
        ctx.db, ctx.guild_id, user_id, ctx.viewer, skip=page * PAGE, limit=PAGE + 1
    )
    return history_screen(ctx.words, user_id, records, page)
