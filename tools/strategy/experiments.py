"""Games of the computer against itself, each set up to answer one question.

The number of a game decides which experiment it belongs to, and everything that happens in it.
"""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from chessling import Action, Color, Kind, Place, Position, play, to_fen
from chessling.computer import is_solvable
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.translation import to_board, to_index
from chessling.learning.exercise import write_line
from chessling.notation.setups import ARMIES
from chessling.rules.army import Army
from chessling.rules.board import Size
from chessling.rules.legality import has_legal_action, legal_moves
from tools.puzzles.games import never

NODES = 2_000
KINDS = tuple(map(Kind, "PNBRQ"))
"""The king is left out, because it is the same piece as a pawn."""
STALLED_TURNS = 60
"""After this many turns without a capture or placement, a game counts as drawn."""
_OPENING_TURNS = 6
_OPENING_WHIM = 25
_SHARED_ARMY = [*map(Kind, "PPPPNNBBRRQ")]

Habit = Callable[[Position], list[Action]]
"""The actions that a player allows itself. An empty list allows all of them."""


class Record(TypedDict):
    experiment: str
    subject: str
    """The colour that has the experiment's habit, if it has one."""
    start: str
    actions: str
    end: str
    """The game stops as soon as the tables know its result."""


def _placements(position: Position, *kinds: Kind) -> list[Action]:
    held = [kind for kind in position.hand(position.turn).kinds if kind in kinds]
    return [Place(kind, square) for kind in held for square in position.empty_squares()]


def _is_threatened(position: Position) -> bool:
    board = to_board(position)
    return any(board.danger(to_index(square)) for square, _ in position.pieces(position.turn))


def _place_everything(position: Position) -> list[Action]:
    """Makes no quiet move while it has a piece in hand, unless it has a threat to answer."""
    if not position.hand(position.turn) or _is_threatened(position):
        return []
    captures = [move for move in legal_moves(position) if position.at(move.target)]
    return [*captures, *_placements(position, *Kind)]


def _hold_back(position: Position) -> list[Action]:
    """Places nothing while it has two pieces on the board, unless it has a threat to answer."""
    if len([*position.pieces(position.turn)]) < 2 or _is_threatened(position):
        return []
    return list(legal_moves(position))


def _first(*kinds: Kind) -> Habit:
    """Places these pieces before any other."""

    def habit(position: Position) -> list[Action]:
        if not position.hand(position.turn) or not (placements := _placements(position, *kinds)):
            return []
        return [*legal_moves(position), *placements] if _is_threatened(position) else placements

    return habit


HABITS: dict[str, Habit] = {
    "place-everything": _place_everything,
    "hold-back": _hold_back,
    "heavy-first": _first(Kind.QUEEN, Kind.ROOK),
    "pawns-first": _first(Kind.PAWN, Kind.KING),
}
_SCHEDULE = ("standard", "standard", *HABITS, *["worth"] * 6)


def play_game(number: int) -> Record:
    rng = random.Random(number)
    lap, place = divmod(number, len(_SCHEDULE))
    experiment, subject = _SCHEDULE[place], list(Color)[lap % 2]
    start = _start(experiment, rng)
    habits = {subject: HABITS[experiment]} if experiment in HABITS else {}
    actions, end = _play_out(start, habits, rng)
    return Record(
        experiment=experiment,
        subject=subject.name,
        start=to_fen(start),
        actions=write_line(tuple(actions)),
        end=to_fen(end),
    )


def _start(experiment: str, rng: random.Random) -> Position:
    if experiment == "worth":
        return _uneven_start(rng)
    army = ARMIES["standard" if experiment == "standard" else "quick"]
    return Position.of(Size(), {}, army, army)


def _uneven_start(rng: random.Random) -> Position:
    """Five shared pieces and about three others a side, some of which start on the board.

    Lots decide which pieces start on the board, so that the game cannot influence that choice.
    The computer chooses their squares.
    """
    shared = rng.sample(_SHARED_ARMY, 5)
    white, black = (
        Army.of([*shared, *rng.choices(KINDS, [3, 3, 3, 3, 2], k=rng.choice([2, 3, 3]))])
        for _ in Color
    )
    position = Position.of(Size(), {}, white, black)
    posted = [(c, kind) for c in Color for kind in position.hand(c) if rng.random() < 0.4]
    for color, kind in rng.sample(posted, len(posted)):
        position = replace(position, turn=color)
        analysis = Analysis(position, (), Memory(NODES), claims=False)
        analysis.restrict(_peaceful(position, kind) or _placements(position, kind))
        position = play(position, analysis.best(NODES, never, depth=1).action)
    return replace(position, turn=Color.WHITE, move_number=1)


def _peaceful(position: Position, kind: Kind) -> list[Action]:
    """The placements that attack nothing, so that no game starts with a free capture."""
    enemies = [square for square, _ in position.pieces(position.turn.opponent)]

    def attacks(files: int, ranks: int) -> bool:
        length = max(abs(files), abs(ranks))
        return (files, ranks) in kind.leaps or (files / length, ranks / length) in kind.slides

    return [
        placement
        for placement in _placements(position, kind)
        if not any(
            attacks(enemy.file - placement.target.file, enemy.rank - placement.target.rank)
            for enemy in enemies
        )
    ]


def _play_out(
    position: Position, habits: dict[Color, Habit], rng: random.Random
) -> tuple[list[Action], Position]:
    """The game is drawn when it stalls, or when a position stands for the third time."""
    actions: list[Action] = []
    earlier: list[Position] = []
    seen = Counter[object]()
    memories = {color: Memory(20 * NODES) for color in Color}
    while has_legal_action(position) and not is_solvable(position):
        seen[position.cells, position.turn] += 1
        if position.quiet_turns >= STALLED_TURNS or seen[position.cells, position.turn] == 3:
            break
        memory = memories[position.turn]
        analysis = Analysis(position, earlier[-8:], memory, claims=True, is_ambitious=True)
        if position.turn in habits and (allowed := habits[position.turn](position)):
            analysis.restrict(allowed)
        if len(actions) < _OPENING_TURNS:
            analysis.add_whims(rng, _OPENING_WHIM)
        actions.append(analysis.best(NODES, never).action)
        after = play(position, actions[-1])
        position, earlier = after, [*earlier, position] if after.quiet_turns else []
    return actions, position
