"""Each level of the computer against the one below it."""

import argparse
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from rich.progress import track

from benchmarks.match import Player, pairings, play_game, summary
from chessling import Action, Color, Position
from chessling.computer import LEVELS, choose
from chessling.game.turn import position_key

QUICK = "8/8/8/8/8/8/8/8[KQRBNPPkqrbnpp] w - - 0 1"
SECONDS_A_TURN = 1.6


def player(level: int, top_effort: float) -> Player:
    def act(positions: Sequence[Position], _: Sequence[Action]) -> Action:
        *earlier, position = positions
        deadline = time.monotonic() + SECONDS_A_TURN
        return choose(
            position,
            earlier,
            level,
            seed=position_key(position),
            claims=True,
            effort=top_effort if level == LEVELS[-1] else 1,
            should_stop=lambda: time.monotonic() > deadline,
        ).action

    return act


def points_for(level: int, top_effort: float, pairing: tuple[Position, Color]) -> float:
    start, color = pairing
    players = player(level, top_effort), player(level - 1, top_effort)
    return play_game(start, *(players if color is Color.WHITE else players[::-1])).points(color)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, nargs="+", choices=LEVELS[1:], default=LEVELS[1:])
    parser.add_argument("--games", type=int, default=40, help="for each pair (default: 40)")
    parser.add_argument("--jobs", type=int, default=2, help="games at a time (default: 2)")
    parser.add_argument("--seed", type=int, default=1, help="picks the openings")
    parser.add_argument(
        "--top-effort", type=float, default=1, help="below 1, handicaps the top level to save time"
    )
    arguments = parser.parse_args()
    schedule = list(pairings(QUICK, arguments.games, arguments.seed))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for level in arguments.levels:
            results = pool.map(partial(points_for, level, arguments.top_effort), schedule)
            points = list(track(results, f"Level {level}", len(schedule), transient=True))
            print(f"Level {level} against {level - 1}: {summary(points)}", flush=True)


if __name__ == "__main__":
    main()
