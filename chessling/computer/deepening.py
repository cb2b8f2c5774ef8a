"""The root of the search: one turn deeper at a time, so that there is always an answer."""

import random
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from chessling.computer import codes
from chessling.computer.ordering import History, all_moves
from chessling.computer.search import Search
from chessling.computer.translation import layout_key, to_action, to_actions, to_board, to_move
from chessling.computer.transpositions import Transpositions
from chessling.rules.actions import Action
from chessling.rules.hunts import QUIET_TURNS_TO_CLAIM, quiet_limit
from chessling.rules.legality import GameOver, winner
from chessling.rules.position import Position

MAX_DEPTH = 64
UNLIMITED = 1 << 62
_ASPIRATION = 30
_LAST_LOOK = 4
_ENTRIES_IN_A_MEGABYTE = 1 << 16


class Memory:
    """What one search passes on to the next in the same game."""

    def __init__(self, nodes: int, megabytes: int = 32) -> None:
        """Sized for searches of this many nodes, and never above `megabytes`."""
        most_bits = (megabytes * _ENTRIES_IN_A_MEGABYTE).bit_length() - 1
        self.table = Transpositions(min(max(nodes // 2, 1024).bit_length(), most_bits))
        self.history = History()


@dataclass(frozen=True, slots=True)
class Finding:
    """The best action so far, and its score for the side to move."""

    action: Action
    score: int
    depth: int


class Analysis:
    """The search of one position, which is refused with `GameOver` if it has no legal action."""

    def __init__(
        self,
        position: Position,
        earlier: Sequence[Position],
        memory: Memory,
        *,
        claims: bool,
        counts_hunts: bool = True,
        is_ambitious: bool = False,
    ) -> None:
        """An ambitious search plays to win: it steers away from draws and even trades."""
        self._position = position
        self._board = to_board(position)
        self._table = memory.table
        self._moves = all_moves(self._board)
        if not self._moves or winner(position):
            raise GameOver
        self._whims = dict.fromkeys(self._moves, 0)
        hands_key = self._board.key ^ layout_key(position)
        self._search = Search(
            self._board,
            memory.table,
            memory.history,
            [hands_key ^ layout_key(before) for before in earlier[-QUIET_TURNS_TO_CLAIM:]],
            position.quiet_turns,
            _horizon(position, claims, counts_hunts),
            is_ambitious,
        )

    @property
    def nodes(self) -> int:
        return self._search.nodes

    def restrict(self, actions: Iterable[Action]) -> None:
        """Consider only these actions: at least one, and all legal."""
        allowed = {to_move(self._position, action) for action in actions}
        self._moves = [move for move in self._moves if move in allowed]

    def add_whims(self, rng: random.Random, most: int) -> None:
        """Give each action a random bonus, so that one nearly as good as the best may be chosen."""
        self._whims = {move: rng.randint(0, most) for move in self._moves}

    def best(self, nodes: int, should_stop: Callable[[], bool], depth: int = MAX_DEPTH) -> Finding:
        return deque(self.deepen(nodes, should_stop, depth), maxlen=1).pop()

    def deepen(
        self, nodes: int, should_stop: Callable[[], bool], depth: int = MAX_DEPTH
    ) -> Iterator[Finding]:
        """Ever better findings: at least one, however soon it is stopped."""
        return (findings[0] for findings in self.rank(1, nodes, should_stop, depth))

    def rank(
        self, count: int, nodes: int, should_stop: Callable[[], bool], depth: int = MAX_DEPTH
    ) -> Iterator[list[Finding]]:
        """The `count` best actions at each depth, best first. Stopped early, it may have fewer."""
        self._search.limit(nodes, should_stop)
        scores = [self._search.standing()] * min(count, len(self._moves))
        ranked: list[Finding] = []
        for reached in range(1, min(depth, MAX_DEPTH) + 1):
            found = self._search_lines(reached, scores)
            fresh = {finding.action for finding in found}
            ranked = [*found, *(old for old in ranked if old.action not in fresh)][:count]
            yield ranked
            if self._search.stopped or codes.WIN - min(map(abs, scores)) <= reached // 2:
                return

    def line(self, finding: Finding) -> list[Action]:
        """The finding's action and the play expected after it, as far as the table remembers."""
        moves: list[int] = []
        move = to_move(self._position, finding.action)
        while move != codes.NO_MOVE and len(moves) < finding.depth:
            moves.append(move)
            self._board.make(move)
            self._table.find(self._board.key, 0)
            move = self._table.move
        for move in reversed(moves):
            self._board.unmake(move)
        return list(to_actions(self._position, moves))

    def _search_lines(self, depth: int, scores: list[int]) -> list[Finding]:
        """Find the best move, then the best of the rest. `scores` brings guesses and is updated."""
        found: list[Finding] = []
        for place, guess in enumerate(scores):
            score = scores[place] = self._aspire(depth, guess, place)
            if self._search.stopped and found:
                break
            move = self._moves[place]
            action = to_action(self._position, move)
            found.append(Finding(action, score - self._whim(move, score), depth))
        return sorted(found, key=lambda finding: -finding.score)

    def _aspire(self, depth: int, guess: int, first: int) -> int:
        """Search a narrow window around the last score, and widen it until the new one fits."""
        margin = _ASPIRATION if depth > 3 else 2 * codes.WIN
        alpha, beta = max(guess - margin, -codes.WIN), min(guess + margin, codes.WIN)
        while True:
            score = self._search_root(depth, alpha, beta, first)
            if self._search.stopped:
                return score if score > alpha else guess
            margin *= 2
            if score <= alpha:
                alpha = max(score - margin, -codes.WIN)
            elif score >= beta:
                beta = min(score + margin, codes.WIN)
            else:
                return score

    def _search_root(self, depth: int, alpha: int, beta: int, first: int) -> int:
        """Search the root moves from index `first`, and move each new best one to that index."""
        best = -codes.WIN
        for tried, move in enumerate(self._moves[first:]):
            floor = max(alpha, best)
            whim = self._whim(move, floor)
            score = self._search.score(move, tried, depth, floor - whim, beta - whim)
            if self._search.stopped:
                break
            score += self._whim(move, score)
            best = max(best, score)
            if score > floor:
                self._moves.insert(first, self._moves.pop(first + tried))
            if score >= beta:
                break
        return best

    def _whim(self, move: int, score: int) -> int:
        """Whims do not touch won and lost games, where the score counts turns."""
        return self._whims[move] if abs(score) < codes.DECISIVE else 0


def _horizon(position: Position, claims: bool, counts_hunts: bool) -> int:
    """The count of quiet turns at which the search takes the game for drawn."""
    quiet_turns, limit = position.quiet_turns, quiet_limit(position, counts_hunts=counts_hunts)
    if not claims or quiet_turns >= limit:
        return quiet_turns + codes.MAX_PLY
    # The opponent need not claim, so the last turns before the limit still have to be sound.
    return max(limit, quiet_turns + _LAST_LOOK)
