"""Trying moves, reviews, lessons and puzzles on the live board, in Chromium."""

import json
import re

import pytest
from playwright.async_api import expect

from bot.locales import refusal_key
from bot.runtime.admission import Overloaded
from chessling.exercise import Attempt, read_line
from chessling.lessons import COURSES, LESSONS
from storage.puzzle_book import puzzles
from tests.chromium import needs_chromium
from tests.standin.browser import DESKTOP, PHONE
from tests.standin.live import private_answer
from tests.standin.payloads import Seat
from tests.standin.tables import Table, until

pytestmark = needs_chromium

LEARNER = Seat(1, 1000, 2000)
# White gives the queen away at turn 5, and Black a rook at turn 8.
GAME_WITH_MISTAKES = "N@c3 R@h8 P@d3 B@g7 Q@h5 h8h5 P@b2 h5d5 c3d5 g7b2"


async def played_in_discord(discord, actions, **terms):
    table = await Table(discord, 0).begin(**terms)
    for turn, action in enumerate(actions.split()):
        await discord.command(table.seats[turn % 2], "move", move=action)
        await until(lambda turn=turn: table.turns_seen > turn)
    return table


async def solve(person, exercise):
    line = read_line(exercise.lines[0])
    for action in line[::2]:
        await expect(person.page.locator(".board")).to_have_attribute("data-player", "w")
        await person.tap(str(action))
    await person.reads("Solved!")


async def test_both_sides_are_tried_on_an_ongoing_game_which_stays_as_it_was(discord, visit):
    table = await played_in_discord(discord, "N@e4 B@d5", clock="30+0")
    white = await visit(table.seats[0])
    await white.press("Try moves")
    await white.reads("It is your turn in the game!")
    await expect(white.page.get_by_role("timer")).to_have_text(re.compile(r"^29:\d\d$"))
    await white.tap("e4f6")
    await white.tap("R@f8")
    await white.sees("f6, white knight", "f8, black rook")
    await white.reads("gives no advice while the game goes on")
    await white.press("One turn back")
    await white.tap("Q@g7")
    await white.reads("Variations")
    await white.photograph("try-moves")

    await white.page.reload()
    await white.sees("g7, black queen", "f8, empty")
    await white.press("FEN & PGN")
    fen = white.page.get_by_role("textbox", name="FEN", exact=True)
    await expect(fen).to_have_value(re.compile(r"^8/6q1/5N2/3b4/8/8/8/8\[.*\] w - - 0 3$"))
    pgn = white.page.get_by_role("textbox", name="PGN", exact=True)
    await expect(pgn).to_have_value(re.compile(r"2\. Nf6 Q@g7"))
    await white.photograph("try-share")

    # In a fast game, the tried position gets no advice on a board of its own, either.
    await white.page.get_by_role("textbox", name="Paste").fill(await fen.input_value())
    await white.press("Load")
    await white.reads("You are playing a fast game against a person")
    await white.reads("It is your turn in the game!")
    await white.press("Back to game")
    await white.sees("e4, white knight", "g7, empty", "Resign")
    assert table.turns_seen == 2


@pytest.mark.slow
@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_a_review_shows_why_and_asks_for_the_better_move(discord, visit, device):
    await discord.add_channel(1, 1000)
    table = await played_in_discord(discord, GAME_WITH_MISTAKES)
    white, name = await visit(table.seats[0], device=device), "phone" if device is PHONE else "wide"
    await white.press("Resign")
    await white.press("Yes")
    await white.press("Try moves")
    await white.press("FEN & PGN")
    pgn = white.page.get_by_role("textbox", name="PGN", exact=True)
    await expect(pgn).to_have_value(re.compile(r'White "user2000".*Result "0-1"', re.DOTALL))
    await white.press("Close")
    await white.tap("K@a1")
    await white.press("Back to game")
    await white.press("Review")
    await white.reads("The computer marked 3 of")
    await white.sees("a1, empty", "c3, empty")
    await expect(white.page.get_by_role("img", name="The advantage")).to_be_in_viewport(ratio=1)
    await white.photograph(f"review-{name}")
    await white.touch(white.page.locator(".turn", has_text="Q@h5?"))
    await white.reads("Turn 5: White played Q@h5")
    await white.photograph(f"review-mistake-{name}")
    await white.press("Show why")
    await white.sees("h5, black rook")
    await white.touch(white.page.get_by_role("img", name="The advantage"))
    await white.sees("h5, white queen")

    await white.press("Go to the start")
    await white.press("Find the better move")
    while "Q@h5" not in await white.page.locator(".comment").inner_text():
        await white.press("Next")
    await white.tap("Q@h4")
    await white.reads("There is a better move")
    await white.sees("h4, black rook")
    await white.photograph(f"review-missed-{name}")
    await white.press("Try again")
    await white.tap("P@d2")
    await white.reads("that is a good move")

    await expect(white.page.locator(".evaluation .figure")).to_have_text(re.compile(r"\d"))
    await white.choose("Play the computer from here")
    await white.press("Level 2")
    await expect(white.page).to_have_url(re.compile("#game/2$"))
    await white.sees("d2, white pawn")
    await white.reads("Computer (level 2)")


