"""The courses in their order, and which lesson a learner takes next."""

from collections.abc import Container, Mapping

from chessling.learning.basics_course import BASICS
from chessling.learning.course import Course, Lesson
from chessling.learning.exercise import Attempt, Slip
from chessling.learning.winning_course import WINNING
from chessling.rules.legality import play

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


def finished_stages(done: Container[str]) -> list[str]:
    return [name for name, stage in STAGES.items() if all(each.name in done for each in stage)]


def resume(done: Mapping[str, int]) -> Lesson | Course:
    """Where the learner goes on. `done` gives the highest number to the lesson solved last.

    It is the next lesson of that course that is not done, or else one that was skipped. A finished
    course is returned itself, unless the course after it has been begun.
    """
    last = max(reversed(LESSONS), key=lambda lesson: done.get(lesson.name, -1))
    if last.name not in done:
        return LESSONS[0]
    course, place = course_of(last), LESSONS.index(last)
    onward = (*LESSONS[place:], *LESSONS[:place])
    left = [lesson for lesson in onward if lesson in course.lessons and lesson.name not in done]
    if left:
        return left[0]
    following = course_after(course)
    names = {lesson.name for lesson in following.lessons} if following else set()
    begun = {name: order for name, order in done.items() if name in names}
    return resume(begun) if begun else course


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
