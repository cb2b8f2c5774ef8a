"""Evening out the ways in which people type and save the same text."""

import math
import re
import unicodedata

from charset_normalizer import from_bytes

from chessling.refusal import Malformed

MAX_TYPED = 2000
"""Room for the longest set-up: 128 pieces, each named in full."""

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1250"]
_INVISIBLE = re.compile("[\0-\b\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_DASH = re.compile("[‐‑‒–—−]")


class TextTooLong(Malformed):
    most: int = MAX_TYPED


class NotText(Malformed):
    pass


def bounded(text: str) -> str:
    """Every reader of a person's text starts here, so that none works on one of any length."""
    if len(text) > MAX_TYPED:
        raise TextTooLong
    return text


def plain(text: str) -> str:
    """Without accents, invisible characters, full-width forms, long dashes or stray spaces."""
    if not bounded(text).isascii():
        # Letter by letter, since sorting a run of accents takes quadratic time.
        letters = "".join(unicodedata.normalize("NFKD", letter) for letter in text)
        kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
        text = _DASH.sub("-", "".join(kept))
    return " ".join(text.split())


def fold(text: str) -> str:
    return plain(text).lower()


def visible(text: str) -> str:
    """Without the control and zero-width characters that editors and web pages leave behind."""
    return _INVISIBLE.sub("", text)


def decode(data: bytes) -> str:
    """Read a file in a Unicode encoding, or else in the code page of Czech Windows."""
    # Moves and tokens look like noise to a judge of prose, so it is given next to nothing to judge.
    # The byte order mark then decides, and after that whether the bytes are valid UTF-8.
    match = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise NotText
    return str(match)
