import random

import pytest

from bot.learning.service.puzzle_book import puzzles
from chessling.learning.exercise import read_line
from chessling.learning.lessons import LESSONS
from chessling.learning.puzzles import FIRST_RATING, Theme
from chessling.rules.actions import parse_uci
from storage import learning
from tests.support.club import DAY, Member, private_text
from tests.support.solving import Sheet

PUZZLES = list(puzzles().values())
FORK = next(p for p in PUZZLES if Theme.FORK in p.themes and len(p.exercise.lines[0].split()) == 3)


async def served(member, **options):
    return Sheet(member, await member.run("puzzle", **options))


async def leave_only(club, member, wanted):
    """As if the member had seen all the others."""
    seen = [{"user": member.id, "id": puzzle.id} for puzzle in PUZZLES if puzzle not in wanted]
    async with club.app.db.transaction() as tx:
        await tx.execute_many("INSERT INTO puzzles_seen VALUES (:user, :id, 'tried', 0)", seen)


async def solver(club, member):
    return await learning.solver(club.app.db, member.id)


@pytest.fixture
async def fork(club):
    await leave_only(club, club.alice, [FORK])
    return await served(club.alice)


async def test_a_seeded_sample_is_failed_once_and_then_solved_by_taps(club):
    # If three of them had one theme, a puzzle that was seen before could come between them.
    shuffled = random.Random(1).sample(PUZZLES, len(PUZZLES))
    sample = [
        next(p for p in shuffled if p.themes[0] is t) for t in Theme if t is not Theme.PLACEMENT
    ]
    await leave_only(club, club.alice, sample)
    sheet, met = await served(club.alice), []
    for _ in sample:
        met.append(puzzle := sheet.puzzle)
        await sheet.fail(puzzle.exercise)
        assert "❌ **Not that.** Black " in sheet.text
        await sheet.press("Try again")
        await sheet.solve(puzzle.exercise, line=-1)
        assert "Solved" in sheet.text
        await sheet.press("Next")
    assert sorted(puzzle.id for puzzle in met) == sorted(puzzle.id for puzzle in sample)


async def test_a_wrong_try_is_refuted_until_the_board_shows_that_nothing_was_won(club):
    await club.start()
    sheet = Sheet(club.alice, await club.alice.tap_old("daily-puzzle:330134"))
    await sheet.play(parse_uci("c1e3"))
    assert "Black captures your knight on e6. You have won nothing." in sheet.text
    assert "lead" not in sheet.picture.description


@pytest.mark.parametrize(
    ("number", "wrong"), [(625920, "b6d4"), (552201, "g8h8"), (727825, "a6a3")]
)
async def test_a_refutation_shows_the_solver_taking_back(club, number, wrong):
    await club.start()
    sheet = Sheet(club.alice, await club.alice.tap_old(f"daily-puzzle:{number}"))
    await sheet.play(parse_uci(wrong))
    assert "You capture" in sheet.text
    assert "You have lost" not in sheet.text


async def test_a_newcomer_gets_an_easy_puzzle_and_next_keeps_to_the_theme(club):
    assert abs((await served(club.alice)).puzzle.rating - FIRST_RATING.value) < 50
    sheet = await served(club.alice, theme="trap")
    first = sheet.puzzle
    await sheet.press("Next")
    assert sheet.puzzle != first
    assert Theme.TRAP in {*first.themes} & {*sheet.puzzle.themes}


async def test_solving_at_the_first_try_raises_the_rating_and_shows_on_the_profile(club, fork):
    first, _, last = read_line(FORK.exercise.lines[0])
    await fork.play(first)
    assert "✅ Good. Black " in fork.text
    assert "Fork" not in fork.text
    await club.restart()
    await fork.play(last)
    rating = round((await solver(club, club.alice)).rating.value)
    assert rating > FIRST_RATING.value
    assert f"900 → **{rating}**" in fork.text
    assert "Fork" in fork.text
    profile = private_text(await club.bob.run("profile", player=club.alice))
    assert f"Puzzle rating: {rating}?\n🔥 Puzzle streak: 1 day" in profile
    midnight = ((await solver(club, club.alice)).solved_at // 1000 // DAY + 1) * DAY
    assert f"the next day starts at <t:{midnight}:t>" in fork.text
    await club.wait(DAY)
    assert f"It ends at <t:{midnight + DAY}:t>" in private_text(await club.alice.run("profile"))
    await club.wait(DAY)
    assert "streak" not in private_text(await club.alice.run("profile"))


async def test_only_the_first_try_is_rated(club, fork):
    await fork.fail(FORK.exercise)
    fallen = (await solver(club, club.alice)).rating
    assert fallen.value < FIRST_RATING.value
    await fork.press("Try again")
    await fork.solve(FORK.exercise)
    after = await solver(club, club.alice)
    assert (after.rating, after.streak) == (fallen, 1)


async def test_a_hint_names_the_piece_and_leaves_the_puzzle_unrated(club, fork):
    await fork.press("Hint")
    assert "💡" in fork.text
    assert str(FORK.exercise.answers[0].target) not in fork.text
    await fork.solve(FORK.exercise)
    after = await solver(club, club.alice)
    assert (after.rating, after.streak) == (FIRST_RATING, 1)


async def test_the_solution_is_shown_step_by_step_and_counts_as_a_failure(club, fork):
    for action in read_line(FORK.exercise.lines[0])[::2]:
        await fork.press("Solution")
        assert f"{action.target}" in fork.text.partition("The solution:")[2]
        assert len(fork.text.partition("The whole line: ")[2].split("`")[1].split()) == 3
        await fork.pick(str(action))
    assert "Solved" in fork.text
    after = await solver(club, club.alice)
    assert (after.rating.value < FIRST_RATING.value, after.streak) == (True, 0)


async def test_a_control_for_a_puzzle_that_is_gone_explains_itself(club):
    await club.start()
    assert "has changed" in private_text(await club.alice.tap_old("puzzle-hint:1:0:0:0"))


async def test_lessons_and_puzzles_work_in_direct_messages_and_share_one_record(club):
    alone = Member(club, club.alice.actor.user)
    puzzle = Sheet(alone, await alone.actor.slash("chessling puzzle"))
    await puzzle.solve(puzzle.puzzle.exercise)
    lesson = Sheet(alone, await alone.actor.slash("chessling learn"))
    await lesson.solve(LESSONS[0].exercise)
    assert "Puzzle streak: 1 day" in private_text(await club.alice.run("profile"))
    assert "Exercise 2 " in private_text(await club.alice.run("learn"))


async def test_forget_me_removes_lessons_and_puzzles(club):
    await club.admin.run("settings", puzzle_channel=club.channel)
    sheet = Sheet(club.alice, await club.alice.press("Solve it"))
    await sheet.solve(sheet.puzzle.exercise)
    lesson = Sheet(club.alice, await club.alice.run("learn"))
    await lesson.solve(LESSONS[0].exercise)
    tables = "lessons_done", "solvers", "puzzles_seen", "daily_solvers"

    async def kept():
        return [len(await club.app.db.fetch(f"SELECT 1 FROM {table}")) for table in tables]

    assert await kept() == [1, 1, 1, 1]
    await Sheet(club.alice, await club.alice.run("forget-me")).press("Yes, forget me")
    assert await kept() == [0, 0, 0, 0]
