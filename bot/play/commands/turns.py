"""Taking a turn, by command or by taps."""

from collections.abc import Callable

from bot.core.requests import GameRef
from bot.discord_io.context import Context
from bot.discord_io.registry import Suggester, Typing, command, control
from bot.discord_io.screens import suggestions
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.menus import Pick
from bot.discord_io.screens.suggestions import Rows
from bot.locales import Words
from bot.play.posts.publisher import Publisher
from bot.play.service.games import Games
from chessling.notation.typed import read_action, read_square
from chessling.notation.vocabulary import read_kind
from chessling.rules.actions import Action, Place, parse_uci
from chessling.rules.position import Position


def _on_turn(rows: Callable[[Words, Position, str], Rows]) -> Suggester:
    """Nothing is legal for someone who is not on turn."""

    async def suggest(typing: Typing) -> Rows:
        games = typing.parts[Games]
        position = await games.position_to_play(typing.venue.channel_id, typing.user_id)
        return rows(typing.words, position, typing.text) if position else []

    return suggest


_suggest_piece = _on_turn(suggestions.pieces)
_suggest_square = _on_turn(lambda _, position, typed: suggestions.squares(position, typed))


@command(
    "place",
    {"piece": _suggest_piece, "square": _suggest_square},
    in_dms=True,
    within=None,
    urgent=True,
)
async def place(ctx: Context, piece: str, square: str) -> None:
    await _take_turn(ctx, lambda _: Place(read_kind(piece), read_square(square)))


@command("move", {"move": _on_turn(suggestions.moves)}, in_dms=True, within=None, urgent=True)
async def move(ctx: Context, move: str) -> None:
    await _take_turn(ctx, lambda position: read_action(position, move))


@control(Control.PLAY, urgent=True)
async def play(ctx: Context, game_id: int, revision: int, _menu: int) -> None:
    await _take_turn(ctx, lambda _: parse_uci(ctx.picked or ""), GameRef(game_id, revision))


@control(Control.PICK, Control.BACK, urgent=True)
async def pick(ctx: Context, game_id: int, revision: int, _menu: int = 0) -> None:
    picked = Pick.read(ctx.picked) if ctx.picked else None
    await ctx.parts[Publisher].show_pick(ctx.request, GameRef(game_id, revision), picked, ctx.reply)


async def _take_turn(
    ctx: Context, read: Callable[[Position], Action], ref: GameRef | None = None
) -> None:
    ctx.played = (await ctx.parts[Games].play(ctx.request, read, ref)).game
