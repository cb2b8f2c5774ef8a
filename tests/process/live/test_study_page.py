"""Trying moves, reviews, lessons and puzzles on the live board, in Chromium."""

import json
import re

import pytest
from playwright.async_api import expect

from bot.core.admission import Overloaded
from bot.learning.service.puzzle_book import puzzles
from bot.locales import refusal_key
from chessling.learning.exercise import Attempt, read_line
from chessling.learning.lessons import COURSES, LESSONS
from tests.support.chromium import needs_chromium
from tests.support.standin.browser import DESKTOP, PHONE, Person
from tests.support.standin.live import Refused, link_for, private_answer
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, until

pytestmark = needs_chromium

TALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 750}}
LEARNER = Seat(1, 1000, 2000)
# White gives the queen away at turn 5, and Black a rook at turn 8.
GAME_WITH_MISTAKES = "N@c3 R@h8 P@d3 B@g7 Q@h5 h8h5 P@b2 h5d5 c3d5 g7b2"
TAP_NEXT_EXERCISE = """() => new MutationObserver((_, observer) => {
    if (!document.body.textContent.includes("Exercise 3 of")) return;
    observer.disconnect();
    [...document.querySelectorAll(".tool")].find((tool) => tool.textContent === "Next").click();
}).observe(document.body, { childList: true, subtree: true })"""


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
    await expect(pgn).to_have_value(re.compile(r"2\. Nf6 Q@g7 \(2\.\.\. R@f8\)"))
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
@pytest.mark.parametrize("device", [TALL_PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_a_review_shows_why_and_asks_for_the_better_move(discord, visit, device):
    await discord.add_channel(1, 1000)
    table = await played_in_discord(discord, GAME_WITH_MISTAKES)
    white, name = (
        await visit(table.seats[0], device=device),
        "wide" if device is DESKTOP else "phone",
    )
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
    await expect(white.page.get_by_role("heading", name="user2000 0–1 user2001")).to_be_visible()
    dot = await white.page.locator(".graph .dot").nth(-2).bounding_box()
    await white.page.mouse.click(dot["x"] + dot["width"] / 2 + 9, dot["y"] + dot["height"] / 2)
    await white.reads("Turn 5: White played Q@h5")
    await expect(white.page.locator(".expected button").first).to_be_visible()
    opinion = await white.page.locator(".evaluation").bounding_box()
    tools = await white.page.locator(".toolbar").bounding_box()
    assert opinion["y"] + opinion["height"] <= tools["y"] + 1
    arrows = white.page.locator('.arrows [data-tone="good"]')
    await expect(arrows).to_have_count(0)
    await white.photograph(f"review-mistake-{name}")

    # The opponent played this punishment in the game.
    await white.press("Show why")
    await white.sees("h5, black rook")
    await white.reads("Turn 5: White played Q@h5")
    await expect(white.button("One turn forward")).to_be_enabled()
    await white.photograph(f"review-why-{name}")
    await white.press("Back to turn 5")
    await white.sees("h5, white queen")
    await white.press("Better move")
    await white.reads("(green) was better than Q@h5")
    await expect(arrows).to_have_count(1)
    await white.photograph(f"review-better-{name}")

    await white.press("Show why")
    await white.press("Find the better move")
    await white.reads("you played Q@h5")
    await white.tap("Q@h4")
    await white.reads("There is a better move")
    await white.sees("h4, black rook")
    await white.photograph(f"review-missed-{name}")
    while await white.page.locator(".turns [aria-current]").get_attribute("data-number") != "4":
        await white.press("One turn back")
    await white.reads("Find a better move")
    await white.reads("opinion is hidden")
    await expect(arrows).to_have_count(0)
    await white.tap("P@d2")
    await white.reads("that is a good move")

    await expect(white.page.locator(".evaluation .figure")).to_have_text(re.compile(r"\d"))
    await white.choose("Play the computer from here")
    await white.press("Level 2")
    await expect(white.page).to_have_url(re.compile("#game/2$"))
    await white.sees("d2, white pawn")
    await white.reads("Computer (level 2)")


@pytest.mark.slow
async def test_the_better_move_keeps_its_comment_when_two_mistakes_are_neighbours(discord, visit):
    table = await played_in_discord(discord, "N@c3 R@h8 P@d3 B@g7 Q@h5 Q@a5")
    white = await visit(table.seats[0])
    for label in "Resign", "Yes", "Review":
        await white.press(label)
    await white.reads("The computer marked")
    await white.touch(white.page.locator(".turn", has_text="Q@h5?"))
    await white.press("Next mistake")
    await white.press("Better move")
    await white.reads("Turn 6: Rxh5 (green) was better than Q@a5")
    await white.press("One turn forward")
    await white.sees("h5, black rook")
    await white.press("Back to turn 6")
    await white.reads("Turn 6: Black played Q@a5")


async def test_a_branch_from_a_position_that_does_not_exist_is_refused(discord, connect):
    socket = await connect(LEARNER, "live-lesson:0")
    line = {"start": "k3/4/4/R3 w", "actions": ["a1b1"]}
    assert "1. Rb1 (1. Rc1) *" in await socket.ask("pgn", **line, branches=[[0, "a1c1"]])
    with pytest.raises(Refused, match="do not understand"):
        await socket.ask("pgn", **line, branches=[[2, "a1c1"]])


async def shared_pgn(person):
    await person.press("FEN & PGN")
    pgn = await person.page.get_by_role("textbox", name="PGN", exact=True).input_value()
    await person.press("Close")
    return pgn.partition("\n\n")[2].strip()


async def paste(person, text):
    await person.press("FEN & PGN")
    await person.page.get_by_role("textbox", name="Paste").fill(text)
    await person.press("Load")


@pytest.mark.slow
async def test_an_analysis_stays_as_it_was_left_in_every_tab_and_for_its_user_only(discord, visit):
    first = await visit(LEARNER, "live-lesson:0")
    await first.choose("Analysis board")
    await paste(first, "1. N@e4 (1. R@a1 R@a8) (1. B@c1 B@c1) Q@f6")
    await first.reads("The first such turn is B@c1")
    await first.sees("f6, black queen")
    assert await shared_pgn(first) == "1. N@e4 (1. R@a1 R@a8) (1. B@c1) 1... Q@f6 *"

    await first.press("Go to the start")
    await first.touch(first.page.locator(".alternatives .turn", has_text="R@a1"))
    await first.press("Go to the start")
    await first.choose("Flip the board")
    await first.page.reload()
    await expect(first.page.locator(".bottom-hand [data-slot=q]")).to_be_visible()
    assert await shared_pgn(first) == "1. R@a1 (1. N@e4 Q@f6) (1. B@c1) 1... R@a8 *"

    await paste(first, "k3/4/4/R3 w")
    await first.sees("a4, black king")
    await first.page.go_back()
    await first.reads("R@a8")

    async with first.page.expect_popup() as opened:
        await first.page.evaluate("open(location.href)")
    second = Person(await opened.value, has_touch=True)
    await second.tap("K@h1")
    await first.reads("K@h1")
    await first.tap("K@h2")
    await second.page.close()
    await first.touch(first.page.locator(".alternatives .turn", has_text="N@e4"))
    await first.press("Delete turn")
    assert "N@e4" not in await shared_pgn(first)
    await first.page.reload()
    await first.press("Undo delete")
    await first.sees("e4, white knight")
    assert await shared_pgn(first) == (
        "1. N@e4 (1. R@a1 R@a8) (1. B@c1) (1. K@h1) (1. K@h2) 1... Q@f6 *"
    )
    await first.photograph("analysis")

    address, rows = first.page.url, first.page.locator(".kept-row")
    await first.choose("Your analyses")
    await expect(rows).to_have_count(2)
    await first.photograph("analysis-list")
    await first.press("Delete")
    await first.touch(first.page.locator(".button.danger"))
    await expect(rows).to_have_count(1)

    await first.page.goto(await link_for(discord, Seat(1, 1000, 2001), "live-lesson:0"))
    await first.reads("Exercise 1 of")
    await first.page.goto(address)
    assert await shared_pgn(first) == "*"
    await first.choose("Your analyses")
    await first.sees("New analysis")
    await expect(rows).to_have_count(0)


@pytest.mark.slow
async def test_earlier_analyses_are_taken_over_and_a_full_storage_is_reported(discord, visit):
    person = await visit(LEARNER, "live-lesson:0")
    await person.reads("Exercise 1 of")
    earlier = [{"name": "2000", "start": "k3/4/4/R3[] w - - 0 1", "nodes": [[0, "a1b1", "Rb1"]]}]
    store = "(trees) => localStorage.setItem(`chessling${location.pathname}trees`, trees)"
    await person.page.evaluate(store, json.dumps(earlier))
    await person.page.reload()
    await person.choose("Analysis board")
    await person.reads("Rb1")
    await person.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error(); }; }")
    await person.tap("a1c1")
    await person.reads("storage is full")
    await person.choose("Lessons")
    await person.reads("Exercise 1 of")
    await person.page.go_back()
    assert "Rc1" in await shared_pgn(person)


