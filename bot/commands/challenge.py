"""Starting a game."""

from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.commands.context import Context
from bot.commands.registry import choices, command, control
from bot.commands.terms import TERMS
from bot.delivery import venues
from bot.delivery.errors import DELIVERY_ERRORS
from bot.locales import words_for
from bot.ui import describe
from bot.ui.challenge import challenge_screen, closed_screen, permission_warning
from bot.ui.controls import Control
from bot.ui.screen import Screen
from chessling.clock import read_clock
from chessling.computer import LEVELS
from chessling.game import Game
from chessling.pieces import Color
from chessling.players import Person
from chessling.refusal import Refusal
from chessling.terms import CannotBeRated, First, Terms, read_terms
from storage import challenges, preferences
from storage.challenges import Challenge
from storage.records import MessageRef, Record, Venue

_MIDDLE_LEVEL = 3
_who_starts = choices("first", [first.value for first in First])


class BotsCannotPlay(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class _Options:
    board: str | None
    army: str | None
    handicap: str | None
    setup: str | None
    first: str
    clock: str | None
    rated: bool | None = None


@command("challenge", TERMS)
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
) -> None:
    options = _Options(board, army, handicap, setup, first, clock, rated)
    if opponent.id == ctx.member.guild.me.id:
        await _play_computer(ctx, _MIDDLE_LEVEL, options)
    elif opponent.bot:
        raise BotsCannotPlay
    else:
        await _issue(ctx, opponent.id, options)


@command("open", TERMS)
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
) -> None:
    await _issue(ctx, None, _Options(board, army, handicap, setup, first, clock, rated))


@command("computer", TERMS)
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
) -> None:
    await _play_computer(ctx, level, _Options(board, army, handicap, setup, first, clock))


@control(Control.ACCEPT)
async def accept(ctx: Context, challenge_id: int) -> None:
    message_id = ctx.reply.held_message_id
    record = await ctx.app.challenges.accept(
        ctx.request, challenge_id, message_id, partial(_open_thread, ctx)
    )
    if record.venue != ctx.request.venue:
        await ctx.reply.update(_in_thread_screen(record))
    await ctx.show(record)


@control(Control.DECLINE, Control.WITHDRAW)
async def call_off(ctx: Context, challenge_id: int) -> None:
    closed = await ctx.app.challenges.call_off(ctx.request, challenge_id)
    how = "withdrawn" if closed.challenger_id == ctx.member.id else "declined"
    await ctx.reply.update(closed_screen(closed, how))


@control(Control.REMATCH)
async def rematch(ctx: Context, game_id: int) -> None:
    old = await ctx.app.games.get(game_id)
    result = await ctx.app.challenges.rematch(ctx.request, old, partial(_open_thread, ctx))
    if isinstance(result, Challenge):
        await _post(ctx, result)
    else:
        await _show_new_game(ctx, result)


async def _terms(ctx: Context, options: _Options) -> tuple[Terms, str]:
    """With the server's settings filled in, and the language of the game."""
    terms = read_terms(
        board=options.board,
        army=options.army,
        handicap=options.handicap,
        setup=options.setup,
        first=First(options.first),
    )
    settings = await preferences.of_server(ctx.db, ctx.guild_id)
    clock = read_clock(options.clock) if options.clock else settings.clock
    terms = replace(terms, clock=clock, draw_claims=settings.draw_claims)
    return terms.with_rating(options.rated), settings.language or ctx.words.language


async def _issue(ctx: Context, opponent_id: int | None, options: _Options) -> None:
    terms, language = await _terms(ctx, options)
    await _post(ctx, await ctx.app.challenges.issue(ctx.request, opponent_id, terms, language))


async def _post(ctx: Context, issued: Challenge) -> None:
    missing = venues.missing_permissions(ctx.interaction)
    screen = challenge_screen(issued, await ctx.preferences(), missing)
    try:
        message_id = await ctx.app.publisher.post(issued.venue, screen, ctx.reply, str(issued.id))
    except DELIVERY_ERRORS:
        await ctx.app.challenges.discard(issued)
        raise
    if not await challenges.note_message(ctx.db, issued.id, message_id) and issued.rematch_of:
        # The other player pressed Rematch too, before this could be seen.
        await ctx.app.channels.remove(MessageRef(issued.venue.channel_id, message_id))


async def _play_computer(ctx: Context, level: int, options: _Options) -> None:
    if options.rated:
        raise CannotBeRated
    terms, language = await _terms(ctx, options)
    record = await ctx.app.challenges.play_computer(
        ctx.request, level, terms, language, partial(_open_thread, ctx)
    )
    await _show_new_game(ctx, record)
    if warning := permission_warning(ctx.words, venues.missing_permissions(ctx.interaction)):
        await ctx.reply.private(Screen(warning))


async def _show_new_game(ctx: Context, record: Record) -> None:
    if record.venue != ctx.request.venue:
        await ctx.reply.post(_in_thread_screen(record))
    await ctx.show(record)


def _in_thread_screen(record: Record) -> Screen:
    words = words_for(record.language)
    white, black = (describe.player(words, record.game.player(color)) for color in Color)
    thread = f"<#{record.venue.channel_id}>"
    return Screen(words("game-in-thread", white=white, black=black, thread=thread))


async def _open_thread(ctx: Context, game: Game) -> Venue | None:
    players = [game.player(color) for color in Color]
    names = [await ctx.app.names.of(ctx.words, player) for player in players]
    people = [player.id for player in players if isinstance(player, Person)]
    return await venues.open_thread(ctx.interaction, f"Chessling: {' – '.join(names)}", people)
