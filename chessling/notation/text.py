"""Evening out the ways in which people type and save the same text."""

import math
import re
import unicodedata

from charset_normalizer import from_bytes

from chessling.refusal import Malformed

MAX_TYPED = 2000
"""This is room for the longest set-up: 128 pieces, each named in full."""

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1250", "cp1252", "latin_1"]
"""Unicode, and the code pages of Czech and English Windows. Latin-1 can read any bytes at all.

Without a byte order mark each of them reads ASCII as ASCII, so a wrong guess spoils no move.
"""
_INVISIBLE = re.compile("[\0-\b\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DASH = re.compile("[‐‑‒–—−]")


class TextTooLong(Malformed):
    most: int = MAX_TYPED


def bounded(text: str) -> str:
    """Every reader of a person's text starts here, so that none works on one of any length."""
    if len(text) > MAX_TYPED:
        raise TextTooLong
    return text


def plain(text: str) -> str:
    """Remove accents, invisible characters and stray spaces, and simplify dashes and wide forms."""
    if not bounded(text).isascii():
        # Letter by letter, since sorting a run of accents takes quadratic time.
        letters = "".join(unicodedata.normalize("NFKD", letter) for letter in text)
        kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
        text = _DASH.sub("-", "".join(kept))
    return " ".join(text.split())


def fold(text: str) -> str:
    return plain(text).lower()


def one_line(text: str) -> str:
    """Make a name printable: line breaks and control characters become single spaces."""
    return " ".join("".join(c if c.isprintable() else " " for c in bounded(text)).split())


def visible(text: str) -> str:
    """Remove the control and zero-width characters that editors and web pages leave behind.

    That includes the NUL beside each ASCII letter of UTF-16 that has no byte order mark.
    """
    return _INVISIBLE.sub("", text)


def decode(data: bytes) -> str:
    """Read a file in the encoding that it most likely has. In a code page, that is a guess."""
    # Moves and tokens look like noise to the detector, so no amount of noise may refuse a file.
    # Its own first choice may be a code page for valid UTF-8 with signs such as ♘ and ⩲.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    return str(max(readings, key=lambda reading: reading.multi_byte_usage))
