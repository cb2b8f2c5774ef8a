"""Taking a turn, by command or by taps."""

from collections.abc import Callable

from bot.app import App
from bot.commands.context import Context
from bot.commands.registry import Interaction, Suggester, command, control
from bot.locales import Words
from bot.runtime.time import now
from bot.service.requests import GameRef
from bot.ui import suggestions
from bot.ui.controls import Control
from bot.ui.menus import Pick
from bot.ui.suggestions import Rows
from chessling.actions import Action, Place, parse_uci
from chessling.clock import SECOND
from chessling.game import Game
from chessling.pieces import Color
from chessling.position import Position
from chessling.typed import read_action, read_square
from chessling.vocabulary import read_kind
from storage import loading

_MOST_TAPS_IN_A_TURN = 4


def _on_turn(rows: Callable[[Words, Position, str], Rows]) -> Suggester:
    """Nothing is legal for someone who is not on turn."""

    async def suggest(app: App, interaction: Interaction, words: Words, typed: str) -> Rows:
        user_id = interaction.user.id
        record = await loading.ongoing_game(app.db, interaction.channel_id or 0, user_id)
        if record is None or record.game.color_of(user_id) is not record.game.position.turn:
            return []
        return rows(words, record.game.position, typed)

    return suggest


_suggest_piece = _on_turn(suggestions.pieces)
_suggest_square = _on_turn(lambda _, position, typed: suggestions.squares(position, typed))


@command("place", {"piece": _suggest_piece, "square": _suggest_square}, top_level=True)
async def place(ctx: Context, piece: str, square: str) -> None:
    await _take_turn(ctx, lambda _: Place(read_kind(piece), read_square(square)))


@command("move", {"move": _on_turn(suggestions.moves)}, top_level=True)
async def move(ctx: Context, move: str) -> None:
    await _take_turn(ctx, lambda position: read_action(position, move))


@control(Control.PLAY)
async def play(ctx: Context, game_id: int, revision: int, _menu: int) -> None:
    await _take_turn(ctx, lambda _: parse_uci(ctx.picked or ""), GameRef(game_id, revision))


@control(Control.PICK, Control.BACK)
async def pick(ctx: Context, game_id: int, revision: int, _menu: int = 0) -> None:
    # Under the lock, so that this drawing cannot land on top of a newer position.
    async with ctx.app.publisher.locks[game_id]:
        record, color = await ctx.app.games.seat(ctx.request, GameRef(game_id, revision))
        record.game.require_turn(color)
        chosen = Pick.read(ctx.picked) if ctx.picked else None
        await ctx.app.publisher.redraw(record, ctx.reply, chosen)


async def _take_turn(
    ctx: Context, read: Callable[[Position], Action], ref: GameRef | None = None
) -> None:
    def rule(game: Game, color: Color) -> Game:
        game.require_turn(color)
        return game.play(color, read(game.position), ctx.request.at)

    await ctx.act(rule, ref)
    ctx.app.metrics.turn_seconds.observe((now() - ctx.request.at) / SECOND)
    # However fast, playing is not flooding.
    ctx.app.rate_limit.refund(ctx.member.id, _MOST_TAPS_IN_A_TURN)
