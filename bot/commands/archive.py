"""A game as a file."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice

from bot.commands.context import Context
from bot.commands.registry import Typing, command, control
from bot.locales import DEFAULT_LANGUAGE, words_for
from bot.service import reviewing
from bot.service.store import NoSuchGame
from bot.ui.controls import Control
from bot.ui.lists import day_of, summary
from bot.ui.screen import MAX_OPTIONS, Screen, Upload
from bot.ui.suggestions import Rows, row
from chessling import pgn
from chessling.fen import to_fen
from chessling.pieces import Color
from chessling.text import fold
from storage.records import StoredGame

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
    await _send_game(ctx, await ctx.service.archive.latest_game(ctx.request))


@control(Control.EXPORT)
async def export_game(ctx: Context, game_id: int) -> None:
    await _send_game(ctx, await ctx.service.archive.game(ctx.access, game_id))


@control(Control.EXPORT_TURN)
async def export_turn(ctx: Context, game_id: int, turn: int) -> None:
    game = await _tagged(ctx, await ctx.service.archive.game(ctx.access, game_id))
    await _send_turn(ctx, game, turn, f"chessling-{game_id}.pgn")


@control(Control.EXPORT_IMPORT)
async def export_import(ctx: Context, import_id: int, turn: int) -> None:
    game = await ctx.service.archive.imported(ctx.request, import_id)
    await _send_turn(ctx, game, turn, "chessling.pgn")


async def _send_game(ctx: Context, record: StoredGame) -> None:
    text = ctx.words("export", game=str(record.id), fen=to_fen(record.game.position))
    await _send(ctx, text, await _tagged(ctx, record), f"chessling-{record.id}.pgn")


async def _send_turn(ctx: Context, game: pgn.Transcript, turn: int, name: str) -> None:
    moment = await ctx.in_worker(partial(reviewing.step_to, game, turn))
    text = ctx.words("export-turn", turn=moment.turn, fen=to_fen(moment.position))
    await _send(ctx, text, game, name)


async def _send(ctx: Context, text: str, game: pgn.Transcript, name: str) -> None:
    written = await ctx.in_worker(partial(pgn.write_pgn, game))
    upload = Upload(name, written.encode, lambda: ctx.words("refusal-cannot-attach"))
    await ctx.reply.private(Screen(text, [upload]))


async def _tagged(ctx: Context, record: StoredGame) -> pgn.Transcript:
    english = words_for(DEFAULT_LANGUAGE)
    white, black = [await ctx.names.of(english, record.game.player(color)) for color in Color]
    tags = {
        "Event": f"Chessling game {record.id}",
        "Site": "Discord",
        "Date": f"{day_of(record.started_at):%Y.%m.%d}",
        "Round": "-",
        "White": white,
        "Black": black,
    }
    return replace(await ctx.service.archive.transcript(record), tags=tags)
