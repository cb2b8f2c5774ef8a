"""The cost of a board's picture beside python-chess with CairoSVG, and the cost of replays.

Run with `python -m benchmarks.pictures`. It exits with 1 if a target is missed.
"""

import random
import resource
import sys
from collections.abc import Callable, Iterator
from io import BytesIO
from statistics import median
from time import perf_counter

import cairosvg  # type: ignore[import-untyped]
import chess
import chess.svg
from PIL import Image

from benchmarks.report import report
from chessling import Action, Move, Place, Position, parse_fen, play
from chessling.game.turn import replay
from chessling.rules.legality import targets
from rendering import Scene, board_png, replay_gif
from rendering.layout import FULL_SIZE

UPLOAD_LIMIT = 10 * 2**20
STANDARD_ARMY = "KQRRBBNN" + "P" * 8
LARGEST_ARMY = "KQRBNACZ" * 6 + "P" * 16
PEER_OPENING = "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O f6 d4 exd4 Nxd4 c5 Nb3"


def peer_seconds() -> float:
    """The median time of a picture of the same size, drawn as most Discord chess bots do."""
    return median(_timed(_peer_png, board)[0] for board in _peer_boards())


def _peer_boards() -> Iterator[chess.Board]:
    board = chess.Board()
    for san in PEER_OPENING.split():
        board.push_san(san)
        yield board


def _peer_png(board: chess.Board) -> bytes:
    svg = chess.svg.board(board, lastmove=board.peek(), size=FULL_SIZE)
    return bytes(cairosvg.svg2png(bytestring=svg.encode()))


def _timed(draw: Callable[..., bytes], *args: object, **options: object) -> tuple[float, bytes]:
    began = perf_counter()
    picture = draw(*args, **options)
    return perf_counter() - began, picture


def empty_board(side: int, army: str) -> Position:
    return parse_fen("/".join([str(side)] * side) + f"[{army}{army.lower()}]")


def long_game(position: Position, turns: int) -> Iterator[Action]:
    """Random actions with few captures, so that the board stays crowded and the game lasts."""
    rng = random.Random(1)
    for _ in range(turns):
        action = _random_action(position, rng)
        position = play(position, action)
        yield action


def _random_action(position: Position, rng: random.Random) -> Action:
    hand, pieces = position.hand(position.turn), list(position.pieces(position.turn))
    while True:
        if hand and (not pieces or rng.random() < 0.5):
            return Place(rng.choice(hand.pieces), rng.choice(position.empty_squares()))
        origin, _ = rng.choice(pieces)
        may_capture = rng.random() < 0.1
        if squares := [s for s in targets(position, origin) if may_capture or not position.at(s)]:
            return Move(origin, rng.choice(squares))


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return (peak if sys.platform == "darwin" else peak * 1024) / 1e6


def _race(scenes: list[Scene]) -> tuple[float, float]:
    """Our median time and the peer's, taken by turns so that both meet the same load."""
    ours, peers = [], []
    rounds = len(PEER_OPENING.split())
    for index, board in enumerate(_peer_boards()):
        peers.append(_timed(_peer_png, board)[0])
        ours += [_timed(board_png, scene)[0] for scene in scenes[index::rounds]]
    return median(ours), median(peers)


def _measure_board() -> bool:
    start = empty_board(8, STANDARD_ARMY)
    kinds = frozenset(start.white_hand)
    scenes = [Scene(after, last, kinds) for after, last in replay(start, long_game(start, 200))]
    first_game = [_timed(board_png, scene)[0] for scene in scenes]
    ours, peer = _race(scenes)
    largest = max(len(board_png(scene)) for scene in scenes)
    return report(
        f"8×8 picture: median {ours * 1e3:.2f} ms over a game, at most {largest / 1e3:.1f} kB\n"
        f"    from an empty cache: first {first_game[0] * 1e3:.0f} ms, "
        f"median {median(first_game) * 1e3:.2f} ms\n"
        f"    python-chess + CairoSVG {peer * 1e3:.0f} ms, {peer / ours:.0f} times as long",
        "25 times faster, under 60 kB",
        peer / ours >= 25 and largest < 60_000,
    )


def _replay(start: Position, turns: int) -> tuple[float, int, str]:
    actions = list(long_game(start, turns))
    seconds, gif = _timed(replay_gif, start, actions, result="1/2-1/2", max_bytes=UPLOAD_LIMIT)
    frames = getattr(Image.open(BytesIO(gif)), "n_frames", 1)
    figures = f"{seconds:.2f} s, {len(gif) / 1e6:.2f} MB, {frames:,} frames"
    return seconds, len(gif), f"{turns:,}-turn GIF on {start.size}: {figures}"


def _measure_usual_replay() -> bool:
    seconds, size, figures = _replay(empty_board(8, STANDARD_ARMY), 200)
    return report(figures, "under 1.5 s and 2 MB", seconds < 1.5 and size < 2e6)


def _measure_longest_replay() -> bool:
    _, size, figures = _replay(empty_board(16, LARGEST_ARMY), 2000)
    peak = _peak_megabytes()
    return report(
        f"{figures}; this whole process peaked at {peak:.0f} MB",
        "within the 10 MiB upload limit and 150 MB of memory",
        size <= UPLOAD_LIMIT and peak < 150,
    )


def main() -> int:
    verdicts = [_measure_board(), _measure_usual_replay(), _measure_longest_replay()]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
