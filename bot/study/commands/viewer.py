"""Stepping through a stored or an imported game, and playing on from any of its turns."""

import discord
from discord.app_commands import Range

from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import Screen
from bot.locales import Words, describe, quoted
from bot.matchmaking.commands.challenge import announce_computer_game
from bot.study.screens.viewer import imported_source, stored_source, viewer_screen
from bot.study.service.viewer import Viewer
from bot.study.wording import remarks
from chessling.rules.pieces import Color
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
async def import_game(ctx: Context, file: discord.Attachment, game: Range[int, 1] = 1) -> None:
    viewer = ctx.parts[Viewer]
    import_id, reading = await viewer.import_file(ctx.request, file.size, file.read, game)
    await ctx.reply.private(await _import_viewer(ctx, import_id, 0, *remarks(ctx.words, reading)))


@control(Control.STEP_IMPORT)
async def step_import(ctx: Context, import_id: int, turn: int, _button: int) -> None:
    await ctx.reply.update(await _import_viewer(ctx, import_id, int(ctx.picked or turn)))


@control(Control.PLAY_FROM)
async def play_from(ctx: Context, game_id: int, turn: int) -> None:
    viewer, language = ctx.parts[Viewer], ctx.words.language
    begun = await viewer.play_from_game(ctx.request, ctx.access, game_id, turn, language)
    await announce_computer_game(ctx, begun)


@control(Control.PLAY_FROM_IMPORT)
async def play_from_import(ctx: Context, import_id: int, turn: int) -> None:
    viewer, language = ctx.parts[Viewer], ctx.words.language
    begun = await viewer.play_from_import(ctx.request, import_id, turn, language)
    await announce_computer_game(ctx, begun)


async def players_of(ctx: Context, words: Words, record: StoredGame) -> dict[Color, str]:
    """A name follows each mention, since a client may not know whom the mention stands for."""
    game = record.game
    known = await ctx.names.shown(record.venue.guild_id, game.people.values())
    names = {color: describe.player(words, game.player(color)) for color in Color}
    for color, user_id in game.people.items():
        if user_id in known:
            names[color] += f" {quoted(known[user_id])}"
    return names


async def _stored_viewer(ctx: Context, game_id: int, turn: int) -> Screen:
    viewer = ctx.parts[Viewer]
    (record, game), view = await viewer.game_at(ctx.request, ctx.access, game_id, turn)
    source = stored_source(ctx.words, record, game, await players_of(ctx, ctx.words, record))
    screen = viewer_screen(ctx.words, source, view, await ctx.preferences())
    return ctx.offering_live_board(screen, Control.LIVE_TRY, game_id, view.step.turn)


async def _import_viewer(ctx: Context, import_id: int, turn: int, *remarks: str) -> Screen:
    game, view = await ctx.parts[Viewer].import_at(ctx.request, import_id, turn)
    source = imported_source(ctx.words, import_id, game, *remarks)
    return viewer_screen(ctx.words, source, view, await ctx.preferences())
