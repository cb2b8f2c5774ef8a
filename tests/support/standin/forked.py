"""`chessling run` in a process of its own that need not import everything again.

Importing is most of a start, and the tests start the bot a hundred times.
"""

import asyncio
import math
import multiprocessing
import os
import sys
import warnings
from functools import cache

from bot.cli import main
from bot.core import admission
from bot.core.runtime.workers import Workers
from bot.discord_io.client import draw_usual_pieces
from bot.locales import LANGUAGES, words_for
from bot.web import assets
from tests.support.standin.process import BotProcess
from tests.support.workers import init_at_normal_priority

_OUR_MODULES = r"(bot|chessling|rendering|storage)(\.|$)"
_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([__name__, "bot.cli.commands", "bot.cli.run"])
draw_usual_pieces()
assets.build = cache(assets.build)
assets.build()
for _language in LANGUAGES:
    words_for(_language)


class ForkedBot(BotProcess):
    async def launch(self):
        self._log.touch()
        child = _CONTEXT.Process(target=_run, args=(self._environment, self._folder, self._log))
        await asyncio.to_thread(child.start)
        self.process = _Child(child)


class _Child:
    """Stands where an asyncio subprocess would."""

    def __init__(self, child):
        self._child, self.pid = child, child.pid

    def send_signal(self, number):
        if self._child.is_alive():
            os.kill(self.pid, number)

    async def wait(self):
        while self._child.is_alive():
            await asyncio.sleep(0.01)
        return self._child.exitcode


def _run(environment, folder, log):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    with log.open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    for category in (DeprecationWarning, PendingDeprecationWarning):
        warnings.filterwarnings("error", category=category, module=_OUR_MODULES)
    # A busy test machine makes the event loop late. That must not make the bot refuse anyone,
    # neither all users for overload nor those who send requests fast.
    admission._LAG_OF_AN_OVERLOAD = admission._FASTER_THAN_A_HAND = math.inf
    Workers.__init__ = init_at_normal_priority
    sys.argv = ["chessling", "run"]
    main()
