"""What a course is made of. Its texts are in the locales, under the names given here."""

from collections.abc import Mapping
from dataclasses import dataclass

from chessling.learning.exercise import Exercise


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    """It is stored with each user's progress, so it never changes and no two lessons share it."""
    exercise: Exercise

    @classmethod
    def of(cls, name: str, board: str, lines: str) -> "Lesson":
        """`board` is a FEN's first field. `lines` lists the good lines in UCI, with commas."""
        return cls(name, Exercise(f"{board} w", tuple(lines.split(", "))))


@dataclass(frozen=True, slots=True)
class Course:
    name: str
    stages: Mapping[str, tuple[Lesson, ...]]
    """Each stage teaches one topic. A player reads "lesson" for a stage, and "exercise" for a
    `Lesson`."""

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for stage in self.stages.values() for lesson in stage]
