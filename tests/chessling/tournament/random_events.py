"""Whole events in which everything that can happen does so at random."""

import random
from contextlib import suppress
from dataclasses import replace

from chessling import Refusal
from chessling.game.clock import DAY, HOUR, MINUTE, Clock
from chessling.game.outcome import Ending
from chessling.game.terms import Terms
from chessling.tournament import decisions, entries, games, rounds, schedule
from chessling.tournament.event import Schedule, Stage, System
from chessling.tournament.log import LogEntry, LogKind, Ruling
from tests.chessling.tournament import events

_ENDINGS = [events.WHITE_WINS, events.BLACK_WINS, events.DRAWN] * 4
_ENDINGS += [events.WHITE_ABSENT, events.BLACK_ABSENT, events.ANNULLED]
_MOST_STEPS = 1000


def history_of(system, seed, *, with_rulings=True):
    """Every state of one event, from its announcement until its results are final."""
    chance, now = random.Random(seed), 0
    terms = Terms(clock=Clock(chance.choice([MINUTE, MINUTE, DAY])))
    round_count = chance.randint(1, 8) if system is System.SWISS else None
    tournament = entries.announce("Cup", terms, system, round_count, Schedule(10 * MINUTE))
    history = [tournament]
    for user_id in range(1, chance.randint(3, 12)):
        tournament = entries.join(tournament, user_id)
    tournament = rounds.advance(tournament, now)
    for user_id in tournament.people.values():
        if chance.random() < 0.9:
            tournament = entries.join(tournament, user_id)
    tournament = rounds.start_on_time(tournament, {}, now := 10 * MINUTE)
    if tournament.stage is Stage.OPEN:
        tournament = rounds.start(tournament, {}, now)
    while not tournament.is_final:
        assert len(history) < _MOST_STEPS, "the event does not end"
        now += 8 * HOUR if tournament.is_over else MINUTE
        with suppress(Refusal):
            tournament = _interfere(tournament, chance, now, with_rulings)
        tournament = _play_a_little(rounds.advance(tournament, now), chance, now)
        history.append(tournament)
    return history


def _interfere(tournament, chance, now, with_rulings):
    user_id, dice = chance.randint(1, len(tournament.entrants) + 2), chance.random()
    if dice < 0.15:
        return chance.choice([entries.join, entries.join, entries.withdraw])(tournament, user_id)
    if dice < 0.17:
        return entries.without_barred(tournament, [user_id])
    if dice < 0.27:
        decision = decisions.decisions_about(tournament, user_id)[0]
    elif dice < 0.45:
        steps = [LogKind.PAUSED, LogKind.RESUMED, LogKind.RESUMED, LogKind.BREAK_SKIPPED] * 4
        decision = LogEntry(chance.choice([*steps, LogKind.ENDED_EARLY]))
    elif dice < 0.8 and with_rulings and tournament.boards:
        ruled = [board for board in tournament.boards if board.overruled]
        board = chance.choice(chance.choice([ruled, []]) or tournament.boards)
        decision = LogEntry(
            LogKind.RULED, None, board.round, board.player, chance.choice([*Ruling])
        )
    else:
        return tournament
    return decisions.decide(tournament, decision._replace(by=99), now)


def _play_a_little(tournament, chance, now):
    if schedule.is_round_due(tournament, now):
        tournament = rounds.pair(tournament, now)
        for board in tournament.undecided:
            assert {board.player, board.opponent} <= set(tournament.playing)
    tournament = tournament.with_pairings(
        replace(side, game_id=1000 * board.round + board.player)
        for board in games.to_open(tournament)
        for side in tournament.sides(board)
    )
    for board in tournament.undecided:
        if board.game_id and chance.random() < 0.6:
            results = chance.choice(_ENDINGS)
            ending = Ending.RESIGNATION if results[0].was_played else Ending.NO_SHOW
            tournament = tournament.with_pairings(
                replace(side, result=result, ending=ending, took_a_turn=result.was_played)
                for side, result in zip(tournament.sides(board), results, strict=True)
            )
    return rounds.advance(tournament, now)
