"""Each lesson's goal is stated again here as a rule, and its lines must be all that meet it."""

import pytest

from chessling import Color, Kind, Place, Square, legal_actions, play
from chessling.computer import Verdict, solve
from chessling.computer.refutation import refute
from chessling.learning import lessons
from chessling.learning.basics_course import BASICS
from chessling.learning.exercise import Attempt, ExerciseChanged, Slip
from chessling.learning.lessons import LESSONS, STAGES, is_instructive, resume
from chessling.learning.winning_course import WINNING
from chessling.rules.legality import NotInHand, legal_moves, targets, winner
from chessling.rules.material import material
from tests.chessling.forcing import can_win, wins_with
from tools.puzzles.gains import settled_lead


def lead(position):
    return material(position)[Color.WHITE].lead


def gain(attempt, action):
    """Since the exercise began, once the captures that pay have been made."""
    return -settled_lead(play(attempt.position, action)) - lead(Attempt(attempt.exercise).position)


def safely_attacks(attempt, action):
    after = play(attempt.position, action)
    return gain(attempt, action) >= 0 and any(map(after.at, targets(after, action.target)))


def captures(kind):
    return lambda attempt, action: attempt.position.at(action.target) == (Color.BLACK, kind)


def captures_gaining(points):
    return lambda a, action: bool(a.position.at(action.target)) and gain(a, action) >= points


def wins_a_piece(attempt, action):
    if attempt.turns:
        return captures_gaining(3)(attempt, action)
    after, before = play(attempt.position, action), lead(attempt.position)
    return all(settled_lead(play(after, reply)) >= before + 3 for reply in legal_actions(after))


def wins_points(points):
    def goal(attempt, action):
        if attempt.turns:
            return captures_gaining(points)(attempt, action)
        after, wanted = play(attempt.position, action), lead(attempt.position) + points
        return all(settled_lead(play(after, reply)) >= wanted for reply in legal_actions(after))

    return goal


def loses_nothing(attempt, action):
    return gain(attempt, action) == 0


def leaves_only(verdict):
    """Whatever Black captures next, the tables give White this result."""

    def goal(attempt, action):
        after = play(attempt.position, action)
        endings = [play(after, reply) for reply in legal_moves(after) if after.at(reply.target)]
        solutions = [solve(ending, lambda: False) for ending in endings]
        return bool(endings) and all(each and each.verdict is verdict for each in solutions)

    return goal


def wins_in(turns):
    return lambda attempt, action: wins_with(attempt.position, action, turns - attempt.turns)


def holds_the_draw(attempt, action):
    return solve(play(attempt.position, action), lambda: False).verdict is Verdict.DRAW


GOALS = {
    "place": lambda _, action: action.target == Square.named("c3"),
    "attack": safely_attacks,
    "safe": loses_nothing,
    "backwards": captures(Kind.ROOK),
    "approach": safely_attacks,
    "no-check": captures(Kind.QUEEN),
    "last": wins_in(1),
    "dearest": captures_gaining(4),
    "even": captures_gaining(0),
    "profit": captures_gaining(1),
    "loose": captures_gaining(1),
    "protect": lambda attempt, action: isinstance(action, Place) and gain(attempt, action) == 0,
    "outnumber": captures_gaining(3),
    "fork": wins_a_piece,
    "pawn-fork": wins_a_piece,
    "skewer": wins_a_piece,
    "choose": wins_a_piece,
    "corner": wins_in(3),
    "edge": wins_in(3),
    "net": wins_in(5),
    "run": holds_the_draw,
    "trade": captures(Kind.QUEEN),
    "queen-drop": wins_points(3),
    "knight-drop": wins_points(4),
    "shield": loses_nothing,
    "unfork": loses_nothing,
    "supported-pawn": wins_points(2),
    "bishop-line": wins_points(2),
    "cheapest-first": captures_gaining(3),
    "battery": captures_gaining(3),
    "take-defender": wins_points(3),
    "overworked": wins_points(3),
    "trap-knight": wins_points(3),
    "trap-bishop": wins_points(3),
    "trade-bishop": leaves_only(Verdict.WIN),
    "keep-bishop": leaves_only(Verdict.DRAW),
    "queen-pawn": wins_in(5),
    "two-pawns": wins_in(5),
    "rook-knight": wins_in(5),
    "bishop-corner": wins_in(3),
    "bishop-net": wins_in(5),
}
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def slip_of(attempt, wrong):
    return Slip(wrong, refute(attempt, wrong, lambda: False))


