import random
from dataclasses import replace

import pytest

from chessling import Color, parse_fen, play
from chessling.computer import codes
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.evaluation import Evaluator
from chessling.computer.translation import to_board
from chessling.rules.actions import parse_uci
from chessling.rules.legality import legal_actions, winner
from tests.chessling.computer.support import never
from tests.chessling.positions import START, drawn, random_position


def analysis(position, earlier=(), claims=True):
    return Analysis(position, earlier, Memory(20_000), claims=claims)


def evaluate(position):
    return Evaluator(to_board(position)).evaluate()


def played(position, *ucis):
    positions = [position]
    for uci in ucis:
        positions.append(play(positions[-1], parse_uci(uci)))
    return positions


@pytest.mark.parametrize("seed", range(8))
def test_compiled_and_interpreted_think_exactly_alike(compiled, interpreted, seed):
    position = random_position(random.Random(seed), most=12)

    def findings(build):
        memory = build.deepening.Memory(1_500)
        search = build.deepening.Analysis(position, (), memory, claims=True)
        return [(f.action, f.score, search.nodes) for f in search.deepen(1_500, never)]

    assert not interpreted.COMPILED
    assert findings(compiled) == findings(interpreted)


@pytest.mark.parametrize("seed", range(20))
def test_the_evaluation_favours_neither_colour(seed):
    position = random_position(random.Random(seed), most=64)
    cells = tuple(piece and piece._replace(color=piece.color.opponent) for piece in position.cells)
    swapped = replace(position.mirrored(), cells=cells, turn=position.turn.opponent)
    assert evaluate(position) == evaluate(swapped)


def test_an_extra_piece_counts_for_little_if_the_enemy_cannot_be_caught():
    hopeless = evaluate(parse_fen("7q/8/8/8/8/8/8/1RR3R1[] w"))
    promising = evaluate(parse_fen("5kkk/8/8/8/8/8/8/1RRR4[] w"))
    assert 2 * hopeless < promising


@pytest.mark.usefixtures("compiled")
def test_seven_kings_hunt_down_a_rook_before_a_draw_can_be_claimed():
    position, earlier = parse_fen("8/6r1/8/8/8/2KKKK2/3KKK2/8[] b"), []
    memories = {color: Memory(2_000_000) for color in Color}
    while not winner(position) and position.quiet_turns < 100:
        search = Analysis(position, earlier, memories[position.turn], claims=True)
        earlier = [*earlier, position]
        position = play(position, search.best(30_000, never).action)
    assert winner(position) is Color.WHITE


def test_it_places_a_knight_to_fork_queen_and_rook():
    position = parse_fen("r3q3/8/8/8/8/8/8/8[NPPPPpppp] w")
    assert str(analysis(position).best(20_000, never).action) == "N@c7"


def test_it_counts_the_turns_of_a_forced_win_and_gives_the_line():
    position = drawn(
        """
        k . . . .
        . . . . .
        . . . . .
        . . . . R
        . R . . R
        """
    )
    search = analysis(position)
    finding = search.best(20_000, never)
    assert finding.score == codes.WIN - 3
    line = search.line(finding)
    assert len(line) >= 3
    assert played(position, *map(str, line))[-1].army(Color.WHITE) == position.army(Color.WHITE)


def test_a_repetition_is_sought_when_behind():
    start = parse_fen("5kkk/5kkk/8/8/8/8/8/KK6[] w")
    *earlier, position = played(start, "a1a2", "f7e7", "a2a1", "e7f7")
    finding = analysis(position, earlier).best(5_000, never)
    assert str(finding.action) == "a1a2"
    assert finding.score > -100 > analysis(position).best(5_000, never).score


def test_a_repetition_is_avoided_when_ahead():
    start = parse_fen("6kk/8/8/8/8/8/KKK5/KKK5[] w")
    favourite = analysis(start).best(5_000, never).action
    back = f"{favourite.target}{favourite.origin}"
    *earlier, position = played(start, str(favourite), "h8h7", back, "h7h8")
    assert analysis(position, earlier).best(5_000, never).action != favourite


def test_the_hundredth_quiet_turn_ends_an_advantage_only_where_it_can_be_claimed():
    position = parse_fen("6kk/8/8/8/8/8/KKK5/KKK5[] w - - 95 80")
    assert analysis(position, claims=True).best(20_000, never).score <= 0
    assert analysis(position, claims=False).best(20_000, never).score > 300


def test_it_leaves_nothing_to_be_taken_in_the_hope_of_a_claim():
    position = parse_fen("6kk/6kk/8/8/8/1k6/1k6/Q6K[] w - - 99 80")
    after = play(position, analysis(position).best(5_000, never).action)
    assert not any(after.at(action.target) for action in legal_actions(after))


def test_only_an_ambitious_search_minds_a_draw():
    position = parse_fen("6kk/8/8/8/8/8/KKK5/KKK5[] w - - 95 80")
    ambitious = Analysis(position, (), Memory(20_000), claims=True, is_ambitious=True)
    assert ambitious.best(20_000, never).score < analysis(position).best(20_000, never).score == 0


def test_the_node_limit_holds():
    search = analysis(parse_fen(START))
    assert search.best(3_000, never).action in legal_actions(parse_fen(START))
    assert 3_000 <= search.nodes < 3_100


def test_an_error_in_should_stop_reaches_the_caller(build):
    search = build.deepening.Analysis(
        parse_fen(START), (), build.deepening.Memory(5_000), claims=True
    )
    with pytest.raises(ZeroDivisionError):
        search.best(5_000, lambda: 1 / 0)
