"""Exporting a game as a PGN file."""

import re
from functools import partial
from itertools import islice

from bot.core.store import NoSuchGame
from bot.discord_io.context import Context
from bot.discord_io.registry import Typing, command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import MAX_OPTIONS, Screen, Upload
from bot.discord_io.screens.suggestions import Rows, row
from bot.play.screens.lists import summary
from bot.study.service.archive import Archive
from chessling.notation import pgn
from chessling.notation.fen import to_fen
from chessling.notation.text import fold

_GAMES_SEARCHED = 200


async def _suggest_game(typing: Typing) -> Rows:
    words, rows = typing.words, []
    archive, guild_id = typing.parts[Archive], typing.venue.guild_id
    for game in await archive.summaries(guild_id, typing.user_id, _GAMES_SEARCHED):
        facts = summary(words, game)
        opponent = typing.names.known(words, guild_id, game.opponent)
        remark = " · ".join(filter(None, [facts, opponent]))
        rows.append(row(str(game.game_id), remark))
    typed = fold(typing.text)
    return list(islice((row for row in rows if typed in fold(row.name)), MAX_OPTIONS))


@command("export", {"game": _suggest_game}, in_dms=True)
async def export(ctx: Context, game: str | None = None) -> None:
    if not game:
        await export_game(ctx, (await ctx.parts[Archive].latest_game(ctx.request)).id)
    elif number := re.match(r"\s*#?([0-9]{1,18})\s*(?:·|$)", game):
        await export_game(ctx, int(number[1]))
    else:
        raise NoSuchGame


@control(Control.EXPORT)
async def export_game(ctx: Context, game_id: int) -> None:
    record, game = await ctx.parts[Archive].export(ctx.access, game_id, ctx.names.shown)
    text = ctx.words("export", game=str(game_id), fen=to_fen(record.game.position))
    await _send(ctx, text, game, f"chessling-{game_id}.pgn")


@control(Control.EXPORT_TURN)
async def export_turn(ctx: Context, game_id: int, turn: int) -> None:
    _, game = await ctx.parts[Archive].export(ctx.access, game_id, ctx.names.shown)
    await _send_turn(ctx, game, turn, f"chessling-{game_id}.pgn")


@control(Control.EXPORT_IMPORT)
async def export_import(ctx: Context, import_id: int, turn: int) -> None:
    game = await ctx.parts[Archive].imported(ctx.request, import_id)
    await _send_turn(ctx, game, turn, "chessling.pgn")


async def _send_turn(ctx: Context, game: pgn.Transcript, turn: int, name: str) -> None:
    step = await ctx.parts[Archive].step_to(ctx.user_id, game, turn)
    text = ctx.words("export-turn", turn=step.turn, fen=to_fen(step.position))
    await _send(ctx, text, game, name)


async def _send(ctx: Context, text: str, game: pgn.Transcript, name: str) -> None:
    written = await ctx.in_worker(partial(pgn.write_pgn, game))
    upload = Upload(name, written.encode, lambda: ctx.words("refusal-cannot-attach"))
    await ctx.reply.private(Screen(text, [upload]))
