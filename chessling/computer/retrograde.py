"""The exact result of every position of two pieces against one, found backwards from the end.

Pieces 0 and 1 belong to side 0, piece 2 to side 1. Each is on a square, in hand or captured, so
one table also holds the endings of one piece against one. With so few pieces a side always has a
legal action.
"""

from array import array
from collections.abc import Callable

from chessling.computer import codes
from chessling.rules.board import Size, Square
from chessling.rules.pieces import Kind

UNDECIDED = -1
POLL_INTERVAL = 256
RAY_END = -1
RAYS_END = -2


class Table:
    def __init__(self, size: Size, kinds: tuple[Kind, Kind, Kind]) -> None:
        area = len(size.squares)
        self.in_hand = area
        self.captured = area + 1
        self._places = area + 2
        self._strides = [2, 2 * self._places, 2 * self._places * self._places]
        states = self._strides[2] * self._places

        rays: list[int] = []
        first_rays = []
        for kind in kinds:
            for square in size.squares:
                first_rays.append(len(rays))
                rays += _rays(size, kind, square)
        self._rays = array("i", rays)
        self._first_ray = array("i", first_rays)

        # Turns to the end of the game: odd if the side to move wins, even if it loses.
        self._turns = array("h", [UNDECIDED]) * states
        # How many of a state's actions are not yet known to lose; 0 until first needed.
        self._hopes = array("B", [0]) * states
        self._queue = array("i", [0]) * states
        self._head = self._tail = 0
        self._at = [0, 0, 0]
        self._reached = codes.filled(0, 64)
        self._seed()

    def complete(self, should_stop: Callable[[], bool]) -> bool:
        """Work until the table is done, or told to stop. A later call carries on from there."""
        while self._head < self._tail:
            if self._head % POLL_INTERVAL == 0 and should_stop():
                return False
            self._retract(self._queue[self._head])
            self._head += 1
        self._queue = array("i", [0])
        self._hopes = array("B", [0])
        return True

    def turns(self, first: int, second: int, lone: int, side: int) -> int | None:
        """Turns to the end with best play and `side` to move, or None for a draw."""
        turns = self._turns[self._state(first, second, lone, side)]
        return None if turns == UNDECIDED else turns

    def _state(self, first: int, second: int, lone: int, side: int) -> int:
        return first * self._strides[0] + second * self._strides[1] + lone * self._strides[2] + side

    def _seed(self) -> None:
        """The finished games: the side to move has nothing left."""
        for one in range(self._places):
            if one < self.in_hand:
                self._decide(self._state(self.captured, self.captured, one, 0), 0)
            for other in range(self._places):
                if one != other and min(one, other) < self.in_hand:
                    self._decide(self._state(one, other, self.captured, 1), 0)

    def _decide(self, state: int, turns: int) -> None:
        self._turns[state] = turns
        self._queue[self._tail] = state
        self._tail += 1

    def _retract(self, state: int) -> None:
        """Pass a decided state's result on to every state that leads to it."""
        for piece in range(3):
            self._at[piece] = state // self._strides[piece] % self._places
        turns = self._turns[state]
        for piece in range(3):
            if _owner(piece) != state & 1 and self._at[piece] < self.in_hand:
                self._retract_piece(piece, state ^ 1, turns)

    def _retract_piece(self, piece: int, state: int, turns: int) -> None:
        square, stride = self._at[piece], self._strides[piece]
        if turns:
            self._inform(state + (self.in_hand - square) * stride, turns)
        # Every move can be made in reverse, so the squares reached are also the possible origins.
        for index in range(self._list_empty_reach(piece)):
            before = state + (self._reached[index] - square) * stride
            if turns:  # A game ends only by a capture.
                self._inform(before, turns)
            for victim in range(3):
                if _owner(victim) != _owner(piece) and self._at[victim] == self.captured:
                    self._inform(before + (square - self.captured) * self._strides[victim], turns)

    def _inform(self, state: int, turns: int) -> None:
        """One of the state's actions ends the game in `turns` more."""
        if self._turns[state] != UNDECIDED:
            return
        if turns & 1:
            if not self._hopes[state]:
                self._hopes[state] = self._count_actions(state)
            self._hopes[state] -= 1
            if self._hopes[state]:
                return
        self._decide(state, turns + 1)

    def _list_empty_reach(self, piece: int) -> int:
        """Put the empty squares that a piece reaches in `_reached`, and return how many."""
        count, blocked = 0, False
        cursor = self._first_ray[piece * self.in_hand + self._at[piece]]
        while (square := self._rays[cursor]) != RAYS_END:
            if square == RAY_END:
                blocked = False
            elif square in (self._at[0], self._at[1], self._at[2]):
                blocked = True
            elif not blocked:
                self._reached[count] = square
                count += 1
            cursor += 1
        return count

    def _count_actions(self, state: int) -> int:
        first = state // self._strides[0] % self._places
        second = state // self._strides[1] % self._places
        lone = state // self._strides[2]
        if state & 1:
            return self._count_for(2, lone, self.captured, first, second)
        count = self._count_for(0, first, second, lone, self.captured)
        return count + self._count_for(1, second, first, lone, self.captured)

    def _count_for(self, piece: int, place: int, friend: int, enemy: int, other_enemy: int) -> int:
        area = self.in_hand
        if place == self.captured:
            return 0
        if place == self.in_hand:
            return area - (friend < area) - (enemy < area) - (other_enemy < area)
        count, blocked = 0, False
        cursor = self._first_ray[piece * area + place]
        while (square := self._rays[cursor]) != RAYS_END:
            if square == RAY_END:
                blocked = False
            elif not blocked:
                count += square != friend
                blocked = square in (friend, enemy, other_enemy)
            cursor += 1
        return count


def _owner(piece: int) -> int:
    return piece >> 1


def _rays(size: Size, kind: Kind, origin: Square) -> list[int]:
    """The squares in each direction on an empty board, nearest first, with end marks."""
    rays = []
    for steps, reach in ((kind.leaps, 1), (kind.slides, max(size.files, size.ranks))):
        for files, ranks in steps:
            for distance in range(1, reach + 1):
                square = Square(origin.file + files * distance, origin.rank + ranks * distance)
                if square not in size:
                    break
                rays.append(size.index(square))
            rays.append(RAY_END)
    return [*rays, RAYS_END]
