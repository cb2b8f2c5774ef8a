"""A lesson, and the end of a course."""

from discord import SelectOption

from bot.locales import Words, coaching
from bot.ui import exercise
from bot.ui.controls import Control, button, menu
from bot.ui.exercise import Moment
from bot.ui.menus import Taps, tap_rows
from bot.ui.screen import Row, Screen, lines, small
from chessling.course import Course, Lesson
from chessling.lessons import LESSONS, STAGES, course_after, course_of, stage_of
from storage.records import Preferences

_TAPS = Taps(Control.LESSON_PICK, Control.LESSON_PLAY)


def lesson_screen(words: Words, lesson: Lesson, moment: Moment, preferences: Preferences) -> Screen:
    attempt, stage, task = moment.attempt, stage_of(lesson), f"task-{lesson.name}"
    number, course = LESSONS.index(lesson), course_of(lesson).lessons
    heading = words("learn-heading", number=[*STAGES].index(stage) + 1, stage=_name(words, stage))
    text = lines(
        f"### {heading}",
        words(task),
        exercise.news(words, moment, lesson),
        coaching.solution(words, attempt) if moment.arrow else None,
        words(f"{task}.moral") if attempt.is_solved else None,
        small(
            words("learn-progress", number=course.index(lesson) + 1, count=len(course)),
            words("learn-how") if number == 0 and moment.is_open else None,
        ),
    )
    return Screen(
        text, [exercise.picture(words, moment, preferences)], _rows(words, number, moment)
    )


def finished_screen(words: Words, course: Course) -> Screen:
    heading = words("learn-finished", course=words(f"course-{course.name}"))
    buttons = [button(words, Control.FIRST_GAME), button(words, Control.PUZZLE, 0)]
    if following := course_after(course):
        first = LESSONS.index(following.lessons[0])
        buttons.append(button(words, Control.LESSON, first, label="next-course"))
    text = lines(
        f"## {heading}",
        words(f"course-{course.name}.finished"),
        words("learn-next-course", course=words(f"course-{following.name}")) if following else None,
    )
    return Screen(text, rows=[buttons, _stages(words)])


def _rows(words: Words, number: int, moment: Moment) -> list[Row]:
    attempt = moment.attempt
    if attempt.is_solved:
        return [[button(words, Control.LESSON_AFTER, number, label="onward")], _stages(words)]
    here = number, attempt.line, attempt.turns
    hint = button(words, Control.LESSON_HINT, *here, label="exercise-hint")
    if moment.slip:
        return [[button(words, Control.LESSON_PICK, *here, label="try-again"), hint]]
    return [*tap_rows(words, attempt.position, moment.pick, *here, taps=_TAPS), [hint]]


def _stages(words: Words) -> Row:
    options = (
        SelectOption(label=f"{place}. {_name(words, stage)}", value=str(LESSONS.index(lessons[0])))
        for place, (stage, lessons) in enumerate(STAGES.items(), 1)
    )
    return menu(words("menu-stage"), options, Control.LESSON)


def _name(words: Words, stage: str) -> str:
    return words(f"stage-{stage}")
