"""A lesson, and the end of a course."""

from collections.abc import Container

from discord import SelectOption

from bot.discord_io.screens.controls import Control, button, menu
from bot.discord_io.screens.menus import Taps, tap_rows
from bot.discord_io.screens.screen import Row, Screen, lines, small
from bot.learning import wording
from bot.learning.screens import exercise
from bot.learning.screens.exercise import ExerciseView
from bot.locales import Words
from chessling.learning.course import Course, Lesson
from chessling.learning.lessons import LESSONS, course_after
from storage.records import Preferences

_TAPS = Taps(Control.LESSON_PICK, Control.LESSON_PLAY)


def lesson_screen(
    words: Words, lesson: Lesson, view: ExerciseView, preferences: Preferences, done: Container[str]
) -> Screen:
    number = LESSONS.index(lesson)
    said = wording.lesson_text(words, lesson, view.attempt, view.slip)
    text = lines(
        f"### {said.heading}",
        said.task,
        said.news,
        wording.solution(words, view.attempt) if view.arrow else None,
        said.moral,
        small(said.footer, words("learn-how") if number == 0 and view.is_open else None),
    )
    picture = exercise.picture(words, view, preferences)
    return Screen(text, [picture], _rows(words, number, view, done))


def finished_screen(words: Words, course: Course, done: Container[str]) -> Screen:
    heading, summary = wording.course_finished(words, course)
    buttons = [button(words, Control.FIRST_GAME), button(words, Control.PUZZLE, 0)]
    if following := course_after(course):
        first = LESSONS.index(following.lessons[0])
        buttons.append(button(words, Control.LESSON, first, label="next-course"))
    text = lines(
        f"## {heading}",
        summary,
        words("learn-next-course", course=words(f"course-{following.name}")) if following else None,
    )
    return Screen(text, rows=[buttons, _stages(words, done)])


def _rows(words: Words, number: int, view: ExerciseView, done: Container[str]) -> list[Row]:
    attempt = view.attempt
    if attempt.is_solved:
        onward = button(words, Control.LESSON_AFTER, number, label="onward")
        return [[onward], _stages(words, done)]
    here = number, attempt.line, attempt.turns
    hint = button(words, Control.LESSON_HINT, *here, label="exercise-hint")
    if view.slip:
        return [[button(words, Control.LESSON_PICK, *here, label="try-again"), hint]]
    return [*tap_rows(words, attempt.position, view.pick, *here, taps=_TAPS), [hint]]


def _stages(words: Words, done: Container[str]) -> Row:
    stages = wording.stage_list(words, done).items()
    options = (SelectOption(label=label, value=str(first)) for first, label in stages)
    return menu(words("menu-stage"), options, Control.LESSON)
