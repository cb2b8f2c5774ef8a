"""The questions of a game's page: taking a turn, and all that players ask for."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.core.requests import GameRef, Request
from bot.play.service.games import Games
from bot.play.service.hints import Hints
from bot.play.service.results import Results
from bot.play.wording import coaching
from bot.web.questions import Context, Number, Text, question
from chessling.notation.typed import read_action
from chessling.rules.actions import Action, parse_uci
from chessling.rules.position import Position


@question("play", urgent=True, guests=True)
async def play(
    ctx: Context,
    game: Number,
    revision: Number,
    action: Text,
    thinking_time: Number | None = None,
    is_typed: bool = False,
) -> None:
    def read(position: Position) -> Action:
        return read_action(position, action) if is_typed else parse_uci(action)

    request = replace(ctx.request, thinking_time=thinking_time)
    ctx.played = (await ctx.parts[Games].play(request, read, GameRef(game, revision))).game


def _on_question(
    name: str, operation: Callable[[Games, Request, GameRef], Awaitable[object]]
) -> None:
    @question(name, urgent=True, guests=True)
    async def asked(ctx: Context, game: Number, revision: Number | None = None) -> None:
        await operation(ctx.parts[Games], ctx.request, GameRef(game, revision))


_on_question("draw", Games.offer_draw)
_on_question("accept-draw", Games.accept_draw)
_on_question("decline-draw", Games.decline_draw)
_on_question("takeback", Games.ask_takeback)
_on_question("accept-takeback", Games.accept_takeback)
_on_question("decline-takeback", Games.decline_takeback)
_on_question("take-win", Games.take_win)
_on_question("resign", Games.resign)
_on_question("abort", Games.abort)


@question("hint")
async def hint(ctx: Context, game: Number, revision: Number) -> dict[str, str] | None:
    if not (given := await ctx.parts[Hints].give(ctx.request, GameRef(game, revision))):
        return None
    text = coaching.game_hint(ctx.words, given.game.position, given.hint)
    return {"action": str(given.hint.action), "text": text}


@question("aftermath", guests=True)
async def aftermath(ctx: Context, game: Number) -> dict[str, object]:
    score, next_level = await ctx.parts[Results].aftermath(ctx.page.user_id, game)
    return {"score": score, "nextLevel": next_level}
