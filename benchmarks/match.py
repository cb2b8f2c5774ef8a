"""A match between two UCI engines: by default, our computer against Fairy-Stockfish.

Each opening is two random placements, played twice with colours swapped. A game is drawn as soon
as either claim could be made. Nothing else is adjudicated.
"""

import argparse
import random
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Protocol

from rich.console import Console
from rich.progress import track

from chessling import Action, Color, Place, Position, legal_actions, parse_fen, play, to_fen
from chessling.notation.fen import arrangement
from chessling.rules.actions import parse_uci
from chessling.rules.legality import has_legal_action, winner

START = "8/8/8/8/8/8/8/8[KKKKKKKKKQRRBBNNkkkkkkkkkqrrbbnn] w - - 0 1"
OURS = shlex.join([sys.executable, "-c", "from bot.cli.uci import serve; serve()"])
PEER = shutil.which("fairy-stockfish") or "/usr/games/fairy-stockfish"
# An engine is given those of these options that it offers, in this order.
OPTIONS = {
    "VariantPath": str(Path(__file__).with_name("chessling.ini").resolve()),
    "UCI_Variant": "chessling",
    "Threads": "1",
    "Hash": "32",
}


class Player(Protocol):
    def __call__(self, positions: Sequence[Position], actions: Sequence[Action]) -> Action:
        """Given the positions and actions since the last capture or placement."""


@dataclass(frozen=True)
class Game:
    last: Position
    turns: int
    ending: str

    def points(self, color: Color) -> float:
        victor = winner(self.last)
        return 0.5 if victor is None else float(victor is color)


class Engine:
    """A UCI engine in a process of its own."""

    def __init__(self, command: str, limit: str) -> None:
        self._limit = limit
        self.searched: list[tuple[int, float]] = []
        """The nodes and seconds of each turn that took a search."""
        self._process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        offered = {words[2] for words in self._ask("uci", "uciok") if words[0] == "option"}
        for name, value in OPTIONS.items():
            if name in offered:
                self._tell(f"setoption name {name} value {value}")

    def new_game(self) -> None:
        self._ask("ucinewgame\nisready", "readyok")

    def __call__(self, positions: Sequence[Position], actions: Sequence[Action]) -> Action:
        self._tell(f"position fen {to_fen(positions[0])} moves {' '.join(map(str, actions))}")
        started = time.perf_counter()
        *infos, answer = self._ask(f"go {self._limit}", "bestmove")
        counts = [int(words[words.index("nodes") + 1]) for words in infos if "nodes" in words]
        if any(counts):
            self.searched.append((max(counts), time.perf_counter() - started))
        return parse_uci(answer[1])

    def close(self) -> None:
        self._process.communicate("quit\n")

    def _tell(self, command: str) -> None:
        print(command, file=self._process.stdin, flush=True)

    def _ask(self, command: str, last_word: str) -> list[list[str]]:
        self._tell(command)
        lines = []
        for words in filter(None, map(str.split, self._process.stdout or ())):
            lines.append(words)
            if words[0] == last_word:
                return lines
        raise EOFError(f"{self._process.args} ended without saying {last_word}")


def play_game(start: Position, white: Player, black: Player) -> Game:
    positions, actions = [start], []
    seen = Counter([arrangement(start)])
    turns = 0
    while not (ending := _ending(positions[-1], seen, turns)):
        action = (white if positions[-1].turn is Color.WHITE else black)(positions, actions)
        position = play(positions[-1], action)
        if position.quiet_turns:
            positions, actions = [*positions, position], [*actions, action]
        else:
            positions, actions = [position], []
        seen[arrangement(position)] += 1
        turns += 1
    return Game(positions[-1], turns, ending)


def _ending(position: Position, seen: Counter[str], turns: int) -> str | None:
    if winner(position):
        return "all captured"
    if seen[arrangement(position)] >= 3:
        return "repetition"
    if position.quiet_turns >= 100:
        return "100 quiet turns"
    if turns >= 2000:
        return "turn limit"
    return None if has_legal_action(position) else "no legal action"


