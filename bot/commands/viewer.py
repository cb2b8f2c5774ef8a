"""Stepping through a stored or an imported game, and playing on from any of its turns."""

from functools import partial

import discord

from bot.commands.challenge import play_on
from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.locales import Words, quoted
from bot.runtime import costs
from bot.service import reviewing
from bot.ui import describe
from bot.ui.controls import Control
from bot.ui.reading import remarks
from bot.ui.screen import Screen
from bot.ui.viewer import Source, imported_source, stored_source, viewer_screen
from chessling import pgn
from chessling.pieces import Color
from chessling.players import Computer
from storage.records import StoredGame


@control(Control.OPEN)
async def open_game(ctx: Context) -> None:
    await open_at(ctx, int(ctx.picked or 0), turn=0)


@control(Control.STUDY)
async def open_at(ctx: Context, game_id: int, turn: int) -> None:
    await ctx.reply.private(await _stored_viewer(ctx, game_id, turn))


@control(Control.STEP)
async def step(ctx: Context, game_id: int, turn: int, _button: int) -> None:
    await ctx.reply.update(await _stored_viewer(ctx, game_id, int(ctx.picked or turn)))


@command("import")
async def import_game(ctx: Context, file: discord.Attachment) -> None:
    if file.size > pgn.MAX_BYTES:
        raise pgn.PgnTooLarge
    ctx.charge(costs.IMPORT)
    reading = await ctx.in_worker(partial(pgn.read_pgn, await file.read()))
    import_id = await ctx.service.archive.keep_import(ctx.request, reading.first)
    source = imported_source(ctx.words, import_id, reading.first, *remarks(ctx.words, reading))
    await ctx.reply.private(await _viewer(ctx, source, 0))


@control(Control.STEP_IMPORT)
async def step_import(ctx: Context, import_id: int, turn: int, _button: int) -> None:
    game = await ctx.service.archive.imported(ctx.request, import_id)
    source = imported_source(ctx.words, import_id, game)
    await ctx.reply.update(await _viewer(ctx, source, int(ctx.picked or turn)))


@control(Control.PLAY_FROM)
async def play_from(ctx: Context, game_id: int, turn: int) -> None:
    record = await ctx.service.archive.finished_game(ctx.access, game_id)
    players = map(record.game.player, Color)
    level = next((player.level for player in players if isinstance(player, Computer)), None)
    await _play_on(ctx, await ctx.service.archive.transcript(record), turn, level)


@control(Control.PLAY_FROM_IMPORT)
async def play_from_import(ctx: Context, import_id: int, turn: int) -> None:
    await _play_on(ctx, await ctx.service.archive.imported(ctx.request, import_id), turn, None)


async def players_of(ctx: Context, words: Words, record: StoredGame) -> dict[Color, str]:
    """With each person's name, since a client may not know whom a mention stands for."""
    game = record.game
    known = await ctx.names.shown(record.venue.guild_id, game.people.values())
    names = {color: describe.player(words, game.player(color)) for color in Color}
    for color, user_id in game.people.items():
        if user_id in known:
            names[color] += f" {quoted(known[user_id])}"
    return names


async def _play_on(ctx: Context, game: pgn.Transcript, turn: int, level: int | None) -> None:
    moment = await ctx.in_worker(partial(reviewing.step_to, game, turn))
    await play_on(ctx, moment.position, level)


async def _stored_viewer(ctx: Context, game_id: int, turn: int) -> Screen:
    record = await ctx.service.archive.game(ctx.access, game_id)
    game = await ctx.service.archive.transcript(record)
    source = stored_source(ctx.words, record, game, await players_of(ctx, ctx.words, record))
    return await _viewer(ctx, source, turn, is_ongoing=not record.game.outcome)


async def _viewer(ctx: Context, source: Source, turn: int, *, is_ongoing: bool = False) -> Screen:
    if is_ongoing:
        job = partial(reviewing.step_to, source.game, turn)
    else:
        # Or an export and an import would be a hint that is not counted.
        in_play = await ctx.service.archive.arrangements_in_play(ctx.request, computer_too=True)
        job = partial(reviewing.study, source.game, turn, in_play)
    return viewer_screen(ctx.words, source, await ctx.in_worker(job), await ctx.preferences())
