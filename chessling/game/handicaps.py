"""The handicap that makes a game even between two players of different strength."""

import math
from dataclasses import replace

from chessling.game.rating import Rating
from chessling.game.terms import Format, Terms
from chessling.rules.army import Army
from chessling.rules.material import POINTS
from chessling.rules.pieces import Color, Kind, Piece

RATING_OF_A_POINT = {Format.STANDARD: 40, Format.SHORT: 40, Format.LARGE: 28}
"""The rating that one point of material makes up for. `tools.formats` measures it."""
_SMALLEST_GAP = 200
_LARGEST_GAP = 600
"""A larger gap counts as this one, because the measured games do not support the scale beyond."""


def clear_lead(mine: Rating, theirs: Rating) -> int:
    """My lead in rating, or 0 if it is small, or if the ratings are too uncertain to show it."""
    lead = round(mine.value - theirs.value)
    doubt = 2 * math.hypot(mine.deviation, theirs.deviation)
    return lead if abs(lead) >= max(_SMALLEST_GAP, doubt) else 0


def evened(terms: Terms, lead: int) -> Terms | None:
    """The terms with the handicap for my lead in rating, or None if there is none to offer."""
    if terms.format is None:
        return None
    giver = Color.WHITE if lead > 0 else Color.BLACK
    points = round(min(abs(lead), _LARGEST_GAP) / RATING_OF_A_POINT[terms.format])
    hand = terms.position.hand(giver)
    given_up: list[Kind] = []
    for kind in sorted(hand, key=POINTS.__getitem__, reverse=True):
        # Only the first piece may be a point too dear: two pieces cost more than their points say.
        if kind is not Kind.KING and POINTS[kind] <= (points if given_up else points + 1):
            points -= POINTS[kind]
            hand = hand.minus(kind)
            given_up.append(kind)
    position = terms.position.with_hand(giver, hand)
    handicap = tuple(Piece(giver, kind) for kind in Army.of(given_up))
    return replace(terms, position=position, handicap=handicap, rated=False) if handicap else None
