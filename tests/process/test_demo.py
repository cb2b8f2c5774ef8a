"""`chessling demo` in a real browser."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.standin.process import CHESSLING

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE = {"width": 412, "height": 1000}
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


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
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=[LOOPBACK_ONLY])
                page = browser.new_page(**{"viewport": PHONE, **page_options})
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


def pick(page, menu, option):
    page.get_by_text(menu, exact=True).click()
    page.get_by_role("listbox").get_by_role("option").filter(has_text=option).first.click()


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
def test_challenge_accept_place_by_command_and_move_by_menu(tmp_path):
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
        pick(page, "Pick a piece", "Knight e4")
        pick(page, "Pick a square", "f6")
        expect(log).to_contain_text("captured the queen on f6 with the knight from e4")
        expect(log.get_by_alt_text("knight f6")).to_have_count(1)


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
def test_the_same_piece_can_be_picked_again_on_a_board_that_was_edited(tmp_path):
    expect.set_options(timeout=30_000)
    with demo_page(tmp_path) as page:
        log = page.get_by_role("log")
        expect(log).to_contain_text("Welcome!")
        command(page, "/chessling computer", level="1")
        pick(page, "Pick a piece", "Pawn")
        page.get_by_role("button", name="Back", exact=True).click()
        for in_hand in (8, 7):
            pick(page, "Pick a piece", f"Pawn · {in_hand} in hand")
            pick(page, "Squares on files g–h", "h")
        expect(log.get_by_alt_text(re.compile(r"in hand: [^.]*6 pawns"))).to_have_count(1)


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
def test_in_czech_a_second_game_is_refused_and_goes_to_no_thread(tmp_path):
    expect.set_options(timeout=30_000)
    with demo_page(tmp_path, "demo", "--language", "cs") as page:
        log = page.get_by_role("log")
        expect(log).to_contain_text("vyber příkaz ze seznamu")
        command(page, "/chessling computer", level="1")
        expect(log).to_contain_text("Vyber figuru")
        command(page, "/chessling computer", level="2")
        expect(log).to_contain_text("Pro tuto partii nemůžu otevřít vlákno")
