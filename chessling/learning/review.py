"""A game's story, from the computer's opinion of each turn: who led, and the worst mistakes."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from chessling.learning.exercise import Line
from chessling.rules.actions import Action
from chessling.rules.pieces import Color
from chessling.rules.position import Position

EDGE = 100
"""The least score with which a side stands better."""
FORCED = 20_000
"""A score of this size stands for a result that can be forced."""
LEAST_LOSS = 100
"""An action that lowers the score by less than this is no mistake."""
LEAST_POINTS = 2
"""A smaller cost in material is not worth naming."""

_SCALE = 450
"""It is 1.5 times the scale that fits the computer's games, since people throw leads away."""
_MISTAKES_PER_PLAYER = 2
_LEAST_CHANCES = 0.1
_DECISIVE_CHANCES = 0.3
_STANDINGS = {FORCED: "forced", 700: "winning", 250: "better", EDGE: "edge", 0: "level"}


class Opinion(NamedTuple):
    score: int
    """White's advantage. A knight is worth about 300."""
    line: Line
    """The best action, and the play expected after it."""
    is_dead: bool = False
    """The endgame tables say that neither side can force a win."""

    @property
    def best(self) -> Action:
        return self.line[0]


class TurnReview(NamedTuple):
    score: int
    """White's advantage before the turn."""
    best: Action
    """The action played, if none was found to be better."""
    loss: int
    """How far the action lowered the score for its player."""
    points: int
    """The material that it cost, compared with the best action."""
    punishment: Line = ()
    """The opponent's best answer to an action that was not the best, and the play that follows
    until the loss can be seen."""
    reward: Line = ()
    """The play after the best action, if its gain cannot be seen at once."""

    @property
    def reply(self) -> Action | None:
        return self.punishment[0] if self.punishment else None


class Mistake(NamedTuple):
    turn: int
    """Turns count from 1."""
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
        return self.verdict.points >= LEAST_POINTS

    @property
    def kind(self) -> str:
        return "blunder" if self.is_decisive else "mistake" if self.costs_material else "slip"

    @property
    def _scores(self) -> tuple[int, int]:
        before = _sign(self.position) * self.verdict.score
        return before, before - self.verdict.loss


class Story(NamedTuple):
    scores: list[int]
    """White's advantage after each turn."""
    mistakes: list[Mistake]
    """They are in the order of play."""

    def with_worst_only(self) -> "Story":
        return self._replace(mistakes=worst_of(self.mistakes))


def winning_chances(score: int) -> float:
    """The chances run from 0 to 1. A draw counts as half a win."""
    return 1 / (1 + exp(-score / _SCALE))


def scores_after(positions: Sequence[Position], verdicts: Sequence[TurnReview]) -> list[int]:
    """White's advantage after each turn, the last one included."""
    last = verdicts[-1]
    final = last.score - _sign(positions[len(verdicts) - 1]) * last.loss
    return [*(verdict.score for verdict in verdicts[1:]), final]


def find_mistakes(
    positions: Sequence[Position], actions: Sequence[Action], verdicts: Sequence[TurnReview]
) -> list[Mistake]:
    turns = (
        Mistake(index + 1, positions[index], played, verdict)
        for index, (played, verdict) in enumerate(zip(actions, verdicts, strict=True))
        if verdict.loss >= LEAST_LOSS
    )
    return [turn for turn in turns if turn.costs_material or turn.chances_lost >= _LEAST_CHANCES]


def worst_of(mistakes: Sequence[Mistake]) -> list[Mistake]:
    """The mistakes that cost each player the most winning chances, in the order of play.

    In a game that is already decided even a queen costs next to no chances, so each player's
    greatest loss of material is among them too.
    """
    ranked = sorted(mistakes, key=lambda mistake: -mistake.chances_lost)
    worst = set()
    for color in Color:
        if own := [mistake for mistake in ranked if mistake.position.turn is color]:
            worst |= {*own[:_MISTAKES_PER_PLAYER], max(own, key=lambda m: m.verdict.points)}
    return sorted(worst, key=lambda mistake: mistake.turn)


def is_good_enough(verdict: TurnReview) -> bool:
    """Whether the action would pass as the better one that a player was asked to find."""
    return verdict.loss < LEAST_LOSS


def standing(score: int) -> str:
    """The name for the size of an advantage, whichever side has it."""
    return next(name for least, name in _STANDINGS.items() if abs(score) >= least)


def _sign(position: Position) -> int:
    return 1 if position.turn is Color.WHITE else -1
