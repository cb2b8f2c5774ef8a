import pytest

from chessling import Color, to_fen
from chessling.game.clock import (
    DAY,
    HOUR,
    MINUTE,
    SECOND,
    Clock,
    ClockOutOfRange,
    UnreadableClock,
    read_clock,
)
from chessling.game.game import Game
from chessling.game.players import Person
from chessling.game.terms import FenCounterTooLarge, First, NoOpeningAction, read_terms
from chessling.notation.setups import (
    HandicapNotInArmy,
    HowMany,
    SetupNotInArmy,
    TwoSidedHandicap,
    UnclearSides,
    UnreadableArmy,
    UnreadableSetup,
    read_armies,
    read_size,
)
from chessling.rules.army import ArmyOutOfRange
from chessling.rules.board import Size


@pytest.mark.parametrize(
    ("text", "size"), [("10x10", (10, 10)), ("10×8", (10, 8)), ("6", (6, 6)), (" 4 X 16", (4, 16))]
)
def test_boards(text, size):
    assert read_size(text) == Size(*size)


@pytest.mark.parametrize(
    ("text", "mine", "theirs"),
    [
        ("Quick", "KQRBNPP", None),
        ("grand", "KQRRBBNNPPPPPPPPPPAC", None),
        ("quick + A C", "KQRBNPPAC", None),
        ("kqrrnn", "KQRRNN", None),
        ("K Q 2R 8P", "KQRRPPPPPPPP", None),
        ("2 rooks, 8 pawns", "RRPPPPPPPP", None),
        ("a queen and 2x knight", "QNN", None),
        ("král a 2 věže, 5 pěšců", "KRRPPPPP", None),
        ("dva jezdci", "NN", None),
        ("both rooks", "RR", None),
        ("2V a 8P", "RRPPPPPPPP", None),
        ("K D V A", "KQRA", None),
        ("KQ v KR", "KQ", "KR"),
        ("kq v kr", "KQ", "KR"),
        ("queen v rook", "Q", "R"),
        ("k d v s", "KQRB", None),
        ("quick without the queen", "KRBNPP", None),
        ("quick bez dámy a jezdce", "KRBPP", None),
        ("quick vs quick no queen, no rook", "KQRBNPP", "KBNPP"),
        ("quick - 2P", "KQRBN", None),
        ("K-Q-R", "KQR", None),
        ("K - Q - R", "KQR", None),
        ("K/Q/R", "KQR", None),
        ("K Q R - K R", "KQR", "KR"),
        ("K-Q-R – K-R", "KQR", "KR"),
        ("K-Q vs K-R", "KQ", "KR"),
        ("KQ/KR", "KQ", "KR"),
        ("quick-Q-R : K Q", "KBNPP", "KQ"),
        ("quick - default", "KQRBNPP", "KQRRBBNNPPPPPPPP"),
        ("Kqrr", "KQRR", None),
        ("K Q A C 2N 6 pawns", "KQNNPPPPPPAC", None),
        ("K Q A 6 pawns", "KQPPPPPPA", None),
        ("grand without A and queen", "KRRBBNNPPPPPPPPPPC", None),
        ("queen and A", "QA", None),
        ("A queen and a rook", "QR", None),
        ("DÁMA A 2 VĚŽE", "QRR", None),
        ("dáma a v", "QR", None),
        ("king and a q", "KQ", None),
        ("a q and a rook", "QR", None),
        ("A Queen And A Rook", "QR", None),
        ("K Q A C 6 PAWNS", "KQPPPPPPAC", None),
        ("dáma a 2v", "QRR", None),
        ("queen A C", "QAC", None),
        ("queen a vs rook", "QA", "R"),
        ("k q a c 2n 6 pawns", "KQNNPPPPPPAC", None),
        ("k,q,a,c,6 pawns", "KQPPPPPPAC", None),
        ("a, c, king", "KAC", None),
        ("king, a and c", "KAC", None),
        ("king, 2 a, c", "KAAC", None),
        ("king, 2x a, 2*a, c", "KAAAAC", None),
        ("quick + a + c + pawn", "KQRBNPPPAC", None),
        ("2q 2r", "QQRR", None),
        ("quick VS. 3Z", "KQRBNPP", "ZZZ"),
    ],
)
def test_armies(text, mine, theirs):
    assert [str(army) for army in read_armies(text)] == [mine, theirs or mine]


@pytest.mark.parametrize(
    ("text", "left"),
    [("no queen", "KRBNPP"), ("bez věže", "KQBNPP"), ("-Q", "KRBNPP"), ("Žádný", "KQRBNPP")],
)
def test_handicaps(text, left):
    start = read_terms(army="quick", handicap=text, setup="none").position
    assert (str(start.white_hand), str(start.black_hand)) == (left, "KQRBNPP")


def test_a_set_up_is_taken_out_of_the_armies_after_the_handicap():
    terms = read_terms(army="quick", handicap="věž", setup="Ke1, queen on d1 vs ke8")
    assert to_fen(terms.position) == "4k3/8/8/8/8/8/8/3QK3[BNPPqrbnpp] w - - 0 1"
    assert terms.odds_receiver is Color.BLACK


