"""Starting a game."""

import discord

from bot.core.threads import Threads
from bot.discord_io.context import Context
from bot.discord_io.permissions import missing_permissions
from bot.discord_io.registry import choices, command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import Screen, lines
from bot.discord_io.screens.warnings import permission_warning
from bot.matchmaking.commands.terms import TERMS
from bot.matchmaking.screens import in_thread_screen, waiting_screen
from bot.matchmaking.service.challenges import Challenges
from bot.matchmaking.service.computer_games import ComputerGames
from bot.matchmaking.service.rematches import Rematches
from bot.matchmaking.service.seeks import Seeks
from bot.matchmaking.service.terms import USUAL_LEVEL, Options
from chessling.computer import LEVELS
from chessling.game.terms import First
from chessling.notation.fen import may_end_in_hands
from chessling.refusal import Refusal
from storage.challenges import Challenge
from storage.records import StoredGame

_MOST_NEAR = 4
_who_starts = choices("first", [first.value for first in First])


class BotsCannotPlay(Refusal):
    pass


@command("challenge", TERMS, in_dms=True)
@_who_starts
async def challenge(
    ctx: Context,
    opponent: discord.User,
    board: str | None = None,
    army: str | None = None,
    handicap: str | None = None,
    setup: str | None = None,
    first: str = First.LOT.value,
    clock: str | None = None,
    rated: bool | None = None,
    format: str | None = None,
) -> None:
    options = Options(board, army, handicap, setup, first, clock, format, rated)
    if opponent.id == ctx.interaction.client.user.id:
        await _play_computer(ctx, USUAL_LEVEL, options)
    elif opponent.bot:
        raise BotsCannotPlay
    else:
        await _issue(ctx, opponent.id, options)


@command("open", TERMS, in_dms=True)
@_who_starts
async def open_challenge(
    ctx: Context,
    board: str | None = None,
    army: str | None = None,
    handicap: str | None = None,
    setup: str | None = None,
    first: str = First.LOT.value,
    clock: str | None = None,
    rated: bool | None = None,
    format: str | None = None,
) -> None:
    await _issue(ctx, None, Options(board, army, handicap, setup, first, clock, format, rated))


@command("computer", TERMS, in_dms=True)
@choices("level", LEVELS)
@_who_starts
async def computer(
    ctx: Context,
    level: int,
    board: str | None = None,
    army: str | None = None,
    handicap: str | None = None,
    setup: str | None = None,
    first: str = First.LOT.value,
    clock: str | None = None,
    format: str | None = None,
) -> None:
    await _play_computer(ctx, level, Options(board, army, handicap, setup, first, clock, format))


@control(Control.ACCEPT)
async def accept(ctx: Context, challenge_id: int) -> None:
    await ctx.parts[Challenges].accept(ctx.request, challenge_id)


@control(Control.TAKE)
async def take(ctx: Context, challenge_id: int, instead_of: int) -> None:
    record = await ctx.parts[Seeks].take(ctx.request, ctx.access, challenge_id, instead_of)
    await _point_to(ctx, record)


@control(Control.DECLINE, Control.WITHDRAW)
async def call_off(ctx: Context, challenge_id: int) -> None:
    await ctx.parts[Challenges].call_off(ctx.request, challenge_id)
    if ctx.is_tap_private:
        await ctx.show(Screen(ctx.words("seek-withdrawn")))


@control(Control.HANDICAP)
async def offer_handicap(ctx: Context, challenge_id: int, lead: int) -> None:
    await ctx.parts[Challenges].offer_handicap(ctx.request, challenge_id, lead)


@control(Control.REMATCH)
async def rematch(ctx: Context, game_id: int, *, next_level: bool = False) -> None:
    begun = await ctx.parts[Rematches].ask(ctx.request, game_id, next_level=next_level)
    if isinstance(begun, StoredGame) and begun.game.computer_color:
        await _point_to_thread(ctx, begun)


@control(Control.NEXT_LEVEL)
async def next_level(ctx: Context, game_id: int) -> None:
    await rematch(ctx, game_id, next_level=True)


@control(Control.FIRST_GAME)
async def first_game(ctx: Context) -> None:
    record = await ctx.parts[ComputerGames].first_game(ctx.request, ctx.words.language)
    await announce_computer_game(ctx, record)


async def announce_computer_game(
    ctx: Context, record: StoredGame, setup: str | None = None
) -> None:
    """Say where the new game is played, and warn if the bot lacks a permission there."""
    await _point_to_thread(ctx, record)
    await _remark(ctx, setup, permission_warning(ctx.words, missing_permissions(ctx.interaction)))


async def show_found(ctx: Context, found: Challenge | StoredGame) -> None:
    """Tell a seeker where their game has begun, or else who waits on near terms."""
    if isinstance(found, StoredGame):
        await _point_to(ctx, found)
    elif found.venue.guild_id and not found.opponent_id:
        await ctx.reply.hand_over()  # The public challenge is posted first.
        near = (await ctx.parts[Seeks].near(ctx.access, found, ctx.request.at))[:_MOST_NEAR]
        names = await ctx.names_of(seek.challenger_id for seek in near)
        has_threads = not ctx.parts[Threads].obstacle_to_threads(ctx.request.venue)
        screen = waiting_screen(ctx.words, found, near, names, has_threads=has_threads)
        await ctx.reply.private(screen)


async def _issue(ctx: Context, opponent_id: int | None, options: Options) -> None:
    found = await ctx.parts[Seeks].meet_here(ctx.request, opponent_id, options, ctx.words.language)
    await show_found(ctx, found)
    await _remark(ctx, options.setup)


async def _play_computer(ctx: Context, level: int, options: Options) -> None:
    record = await ctx.parts[ComputerGames].start(ctx.request, options, ctx.words.language, level)
    await announce_computer_game(ctx, record, options.setup)


async def _point_to_thread(ctx: Context, record: StoredGame) -> None:
    if record.venue != ctx.request.venue:
        await ctx.reply.post(in_thread_screen(record))


async def _point_to(ctx: Context, record: StoredGame) -> None:
    if not record.venue.has_channel:
        screen = Screen(ctx.words("game-begun-in-browser"))
        await ctx.reply.private(ctx.offering_live_board(screen, Control.LIVE_GAME, record.id))
    elif record.venue != ctx.request.venue:
        await ctx.say("game-begun", channel=f"<#{record.venue.channel_id}>")


async def _remark(ctx: Context, setup: str | None, warning: str | None = None) -> None:
    is_unclear = setup and may_end_in_hands(setup)
    if text := lines(warning, ctx.words("read-hands-as-rank") if is_unclear else None):
        await ctx.reply.hand_over()
        await ctx.reply.private(Screen(text))
