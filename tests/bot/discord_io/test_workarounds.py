"""Memory comes back, although full collections are rare."""

import io
import weakref

from bot.discord_io.workarounds import FileInMemory


def test_a_sent_picture_is_freed_without_the_collector():
    file = FileInMemory(io.BytesIO(b"picture"), "board.png")
    buffer = weakref.ref(file.fp)
    file.close()
    del file
    assert buffer() is None
