"""Writing PNG files."""

import struct
import zlib
from io import BytesIO

from PIL.Image import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS_INDEXED = bytes([8, 3, 0, 0, 0])


def indexed_png(image: Image) -> bytes:
    """A palette image, in less time than `Image.save` takes.

    Compression is most of the cost of a turn's picture. A board is long runs of one colour, so
    zlib looks for runs only, and gets all rows in one call, during which other threads run.
    """
    # Cropping from outside puts a zero before each row, which PNG reads as "no filter".
    rows = image.crop((-1, 0, *image.size)).tobytes()
    compressor = zlib.compressobj(strategy=zlib.Z_RLE)
    chunks = (
        _chunk(b"IHDR", struct.pack(">II", *image.size) + _EIGHT_BITS_INDEXED),
        _chunk(b"PLTE", bytes(image.getpalette() or ())),
        _chunk(b"IDAT", compressor.compress(rows) + compressor.flush()),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def rgb_png(image: Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def _chunk(name: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
