"""What is said about a lesson or a puzzle. Discord and the browser show the same sentences."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from bot.locales import Words
from bot.play.wording.coaching import advice, tell_turn, turns_of
from chessling.learning import lessons
from chessling.learning.course import Course, Lesson
from chessling.learning.exercise import Attempt, Slip
from chessling.learning.puzzles import Puzzle, Solver, Theme
from chessling.rules.actions import Place
from chessling.rules.legality import acting_kind, play
from chessling.rules.pieces import Color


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
        goal(words, puzzle),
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


def goal(words: Words, puzzle: Puzzle) -> str:
    if puzzle.turns:
        return words("goal-win", count=(puzzle.turns + 1) // 2)
    return words("goal-defend" if puzzle.is_defence else "goal-gain")


def puzzle_rating(words: Words, before: Solver, after: Solver) -> str:
    old, new = round(before.rating.value), round(after.rating.value)
    return words("puzzle-rating", rating=f"{old} → **{new}** ({new - old:+})")


def hint(words: Words, attempt: Attempt) -> str:
    action = attempt.next_action
    if isinstance(action, Place):
        return words("puzzle-hint-hand", piece=action.kind)
    return words("puzzle-hint", piece=acting_kind(attempt.position, action), square=action.origin)


def solution(words: Words, attempt: Attempt) -> str:
    return words("try-solution", advice=advice(words, attempt.position, attempt.next_action))


def _news(words: Words, of: Lesson | Puzzle, attempt: Attempt, slip: Slip | None) -> str | None:
    return _after_wrong_try(words, attempt, slip, of) if slip else _after_right_try(words, attempt)


def _after_right_try(words: Words, attempt: Attempt) -> str | None:
    has_replied = attempt.turns and attempt.position.turn is Color.WHITE
    reply = tell_turn(words, "reply", attempt.story[-1]) if has_replied else None
    if attempt.is_solved:
        return " ".join(filter(None, [words("try-solved"), reply]))
    return reply and words("try-continue", reply=reply)


def _after_wrong_try(words: Words, attempt: Attempt, slip: Slip, of: Lesson | Puzzle) -> str:
    turns = turns_of(play(attempt.position, slip.action), slip.line)
    told = (
        tell_turn(words, "you" if color is Color.WHITE else "reply", played)
        for color, played in turns
    )
    if isinstance(of, Lesson):
        why = words(f"task-{of.name}.{'why-later' if attempt.turns else 'why'}")
    else:
        why = _why_puzzle_failed(words, of, attempt, slip)
    return " ".join([words("try-wrong"), *told, why])


def _why_puzzle_failed(words: Words, puzzle: Puzzle, attempt: Attempt, slip: Slip) -> str:
    """The words are chosen by the count of material on the board that is shown."""
    if puzzle.turns:
        return words("wrong-win")
    points = attempt.gain_at(slip.position_after(attempt))
    if points < 0:
        return words("wrong-loss", points=-points)
    if puzzle.is_defence:
        return words("wrong-defence")
    if points == 0:
        return words("wrong-gain")
    is_less = points < attempt.gain_at(attempt.finished.position)
    return words("wrong-less", points=points) if is_less else words("wrong-unclear")
