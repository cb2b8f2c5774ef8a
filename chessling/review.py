"""A game's story, from the computer's opinion of each turn: who led, and the worst mistakes."""

from collections.abc import Container, Sequence
from dataclasses import replace
from math import exp
from typing import NamedTuple

from chessling.actions import Action
from chessling.fen import arrangement
from chessling.pieces import Color
from chessling.position import Position

EDGE = 100
"""The least score with which a side stands better."""
FORCED = 20_000
"""A score of this size stands for a result that can be forced."""

_SCALE = 450
"""Half as wide again as fits the computer's own games, since people throw leads away."""
_MISTAKES_PER_PLAYER = 2
_LEAST_LOSS = 100
_LEAST_POINTS = 2
_LEAST_CHANCES = 0.1
_DECISIVE_CHANCES = 0.3


class Opinion(NamedTuple):
    score: int
    """For White. A knight is worth about 300."""
    best: Action


class TurnReview(NamedTuple):
    score: int
    """For White, before the turn."""
    best: Action
    """The action played, if none was found to be better."""
    loss: int
    """How far the action lowered the score for its player."""
    points: int
    """The material that it cost, beside the best action."""
    reply: Action | None
    """The opponent's best answer to an action that was not the best."""


class Mistake(NamedTuple):
    turn: int
    """Counted from 1."""
    position: Position
    played: Action
    verdict: TurnReview

    @property
    def chances_lost(self) -> float:
        before, after = self._scores
        return winning_chances(before) - winning_chances(after)

    @property
    def is_decisive(self) -> bool:
        """It threw away a forced win, or allowed one in a game that was not yet lost."""
        before, after = self._scores
        return max(before, -after) >= FORCED and self.chances_lost >= _DECISIVE_CHANCES

    @property
    def costs_material(self) -> bool:
        return self.verdict.points >= _LEAST_POINTS

    @property
    def _scores(self) -> tuple[int, int]:
        before = _sign(self.position) * self.verdict.score
        return before, before - self.verdict.loss


class Story(NamedTuple):
    scores: list[int]
    """White's advantage after each turn."""
    mistakes: list[Mistake]


def stands_among(position: Position, arrangements: Container[str]) -> bool:
    """Also with the colours swapped. An empty board does not count, since it is every game's."""
    swapped = replace(position.with_colors_swapped(), turn=position.turn.opponent)
    return any(position.cells) and any(arrangement(p) in arrangements for p in (position, swapped))


def winning_chances(score: int) -> float:
    """From 0 to 1; a draw counts as half a win."""
    return 1 / (1 + exp(-score / _SCALE))


def scores_after(positions: Sequence[Position], verdicts: Sequence[TurnReview]) -> list[int]:
    """White's advantage after each turn, the last one included."""
    last = verdicts[-1]
    final = last.score - _sign(positions[len(verdicts) - 1]) * last.loss
    return [*(verdict.score for verdict in verdicts[1:]), final]


def worst_mistakes(
    positions: Sequence[Position], actions: Sequence[Action], verdicts: Sequence[TurnReview]
) -> list[Mistake]:
    """Those that cost each player the most winning chances, in the order of play.

    In a game that is already decided even a queen costs next to no chances, so each player's
    greatest loss of material is among them too.
    """
    turns = (
        Mistake(index + 1, positions[index], played, verdict)
        for index, (played, verdict) in enumerate(zip(actions, verdicts, strict=True))
        if verdict.loss >= _LEAST_LOSS
    )
    mistakes = [
        turn for turn in turns if turn.costs_material or turn.chances_lost >= _LEAST_CHANCES
    ]
    mistakes.sort(key=lambda mistake: -mistake.chances_lost)
    worst = set()
    for color in Color:
        if own := [mistake for mistake in mistakes if mistake.position.turn is color]:
            worst |= {*own[:_MISTAKES_PER_PLAYER], max(own, key=lambda m: m.verdict.points)}
    return sorted(worst, key=lambda mistake: mistake.turn)


def _sign(position: Position) -> int:
    return 1 if position.turn is Color.WHITE else -1