@pytest.mark.slow
async def test_a_review_that_waits_shows_its_place_in_the_queue(discord, visit):
    table = await played_in_discord(discord, "N@e4 B@d5")
    white = await visit(table.seats[0])
    await white.sees("e4, white knight")

    def keep_waiting(socket):
        bot = socket.connect_to_server()

        def pass_on(text):
            if '"type":"review"' in text:
                socket.send(json.dumps({"id": json.loads(text)["id"], "progress": [0, 2, 3]}))
            else:
                bot.send(text)

        socket.on_message(pass_on)

    await white.page.route_web_socket(re.compile("socket"), keep_waiting)
    await white.page.goto(white.page.url.replace("#game", "#review"))
    await white.page.reload()
    await white.reads("Your review is number 3 in the queue.")


@pytest.mark.slow
async def test_an_exercise_counts_the_material_and_goes_on_after_a_reload(discord, visit):
    number = [lesson.name for lesson in LESSONS].index("outnumber")
    learner = await visit(LEARNER, f"live-lesson:{number}")
    await expect(learner.page.locator(".tally")).to_have_text(["×2", "×2"])
    await learner.tap("d2c4")
    await learner.sees("c4, black king")
    await learner.page.reload()
    await learner.tap("b3c4")
    await learner.reads("Solved!")
    await expect(learner.page.locator(".tally")).to_have_text(["×0", "×1+3"])
    await learner.photograph("lesson-tally")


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
    # One tap takes the wrong try back and picks the rook up.
    await learner.touch(learner.page.locator('[data-slot="R"]'))
    await learner.touch(learner.spot("e3"))
    await learner.reads("Solved!")
    await learner.photograph("lesson-solved")
    # The second tap of a double tap can come at the very moment when the next exercise appears.
    await learner.page.evaluate(TAP_NEXT_EXERCISE)
    await learner.press("Next")
    await learner.reads("Exercise 3 of")
    await expect(learner.button("Next")).to_be_enabled()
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
    await solver.choose("Puzzles")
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
