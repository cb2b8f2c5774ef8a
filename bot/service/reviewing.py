"""Going through a game or an exercise with the computer. These run in worker processes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from bot.service.thinking import THINKING_SECONDS, stop_after
from chessling.actions import Action
from chessling.computer.refutation import refute
from chessling.computer.review import examine, opinion
from chessling.exercise import Attempt, Line
from chessling.fair_play import Guard
from chessling.game import Game
from chessling.pgn import Transcript
from chessling.pieces import Color
from chessling.players import Computer
from chessling.position import Position
from chessling.review import Opinion, Story, TurnReview, find_mistakes, scores_after
from chessling.rules import has_legal_action, play
from chessling.turn import Played, replay

_TURNS_PER_JOB = 8
"""A review is cut into small jobs, so that nobody waits long behind it."""
_REFUTING_SECONDS = 0.5


class Moment(NamedTuple):
    """A game after a given number of turns."""

    turn: int
    position: Position
    played: Played | None
    opinion: Opinion | None = None
    is_in_play: bool = False
    """The position comes from an ongoing game of the asker's, so it gets no opinion."""


def step_to(game: Transcript, turn: int) -> Moment:
    actions = game.actions[: max(0, turn)]
    *_, (position, played) = replay(reduce(play, actions[:-1], game.start), actions[-1:])
    return Moment(len(actions), position, played)


def step_along(game: Transcript, turn: int, guard: Guard) -> Moment:
    """For turns that the asker wrote: all that follows a position in play is in play too."""
    moment = step_to(game, turn)
    path = replace(game, actions=game.actions[: moment.turn])
    return moment._replace(is_in_play=passes_through(path, guard))


def study(game: Transcript, turn: int, guard: Guard) -> Moment:
    return _with_opinion(step_to(game, turn), guard)


def study_import(game: Transcript, turn: int, guard: Guard) -> Moment:
    return _with_opinion(step_along(game, turn, guard), guard)


def passes_through(game: Transcript, guard: Guard) -> bool:
    return bool(guard.live) and any(map(guard.games_at, positions_of(game)))


def computer_level(game: Game) -> int | None:
    players = map(game.player, Color)
    return next((player.level for player in players if isinstance(player, Computer)), None)


def stretches(actions: Sequence[Action]) -> list[Sequence[Action]]:
    return [actions[at : at + _TURNS_PER_JOB] for at in range(0, len(actions), _TURNS_PER_JOB)]


def examine_stretch(
    position: Position, actions: Sequence[Action]
) -> tuple[list[TurnReview], Position]:
    """Also returns the position from which the next stretch starts."""
    verdicts = []
    for action in actions:
        verdicts.append(examine(afresh(position), (), action, stop_after(THINKING_SECONDS)))
        position = play(position, action)
    return verdicts, position


def story_of(game: Transcript, verdicts: Sequence[TurnReview]) -> Story:
    positions = positions_of(game)
    mistakes = find_mistakes(positions, game.actions, verdicts)
    return Story(scores_after(positions, verdicts), mistakes)


def refutation(attempt: Attempt, wrong: Action) -> Line:
    return refute(attempt, wrong, stop_after(_REFUTING_SECONDS))


def positions_of(game: Transcript) -> list[Position]:
    return list(accumulate(game.actions, play, initial=game.start))


def afresh(position: Position) -> Position:
    """Reset the count of quiet turns. A high count lowers the score of a lead, and then giving a
    piece away would seem to help.
    """
    return replace(position, quiet_turns=0)


def _with_opinion(moment: Moment, guard: Guard) -> Moment:
    position = moment.position
    if not has_legal_action(position):
        return moment._replace(is_in_play=False)
    if moment.is_in_play or guard.game_behind(position):
        return moment._replace(is_in_play=True)
    return moment._replace(opinion=opinion(afresh(position), stop_after(THINKING_SECONDS)))
