"""The leaderboard, profiles and history."""

import discord

from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.ui.club import leaderboard_screen, profile_screen
from bot.ui.controls import Control
from bot.ui.lists import PAGE, history_screen
from bot.ui.screen import Screen


@command("leaderboard")
async def leaderboard(ctx: Context) -> None:
    await ctx.reply.private(await _leaderboard(ctx, page=0))


@control(Control.LEADERBOARD)
async def leaderboard_page(ctx: Context, page: int) -> None:
    await ctx.reply.update(await _leaderboard(ctx, page))


@command("profile")
async def profile(ctx: Context, player: discord.User | None = None) -> None:
    user_id = player.id if player else ctx.user_id
    found, own = await ctx.service.club.profile(ctx.request, user_id), user_id == ctx.user_id
    await ctx.reply.private(profile_screen(ctx.words, found, ctx.request.at, own=own))


@command("history")
async def past_games(ctx: Context, player: discord.User | None = None) -> None:
    await ctx.reply.private(await _history(ctx, player.id if player else ctx.user_id, page=0))


@control(Control.HISTORY)
async def history_page(ctx: Context, user_id: int, page: int) -> None:
    await ctx.reply.update(await _history(ctx, user_id, page))


async def _leaderboard(ctx: Context, page: int) -> Screen:
    found = await ctx.service.club.leaderboard(ctx.request, page, PAGE)
    return leaderboard_screen(ctx.words, found, ctx.request.at)


async def _history(ctx: Context, user_id: int, page: int) -> Screen:
    records = await ctx.service.archive.history(ctx.viewer, user_id, page * PAGE, PAGE + 1)
    return history_screen(ctx.words, user_id, records, page)
