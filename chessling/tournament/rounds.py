"""A tournament's course: its start, each round, and its end. Time is passed in."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import ceil

from chessling.game.clock import DAY, Millis
from chessling.game.outcome import Ending
from chessling.game.rating import Rating
from chessling.refusal import Illegal
from chessling.rules.pieces import Color
from chessling.tournament import berger, entries, schedule, swiss
from chessling.tournament.event import Pairing, Presence, Stage, System, Tournament
from chessling.tournament.log import LogEntry, LogKind
from chessling.tournament.results import Result
from chessling.tournament.standings import winners

ROUND_ROBIN_UP_TO = 8
GAMES_AT_ONCE = 3
TIME_FOR_RULINGS = DAY
_USUAL_SWISS_ROUNDS = 4
_TIME_FOR_A_SLOW_GAME = 30 * DAY


class TooFewPlayers(Illegal):
    pass


def plan(tournament: Tournament, players: int) -> tuple[System, int]:
    """The system and the number of rounds, if it starts with so many players."""
    is_few = players <= ROUND_ROBIN_UP_TO
    system = tournament.system or (System.ROUND_ROBIN if is_few else System.SWISS)
    if system is System.ROUND_ROBIN:
        return system, berger.round_count(players)
    # By default there are enough rounds that only one player can win every game.
    wanted = tournament.rounds or max(_USUAL_SWISS_ROUNDS, (players - 1).bit_length())
    return system, min(wanted, _most_swiss_rounds(players))


def start(tournament: Tournament, ratings: Mapping[int, float], now: Millis) -> Tournament:
    """Number the players by rating, then by order of entry. `ratings` goes by user id."""
    schedule.require_not_started(tournament)
    people = tournament.people
    order = sorted(tournament.playing, key=lambda n: -ratings.get(people[n], Rating().value))
    if len(order) < 2:
        raise TooFewPlayers
    system, rounds = plan(tournament, len(order))
    removed = {user_id for number, user_id in people.items() if tournament.is_removed(number)}
    started = replace(
        tournament,
        system=system,
        rounds=rounds,
        stage=Stage.RUNNING,
        entrants=tuple(map(tournament.entrant, order)),
        excluded=tournament.excluded | removed,
        next_round_at=now,
    )
    return _with_season_schedule(started, now) if started.is_season else started


def start_on_time(tournament: Tournament, ratings: Mapping[int, float], now: Millis) -> Tournament:
    """Start with those who have checked in. If they are too few, wait for the organiser."""
    if not schedule.is_start_due(tournament, now):
        return tournament
    absent = [n for n in tournament.playing if not tournament.entrant(n).is_checked_in]
    if len(tournament.playing) - len(absent) < 2:
        return schedule.miss_start(tournament, now)
    for number in absent:
        entry = LogEntry(LogKind.MISSED_CHECK_IN, tournament.people.get(number))
        tournament = tournament.with_presence(number, Presence.WITHDRAWN).with_logged(entry)
    return start(tournament, ratings, now)


def advance(tournament: Tournament, now: Millis) -> Tournament:
    """All that follows from the results, the withdrawals and the time, short of pairing a round."""
    if (lapses_at := schedule.lapses_at(tournament)) and lapses_at <= now:
        lapsed = replace(cancel(tournament), series=tournament.series)
        return lapsed.with_logged(LogEntry(LogKind.LAPSED))
    if tournament.stage is Stage.OPEN:
        return schedule.advance_check_in(tournament, now)
    if not tournament.is_final:
        tournament = _without_no_shows(tournament)
    if tournament.stage is Stage.RUNNING:
        return _advance_play(_with_forfeits(tournament), now)
    if tournament.rulings_until is not None and tournament.rulings_until <= now:
        tournament = replace(tournament, rulings_until=None, excluded=frozenset())
    if set(winners(tournament)) != set(tournament.title_holders):
        tournament = with_titles(tournament).with_logged(LogEntry(LogKind.TITLE_MOVED))
    return tournament


def pair(tournament: Tournament, now: Millis) -> Tournament:
    """Pair the next round, or all rounds of a season. A Swiss that cannot be paired ends."""
    tournament = replace(tournament, next_round_at=None)
    coming, count = tournament.round + 1, len(tournament.entrants)
    if tournament.system is System.SWISS:
        if not (pairs := swiss.pairs(tournament)):
            return finish(tournament, now)
        paired = tournament.with_pairings(_round(tournament, coming, pairs))
    else:
        last = berger.round_count(count) if tournament.is_season else coming
        rounds = (_round(tournament, n, berger.pairs(count, n)) for n in range(coming, last + 1))
        paired = tournament.with_pairings(p for pairings in rounds for p in pairings)
    return _with_forfeits(paired).with_logged(LogEntry(LogKind.ROUND_PAIRED, round=coming))


def finish(tournament: Tournament, now: Millis) -> Tournament:
    """The standings are final as they are, except for rulings within a day."""
    finished = replace(_stopped(tournament, Stage.FINISHED), rulings_until=now + TIME_FOR_RULINGS)
    return with_titles(finished).with_logged(LogEntry(LogKind.FINISHED))


def reopen(tournament: Tournament) -> Tournament:
    """Let a finished tournament go on. Nobody holds its title until it ends again."""
    if tournament.stage is not Stage.FINISHED:
        return tournament
    for number in set(tournament.playing) - set(tournament.people):
        tournament = tournament.with_presence(number, Presence.WITHDRAWN)  # They were forgotten.
    running = replace(tournament, stage=Stage.RUNNING, rulings_until=None)
    return with_titles(running).with_logged(LogEntry(LogKind.REOPENED))


def cancel(tournament: Tournament) -> Tournament:
    """Cancel the tournament, and stop its series."""
    tournament.require_not_over()
    return replace(_stopped(tournament, Stage.CANCELLED), excluded=frozenset(), series=None)


def with_titles(tournament: Tournament) -> Tournament:
    won = winners(tournament)
    entrants = (replace(tournament.entrant(n), has_title=n in won) for n in tournament.numbers)
    return replace(tournament, entrants=tuple(entrants))


def _most_swiss_rounds(players: int) -> int:
    """With more rounds than this, the players who have not met often cannot all be paired."""
    if players <= 4:
        return berger.round_count(players)
    return 3 if players <= 6 else (players + 1) // 2 + 1


def _with_season_schedule(season: Tournament, now: Millis) -> Tournament:
    at_once = season.schedule.games_at_once or GAMES_AT_ONCE
    ends_at = season.schedule.ends_at
    if ends_at is None or ends_at <= now:
        ends_at = now + ceil((len(season.entrants) - 1) / at_once) * _TIME_FOR_A_SLOW_GAME
    planned = replace(season.schedule, games_at_once=at_once, ends_at=ends_at)
    return replace(season, schedule=planned)


def _advance_play(tournament: Tournament, now: Millis) -> Tournament:
    if tournament.undecided:
        ends_at = tournament.schedule.ends_at
        if ends_at and ends_at <= now and not tournament.has_logged(LogKind.OVERDUE):
            tournament = tournament.with_logged(LogEntry(LogKind.OVERDUE))
        return replace(tournament, next_round_at=None)
    is_deserted = tournament.system is System.SWISS and len(tournament.playing) < 2
    if is_deserted or tournament.round == tournament.rounds:
        return finish(tournament, now)
    if tournament.is_paused:
        return replace(tournament, next_round_at=None)
    if tournament.next_round_at is not None:
        return tournament
    had_games = any(b.game_id for b in tournament.boards if b.round == tournament.round)
    wait = tournament.schedule.break_length if had_games else 0
    return replace(tournament, next_round_at=now + wait)


def _stopped(tournament: Tournament, stage: Stage) -> Tournament:
    annulled = tournament.with_pairings(
        replace(p, result=Result.ANNULLED, ending=Ending.CANCELLED if p.game_id else None)
        for p in tournament.pairings
        if p.result is None
    )
    return replace(annulled, stage=stage, next_round_at=None)


def _round(tournament: Tournament, number: int, pairs: list[tuple[int, int]]) -> Iterator[Pairing]:
    for white, black in pairs:
        yield Pairing(number, white, black, Color.WHITE)
        yield Pairing(number, black, white, Color.BLACK)
    for player in set(tournament.numbers).difference(*pairs):
        if tournament.system is System.ROUND_ROBIN:
            result = Result.REST
        else:
            result = Result.BYE if tournament.is_playing(player) else Result.WITHDRAWN
        yield Pairing(number, player, result=result)


def _without_no_shows(tournament: Tournament) -> Tournament:
    for number in sorted(entries.no_shows(tournament).intersection(tournament.playing)):
        entry = LogEntry(LogKind.MISSED_GAMES, tournament.people.get(number))
        tournament = tournament.with_presence(number, Presence.MISSED_GAMES).with_logged(entry)
    return tournament


def _with_forfeits(tournament: Tournament) -> Tournament:
    """No game is made for a player who has left."""
    playing = set(tournament.playing)
    forfeits = [
        replace(p, result=Result.FORFEIT_WIN if p.player in playing else Result.FORFEIT_LOSS)
        for p in tournament.pairings
        if p.result is None and p.game_id is None and not playing >= {p.player, p.opponent}
    ]
    return tournament.with_pairings(forfeits) if forfeits else tournament
