"""Positions made for the ideas that games seldom give.

Pieces are carried to random squares until one action has the idea. From then on, a change is kept
only if that action still has it, until an arrangement comes up in which nothing else wins.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from chessling import Color, Kind, Move, Position, Square, play
from chessling.computer import codes
from chessling.computer.ordering import all_moves
from chessling.computer.translation import to_action, to_index, to_move
from chessling.learning.puzzles import Theme
from chessling.rules.board import Size
from chessling.rules.pieces import Piece
from tools.puzzles.games import Probe, random_army
from tools.puzzles.labels import attack_motifs

Idea = Callable[["Composition", int], bool]
"""Whether a move has the idea."""

_STEPS_TO_FIND = 600
_STEPS_TO_POLISH = 80
_GAIN = 150
"""How far above White's lead in material a score must be to suggest a gain."""
_DEPTH = 6


class Composition(Probe):
    """Equal armies on random squares, with White to play."""

    def __init__(self, count: int, rng: random.Random) -> None:
        army, size = random_army(count, rng), Size()
        position = Position.of(size, {}, army, army)
        squares = iter(rng.sample(size.squares, 2 * len(army)))
        held = {Color.WHITE: rng.choice([0, 1, 1, 1, 2]), Color.BLACK: rng.choice([0, 0, 0, 1])}
        for color in Color:
            for kind in rng.sample([*army], len(army) - held[color]):
                position = position.with_hand(color, position.hand(color).minus(kind))
                position = position.with_squares({next(squares): Piece(color, kind)})
        super().__init__(position)
        self._rng = rng
        self._pinned: set[Square] = set()

    def line_up(self) -> None:
        """Put two black pieces on one line, which a skewer needs."""
        front, back = self._rng.sample(self._squares_of(Color.BLACK), 2)
        files, ranks = self._rng.choice(Kind.QUEEN.slides)
        distance = self._rng.randint(2, 5)
        self._pin(front, back, Square(front.file + files * distance, front.rank + ranks * distance))

    def corner(self) -> None:
        """Put a black piece near a corner and a white one close to it, which a trap needs."""
        corner = Square(self._rng.choice([0, 0, 1]), self._rng.choice([0, 0, 1, 2, 3]))
        near = Square(corner.file + self._rng.randint(1, 3), corner.rank + self._rng.randint(0, 3))
        self._pin(corner, self._rng.choice(self._squares_of(Color.BLACK)), corner)
        self._pin(corner, self._rng.choice(self._squares_of(Color.WHITE)), near)

    def versions(self, idea: Idea) -> Iterator[Position]:
        """The arrangements in which the same action has the idea."""
        if (key := self._find(idea)) is None:
            return
        yield self.position
        for _ in range(_STEPS_TO_POLISH):
            origin, target = self._carry_any()
            self.moves = all_moves(self._board)
            if key in self.moves and not self._loose_pieces() and idea(self, key):
                yield self.position
            else:
                self._carry(target, origin)

    def _squares_of(self, color: Color) -> list[Square]:
        return [square for square, _ in self.position.pieces(color)]

    def _pin(self, partner: Square, origin: Square, target: Square) -> None:
        """Carry a piece to the target, if that is free. It and its partner then stay in place."""
        if target in self.position.size and not self.position.at(target):
            self._carry(origin, target)
            self._pinned |= {partner, target}

    def _find(self, idea: Idea) -> int | None:
        loose = self._loose_pieces()
        for _ in range(_STEPS_TO_FIND):
            origin, target = self._carry_any()
            if (now := self._loose_pieces()) > loose:
                self._carry(target, origin)
            elif not (loose := now):
                self.moves = all_moves(self._board)
                if key := next((move for move in self.moves if idea(self, move)), None):
                    return key
        return None

    def _loose_pieces(self) -> int:
        """How many pieces of either side could be taken at a profit."""
        return sum(self._board.danger(to_index(square)) > 0 for square, _ in self.position.pieces())

    def _carry_any(self) -> tuple[Square, Square]:
        origin = self._rng.choice(
            [at for at, _ in self.position.pieces() if at not in self._pinned]
        )
        while self.position.at(target := self._rng.choice(self.position.size.squares)):
            pass
        self._carry(origin, target)
        return origin, target

    def _carry(self, origin: Square, target: Square) -> None:
        piece = dict(self.position.pieces())[origin]
        self._board.make(to_move(replace(self.position, turn=piece.color), Move(origin, target)))
        self._board.pass_turn()
        self.position = self.position.with_squares({origin: None, target: piece})


def undermining(probe: Composition, move: int) -> bool:
    return _is_capture(move) and _wins(probe, move)


def fork(probe: Composition, move: int) -> bool:
    return Theme.FORK in _quick_motifs(probe, move)


def skewer(probe: Composition, move: int) -> bool:
    return {*_quick_motifs(probe, move)} == {Theme.SKEWER}


def trap(probe: Composition, move: int) -> bool:
    return Theme.TRAP in _quick_motifs(probe, move)


def _quick_motifs(probe: Composition, move: int) -> Iterator[Theme]:
    """The motifs of a quiet action that wins at once, whichever black piece may fall."""
    if not _is_capture(move) and _wins(probe, move):
        action = to_action(probe.position, move)
        after = play(probe.position, action)
        for victim, _ in after.pieces(Color.BLACK):
            yield from attack_motifs(after, action.target, victim)


def _is_capture(move: int) -> bool:
    return codes.victim(move) != codes.EMPTY


def _wins(probe: Composition, move: int) -> bool:
    return all(probe.beats(move, depth, probe.lead + _GAIN) for depth in (2, _DEPTH))