def test_set_up_pieces_stay_on_their_owners_side_whoever_starts():
    me, you = Person(1), Person(2)
    terms = read_terms(army="K Q", setup="Ke1 Qd2 vs Ke8 Qa8", first=First.OPPONENT)
    game = Game.begin(terms, me, you, i_win_lot=True)
    assert game.player(Color.BLACK) == me
    assert to_fen(game.position).startswith("4k3/3q4/8/8/8/8/8/Q3K3[")
    for color, asker, other in ((Color.BLACK, me, you), (Color.WHITE, you, me)):
        rematch = Game.begin(game.rematch_terms(color), asker, other, i_win_lot=True)
        assert rematch.player(Color.WHITE) == me
        assert rematch.position == terms.position


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"army": "999999P"}, ArmyOutOfRange),
        ({"handicap": "rooks"}, HowMany),
        ({"setup": "k3/4/4/3R b - - 0 999999999"}, FenCounterTooLarge),
        ({"handicap": "Q vs R"}, TwoSidedHandicap),
        ({"army": "standard bez jezdců"}, HowMany),
        ({"army": "quick without amazon"}, HandicapNotInArmy),
        ({"army": "no queen"}, UnreadableArmy),
        ({"army": "Q without Q"}, ArmyOutOfRange),
        ({"army": "KQ-KR"}, UnclearSides),
        ({"army": "KQRkqr"}, UnclearSides),
        ({"army": "Q q"}, UnclearSides),
        ({"setup": "Ra1 rh8"}, UnclearSides),
        ({"setup": "Ke1-Qd1"}, UnclearSides),
        ({"setup": "Ke1 / Ke8 vs Qd1 vs Qd8"}, UnreadableSetup),
        ({"army": "0Q"}, ArmyOutOfRange),
        ({"setup": "4/4/4/R3 w"}, ArmyOutOfRange),
        ({"setup": "Qd1", "handicap": "Q"}, SetupNotInArmy),
        ({"setup": "Ke1 e2"}, UnreadableSetup),
        ({"setup": "PPPP/PPPP/PPPP/PPPP[q] b"}, NoOpeningAction),
    ],
)
def test_terms_past_the_limits_or_at_odds_with_themselves(options, refusal):
    with pytest.raises(refusal):
        read_terms(**options)


@pytest.mark.parametrize(
    "setup", ["Ke1 / Ke8", "Ke1/Ke8", "Ke1 - ke8", "king at e1 : K@e8", "4k3/8/8/8/8/8/8/4K3/ w"]
)
def test_each_way_to_part_the_sides_of_a_set_up(setup):
    assert to_fen(read_terms(setup=setup).position).startswith("4k3/8/8/8/8/8/8/4K3[")


@pytest.mark.parametrize("text", ["standard", "Default", "standardní", "8 8", "8x8 board"])
def test_the_usual_board_by_other_names(text):
    assert read_size(text) == Size(8, 8)


def test_a_set_up_need_only_be_playable_for_whoever_may_start():
    options = {"board": "4", "army": "B vs BB", "setup": "Ba1 vs Bb2 Bd4"}
    assert read_terms(**options, first=First.ME).first is First.ME
    full = " ".join(f"P{file}{rank}" for file in "abcd" for rank in "1234")
    with pytest.raises(NoOpeningAction):
        read_terms(board="4", army="16P vs Q", setup=full, first=First.OPPONENT)


@pytest.mark.parametrize(
    ("text", "clock"),
    [
        ("30s", Clock(30 * SECOND)),
        ("5m", Clock(5 * MINUTE)),
        ("1h 30m", Clock(90 * MINUTE)),
        ("1,5 hodiny", Clock(90 * MINUTE)),
        ("12H", Clock(12 * HOUR)),
        ("2 days", Clock(2 * DAY)),
        ("14d", Clock(14 * DAY)),
        ("10+5", Clock(10 * MINUTE, 5 * SECOND)),
        ("3 + 0", Clock(3 * MINUTE, 0)),
        ("4d+10m", Clock(4 * DAY, 10 * MINUTE)),
        ("10|5", Clock(10 * MINUTE, 5 * SECOND)),
        ("5 minut na partii", Clock(5 * MINUTE, 0)),
        ("1 hour each for the game", Clock(HOUR, 0)),
        ("3 days a turn", Clock(3 * DAY)),
        ("1 hodinu na tah", Clock(HOUR)),
        ("no time limit", None),
        ("bez časového limitu", None),
        ("None", None),
    ],
)
def test_clocks(text, clock):
    assert read_clock(text) == clock


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("29s", ClockOutOfRange),
        ("15d", ClockOutOfRange),
        ("10", UnreadableClock),
        ("5+", UnreadableClock),
    ],
)
def test_clocks_that_are_refused(text, refusal):
    with pytest.raises(refusal):
        read_clock(text)
