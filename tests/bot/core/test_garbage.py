"""Memory comes back, although the garbage collector avoids long pauses."""

import asyncio
import gc
import io
import sys
import weakref

from bot.core.runtime.garbage import collecting_in_small_steps
from bot.discord_io.workarounds import FileInMemory
from tests.support.standin.tables import until


class Cycle:
    def __init__(self):
        self.itself = self


async def test_cycles_that_outlive_a_step_are_freed_once_memory_grows():
    with collecting_in_small_steps():
        cycles = [Cycle() for _ in range(sys.getallocatedblocks() // 100)]
        first = weakref.ref(cycles[0])
        await asyncio.sleep(0.25)
        cycles = [Cycle() for _ in range(sys.getallocatedblocks() // 4)]
        await until(lambda: first() is None)
    gc.unfreeze()
    assert gc.isenabled()


def test_a_sent_picture_is_freed_without_the_collector():
    file = FileInMemory(io.BytesIO(b"picture"), "board.png")
    buffer = weakref.ref(file.fp)
    file.close()
    del file
    assert buffer() is None
