"""The page's files, made once and kept in memory. Their folder is named for their digest."""

import gzip
import io
import json
from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import PurePath
from string import Template
from typing import NamedTuple

from PIL import Image

from bot.locales import LANGUAGES, page_sentences
from chessling.rules.pieces import Color, Kind, Piece
from rendering.sprites import sprite
from rendering.themes import Theme

_PIECE_PIXELS = 160
# On some Windows machines `mimetypes` calls a script plain text, and browsers then refuse it.
_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
    "webp": "image/webp",
}
_PIECES = [Piece(color, kind) for color in Color for kind in Kind]


class Asset(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes


class Assets(NamedTuple):
    version: str
    """The digest of the files. An open page that has another version loads itself again."""
    files: dict[str, Asset]
    """Every file by its path. The page itself has the empty path."""
    visitor_page: Template
    """The page for a public link. Its blanks are filled in for each visit."""


def build() -> Assets:
    contents = dict(_read(files("bot.web") / "static"))
    page = Template(contents.pop("index.html").decode())
    visitor_page = Template(contents.pop("shared.html").decode())
    styles = [contents.pop(path) for path in sorted(contents) if path.endswith(".css")]
    contents["style.css"] = b"".join([*styles, *(rule.encode() for rule in _colors_and_pieces())])
    contents |= {_picture_path(piece): _picture(piece) for piece in _PIECES}
    contents |= {f"icon-{side}.png": _icon(side) for side in (192, 512)}
    for language in LANGUAGES:
        words = {"language": language, "sentences": page_sentences(language)}
        contents[f"words/{language}.json"] = json.dumps(words, ensure_ascii=False).encode()
    version = sha256(b"".join(contents.values())).hexdigest()[:12]
    folder = f"assets/{version}"
    # Without these hints a browser would find the modules one level of imports at a time.
    shared = (path for path in contents if path.startswith(("shell/", "board/", "parts/")))
    preloads = "".join(f'<link rel="modulepreload" href="{folder}/{path}">' for path in shared)
    pages = " ".join(PurePath(path).stem for path in contents if path.startswith("pages/"))
    html = page.substitute(assets=folder, preloads=preloads, pages=pages, version=version).encode()
    assets = {f"{folder}/{path}": _asset(path, body) for path, body in contents.items()}
    visitor_page = Template(visitor_page.safe_substitute(assets=folder))
    return Assets(version, assets | {"": _asset("index.html", html)}, visitor_page)


def _asset(path: str, body: bytes) -> Asset:
    return Asset(_TYPES[path.rpartition(".")[2]], body, gzip.compress(body))


def _read(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _read(entry, f"{prefix}{entry.name}/")
        elif entry.name.rpartition(".")[2] in _TYPES:
            yield prefix + entry.name, entry.read_bytes()


def _colors_and_pieces() -> Iterator[str]:
    """The page takes these from the code that draws Discord's boards, so both look alike."""
    for theme in Theme:
        colors = theme.colors._asdict().items()
        variables = (f"--{name}: rgb{rgb};" for name, rgb in colors if isinstance(rgb, tuple))
        yield f'[data-theme="{theme.value}"] {{ {" ".join(variables)} }}\n'
    for piece in _PIECES:
        picture = f'url("{_picture_path(piece)}")'
        yield f'[data-piece="{piece.letter}"] {{ background-image: {picture}; }}\n'


def _picture_path(piece: Piece) -> str:
    return f"pieces/{piece.color.value}{piece.kind.value}.webp"


def _picture(piece: Piece) -> bytes:
    sprite(piece, _PIECE_PIXELS).save(file := io.BytesIO(), "webp", quality=85)
    return file.getvalue()


def _icon(side: int) -> bytes:
    """The icon for a phone's home screen. A phone may crop it to a circle, so it has a margin."""
    icon = Image.new("RGB", (side, side), Theme.WOOD.colors.dark)
    knight = sprite(Piece(Color.WHITE, Kind.KNIGHT), side * 3 // 4)
    icon.paste(knight, (side // 8, side // 8), knight)
    icon.save(file := io.BytesIO(), "png")
    return file.getvalue()
