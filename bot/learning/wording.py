"""What is said about a lesson or a puzzle. Discord and the browser show the same sentences."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from bot.locales import Words
from bot.play.wording import coaching
from chessling.learning import lessons
from chessling.learning.course import Course, Lesson
from chessling.learning.exercise import Attempt, Slip
from chessling.learning.puzzles import Puzzle, Theme


class ExerciseText(NamedTuple):
    heading: str
    task: str
    news: str | None
    """What has just happened."""
    moral: str | None
    footer: str


def lesson_text(words: Words, lesson: Lesson, attempt: Attempt, slip: Slip | None) -> ExerciseText:
    course, stage = lessons.course_of(lesson).lessons, lessons.stage_of(lesson)
    place, task = [*lessons.STAGES].index(stage) + 1, f"task-{lesson.name}"
    return ExerciseText(
        words("learn-heading", number=place, stage=words(f"stage-{stage}")),
        words(task),
        _news(words, lesson, attempt, slip),
        words(f"{task}.moral") if attempt.is_solved else None,
        words("learn-progress", number=course.index(lesson) + 1, count=len(course)),
    )


def puzzle_text(
    words: Words, puzzle: Puzzle, attempt: Attempt, slip: Slip | None, asked: Theme | None = None
) -> ExerciseText:
    """Until the puzzle is solved, only the theme that was `asked` for is named."""
    themes: Iterable[Theme] = puzzle.themes if attempt.is_solved else filter(None, [asked])
    label = words("puzzle-label", id=str(puzzle.id), rating=str(puzzle.rating))
    return ExerciseText(
        words("button-puzzle"),
        coaching.goal(words, puzzle),
        _news(words, puzzle, attempt, slip),
        None,
        " · ".join([label, *(theme_name(words, theme) for theme in themes)]),
    )


def course_finished(words: Words, course: Course) -> tuple[str, str]:
    """The heading and the text that are shown at the end of a course."""
    name = f"course-{course.name}"
    return words("learn-finished", course=words(name)), words(f"{name}.finished")


def stage_list(words: Words, done: Container[str]) -> dict[int, str]:
    """Each stage's name by the number of its first lesson. A finished stage has a tick."""
    finished = lessons.finished_stages(done)
    return {
        lessons.LESSONS.index(first): f"{place}. {words(f'stage-{stage}')}"
        + (" ✓" if stage in finished else "")
        for place, (stage, (first, *_)) in enumerate(lessons.STAGES.items(), 1)
    }


def theme_name(words: Words, theme: Theme) -> str:
    return words(f"choice-puzzle-theme-{theme.value}")


def _news(words: Words, of: Lesson | Puzzle, attempt: Attempt, slip: Slip | None) -> str | None:
    if slip:
        return coaching.after_wrong_try(words, attempt, slip, of)
    return coaching.after_right_try(words, attempt)
