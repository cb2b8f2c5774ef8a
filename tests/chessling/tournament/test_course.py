import pytest

from chessling import Color
from chessling.game.clock import DAY, MINUTE, Clock
from chessling.game.outcome import Ending, Outcome
from chessling.game.terms import Terms
from chessling.tournament import decisions, entries, rounds, schedule
from chessling.tournament.event import Presence, Stage, System, TournamentOver
from chessling.tournament.log import LogKind, Ruling
from chessling.tournament.results import Result, result_of
from chessling.tournament.standings import standings
from tests.chessling.tournament import events
from tests.chessling.tournament.events import (
    FAST,
    absent,
    decided,
    entered,
    played_out,
    results_of,
    started,
)


@pytest.mark.parametrize(
    ("players", "system", "count"),
    [
        (2, System.ROUND_ROBIN, 1),
        (7, System.ROUND_ROBIN, 7),
        (8, System.ROUND_ROBIN, 7),
        (9, System.SWISS, 4),
        (32, System.SWISS, 5),
        (128, System.SWISS, 7),
    ],
)
def test_the_number_of_players_chooses_the_system_and_the_rounds(players, system, count):
    tournament = rounds.start(entered(players), {}, 0)
    assert (tournament.system, tournament.rounds) == (system, count)


@pytest.mark.parametrize(
    ("attempt", "refusal"),
    [
        (lambda: entries.announce(" \u200b\n", FAST), entries.BadTournamentName),
        (lambda: entries.announce("x" * 51, FAST), entries.BadTournamentName),
        (lambda: entries.announce("Cup", Terms(clock=None)), entries.TournamentNeedsClock),
        (lambda: entered(2, System.ROUND_ROBIN, 3), entries.RoundsAreForSwiss),
        (lambda: entered(2, None, 0), entries.RoundsOutOfRange),
        (lambda: entered(2, None, 15), entries.RoundsOutOfRange),
        (lambda: entered(17, System.ROUND_ROBIN), entries.TournamentFull),
        (lambda: entered(129), entries.TournamentFull),
        (lambda: entries.join(entered(2), 1), entries.AlreadyEntered),
        (lambda: entries.withdraw(entered(2), 3), entries.NotEntered),
        (lambda: entries.join(started(4), 5), entries.EntriesClosed),
        (lambda: started(1), rounds.TooFewPlayers),
        (lambda: rounds.start(started(2), {}, 0), schedule.AlreadyStarted),
        (lambda: schedule.move_start(started(2), DAY, 9, 0), schedule.AlreadyStarted),
        (lambda: schedule.move_start(entered(2), 0, 9, DAY), schedule.TimeOutOfRange),
        (lambda: entries.join(rounds.cancel(entered(2)), 3), TournamentOver),
        (lambda: events.ruled(decided(started(4)), 1, 1, Ruling.WHITE), decisions.SameResult),
        (lambda: events.ruled(started(4), 2, 1, Ruling.DRAW), decisions.NoSuchBoard),
        (lambda: events.ruled(started(4), 1, 1, Ruling.WHITE, by=1), decisions.OwnCase),
        (lambda: events.ruled(started(4), 1, 1, Ruling.TAKEN_BACK), decisions.NoRulingToTakeBack),
        (lambda: events.decide(started(4), LogKind.ADDED, 5), decisions.NoPlaceLeft),
        (lambda: events.decide(started(4), LogKind.RESUMED), decisions.NotPossibleNow),
    ],
)
def test_refusals(attempt, refusal):
    with pytest.raises(refusal):
        attempt()


def test_a_name_is_kept_on_one_line():
    assert entries.announce(" Pohár\n\u202e  jara ", FAST).name == "Pohár jara"


def test_players_are_numbered_by_rating_then_by_entry():
    tournament = rounds.start(entered(4), {1: 1400, 4: 1600}, 0)
    assert [entrant.player.id for entrant in tournament.entrants] == [4, 2, 3, 1]