def tries(attempt):
    """Every action at every step that a solver can reach, and where it leads."""
    for action in legal_actions(attempt.position):
        after = attempt.after(action)
        yield attempt, action, after
        if after and not after.is_solved:
            yield from tries(after)


def test_the_course_is_six_stages_of_three_to_five_lessons():
    assert len(BASICS.stages) == 6
    assert {len(stage) for stage in BASICS.stages.values()} <= {3, 4, 5}


@each_lesson
def test_a_lesson_accepts_exactly_the_actions_that_meet_its_goal(lesson):
    meets_goal = GOALS[lesson.name]
    verdicts = [(*tried, meets_goal(*tried[:2])) for tried in tries(Attempt(lesson.exercise))]
    assert [str(action) for _, action, after, good in verdicts if bool(after) != good] == []
    assert any(after and after.is_solved and after.position for _, _, after, _ in verdicts)


@pytest.mark.parametrize(
    "name", ["corner", "edge", "net", "queen-pawn", "two-pawns", "rook-knight", "bishop-corner"]
)
def test_the_answer_to_a_wrong_try_in_a_hunt_really_escapes(name):
    lesson = next(lesson for lesson in LESSONS if lesson.name == name)
    turns = len(lesson.exercise.lines[0].split())
    for attempt, action, after in tries(Attempt(lesson.exercise)):
        if not after:
            slip = slip_of(attempt, action)
            position = play(play(attempt.position, action), slip.line[0])
            assert not can_win(position, turns - attempt.turns - 2)
            assert winner(slip.position_after(attempt)) is not Color.WHITE


def test_a_piece_left_to_be_taken_is_taken_and_a_harmless_slip_gets_no_reply():
    place, _, safe = (Attempt(lesson.exercise) for lesson in STAGES["placing"])
    on_e5 = slip_of(safe, Place(Kind.PAWN, Square.named("e5")))
    assert is_instructive(safe, on_e5)
    assert winner(on_e5.position_after(safe)) is Color.BLACK
    assert not is_instructive(place, slip_of(place, Place(Kind.KNIGHT, Square.named("a1"))))


def test_a_course_is_finished_only_when_no_lesson_was_skipped():
    first, second, *_, last = BASICS.lessons
    done, skipping = solved(*BASICS.lessons), solved(first, *BASICS.lessons[2:])
    assert lessons.after(first, done) == second
    assert lessons.after(last, skipping) == resume(skipping) == second
    assert lessons.after(last, done) == resume(done) == BASICS


def solved(*in_order):
    return {lesson.name: order for order, lesson in enumerate(in_order)}


def test_a_learner_goes_on_after_the_lesson_that_they_solved_last():
    basics, winning = BASICS.lessons, WINNING.lessons
    assert resume({}) == basics[0]
    assert resume(solved(*winning[:3])) == winning[3]
    assert resume(solved(*winning[:3], basics[0])) == basics[1]
    assert resume(solved(basics[5], basics[4])) == basics[6]
    assert resume(solved(*winning)) == WINNING
    assert resume(solved(winning[2], *basics)) == winning[3]
    # Earlier formats stored no order. The furthest lesson then counts as the last.
    assert resume({winning[0].name: 0, basics[0].name: 0}) == winning[1]


def test_the_second_course_is_nine_stages_and_follows_the_first():
    assert len(WINNING.stages) == 9
    assert lessons.course_after(BASICS) == WINNING
    assert resume(solved(*LESSONS[: len(BASICS.lessons) + 1])) == WINNING.lessons[1]


def test_a_learner_who_finished_before_a_stage_was_added_keeps_every_tick_and_goes_on_there():
    added = STAGES["three-hunters"]
    done = solved(*LESSONS[: LESSONS.index(added[0])])
    assert (len(done), len(lessons.finished_stages(done))) == (39, 14)
    assert resume(done) == added[0]


def test_an_illegal_try_is_refused_rather_than_marked_wrong():
    with pytest.raises(NotInHand):
        Attempt(LESSONS[0].exercise).after(Place(Kind.QUEEN, Square.named("c3")))


def test_an_attempt_outside_the_script_is_refused():
    with pytest.raises(ExerciseChanged):
        Attempt(LESSONS[0].exercise, line=1)
