"""The lines that branch off a game's main line, as PGN reads and writes them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chessling.notation.pgn_text import MAX_DEPTH, PgnTooDeep, VariationWord
from chessling.notation.san import to_san
from chessling.notation.typed import read_action
from chessling.refusal import Illegal, Refusal
from chessling.rules.actions import Action
from chessling.rules.legality import MAX_TURNS, play
from chessling.rules.pieces import Color
from chessling.rules.position import Position

MAX_BRANCHES = MAX_TURNS
"""The most turns in all the variations of one game."""


class TooManyVariations(Illegal):
    most: int = MAX_BRANCHES


class Branch(NamedTuple):
    """One turn of a variation.

    The positions of a game are numbered: 0 is the start, then come those of the main line, and
    then those after each branch, in the order of the branches.
    """

    parent: int
    """The number of the position in which the action is played."""
    action: Action


class Variations(NamedTuple):
    branches: list[tuple[int, str, str]]
    """Each is the parent of a `Branch`, and its action in UCI and in SAN."""
    unplayable: list[str]
    """The words that are no legal action. The rest of the variation after each is left out."""


class _Tree:
    """Every position of a game and of its variations, by its number."""

    def __init__(self, start: Position, main_line: Iterable[Action]) -> None:
        self.positions = [start]
        self.arrivals: dict[int, Branch] = {}
        self.children: defaultdict[int, list[int]] = defaultdict(list)
        for parent, action in enumerate(main_line):
            self.add(Branch(parent, action))

    def add(self, branch: Branch) -> int:
        """Play the turn, and return the number of the new position."""
        number = len(self.positions)
        self.positions.append(play(self.positions[branch.parent], branch.action))
        self.arrivals[number] = branch
        self.children[branch.parent].append(number)
        return number

    def san(self, number: int) -> str:
        parent, action = self.arrivals[number]
        return to_san(self.positions[parent], action)


def read_variations(
    start: Position, main_line: Sequence[Action], words: Iterable[VariationWord]
) -> Variations:
    """Play the variations of a PGN. Each one replaces the turn that stands before its bracket."""
    tree, found = _Tree(start, main_line), Variations([], [])
    # The position that each open variation has reached. It is None after an unplayable word.
    reached: list[int | None] = []
    for turns_before, word in words:
        here = reached[-1] if reached else turns_before
        if word == "(":
            reached.append(tree.arrivals[here].parent if here else here)
        elif word == ")":
            reached.pop()
        elif here is not None:
            if len(found.branches) == MAX_BRANCHES:
                raise TooManyVariations
            try:
                action = read_action(tree.positions[here], word)
            except Refusal:
                reached[-1] = None
                found.unplayable.append(word)
            else:
                reached[-1] = number = tree.add(Branch(here, action))
                found.branches.append((here, str(action), tree.san(number)))
    return found


def movetext(start: Position, main_line: Sequence[Action], branches: Sequence[Branch]) -> str:
    """Write the numbered turns of a PGN, with each variation in brackets."""
    if len(branches) > MAX_BRANCHES:
        raise TooManyVariations
    tree, end = _Tree(start, main_line), len(main_line)
    for branch in branches:
        tree.add(branch)
    # PGN cannot branch off after the last turn, so such a variation begins by repeating that turn.
    if end and tree.children[end]:
        tree.children[tree.add(tree.arrivals[end])] = tree.children.pop(end)
    return " ".join(_line(tree, tree.children[0], depth=0))


def _line(tree: _Tree, choices: list[int], depth: int) -> Iterator[str]:
    """Follow the first of the choices to the end of its line. The others become variations."""
    if depth > MAX_DEPTH:
        raise PgnTooDeep
    is_interrupted = True
    while choices:
        first, *others = choices
        before = tree.positions[tree.arrivals[first].parent]
        if before.turn is Color.WHITE:
            yield f"{before.move_number}."
        elif is_interrupted:
            yield f"{before.move_number}..."
        yield tree.san(first)
        yield from (f"({' '.join(_line(tree, [other], depth + 1))})" for other in others)
        choices, is_interrupted = tree.children[first], bool(others)
