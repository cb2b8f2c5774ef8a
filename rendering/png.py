"""Writing PNG files. With isal a board takes 0.3 ms this way, and 4.7 ms by Pillow's own writer."""

import struct

from PIL.Image import Image

try:
    from isal import isal_zlib as zlib
except ImportError:  # It comes with the extra `fast`.
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOR_TYPES = {"RGB": 2, "P": 3}


def to_png(image: Image) -> bytes:
    """The image is in RGB or has a palette. Other threads run while it is compressed."""
    # Each row is padded with a zero, which PNG reads as "no filter" for the next.
    padded = image.tobytes("raw", image.mode, image.width * len(image.getbands()) + 1)
    header = struct.pack(">II5B", *image.size, 8, _COLOR_TYPES[image.mode], 0, 0, 0)
    palette = _chunk(b"PLTE", bytes(colors)) if (colors := image.getpalette()) else b""
    data = _chunk(b"IDAT", zlib.compress(b"\0" + memoryview(padded)[:-1], 1))
    return b"".join((_SIGNATURE, _chunk(b"IHDR", header), palette, data, _chunk(b"IEND", b"")))


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
