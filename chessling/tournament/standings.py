"""The table: points, and tie-breaks by the FIDE Handbook's C.07."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from chessling.tournament.event import Pairing, Stage, System, Tournament
from chessling.tournament.results import Result


class TieBreak(Enum):
    BUCHHOLZ_CUT_1 = "cut"
    BUCHHOLZ = "buchholz"
    SONNEBORN_BERGER = "sonneborn"
    WINS = "wins"


class TableRow(NamedTuple):
    place: int
    """Players who are level on points and on every tie-break share a place."""
    number: int
    points: float
    tie_breaks: tuple[float, ...]


def tie_breaks(tournament: Tournament) -> tuple[TieBreak, ...]:
    """The tie-breaks of the tournament's system, in the order in which they count."""
    if tournament.system is System.SWISS:
        return TieBreak.BUCHHOLZ_CUT_1, TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER
    return TieBreak.SONNEBORN_BERGER, TieBreak.WINS


def standings(tournament: Tournament) -> list[TableRow]:
    """The best player comes first. Games that are still being played count for nothing."""
    cards, gone = counted_cards(tournament), early_leavers(tournament)
    points = {number: sum(map(_points, card)) for number, card in cards.items()}
    if tournament.system is System.SWISS:
        worth = {n: points[n] + _rounds_after_leaving(card) / 2 for n, card in cards.items()}
        breaks = {n: _swiss_tie_breaks(card, points[n], worth) for n, card in cards.items()}
    else:
        breaks = {n: _round_robin_tie_breaks(card, points) for n, card in cards.items()}
    keys = {n: (n not in gone, points[n], *breaks[n]) for n in cards}
    places: dict[tuple[float, ...], int] = {}
    return [
        TableRow(places.setdefault(keys[n], place), n, points[n], breaks[n])
        for place, n in enumerate(sorted(cards, key=keys.__getitem__, reverse=True), start=1)
    ]


def early_leavers(tournament: Tournament) -> set[int]:
    """Those who left a round robin with under half of their games played (FIDE Handbook C.05)."""
    if tournament.system is not System.ROUND_ROBIN:
        return set()
    played = Counter(p.player for p in tournament.pairings if p.result and p.result.was_played)
    gone = set(tournament.numbers) - set(tournament.playing)
    return {number for number in gone if 2 * played[number] < len(tournament.entrants) - 1}


def counted_cards(tournament: Tournament) -> dict[int, list[Pairing]]:
    """Each player's rounds, without the games of those who left a round robin early."""
    if not (gone := early_leavers(tournament)):
        return tournament.cards()
    return {
        number: [pairing for pairing in card if gone.isdisjoint((number, pairing.opponent))]
        for number, card in tournament.cards().items()
    }


def winners(tournament: Tournament) -> list[int]:
    """The best of those who have played a turn, have scored, and were not removed."""
    if tournament.stage is not Stage.FINISHED:
        return []
    played = {pairing.player for pairing in tournament.pairings if pairing.took_a_turn}
    eligible = {number for number in played if not tournament.is_removed(number)}
    rows = [row for row in standings(tournament) if row.number in eligible]
    return [row.number for row in rows if row.place == rows[0].place and row.points]


def passed_over(tournament: Tournament) -> list[int]:
    """The players who scored and stand at least as high as the winner, but cannot take the title.

    If there is no winner, these are the players in first place.
    """
    rows, won = standings(tournament), tournament.title_holders
    place = next((row.place for row in rows if row.number in won), 1)
    return [r.number for r in rows if r.place <= place and r.points and r.number not in won]


def _points(pairing: Pairing) -> float:
    return pairing.result.points if pairing.result else 0


def _rounds_after_leaving(card: Sequence[Pairing]) -> int:
    """The rounds after a player has left for good count as draws in their opponents' sums."""
    results = (pairing.result for pairing in reversed(card))
    last = takewhile(lambda result: result and result.unplayed_by_choice, results)
    return sum(result.is_absence for result in last if result)


def _swiss_tie_breaks(
    card: Sequence[Pairing], own: float, worth: Mapping[int, float]
) -> tuple[float, ...]:
    met: list[tuple[float, Result]] = []
    for pairing in card:
        if result := pairing.result:
            score = worth[pairing.opponent] if pairing.opponent else len(card) / 2
            # An unplayed round is a game against a dummy with one's own score, up to that cap.
            met.append((score if result.was_played else min(own, score), result))
    scores = [score for score, _ in met]
    by_choice = [score for score, result in met if result.unplayed_by_choice]
    cut = min(by_choice or scores, default=0)
    return sum(scores) - cut, sum(scores), sum(score * result.points for score, result in met)


def _round_robin_tie_breaks(
    card: Sequence[Pairing], points: Mapping[int, float]
) -> tuple[float, ...]:
    """Where the pairings are fixed beforehand, a forfeit counts as any other game."""
    sonneborn = sum(points[p.opponent] * _points(p) for p in card if p.opponent)
    return sonneborn, sum(_points(pairing) == 1 for pairing in card)
