import pytest

from chessling import Kind, legal_actions, parse_fen
from chessling.computer import Hint, Reason, hint
from chessling.computer.hints import Outlook, explain
from chessling.rules.actions import parse_uci
from tests.chessling.computer.support import after, at_once, never
from tests.chessling.positions import START


@pytest.mark.parametrize(
    ("fen", "uci", "reason", "piece"),
    [
        ("r4/5/5/5/Q4[]", "a1a5", Reason.WINS_GAME, Kind.ROOK),
        ("r4/5/5/5/Q4[p]", "a1a5", Reason.WINS_PIECE, Kind.ROOK),
        ("rk3/5/5/5/R4[P]", "a1a5", Reason.TRADES, Kind.ROOK),
        ("rk3/5/5/5/Q4[]", "a1c1", Reason.SAVES_PIECE, Kind.QUEEN),
        ("rk3/5/5/5/N4[P]", "P@b1", Reason.SAVES_PIECE, Kind.KNIGHT),
        ("8/8/8/8/4p3/4ppR1/6Q1/6K1", "g3f3", Reason.SAVES_PIECE, Kind.QUEEN),
        ("r3q/5/5/5/5[N]", "N@c4", Reason.THREATENS, Kind.QUEEN),
        ("4k/5/5/5/5[N]", "N@a1", Reason.DEVELOPS, Kind.KNIGHT),
        ("4k/5/5/5/P4[]", "a1b2", Reason.IMPROVES, Kind.PAWN),
    ],
)
def test_the_reason_is_the_plainest_thing_that_the_action_does(fen, uci, reason, piece):
    action = parse_uci(uci)
    assert explain(parse_fen(fen), action) == Hint(action, reason, piece)


def test_a_hint_finds_a_free_rook():
    found = hint(parse_fen("r7/8/8/8/8/8/8/Q7[PPPPpppp] w"), (), after(40))
    assert found == Hint(parse_uci("a1a8"), Reason.WINS_PIECE, Kind.ROOK)


def test_a_hint_is_legal_even_when_stopped_at_once():
    assert hint(parse_fen(START), (), at_once).action in legal_actions(parse_fen(START))


@pytest.mark.parametrize(
    ("fen", "uci", "reason", "refuges"),
    [
        ("k4/5/2K2/5/4R[]", "c3b3", Reason.HUNTS, 1),
        ("k4/5/1K3/5/4R[]", "e1b1", Reason.HUNTS, 1),
        ("k4/5/1K3/5/4R[]", "e1e5", Reason.TRAPS, 0),
    ],
)
def test_a_hunt_is_explained_by_the_safe_squares_left(fen, uci, reason, refuges):
    found = explain(parse_fen(fen), parse_uci(uci))
    assert (found.reason, found.piece, found.refuges) == (reason, Kind.KING, refuges)


@pytest.mark.parametrize(
    ("fen", "outlook"),
    [
        ("5/5/2k2/5/NK3[] b", Outlook.LOST),
        ("5/5/2k2/5/NK3[] w", Outlook.OPEN),
        ("4q/5/5/5/1KK2[] w", Outlook.DRAWN),
        ("8/8/8/8/8/8/8/8[QRRPPPPnppp] b", Outlook.FAR_BEHIND),
        ("8/7q/8/8/8/8/KK6/K7[] w", Outlook.ELUSIVE),
    ],
)
def test_a_hint_says_how_things_stand(fen, outlook):
    found = hint(parse_fen(fen), (), never if fen.count("/") == 4 else after(40))
    assert (found.outlook, found.reason is Reason.RESISTS) == (outlook, outlook is Outlook.LOST)