def test_the_next_round_is_due_a_minute_after_the_last_game():
    assert not schedule.is_round_due(rounds.advance(started(4), 0), DAY)
    waiting = rounds.advance(decided(started(4), now=500), 9000)
    assert [schedule.is_round_due(waiting, MINUTE + at) for at in (499, 500)] == [False, True]


@pytest.mark.parametrize(("allowance", "games"), [(DAY - 1000, 4), (DAY, 28)])
def test_a_round_robin_at_a_day_a_turn_pairs_all_its_rounds_at_once(allowance, games):
    assert len(started(8, terms=Terms(clock=Clock(allowance))).undecided) == games


def test_a_swiss_takes_late_entries_for_half_of_its_rounds_and_they_earn_nothing():
    second = events.paired(decided(started(10, System.SWISS, 5)))
    third = events.paired(decided(entries.join(second, 11)))
    assert results_of(third, 11)[:2] == [Result.LATE, Result.LATE]
    with pytest.raises(entries.EntriesClosed):
        entries.join(third, 12)


def test_leaving_and_coming_back_earns_no_second_bye():
    tournament = started(9, System.SWISS, 6)
    tournament = events.paired(decided(entries.withdraw(tournament, 9)))
    tournament = played_out(entries.join(tournament, 9))
    results = results_of(tournament, 9)
    assert results[:2] == [Result.BYE, Result.WITHDRAWN]
    assert results.count(Result.BYE) == 1
    assert results[2].was_played


def test_a_second_no_show_removes_a_player_for_good():
    first = decided(started(10, System.SWISS, 6), absent(1))
    second = decided(events.paired(first), absent(1))
    assert (first.is_playing(1), second.is_playing(1)) == (True, False)
    assert results_of(events.paired(second), 1)[2] is Result.WITHDRAWN
    with pytest.raises(entries.RemovedFromTournament):
        entries.join(second, 1)


def test_in_a_round_robin_whoever_has_left_forfeits_the_rest():
    tournament = played_out(events.paired(entries.withdraw(decided(started(4)), 1)))
    assert results_of(tournament, 1) == [Result.WIN, Result.FORFEIT_LOSS, Result.FORFEIT_LOSS]
    assert results_of(tournament, 2) == [Result.WIN, Result.FORFEIT_WIN, Result.WIN]


def test_a_swiss_with_one_player_left_ends():
    tournament = decided(started(3, System.SWISS, 3))
    tournament = rounds.advance(entries.withdraw(entries.withdraw(tournament, 2), 3), 0)
    assert (tournament.stage, tournament.next_round_at) == (Stage.FINISHED, None)


def test_the_organiser_can_overrule_a_forfeit():
    tournament = events.ruled(decided(started(4), absent(1)), 1, 1, Ruling.WHITE)
    assert results_of(tournament, 1) + results_of(tournament, 4) == [Result.WIN, Result.LOSS]


@pytest.mark.parametrize(
    ("outcome", "white", "black"),
    [
        (Outcome(Ending.TIME, Color.BLACK), Result.LOSS, Result.WIN),
        (Outcome(Ending.AGREEMENT), Result.DRAW, Result.DRAW),
        (Outcome(Ending.NO_SHOW), Result.FORFEIT_WIN, Result.FORFEIT_LOSS),
        (Outcome(Ending.ABORTED), Result.FORFEIT_LOSS, Result.FORFEIT_WIN),
        (Outcome(Ending.CANCELLED), Result.ANNULLED, Result.ANNULLED),
    ],
)
def test_a_games_ending_gives_both_results(outcome, white, black):
    results = [result_of(outcome, c, on_turn=Color.BLACK, actor=Color.WHITE) for c in Color]
    assert results == [white, black]


@pytest.mark.parametrize(
    "tournament", [entered(4), entries.withdraw(started(6, round_count=4), 2)], ids=["open", "left"]
)
def test_a_player_whom_the_organiser_removed_cannot_join_again(tournament):
    with pytest.raises(entries.RemovedFromTournament):
        entries.join(events.decide(tournament, LogKind.REMOVED, 2), 2)


