"""Alpha-beta search below the root: principal variation search, selective about late moves."""

from collections.abc import Callable, Sequence
from math import log

from chessling.computer import codes, movement
from chessling.computer.board import Board
from chessling.computer.evaluation import Evaluator
from chessling.computer.ordering import History, Picker
from chessling.computer.transpositions import Transpositions

WORTH = movement.WORTH

COMPILED = not __file__.endswith(".py")
POLL_INTERVAL = 512 if COMPILED else 16  # Nodes; a power of two.
REMEMBERED = 128
"""How many positions before the root are kept for finding repetitions."""

CONTEMPT = 40
"""How much an ambitious side dislikes a draw."""
RELUCTANCE = 15
"""How much it dislikes each even trade, which brings a dead ending nearer."""
STANDING_MARGIN = 70
"""How much the side to move may lose in each turn of depth, as far as pruning assumes."""
FUTILITY_MARGIN = 90
"""How much it may gain without capturing."""
ZUGZWANG_ARMY = 3
"""With this few pieces, having to move may be the very thing that loses."""
ESTIMATE_MARGIN = 130
"""How far a capture may change the evaluation beyond the victim's worth."""
SHALLOW = 6
"""Within this many turns of the horizon, the evaluation is trusted enough to prune by."""
REDUCTIONS = [
    [int(0.6 + log(depth or 1) * log(tried or 1) / 2) for tried in range(64)] for depth in range(32)
]


