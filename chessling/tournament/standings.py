"""The table: points, and tie-breaks by the FIDE Handbook's C.07."""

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


class Standing(NamedTuple):
    place: int
    """Shared by those whom no tie-break parts."""
    number: int
    points: float
    tie_breaks: tuple[float, ...]


def tie_breaks(tournament: Tournament) -> tuple[TieBreak, ...]:
    """In the order in which they count."""
    if tournament.system is System.SWISS:
        return TieBreak.BUCHHOLZ_CUT_1, TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER
    return TieBreak.SONNEBORN_BERGER, TieBreak.WINS


def standings(tournament: Tournament) -> list[Standing]:
    """The best first. Games that are still being played count for nothing."""
    cards = tournament.cards()
    points = {number: sum(map(_points, card)) for number, card in cards.items()}
    if tournament.system is System.SWISS:
        worth = {n: points[n] + _rounds_after_leaving(card) / 2 for n, card in cards.items()}
        breaks = {n: _swiss_tie_breaks(card, points[n], worth) for n, card in cards.items()}
    else:
        breaks = {n: _round_robin_tie_breaks(card, points) for n, card in cards.items()}
    order = sorted(cards, key=lambda n: (points[n], breaks[n]), reverse=True)
    places: dict[tuple[float, ...], int] = {}
    return [
        Standing(places.setdefault((points[n], *breaks[n]), place), n, points[n], breaks[n])
        for place, n in enumerate(order, start=1)
    ]


def winners(tournament: Tournament) -> list[int]:
    if tournament.stage is not Stage.FINISHED:
        return []
    rows = [row for row in standings(tournament) if not tournament.is_removed(row.number)]
    return [row.number for row in rows if row.place == rows[0].place and row.points]


def _points(pairing: Pairing) -> float:
    return pairing.result.points if pairing.result else 0


def _rounds_after_leaving(card: Sequence[Pairing]) -> int:
    """In the opponents' sums, these count as draws."""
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
