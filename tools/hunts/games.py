"""Self-play that measures the count of a hunt, and the computer's use of the verdicts.

    python -m tools.hunts.games before before.jsonl
    python -m tools.hunts.games after after.jsonl
    python -m tools.hunts.games match match.jsonl

`before` plays levels 3 and 4 with neither the count nor the verdicts, and `after` with both.
In `match`, level 5 with the verdicts plays level 5 without them. Half of the games are standard
and half are short. A game is drawn as soon as a draw can be claimed. The games are kept in the
named file, and a stopped run carries on where it was. A thousand take about eight minutes.
"""

import argparse
import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypedDict
from unittest.mock import patch

from chessling import Color, Position, play
from chessling.computer import Verdict, catches, choose, solve
from chessling.game.game import Game
from chessling.game.outcome import Ending
from chessling.game.players import Computer
from chessling.game.terms import Format, Terms
from chessling.learning.exercise import read_line
from chessling.rules.hunts import hunt_in
from chessling.rules.legality import winner
from tools import resumable
from tools.puzzles.games import never

_FORMATS = Format.STANDARD, Format.SHORT
_MATCH_EFFORT = 0.1
_QUIET_TURNS_BEFORE_SOLVING = 10


class Record(TypedDict):
    level: int
    format: str
    ending: str
    actions: str


def play_game(experiment: str, number: int) -> Record:
    """In a match, each two games share their seed, and White has the verdicts in the first."""
    is_match, counts_hunts = experiment == "match", experiment != "before"
    level, shape = 5 if is_match else 3 + number % 2, _FORMATS[number // 2 % 2]
    informed = {"before": [], "after": [*Color], "match": [[*Color][number % 2]]}[experiment]
    terms = Terms(shape.start, clock=None, counts_hunts=counts_hunts)
    game = Game.begin(terms, Computer(level), Computer(level), i_win_lot=True)
    earlier: list[Position] = []
    while not (ending := game.outcome.ending if game.outcome else game.claim):
        position = game.position
        blindfold = patch.object(catches, "verdict", lambda *_: catches.UNKNOWN)
        with nullcontext() if position.turn in informed else blindfold:
            decision = choose(
                position,
                earlier,
                level,
                seed=number // 2 if is_match else number,
                claims=True,
                counts_hunts=counts_hunts,
                effort=_MATCH_EFFORT if is_match else 1,
                should_stop=never,
            )
        game = game.play(position.turn, decision.action, 0)
        game = replace(game, dead=_is_dead(game.position))
        earlier = [*earlier, position] if game.position.quiet_turns else []
    actions = " ".join(str(turn.played.action) for turn in game.recent)
    return Record(level=level, format=shape.value, ending=ending.value, actions=actions)


def _is_dead(position: Position) -> bool:
    solution = position.quiet_turns >= _QUIET_TURNS_BEFORE_SOLVING and solve(position, never)
    return bool(solution and solution.verdict is Verdict.DRAW)


def _positions(record: Record) -> list[Position]:
    positions = [Format(record["format"]).start]
    for action in read_line(record["actions"]):
        positions.append(play(positions[-1], action))
    return positions


def _turns_after_last_capture(positions: Sequence[Position]) -> int:
    sizes = [sum(len(position.army(color)) for color in Color) for position in positions]
    return sizes.count(sizes[-1]) - 1


def _mean(values: Sequence[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.1f} ± {margin:.1f} (of {len(values)})"


def _report_lengths(records: Sequence[Record]) -> None:
    figures = defaultdict[str, list[float]](list)
    for record in records:
        positions, is_won = _positions(record), record["ending"] == Ending.ALL_CAPTURED.value
        for group in (f"Level {record['level']}", "Both levels"):
            figures[f"{group}, percent won"].append(100 * is_won)
            if not is_won:
                turns = _turns_after_last_capture(positions)
                figures[f"{group}, turns after the last capture in a draw"].append(turns)
                if hunt_in(positions[-1]):
                    figures[f"{group}, the same in a drawn hunt"].append(turns)
    for name, values in sorted(figures.items()):
        print(f"{name}: {_mean(values)}")


def _report_cuts(records: Sequence[Record]) -> None:
    """Print how many won hunts outside the table would have been cut off by today's count."""
    longest, cut = defaultdict[str, list[int]](list), Counter[str]()
    for record in records:
        if record["ending"] != Ending.ALL_CAPTURED.value:
            continue
        hunts = ((each.quiet_turns, hunt_in(each)) for each in _positions(record))
        runs = [(turns, hunt.quiet_limit) for turns, hunt in hunts if hunt and not hunt.catch]
        if runs:
            longest[record["format"]].append(max(runs)[0])
            cut[record["format"]] += any(turns >= limit for turns, limit in runs)
    for name, turns in longest.items():
        print(f"{name}: cuts off {cut[name]} of {len(turns)}; longest {sorted(turns)[-8:]}")


def _report_match(records: Sequence[Record]) -> None:
    """The interval treats two games as one sample, since they share a seed."""
    victors = [winner(_positions(record)[-1]) for record in records]
    points = [
        50 if victor is None else 100 * (victor is [*Color][number % 2])
        for number, victor in enumerate(victors)
    ]
    pairs = [(one + other) / 2 for one, other in zip(points[::2], points[1::2], strict=False)]
    print(f"With the verdicts: +{points.count(100)} ={points.count(50)} -{points.count(0)}")
    print(f"Percent of the points: {_mean(pairs)}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("experiment", choices=("before", "after", "match"))
    parser.add_argument("games", type=Path)
    parser.add_argument("--count", type=int, default=1000, help="default: %(default)s")
    arguments = parser.parse_args()
    resumable.extend(arguments.games, arguments.count, partial(play_game, arguments.experiment))
    records = resumable.results(arguments.games)
    if arguments.experiment == "match":
        _report_match(records)
    else:
        _report_lengths(records)
    if arguments.experiment == "before":
        _report_cuts(records)


if __name__ == "__main__":
    main()