class Search:
    """A search of the board's position. `deepening` drives it, one root move at a time."""

    def __init__(
        self,
        board: Board,
        table: Transpositions,
        history: History,
        earlier_keys: Sequence[int],
        quiet_turns: int,
        quiet_limit: int,
        is_ambitious: bool,
    ) -> None:
        self._board = board
        self._table = table
        self._evaluator = Evaluator(board)
        self._pickers = [Picker(board, history) for _ in range(codes.MAX_PLY)]
        self._root_side = board.turn
        self._root_army = self._board.army_size[self._root_side]
        self._ambition = 1 if is_ambitious else 0
        self._quiet_limit = quiet_limit
        self.limit(0, lambda: True)

        # What is known of each ply on the path from the root.
        keys = [*earlier_keys, board.key][-REMEMBERED - 1 :]
        self._keys = [0] * (REMEMBERED + 1 - len(keys)) + keys + codes.filled(0, codes.MAX_PLY)
        self._quiet_turns = codes.filled(quiet_turns, codes.MAX_PLY)
        self._moves = codes.filled(codes.NO_MOVE, codes.MAX_PLY)  # The move that led to the ply.
        self._standings = codes.filled(0, codes.MAX_PLY)
        self._tried = [codes.filled(codes.NO_MOVE, 32) for _ in range(codes.MAX_PLY)]
        self._standings[0] = self._evaluate(0)

    def limit(self, nodes: int, should_stop: Callable[[], bool]) -> None:
        """Allow this many more nodes. Once `stopped` is set, scores mean nothing."""
        self.nodes = 0
        self.stopped = False
        self._node_limit = nodes
        self._should_stop = should_stop

    def standing(self) -> int:
        """The root's score without any search."""
        return self._standings[0]

    def score(self, move: int, tried: int, depth: int, alpha: int, beta: int) -> int:
        """The worth of the root move that comes after `tried` others."""
        reduction = 0
        if tried > 2 and codes.victim(move) == codes.EMPTY:
            reduction = self._reduction(0, tried, depth, True, 0)
        return self._search_move(move, tried == 0, depth, reduction, alpha, beta, 0)

    def _search(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        if depth <= 0 or ply >= codes.MAX_PLY - 1:
            return self._quiesce(alpha, beta, ply)
        if self._is_over(ply):
            return self._final_score(ply)
        if alpha >= codes.WIN - ply - 1:
            return alpha  # A quicker win is already known.
        is_scout = beta - alpha == 1
        found = self._table.find(self._board.key, ply)
        if found and is_scout and self._table.settles(depth, alpha, beta):
            return self._table.score
        favourite = self._table.move
        self._standings[ply] = self._evaluate(ply)
        if is_scout and self._is_safely_above(depth, beta, ply):
            return beta
        if favourite == codes.NO_MOVE and depth > 3:
            depth -= 1  # A position that no earlier search cared for is unlikely to matter.
        return self._search_moves(favourite, depth, alpha, beta, ply)

    def _is_safely_above(self, depth: int, beta: int, ply: int) -> bool:
        """Whether the side to move stands so well that its moves need not be searched."""
        surplus = self._standings[ply] - beta
        if surplus < 0 or abs(beta) > codes.DECISIVE:
            return False
        if self._board.army_size[self._board.turn] <= ZUGZWANG_ARMY:
            return depth <= 3 and surplus >= 2 * STANDING_MARGIN * depth
        if depth <= SHALLOW and surplus >= STANDING_MARGIN * depth:
            return True
        if depth < 2 or self._moves[ply] == codes.NO_MOVE:
            return False
        # The null move: would it still be good enough after passing?
        self._board.pass_turn()
        self._enter(codes.NO_MOVE, ply + 1, self._quiet_turns[ply])
        reduction = 3 + depth // 4 + min(surplus // 150, 2)
        score = -self._search(depth - reduction, -beta, 1 - beta, ply + 1)
        self._board.pass_turn()
        return score >= beta

    def _search_moves(self, favourite: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        picker = self._pickers[ply]
        picker.start(favourite, self._moves[ply], self._moves[ply - 1])
        best, best_move, tried = -codes.WIN, codes.NO_MOVE, 0
        while best < beta:
            floor = max(alpha, best)
            move = picker.next_move(self._least_priority(tried, depth, best, floor, ply))
            if move == codes.NO_MOVE:
                break
            reduction = 0
            if tried and picker.priority < codes.GOOD_CAPTURE:
                reduction = self._reduction(picker.priority, tried, depth, beta - alpha > 1, ply)
            score = self._search_move(move, tried == 0, depth, reduction, floor, beta, ply)
            if self.stopped:
                return 0
            if score > floor:
                best_move = move
            best = max(best, score)
            self._tried[ply][min(tried, 31)] = move
            tried += 1
        if not tried:
            return self._draw_score()
        if best >= beta and codes.victim(best_move) == codes.EMPTY:
            self._learn(picker, best_move, tried, depth, ply)
        self._table.store(self._board.key, ply, depth, best_move, best, alpha, beta)
        return best

    def _search_move(
        self, move: int, is_first: bool, depth: int, reduction: int, alpha: int, beta: int, ply: int
    ) -> int:
        """Any move but the first must beat alpha in cheaper searches to earn the full one."""
        self._make(move, ply)
        score = alpha + 1
        if reduction:
            score = -self._search(depth - 1 - reduction, -alpha - 1, -alpha, ply + 1)
        if score > alpha and not is_first and beta - alpha > 1:
            score = -self._search(depth - 1, -alpha - 1, -alpha, ply + 1)
        if score > alpha:
            score = -self._search(depth - 1, -beta, -alpha, ply + 1)
        self._board.unmake(move)
        return score

    def _least_priority(self, tried: int, depth: int, best: int, alpha: int, ply: int) -> int:
        """How promising the next move must be to deserve a search."""
        if best < -codes.DECISIVE:
            return codes.ANY  # A loss is believed only once everything has been tried.
        if tried >= (3 + depth * depth) * (1 + self._is_improving(ply)):
            return codes.GOOD_CAPTURE
        if depth > SHALLOW:
            return codes.ANY
        shortfall = alpha - self._standings[ply] - FUTILITY_MARGIN * depth
        if shortfall > FUTILITY_MARGIN:
            return codes.GOOD_CAPTURE
        # On the brink, only threats and moves with a good history are worth trying.
        return codes.SAFE if shortfall < 0 else 128 * shortfall

    def _reduction(self, priority: int, tried: int, depth: int, is_main: bool, ply: int) -> int:
        """How much less deeply to search a quiet move that comes late in the order."""
        reduction = REDUCTIONS[min(depth, 31)][min(tried + 1, 63)]
        reduction += 1 - self._is_improving(ply) - is_main
        reduction -= max(-2, min(2, (priority + 4096) // 8192))
        return max(0, min(reduction, depth - 2))

    def _is_improving(self, ply: int) -> bool:
        return ply < 2 or self._standings[ply] > self._standings[ply - 2]

    def _learn(self, picker: Picker, refutation: int, tried: int, depth: int, ply: int) -> None:
        bonus = min(160 * depth, 1400)
        picker.reward(refutation, bonus)
        for index in range(min(tried - 1, 31)):
            if codes.victim(self._tried[ply][index]) == codes.EMPTY:
                picker.reward(self._tried[ply][index], -bonus)

    def _quiesce(self, alpha: int, beta: int, ply: int) -> int:
        """Play out the captures, so that no position is judged in the middle of an exchange."""
        if self._is_over(ply):
            return self._final_score(ply)
        best = self._standings[ply] = self._estimate(alpha, ply)
        may_win_at_once = self._board.army_size[self._board.turn ^ 1] == 1
        if ply >= codes.MAX_PLY - 1 or (best >= beta and not may_win_at_once):
            return best
        picker = self._pickers[ply]
        picker.start(codes.NO_MOVE, codes.NO_MOVE, codes.NO_MOVE)
        while (move := picker.next_move(codes.GOOD_CAPTURE)) != codes.NO_MOVE:
            self._make(move, ply)
            best = max(best, -self._quiesce(-beta, -max(alpha, best), ply + 1))
            self._board.unmake(move)
            if best >= beta:
                break
        return best

    def _estimate(self, alpha: int, ply: int) -> int:
        """Just after losing a piece, a side is often so far below alpha that a guess will do."""
        lost = codes.victim(self._moves[ply])
        if lost != codes.EMPTY and self._moves[ply] != codes.NO_MOVE:
            guess = -self._standings[ply - 1] - WORTH[codes.kind(lost)] + ESTIMATE_MARGIN
            if guess <= alpha and self._board.army_size[self._board.turn ^ 1] > 2 * ZUGZWANG_ARMY:
                return guess
        return self._evaluate(ply)

    def _make(self, move: int, ply: int) -> None:
        self._board.make(move)
        is_quiet = codes.origin(move) != codes.HAND and codes.victim(move) == codes.EMPTY
        self._enter(move, ply + 1, self._quiet_turns[ply] + 1 if is_quiet else 0)

    def _enter(self, move: int, ply: int, quiet_turns: int) -> None:
        self._moves[ply] = move
        self._quiet_turns[ply] = quiet_turns
        self._keys[REMEMBERED + ply] = self._board.key
        self.nodes += 1
        is_due = self.nodes & (POLL_INTERVAL - 1) == 0
        if self.nodes >= self._node_limit or (is_due and self._should_stop()):
            self.stopped = True

    def _is_over(self, ply: int) -> bool:
        if self.stopped or not self._board.army_size[self._board.turn]:
            return True
        if self._quiet_turns[ply] >= self._quiet_limit:
            return True
        # One repetition counts as a draw: whoever could do better would have done so before.
        for back in range(4, min(self._quiet_turns[ply], REMEMBERED) + 1, 2):
            if self._keys[REMEMBERED + ply - back] == self._board.key:
                return True
        return False

    def _final_score(self, ply: int) -> int:
        return self._draw_score() if self._board.army_size[self._board.turn] else ply - codes.WIN

    def _draw_score(self) -> int:
        return self._preference(CONTEMPT)

    def _evaluate(self, ply: int) -> int:
        """An advantage fades while nothing happens, which urges its owner to get on with it."""
        score = self._evaluator.evaluate() * (256 - min(self._quiet_turns[ply], 128)) // 256
        return score + self._preference(0)

    def _preference(self, dislike: int) -> int:
        """What the root side's ambition adds to a score, as the side to move sees it."""
        dislike += RELUCTANCE * (self._root_army - self._board.army_size[self._root_side])
        return self._ambition * (-dislike if self._board.turn == self._root_side else dislike)
