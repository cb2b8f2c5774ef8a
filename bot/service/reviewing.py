"""Going through a game with the computer. These run in worker processes."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from bot.service.thinking import THINKING_SECONDS, stop_after
from chessling.actions import Action
from chessling.computer.review import examine, opinion
from chessling.pgn import Transcript
from chessling.position import Position
from chessling.review import Opinion, Story, TurnReview, scores_after, stands_among, worst_mistakes
from chessling.rules import has_legal_action, play, winner
from chessling.turn import Played, replay

_TURNS_PER_JOB = 8
"""Few, so that nobody waits long behind a review."""


class Moment(NamedTuple):
    """A game after so many turns."""

    turn: int
    position: Position
    played: Played | None
    opinion: Opinion | None = None
    is_in_play: bool = False
    """The asker has this position against a person."""


def step_to(game: Transcript, turn: int) -> Moment:
    actions = game.actions[: max(0, turn)]
    *_, (position, played) = replay(reduce(play, actions[:-1], game.start), actions[-1:])
    return Moment(len(actions), position, played)


def study(game: Transcript, turn: int, in_play: Container[str]) -> Moment:
    moment = step_to(game, turn)
    position = moment.position
    if winner(position) or not has_legal_action(position):
        return moment
    if stands_among(position, in_play):
        return moment._replace(is_in_play=True)
    return moment._replace(opinion=opinion(_afresh(position), stop_after(THINKING_SECONDS)))


def passes_through(game: Transcript, arrangements: Container[str]) -> bool:
    return any(stands_among(position, arrangements) for position in _positions(game))


def stretches(actions: Sequence[Action]) -> list[Sequence[Action]]:
    return [actions[at : at + _TURNS_PER_JOB] for at in range(0, len(actions), _TURNS_PER_JOB)]


def examine_stretch(
    position: Position, actions: Sequence[Action]
) -> tuple[list[TurnReview], Position]:
    """With the position from which the next stretch starts."""
    verdicts = []
    for action in actions:
        verdicts.append(examine(_afresh(position), (), action, stop_after(THINKING_SECONDS)))
        position = play(position, action)
    return verdicts, position


def story_of(game: Transcript, verdicts: Sequence[TurnReview]) -> Story:
    positions = _positions(game)
    mistakes = worst_mistakes(positions, game.actions, verdicts)
    return Story(scores_after(positions, verdicts), mistakes)


def _positions(game: Transcript) -> list[Position]:
    return list(accumulate(game.actions, play, initial=game.start))


def _afresh(position: Position) -> Position:
    """The search lets a lead fade with quiet turns, so giving a piece away would seem to help."""
    return replace(position, quiet_turns=0)
