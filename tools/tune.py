"""Fit the evaluation's weights to games that the computer plays against itself.

    python -m tools.tune play games.jsonl --games 1000
    python -m tools.tune fit games.jsonl

A position's target mixes the scores that the search gave to the positions after it with the
game's result (temporal-difference learning), which needs far fewer games than results alone.
"""

import argparse
import json
import random
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from textwrap import fill

import numpy as np
from numpy.typing import ArrayLike
from rich.progress import track

from benchmarks.match import START, opening
from chessling import Color, Position, parse_fen, play, to_fen
from chessling.computer import is_solvable, weights
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.evaluation import Evaluator
from chessling.computer.judgement import score_for
from chessling.computer.translation import to_board
from chessling.rules.army import Army
from chessling.rules.legality import winner

NODES = 4_000
STALLED_TURNS = 50
SCALE = 300
HINDSIGHT = 0.85
"""The share of a target that comes from later turns."""
STEPS = 3_000
BATCH = 2_048
PULL = 0.0002
TEMPLATE = '''\
"""The evaluation's weights. `python -m tools.tune` fits them and writes this file."""

# fmt: off
# For each term: its weights with full armies, then with no pieces left.
WEIGHTS: dict[str, tuple[list[int], list[int]]] = {{
{terms}}}

# The 64ths of an advantage that count. Columns: 1 to 8 hunters. Rows: for each role of the fastest
# prey, without and then with a hunter that is as fast.
WINNABILITY = [
{chases}]
'''


def uneven_start(rng: random.Random) -> Position:
    """Small and unequal armies too, so that endings and imbalances are well represented."""
    position = parse_fen(START)
    size = rng.choice([4, 6, 8, 10, 13, 16, 16])
    for color in Color:
        kept = rng.sample([*position.hand(color)], size - rng.choice([0, 0, 1]))
        position = position.with_hand(color, Army.of(kept))
    return opening(to_fen(position), rng)


def self_play(rng: random.Random) -> dict[str, object]:
    """Each turn's position, White's score and whether it captured; and White's final score."""
    position, earlier, turns = uneven_start(rng), [], []
    memory = Memory(100 * NODES)
    while not (winner(position) or is_solvable(position)):
        if position.quiet_turns >= STALLED_TURNS:
            return {"turns": turns, "result": 0}
        analysis = Analysis(position, earlier, memory, claims=True)
        finding = analysis.best(NODES, lambda: False)
        score = finding.score if position.turn is Color.WHITE else -finding.score
        turns.append((to_fen(position), score, position.at(finding.action.target) is not None))
        after = play(position, finding.action)
        position, earlier = after, [*earlier, position] if after.quiet_turns else []
    return {"turns": turns, "result": score_for(Color.WHITE, position, (), NODES, lambda: False)}


def chances(score: ArrayLike) -> np.ndarray:
    """The points that a score is expected to bring."""
    return 1 / (1 + np.exp(-np.asarray(score) / SCALE))


def quiet_positions(game: dict) -> Iterator[tuple[Position, float]]:
    """The positions where nothing was captured, each with its target for the side to move."""
    target = chances(game["result"])
    for fen, score, is_capture in reversed(game["turns"]):
        target = HINDSIGHT * target + (1 - HINDSIGHT) * chances(score)
        position = parse_fen(fen)
        if not is_capture and position.quiet_turns < STALLED_TURNS // 2:
            yield position, target if position.turn is Color.WHITE else 1 - target


class Samples:
    """The evaluation, restated for many positions at once as a function of its weights."""

    def __init__(self, games: Iterable[dict]) -> None:
        counts, phases, chases, targets = [], [], [], []
        for game in games:
            for position, target in quiet_positions(game):
                board = to_board(position)
                evaluator = Evaluator(board)
                counts.append(np.array(evaluator.counts()[: len(flat_weights(0))], np.int16))
                phases.append(sum(len(position.army(color)) for color in Color) / 32)
                chases.append([evaluator.chase(board.turn), evaluator.chase(board.turn ^ 1)])
                targets.append(target)
        self._counts = np.array(counts, np.float32)
        self._phases = np.array([phases, np.subtract(1, phases)], np.float32).T
        self._chases = np.array(chases)
        self._targets = np.array(targets, np.float32)

    def __len__(self) -> int:
        return len(self._targets)

    def gradient(self, values: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Of the cross-entropy between the expected points and the targets, on these rows."""
        paired, winnability = unpack(values)
        counts, phases = self._counts[rows], self._phases[rows]
        raw = (counts @ paired.T * phases).sum(axis=1)
        chase = np.where(raw > 0, *self._chases[rows].T)
        share = winnability[chase] / 64
        error = (chances(raw * share) - self._targets[rows]) / (SCALE * len(rows))
        by_weight = (phases.T * error * share) @ counts
        by_chase = np.bincount(chase, error * raw / 64, len(winnability))
        return np.concatenate([by_weight.ravel(), by_chase])


def flat_weights(phase: int) -> list[int]:
    return [weight for term in weights.WEIGHTS.values() for weight in term[phase]]


def unpack(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The early and late weights as two rows, and the winnability."""
    chases = len(weights.WINNABILITY)
    return values[:-chases].reshape(2, -1), values[-chases:]


def fit(samples: Samples) -> np.ndarray:
    """Adam, with a pull towards the present weights, which steadies those that are rarely used."""
    start = np.array(flat_weights(0) + flat_weights(1) + weights.WINNABILITY, float)
    values, mean, square = start.copy(), np.zeros_like(start), np.zeros_like(start)
    rng = np.random.default_rng(0)
    for step in track(range(1, STEPS + 1), "Fitting"):
        gradient = samples.gradient(values, rng.integers(len(samples), size=BATCH))
        gradient += PULL / len(samples) * (values - start)
        mean += 0.1 * (gradient - mean)
        square += max(0.01, 1 / step) * (gradient**2 - square)
        values -= 0.6 * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-12)
        winnability = unpack(values)[1]
        winnability.clip(2, 64, out=winnability)
    return values


def write_weights(values: np.ndarray) -> None:
    paired, winnability = unpack(values.round().astype(int))
    early, late = (iter(row) for row in paired.tolist())
    terms = "".join(
        f'    "{name}": (\n{_listed(islice(early, len(term[0])))}'
        f"{_listed(islice(late, len(term[0])))}    ),\n"
        for name, term in weights.WEIGHTS.items()
    )
    chases = "".join(
        f"    {', '.join(f'{share:2}' for share in row)},\n" for row in winnability.reshape(-1, 8)
    )
    Path(weights.__file__).write_text(TEMPLATE.format(terms=terms, chases=chases), "utf-8")


def _listed(numbers: Iterable[int]) -> str:
    indent = " " * 8
    return fill(f"{[*numbers]},", 100, initial_indent=indent, subsequent_indent=f"{indent} ") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("step", choices=["play", "fit"])
    parser.add_argument("file", type=Path, help="games, one a line")
    parser.add_argument("--games", type=int, default=1000, help="how many to add to the file")
    arguments = parser.parse_args()
    if arguments.step == "fit":
        lines = arguments.file.read_text(encoding="utf-8").splitlines()
        samples = Samples(map(json.loads, track(lines, "Reading")))
        write_weights(fit(samples))
        print(f"Fitted to {len(samples):,} positions from {len(lines):,} games")
        return
    rng = random.Random()
    with arguments.file.open("a", encoding="utf-8") as file:
        for _ in track(range(arguments.games), "Playing"):
            print(json.dumps(self_play(rng)), file=file, flush=True)


if __name__ == "__main__":
    main()
