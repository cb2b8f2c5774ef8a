"""Writing PNG files."""

import struct

from PIL.Image import Image

try:
    # Compression is most of the cost of a picture, and this does it five times as fast.
    from isal import isal_zlib as zlib
except ImportError:  # It comes with the extra `fast`.
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB, _INDEXED = 2, 3


def indexed_png(image: Image) -> bytes:
    # Each row is padded with a zero, which PNG reads as "no filter" for the next.
    rows = b"\0" + memoryview(image.tobytes("raw", "P", image.width + 1))[:-1]
    return _png(image, _INDEXED, rows, _chunk(b"PLTE", bytes(image.getpalette() or ())))


def rgb_png(image: Image) -> bytes:
    pixels, stride = image.tobytes(), 3 * image.width
    rows = b"".join(b"\0" + pixels[at : at + stride] for at in range(0, len(pixels), stride))
    return _png(image, _RGB, rows)


def _png(image: Image, color_type: int, rows: bytes, palette: bytes = b"") -> bytes:
    """Compressed in one call, during which other threads run."""
    header = _chunk(b"IHDR", struct.pack(">II5B", *image.size, 8, color_type, 0, 0, 0))
    data = _chunk(b"IDAT", zlib.compress(rows, 1))
    return b"".join((_SIGNATURE, header, palette, data, _chunk(b"IEND", b"")))


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
