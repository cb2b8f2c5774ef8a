"""A whole game as an animation."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from PIL.Image import Image

from chessling import Action, Position
from chessling.game.turn import replay
from rendering.board import draw_board
from rendering.counter import with_counter
from rendering.gif import encode_gif
from rendering.palette import palette
from rendering.scene import Scene
from rendering.themes import Theme

_LARGE, _SMALL = 480, 320
"""Pixels along the board."""
_LONGEST_GAME_DRAWN_LARGE = 600
_FIRST_MS, _LAST_MS = 1000, 4000
_SLOWEST_MS, _FASTEST_MS = 800, 200
_WHOLE_GAME_MS = 100_000
"""Longer games are played faster, to come near this."""


def replay_gif(
    start: Position,
    actions: Iterable[Action],
    *,
    result: str | None,
    theme: Theme = Theme.WOOD,
    max_bytes: int,
) -> bytes:
    """A numbered frame a turn. To fit `max_bytes` the picture shrinks, then turns are skipped.

    Raises `ValueError` if there is no room even for the final position.
    """
    kinds = start.pieces_in_hand
    scenes = [Scene(position, last, kinds, theme) for position, last in replay(start, actions)]
    scenes[-1] = replace(scenes[-1], result=result)
    for turns, pixels in _plans(range(len(scenes))):
        if gif := _joined(encode_gif(_frames(scenes, turns, pixels), palette(theme)), max_bytes):
            return gif
    raise ValueError(f"No replay fits in {max_bytes} bytes")


def _plans(turns: range) -> Iterator[tuple[range, int]]:
    """Which turns to show and how large, from the best replay to the smallest."""
    if len(turns) <= _LONGEST_GAME_DRAWN_LARGE:
        yield turns, _LARGE
    yield turns, _SMALL
    while len(turns) > 1:
        # Counting from the end keeps the result; an odd step keeps both sides' turns.
        turns = turns[::-3][::-1]
        yield turns, _SMALL


def _frames(scenes: list[Scene], turns: range, pixels: int) -> Iterator[tuple[Image, int]]:
    pace = max(_FASTEST_MS, min(_SLOWEST_MS, _WHOLE_GAME_MS // len(turns)))
    pauses = {turns[0]: _FIRST_MS, turns[-1]: _LAST_MS}
    for turn in turns:
        frame = with_counter(draw_board(scenes[turn], pixels), scenes[turn].theme, turn, turns[-1])
        yield frame, pauses.get(turn, pace)


def _joined(parts: Iterable[bytes], max_bytes: int) -> bytes | None:
    """Returns None as soon as the parts outgrow `max_bytes`."""
    whole = bytearray()
    for part in parts:
        whole += part
        if len(whole) > max_bytes:
            return None
    return bytes(whole)
