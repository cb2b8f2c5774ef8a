"""A lesson, and the end of the course."""

from discord import SelectOption

from bot.locales import Words
from bot.ui import exercise
from bot.ui.controls import Control, button, menu
from bot.ui.exercise import Moment
from bot.ui.menus import Taps, tap_rows
from bot.ui.screen import Row, Screen, lines, small
from chessling.lessons import LESSONS, STAGES, stage_of
from storage.records import Preferences

_TAPS = Taps(Control.LESSON_PICK, Control.LESSON_PLAY)


def lesson_screen(words: Words, number: int, moment: Moment, preferences: Preferences) -> Screen:
    """`number` is the lesson's place in the course."""
    lesson, attempt = LESSONS[number], moment.attempt
    stage, task = stage_of(lesson), f"task-{lesson.name}"
    text = lines(
        words("learn-heading", number=[*STAGES].index(stage) + 1, stage=_name(words, stage)),
        words(task),
        exercise.news(words, moment, why=words(f"{task}.why")),
        exercise.solution(words, moment),
        words(f"{task}.moral") if attempt.is_solved else None,
        small(
            words("learn-progress", number=number + 1, count=len(LESSONS)),
            words("learn-how") if number == 0 and moment.is_open else None,
        ),
    )
    return Screen(
        text, [exercise.picture(words, moment, preferences)], _rows(words, number, moment)
    )


def finished_screen(words: Words) -> Screen:
    buttons = [button(words, Control.FIRST_GAME), button(words, Control.PUZZLE, 0)]
    return Screen(words("learn-finished"), rows=[buttons, _stages(words)])


def _rows(words: Words, number: int, moment: Moment) -> list[Row]:
    attempt = moment.attempt
    if attempt.is_solved:
        return [[button(words, Control.LESSON, number + 1, label="onward")], _stages(words)]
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
