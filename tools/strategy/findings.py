"""What the games of `experiments.py` show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

import numpy as np

from chessling import Color, Kind, Place, Position, parse_fen, play
from chessling.computer import Verdict, solve
from chessling.learning.exercise import Line, read_line
from chessling.learning.puzzles import Theme
from chessling.rules.legality import winner
from chessling.rules.material import material
from tools.puzzles.games import never
from tools.puzzles.labels import themes_of
from tools.strategy.experiments import KINDS, Record

_LEAST_GAIN = 2
_WORTH_OF_A_PAWN = 3
_NEWTON_STEPS = 10
_PATTERNS = (Theme.TRAP, Theme.SKEWER, Theme.FORK, Theme.DEFENDER)
"""A gain with several of these themes counts for the first."""


class Estimate(NamedTuple):
    value: float
    margin: float
    """The true value is within this margin with a probability of 95%."""


class Gain(NamedTuple):
    pattern: str
    """The value of a theme, or else `exchange` or `other`."""
    by_placement: bool
    points: int


def white_score(record: Record) -> float:
    end = parse_fen(record["end"])
    if victor := winner(end):
        return float(victor is Color.WHITE)
    solution = solve(end, never)
    if solution is None or solution.verdict is Verdict.DRAW:
        return 0.5
    return float((solution.verdict is Verdict.WIN) == (end.turn is Color.WHITE))


def average(scores: Sequence[float]) -> Estimate:
    return Estimate(mean(scores), 1.96 * stdev(scores) / sqrt(len(scores)))


def worth(records: Sequence[Record], scores: Sequence[float]) -> dict[tuple[Kind, str], Estimate]:
    """A logistic regression of the result on the pieces at the start, which were drawn by lot.

    Each kind has a worth `on board` and `in hand`. A pawn's average of the two is set to 3.
    """
    columns = [(kind, where) for kind in KINDS for where in ("on board", "in hand")]
    starts = [parse_fen(record["start"]) for record in records]
    counts = np.array([[*(_surplus(start, *column) for column in columns), 1] for start in starts])
    weights = np.zeros(len(columns) + 1)
    for _ in range(_NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-counts @ weights))
        inverse = np.linalg.inv(counts.T * (expected * (1 - expected)) @ counts)
        weights += inverse @ counts.T @ (scores - expected)
    # Draws make the results vary less than the model assumes, so the errors use the residuals.
    covariance = inverse @ (counts.T * (scores - expected) ** 2 @ counts) @ inverse
    scale = _WORTH_OF_A_PAWN / weights[:2].mean()
    margins = 1.96 * np.sqrt(covariance.diagonal())
    return {c: Estimate(scale * weights[i], scale * margins[i]) for i, c in enumerate(columns)}


def gains(record: Record) -> Iterator[Gain]:
    """Each run of captures that leaves one side ahead, named for the action that prepared it."""
    actions = read_line(record["actions"])
    positions = list(accumulate(actions, play, initial=parse_fen(record["start"])))
    runs = groupby(range(len(actions)), key=lambda n: bool(positions[n].at(actions[n].target)))
    for is_capture, run in runs:
        turns = list(run)
        change = lead(positions[turns[-1] + 1]) - lead(positions[turns[0]])
        if not is_capture or abs(change) < _LEAST_GAIN:
            continue
        gainer = Color.WHITE if change > 0 else Color.BLACK
        own = [turn for turn in turns if positions[turn].turn is gainer]
        # If the gainer captured twice, the first capture may have removed a defender.
        starts = [last - 2 for last in own[:2] if last >= 2]
        named = ((_pattern(positions[n], actions[n : n + 3]), n) for n in starts)
        unnamed = "exchange" if len(turns) > 1 else "other", max(0, own[0] - 2)
        pattern, start = next(((name, n) for name, n in named if name), unnamed)
        yield Gain(pattern, isinstance(actions[start], Place), abs(change))


def shares(found: Sequence[Gain]) -> dict[str, tuple[float, float]]:
    """For each pattern: its share of all points won, and the part of that won by a placement."""
    points, placed = Counter[str](), Counter[str]()
    for gain in found:
        points[gain.pattern] += gain.points
        placed[gain.pattern] += gain.points * gain.by_placement
    return {name: (n / points.total(), placed[name] / n) for name, n in points.most_common()}


def _pattern(before: Position, line: Line) -> str | None:
    if before.turn is Color.BLACK:
        before = replace(before.with_colors_swapped(), turn=Color.WHITE)
    themes = themes_of(before, None, [line])
    return next((pattern.value for pattern in _PATTERNS if pattern in themes), None)


def lead(position: Position) -> int:
    return material(position)[Color.WHITE].lead


def _surplus(position: Position, kind: Kind, where: str) -> int:
    def count(color: Color) -> int:
        if where == "in hand":
            return position.hand(color).count(kind)
        return sum(piece.kind is kind for _, piece in position.pieces(color))

    return count(Color.WHITE) - count(Color.BLACK)
