from itertools import combinations, groupby

import pytest

from chessling import Color
from chessling.tournament import berger
from chessling.tournament.event import Stage, System
from chessling.tournament.results import Result
from chessling.tournament.standings import standings
from tests.chessling.tournament import events
from tests.chessling.tournament.events import decided, played_out, results_of, started

FIDE_TABLES = {
    4: "1-4 2-3 / 4-3 1-2 / 2-4 3-1",
    6: "1-6 2-5 3-4 / 6-4 5-3 1-2 / 2-6 3-1 4-5 / 6-5 1-4 2-3 / 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5 / 8-5 6-4 7-3 1-2 / 2-8 3-1 4-7 5-6 / 8-6 7-5 1-4 2-3"
    " / 3-8 4-2 5-1 6-7 / 8-7 1-6 2-5 3-4 / 4-8 5-3 6-2 7-1",
}


def table(players):
    return [berger.pairs(players, n + 1) for n in range(berger.round_count(players))]


def longest_run(colors):
    return max((len(list(run)) for _, run in groupby(colors)), default=0)


@pytest.mark.parametrize(("players", "printed"), FIDE_TABLES.items())
def test_the_berger_tables_are_fides(players, printed):
    rows = (" ".join(f"{white}-{black}" for white, black in row) for row in table(players))
    assert " / ".join(rows) == printed


@pytest.mark.parametrize("players", FIDE_TABLES)
def test_with_an_odd_number_the_highest_is_the_bye(players):
    assert table(players - 1) == [[p for p in row if players not in p] for row in table(players)]


@pytest.mark.parametrize("players", range(2, 17))
def test_in_a_round_robin_all_meet_once_with_even_colours(players):
    tournament = played_out(started(players, System.ROUND_ROBIN))
    met = sorted(tuple(sorted((b.player, b.opponent))) for b in tournament.boards)
    assert met == list(combinations(range(1, players + 1), 2))
    for card in tournament.cards().values():
        colors = [pairing.color for pairing in card if pairing.color]
        assert abs(colors.count(Color.WHITE) - colors.count(Color.BLACK)) <= 1
        assert longest_run(colors) <= 2
    assert [row.points for row in standings(tournament)] == list(range(players))[::-1]


def test_a_swiss_opens_with_the_top_half_against_the_bottom_and_the_last_has_the_bye():
    tournament = started(9)
    assert {(b.player, b.opponent) for b in tournament.boards} == {(1, 5), (6, 2), (3, 7), (8, 4)}
    assert results_of(tournament, 9) == [Result.BYE]


def test_a_swiss_pairs_winners_with_winners():
    second = events.paired(decided(started(8, System.SWISS))).undecided
    assert [(b.player <= 4) == (b.opponent <= 4) for b in second] == [True] * 4


def test_a_swiss_that_cannot_be_paired_any_more_ends():
    tournament = played_out(started(4, System.SWISS, 9))
    assert (tournament.stage, tournament.round) == (Stage.FINISHED, 3)
