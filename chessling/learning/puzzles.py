"""Puzzles, which one a solver should get, and what solving does to their record."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from chessling.game.clock import DAY, Millis
from chessling.game.rating import Rating
from chessling.learning.exercise import Exercise

FIRST_RATING = Rating(900)
"""Nearly every solver is new to the game, so they start among the easy puzzles."""
_PUZZLE_DEVIATION = 150
"""A puzzle's rating is estimated from its shape, not from anyone's results."""
_LEEWAY = 50
"""How much further from a solver's rating than the nearest a puzzle may be."""
_DAILY_RATINGS = range(950, 1400)


class Theme(Enum):
    """Posted buttons name a theme by its place here, so a new theme always goes at the end."""

    CAPTURE = "capture"
    FORK = "fork"
    SKEWER = "skewer"
    TRAP = "trap"
    DEFENDER = "defender"
    COMBINATION = "combination"
    PLACEMENT = "placement"
    HUNT = "hunt"
    DEFENCE = "defence"


class Deed(Enum):
    """What a solver does that goes on their record."""

    SOLVE = auto()
    FAIL = auto()
    TAKE_HINT = auto()
    SEE_SOLUTION = auto()


class Progress(Enum):
    """How far one user has got with one puzzle. The values are stored."""

    UNTRIED = "untried"
    TRIED = "tried"
    SOLVED = "solved"
    SPOILED = "spoiled"

    def after(self, deed: Deed) -> "Progress":
        if self is Progress.SPOILED or deed is Deed.SEE_SOLUTION:
            return Progress.SPOILED
        return Progress.SOLVED if self is Progress.SOLVED or deed is Deed.SOLVE else Progress.TRIED

    def earns_credit(self, deed: Deed, *, is_todays: bool) -> bool:
        """Whether it counts for the streak. Only today's daily puzzle counts when solved again."""
        is_new = is_todays or self is not Progress.SOLVED
        return deed is Deed.SOLVE and is_new and self is not Progress.SPOILED


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: int
    exercise: Exercise
    turns: int | None
    """The most turns, counting both sides', for capturing everything. None for any other goal."""
    themes: tuple[Theme, ...]
    rating: int

    @property
    def goal(self) -> str:
        return f"win {self.turns}" if self.turns else "save" if self.is_defence else "gain"

    @property
    def is_defence(self) -> bool:
        return Theme.DEFENCE in self.themes


@dataclass(frozen=True, slots=True)
class Solver:
    rating: Rating = FIRST_RATING
    tried_at: Millis = 0
    solved_at: Millis = 0
    streak: int = 0
    """Days in a row with a puzzle solved, up to the day of `solved_at`. Days are UTC's."""

    def after(self, deed: Deed, puzzle: Puzzle, progress: Progress, at: Millis) -> "Solver":
        """Only a first try is rated, and a hint makes it no try at all."""
        if progress is Progress.UNTRIED and deed is not Deed.TAKE_HINT:
            return self.after_first_try(puzzle, deed is Deed.SOLVE, at)
        return self

    def after_first_try(self, puzzle: Puzzle, is_right: bool, at: Millis) -> "Solver":
        rested = self.rating.after_rest(at - self.tried_at)
        result = Rating(puzzle.rating, _PUZZLE_DEVIATION), float(is_right)
        return replace(self, rating=rested.after_games([result]), tried_at=at)

    def after_solving(self, at: Millis) -> "Solver":
        is_new_day = not self.has_solved_on_day_of(at)
        return replace(self, solved_at=at, streak=self.streak_at(at) + is_new_day)

    def has_solved_on_day_of(self, at: Millis) -> bool:
        return self.solved_at // DAY >= at // DAY

    def streak_at(self, at: Millis) -> int:
        """A streak lives until a whole day has passed without a puzzle."""
        return self.streak if at // DAY - self.solved_at // DAY <= 1 else 0


def without_repeats(puzzles: Sequence[Puzzle], served: Sequence[int]) -> list[Puzzle]:
    """Leave out the puzzles that would be the third in a row with one theme."""
    latest = [set(puzzle.themes) for puzzle in puzzles if puzzle.id in served[-2:]]
    repeated = set.intersection(*latest) if len(latest) == 2 else set()
    return [puzzle for puzzle in puzzles if repeated.isdisjoint(puzzle.themes)] or list(puzzles)


def choose(
    puzzles: Sequence[Puzzle], seen: Collection[int], rating: float, rng: random.Random
) -> Puzzle:
    """Prefer an unseen puzzle near the rating, with the themes that the solver has met least."""
    unseen = [puzzle for puzzle in puzzles if puzzle.id not in seen]
    if not unseen:
        return rng.choice(puzzles)
    reach = min(abs(puzzle.rating - rating) for puzzle in unseen) + _LEEWAY
    near = [puzzle for puzzle in unseen if abs(puzzle.rating - rating) <= reach]
    met = Counter(theme for puzzle in puzzles if puzzle.id in seen for theme in puzzle.themes)
    rng.shuffle(near)
    return min(near, key=lambda puzzle: max((met[theme] for theme in puzzle.themes), default=0))


def of_the_day(puzzles: Iterable[Puzzle], day: int) -> Puzzle:
    """The same for everyone: of middling difficulty, and each in its turn."""
    middling = [puzzle for puzzle in puzzles if puzzle.rating in _DAILY_RATINGS]
    # Ids are digests, so their order is as good as a shuffle.
    return sorted(middling, key=lambda puzzle: puzzle.id)[day % len(middling)]
