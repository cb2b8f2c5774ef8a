import pickle
import random

import pytest

from benchmarks.chase import is_caught
from chessling import Color, legal_actions, parse_fen
from chessling.computer import LEVELS, accepts_draw
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.endgames import perfect_actions
from chessling.rules.legality import GameOver, winner
from tests.chessling.computer.support import at_once, decide, never, play_out
from tests.chessling.positions import START, random_position

LARGEST = "/".join(["16"] * 16) + f"[{'KQRBNACZ' * 8}{'kqrbnacz' * 8}] w"
CROWDED = "/".join(["z" * 16] * 4 + ["16"] * 8 + ["Z" * 16] * 4) + "[] w"
FREE_QUEEN = "q7/8/8/8/8/8/8/R7[PPPPpppp] w"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "fen", [START, LARGEST, CROWDED, "4/4/4/4[Nq] w", "KKKK/KKKK/KKKK/KKKk[] b"]
)
def test_the_action_is_legal_even_when_stopped_at_once(level, fen):
    position = parse_fen(fen)
    assert decide(position, level, should_stop=at_once).action in legal_actions(position)


@pytest.mark.parametrize("seed", range(15))
def test_it_plays_on_any_board_with_any_army(seed):
    position = random_position(random.Random(seed), most=64)
    decision = decide(position, LEVELS[seed % len(LEVELS)], seed=seed, effort=0.002)
    assert decision.action in legal_actions(position)


@pytest.mark.parametrize("fen", ["4/4/4/KKKK[] w", "4/4/4/K3[] b", "BbBb/bBbB/BbBb/bBbB[] w"])
def test_a_position_without_a_legal_action_is_refused(fen):
    with pytest.raises(GameOver):
        decide(parse_fen(fen))


def test_it_plays_interpreted(interpreted):
    decision = decide(parse_fen(FREE_QUEEN), 6, build=interpreted, effort=0.0001)
    assert str(decision.action) == "a1a8"


def test_a_decision_can_be_sent_between_processes():
    decision = decide(parse_fen(START), 1)
    assert pickle.loads(pickle.dumps(decision)) == decision


@pytest.mark.parametrize("level", [1, 6])
def test_the_seed_picks_the_opening(level):
    def first_action(seed):
        return decide(parse_fen(START), level, seed=seed, effort=0.002).action

    assert len(set(map(first_action, range(10)))) >= 4
    assert first_action(3) == first_action(3)


def test_less_effort_is_less_searching():
    def polls(effort):
        calls = []
        decide(parse_fen(START), 6, effort=effort, should_stop=lambda: calls.append(None))
        return len(calls)

    assert polls(0.001) * 2 < polls(0.004)


def test_the_lowest_level_often_overlooks_a_free_queen_and_the_highest_never():
    def oversights(level):
        actions = [
            decide(parse_fen(FREE_QUEEN), level, seed=s, effort=0.001).action for s in range(40)
        ]
        return sum(str(action) != "a1a8" for action in actions)

    assert 10 <= oversights(1) <= 30
    assert oversights(6) == 0


@pytest.mark.usefixtures("compiled")
def test_even_the_lowest_level_hunts_down_the_last_pieces():
    positions = play_out(parse_fen("8/8/3kn3/8/8/8/8/QRRKKK2[] w"), 1, 4, turns=60)
    assert winner(positions[-1]) is Color.WHITE


@pytest.mark.parametrize(
    ("fen", "color", "accepted"),
    [
        (START, Color.WHITE, False),
        (START, Color.BLACK, False),
        ("8/8/8/8/8/8/8/8[QRRPPPPnpp] w", Color.WHITE, False),
        ("8/8/8/8/8/8/8/8[QRRPPPPnpp] w", Color.BLACK, True),
        ("6qr/8/8/8/8/8/8/1QR5[] w", Color.WHITE, True),
        ("5/5/2k2/5/NK3[] b", Color.WHITE, False),
        ("5/5/2k2/5/NK3[] b", Color.BLACK, True),
    ],
)
@pytest.mark.usefixtures("compiled")
def test_it_accepts_a_draw_only_without_real_winning_chances(fen, color, accepted):
    assert accepts_draw(parse_fen(fen), (), color, never) is accepted


@pytest.mark.parametrize(("turn", "is_losing"), [("w", False), ("b", True)])
def test_it_knows_when_it_is_worse(turn, is_losing):
    decision = decide(parse_fen(f"8/8/8/8/8/8/8/8[QRRPPPPnpp] {turn}"), 2)
    assert decision.is_worse is is_losing


@pytest.mark.parametrize(
    ("fen", "is_hopeless"),
    [
        ("8/8/8/8/8/8/8/8[QRRPPPPnpp] b", True),
        ("8/8/8/8/8/8/8/8[QRRPPPPnpp] w", False),
        ("8/8/8/8/8/8/8/8[RPPPPPpppppp] b", False),
        ("5/5/2k2/5/NK3[] b", True),
        ("8/8/4q3/8/8/8/8/KKKK4[] b", False),
    ],
)
def test_it_is_hopeless_only_far_behind_and_unable_to_run_for_ever(fen, is_hopeless):
    assert decide(parse_fen(fen), 1).is_hopeless is is_hopeless


HUNT = "8/8/8/4k3/8/8/8/RK6[]"


@pytest.mark.usefixtures("compiled")
def test_a_careful_beginner_catches_the_lowest_level_and_seldom_a_high_one():
    def catches(level):
        return sum(is_caught(parse_fen(HUNT), level, seed) for seed in range(8))

    assert catches(1) >= 7
    assert catches(5) <= 2


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize(("level", "turn"), [(5, "b"), (6, "b"), (1, "w")])
def test_the_top_levels_defend_perfectly_and_every_level_hunts_perfectly(level, turn):
    position = parse_fen(f"{HUNT} {turn}")
    _, perfect = perfect_actions(position, never)
    assert {decide(position, level, seed=seed).action for seed in range(30)} <= set(perfect)


@pytest.mark.parametrize("seed", range(5))
def test_after_the_opening_the_top_level_plays_just_what_its_search_finds(seed):
    position = play_out(parse_fen(START), 2, 2, turns=12, seed=seed)[-1]
    search = Analysis(position, (), Memory(4_000), claims=True, is_ambitious=True)
    assert decide(position, 6, seed=seed, effort=0.002).action == search.best(4_000, never).action
