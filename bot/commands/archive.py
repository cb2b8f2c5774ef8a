"""A game as a file, and stepping through one: export, import and the viewer."""

import asyncio
import re
from dataclasses import replace

import discord

from bot.app import App
from bot.commands.context import Context
from bot.commands.registry import Interaction, command, control
from bot.locales import DEFAULT_LANGUAGE, Words, quoted, words_for
from bot.service.games import NoSuchGame
from bot.ui import describe
from bot.ui.board import archive_buttons
from bot.ui.controls import Control
from bot.ui.lists import day_of, summary
from bot.ui.screen import MAX_OPTIONS, Screen, Upload, lines, small
from bot.ui.suggestions import Rows, row
from bot.ui.viewer import viewer_screen
from chessling import pgn
from chessling.fen import to_fen
from chessling.pieces import Color
from chessling.refusal import Refusal
from chessling.text import fold
from storage import history, imports, loading
from storage.history import Viewer
from storage.records import Record

_IMPORT_COST = 10
_GAMES_SEARCHED = 200


class NoGamesYet(Refusal):
    pass


class ImportGone(Refusal):
    kept: int = imports.KEPT_PER_USER


async def _suggest_game(app: App, interaction: Interaction, words: Words, typed: str) -> Rows:
    me, rows = interaction.user.id, []
    for record in await history.finished_games(
        app.db, interaction.guild_id or 0, me, Viewer(me, ()), limit=_GAMES_SEARCHED
    ):
        color = record.game.color_of(me) or Color.WHITE
        opponent = app.names.known(words, record.game.player(color.opponent))
        remark = " · ".join(filter(None, [summary(words, record, me), opponent]))
        rows.append(row(str(record.id), remark))
    return [choice for choice in rows if fold(typed) in fold(choice.name)][:MAX_OPTIONS]


@command("export", {"game": _suggest_game})
async def export(ctx: Context, game: str | None = None) -> None:
    if game:
        number = re.match(r"\s*#?([0-9]{1,18})\s*(?:·|$)", game)
        if not number:
            raise NoSuchGame
        await export_game(ctx, int(number[1]))
        return
    record = await loading.ongoing_game(ctx.db, ctx.request.venue.channel_id, ctx.member.id)
    record = record or await history.latest_game(ctx.db, ctx.guild_id, ctx.member.id)
    if record is None:
        raise NoGamesYet
    await _send_pgn(ctx, record)


@control(Control.EXPORT)
async def export_game(ctx: Context, game_id: int) -> None:
    await _send_pgn(ctx, await ctx.visible_game(game_id))


@control(Control.OPEN)
async def open_game(ctx: Context) -> None:
    await ctx.reply.private(await _stored_viewer(ctx, int(ctx.picked or 0), turn=0))


@control(Control.STEP)
async def step(ctx: Context, game_id: int, turn: int, _button: int) -> None:
    await ctx.reply.update(await _stored_viewer(ctx, game_id, int(ctx.picked or turn)))


@command("import")
async def import_game(ctx: Context, file: discord.Attachment) -> None:
    if file.size > pgn.MAX_BYTES:
        raise pgn.PgnTooLarge
    ctx.app.rate_limit.admit(ctx.member.id, _IMPORT_COST)
    reading = await asyncio.to_thread(pgn.read_pgn, await file.read())
    game = reading.first
    await imports.save(ctx.db, ctx.request.id, ctx.member.id, game)
    names = [quoted(game.tags[tag]) for tag in ("White", "Black") if tag in game.tags]
    note = small(" – ".join(names), ctx.words("import-first") if reading.more_games else None)
    await ctx.reply.private(await _import_viewer(ctx, ctx.request.id, game, 0, note))


@control(Control.STEP_IMPORT)
async def step_import(ctx: Context, import_id: int, turn: int, _button: int) -> None:
    game = await imports.load(ctx.db, import_id, ctx.member.id)
    if game is None:
        raise ImportGone
    await ctx.reply.update(await _import_viewer(ctx, import_id, game, int(ctx.picked or turn)))


async def _send_pgn(ctx: Context, record: Record) -> None:
    english, words = words_for(DEFAULT_LANGUAGE), ctx.words
    white, black = [await ctx.app.names.of(english, record.game.player(color)) for color in Color]
    tags = {
        "Event": f"Chessling game {record.id}",
        "Site": "Discord",
        "Date": f"{day_of(record):%Y.%m.%d}",
        "Round": "-",
        "White": white,
        "Black": black,
    }
    game = replace(await loading.transcript(ctx.db, record), tags=tags)
    text = await asyncio.to_thread(pgn.write_pgn, game)
    upload = Upload(
        f"chessling-{record.id}.pgn", text.encode, lambda: words("refusal-cannot-attach")
    )
    fen = to_fen(record.game.position)
    await ctx.reply.private(Screen(words("export", game=str(record.id), fen=fen), [upload]))


async def _stored_viewer(ctx: Context, game_id: int, turn: int) -> Screen:
    record, words = await ctx.visible_game(game_id), ctx.words
    game = record.game
    seats = (f"{describe.DISCS[c]} {describe.player(words, game.player(c))}" for c in Color)
    heading = lines(
        " · ".join([f"**{words('game-number', game=str(game_id))}**", *seats]),
        describe.ending(words, game, game.outcome) if game.outcome else None,
    )
    return await asyncio.to_thread(
        viewer_screen,
        words,
        heading,
        await loading.transcript(ctx.db, record),
        turn,
        await ctx.preferences(),
        (Control.STEP, game_id),
        archive_buttons(words, game_id) if game.turn_count else (),
    )


async def _import_viewer(
    ctx: Context, import_id: int, game: pgn.Transcript, turn: int, note: str = ""
) -> Screen:
    result = f" · {game.result}" if game.is_finished else ""
    heading = lines(ctx.words("import-title") + result, note)
    source = Control.STEP_IMPORT, import_id
    chosen = await ctx.preferences()
    return await asyncio.to_thread(viewer_screen, ctx.words, heading, game, turn, chosen, source)
