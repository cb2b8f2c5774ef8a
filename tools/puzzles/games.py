"""Games of the computer against itself, played carelessly enough to leave chances."""

import random
from collections.abc import Iterator
from dataclasses import replace

from chessling import Color, Kind, Position, play
from chessling.army import Army
from chessling.board import Size
from chessling.computer import codes
from chessling.computer.deepening import UNLIMITED, Memory
from chessling.computer.endgames import Verdict, is_solvable, perfect_actions, solve
from chessling.computer.ordering import all_moves
from chessling.computer.search import Search
from chessling.computer.translation import to_action, to_board
from chessling.pieces import Piece

_MOST_TURNS = 70
_NOTICED = 2
_PIECES = [*map(Kind, "KRRBBNNPPP")]
"""More pawns would crowd the board, and protect everything on it."""
_QUEEN_SHARE = 0.25
"""A queen slips out of most forks, so few games have one."""


def never() -> bool:
    return False


def as_puzzle(position: Position) -> Position:
    """With White to play and no past, so that no answer rests on a repetition."""
    if position.turn is Color.BLACK:
        position = position.with_colors_swapped()
    return replace(position, turn=Color.WHITE, quiet_turns=0, move_number=1)


class CarelessGame:
    """Thousands of turns pass between two puzzles, so one board and search serve a whole game."""

    def __init__(self, size: Size, rng: random.Random) -> None:
        count = rng.choice([4, 5, 5, 6, 6, 7, 7, 8] if size.files == 8 else [4, 5, 5, 6])
        army = Army.of(rng.sample(_PIECES, count))
        if rng.random() < _QUEEN_SHARE:
            army = army.plus(Kind.QUEEN)
        self._rng = rng
        self._reserves = {Color.WHITE: rng.choice([1, 1, 2]), Color.BLACK: rng.choice([0, 0, 1])}
        self.position = Position.of(size, {}, army, army)
        self._board, memory = to_board(self.position), Memory(30_000)
        self._search = Search(self._board, memory.table, memory.history, [], 0, 100, False)
        self._search.limit(UNLIMITED, never)
        self.moves = all_moves(self._board)

    def turns(self) -> Iterator[int]:
        """Plays on, stopping before each turn."""
        for turn in range(_MOST_TURNS):
            yield turn
            move = max(self._noticed(), key=lambda move: self.score(move, 1))
            self.position = play(self.position, to_action(self.position, move))
            self._board.make(move)
            self.moves = all_moves(self._board)
            is_over = not self.position.army(self.position.turn) or not self.moves
            if is_over or is_solvable(self.position):
                return

    def score(self, move: int, depth: int) -> int:
        return self._search.score(move, 0, depth, -codes.WIN, codes.WIN)

    def beats(self, move: int, depth: int, floor: int) -> bool:
        """Far cheaper than `score`."""
        return self._search.score(move, 0, depth, floor, floor + 1) > floor

    def exchange(self, move: int) -> int:
        return self._board.exchange(move)

    def _noticed(self) -> list[int]:
        """Like a beginner, it sees captures and ways out of a threat, and little else."""
        placements = [move for move in self.moves if codes.origin(move) == codes.HAND]
        steps = [move for move in self.moves if codes.origin(move) != codes.HAND]
        urgent = [
            move
            for move in steps
            if codes.victim(move) != codes.EMPTY or self._board.danger(codes.origin(move))
        ]
        mover = self.position.turn
        is_placing = len(self.position.hand(mover)) > self._reserves[mover]
        idle = (placements if is_placing else steps) or self.moves
        return urgent + self._rng.choices(idle, k=_NOTICED)


def hunt(size: Size, kinds: list[Kind], rng: random.Random) -> Iterator[Position]:
    """Two pieces chase one perfectly, from squares drawn by lot. Empty if they cannot catch it."""
    pieces = map(Piece, (Color.WHITE, Color.WHITE, Color.BLACK), kinds)
    standing = dict(zip(rng.sample(size.squares, 3), pieces, strict=True))
    position = Position.of(size, standing, Army(), Army())
    if rng.random() < 0.3:
        square = next(iter(standing))
        position = position.with_squares({square: None}).with_hand(Color.WHITE, Army.of(kinds[:1]))
    solution = solve(position, never)
    for _ in range(solution.turns if solution.verdict is Verdict.WIN else 0):
        yield position
        position = play(position, rng.choice(perfect_actions(position, never)[1]))
