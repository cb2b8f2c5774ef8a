"""Play the experiments, and write docs/strategy.md with its diagrams.

    python -m tools.strategy games.jsonl

The games are kept in the named file, and a stopped run carries on where it was. They take about
20 minutes. The page's text is in page.md, beside this file.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from string import Template

import numpy as np

from chessling import Color, Kind, parse_fen
from chessling.learning.exercise import Attempt
from chessling.learning.lessons import LESSONS
from chessling.rules.board import Size
from rendering import Scene, board_png
from tools import resumable
from tools.strategy import endings, experiments, findings
from tools.strategy.experiments import KINDS, Record

_DOCS = Path(__file__).parents[2] / "docs"
_DIAGRAMS = ("knight-drop", "battery", "trap-knight", "bishop-line", "queen-pawn", "bishop-net")
"""Each is the name of an exercise of the second course."""
_HABITS = {
    "place-everything": "Empties its hand before it makes a quiet move",
    "hold-back": "Keeps two pieces on the board, and places more only to defend",
    "heavy-first": "Places the queen and the rook first",
    "pawns-first": "Places the pawns and the king first",
}
_PATTERNS = {
    "exchange": "An exchange that comes out ahead",
    "fork": "A fork",
    "trap": "A trapped piece",
    "skewer": "A skewer or a pin",
    "defender": "Removing a defender",
    "other": "Everything else",
}
_LEADS = {
    "0 to 2": range(3),
    "3 to 5": range(3, 6),
    "6 to 8": range(6, 9),
    "9 or more": range(9, 99),
}

Results = list[tuple[Record, float]]
"""Games, each with White's score."""


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [heading, ["---"] * len(heading), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def _name(kind: Kind) -> str:
    return kind.name.lower()


def _worth_table(results: Results) -> str:
    worth = findings.worth([r for r, _ in results], np.array([score for _, score in results]))
    places = "on board", "in hand"
    rows = (
        [_name(kind), *("{:.1f} ± {:.1f}".format(*worth[kind, where]) for where in places)]
        for kind in KINDS
    )
    return _table(["Piece", "On the board", "In hand"], rows)


def _lead_table(results: Results) -> str:
    leads = [(findings.lead(parse_fen(record["start"])), score) for record, score in results]
    rows = []
    for name, span in _LEADS.items():
        scores = [score if lead >= 0 else 1 - score for lead, score in leads if abs(lead) in span]
        rows.append(
            [name, len(scores), *(f"{scores.count(s) / len(scores):.0%}" for s in (1, 0.5, 0))]
        )
    return _table(["Lead at the start", "Games", "Won", "Drawn", "Lost"], rows)


def _habit_table(by_experiment: dict[str, Results]) -> str:
    rows = []
    for habit, description in _HABITS.items():
        scores, leads = [], []
        for record, score in by_experiment[habit]:
            is_white = record["subject"] == Color.WHITE.name
            scores.append(score if is_white else 1 - score)
            leads.append(findings.lead(parse_fen(record["end"])) * (1 if is_white else -1))
        score, lead = findings.average(scores), findings.average(leads)
        rows.append(
            [description, "{:.0%} ± {:.0%}".format(*score), "{:+.1f} ± {:.1f}".format(*lead)]
        )
    return _table(["One side's habit", "Its score", "Its lead at the end, in points"], rows)


def _pattern_table(results: Results) -> str:
    shares = findings.shares([gain for record, _ in results for gain in findings.gains(record)])
    rows = ([_PATTERNS[name], *(f"{part:.0%}" for part in parts)] for name, parts in shares.items())
    return _table(["Pattern", "Share of all points won", "Prepared by a placement"], rows)


def _draw_diagrams() -> None:
    (_DOCS / "pictures").mkdir(exist_ok=True)
    for lesson in (lesson for lesson in LESSONS if lesson.name in _DIAGRAMS):
        attempt = Attempt(lesson.exercise)
        picture = board_png(Scene(attempt.position, arrow=attempt.next_action))
        (_DOCS / "pictures" / f"{lesson.name}.png").write_bytes(picture)


def _material_at_the_end(record: Record) -> list[list[str]]:
    """Games are scored in this order, so that each endgame table is built only once."""
    end = parse_fen(record["end"])
    return sorted(sorted(kind.value.replace("P", "K") for kind in end.army(c)) for c in Color)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=3600, help="default: %(default)s")
    arguments = parser.parse_args()
    resumable.extend(arguments.games, arguments.count, experiments.play_game)
    by_experiment = defaultdict[str, Results](list)
    for record in sorted(resumable.results(arguments.games), key=_material_at_the_end):
        by_experiment[record["experiment"]].append((record, findings.white_score(record)))
    standard = [score for _, score in by_experiment["standard"]]
    page = Template((Path(__file__).parent / "page.md").read_text("utf-8")).substitute(
        nodes=f"{experiments.NODES:,}",
        stalled=experiments.STALLED_TURNS,
        standard_games=len(standard),
        white_wins=standard.count(1),
        draws=standard.count(0.5),
        black_wins=standard.count(0),
        white_score="{:.1%} ± {:.1%}".format(*findings.average(standard)),
        worth_games=f"{len(by_experiment['worth']):,}",
        habit_games=len(by_experiment["hold-back"]),
        worth=_worth_table(by_experiment["worth"]),
        leads=_lead_table(by_experiment["worth"]),
        habits=_habit_table(by_experiment),
        patterns=_pattern_table(by_experiment["standard"]),
        endings_8=_table(endings.HEADING, endings.rows(Size(8, 8))),
        endings_6=_table(endings.HEADING, endings.rows(Size(6, 6))),
    )
    (_DOCS / "strategy.md").write_text(page, "utf-8")
    _draw_diagrams()


if __name__ == "__main__":
    main()
