from dataclasses import replace

from chessling import Color
from chessling.tournament import entries, rounds
from chessling.tournament.event import Pairing, Stage, System
from chessling.tournament.results import Result
from chessling.tournament.standings import standings, winners
from tests.chessling.tournament import events
from tests.chessling.tournament.events import decided, entered, played_out, started

RESULTS = {
    "1": Result.WIN,
    "=": Result.DRAW,
    "0": Result.LOSS,
    "+": Result.FORFEIT_WIN,
    "-": Result.FORFEIT_LOSS,
    "B": Result.BYE,
    "L": Result.LATE,
    "W": Result.WITHDRAWN,
}


def tie_breaks_of(own, *opponents):
    """Cut-1, Buchholz and Sonneborn-Berger, from one's results and each opponent's in turn."""
    numbers = iter(range(2, len(opponents) + 2))
    pairings = [
        Pairing(n, 1, None if sign in "BLW" else next(numbers), Color.WHITE, RESULTS[sign])
        for n, sign in enumerate(own, start=1)
    ]
    pairings += [
        Pairing(n, number, result=RESULTS[sign])
        for number, card in enumerate(opponents, start=2)
        for n, sign in enumerate(card, start=1)
    ]
    tournament = entered(1 + len(opponents), System.SWISS).with_pairings(pairings)
    return next(row.tie_breaks for row in standings(tournament) if row.number == 1)


def test_the_worked_example_of_the_arbiters_manual():
    scores = [5, 5, 6.5, 4.5, 6, 5, 6.5, 5.5, 6]
    cards = [("1" * int(score) + "=" * (score % 1 > 0)).ljust(10, "0") for score in scores]
    assert tie_breaks_of("110L1=1=11", *cards) == (50, 55, 37.25)


def test_cut_1_drops_the_weakest_opponent():
    assert tie_breaks_of("1=0", "001", "1=0", "111") == (4.5, 5.5, 1.75)


def test_a_forfeit_counts_as_ones_own_score_up_to_the_opponents():
    assert tie_breaks_of("+1", "-1", "00") == (1, 1, 1)
    assert tie_breaks_of("+00", "-11", "111", "111") == (6, 7, 1)


def test_a_bye_counts_as_ones_own_score_up_to_half_the_rounds():
    assert tie_breaks_of("B11", "000", "000") == (1.5, 1.5, 1.5)
    assert tie_breaks_of("B00", "111", "111") == (6, 7, 1)


def test_cut_1_drops_a_round_that_one_forfeited_before_a_weaker_opponent():
    assert tie_breaks_of("-11", "+11", "000", "100") == (1, 3, 1)


def test_an_opponents_rounds_count_as_draws_only_after_leaving_for_good():
    buchholz = {card: tie_breaks_of("1", card)[1] for card in ("0WW", "0W0", "L00", "0--", "0-W")}
    assert buchholz == {"0WW": 1, "0W0": 0, "L00": 0, "0--": 0, "0-W": 0.5}


def test_sonneborn_berger_parts_a_round_robin():
    beats = {(1, 2), (1, 4), (2, 3), (2, 4), (3, 1), (4, 3)}

    def decide(board):
        return events.WHITE_WINS if (board.player, board.opponent) in beats else events.BLACK_WINS

    tournament = played_out(started(4), decide)
    assert standings(tournament) == [
        (1, 1, 2, (3, 2)),
        (2, 2, 2, (2, 2)),
        (3, 3, 1, (2, 1)),
        (4, 4, 1, (1, 1)),
    ]
    assert winners(tournament) == [1]


def test_those_whom_nothing_parts_share_the_place_and_the_title():
    tournament = played_out(started(3), lambda board: events.DRAWN)
    assert [row.place for row in standings(tournament)] == [1, 1, 1]
    assert winners(tournament) == [1, 2, 3]


def test_the_last_game_counts_as_soon_as_it_has_ended():
    tournament = started(2)
    assert [row.points for row in standings(tournament)] == [0, 0]
    assert standings(decided(tournament, lambda board: events.BLACK_WINS))[0][:3] == (1, 2, 1)


def test_nobody_wins_without_a_point_or_before_the_end():
    assert winners(played_out(started(2), lambda board: events.ANNULLED)) == []
    assert winners(replace(played_out(started(2)), stage=Stage.CANCELLED)) == []
    deserted = rounds.advance(entries.withdraw(entries.withdraw(started(2), 1), 2), 0)
    assert (deserted.stage, winners(deserted)) == (Stage.FINISHED, [])
