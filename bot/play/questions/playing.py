"""The questions of a game's page: taking a turn, and all that players ask for."""

from bot.core.requests import GameRef
from bot.play.service.games import Games
from bot.play.service.hints import Hints
from bot.play.service.watching import Watching
from bot.play.wording import coaching
from bot.web.questions import Context, Number, Text, question
from chessling.copying import copy_with
from chessling.game.courtesies import Courtesy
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

    request = copy_with(ctx.request, thinking_time=thinking_time)
    ctx.played = (await ctx.parts[Games].play(request, read, GameRef(game, revision))).game


def _add_question(courtesy: Courtesy) -> None:
    @question(courtesy, urgent=True, guests=True)
    async def asked(ctx: Context, game: Number, revision: Number | None = None) -> None:
        await ctx.parts[Games].ask(ctx.request, courtesy, GameRef(game, revision))


# A page claims a draw by asking for one, and a hint has an answer of its own.
for _courtesy in set(Courtesy) - {Courtesy.CLAIM_DRAW, Courtesy.HINT}:
    _add_question(_courtesy)


@question("hint")
async def hint(ctx: Context, game: Number, revision: Number) -> dict[str, str] | None:
    if not (given := await ctx.parts[Hints].give(ctx.request, GameRef(game, revision))):
        return None
    text = coaching.game_hint(ctx.words, given.game.position, given.hint)
    return {"action": str(given.hint.action), "text": text}


@question("aftermath", guests=True)
async def aftermath(ctx: Context, game: Number) -> dict[str, object]:
    score, next_level = await ctx.parts[Watching].aftermath(ctx.page.user_id, game)
    return {"score": score, "nextLevel": next_level}
