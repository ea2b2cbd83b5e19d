"""Makes calls, with deadlines, retries and typed errors."""

import asyncio
from collections.abc import AsyncGenerator
from time import monotonic
from typing import Self, TypeVar

import grpc
from google.protobuf.message import Message
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from posekiln.client.transport import Transport
from posekiln.core.errors import UnavailableError

Response = TypeVar("Response", bound=Message)


class AsyncChannel(Transport):
    async def close(self) -> None:
        if channel := self._detach():
            await channel.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def is_serving(self, *, timeout: float | None = None) -> bool:
        """Ask gRPC health: False while the server cannot reach its store, or is stopping."""
        response = await self._call(HealthCheckRequest(), HealthCheckResponse, timeout)
        return response.status == HealthCheckResponse.SERVING

    async def _call(
        self,
        request: Message,
        response_class: type[Response],
        timeout: float | None,
        *,
        repeatable: bool = False,
    ) -> Response:
        """Make a unary call. One that only reads, or is `repeatable`, is retried."""
        stub = self._stub(grpc.aio, request, response_class)
        deadline = monotonic() + (self.timeout if timeout is None else timeout)
        delays = self._retry_delays(request, repeatable)
        while True:
            try:
                response: Response = await stub(
                    request, timeout=deadline - monotonic(), metadata=self._metadata()
                )
                return response
            except grpc.RpcError as failure:
                error = self._as_error(failure)
            delay = next(delays, None) if isinstance(error, UnavailableError) else None
            if delay is None or monotonic() + delay >= deadline:
                raise error
            await self._sleep(delay)

    async def _stream(
        self, request: Message, response_class: type[Response], timeout: float | None
    ) -> AsyncGenerator[Response]:
        """Yield a stream's responses. Closing the generator cancels the call."""
        stub = self._stub(grpc.aio, request, response_class)
        call = stub(request, timeout=timeout, metadata=self._metadata())
        try:
            async for response in call:
                yield response
        except grpc.RpcError as failure:
            raise self._as_error(failure) from None
        finally:
            call.cancel()

    async def _sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
