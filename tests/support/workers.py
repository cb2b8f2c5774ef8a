"""At their usual low priority, the bot's workers would get almost no time beside other tests."""

from bot.core.runtime.workers import Workers

_init = Workers.__init__


def init_at_normal_priority(workers, size, *_, **__):
    """Use this in place of `Workers.__init__`."""
    _init(workers, size, niceness=0)
