"""What the computer has to do in a game, and doing it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.opponent import jobs
from bot.opponent.workers import Workers
from bot.runtime.time import now
from chessling import courtesies
from chessling.computer import Decision, is_solvable
from chessling.game import Event, Game
from chessling.outcome import Outcome
from chessling.pieces import Color
from chessling.players import Computer

QUIET_TURNS_BEFORE_VERDICT = 10

Change = Callable[[Game], Game]


def has_work(game: Game) -> bool:
    if game.outcome:
        return False
    color = game.computer_color
    must_answer = color and (game.position.turn is color or game.draw_offer is color.opponent)
    return bool(must_answer) or _awaits_verdict(game)


async def decide(game: Game, workers: Workers) -> Change | None:
    """The next thing to do, if there is any after all."""
    color = game.computer_color
    if color and game.draw_offer is color.opponent:
        accepts = await workers.run(partial(jobs.accepts_draw, game, color))
        return partial(courtesies.accept_draw if accepts else courtesies.decline_draw, color=color)
    if _awaits_verdict(game) and await workers.run(partial(jobs.is_dead, game.position)):
        return _declare_dead
    if isinstance(player := game.player(game.position.turn), Computer):
        decision = await workers.think(partial(jobs.choose, game, player.level))
        return partial(_carry_out, decision, game.position.turn)
    return None


def _awaits_verdict(game: Game) -> bool:
    position = game.position
    is_drifting = position.quiet_turns >= QUIET_TURNS_BEFORE_VERDICT
    return is_drifting and not game.dead and is_solvable(position)


def _carry_out(decision: Decision, color: Color, game: Game) -> Game:
    is_outnumbered = len(game.position.army(color)) < len(game.position.army(color.opponent))
    if game.claim and (decision.is_worse or (game.dead and is_outnumbered)):
        return game.end(Outcome(game.claim), color)
    return game.play(color, decision.action, now())


def _declare_dead(game: Game) -> Game:
    return replace(game.after(Event.FOUND_DEAD), dead=True)
