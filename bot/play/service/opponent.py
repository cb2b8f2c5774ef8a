"""What the computer has to do in a game, and doing it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.core.commits import GameNews
from bot.core.runtime.reruns import Reruns
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.core.runtime.workers import TurnWorkers, Workers
from bot.play.service import thinking
from bot.play.service.dead_endings import after_solving, awaits_solving
from bot.play.service.games import Games, Stale
from bot.play.service.owed_work import OwedWork, needs_computer
from chessling.computer import LEVELS, Decision
from chessling.game import courtesies
from chessling.game.game import Event, Game
from chessling.game.outcome import Outcome
from chessling.game.players import Computer
from chessling.rules.legality import GameOver
from storage.records import StoredGame


def level_after(game: Game) -> int | None:
    """The level to play next, if a person has won this game against the computer."""
    winner = game.outcome and game.outcome.winner
    loser = winner and game.player(winner.opponent)
    if isinstance(loser, Computer) and loser.level < LEVELS[-1] and not game.terms.in_tournament:
        return loser.level + 1
    return None


@dataclass
class Opponent:
    _games: Games
    _owed_work: OwedWork
    _live: TurnWorkers
    _background: Workers
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._runs = Reruns(self._tasks)

    def hear(self, news: GameNews) -> None:
        if needs_computer(news.record):
            self._runs.ask(news.record.id, partial(self._answer, news.record.id))

    async def _answer(self, game_id: int) -> None:
        record = await self._games.get(game_id)
        if needs_computer(record) and (rule := await self._decide(record)):
            # If the game has changed meanwhile, the news of that change brings another run.
            with suppress(Stale, GameOver):
                await self._games.apply_computer_decision(record, rule, now())

    async def _decide(self, record: StoredGame) -> Callable[[Game], Game] | None:
        game, color = record.game, record.game.computer_color
        owner = frozenset(game.people.values())
        if color and game.draw_offer is color.opponent and game.event is not Event.OUT_OF_TIME:
            accepts = await self._live.run(owner, partial(thinking.accepts_draw, game, color))
            return partial(
                courtesies.accept_draw if accepts else courtesies.decline_draw, color=color
            )
        player = game.player(game.position.turn)
        if awaits_solving(record):
            # Only the computer's own turn is in a hurry. Otherwise the answer may take any time.
            in_a_hurry = isinstance(player, Computer)
            workers, sharer = (
                (self._live, owner) if in_a_hurry else (self._background, record.venue.guild_id)
            )
            is_dead = await workers.run(
                sharer, partial(thinking.is_dead, game.position, in_a_hurry=in_a_hurry)
            )
            if is_dead or game.event is Event.OUT_OF_TIME:
                return partial(after_solving, is_dead=bool(is_dead))
            if is_dead is not None:
                await self._owed_work.save_not_dead(record)
        if isinstance(player, Computer):
            choice = await self._live.think(owner, partial(thinking.choose, game, player.level))
            return partial(_carry_out, *choice)
        return None


def _carry_out(decision: Decision, was_hurried: bool, game: Game) -> Game:
    color = game.position.turn
    is_outnumbered = len(game.position.army(color)) < len(game.position.army(color.opponent))
    if game.claim and (decision.is_worse or (game.dead and is_outnumbered)):
        return game.end(Outcome(game.claim), color)
    played = game.play(color, decision.action, now())
    return replace(
        played,
        offers_to_resign=decision.is_hopeless and played.both_have_played,
        was_computer_hurried=game.was_computer_hurried or was_hurried,
    )
