"""The fonts. They come from a package, so pictures look the same on every machine."""

from functools import cache, lru_cache
from io import BytesIO

import pymupdf_fonts
from PIL.ImageFont import FreeTypeFont, Layout


@lru_cache(maxsize=4)  # Each size holds its own copy of the file.
def text_font(size: int) -> FreeTypeFont:
    return _load("notosbo", size)


def chess_font(size: int) -> FreeTypeFont:
    return _load("symbol2", size)


def fitted(text: str, size: int, width: float, most_lines: int = 1) -> list[str]:
    """The text broken between words into lines of `width`, with an ellipsis for what is cut."""
    font = text_font(size)
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and len(lines) < most_lines and font.getlength(longer) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return [_shortened(line, font, width) for line in lines]


def _shortened(line: str, font: FreeTypeFont, width: float) -> str:
    if font.getlength(line) <= width:
        return line
    length = 0
    while font.getlength(f"{line[: length + 1]}…") <= width:
        length += 1
    return f"{line[:length].rstrip()}…"


def _load(name: str, size: int) -> FreeTypeFont:
    return FreeTypeFont(BytesIO(_file(name)), size, layout_engine=Layout.BASIC)


@cache
def _file(name: str) -> bytes:
    return bytes(pymupdf_fonts.myfont(name))
