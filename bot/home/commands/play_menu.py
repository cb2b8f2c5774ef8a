"""`/chessling play`, and the greeting that a manager can post again."""

from discord import ui

from bot.core.server_settings import ServerSettingsService
from bot.discord_io.channels import Channels
from bot.discord_io.context import Context
from bot.discord_io.registration import link_to_add_app
from bot.discord_io.registry import ADMIN, command, control
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Screen
from bot.home.screens.play_menu import (
    MOST_CHALLENGES,
    MOST_GAMES,
    Offers,
    greeting_screen,
    play_screen,
)
from bot.home.service.last_game import LastGames
from bot.learning.commands.daily import configure_daily, describe_daily
from bot.learning.service.daily import DailyPuzzles
from bot.locales import words_for
from bot.matchmaking.commands.challenge import announce_computer_game, show_found
from bot.matchmaking.commands.invitations import chosen_format
from bot.matchmaking.service.computer_games import ComputerGames
from bot.matchmaking.service.invitations import Invitations
from bot.matchmaking.service.seeks import Seeks
from bot.matchmaking.service.terms import Options
from bot.play.screens.lists import players_of
from bot.play.service.games import Games
from chessling.game.terms import First


@command("play", in_dms=True)
@control(Control.PLAY_MENU, Control.SAVED_FORMAT)
async def play(ctx: Context) -> None:
    request, guild_id = ctx.request, ctx.request.venue.guild_id
    games, game_count = await ctx.parts[Games].mine(request, 0, MOST_GAMES, only_my_turn=True)
    challenges = await ctx.parts[Seeks].open_to(request, ctx.access)
    level = await ctx.parts[ComputerGames].next_level(guild_id, ctx.user_id)
    saved = (await ctx.parts[ServerSettingsService].of(guild_id)).formats
    may_invite = await ctx.parts[Invitations].are_on(request.venue)
    last = await ctx.parts[LastGames].find(guild_id, ctx.user_id)
    offers = Offers(
        games,
        game_count,
        challenges,
        level,
        chosen_format(ctx),
        saved,
        bool(guild_id),
        may_invite,
        last,
    )
    asking = (challenge.challenger_id for challenge in challenges[:MOST_CHALLENGES])
    names = await ctx.names_of([*players_of(games), *asking])
    screen = play_screen(ctx.words, ctx.user_id, offers, names)
    if link := link_to_add_app(ctx.interaction.client.application):
        screen = screen.with_button(ui.Button(label=ctx.words("add-app"), url=link))
    await ctx.show(ctx.offering_live_board(screen, Control.LIVE_HOME))


@control(Control.PLAY_COMPUTER)
async def play_computer(ctx: Context) -> None:
    """The user starts, so the first board that they see is theirs to play on."""
    await _start_computer(ctx, Options(first=First.ME.value, format=chosen_format(ctx)))


@control(Control.PLAY_AGAIN)
async def play_again(ctx: Context) -> None:
    last = await ctx.parts[LastGames].get(ctx.request.venue.guild_id, ctx.user_id)
    await (_start_computer if last.is_against_computer else _seek)(ctx, last.options)


@control(Control.FIND_FAST)
async def find_fast(ctx: Context) -> None:
    await _seek(ctx, Options(format=chosen_format(ctx)), is_fast=True)


@control(Control.FIND_SLOW)
async def find_slow(ctx: Context) -> None:
    await _seek(ctx, Options(format=chosen_format(ctx)), is_fast=False)


@command("greeting", within=ADMIN)
async def greeting(ctx: Context) -> None:
    """Only the manager is offered the daily puzzle, so the card that they pin is for everyone."""
    daily = await ctx.parts[DailyPuzzles].setting(ctx.request)  # This refuses anyone else.
    screen, nonce = await _greeting(ctx), str(ctx.request.id)
    await ctx.parts[Channels].post(ctx.request.venue, screen, nonce, ctx.reply)
    is_off = daily.is_deleted or not daily.channel_id
    offer = [button(ctx.words, Control.TURN_ON_DAILY)] if is_off else []
    await ctx.reply.private(Screen(ctx.words("greeting-posted"), rows=[offer]))


@control(Control.TURN_ON_DAILY)
async def turn_on_daily(ctx: Context) -> None:
    await configure_daily(ctx, None, is_on=True)
    if not ctx.is_tap_private:
        await ctx.reply.update(await _greeting(ctx))
    await ctx.show(Screen(ctx.words("daily-turned-on", channel=await describe_daily(ctx))))


async def _start_computer(ctx: Context, options: Options) -> None:
    record = await ctx.parts[ComputerGames].start(ctx.request, options, ctx.words.language)
    await announce_computer_game(ctx, record)


async def _seek(ctx: Context, options: Options, *, is_fast: bool | None = None) -> None:
    request, language = ctx.request, ctx.words.language
    found = await ctx.parts[Seeks].meet(request, ctx.access, options, language, is_fast=is_fast)
    await show_found(ctx, found)


async def _greeting(ctx: Context) -> Screen:
    settings = await ctx.parts[ServerSettingsService].of(ctx.request.venue.guild_id)
    language = settings.language or (ctx.interaction.guild_locale or ctx.interaction.locale).value
    return greeting_screen(words_for(language), offers_daily_puzzle=False)
