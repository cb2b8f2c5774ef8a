"""The computer as an opponent: how well each level plays, and what it thinks of a draw."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from chessling.computer.deepening import MAX_DEPTH, Analysis, Memory
from chessling.computer.endgames import is_solvable
from chessling.computer.judgement import best_action, score_for
from chessling.rules.actions import Action
from chessling.rules.board import Square
from chessling.rules.hunts import Catch, hunt_in
from chessling.rules.legality import legal_actions
from chessling.rules.pieces import Color, Kind
from chessling.rules.position import Position


@dataclass(frozen=True, slots=True)
class _Skill:
    nodes: int
    depth: int
    whim: int
    """How much worse than the best an action may be, and still be chosen."""
    oversight: float
    """The chance of overlooking each enemy piece for a turn."""
    lapse: float
    """The chance of overlooking one of its two hunters for a turn, in a solved ending."""


_SKILLS = {
    1: _Skill(nodes=10_000, depth=1, whim=180, oversight=0.55, lapse=0.7),
    2: _Skill(nodes=10_000, depth=1, whim=120, oversight=0.26, lapse=0.2),
    3: _Skill(nodes=10_000, depth=1, whim=80, oversight=0.11, lapse=0.1),
    4: _Skill(nodes=10_000, depth=1, whim=50, oversight=0.035, lapse=0.04),
    5: _Skill(nodes=20_000, depth=3, whim=40, oversight=0.01, lapse=0),
    6: _Skill(nodes=2_000_000, depth=MAX_DEPTH, whim=0, oversight=0, lapse=0),
}
LEVELS = range(1, len(_SKILLS) + 1)

_FINISHER = _Skill(nodes=50_000, depth=MAX_DEPTH, whim=0, oversight=0, lapse=0)
"""The least skill with which a won game is finished: nobody enjoys a bungled chase."""

_FEWEST_NODES = 2_000
_OPENING_PIECES = 4
_OPENING_WHIM = 25

_DRAW_OFFER_NODES = 100_000
_HOPELESS = -1_200
_LOSING = -300
_WORSE = -100
_BETTER = 100
_WINNING = 300
_FEW_PIECES = 8
_STALLED_TURNS = 30


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    is_worse: bool
    """It would claim a draw, if it might."""
    is_hopeless: bool = False
    """It would resign, if its opponent wished."""


def choose(
    position: Position,
    earlier: Sequence[Position],
    level: int,
    *,
    seed: int,
    claims: bool,
    effort: float,
    should_stop: Callable[[], bool],
    counts_hunts: bool = True,
) -> Decision:
    """The computer's turn, in a position that has a legal action.

    `earlier` holds the positions since the last capture or placement, oldest first. `effort`,
    up to 1, scales the search down. The action is legal however soon the search is stopped.
    """
    skill = _SKILLS[level]
    if skill.nodes < _FINISHER.nodes and _is_mopping_up(position):
        skill = _FINISHER
    nodes = max(_FEWEST_NODES, int(skill.nodes * effort))
    rng = random.Random(f"{seed} {position.move_number}")
    whim = max(skill.whim, _OPENING_WHIM if _is_opening(position) else 0)
    analyse = partial(Analysis, claims=claims, counts_hunts=counts_hunts)
    if is_solvable(position):
        finding = best_action(position, earlier, nodes, should_stop)
        is_worse = finding.score < 0
        missed = _missed_hunter(position, skill.lapse, rng)
    else:
        analysis = analyse(position, earlier, Memory(nodes), is_ambitious=True)
        analysis.add_whims(rng, whim)
        finding = analysis.best(nodes, should_stop, skill.depth)
        is_worse = finding.score <= _WORSE or (_is_hunted(position) and finding.score < _BETTER)
        missed = _missed_pieces(position, skill.oversight, rng)

    action, seen = finding.action, position.with_squares(dict.fromkeys(missed))
    is_fooled = missed and seen.army(position.turn.opponent)
    if is_fooled and (possible := {*legal_actions(seen)} & {*legal_actions(position)}):
        careless = analyse(seen, (), Memory(nodes))
        careless.restrict(possible)
        careless.add_whims(rng, whim)
        action = careless.best(nodes, should_stop, skill.depth).action
    return Decision(action, is_worse, finding.score <= _HOPELESS)


def accepts_draw(
    position: Position, earlier: Sequence[Position], color: Color, should_stop: Callable[[], bool]
) -> bool:
    """Whether the computer, playing `color`, has no real winning chances. Either may be on turn."""
    score = score_for(color, position, earlier, _DRAW_OFFER_NODES, should_stop)
    return _has_no_chances(position, score)


def _has_no_chances(position: Position, score: int) -> bool:
    """An even game is still worth playing while there are pieces and something is happening."""
    if (hunt := hunt_in(position)) and hunt.catch is Catch.NONE:
        return score < _WINNING  # Material alone scores less here. The search has to see a win.
    pieces = sum(len(position.army(color)) for color in Color)
    is_spent = pieces <= _FEW_PIECES and not (position.white_hand or position.black_hand)
    if is_spent or is_solvable(position) or position.quiet_turns >= _STALLED_TURNS:
        return score < _BETTER
    return score <= _LOSING


def _is_mopping_up(position: Position) -> bool:
    prey = len(position.army(position.turn.opponent))
    return prey <= 2 and len(position.army(position.turn)) >= prey + 2


def _is_hunted(position: Position) -> bool:
    """True if the side to move has one piece left. Where that is safe, its score is nearly even."""
    return len(position.army(position.turn)) == 1


def _is_opening(position: Position) -> bool:
    return bool(position.hand(position.turn)) and len([*position.pieces()]) < _OPENING_PIECES


def _missed_pieces(position: Position, oversight: float, rng: random.Random) -> list[Square]:
    """The enemy pieces that a careless player fails to notice this turn.

    Like a person, it misses long lines and knights twice as often as a king or pawn.
    """
    return [
        square
        for square, piece in position.pieces(position.turn.opponent)
        if rng.random() < (oversight / 2 if piece.kind in (Kind.KING, Kind.PAWN) else oversight)
    ]


def _missed_hunter(position: Position, lapse: float, rng: random.Random) -> list[Square]:
    hunters = [square for square, _ in position.pieces(position.turn.opponent)]
    return [rng.choice(hunters)] if len(hunters) > 1 and rng.random() < lapse else []
