"""Games of the computer against itself, played carelessly enough to leave chances."""

import random
from collections.abc import Iterator
from dataclasses import replace

from chessling import Color, Kind, Position, play
from chessling.computer import codes
from chessling.computer.deepening import UNLIMITED, Memory
from chessling.computer.endgames import Verdict, is_solvable, perfect_actions, solve
from chessling.computer.ordering import all_moves
from chessling.computer.search import Search
from chessling.computer.translation import to_action, to_board, to_index, worth
from chessling.rules.army import Army
from chessling.rules.board import Size
from chessling.rules.pieces import Piece

_MOST_TURNS = 70
_NOTICED = 2
_PIECES = [*map(Kind, "KRRBBNNPPP")]
"""More pawns would crowd the board, and protect everything on it."""
_QUEEN_SHARE = 0.25
"""A queen slips out of most forks, so few games have one."""


def never() -> bool:
    return False


def lead(position: Position, color: Color = Color.WHITE) -> int:
    """How much more material a side has than its opponent. A knight is worth 300."""
    own, enemy = position.army(color), position.army(color.opponent)
    return sum(map(worth, own)) - sum(map(worth, enemy))


def random_army(count: int, rng: random.Random) -> Army:
    """An army of `count` pieces, and sometimes a queen as well."""
    army = Army.of(rng.sample(_PIECES, count))
    return army.plus(Kind.QUEEN) if rng.random() < _QUEEN_SHARE else army


def as_puzzle(position: Position) -> Position:
    """With White to play and no past, so that no answer rests on a repetition."""
    if position.turn is Color.BLACK:
        position = position.with_colors_swapped()
    return replace(position, turn=Color.WHITE, quiet_turns=0, move_number=1)


class Probe:
    """A position that changes often, and quick searches of it.

    Thousands of positions pass between two puzzles, so one board and one search serve them all.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self._board, memory = to_board(position), Memory(30_000)
        self._search = Search(self._board, memory.table, memory.history, [], 0, 100, False)
        self._search.limit(UNLIMITED, never)
        self.moves = all_moves(self._board)
        self.lead = lead(position, position.turn)
        """How much more material the side to play has."""

    @property
    def captures(self) -> list[int]:
        return [move for move in self.moves if codes.victim(move) != codes.EMPTY]

    def is_threatened(self, color: Color) -> bool:
        """Whether a side has a piece that can be taken at a profit."""
        return any(self._board.danger(to_index(at)) for at, _ in self.position.pieces(color))

    def score(self, move: int, depth: int) -> int:
        return self._search.score(move, 0, depth, -codes.WIN, codes.WIN)

    def beats(self, move: int, depth: int, floor: int) -> bool:
        """Whether the move scores more than `floor`. This is far cheaper than `score`."""
        return self._search.score(move, 0, depth, floor, floor + 1) > floor

    def exchange(self, move: int) -> int:
        return self._board.exchange(move)


class CarelessGame(Probe):
    def __init__(self, size: Size, rng: random.Random) -> None:
        count = rng.choice([4, 5, 5, 6, 6, 7, 7, 8] if size.files == 8 else [4, 5, 5, 6])
        army = random_army(count, rng)
        super().__init__(Position.of(size, {}, army, army))
        self._rng = rng
        self._reserves = {Color.WHITE: rng.choice([1, 1, 2]), Color.BLACK: rng.choice([0, 0, 1])}

    def turns(self) -> Iterator[int]:
        """Plays on, stopping before each turn."""
        for turn in range(_MOST_TURNS):
            yield turn
            move = max(self._noticed(), key=lambda move: self.score(move, 1))
            action = to_action(self.position, move)
            victim = self.position.at(action.target)
            self.lead = -self.lead - (worth(victim.kind) if victim else 0)
            self.position = play(self.position, action)
            self._board.make(move)
            self.moves = all_moves(self._board)
            if not self.moves or (victim and is_solvable(self.position)):
                return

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
