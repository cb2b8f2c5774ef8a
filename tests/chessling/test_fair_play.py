import pytest

from chessling import parse_fen, play
from chessling.exercise import read_line
from chessling.fair_play import Guard, digest, is_near, is_same

LIVE = parse_fen("1r3/2P2/5/Nk3[Qp] w")


@pytest.mark.parametrize(
    "fen",
    [
        "3r1/2P2/5/3kN[Qp] w",  # mirrored
        "Nk3/5/2P2/1r3[Qp] w",  # flipped
        "3kN/5/2P2/3r1[Qp] w",  # turned round
        "N3/k2r/2P1/4/4[Qp] w",  # turned on its side
        "1R3/2p2/5/nK3[Pq] b",  # colours swapped
        "1r3/2K2/5/Np3[Qk] w",  # kings for pawns
    ],
)
def test_a_position_is_known_in_every_disguise(fen):
    assert is_same(parse_fen(fen), LIVE)
    assert is_near(parse_fen(fen), LIVE)


def test_the_other_side_to_play_and_the_empty_board_are_not_the_same():
    assert not is_same(parse_fen("1r3/2P2/5/Nk3[Qp] b"), LIVE)
    empty = parse_fen("4/4/4/4[Qq] w")
    assert Guard({1: empty}).game_behind(empty) is None


def test_a_position_a_few_actions_later_is_guarded_and_an_earlier_one_is_not():
    position = LIVE
    for action in read_line("c3b4 P@e4 Q@e1 b1a1"):
        position = play(position, action)
        assert Guard({7: LIVE}).game_behind(position) == 7
    assert Guard({7: position}).game_behind(LIVE) is None


@pytest.mark.parametrize(
    "fen",
    ["1r3/2P2/5/Nk3[QPpp] w", "1r3/2P2/5/Nk3[] w", "1r3/2P2/5/Nk2P[Qp] w", "3r1/2P2/5/3k1[R] w"],
)
def test_other_hands_or_one_changed_square_are_no_disguise(fen):
    assert Guard({7: LIVE}).game_behind(parse_fen(fen)) == 7


def test_an_opening_does_not_guard_every_other_opening():
    live = parse_fen("8/8/8/8/3P4/8/8/8[PPQppq] b")
    assert not is_near(parse_fen("p7/8/8/8/8/8/1P6/8[PPQpq] w"), live)


def test_a_far_position_is_guarded_if_it_was_reached_by_trying_moves():
    far = parse_fen("4/4/4/R2r[] w")
    assert Guard({7: LIVE}, {digest(far): 7}).game_behind(far) == 7
