"""What an organiser can decide: rulings, who plays, and when play goes on."""

from collections.abc import Iterator
from dataclasses import replace

from chessling.game.clock import Millis
from chessling.game.outcome import Ending
from chessling.refusal import Illegal
from chessling.tournament import entries, rounds
from chessling.tournament.event import (
    Overruled,
    Pairing,
    Presence,
    Stage,
    Tournament,
    TournamentOver,
)
from chessling.tournament.log import LogEntry, LogKind, Ruling
from chessling.tournament.results import Result

RULED_RESULTS = {
    Ruling.WHITE: (Result.WIN, Result.LOSS),
    Ruling.BLACK: (Result.LOSS, Result.WIN),
    Ruling.DRAW: (Result.DRAW, Result.DRAW),
    Ruling.NEITHER: (Result.ANNULLED, Result.ANNULLED),
}
_RULED_ENDINGS = {
    Ruling.WHITE: Ending.AWARDED,
    Ruling.BLACK: Ending.AWARDED,
    Ruling.DRAW: Ending.DECLARED_DRAWN,
    Ruling.NEITHER: Ending.CANCELLED,
}


class NoSuchBoard(Illegal):
    pass


class OwnCase(Illegal):
    pass


class SameResult(Illegal):
    pass


class NoRulingToTakeBack(Illegal):
    pass


class GameCannotGoOn(Illegal):
    pass


class AlreadyPlaying(Illegal):
    user: int


class AlreadyRemoved(Illegal):
    user: int


class NoPlaceLeft(Illegal):
    pass


class NotPossibleNow(Illegal):
    pass


def decide(tournament: Tournament, decision: LogEntry, now: Millis) -> Tournament:
    """Apply a decision and log it. `decision.by` is the organiser."""
    if tournament.is_final:
        raise TournamentOver
    kind, user_id, logged = decision.kind, decision.user_id, tournament.with_logged(decision)
    if kind is LogKind.RULED and decision.ruling:
        return _rule(logged, decision, decision.ruling)
    if kind is LogKind.REMOVED and user_id:
        return _remove(logged, user_id)
    if kind in (LogKind.RESTORED, LogKind.ADDED) and user_id:
        return _let_in(logged, user_id, decision.by)
    tournament.require_not_over()
    if kind not in possible_steps(tournament):
        raise NotPossibleNow
    if kind is LogKind.CANCELLED:
        return rounds.cancel(logged)
    if kind is LogKind.SERIES_STOPPED:
        return replace(logged, series=None)
    if kind is LogKind.ENDED_EARLY:
        return rounds.finish(logged, now)
    return replace(logged, next_round_at=now) if kind is LogKind.BREAK_SKIPPED else logged


def possible_steps(tournament: Tournament) -> Iterator[LogKind]:
    """The decisions about the whole tournament that can be made now."""
    if tournament.stage is Stage.RUNNING:
        if tournament.is_paused:
            yield LogKind.RESUMED
        elif tournament.is_season or tournament.round != tournament.rounds:
            yield LogKind.PAUSED
        if not tournament.undecided:
            yield LogKind.BREAK_SKIPPED
        if tournament.pairings:
            yield LogKind.ENDED_EARLY
    if tournament.series:
        yield LogKind.SERIES_STOPPED
    if not tournament.is_over:
        yield LogKind.CANCELLED


def decisions_about(tournament: Tournament, user_id: int) -> list[LogEntry]:
    """What an organiser may mean by picking a user. One who has withdrawn can still be removed."""
    if not (number := tournament.number_of(user_id)):
        return [LogEntry(LogKind.ADDED, user_id)]
    needless = {Presence.PLAYING: LogKind.RESTORED, Presence.REMOVED: LogKind.REMOVED}
    skipped = needless.get(tournament.entrant(number).presence)
    kinds = LogKind.RESTORED, LogKind.REMOVED
    return [LogEntry(kind, user_id) for kind in kinds if kind is not skipped]


def rulings_on(board: Pairing) -> list[LogEntry]:
    rulings = (ruling for ruling in Ruling if board.overruled or ruling is not Ruling.TAKEN_BACK)
    return [LogEntry(LogKind.RULED, None, board.round, board.player, each) for each in rulings]


