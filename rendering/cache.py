"""One store for every image that is worth keeping, bounded in bytes and shared by all threads."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import ParamSpec, cast

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL.Image import Image

MAX_BYTES = 16_000_000
_BYTES_PER_ENTRY = 3000
_BYTES_PER_ROW = 8

_P = ParamSpec("_P")


def _bytes_held(image: Image) -> int:
    depth = 1 if len(image.getbands()) == 1 else 4
    return _BYTES_PER_ENTRY + image.height * (_BYTES_PER_ROW + image.width * depth)


images: LRUCache[Hashable, Image] = LRUCache(MAX_BYTES, getsizeof=_bytes_held)
_lock = Lock()


def kept(draw: Callable[_P, Image]) -> Callable[_P, Image]:
    """Remember what `draw` returns. Callers share the image, so they must not change it."""
    return cast("Callable[_P, Image]", cached(images, partial(hashkey, draw), _lock)(draw))
