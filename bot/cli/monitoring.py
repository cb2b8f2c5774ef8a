"""`/healthz` and `/metrics` over HTTP."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.app import Bot
from bot.core.admission import Admission
from bot.core.runtime.metrics import Metrics
from bot.core.runtime.workers import TurnWorkers, Workers
from bot.play.service.games import Games
from bot.play.uptime.downtime import Downtime
from bot.study.service.review_queue import ReviewQueue
from storage.engine.driver import StorageError


@asynccontextmanager
async def serve_monitoring(bot: Bot, host: str, port: int) -> AsyncIterator[None]:
    parts = bot.parts
    downtime, figures = parts[Downtime], parts[Metrics]

    async def health(_: web.Request) -> web.Response:
        wanted = set(bot.shard_ids or range(bot.shard_count or 1))
        problems = [f"shard {n} is not connected" for n in wanted - downtime.connected]
        problems += [
            f"shard {n} has no heartbeat: the gateway is silent or the database cannot be written"
            for n in downtime.connected.difference(downtime.up.ids)
        ]
        try:
            await bot.db.tables()
        except StorageError as error:
            problems.append(f"the database is {error.fault.value}")
        status = HTTPStatus.SERVICE_UNAVAILABLE if problems else HTTPStatus.OK
        return web.Response(status=status, text="\n".join(problems or ["ok"]) + "\n")

    async def metrics(_: web.Request) -> web.Response:
        with suppress(StorageError):  # The other figures are still needed if this one fails.
            figures.ongoing_games.set(await parts[Games].count_ongoing())
        pools = parts[TurnWorkers], parts[Workers], parts[ReviewQueue].workers
        figures.computer_queue.set(sum(pool.queued for pool in pools))
        figures.overloaded.set(parts[Admission].is_overloaded)
        body = generate_latest(figures.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    site = web.Application()
    site.add_routes([web.get("/healthz", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        yield
    finally:
        await runner.cleanup()
