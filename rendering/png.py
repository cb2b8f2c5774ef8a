"""Writing PNG files."""

import struct
from io import BytesIO

from PIL.Image import Image

try:
    # Compression is most of the cost of a picture, and this does it five times as fast.
    from isal import isal_zlib as zlib
except ImportError:  # It has no wheels for 32-bit machines.
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS_INDEXED = bytes([8, 3, 0, 0, 0])


def indexed_png(image: Image) -> bytes:
    """A palette image, compressed in one call, during which other threads run."""
    # Cropping from outside puts a zero before each row, which PNG reads as "no filter".
    rows = image.crop((-1, 0, *image.size)).tobytes()
    chunks = (
        _chunk(b"IHDR", struct.pack(">II", *image.size) + _EIGHT_BITS_INDEXED),
        _chunk(b"PLTE", bytes(image.getpalette() or ())),
        _chunk(b"IDAT", zlib.compress(rows, 1)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def rgb_png(image: Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
