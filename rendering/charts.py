"""Charts of a game's advantage and of a player's rating."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor, tanh

from rendering.canvas import Canvas
from rendering.fonts import fitted
from rendering.geometry import Box, Point
from rendering.png import to_png
from rendering.themes import GOLD, GROUND, INK, LABEL, PAPER, mix, rgb

_SIZE = (900, 480)
_PLOT = Box(92, 84, 772, 336)
_TITLE_SIZE, _LABEL_SIZE = 32, 24
_GRID = rgb(0x454852)
_GREY = mix(INK, PAPER, 0.5)
"""It can be read on the colours of both sides."""
_RED = rgb(0xE8503A)
_CLEAR_LEAD = 900
"""The score that fills three quarters of a side's half. Greater leads flatten out."""
_LEAST_RATING_SPAN = 40
_MOST_DOTS = 40


@dataclass(frozen=True, slots=True)
class _Axes:
    points: int
    low: float
    high: float

    def x(self, index: int) -> float:
        return _PLOT.left + _PLOT.width * (index / (self.points - 1) if self.points > 1 else 0.5)

    def y(self, value: float) -> float:
        return _PLOT.bottom - _PLOT.height * (value - self.low) / (self.high - self.low)

    def curve(self, values: Sequence[float]) -> list[Point]:
        return [(self.x(index), self.y(value)) for index, value in enumerate(values)]


def advantage_chart(
    scores: Sequence[int], marks: Collection[int], *, title: str, white: str, black: str
) -> bytes:
    """White's share of the height at each turn, with a dot on the turns indexed by `marks`.

    Scores are in hundredths of a pawn, from White's side. The first is labelled turn 1.
    """
    canvas = _titled(title)
    axes = _Axes(len(scores), -1.08, 1.08)
    curve = axes.curve([tanh(score / _CLEAR_LEAD) for score in scores or [0]])
    edge = [(_PLOT.left, curve[0][1]), *curve, (_PLOT.right, curve[-1][1])]
    canvas.fill(_PLOT.grown(2), _GRID)
    canvas.fill(_PLOT, INK)
    canvas.polygon([_PLOT.at(0, 1), *edge, _PLOT.at(1, 1)], PAPER)
    canvas.line([_PLOT.at(0, 0.5), _PLOT.at(1, 0.5)], 2, _GREY)
    _label_lead(canvas, axes)
    _number_turns(canvas, axes)
    _name_sides(canvas, white, black)
    for index in marks:
        canvas.disc(curve[index], 11, PAPER)
        canvas.disc(curve[index], 8.5, _RED)
    return to_png(canvas.image)


def rating_chart(ratings: Sequence[float], *, title: str) -> bytes:
    """A line through the ratings, the oldest first."""
    canvas = _titled(title)
    if ratings:
        levels = _rating_levels(min(ratings), max(ratings))
        axes = _Axes(len(ratings), levels[0], levels[-1])
        curve = axes.curve(ratings)
        floor_line = [(curve[-1][0], _PLOT.bottom), (curve[0][0], _PLOT.bottom)]
        canvas.polygon([*curve, *floor_line], mix(GROUND, GOLD, 0.12))
        for level in levels:
            canvas.fill(_PLOT._replace(top=round(axes.y(level)), height=1), _GRID)
            _label_level(canvas, axes.y(level), str(level))
        canvas.line(curve, 4, GOLD)
        for point in curve if len(curve) <= _MOST_DOTS else curve[-1:]:
            canvas.disc(point, 7, GOLD)
    return to_png(canvas.image)


def _titled(title: str) -> Canvas:
    canvas = Canvas.blank(_SIZE, GROUND)
    [line] = fitted(title, _TITLE_SIZE, _PLOT.width)
    canvas.text((_PLOT.left, _PLOT.top / 2), line, _TITLE_SIZE, PAPER, align="l")
    return canvas


def _label_level(canvas: Canvas, y: float, label: str) -> None:
    canvas.text((_PLOT.left - 16, y), label, _LABEL_SIZE, LABEL, align="r")


def _label_lead(canvas: Canvas, axes: _Axes) -> None:
    for pawns in (-10, -4, 0, 4, 10):
        label = f"{pawns:+}".replace("-", "–") if pawns else "0"
        _label_level(canvas, axes.y(tanh(100 * pawns / _CLEAR_LEAD)), label)


def _number_turns(canvas: Canvas, axes: _Axes) -> None:
    step = _round_step(axes.points, most=8)
    for number in range(step, axes.points + 1, step):
        canvas.text((axes.x(number - 1), _PLOT.bottom + 28), str(number), _LABEL_SIZE, LABEL)


def _name_sides(canvas: Canvas, white: str, black: str) -> None:
    """Each name gets an arrow, since it mostly lies on the other side's colour."""
    for name, down, tip in ((white, 0.08, -8), (black, 0.92, 8)):
        [line] = fitted(name, _LABEL_SIZE, _PLOT.width / 3)
        x, y = _PLOT.at(0.02, down)
        canvas.polygon([(x, y - tip), (x + 18, y - tip), (x + 9, y + tip)], _GREY)
        canvas.text((x + 26, y), line, _LABEL_SIZE, _GREY, align="l")


def _rating_levels(lowest: float, highest: float) -> range:
    """Round numbers from below `lowest` to above `highest`."""
    room = max(1, (_LEAST_RATING_SPAN - (highest - lowest)) / 2)
    low, high = lowest - room, highest + room
    step = _round_step(high - low, most=5)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def _round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that cuts `span` into at most `most` parts."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)
