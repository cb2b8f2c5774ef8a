"""What catches what: the exact tables' verdict on every ending of up to three pieces."""

import random
from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from chessling import Color, Kind, Position
from chessling.computer import Verdict, solve
from chessling.computer.endgames import Solution
from chessling.rules.army import Army
from chessling.rules.board import Size
from chessling.rules.legality import legal_moves
from chessling.rules.pieces import Piece
from tools.puzzles.games import never
from tools.strategy.experiments import KINDS

SAMPLES = 400


class Hunt(NamedTuple):
    share_won: float
    """Of the calm positions that were drawn by lot, with the hunters to play."""
    longest: int
    """The most turns of the hunters that any of those wins needs."""


def hunters() -> list[tuple[Kind, ...]]:
    return [(kind,) for kind in KINDS] + list(combinations_with_replacement(KINDS, 2))


def hunt(size: Size, pieces: tuple[Kind, ...], prey: Kind) -> Hunt:
    solutions = [_solved(position) for position in _calm_positions(size, pieces, prey)]
    wins = [(each.turns + 1) // 2 for each in solutions if each.verdict is Verdict.WIN]
    return Hunt(len(wins) / len(solutions), max(wins, default=0))


def _calm_positions(size: Size, pieces: tuple[Kind, ...], prey: Kind) -> Iterator[Position]:
    """In a calm position no piece attacks an enemy."""
    rng, found = random.Random(0), 0
    placed = [*(Piece(Color.WHITE, kind) for kind in pieces), Piece(Color.BLACK, prey)]
    while found < SAMPLES:
        squares = dict(zip(rng.sample(size.squares, len(placed)), placed, strict=True))
        position = Position.of(size, squares, Army.of([]), Army.of([]))
        if not any(map(_can_capture, (position, position.with_colors_swapped()))):
            found += 1
            yield position


def _can_capture(position: Position) -> bool:
    return any(position.at(move.target) for move in legal_moves(position))


def _solved(position: Position) -> Solution:
    solution = solve(position, never)
    assert solution is not None
    return solution
