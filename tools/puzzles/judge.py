"""The two questions that every puzzle about material asks: what is best, and what does it win?

A score is not an amount of material: it also counts activity, and shrinks when an ending is hard
to win. So scores only rank actions here. Material is counted on the board, after playing on.
"""

from chessling import Action, Kind, Place, Position, legal_actions, play
from chessling.computer.deepening import Analysis, Finding, Memory
from chessling.rules.legality import has_legal_action
from tools.puzzles.games import lead, never

FINDING = 12_000
PROVING = 10 * FINDING

LEAST_GAIN = 200
"""An amount of material, in which a knight is worth 300."""
AS_GOOD = 100
"""An action whose score is this close to the best is an answer too."""
CLEARLY_WORSE = 150
"""Every other action scores at least this much less than the worst answer."""
MOST_ANSWERS = 3

_TURNS_PLAYED_ON = 5


class Unclear(Exception):
    """The position makes no fair puzzle."""


def distinct_actions(position: Position) -> list[Action]:
    """The search places a pawn rather than the king, which is the same piece in play."""
    hand = position.hand(position.turn)
    has_twins = Kind.KING in hand and Kind.PAWN in hand
    actions = legal_actions(position)
    return [a for a in actions if not (has_twins and isinstance(a, Place) and a.kind is Kind.KING)]


def depth_needed(position: Position, answers: set[Action]) -> int:
    """The depth from which the search keeps to an answer."""
    findings = Analysis(position, (), Memory(FINDING), claims=False).deepen(FINDING, never)
    return 1 + max((found.depth for found in findings if found.action not in answers), default=0)


class Judge:
    """Searches the positions of one puzzle, and remembers what it has seen."""

    def __init__(self) -> None:
        self._memory = Memory(4 * PROVING)

    def best(self, position: Position, nodes: int, among: list[Action] | None = None) -> Finding:
        if among == [] or not has_legal_action(position):
            raise Unclear
        analysis = Analysis(position, (), self._memory, claims=False)
        if among:
            analysis.restrict(among)
        return analysis.best(nodes, never)

    def answers(self, position: Position, margin: int = CLEARLY_WORSE) -> list[Finding]:
        """The best actions, if they are few and all the others score `margin` less."""
        others, good = distinct_actions(position), list[Finding]()
        while True:
            found = self.best(position, FINDING, others)
            if good and found.score <= min(answer.score for answer in good) - margin:
                return good
            good.append(found)
            others.remove(found.action)
            if found.score < good[0].score - AS_GOOD or len(good) > MOST_ANSWERS:
                raise Unclear

    def prove(self, position: Position, answers: list[Action], margin: int = CLEARLY_WORSE) -> int:
        """Check `answers` with a search ten times as long, and return the score of the worst."""
        others = [action for action in distinct_actions(position) if action not in answers]
        # An answer has the search to itself, so it gets as deep with fewer nodes.
        worst = min(self.best(position, PROVING // 2, [answer]).score for answer in answers)
        if self.best(position, PROVING, others).score > worst - margin:
            raise Unclear
        return worst

    def lasting_lead(self, position: Position) -> int:
        """White's lead in material after a few more turns of best play, and any captures then."""
        turns = quiet_turns = 0
        while has_legal_action(position) and (turns < _TURNS_PLAYED_ON or quiet_turns < 2):
            action = self.best(position, FINDING).action
            quiet_turns = 0 if position.at(action.target) else quiet_turns + 1
            position, turns = play(position, action), turns + 1
        return lead(position)
