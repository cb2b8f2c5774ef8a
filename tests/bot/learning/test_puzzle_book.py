import json
import random
from collections import Counter, defaultdict
from functools import reduce

import pytest

from bot.cli import commands
from bot.learning.service.puzzle_book import FILE, puzzles
from chessling import Color, Kind, Place, legal_actions, parse_fen, play
from chessling.computer import Solution, Verdict, is_solvable, solve
from chessling.computer.refutation import refute
from chessling.learning.exercise import Attempt, read_line
from chessling.learning.puzzles import Theme
from chessling.rules.legality import winner
from chessling.rules.material import material
from tests.chessling.forcing import can_win, wins_with
from tools.puzzles.gains import settled_lead
from tools.puzzles.labels import themes_of
from tools.puzzles.mining import mine
from tools.puzzles.packing import likeness, pack

PUZZLES = list(puzzles().values())


def start(puzzle):
    return parse_fen(puzzle.exercise.fen)


def with_goal(goal):
    return [puzzle for puzzle in PUZZLES if puzzle.goal == goal]


def steps(puzzle):
    """The actions accepted at every point at which the solver is to play."""
    accepted = defaultdict(set)
    for line in map(read_line, puzzle.exercise.lines):
        for turn in range(0, len(line), 2):
            accepted[line[:turn]].add(line[turn])
    return accepted.items()


def test_there_are_enough_different_puzzles_of_each_kind():
    assert len({likeness(start(puzzle)) for puzzle in PUZZLES}) == len(PUZZLES) >= 1000
    assert len(FILE.read_bytes()) < 1_000_000
    kinds = Counter((puzzle.goal, start(puzzle).size.files) for puzzle in PUZZLES)
    assert kinds["gain", 8] >= 400
    assert min(kinds["win 3", 8], kinds["gain", 6]) >= 100
    themes = Counter(theme for puzzle in PUZZLES for theme in puzzle.themes)
    assert min(themes[theme] for theme in Theme) >= 50
    assert sum(puzzle.rating >= 1700 for puzzle in with_goal("gain")) >= 100


def test_mirror_images_and_kings_for_pawns_are_alike():
    alike = ["Rp2/4/4/1N2[KQ]", "2pR/4/4/2N1[KQ]", "R3/k2N/4/4[QP]"]
    assert len({likeness(parse_fen(fen)) for fen in alike}) == 1
    assert likeness(parse_fen("Rp2/4/4/2N1[KQ]")) != likeness(parse_fen(alike[0]))


def test_every_line_is_legal_and_meets_the_goal():
    for puzzle in PUZZLES:
        assert (start(puzzle).turn, start(puzzle).quiet_turns) == (Color.WHITE, 0)
        for line in map(read_line, puzzle.exercise.lines):
            position = start(puzzle)
            for action in line:
                victim, position = position.at(action.target), play(position, action)
            if puzzle.is_defence:
                assert -settled_lead(position) >= material(start(puzzle))[Color.WHITE].lead
                continue
            assert victim.color is Color.BLACK
            if puzzle.turns:
                assert (winner(position), len(line)) == (Color.WHITE, puzzle.turns)
            else:
                assert -settled_lead(position) >= material(start(puzzle))[Color.WHITE].lead + 2


def test_an_answer_that_wins_as_much_as_the_stored_one_is_accepted():
    assert {str(answer) for answer in puzzles()[677745].exercise.answers} == {"b5c5", "c4c5"}


def test_where_a_pawn_may_be_placed_so_may_the_king():
    for puzzle in PUZZLES:
        twins = {Kind.KING, Kind.PAWN} & {*start(puzzle).white_hand}
        placed = {answer for answer in puzzle.exercise.answers if isinstance(answer, Place)}
        assert {Place(k, p.target) for p in placed if p.kind in twins for k in twins} <= placed


@pytest.mark.parametrize(("turns", "count"), [(3, None), (5, 4)])
def test_a_short_win_accepts_exactly_what_the_plain_rules_prove(turns, count):
    for puzzle in with_goal(f"win {turns}")[:count]:
        position = start(puzzle)
        assert not can_win(position, turns - 2)
        for played, accepted in steps(puzzle):
            position, left = reduce(play, played, start(puzzle)), turns - len(played)
            assert accepted == {a for a in legal_actions(position) if wins_with(position, a, left)}


def test_a_long_hunt_is_counted_as_the_tables_count():
    hunts = [p for p in PUZZLES if p.turns and p.turns > 5 and is_solvable(start(p))]
    for puzzle in random.Random(1).sample(hunts, 6):
        assert solve(start(puzzle), lambda: False) == Solution(Verdict.WIN, puzzle.turns)


def test_the_refutation_of_a_wrong_try_escapes_the_win():
    for puzzle in random.Random(1).sample(with_goal("win 3"), 2):
        for action in {*legal_actions(start(puzzle))} - {*puzzle.exercise.answers}:
            (reply, *_) = refute(Attempt(puzzle.exercise), action, lambda: False)
            assert not can_win(play(play(start(puzzle), action), reply), 1)


@pytest.mark.parametrize(
    ("fen", "line", "themes"),
    [
        ("6/1k3p/6/6/6/K5[N]", "N@d4 b5b6 d4f5", "fork placement"),
        ("5p/6/6/2k3/6/5K[B]", "B@a1 c3c4 a1f6", "skewer placement"),
        ("n4p/6/3B2/6/6/K5[P]", "P@b5 a6c5 b5c5", "trap placement"),
        ("6/2p3/1p1b2/3P2/3B2/6[]", "d2b4 c5b4 d3d4", "defender"),
        ("1k3/1n3/5/1R2p/5[]", "b2e2", "capture"),
    ],
)
def test_themes_are_found_by_rule(fen, line, themes):
    found = themes_of(parse_fen(fen), None, [read_line(line)])
    assert [theme.value for theme in found] == themes.split()


def test_a_puzzle_that_one_capture_solves_is_no_combination():
    position = parse_fen("8/8/2r1n3/R2n4/RPb5/8/p6N/6B1[Nr] w - - 0 1")
    lines = [read_line("b4c4"), read_line("b4c5 c6c5 g1c5")]
    assert [theme.value for theme in themes_of(position, None, lines)] == ["capture"]


def test_the_miner_is_seeded_and_its_finds_can_be_packed():
    finds = mine(seed=1, number=390)
    assert finds == mine(seed=1, number=390)
    packed = pack([], finds + finds)
    assert 0 < len(packed) <= len(finds)
    for puzzle in packed:
        assert solve(start(puzzle), lambda: False) == Solution(Verdict.WIN, puzzle.turns)


def test_the_command_prints_a_line_of_json_for_each(capsys):
    commands.puzzles()
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [fields["id"] for fields in printed] == list(puzzles())
    assert printed[0].keys() >= {"id", "fen", "goal", "answers", "themes", "rating"}
