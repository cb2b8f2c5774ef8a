"""A game as a file, and stepping through one: export, import and the viewer."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice

import discord

from bot.commands.context import Context
from bot.commands.registry import Typing, command, control
from bot.locales import DEFAULT_LANGUAGE, quoted, words_for
from bot.opponent import jobs
from bot.service.store import NoSuchGame
from bot.ui import describe
from bot.ui.board import archive_buttons
from bot.ui.controls import Control
from bot.ui.lists import day_of, summary
from bot.ui.reading import remarks
from bot.ui.screen import MAX_OPTIONS, Screen, Upload, lines, small
from bot.ui.suggestions import Rows, row
from bot.ui.viewer import viewer_screen
from chessling import pgn
from chessling.fen import to_fen
from chessling.pieces import Color
from chessling.text import fold
from storage.records import Record

_IMPORT_COST = 10
_GAMES_SEARCHED = 200


async def _suggest_game(typing: Typing) -> Rows:
    words, rows = typing.words, []
    archive, guild_id = typing.service.archive, typing.venue.guild_id
    for game in await archive.summaries(guild_id, typing.user_id, _GAMES_SEARCHED):
        facts = summary(words, game.started_at, game.score, game.turn_count)
        remark = " · ".join(filter(None, [facts, typing.names.known(words, game.opponent)]))
        rows.append(row(str(game.game_id), remark))
    typed = fold(typing.text)
    return list(islice((row for row in rows if typed in fold(row.name)), MAX_OPTIONS))


@command("export", {"game": _suggest_game}, in_dms=True)
async def export(ctx: Context, game: str | None = None) -> None:
    if game:
        number = re.match(r"\s*#?([0-9]{1,18})\s*(?:·|$)", game)
        if not number:
            raise NoSuchGame
        await export_game(ctx, int(number[1]))
        return
    await _send_pgn(ctx, await ctx.service.archive.latest_game(ctx.request))


@control(Control.EXPORT)
async def export_game(ctx: Context, game_id: int) -> None:
    await _send_pgn(ctx, await ctx.service.archive.game(ctx.viewer, game_id))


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
    ctx.charge(_IMPORT_COST)
    reading = await ctx.in_worker(partial(pgn.read_pgn, await file.read()))
    game = reading.first
    await ctx.service.archive.keep_import(ctx.request, game)
    names = [quoted(game.tags[tag]) for tag in ("White", "Black") if tag in game.tags]
    note = small(" – ".join(names), *remarks(ctx.words, reading))
    await ctx.reply.private(await _import_viewer(ctx, ctx.request.id, game, 0, note))


@control(Control.STEP_IMPORT)
async def step_import(ctx: Context, import_id: int, turn: int, _button: int) -> None:
    game = await ctx.service.archive.imported(ctx.request, import_id)
    await ctx.reply.update(await _import_viewer(ctx, import_id, game, int(ctx.picked or turn)))


async def _send_pgn(ctx: Context, record: Record) -> None:
    english, words = words_for(DEFAULT_LANGUAGE), ctx.words
    white, black = [await ctx.names.of(english, record.game.player(color)) for color in Color]
    tags = {
        "Event": f"Chessling game {record.id}",
        "Site": "Discord",
        "Date": f"{day_of(record.started_at):%Y.%m.%d}",
        "Round": "-",
        "White": white,
        "Black": black,
    }
    game = replace(await ctx.service.archive.transcript(record), tags=tags)
    text = await ctx.in_worker(partial(pgn.write_pgn, game))
    upload = Upload(
        f"chessling-{record.id}.pgn", text.encode, lambda: words("refusal-cannot-attach")
    )
    fen = to_fen(record.game.position)
    await ctx.reply.private(Screen(words("export", game=str(record.id), fen=fen), [upload]))


async def _stored_viewer(ctx: Context, game_id: int, turn: int) -> Screen:
    record, words = await ctx.service.archive.game(ctx.viewer, game_id), ctx.words
    game = record.game
    seats = (f"{describe.DISCS[c]} {describe.player(words, game.player(c))}" for c in Color)
    heading = lines(
        " · ".join([f"**{words('game-number', game=str(game_id))}**", *seats]),
        describe.ending(words, game, game.outcome) if game.outcome else None,
    )
    transcript, source = await ctx.service.archive.transcript(record), (Control.STEP, game_id)
    reached, chosen = (
        await ctx.in_worker(partial(jobs.step_to, transcript, turn)),
        await ctx.preferences(),
    )
    extras = archive_buttons(words, game_id) if game.turn_count else ()
    return viewer_screen(words, heading, transcript, turn, reached, chosen, source, extras)


async def _import_viewer(
    ctx: Context, import_id: int, game: pgn.Transcript, turn: int, note: str = ""
) -> Screen:
    result = f" · {game.result}" if game.is_finished else ""
    heading = lines(ctx.words("import-title") + result, note)
    source = Control.STEP_IMPORT, import_id
    reached, chosen = (
        await ctx.in_worker(partial(jobs.step_to, game, turn)),
        await ctx.preferences(),
    )
    return viewer_screen(ctx.words, heading, game, turn, reached, chosen, source)