def opening(fen: str, rng: random.Random) -> Position:
    position = parse_fen(fen)
    for _ in Color:
        placements = [action for action in legal_actions(position) if isinstance(action, Place)]
        position = play(position, rng.choice(placements))
    return position


def pairings(fen: str, games: int, seed: int) -> Iterator[tuple[Position, Color]]:
    """Each game's opening, and the colour of the first player."""
    rng = random.Random(seed)
    for _ in range((games + 1) // 2):
        position = opening(fen, rng)
        yield from ((position, color) for color in Color)


def summary(points: Sequence[float]) -> str:
    """The interval treats a pair of games as one sample, since they share an opening."""
    pairs = [statistics.mean(points[index : index + 2]) for index in range(0, len(points), 2)]
    score = statistics.mean(pairs)
    margin = 1.96 * statistics.stdev(pairs) / len(pairs) ** 0.5 if len(pairs) > 1 else 1
    return (
        f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}: {score:.1%}"
        f" (95% interval {max(0, score - margin):.1%} to {min(1, score + margin):.1%})"
    )


def effort(engines: Sequence[Engine]) -> str:
    searched = [turn for engine in engines for turn in engine.searched]
    nodes, seconds = sum(nodes for nodes, _ in searched), sum(spent for _, spent in searched)
    return f"{1000 * seconds / len(searched):.1f} ms a turn, {nodes / seconds:,.0f} nodes a second"


def run_games(
    rivals: Sequence[tuple[Engine, Engine]], schedule: list[tuple[Position, Color]]
) -> Iterator[tuple[Game, Color]]:
    """As many games at a time as there are pairs of engines. Results come in schedule order."""
    idle = SimpleQueue[tuple[Engine, Engine]]()
    for pair in rivals:
        idle.put(pair)

    def contest(pairing: tuple[Position, Color]) -> tuple[Game, Color]:
        (start, color), pair = pairing, idle.get()
        try:
            for engine in pair:
                engine.new_game()
            return play_game(start, *(pair if color is Color.WHITE else pair[::-1])), color
        finally:
            idle.put(pair)

    pool = ThreadPoolExecutor(len(rivals))
    try:
        games = pool.map(contest, schedule)
        yield from track(games, "Playing", total=len(schedule), console=Console(stderr=True))
    finally:
        pool.shutdown(cancel_futures=True)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", default=OURS, help="a command (default: our computer)")
    parser.add_argument("--second", default=PEER, help="a command (default: %(default)s)")
    parser.add_argument("--first-go", default="movetime 100", help="default: %(default)s")
    parser.add_argument("--second-go", default="movetime 100", help="default: %(default)s")
    parser.add_argument("--games", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--jobs", type=int, default=2, help="games at a time (default: 2)")
    parser.add_argument("--seed", type=int, default=1, help="picks the openings")
    parser.add_argument("--verbose", action="store_true", help="print how each game ended")
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()
    schedule = list(pairings(START, arguments.games, arguments.seed))
    points, endings = [], Counter[str]()
    with ExitStack() as stack:

        def launch(command: str, limit: str) -> list[Engine]:
            engines = (closing(Engine(command, limit)) for _ in range(arguments.jobs))
            return list(map(stack.enter_context, engines))

        firsts = launch(arguments.first, arguments.first_go)
        seconds = launch(arguments.second, arguments.second_go)
        for game, color in run_games(list(zip(firsts, seconds, strict=True)), schedule):
            points.append(game.points(color))
            endings[game.ending] += 1
            if arguments.verbose:
                armies = (str(game.last.army(side)) or "-" for side in (color, color.opponent))
                print(points[-1], game.ending, f"{game.turns} turns", " v ".join(armies), sep="; ")
    print(f"First engine: {summary(points)}")
    print("Endings:", ", ".join(f"{ending} {count}" for ending, count in endings.most_common()))
    print(f"First: {effort(firsts)}\nSecond: {effort(seconds)}")


if __name__ == "__main__":
    main()