async def test_a_lesson_that_is_begun_in_discord_ends_in_the_browser(discord, visit):
    lesson = await private_answer(discord, await discord.command(LEARNER, "chessling learn"))
    await discord.tap(LEARNER, lesson, "lesson-play:0:0:0:0", "N@c3")
    await until(lambda: "Solved!" in lesson.content)
    await discord.tap(LEARNER, lesson, "lesson-after:0")
    await until(lambda: "live-lesson:1" in lesson.custom_ids)
    learner = await visit(LEARNER, "live-lesson:1")
    await learner.reads("A rook moves in straight lines")
    await learner.tap("R@e5")
    await learner.reads("must share a row or a column")
    await learner.photograph("lesson-wrong")
    await learner.press("Try again")
    await solve(learner, LESSONS[1].exercise)
    await learner.photograph("lesson-solved")
    await learner.press("Next")
    await learner.reads("Exercise 3 of")
    resumed = await private_answer(discord, await discord.command(LEARNER, "chessling learn"))
    assert "Exercise 3 of" in resumed.content


@pytest.mark.slow
async def test_one_puzzle_is_failed_and_the_next_solved_on_one_rating(discord, visit):
    solver = await visit(LEARNER, "live-puzzle:330134:0")
    await solver.reads("Win material")
    await solver.photograph("puzzle")
    attempt = Attempt(puzzles()[330134].exercise)
    (bishop,) = (s for s, piece in attempt.position.pieces() if piece.letter == "B")
    await solver.tap(f"{bishop}e3")
    await solver.reads("Not that.")
    await solver.reads("Puzzle rating: 900 →")
    await solver.photograph("puzzle-failed")
    await solver.press("Solution")
    await solver.reads("The solution:")
    await solver.press("Next")
    await expect(solver.page).to_have_url(re.compile(r"#puzzle/(?!330134)\d+$"))
    number = int(solver.page.url.rpartition("/")[2])
    await solver.reads(f"Puzzle {number}")
    await solve(solver, puzzles()[number].exercise)
    await solver.photograph("puzzle-solved")
    rating = await solver.page.locator(".moral strong").inner_text()
    profile = await discord.command(LEARNER, "chessling profile")
    assert f"Puzzle rating: {rating}" in (await private_answer(discord, profile)).content
    await solver.choose("Analyse this position")
    await expect(solver.page.locator(".evaluation .figure")).to_have_text(re.compile(r"[\d#]"))

    await solver.page.goto(solver.page.url.partition("#")[0])
    await solver.photograph("home")
    await solver.press("Puzzles")
    await solver.choose("Choose a kind of puzzle")
    await solver.press("Puzzle of the day")
    await expect(solver.page).to_have_title(re.compile("Puzzle of the day"))


@pytest.mark.slow
async def test_both_courses_can_be_taken_on_a_phone_with_no_return_to_discord(discord, visit):
    await discord.add_channel(1, 1000)
    learner = await visit(LEARNER, "live-lesson:0", reduced_motion="reduce")
    for course in COURSES:
        for number, lesson in enumerate(course.lessons, 1):
            await learner.reads(f"Exercise {number} of {len(course.lessons)}")
            await solve(learner, lesson.exercise)
            await learner.photograph(f"course-{lesson.name}")
            assert await learner.fits_the_screen()
            await learner.press("Next")
        await learner.reads("You have finished the course")
        await learner.photograph(f"course-{course.name}-finished")
        await learner.press("Play the computer" if course is COURSES[-1] else "Next course")
    await learner.reads("Computer (level 1)")


@pytest.mark.slow
async def test_a_question_that_a_busy_bot_refuses_is_asked_again(discord, visit):
    learner = await visit(LEARNER, "live-lesson:0")
    await learner.reads("Exercise 1 of")
    refused = []

    def refuse_once(socket):
        bot = socket.connect_to_server()

        def pass_on(text):
            if '"action"' in text and not refused:
                refused.append(json.loads(text)["id"])
                reason = refusal_key(Overloaded)
                socket.send(json.dumps({"id": refused[0], "refusal": reason, "text": "Busy"}))
            else:
                bot.send(text)

        socket.on_message(pass_on)

    await learner.page.route_web_socket(re.compile("socket$"), refuse_once)
    await learner.page.reload()
    await solve(learner, LESSONS[0].exercise)
    assert len(refused) == 1
