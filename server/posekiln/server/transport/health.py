"""The gRPC health service. The server is SERVING while Redis answers."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import Any

from grpc_health.v1 import health_pb2 as api
from grpc_health.v1.health_pb2 import HealthCheckResponse as _Response

from posekiln.core.errors import NotFoundError, PosekilnError, Reason, quoted
from posekiln.server import metrics
from posekiln.server.access.callers import Caller
from posekiln.server.transport.methods import costs, needs_no_token
from posekiln.store.connection import Connection
from posekiln.store.jobs import JobStore

LIVENESS = "liveness"
"""A service name that stays SERVING without Redis: a restart would only lose the cache."""

_PROBE_SECONDS = 0.5

log = logging.getLogger(__name__)


class Health:
    """The standard service grpc.health.v1.Health."""

    DESCRIPTOR: Any = api.DESCRIPTOR.services_by_name["Health"]

    def __init__(self, connection: Connection, jobs: JobStore, services: Iterable[str]) -> None:
        self.ready = asyncio.Event()
        self._connection = connection
        self._jobs = jobs
        self._names = ["", *services]
        self._statuses: dict[str, Any] = {LIVENESS: _Response.SERVING}
        self._changed = asyncio.Event()
        self._is_stopping = False
        self._report(serving=False)

    @costs(1)
    @needs_no_token
    async def Check(self, request: api.HealthCheckRequest, caller: Caller) -> _Response:  # noqa: N802
        if request.service not in self._statuses:
            raise NotFoundError(
                "SERVICE_NOT_FOUND", f"There is no service {quoted(request.service)}."
            )
        return _Response(status=self._statuses[request.service])

    @costs(1)
    @needs_no_token
    async def List(self, request: Any, caller: Caller) -> Any:  # noqa: N802
        statuses = {name: _Response(status=status) for name, status in self._statuses.items()}
        return api.HealthListResponse(statuses=statuses)  # type: ignore[attr-defined]

    @costs(1, per_message=1)
    @needs_no_token
    async def Watch(  # noqa: N802
        self, request: api.HealthCheckRequest, caller: Caller
    ) -> AsyncIterator[_Response]:
        sent = None
        while True:
            changed, is_last = self._changed, self._is_stopping
            status = self._statuses.get(request.service, _Response.SERVICE_UNKNOWN)
            if status != sent:
                yield _Response(status=(sent := status))
            if is_last:  # it would otherwise hold up the server's stop
                raise Reason.SERVER_UNAVAILABLE.error("The server is stopping.")
            await changed.wait()

    async def follow_store(self) -> None:
        """Probe until cancelled. Raise if the store is too old, or its data too new."""
        was_serving = None
        while True:
            problem = await self._probe()
            if was_serving != (serving := problem is None):
                self._report(serving)
                if problem:
                    log.warning("Waiting for the store. %s", problem)
                elif was_serving is not None:
                    log.info("The store answers.")
            if was_serving := serving:
                self.ready.set()
            await asyncio.sleep(_PROBE_SECONDS)

    def stop(self) -> None:
        self._is_stopping = True
        self._names.append(LIVENESS)
        self._report(serving=False)

    async def _probe(self) -> str | None:
        try:
            await self._connection.check()
        except PosekilnError as error:
            if error.reason in (Reason.NEWER_FORMAT, Reason.INVALID_SETTINGS):
                raise
            return error.message
        with suppress(PosekilnError, TimeoutError):  # a busy store is still serving
            async with asyncio.timeout(_PROBE_SECONDS):
                metrics.QUEUE_DEPTH.set(await self._jobs.queue_depth())
        return None

    def _report(self, serving: bool) -> None:
        metrics.STORE_UP.set(serving)
        status = _Response.SERVING if serving and not self._is_stopping else _Response.NOT_SERVING
        self._statuses |= dict.fromkeys(self._names, status)
        self._changed.set()
        self._changed = asyncio.Event()