def test_those_who_are_out_before_the_start_hold_no_place():
    full = entered(16, System.ROUND_ROBIN)
    joined = entries.join(full.with_presence(1, Presence.WITHDRAWN), 17)
    assert list(rounds.start(joined, {}, 0).people.values()) == list(range(2, 18))


def test_overturning_a_forfeit_brings_back_the_player_whom_it_removed():
    tournament = decided(events.paired(decided(started(6), absent(1))), absent(1))
    assert tournament.is_removed(1)
    assert events.ruled(tournament, 1, 1, Ruling.DRAW).is_playing(1)


def test_eight_players_get_four_rounds_of_a_swiss():
    assert started(8, System.SWISS).rounds == 4


def test_nobody_wins_a_swiss_in_which_nobody_played():
    tournament = played_out(started(5, System.SWISS, 1), lambda _: events.WHITE_ABSENT)
    assert (tournament.stage, tournament.title_holders) == (Stage.FINISHED, [])


def test_the_games_of_one_who_leaves_a_round_robin_early_do_not_count():
    after_one_game = decided(started(6))
    tournament = played_out(events.paired(entries.withdraw(after_one_game, 1)))
    points = {row.number: row.points for row in standings(tournament)}
    assert points == {2: 4, 3: 3, 4: 2, 5: 1, 6: 0, 1: 0}


def test_a_ruling_is_possible_for_a_day_and_moves_the_title():
    finished = played_out(started(2))
    ruled = events.ruled(finished, 1, 1, Ruling.BLACK, now=DAY - 1)
    assert (finished.title_holders, ruled.title_holders) == ([1], [2])
    assert events.ruled(ruled, 1, 1, Ruling.TAKEN_BACK).pairings == finished.pairings
    with pytest.raises(TournamentOver):
        events.ruled(rounds.advance(finished, DAY), 1, 1, Ruling.BLACK, now=DAY)


def test_a_ruling_on_a_forfeit_does_not_bring_back_one_whom_the_organiser_removed():
    twice_absent = decided(events.paired(decided(started(6), absent(1))), absent(1))
    removed = events.decide(twice_absent, LogKind.REMOVED, 1)
    assert events.ruled(removed, 1, 1, Ruling.DRAW).is_removed(1)


def test_withdrawing_before_a_second_forfeit_is_no_way_to_stay_in():
    second = events.paired(decided(started(10, System.SWISS, 6), absent(1)))
    with pytest.raises(entries.RemovedFromTournament):
        entries.join(decided(entries.withdraw(second, 1), absent(1)), 1)


def test_a_swiss_that_ended_for_lack_of_players_goes_on_when_one_is_restored():
    tournament = entries.withdraw(decided(started(3, System.SWISS, 3)), 2)
    ended = events.decide(tournament, LogKind.REMOVED, 3)
    restored = events.decide(ended, LogKind.RESTORED, 3)
    assert (ended.title_holders, restored.stage, restored.title_holders) == ([1], Stage.RUNNING, [])


def test_restoring_a_player_reopens_no_event_that_was_played_out_or_ended_early():
    for ended in (played_out(started(2)), events.decide(started(4), LogKind.ENDED_EARLY)):
        restored = events.decide(events.decide(ended, LogKind.REMOVED, 1), LogKind.RESTORED, 1)
        assert (restored.stage, restored.pairings) == (Stage.FINISHED, ended.pairings)


@pytest.mark.parametrize(("delay", "stays"), [(5 * MINUTE, True), (DAY, False)])
def test_a_check_in_outlasts_only_a_small_move_of_the_start(delay, stays):
    scheduled = rounds.advance(schedule.move_start(entered(2), 5 * MINUTE, 9, now=0), now=0)
    moved = schedule.move_start(entries.join(scheduled, 1), 5 * MINUTE + delay, 9, now=0)
    moved = rounds.advance(moved, now=0)
    assert (moved.is_checking_in, moved.entrant(1).is_checked_in) == (stays, stays)
