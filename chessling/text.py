"""Evening out the ways in which people type and save the same text."""

import codecs
import unicodedata

from chessling.refusal import Malformed

MAX_TYPED = 2000
"""Room for the longest set-up: 128 pieces, each named in full."""

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class TextTooLong(Malformed):
    most: int = MAX_TYPED


def bounded(text: str) -> str:
    """Every reader of a person's text starts here, so that none works on one of any length."""
    if len(text) > MAX_TYPED:
        raise TextTooLong
    return text


def plain(text: str) -> str:
    """Without accents, invisible characters, full-width forms or stray spaces."""
    # Letter by letter, since sorting a run of accents takes quadratic time.
    letters = "".join(unicodedata.normalize("NFKD", letter) for letter in bounded(text))
    visible = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join("".join(visible).split())


def fold(text: str) -> str:
    return plain(text).lower()


def decode(data: bytes) -> str:
    """Read a file in a Unicode encoding, or else in the code page of Czech Windows."""
    # Some Windows tools still end a file with Ctrl-Z.
    return _decode(data).rstrip("\x1a\0")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1250", errors="replace")
