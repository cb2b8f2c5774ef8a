"""`chessling demo` in a real browser."""

import os
import re
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import LAUNCH, needs_chromium
from tests.support.standin.process import CHESSLING

pytestmark = [needs_chromium, pytest.mark.slow]

PHONE = {"width": 412, "height": 1000}


@contextmanager
def demo_page(folder, *arguments, **page_options):
    """With no arguments, by way of the bare command, which is the demo when there is no token."""
    with subprocess.Popen(
        [CHESSLING, *arguments],
        cwd=folder,
        env=os.environ | {"BROWSER": "true"},
        stdout=subprocess.PIPE,
        text=True,
    ) as demo:
        try:
            assert arguments or "so this is `chessling demo`" in demo.stdout.readline()
            url = demo.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(**LAUNCH)
                page = browser.new_context(**{"viewport": PHONE, **page_options}).new_page()
                page.goto(url)
                yield page
        finally:
            demo.terminate()
    assert demo.returncode == 0


def sit_as(page, name):
    page.get_by_label("Viewing as").select_option(label=name)


def command(page, name, **options):
    page.get_by_role("textbox", name="Message").fill(name)
    page.get_by_role("option").filter(has_text=name).first.click()
    for option, text in options.items():
        page.get_by_role("combobox", name=f"{option}, required").fill(text)
        page.get_by_role("listbox").get_by_role("option").filter(has_text=text).first.click()
    page.get_by_role("button", name="Send").click()


def press(page, label):
    page.get_by_role("button", name=label).last.click()


def follow(page, link):
    """The click is one event, because the page may be redrawn while a mouse button is down."""
    target = page.get_by_role("link", name=link).last
    expect(target).to_be_visible()
    with page.context.expect_page() as opened:
        target.dispatch_event("click")
    return opened.value


def pick(page, menu, option):
    page.get_by_text(menu, exact=True).click()
    page.get_by_role("listbox").get_by_role("option").filter(has_text=option).first.click()


def test_challenge_accept_place_by_command_and_move_by_buttons(tmp_path):
    expect.set_options(timeout=30_000)
    with demo_page(tmp_path) as page:
        log = page.get_by_role("log")
        command(page, "/chessling challenge", opponent="Player 2")
        expect(log).to_contain_text("challenges")
        sit_as(page, "Player 2")
        page.get_by_role("button", name="Accept").click()
        expect(log).to_contain_text("chosen at random")
        seats = ["Player 1", "Player 2"]
        if "Player 2 starts" in log.inner_text():
            seats.reverse()
        for seat, piece, square in zip(seats, ["Knight", "Queen"], ["e4", "f6"], strict=True):
            sit_as(page, seat)
            command(page, "/place", piece=piece, square=square)
            expect(log).to_contain_text(f"placed a {piece.lower()} on {square}")
        sit_as(page, seats[0])
        press(page, "Knight e4")
        press(page, "f6 · capture the queen")
        expect(log).to_contain_text("captured the queen on f6 with the knight from e4")
        expect(log.get_by_alt_text("knight f6")).to_have_count(1)

        sit_as(page, seats[1])
        press(page, "Live board")
        board = follow(page, "#game/1")
        rook, square = (board.get_by_label(name) for name in ("black rook in hand, 2", "f8, empty"))
        rook.drag_to(square)
        expect(board.get_by_label("f8, black rook")).to_be_visible()
        expect(log).to_contain_text("placed a rook on f8")


def test_the_same_piece_can_be_picked_again_on_a_board_that_was_edited(tmp_path):
    expect.set_options(timeout=30_000)
    with demo_page(tmp_path) as page:
        log = page.get_by_role("log")
        expect(log).to_contain_text("I play Chessling")
        command(page, "/chessling computer", level="1")
        press(page, "Pawn")
        page.get_by_role("button", name="Back", exact=True).click()
        for in_hand in (8, 7):
            press(page, f"Pawn ×{in_hand}")
            pick(page, "Squares on files g–h", "h")
        expect(log.get_by_alt_text(re.compile(r"in hand: [^.]*6 pawns"))).to_have_count(1)


def test_a_page_that_is_one_refresh_behind_loses_no_command_or_tap(tmp_path):
    def as_if_behind(route):
        body = route.request.post_data_json
        if body and "published_revision" in body:
            body["published_revision"] -= 1
        route.continue_(post_data=body)

    expect.set_options(timeout=30_000)
    with demo_page(tmp_path) as page:
        page.route("**/action", as_if_behind)
        command(page, "/chessling computer", level="1")
        press(page, "Pawn")
        expect(page.get_by_role("button", name="Back", exact=True)).to_be_visible()


def test_in_czech_a_second_game_gets_a_thread_with_a_page_of_its_own(tmp_path):
    expect.set_options(timeout=30_000)
    with demo_page(tmp_path, "demo", "--language", "cs") as page:
        log = page.get_by_role("log")
        expect(log).to_contain_text("vyber příkaz ze seznamu")
        for label in ("Hrát", "Hrát s počítačem"):
            page.get_by_role("button", name=label, exact=True).click()
        expect(log).to_contain_text("Živá šachovnice")
        expect(log).to_contain_text("Dáma ×1")
        command(page, "/chessling computer", level="2")
        thread = follow(page, "Otevřít vlákno")
        press(thread, "Dáma")
        expect(thread.get_by_role("log")).to_contain_text("Zpět")


def test_a_game_in_a_chat_that_the_bot_is_not_in(tmp_path):
    expect.set_options(timeout=30_000)
    with demo_page(tmp_path) as page:
        chat = follow(page, "Open a chat that the bot is not in")
        command(chat, "/chessling challenge", opponent="Player 2")
        expect(chat.get_by_role("log")).to_contain_text("Clock: no time limit")
        sit_as(chat, "Player 2")
        press(chat, "Accept")
        expect(chat.get_by_role("log")).to_contain_text("chosen at random")
        expect(chat.get_by_role("button", name="Accept")).to_have_count(0)


def test_a_guest_comes_by_an_invitation_from_the_card(tmp_path):
    expect.set_options(timeout=30_000)
    with demo_page(tmp_path) as page:
        for label in ("Play", "Invite a friend", "1 day"):
            press(page, label)
        link = page.get_by_role("link", name="#join/").get_attribute("href")
        guest = page.context.browser.new_page()
        guest.goto(link)
        guest.get_by_label("Your name").fill("Eva")
        press(guest, "Play")
        expect(guest.locator(".stage")).to_contain_text("Guest Eva")
        expect(guest.locator(".stage")).to_contain_text("Player 1")