def board_of(tournament: Tournament, round_number: int, white: int) -> Pairing:
    for board in tournament.boards:
        if (board.round, board.player) == (round_number, white):
            return board
    raise NoSuchBoard


def _rule(tournament: Tournament, decision: LogEntry, ruling: Ruling) -> Tournament:
    board = board_of(tournament, decision.round, decision.white)
    sides = tournament.sides(board)
    if decision.by and tournament.number_of(decision.by) in (board.player, board.opponent):
        raise OwnCase
    if ruling is Ruling.TAKEN_BACK:
        ruled = _take_back(tournament, board)
    elif tuple(side.result for side in sides) == RULED_RESULTS[ruling]:
        raise SameResult
    else:
        ruled = tournament.with_pairings(
            replace(
                side,
                result=result,
                ending=_RULED_ENDINGS[ruling] if side.game_id else None,
                overruled=side.overruled or Overruled(side.result, side.ending),
            )
            for side, result in zip(sides, RULED_RESULTS[ruling], strict=True)
        )
    for number in entries.no_shows(tournament) - entries.no_shows(ruled):
        if ruled.entrant(number).presence is Presence.MISSED_GAMES:
            ruled = _with_games_back(ruled.with_presence(number, Presence.PLAYING), number)
    return ruled


def _take_back(tournament: Tournament, board: Pairing) -> Tournament:
    """A game that the ruling ended goes on, and so does a tournament that it ended."""
    if board.overruled is None:
        raise NoRulingToTakeBack
    sides = tournament.sides(board)
    if board.overruled.result is None:
        is_too_late = tournament.has_logged(LogKind.ENDED_EARLY)
        has_players = all(side.player in tournament.people for side in sides)
        if is_too_late or not (has_players and tournament.is_current(board.round)):
            raise GameCannotGoOn
        tournament = rounds.reopen(tournament)
    return tournament.with_pairings(
        replace(side, result=before.result, ending=before.ending, overruled=None)
        for side in sides
        if (before := side.overruled)
    )


def _remove(tournament: Tournament, user_id: int) -> Tournament:
    if not (number := tournament.number_of(user_id)):
        raise entries.NotEntered
    if tournament.entrant(number).presence is Presence.REMOVED:
        raise AlreadyRemoved(user_id)
    return tournament.with_presence(number, Presence.REMOVED)


def _let_in(tournament: Tournament, user_id: int, by: int | None) -> Tournament:
    number = tournament.number_of(user_id)
    if number and tournament.is_playing(number):
        raise AlreadyPlaying(user_id)
    was_removed = tournament.is_removed(number) if number else user_id in tournament.excluded
    if was_removed and user_id == by:
        raise OwnCase
    if not number:
        return _add(tournament, user_id)
    tournament = _with_games_back(entries.enter(tournament, user_id), number)
    excused = entries.missed_games(tournament)[number]
    entrant = replace(tournament.entrant(number), excused_forfeits=excused)
    return tournament.with_entrant(number, entrant)


def _with_games_back(tournament: Tournament, number: int) -> Tournament:
    """Open the games that a player lost by being out, unless a later round has been paired.

    A tournament that ended for lack of this player goes on too.
    """
    if tournament.has_logged(LogKind.ENDED_EARLY):
        return tournament
    going_on = rounds.reopen(tournament)
    sides = [
        replace(side, result=None, ending=None)
        for board in going_on.boards
        if going_on.is_current(board.round) and _was_lost_by_leaving(going_on, board, number)
        for side in going_on.sides(board)
    ]
    has_rounds_left = going_on.round != going_on.rounds and len(going_on.playing) >= 2
    return going_on.with_pairings(sides) if sides or has_rounds_left else tournament


def _was_lost_by_leaving(tournament: Tournament, board: Pairing, number: int) -> bool:
    sides = tournament.sides(board)
    return (
        any(side.player == number and side.result is Result.FORFEIT_LOSS for side in sides)
        and board.ending is not Ending.NO_SHOW
        and all(tournament.is_playing(side.player) for side in sides)
    )


def _add(tournament: Tournament, user_id: int) -> Tournament:
    tournament.require_not_over()
    if not entries.has_place(tournament):
        raise NoPlaceLeft
    return entries.enter(tournament, user_id)
