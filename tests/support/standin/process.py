"""The real `chessling` command, pointed at the stand-in."""

import asyncio
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.support.standin.discord import TOKEN

CHESSLING = Path(sys.executable).with_name("chessling")
_START_SECONDS = 60
_ORPHANED_WORKER = re.compile(
    r"Traceback .*\n( .*\n)* .*pickle\.load\(from_parent\)\n( .*\n)?EOFError: Ran out of input\n"
)
"""Python prints this if a test kills the bot while it starts a worker. That is no fault."""


def environment(discord, database_url, **settings):
    """Always on loopback, whatever the developer's own environment says."""
    return {
        **os.environ,
        "DISCORD_TOKEN": TOKEN,
        "DISCORD_API_URL": f"{discord.url}/api/v10",
        "DISCORD_GATEWAY_URL": discord.gateway.url,
        "DATABASE_URL": database_url,
        **{name.upper(): str(value) for name, value in settings.items()},
    }


def run_after(setup):
    """The command for a bot that first runs these lines of Python, which may change its limits."""
    return sys.executable, "-c", f"{setup}\nfrom bot.cli import main\nmain()", "run"


class BotProcess:
    def __init__(self, discord, database_url, folder, command=(CHESSLING, "run"), **settings):
        self._discord, self._folder, self._command = discord, folder, command
        self._environment = environment(discord, database_url, **settings)
        self._log = folder / f"bot-{id(self)}.log"
        self.process = None

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def log(self):
        return _ORPHANED_WORKER.sub("", self._log.read_text())

    def listening_ports(self):
        connections = psutil.Process(self.process.pid).net_connections()
        return [each.laddr.port for each in connections if each.status == psutil.CONN_LISTEN]

    async def launch(self):
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, env=self._environment, cwd=self._folder, stdout=log, stderr=log
            )

    async def start(self):
        await self.launch()
        connected = asyncio.create_task(self._discord.gateway.identified.get())
        exited = asyncio.create_task(self.process.wait())
        done, pending = await asyncio.wait(
            [connected, exited], timeout=_START_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        for task in pending:
            task.cancel()
        assert connected in done, self.log

    async def kill(self, with_signal=signal.SIGKILL):
        with suppress(ProcessLookupError):
            self.process.send_signal(with_signal)
        return await self.process.wait()
