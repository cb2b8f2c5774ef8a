"""Solve the endings, and write chessling/rules/hunts.txt.

    python -m tools.hunts.table solved.jsonl

The results are kept in the named file, and a stopped run carries on where it was. It takes about
12 minutes, 2 GB of memory and a C compiler.

A line of the table has the board's side, the hunters' row name, and a cell for each prey. The
cell `R+22` has the prey's letter, the verdict's sign, and the turns that the longest win needs.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from pathlib import Path

from chessling import Kind
from chessling.rules import hunts
from chessling.rules.hunts import Catch
from tools import resumable
from tools.hunts.solver import Tally, solve

_NEARLY_ALL = 0.99
_FEW = 0.2
_KINDS = "KQRBNACZ"
"""A pawn is left out, because it is the same piece as a king."""
_MOST_IN_A_CHESS_SET = {"K": 9, "Q": 1, "R": 2, "B": 2, "N": 2}


def _endings() -> Iterator[tuple[int, str, str]]:
    for side in (6, 8):
        for count in (1, 2, 3):
            for hunters in combinations_with_replacement(_KINDS, count):
                yield from ((side, "".join(hunters), prey) for prey in _KINDS)
    # Four hunters take a hundred times as long. These are the ones that ordinary games drag on in.
    for hunters in combinations_with_replacement(_MOST_IN_A_CHESS_SET, 4):
        if all(hunters.count(kind) <= most for kind, most in _MOST_IN_A_CHESS_SET.items()):
            yield 8, "".join(hunters), "Q"


def rows_of(hunters: str, prey: str, tallies: Sequence[Tally]) -> dict[str, str]:
    """An ending's cell in each of its rows. Bishops' colours and the hand split it into several."""
    groups = defaultdict[str, list[Tally]](list)
    for index, tally in enumerate(tallies):
        is_held = index == len(tallies) - 1
        standings = [(Kind(k), None if is_held else index >> i & 1) for i, k in enumerate(hunters)]
        groups[hunts.row_name(standings, (Kind(prey), 1))].append(tally)
    return {name: prey + _cell(group) for name, group in groups.items()}


def _cell(tallies: Sequence[Tally]) -> str:
    calm = sum(tally.calm for tally in tallies)
    won, lost = (sum(tally.calm_won[side] for tally in tallies) / calm for side in (0, 1))
    if won >= _NEARLY_ALL:
        catch = Catch.FORCED
    elif won + lost < _FEW:
        catch = Catch.NONE
    else:
        catch = Catch.DEPENDS if won > lost else Catch.REVERSED
    longest = max(max(tally.longest[0], tally.longest_wait[1]) for tally in tallies)
    return f"{catch.value}{longest}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("solved", type=Path)
    path, endings = parser.parse_args().solved, [*_endings()]

    def compute(number: int) -> object:
        side, hunters, prey = endings[number]
        return side, hunters, prey, solve(side, [*map(Kind, hunters)], Kind(prey))

    resumable.extend(path, len(endings), compute)
    rows = defaultdict[tuple[int, str], list[str]](list)
    for side, hunters, prey, tallies in resumable.results(path):
        for name, cell in rows_of(hunters, prey, [Tally(*each) for each in tallies]).items():
            rows[side, name].append(cell)
    lines = (f"{side} {name} {' '.join(cells)}\n" for (side, name), cells in rows.items())
    Path(hunts.__file__).with_suffix(".txt").write_text("".join(lines), "ascii")


if __name__ == "__main__":
    main()
