"""What catches what: the shipped table of hunts, in the form that the strategy page shows."""

from itertools import combinations_with_replacement

from chessling import Kind
from chessling.rules.board import Size
from chessling.rules.hunts import Catch, TableEntry, look_up
from tools.strategy.experiments import KINDS

HEADING = ("These catch a…", *(kind.name.lower() for kind in KINDS))
_SIGNS = {Catch.NONE: "–", Catch.DEPENDS: "?", Catch.REVERSED: "!"}


def rows(size: Size) -> list[list[str]]:
    return [
        [" + ".join(kind.name.lower() for kind in hunters)]
        + [_cell(size, hunters, prey) for prey in KINDS]
        for count in (1, 2, 3)
        for hunters in combinations_with_replacement(KINDS, count)
    ]


def _cell(size: Size, hunters: tuple[Kind, ...], prey: Kind) -> str:
    bishops = hunters.count(Kind.BISHOP)
    entries = [_entry(size, hunters, prey, alike) for alike in range(bishops + 1)]
    forced = [alike for alike, entry in enumerate(entries) if entry.catch is Catch.FORCED]
    if not forced:
        catches = {entry.catch for entry in entries}
        return _SIGNS[catches.pop() if len(catches) == 1 else Catch.DEPENDS]
    turns = f"**{(max(entries[alike].longest for alike in forced) + 1) // 2}**"
    if len(forced) == len(entries):
        return turns
    if prey is Kind.BISHOP:
        return f"{turns} ({forced[0]} on its colour)"
    return f"{turns} ({'one colour' if 0 in forced else 'both colours'})"


def _entry(size: Size, hunters: tuple[Kind, ...], prey: Kind, alike: int) -> TableEntry:
    """`alike` of the hunting bishops stand on the prey's colour."""
    bishops = [(Kind.BISHOP, int(n < alike)) for n in range(hunters.count(Kind.BISHOP))]
    others = [(kind, 0) for kind in hunters if kind is not Kind.BISHOP]
    entry = look_up(size, [*bishops, *others], (prey, 1))
    assert entry is not None
    return entry
