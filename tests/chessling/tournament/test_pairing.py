from collections import Counter
from dataclasses import replace
from itertools import combinations, groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessling import Color, Refusal
from chessling.tournament import berger, entries, rounds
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


@st.composite
def random_events(draw, system):
    """Played to the end, with forfeits, cancelled games, withdrawals, returns and late entries."""
    chance = draw(st.randoms(use_true_random=True))
    round_count = draw(st.integers(1, 8)) if system is System.SWISS else None
    tournament = started(draw(st.integers(2, 16)), system, round_count)
    endings = [events.WHITE_WINS, events.BLACK_WINS, events.DRAWN] * 4
    endings += [events.WHITE_ABSENT, events.BLACK_ABSENT, events.ANNULLED]
    while not tournament.is_over:
        for _ in range(chance.randrange(4)):
            change = chance.choice([entries.join, entries.join, entries.withdraw])
            try:
                tournament = change(tournament, chance.randint(1, len(tournament.entrants) + 2))
            except Refusal:
                continue
        tournament = rounds.advance(tournament, 0)
        tournament = decided(tournament, lambda board: chance.choice(endings))
        if not tournament.is_over:
            tournament = events.paired(tournament)
            for board in tournament.undecided:
                assert {board.player, board.opponent} <= set(tournament.playing)
    return tournament


@given(st.sampled_from(System).flatmap(random_events))
def test_any_event_accounts_for_every_round_and_point_and_repeats_no_opponent(tournament):
    assert tournament.round <= tournament.rounds
    for card in tournament.cards().values():
        assert [pairing.round for pairing in card] == list(range(1, tournament.round + 1))
        assert all(pairing.result for pairing in card)
        opponents = [pairing.opponent for pairing in card if pairing.opponent]
        assert len(opponents) == len(set(opponents))
    for board in tournament.boards:
        white, black = tournament.sides(board)
        assert (white, black.opponent, black.color) == (board, white.player, Color.BLACK)
        assert white.result.points + black.result.points <= 1
    kinds = Counter(pairing.result.value for pairing in tournament.pairings)
    points = [row.points for row in standings(tournament)]
    assert sum(points) == kinds["win"] + kinds["forfeit-win"] + kinds["bye"] + kinds["draw"] / 2
    assert points == sorted(points, reverse=True)


@given(random_events(System.SWISS))
def test_any_swiss_gives_one_bye_each_and_no_run_of_one_colour(tournament):
    byes = [pairing for pairing in tournament.pairings if pairing.result is Result.BYE]
    assert len({bye.player for bye in byes}) == len({bye.round for bye in byes}) == len(byes)
    for card in tournament.cards().values():
        # In the last round, FIDE lets the leaders meet whatever their colours.
        colors = [p.color for p in card if p.result.was_played and p.round < tournament.rounds]
        assert longest_run(colors) <= 2
        assert abs(colors.count(Color.WHITE) - colors.count(Color.BLACK)) <= 2


@given(st.sampled_from(System).flatmap(random_events))
def test_the_table_does_not_depend_on_the_starting_numbers(tournament):
    last = len(tournament.entrants) + 1
    mirrored = replace(tournament, pairings=()).with_pairings(
        replace(p, player=last - p.player, opponent=p.opponent and last - p.opponent)
        for p in tournament.pairings
    )
    renumbered = {row._replace(number=last - row.number) for row in standings(mirrored)}
    assert renumbered == set(standings(tournament))
