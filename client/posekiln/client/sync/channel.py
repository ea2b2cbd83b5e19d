# Generated from aio/channel.py. Do not edit.
"""Makes calls, with deadlines, retries and typed errors."""

import time
from collections.abc import Generator
from time import monotonic
from typing import Self, TypeVar

import grpc
from google.protobuf.message import Message
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from posekiln.client.transport import Transport
from posekiln.core.errors import UnavailableError

Response = TypeVar("Response", bound=Message)


class Channel(Transport):
    def close(self) -> None:
        if channel := self._detach():
            channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def is_serving(self, *, timeout: float | None = None) -> bool:
        """Ask gRPC health: False while the server cannot reach its store, or is stopping."""
        response = self._call(HealthCheckRequest(), HealthCheckResponse, timeout)
        return response.status == HealthCheckResponse.SERVING

    def _call(
        self,
        request: Message,
        response_class: type[Response],
        timeout: float | None,
        *,
        repeatable: bool = False,
    ) -> Response:
        """Make a unary call. One that only reads, or is `repeatable`, is retried."""
        stub = self._stub(grpc, request, response_class)
        deadline = monotonic() + (self.timeout if timeout is None else timeout)
        delays = self._retry_delays(request, repeatable)
        while True:
            try:
                response: Response = stub(
                    request, timeout=deadline - monotonic(), metadata=self._metadata()
                )
                return response
            except grpc.RpcError as failure:
                error = self._as_error(failure)
            delay = next(delays, None) if isinstance(error, UnavailableError) else None
            if delay is None or monotonic() + delay >= deadline:
                raise error
            self._sleep(delay)

    def _stream(
        self, request: Message, response_class: type[Response], timeout: float | None
    ) -> Generator[Response]:
        """Yield a stream's responses. Closing the generator cancels the call."""
        stub = self._stub(grpc, request, response_class)
        call = stub(request, timeout=timeout, metadata=self._metadata())
        try:
            for response in call:
                yield response
        except grpc.RpcError as failure:
            raise self._as_error(failure) from None
        finally:
            call.cancel()

    def _sleep(self, seconds: float) -> None:
        time.sleep(seconds)
