"""An animated GIF, written a frame at a time. `Image.save` would hold every frame in memory."""

import struct
from collections.abc import Iterable, Iterator

from PIL import GifImagePlugin, Image, ImageChops

from rendering.palette import SPARE_INDEX

_HAS_256_COLORS = 0xF7
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_KEEP_FRAME = 1
_END = b";"
_IS_NONZERO = [0] + [255] * 255


def encode_gif(frames: Iterable[tuple[Image.Image, int]], palette: bytes) -> Iterator[bytes]:
    """The file in parts, from frames of one size and palette, each with its milliseconds."""
    previous = None
    for frame, duration in frames:
        if previous is None:
            yield _header(frame.size, palette)
        yield from GifImagePlugin.getdata(
            frame if previous is None else _changes(previous, frame),
            duration=duration,
            disposal=_KEEP_FRAME,
            transparency=None if previous is None else SPARE_INDEX,
        )
        previous = frame
    yield _END


def _header(size: tuple[int, int], palette: bytes) -> bytes:
    screen = struct.pack("<HHBBB", *size, _HAS_256_COLORS, 0, 0)
    return b"GIF89a" + screen + palette.ljust(3 * 256, b"\0") + _LOOP_FOR_EVER


def _changes(previous: Image.Image, frame: Image.Image) -> Image.Image:
    """The frame, transparent wherever it repeats the previous one."""
    changed = ImageChops.difference(previous, frame).point(_IS_NONZERO, "1")
    changes = Image.new("P", frame.size, SPARE_INDEX)
    changes.paste(frame, mask=changed)
    return changes
