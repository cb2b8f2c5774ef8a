"""Positions in which one idea wins material, and everything else is clearly worse."""

from collections.abc import Iterator
from functools import reduce

from chessling import Action, Color, Position, play
from chessling.computer import codes
from chessling.computer.translation import to_board, to_index
from chessling.learning.exercise import Line
from chessling.learning.review import LEAST_POINTS
from chessling.rules.legality import has_legal_action, legal_moves, winner
from chessling.rules.material import material
from tools.puzzles.games import Probe, lead
from tools.puzzles.judge import (
    CLEARLY_WORSE,
    FINDING,
    LEAST_GAIN,
    MOST_ANSWERS,
    PROVING,
    Judge,
    Unclear,
    distinct_actions,
)

_WON = 1_000
BETTER = 60
"""The least score that the solver must have afterwards."""
MOST_ACTIONS = 3
MOST_LINES = 6
_WORSE_LATER = 60
"""After the first action a smaller margin will do, since `completed` adds whatever wins as much."""


def is_promising(probe: Probe, *, wants_plain: bool) -> bool:
    """A quick sieve, by ever deeper looks. A plain gain is made by a single capture."""
    ahead = probe.lead
    enemy_hand = probe.position.hand(probe.position.turn.opponent)
    if not -300 <= ahead <= 200 or len(enemy_hand) > 2:  # A full hand parries nearly anything.
        return False
    floor = max(BETTER, ahead + 130)  # A guess at the score of a gain, good enough for a sieve.
    captures = probe.captures
    if not wants_plain and any(probe.exchange(move) >= LEAST_GAIN for move in captures):
        return False
    # Captures are few, so they can be searched deeply enough to find a whole combination.
    good = [move for move in probe.moves if probe.beats(move, 5 if move in captures else 3, floor)]
    if not 0 < len(good) <= MOST_ANSWERS:
        return False
    good = [move for move in good if probe.beats(move, 5, floor)]
    others = [move for move in probe.moves if move not in good]
    for depth in (5, 7):
        worst = min((probe.score(move, depth) for move in good), default=0)
        if worst < floor or any(probe.beats(m, depth - 1, worst - CLEARLY_WORSE) for m in others):
            return False
    return True


class Gain:
    """The search for the lines that win material in one position. It may raise `Unclear`."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._least_lead = lead(start) + LEAST_GAIN
        self._judge = Judge()

    def find(self) -> list[Line]:
        """The lines that a short search likes, best first."""
        return self._find(self._start, MOST_ACTIONS)

    def prove(self, lines: list[Line]) -> list[Line]:
        """Search every step again, ten times as far, and add the lines that win as well."""
        for played, answers in _steps(lines).items():
            position = reduce(play, played, self._start)
            if self._judge.prove(position, answers, self._margin(position)) < BETTER:
                raise Unclear
        lines = self.completed(lines)
        if len(lines) > MOST_LINES or not all(map(self.holds, lines)):
            raise Unclear
        return lines

    def holds(self, line: Line) -> bool:
        """Whether the gain can be seen at the line's end, and lasts when both sides play on."""
        end = reduce(play, line, self._start)
        is_seen = -settled_lead(end) >= material(self._start)[Color.WHITE].lead + LEAST_POINTS
        return is_seen and self._judge.lasting_lead(end) >= self._least_lead

    def completed(self, lines: list[Line]) -> list[Line]:
        """The lines, followed by those that the search likes less but that win material too.

        The first action only has to win material. A later one has to win as much as the lines do.
        """
        lines, examined = list(lines), set[Line]()
        while steps := [step for step in _steps(lines).items() if step[0] not in examined]:
            played, answers = steps[0]
            examined.add(played)
            sequels = [line for line in lines if line[: len(played)] == played]
            wanted = min(map(self._lead_after, sequels)) if played else self._least_lead
            lines += self._rivals(played, answers, max(wanted, self._least_lead))
        return lines

    def _margin(self, position: Position) -> int:
        return CLEARLY_WORSE if position == self._start else _WORSE_LATER

    def _find(self, position: Position, actions_left: int) -> list[Line]:
        lines: list[Line] = []
        for answer in self._judge.answers(position, self._margin(position)):
            if not BETTER <= answer.score < codes.DECISIVE:
                raise Unclear
            if _lead_by_capture(position, answer.action) >= self._least_lead:
                lines.append((answer.action,))
                continue
            if actions_left == 1:
                raise Unclear
            after = play(position, answer.action)
            reply = self._judge.best(after, FINDING).action
            sequels = self._find(play(after, reply), actions_left - 1)
            lines += [(answer.action, reply, *sequel) for sequel in sequels]
            if len(lines) > MOST_LINES:
                raise Unclear
        return lines

    def _rivals(self, played: Line, answers: list[Action], wanted: int) -> Iterator[Line]:
        """Tries every capture, then the quiet actions from the best down until one fails."""
        position = reduce(play, played, self._start)
        others = [action for action in distinct_actions(position) if action not in answers]
        for capture in (action for action in others if position.at(action.target)):
            if line := self._reaching(wanted, (*played, capture)):
                yield line
        quiet = [action for action in others if not position.at(action.target)]
        while quiet:
            action = self._judge.best(position, FINDING, quiet).action
            if not (line := self._reaching(wanted, (*played, action))):
                return
            quiet.remove(action)
            yield line

    def _reaching(self, wanted: int, line: Line, nodes: int = FINDING) -> Line | None:
        """The line, carried on with best play until it has the wanted lead and keeps it."""
        begun = line
        while True:
            after = reduce(play, line, self._start)
            if self._lead_after(line) >= wanted and self._judge.lasting_lead(after) >= wanted:
                # A short search may have missed a defence, so a long one has the last word.
                is_sure = line == begun or nodes == PROVING
                return line if is_sure else self._reaching(wanted, begun, PROVING)
            if len(line) >= 2 * MOST_ACTIONS - 1:
                return None
            for _ in Color:
                if not has_legal_action(after):
                    return None
                line = (*line, self._judge.best(after, nodes).action)
                after = play(after, line[-1])

    def _lead_after(self, line: Line) -> int:
        return _lead_by_capture(reduce(play, line[:-1], self._start), line[-1])


def _steps(lines: list[Line]) -> dict[Line, list[Action]]:
    """The answers at each point at which White is to play, by the turns that lead there."""
    steps: dict[Line, list[Action]] = {}
    for line in lines:
        for turn in range(0, len(line), 2):
            if line[turn] not in steps.setdefault(line[:turn], []):
                steps[line[:turn]].append(line[turn])
    return steps


def _lead_by_capture(position: Position, action: Action) -> int:
    """White's lead after a capture and Black's best capture back. Other actions win nothing."""
    if not position.at(action.target):
        return -codes.WIN
    after = play(position, action)
    board = to_board(after)
    loss = max(board.danger(to_index(square)) for square, _ in after.pieces(Color.WHITE))
    return lead(after) - loss


def settled_lead(position: Position) -> int:
    """The mover's lead in points, once both sides have made the captures that pay."""
    if victor := winner(position):
        return _WON if victor is position.turn else -_WON
    captures = (move for move in legal_moves(position) if position.at(move.target))
    outcomes = (-settled_lead(play(position, capture)) for capture in captures)
    return max([material(position)[position.turn].lead, *outcomes])
