"""What holds for every event, whatever its players, its organiser and its moderators do."""

import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import groupby

import pytest

from chessling import Color
from chessling.tournament import rounds, trf
from chessling.tournament.event import Stage, System
from chessling.tournament.log import LogKind
from chessling.tournament.results import Result
from chessling.tournament.standings import counted_cards, early_leavers, standings
from tests.chessling.tournament import events
from tests.chessling.tournament.random_events import history_of

SEEDS = range(40)


def finals(system, **options):
    return [history_of(system, seed, **options)[-1] for seed in SEEDS]


@pytest.fixture(scope="module", params=list(System))
def ended(request):
    return finals(request.param)


def longest_run(colors):
    return max((len(list(run)) for _, run in groupby(colors)), default=0)


def test_the_events_are_varied_and_every_one_ends(ended):
    assert {tournament.stage for tournament in ended} == {Stage.FINISHED}
    assert all(tournament.is_final for tournament in ended)
    logged = {entry.kind for tournament in ended for entry in tournament.log}
    never = {LogKind.CANCELLED, LogKind.OVERDUE, LogKind.START_MISSED, LogKind.START_MOVED}
    of_series = {LogKind.SERIES_STOPPED, LogKind.SERIES_DESERTED, LogKind.LAPSED}
    assert set(LogKind) - logged <= never | of_series


def test_every_round_and_point_is_accounted_for_and_no_opponent_is_met_twice(ended):
    for tournament in ended:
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
        kinds = Counter(p.result.value for c in counted_cards(tournament).values() for p in c)
        points = [row.points for row in standings(tournament)]
        assert sum(points) == kinds["win"] + kinds["forfeit-win"] + kinds["bye"] + kinds["draw"] / 2
        assert points == sorted(points, reverse=True)


def test_a_title_goes_only_to_one_who_played_and_was_not_removed(ended):
    assert any(tournament.title_holders for tournament in ended)
    for tournament in ended:
        for number in tournament.title_holders:
            assert any(pairing.took_a_turn for pairing in tournament.cards()[number])
            assert not tournament.is_removed(number)
            assert number not in early_leavers(tournament)


def test_the_table_does_not_depend_on_the_starting_numbers(ended):
    for tournament in ended:
        last = len(tournament.entrants) + 1
        mirrored = replace(tournament, pairings=(), entrants=tournament.entrants[::-1])
        mirrored = mirrored.with_pairings(
            replace(p, player=last - p.player, opponent=p.opponent and last - p.opponent)
            for p in tournament.pairings
        )
        renumbered = {row._replace(number=last - row.number) for row in standings(mirrored)}
        assert renumbered == set(standings(tournament))


def test_any_swiss_gives_one_bye_each_and_no_run_of_one_colour():
    for tournament in finals(System.SWISS, with_rulings=False):
        byes = [pairing for pairing in tournament.pairings if pairing.result is Result.BYE]
        assert len({bye.player for bye in byes}) == len({bye.round for bye in byes}) == len(byes)
        for card in tournament.cards().values():
            # In the last round, FIDE lets the leaders meet whatever their colours.
            colors = [p.color for p in card if p.result.was_played and p.round < tournament.rounds]
            assert longest_run(colors) <= 2
            assert abs(colors.count(Color.WHITE) - colors.count(Color.BLACK)) <= 2


@pytest.mark.parametrize("players", range(2, 13))
def test_a_swiss_plays_the_rounds_that_it_announced(players):
    chance, endings = random.Random(players), [events.WHITE_WINS, events.BLACK_WINS, events.DRAWN]
    _, announced = rounds.plan(events.entered(players, System.SWISS, 14), players)
    for _ in range(15):
        swiss = events.started(players, System.SWISS, 14)
        assert events.played_out(swiss, lambda _: chance.choice(endings)).round == announced


def checked(checker, report, *options):
    command = [sys.executable, "-m", f"gacrux.{checker}", "-i", report, "-c", "-d", "T", *options]
    *rows, verdict = subprocess.check_output(command, text=True).splitlines()
    assert verdict == "Check: True"
    return rows


@pytest.mark.parametrize(
    "seed", [3, *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 24))]
)
def test_fides_checker_accepts_the_pairings_and_the_tie_breaks(seed, tmp_path):
    tournament, report = history_of(System.SWISS, seed, with_rulings=False)[-1], tmp_path / "a.trf"
    report.write_bytes(
        trf.write_trf(tournament, {1: ["李小龍", "bruce"], 2: ["Žofie"]}).encode("ascii")
    )
    checked("pairingchecker", report, "-m", "dutch")
    theirs = {tuple(map(float, row.split())) for row in checked("tiebreakchecker", report)[1:]}
    assert theirs == {(r.number, r.place, r.points, *r.tie_breaks) for r in standings(tournament)}


def test_a_trf_names_its_system_without_a_year_and_no_two_players_alike():
    long = "W" * 33
    names = [
        ["Łukasz Groß", "lukasz"],
        ["Ольга", "olga7"],
        ["Žofie", "zofie1"],
        ["zofie", "zofie2"],
        [f"{long}a", "first"],
        [f"{long}b", "second"],
        ["Player 9", "joker"],
        ["…", "dots"],
    ]
    report = trf.write_trf(events.started(9), dict(enumerate(names, start=1))).splitlines()
    assert "192 FIDE_DUTCH" in report
    assert ",".join(line[14:47].strip() for line in report if line.startswith("001")) == (
        "Lukasz Gross,Ol'ga,zofie1,zofie2,first,second,joker,dots,Player 9"
    )
