"""The computer's use of the table of hunts."""

import pytest

from chessling import Color, parse_fen
from chessling.computer import accepts_draw, catches
from tests.chessling.computer.support import decide, never


@pytest.mark.parametrize(
    ("fen", "accepts"),
    [
        ("8/8/8/6r1/8/8/8/1QRK4 w", True),
        ("8/8/8/6b1/8/8/8/1Q1BP3 w", True),
        ("8/8/8/7b/8/8/8/Q4BP1 w", False),
        ("8/8/8/6r1/8/8/8/1QQR4 w", False),  # The rook is attacked.
        ("8/8/8/7b/8/8/8/RPP5 w", False),
    ],
)
def test_far_ahead_it_agrees_a_draw_only_if_no_catch_can_be_forced(fen, accepts):
    assert accepts_draw(parse_fen(fen), (), Color.WHITE, never) is accepts


def test_hunted_in_vain_it_would_claim_the_draw_and_does_not_offer_to_resign():
    decision = decide(parse_fen("8/8/8/6r1/8/8/8/1QRK4 b"), level=5)
    assert (decision.is_worse, decision.is_hopeless) == (True, False)


def test_it_keeps_its_rook_where_a_trade_would_leave_too_few_hunters_for_a_bishop(monkeypatch):
    position = parse_fen("1P5N/8/3R4/b7/8/8/3r4/7P w")
    assert str(decide(position, level=6, effort=0.005).action) != "d6d2"
    monkeypatch.setattr(catches, "verdict", lambda *_: catches.UNKNOWN)
    assert str(decide(position, level=6, effort=0.005).action) == "d6d2"
