"""A position with every good way to play it written out. Lessons and puzzles are made of these."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from chessling.game.turn import Played, replay
from chessling.notation.fen import parse_fen
from chessling.refusal import Illegal
from chessling.rules.actions import Action, parse_uci
from chessling.rules.legality import check, play
from chessling.rules.material import material
from chessling.rules.pieces import Color
from chessling.rules.position import Position

Line = tuple[Action, ...]
"""The solver's actions, with the scripted replies between them."""


class ExerciseChanged(Illegal):
    """What a control names was changed or dropped by a later release."""


def read_line(text: str) -> Line:
    return tuple(map(parse_uci, text.split()))


def write_line(line: Line) -> str:
    return " ".join(map(str, line))


@dataclass(frozen=True, slots=True)
class Exercise:
    fen: str
    """White is the solver, and is to play."""
    lines: tuple[str, ...]
    """The good lines in UCI, the clearest first. The same action always gets the same reply."""

    @property
    def answers(self) -> list[Action]:
        """Every good first action."""
        return list(dict.fromkeys(read_line(line)[0] for line in self.lines))


@dataclass(frozen=True, slots=True)
class Attempt:
    """How far a solver has come. The two numbers say it all, so a control can carry them."""

    exercise: Exercise
    line: int = 0
    """The first line that agrees with all that was played."""
    turns: int = 0

    def __post_init__(self) -> None:
        if self.line >= len(self.exercise.lines) or self.turns > len(self._actions):
            raise ExerciseChanged

    @classmethod
    def following(cls, exercise: Exercise, tries: Iterable[Action]) -> "Attempt":
        """Where the solver's right tries lead. Unlike the two numbers, they cannot be guessed."""
        attempt = cls(exercise)
        for action in tries:
            if not (after := attempt.after(action)):
                raise ExerciseChanged
            attempt = after
        return attempt

    @property
    def position(self) -> Position:
        return reduce(play, self._actions[: self.turns], parse_fen(self.exercise.fen))

    @property
    def story(self) -> list[Played]:
        """The turns so far."""
        turns = replay(parse_fen(self.exercise.fen), self._actions[: self.turns])
        return [played for _, played in turns if played]

    @property
    def finished(self) -> "Attempt":
        return replace(self, turns=len(self._actions))

    @property
    def is_solved(self) -> bool:
        return self.turns == len(self._actions)

    @property
    def next_action(self) -> Action:
        if self.is_solved:
            raise ExerciseChanged
        return self._actions[self.turns]

    def after(self, action: Action) -> "Attempt | None":
        """Play the action and the reply to it. Returns None if the action is legal but wrong."""
        check(self.position, action)
        played = (*self._actions[: self.turns], action)
        for index, line in enumerate(map(read_line, self.exercise.lines)):
            if line[: len(played)] == played:
                return Attempt(self.exercise, index, min(self.turns + 2, len(line)))
        return None

    def gain_at(self, position: Position) -> int:
        """The points of material that the solver has won since the exercise began."""
        start = parse_fen(self.exercise.fen)
        return material(position)[Color.WHITE].lead - material(start)[Color.WHITE].lead

    @property
    def _actions(self) -> Line:
        return read_line(self.exercise.lines[self.line])


@dataclass(frozen=True, slots=True)
class Slip:
    """A wrong try, and the play that shows why it is wrong."""

    action: Action
    line: Line = ()

    def position_after(self, attempt: Attempt) -> Position:
        return reduce(play, (self.action, *self.line), attempt.position)
