"""The shipped table of hunts and the strategy page, against what makes them."""

import shutil
from pathlib import Path

import pytest

from chessling import Kind
from chessling.rules import hunts
from chessling.rules.board import Size
from tools.hunts import solver, table
from tools.strategy import endings


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
@pytest.mark.parametrize(
    ("side", "hunters", "prey"), [(6, "KBB", "B"), (6, "KKB", "R"), (8, "BB", "N")]
)
def test_the_shipped_table_has_the_solvers_results(side, hunters, prey):
    rows = map(str.split, Path(hunts.__file__).with_suffix(".txt").read_text().splitlines())
    shipped = {name: cells for board, name, *cells in rows if board == str(side)}
    solved = table.rows_of(hunters, prey, solver.solve(side, [*map(Kind, hunters)], Kind(prey)))
    assert len(solved) > 1
    assert all(cell in shipped[name] for name, cell in solved.items())


@pytest.mark.parametrize("side", [6, 8])
def test_the_strategy_page_shows_the_shipped_table(side):
    page = (Path(__file__).parents[2] / "docs" / "strategy.md").read_text("utf-8")
    assert "\n".join(f"| {' | '.join(row)} |" for row in endings.rows(Size(side, side))) in page
