"""Positions in which one idea wins material, and everything else is clearly worse."""

from chessling import Action, Color, Kind, Place, Position, legal_actions, play
from chessling.computer import codes
from chessling.computer.deepening import Analysis, Finding, Memory
from chessling.computer.translation import to_board, to_index, worth
from chessling.exercise import Line
from tools.puzzles.games import CarelessGame, never

FINDING = 12_000
PROVING = 10 * FINDING

# In the computer's units, in which a knight is worth about 300.
LEAST_GAIN = 170
BETTER = 60
"""The least that the solver must be ahead afterwards."""
AS_GOOD = 100
"""An action this close to the best is an answer too."""
CLEARLY_WORSE = 150
"""Every other action is at least this far below the worst answer."""

MOST_ANSWERS = 3
MOST_ACTIONS = 3
MOST_LINES = 5


class Unclear(Exception):
    """The position makes no fair puzzle."""


def balance(position: Position) -> int:
    """The lead in material of the side to play."""
    own, enemy = position.army(position.turn), position.army(position.turn.opponent)
    return sum(map(worth, own)) - sum(map(worth, enemy))


def is_promising(game: CarelessGame, *, wants_plain: bool) -> bool:
    """A quick sieve, by ever deeper looks. A plain gain is made by a single capture."""
    lead = balance(game.position)
    enemy_hand = game.position.hand(game.position.turn.opponent)
    if not -300 <= lead <= 200 or len(enemy_hand) > 2:  # A full hand parries nearly anything.
        return False
    floor = max(BETTER, lead + 130)
    good = [move for move in game.moves if game.beats(move, 3, floor)]
    is_plain = any(game.exchange(move) >= LEAST_GAIN for move in good)
    if not 0 < len(good) <= MOST_ANSWERS or (is_plain and not wants_plain):
        return False
    good = [move for move in good if game.beats(move, 5, floor)]
    others = [move for move in game.moves if move not in good]
    for depth in (4, 6, 7):
        worst = min((game.score(move, depth) for move in good), default=0)
        rival = min(worst - CLEARLY_WORSE, lead + LEAST_GAIN)
        if worst < floor or any(game.beats(move, depth, rival) for move in others):
            return False
    return True


def find_gain(position: Position) -> list[Line]:
    """Every good line, best first, or none."""
    judge = _Judge(position)
    try:
        lines = judge.find(position, MOST_ACTIONS)
        judge.prove(position, lines)
    except Unclear:
        return []
    return lines


def depth_needed(position: Position, answers: set[Action]) -> int:
    """The depth from which the search keeps to an answer."""
    findings = Analysis(position, (), Memory(FINDING), claims=False).deepen(FINDING, never)
    return 1 + max((found.depth for found in findings if found.action not in answers), default=0)


class _Judge:
    def __init__(self, start: Position) -> None:
        self._start = start
        self._memory = Memory(4 * PROVING)

    def find(self, position: Position, actions_left: int) -> list[Line]:
        lines: list[Line] = []
        for action in self._answers(position, actions_left):
            if self._has_gained(position, action):
                lines.append((action,))
                continue
            after = play(position, action)
            reply = self._best(after, _distinct_actions(after), FINDING).action
            sequels = self.find(play(after, reply), actions_left - 1)
            lines += [(action, reply, *sequel) for sequel in sequels]
            if len(lines) > MOST_LINES:
                raise Unclear
        return lines

    def prove(self, position: Position, lines: list[Line]) -> None:
        """Search every step again, ten times as far."""
        answers = list(dict.fromkeys(line[0] for line in lines))
        others = [action for action in _distinct_actions(position) if action not in answers]
        # An answer has the search to itself, so it gets as deep with fewer nodes.
        worst = min(self._best(position, [answer], PROVING // 2).score for answer in answers)
        if worst < BETTER or not self._is_worse(position, others, PROVING, worst):
            raise Unclear
        for opening in dict.fromkeys(line[:2] for line in lines if len(line) > 1):
            sequels = [line[2:] for line in lines if line[:2] == opening]
            self.prove(play(play(position, opening[0]), opening[1]), sequels)

    def _answers(self, position: Position, actions_left: int) -> list[Action]:
        """The best action is taken out, again and again, until what is left is clearly worse."""
        others, good = _distinct_actions(position), list[Finding]()
        while True:
            found = self._best(position, others, FINDING)
            if good and found.score <= min(answer.score for answer in good) - CLEARLY_WORSE:
                return [answer.action for answer in good]
            good.append(found)
            others.remove(found.action)
            if not max(BETTER, good[0].score - AS_GOOD) <= found.score < codes.DECISIVE:
                raise Unclear
            is_endless = actions_left == 1 and not self._has_gained(position, found.action)
            if is_endless or len(good) > MOST_ANSWERS:
                raise Unclear

    def _is_worse(self, position: Position, others: list[Action], nodes: int, worst: int) -> bool:
        score = self._best(position, others, nodes).score
        # Whoever wins less by another first action could fairly think the goal met.
        wins_too = position == self._start and score >= balance(position) + LEAST_GAIN
        return score <= worst - CLEARLY_WORSE and not wins_too

    def _best(self, position: Position, actions: list[Action], nodes: int) -> Finding:
        if not actions:
            raise Unclear
        analysis = Analysis(position, (), self._memory, claims=False)
        analysis.restrict(actions)
        return analysis.best(nodes, never)

    def _has_gained(self, position: Position, action: Action) -> bool:
        """Whether the action is a capture that leaves a gain, whatever Black takes in return."""
        if not position.at(action.target):
            return False
        after = play(position, action)
        board = to_board(after)
        loss = max(board.danger(to_index(square)) for square, _ in after.pieces(Color.WHITE))
        return -balance(after) - loss - balance(self._start) >= LEAST_GAIN


def _distinct_actions(position: Position) -> list[Action]:
    """The search places a pawn rather than the king, which is the same piece in play."""
    hand = position.hand(position.turn)
    has_twins = Kind.KING in hand and Kind.PAWN in hand
    actions = legal_actions(position)
    return [a for a in actions if not (has_twins and isinstance(a, Place) and a.kind is Kind.KING)]
