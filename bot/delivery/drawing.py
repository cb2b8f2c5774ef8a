"""Making files without holding up other games."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from bot.ui.screen import Upload, Urgency

_REST_PER_SECOND_OF_WORK = 3


class _Drawer:
    """A thread that rests between pictures, because drawing slows the event loop down."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._rested_at = 0.0

    async def draw(self, make: Callable[[], bytes]) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._draw, make)

    def _draw(self, make: Callable[[], bytes]) -> bytes:
        time.sleep(max(0, self._rested_at - time.perf_counter()))
        began = time.thread_time()
        data = make()
        worked = time.thread_time() - began
        self._rested_at = time.perf_counter() + _REST_PER_SECOND_OF_WORK * worked
        return data


_FOR_BOARDS, _FOR_THE_REST = _Drawer(), _Drawer()


async def make_file(upload: Upload) -> bytes:
    if upload.urgency is Urgency.AT_ONCE:
        return upload.make()
    return await (_FOR_BOARDS if upload.urgency is Urgency.LIVE else _FOR_THE_REST).draw(
        upload.make
    )
