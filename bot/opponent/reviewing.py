"""Going through a finished game with the computer."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from bot.opponent import jobs
from chessling.actions import Action
from chessling.game import QUIET_TURNS_TO_CLAIM
from chessling.pgn import Transcript
from chessling.pieces import Color
from chessling.position import Position
from chessling.turn import replay
from storage.reviews import TurnReview

_TURNS_PER_JOB = 8
"""Few, so that a live game never waits long behind a review."""
_MISTAKES_PER_PLAYER = 2
_LEAST_MISTAKE = 100


class Mistake(NamedTuple):
    turn: int
    """Counted from 1."""
    position: Position
    played: Action
    best: Action
    loss: int


def positions_of(game: Transcript) -> list[Position]:
    return [position for position, _ in replay(game.start, game.actions)]


def review_jobs(
    positions: Sequence[Position], actions: Sequence[Action]
) -> Iterator["partial[list[TurnReview]]"]:
    for first in range(0, len(actions), _TURNS_PER_JOB):
        back = min(positions[first].quiet_turns, QUIET_TURNS_TO_CLAIM, first)
        stretch = actions[first : first + _TURNS_PER_JOB]
        yield partial(jobs.assess, positions[first], positions[first - back : first], stretch)


def costliest(
    positions: Sequence[Position], actions: Sequence[Action], verdicts: Sequence[TurnReview]
) -> list[Mistake]:
    """Each player's worst turns, in the order of play."""
    mistakes = [
        Mistake(index + 1, positions[index], played, verdict.best, verdict.loss)
        for index, (played, verdict) in enumerate(zip(actions, verdicts, strict=True))
        if verdict.loss >= _LEAST_MISTAKE and verdict.best != played
    ]
    mistakes.sort(key=lambda mistake: -mistake.loss)
    by_color = ([m for m in mistakes if m.position.turn is color] for color in Color)
    worst = (mistake for own in by_color for mistake in own[:_MISTAKES_PER_PLAYER])
    return sorted(worst, key=lambda mistake: mistake.turn)
