"""The leaderboard, profiles and history."""

import discord

from bot.club.screens import leaderboard_screen, profile_screen
from bot.club.service.club import Club
from bot.core import costs
from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import Screen
from bot.play.screens.lists import PAGE, history_screen, players_of
from bot.study.service.archive import Archive
from bot.tournaments.service.tournaments import Tournaments


@command("leaderboard")
async def leaderboard(ctx: Context) -> None:
    await ctx.reply.private(await _leaderboard(ctx, page=0))


@control(Control.LEADERBOARD)
async def leaderboard_page(ctx: Context, page: int) -> None:
    await ctx.reply.update(await _leaderboard(ctx, page))


@control(Control.POST_LEADERBOARD)
async def post_leaderboard(ctx: Context) -> None:
    ctx.charge(costs.PUBLIC_POST)
    await ctx.reply.post(await _leaderboard(ctx, page=0, public=True))


@command("profile")
async def profile(ctx: Context, player: discord.User | None = None) -> None:
    user_id = player.id if player else ctx.user_id
    found = await ctx.parts[Club].profile(ctx.request, user_id)
    won = await ctx.parts[Tournaments].won_by(ctx.access, user_id)
    names, own = await ctx.names_of([user_id]), user_id == ctx.user_id
    await ctx.reply.private(profile_screen(ctx.words, found, won, names, ctx.request.at, own=own))


@command("history", in_dms=True)
async def past_games(ctx: Context, player: discord.User | None = None) -> None:
    await ctx.reply.private(await _history(ctx, player.id if player else ctx.user_id, page=0))


@control(Control.HISTORY)
async def history_page(ctx: Context, user_id: int, page: int) -> None:
    await ctx.reply.update(await _history(ctx, user_id, page))


async def _leaderboard(ctx: Context, page: int, *, public: bool = False) -> Screen:
    found = await ctx.parts[Club].leaderboard(ctx.request, page, PAGE)
    names = await ctx.names_of(placed.standing.user_id for placed in found.shown)
    words = await ctx.public_words() if public else ctx.words
    return leaderboard_screen(words, found, names, ctx.request.at, public=public)


async def _history(ctx: Context, user_id: int, page: int) -> Screen:
    records = await ctx.parts[Archive].history(ctx.access, user_id, page * PAGE, PAGE + 1)
    names = await ctx.names_of([user_id, *players_of(records)])
    return history_screen(ctx.words, user_id, records, page, names)
