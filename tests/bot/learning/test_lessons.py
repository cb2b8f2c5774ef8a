import pytest

from bot.locales import LANGUAGES, words_for
from chessling import Color
from chessling.learning.basics_course import BASICS
from chessling.learning.exercise import Attempt
from chessling.learning.lessons import LESSONS, STAGES
from chessling.rules.actions import parse_uci
from storage import learning
from tests.support.solving import Sheet


async def learn(member, **options):
    return Sheet(member, await member.run("learn", **options))


async def finish(club, member, lessons):
    for lesson in lessons:
        await learning.note_lesson(club.app.db, member.id, lesson.name)


@pytest.mark.parametrize("stage", STAGES)
async def test_every_exercise_is_failed_once_and_then_solved_by_taps(club, stage):
    await finish(club, club.alice, LESSONS[: LESSONS.index(STAGES[stage][0])])
    sheet, words = await learn(club.alice), words_for("en")
    if "Next course" in sheet.labels:
        await sheet.press("Next course")
    for lesson in STAGES[stage]:
        assert words(f"task-{lesson.name}") in sheet.text
        await sheet.fail(lesson.exercise)
        assert "❌" in sheet.text
        assert words(f"task-{lesson.name}.why") in sheet.text
        await sheet.press("Try again")
        await sheet.solve(lesson.exercise)
        assert words(f"task-{lesson.name}.moral") in sheet.text
        await sheet.press("Next")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_says_why_a_try_fails_and_what_to_remember(language):
    for lesson in LESSONS:
        parts = [
            "why",
            "moral",
            *(["why-later"] if Attempt(lesson.exercise).finished.turns > 2 else []),
        ]
        assert all(words_for(language)(f"task-{lesson.name}.{part}") for part in parts)


async def test_a_wrong_second_step_gets_its_own_reason(club):
    await finish(club, club.alice, LESSONS[:17])
    sheet = await learn(club.alice)
    await sheet.play(parse_uci("b1a2"))
    await sheet.play(parse_uci("a2b1"))
    assert "Capture it now." in sheet.text
    assert "b3 and c4" not in sheet.text


async def test_after_the_last_lesson_comes_one_that_was_skipped(club):
    await finish(club, club.alice, [BASICS.lessons[0], *BASICS.lessons[2:-1]])
    sheet = await learn(club.alice)
    await sheet.solve(BASICS.lessons[-1].exercise)
    await sheet.pick(str(LESSONS.index(STAGES["hunting"][0])))
    for lesson in STAGES["hunting"]:
        await sheet.solve(lesson.exercise)
        await sheet.press("Next")
    assert "Exercise 2 of 22" in sheet.text


async def test_lessons_go_on_where_one_stopped_and_finished_ones_are_marked_and_counted(club):
    seventh, eighth = [*STAGES.values()][6:8]
    await finish(club, club.alice, seventh)
    sheet = await learn(club.alice)
    assert "Lesson 8" in sheet.text
    await sheet.solve(eighth[0].exercise)
    assert [label for label in sheet.choices if "✓" in label] == ["7. The piece in hand ✓"]
    puzzle = Sheet(club.alice, await club.alice.run("puzzle"))
    await puzzle.solve(puzzle.puzzle.exercise)
    profile = Sheet(club.alice, await club.alice.run("profile")).text
    assert "Lessons finished: **1** of 15\nPuzzles solved: **1**" in profile


async def test_a_wrong_try_is_answered_on_the_board(club):
    await finish(club, club.alice, LESSONS[:2])
    sheet = await learn(club.alice)
    await sheet.play(parse_uci("P@e5"))
    assert "Black captures your pawn on e5." in sheet.text
    assert "queen e5" in sheet.picture.description


async def test_controls_and_progress_survive_a_restart(club):
    sheet = await learn(club.alice)
    await sheet.pick("N")
    await club.restart()
    await sheet.pick("N@c3")
    await club.restart()
    assert "Exercise 2 of 22" in (await learn(club.alice)).text
    assert "Exercise 1 of 22" in (await learn(club.bob)).text


async def test_a_hint_leaves_one_tap_to_make(club):
    sheet = await learn(club.alice)
    await sheet.press("Hint")
    assert "place a knight on c3" in sheet.text
    await sheet.pick("N@c3")
    assert "Solved" in sheet.text


async def test_the_course_ends_with_a_short_game_and_may_be_gone_through_again(club):
    await finish(club, club.alice, LESSONS)
    again = await learn(club.alice)
    await again.pick(str(LESSONS.index(STAGES["tactics"][0])))
    assert "Lesson 5: Forks and skewers" in again.text
    await (await learn(club.alice)).press("Play the computer")
    game = await club.game()
    assert (str(game.position.size), game.player(Color.BLACK).level) == ("6×6", 1)


async def test_a_lesson_is_in_the_users_language_and_has_a_text_board_for_those_who_ask(club):
    club.czech.add(club.alice.id)
    await club.alice.run("preferences", text_board=True)
    sheet = await learn(club.alice)
    assert "Postav jezdce na c3." in sheet.text
    assert "a b c d e" in sheet.text


async def test_the_rules_lead_to_a_second_page_the_lessons_and_a_puzzle(club):
    rules = Sheet(club.alice, await club.alice.run("rules"))
    assert "Amazon" not in rules.picture.description
    assert "claim" not in rules.text
    await rules.press("More rules")
    assert "Amazon" in rules.picture.description
    assert "claim" in rules.text
    await rules.press("Back")
    assert "Exercise 1" in Sheet(club.alice, await rules.press("Lessons")).text
    await rules.press("Puzzles")
    assert "You are White." in rules.text


async def test_the_rules_can_be_posted_for_all_and_nobodys_tap_changes_them(club):
    await Sheet(club.alice, await club.alice.run("rules")).press("Post for all")
    assert "Exercise 1" in Sheet(club.bob, await club.bob.press("Lessons")).text
    assert "More rules" in Sheet(club.bob, await club.bob.press("Rules")).labels
    assert "Chessling in a minute" in club.board.content
