"""Points, rectangles and the outline of an arrow, in pixels from the top left."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def corner(self) -> tuple[int, int]:
        return self.left, self.top

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.left, self.top, self.right, self.bottom

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and height."""
        return self.left + self.width * across, self.top + self.height * down

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    @classmethod
    def around(cls, points: list[Point], margin: float = 0) -> "Box":
        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs) - margin) - 1, int(min(ys) - margin) - 1
        return cls(left, top, int(max(xs) + margin) + 2 - left, int(max(ys) + margin) + 2 - top)


def arrow_outline(
    start: Point, end: Point, width: float, gaps: tuple[float, float], aside: float = 0
) -> list[Point]:
    """An arrow that keeps `gaps` from its start and its end, to leave in sight what is there."""
    origin, span = complex(*start), complex(*end) - complex(*start)
    tail, tip = gaps[0], abs(span) - gaps[1]
    neck = max(tail, tip - 2.1 * width)
    side = [complex(tail, width / 2), complex(neck, width / 2), complex(neck, 1.4 * width)]
    level = [*side, complex(tip), *(point.conjugate() for point in reversed(side))]
    turned = (origin + (point + aside * 1j) * span / abs(span) for point in level)
    return [(point.real, point.imag) for point in turned]
