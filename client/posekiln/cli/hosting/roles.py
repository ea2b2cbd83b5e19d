"""Runs a server, a worker or both in this process, until it is cancelled."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from posekiln.cli.output import print_json
from posekiln.core.process.metrics_port import serving_metrics
from posekiln.core.process.tasks import running
from posekiln.server.settings import ServerSettings, address_of
from posekiln.store.connection import Connection

if TYPE_CHECKING:
    from posekiln.bake_worker.worker import WorkerSettings
    from posekiln.server.runner import RunningServer
    from posekiln.store.embedded.server import EmbeddedStore

log = logging.getLogger(__name__)


@asynccontextmanager
async def hosting(
    connection: Connection, server: ServerSettings | None, worker: "WorkerSettings | None"
) -> "AsyncIterator[RunningServer | None]":
    """The worker outlives the server, since a call that is draining may wait for a bake."""
    async with AsyncExitStack() as stack:
        stack.push_async_callback(connection.close)
        if worker:
            from posekiln.bake_worker.worker import Worker

            await stack.enter_async_context(running(Worker(connection, worker).run()))
        if server:
            from posekiln.server.runner import serving

            yield await stack.enter_async_context(serving(server, connection))
        else:
            yield None


async def run_server(
    connection: Connection,
    server: ServerSettings,
    worker: "WorkerSettings | None" = None,
    *,
    as_json: bool,
) -> None:
    async with hosting(connection, server, worker) as started:
        assert started
        await started.ready.wait()
        gc.freeze()  # or each full collection would stall calls while it scans the modules
        scheme = "https" if server.tls_cert else "http"
        addresses = {"server": server.address(started.port)}
        if started.http_port is not None:
            addresses["http"] = f"{scheme}://{server.address(started.http_port)}"
        if started.metrics_port is not None:
            addresses["metrics"] = f"http://{server.address(started.metrics_port)}/metrics"
        log.info("Serving", extra=addresses | {"redis": connection.address})
        if as_json:
            print_json(addresses)
        await asyncio.Event().wait()


async def run_worker(
    connection: Connection, worker: "WorkerSettings", host: str, metrics_port: int | None
) -> None:
    with serving_metrics(host, metrics_port) as port:
        async with hosting(connection, None, worker):
            addresses = {"redis": connection.address}
            if port is not None:
                addresses["metrics"] = f"http://{address_of(host, port)}/metrics"
            log.info("Waiting for bakes", extra=addresses)
            await asyncio.Event().wait()


async def keep_alive(store: "EmbeddedStore") -> None:
    while True:
        await asyncio.sleep(0.5)
        await asyncio.to_thread(store.tend)
