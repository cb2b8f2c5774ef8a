"""The courses in their order, and which lesson a learner takes next."""

from collections.abc import Container

from chessling.basics_course import BASICS
from chessling.course import Course, Lesson
from chessling.exercise import Attempt, Slip
from chessling.material import material
from chessling.position import Position
from chessling.rules import legal_moves, play, winner
from chessling.winning_course import WINNING

_WON = 1_000

COURSES = (BASICS, WINNING)
STAGES = {name: lessons for course in COURSES for name, lessons in course.stages.items()}
LESSONS = tuple(lesson for course in COURSES for lesson in course.lessons)
"""Posted buttons name a lesson by its place here, so a new lesson always goes at the end."""


def stage_of(lesson: Lesson) -> str:
    return next(stage for stage, lessons in STAGES.items() if lesson in lessons)


def course_of(lesson: Lesson) -> Course:
    return next(course for course in COURSES if lesson in course.lessons)


def course_after(course: Course) -> Course | None:
    return next(iter(COURSES[COURSES.index(course) + 1 :]), None)


def resume(done: Container[str]) -> Lesson | Course:
    """The first lesson that is not done. Between two courses, and at the end, the finished one."""
    finished = None
    for course in COURSES:
        left = [lesson for lesson in course.lessons if lesson.name not in done]
        if left:
            return finished if finished and left == course.lessons else left[0]
        finished = course
    return COURSES[-1]


def after(lesson: Lesson, done: Container[str]) -> Lesson | Course:
    """The next lesson. After a course's last: one that was skipped, or else the finished course."""
    course = course_of(lesson)
    later = course.lessons[course.lessons.index(lesson) + 1 :]
    skipped = [other for other in course.lessons if other.name not in done]
    return next(iter(later or skipped), course)


def is_instructive(attempt: Attempt, slip: Slip) -> bool:
    """Black's answer to a wrong try is shown only if it captures, or gets out of a chase."""
    if not any(attempt.position.cells):  # A first placement needs no deep refutation.
        return False
    is_chase = attempt.finished.turns > 2
    after = play(attempt.position, slip.action)
    return is_chase or attempt.gain_at(slip.position_after(attempt)) < attempt.gain_at(after)


def settled_lead(position: Position) -> int:
    """The mover's lead in points, once both sides have made the captures that pay."""
    if victor := winner(position):
        return _WON if victor is position.turn else -_WON
    captures = (move for move in legal_moves(position) if position.at(move.target))
    outcomes = (-settled_lead(play(position, capture)) for capture in captures)
    return max([material(position)[position.turn].lead, *outcomes])
