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
from bot.home.service.play_menu import PlayMenu
from bot.learning.commands.daily import configure_daily, describe_daily
from bot.learning.service.daily import DailyPuzzles
from bot.locales import words_for
from bot.matchmaking.commands.challenge import announce_computer_game, show_found
from bot.matchmaking.service.invitations import Invitations
from bot.matchmaking.service.seeks import Seeks
from bot.matchmaking.service.terms import terms_between_people
from bot.play.screens.lists import players_of
from chessling.game.terms import Format


@command("play", in_dms=True)
@control(Control.PLAY_MENU, Control.SAVED_FORMAT)
async def play(ctx: Context) -> None:
    play_menu, request = ctx.parts[PlayMenu], ctx.request
    guild_id = request.venue.guild_id
    games, game_count = await play_menu.waiting_here(request, MOST_GAMES)
    challenges = await play_menu.challenges_for(request, ctx.access)
    level = await play_menu.next_level(guild_id, ctx.user_id)
    saved = (await ctx.parts[ServerSettingsService].of(guild_id)).formats
    may_invite = await ctx.parts[Invitations].are_on(request.venue)
    last = await ctx.parts[LastGames].find(guild_id, ctx.user_id)
    offers = Offers(
        games, game_count, challenges, level, _format(ctx), saved, bool(guild_id), may_invite, last
    )
    asking = (challenge.challenger_id for challenge in challenges[:MOST_CHALLENGES])
    names = await ctx.names_of([*players_of(games), *asking])
    screen = play_screen(ctx.words, ctx.user_id, offers, names)
    if link := link_to_add_app(ctx.interaction.client.application):
        screen = screen.with_button(ui.Button(label=ctx.words("add-app"), url=link))
    await ctx.show(ctx.offering_live_board(screen, Control.LIVE_HOME))


@control(Control.PLAY_COMPUTER)
async def play_computer(ctx: Context) -> None:
    play_menu = ctx.parts[PlayMenu]
    level = await play_menu.next_level(ctx.request.venue.guild_id, ctx.user_id)
    record = await play_menu.play_computer(ctx.request, level, ctx.words.language, _format(ctx))
    await announce_computer_game(ctx, record)


@control(Control.PLAY_AGAIN)
async def play_again(ctx: Context) -> None:
    request, language = ctx.request, ctx.words.language
    last = await ctx.parts[LastGames].get(request.venue.guild_id, ctx.user_id)
    if last.is_against_computer:
        record = await ctx.parts[PlayMenu].play_computer_again(request, last, language)
        await announce_computer_game(ctx, record)
        return
    settings = await ctx.parts[ServerSettingsService].of(request.venue.guild_id)
    terms, language = terms_between_people(last.options, settings), settings.language or language
    await show_found(ctx, await ctx.parts[Seeks].meet(request, ctx.access, terms, language))


@control(Control.FIND_FAST)
async def find_fast(ctx: Context) -> None:
    await _find(ctx, is_fast=True)


@control(Control.FIND_SLOW)
async def find_slow(ctx: Context) -> None:
    await _find(ctx, is_fast=False)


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


async def _find(ctx: Context, *, is_fast: bool) -> None:
    found = await ctx.parts[Seeks].find(
        ctx.request, ctx.access, ctx.words.language, is_fast=is_fast, format_name=_format(ctx)
    )
    await show_found(ctx, found)


async def _greeting(ctx: Context) -> Screen:
    settings = await ctx.parts[ServerSettingsService].of(ctx.request.venue.guild_id)
    language = settings.language or (ctx.interaction.guild_locale or ctx.interaction.locale).value
    return greeting_screen(words_for(language), offers_daily_puzzle=False)


def _format(ctx: Context) -> str:
    """The card's menu and its buttons carry the name of the chosen format."""
    return ctx.picked or Format.SHORT.value
