from itertools import accumulate

from chessling import parse_fen, play
from chessling.learning.review import TurnReview, find_mistakes, scores_after, worst_of
from chessling.rules.actions import parse_uci
from tests.chessling.positions import START

WIN = 30_000
ACTIONS = [parse_uci(f"P@{file}{rank}") for file in "abcde" for rank in "18"]
POSITIONS = list(accumulate(ACTIONS, play, initial=parse_fen(START)))


def verdict(score=0, loss=0, points=0):
    return TurnReview(score, parse_uci("Q@h4"), loss, points)


def worst(turns):
    verdicts = [verdict(*turns.get(turn, ())) for turn in range(1, len(ACTIONS) + 1)]
    return worst_of(find_mistakes(POSITIONS, ACTIONS, verdicts))


def numbers(turns):
    return [mistake.turn for mistake in worst(turns)]


def test_mistakes_rank_by_winning_chances_not_by_score():
    assert numbers({1: (0, 300, 3), 3: (-300, 300, 3), 5: (-2000, 700, 3)}) == [1, 3]


def test_each_player_has_their_own_and_blacks_scores_are_turned_round():
    blacks = {2: (1500, 400, 3), 4: (-200, 400, 3), 6: (0, 300, 3)}
    assert numbers({9: (0, 300, 3)} | blacks) == [4, 6, 9]


def test_a_lost_queen_is_listed_at_any_lead_and_beside_worse_mistakes():
    assert numbers({1: (0, 300, 3), 3: (0, 300, 3), 5: (16_000, 900, 9)}) == [1, 3, 5]


def test_a_slip_that_costs_no_material_counts_only_while_the_game_is_open():
    assert numbers({1: (0, 250, 0), 3: (3000, 800, 0), 5: (WIN, 25_000, 0)}) == [1]


def test_only_a_change_of_the_result_is_decisive():
    mistakes = worst({1: (WIN, WIN, 0), 2: (0, WIN, 3), 3: (-2500, WIN - 2500, 3)})
    assert [mistake.is_decisive for mistake in mistakes] == [True, True, False]


def test_each_score_is_that_after_its_turn_and_the_last_turn_has_one():
    verdicts = [verdict(10), verdict(20, 300), verdict(320), verdict(330, 900)]
    assert scores_after(POSITIONS, verdicts) == [20, 320, 330, 1230]
