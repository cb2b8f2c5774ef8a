"""`/healthz` and `/metrics` over HTTP."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.discord_io.client import Bot
from storage.engine.driver import StorageError


@asynccontextmanager
async def serve_monitoring(bot: Bot, host: str, port: int) -> AsyncIterator[None]:
    app = bot.app

    async def health(_: web.Request) -> web.Response:
        wanted = set(bot.shard_ids or range(bot.shard_count or 1))
        problems = [f"shard {n} is not connected" for n in wanted - app.downtime.connected]
        problems += [
            f"shard {n} has no heartbeat: the gateway is silent or the database cannot be written"
            for n in app.downtime.connected.difference(app.downtime.up.ids)
        ]
        try:
            await app.db.tables()
        except StorageError as error:
            problems.append(f"the database is {error.fault.value}")
        status = HTTPStatus.SERVICE_UNAVAILABLE if problems else HTTPStatus.OK
        return web.Response(status=status, text="\n".join(problems or ["ok"]) + "\n")

    async def metrics(_: web.Request) -> web.Response:
        with suppress(StorageError):  # The other figures are still needed if this one fails.
            app.metrics.ongoing_games.set(await app.service.games.count_ongoing())
        pools = app.live_workers, app.background_workers, app.service.review_queue.workers
        app.metrics.computer_queue.set(sum(pool.queued for pool in pools))
        body = generate_latest(app.metrics.registry)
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
