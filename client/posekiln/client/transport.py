"""What the blocking and the asyncio channel have in common."""

import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import grpc
from google.protobuf.descriptor import Descriptor
from google.protobuf.descriptor_pb2 import MethodOptions

from posekiln.core.errors import PosekilnError, Reason, error_for
from posekiln.core.formats.wire_errors import DETAILS_HEADER, reason_in
from posekiln.core.process import defaults

CHANNEL_OPTIONS = (
    ("grpc.max_receive_message_length", 256 * 2**20),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.keepalive_time_ms", 30_000),  # else a stream from a dead machine would hang
    # Otherwise a new channel would inherit an earlier channel's connection and back-off.
    ("grpc.use_local_subchannel_pool", 1),
)

_REASONS_OF_GRPC = {
    grpc.StatusCode.UNAVAILABLE: Reason.SERVER_UNAVAILABLE,
    grpc.StatusCode.CANCELLED: Reason.SERVER_UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED: Reason.DEADLINE_EXCEEDED,
    grpc.StatusCode.RESOURCE_EXHAUSTED: Reason.LIMIT_EXCEEDED,
}


class Transport:
    def __init__(
        self,
        server: str = defaults.SERVER,
        *,
        token: str | None = None,
        tls: bool = False,
        tls_ca: str | Path | None = None,
        timeout: float = defaults.CALL_TIMEOUT_SECONDS,
        transfer_timeout: float = 600,
        retries: int = 4,
    ) -> None:
        """Prepare to call `server`, a "HOST:PORT". It connects at the first call.

        `token` is a bearer JWT; assign to the attribute to refresh it. `tls` trusts the usual
        roots, and `tls_ca` a PEM file instead. `timeout` is a call's default deadline in seconds,
        retries included; `transfer_timeout` is that of an upload, or of a stream that has an end.
        A call that is safe to repeat is tried up to `retries` more times while unavailable.
        """
        self.server = server
        self.token = token
        self.timeout = timeout
        self.transfer_timeout = transfer_timeout
        self.retries = retries
        roots = Path(tls_ca).read_bytes() if tls_ca else None
        self._credentials = grpc.ssl_channel_credentials(roots) if tls or tls_ca else None
        self._channel: Any = None
        self._stubs: dict[Descriptor, Any] = {}

    def _open(self, module: Any) -> Any:
        """Return the channel, opening it with `grpc` or `grpc.aio` if need be."""
        if self._channel is None:
            self._channel = (
                module.secure_channel(self.server, self._credentials, CHANNEL_OPTIONS)
                if self._credentials
                else module.insecure_channel(self.server, CHANNEL_OPTIONS)
            )
        return self._channel

    def _stub(self, module: Any, request: Any, response_class: Any) -> Any:
        if request.DESCRIPTOR not in self._stubs:
            method = _method_taking(request.DESCRIPTOR)
            channel = self._open(module)
            make = channel.unary_stream if method.server_streaming else channel.unary_unary
            self._stubs[request.DESCRIPTOR] = make(
                f"/{method.containing_service.full_name}/{method.name}",
                request_serializer=type(request).SerializeToString,
                response_deserializer=response_class.FromString,
            )
        return self._stubs[request.DESCRIPTOR]

    def _detach(self) -> Any:
        channel, self._channel, self._stubs = self._channel, None, {}
        return channel

    def _metadata(self) -> tuple[tuple[str, str], ...]:
        token = (self.token or "").strip()
        if not (token.isascii() and token.isprintable()):
            raise Reason.INVALID_TOKEN.error("The token holds characters that no JWT has.")
        return (("authorization", f"Bearer {token}"),) if token else ()

    def _retry_delays(self, request: Any, repeatable: bool) -> Iterator[float]:
        """Yield how long to wait before each retry."""
        level = _method_taking(request.DESCRIPTOR).GetOptions().idempotency_level
        if repeatable or level == MethodOptions.NO_SIDE_EFFECTS:
            for attempt in range(self.retries):
                yield min(0.1 * 2**attempt, 2) * random.uniform(0.8, 1.2)

    def _as_error(self, error: Any) -> PosekilnError:
        code, text = error.code(), error.details() or ""
        details = dict(tuple(error.trailing_metadata() or ())).get(DETAILS_HEADER)
        if details and (reason := reason_in(details)):
            return error_for(code.value[0], reason, text)
        reason = _REASONS_OF_GRPC.get(code, Reason.INTERNAL)
        if code is grpc.StatusCode.CANCELLED:
            return reason.error(f"{self.server} is overloaded or stopping, and cancelled the call.")
        if reason is Reason.SERVER_UNAVAILABLE:
            return reason.error(
                f"No posekiln answers at {self.server}. Is `posekiln up` running, and does it "
                f"{'use' if self._credentials else 'do without'} TLS? ({text})"
            )
        if reason is Reason.DEADLINE_EXCEEDED:
            return reason.error(f"{self.server} did not answer in time.")
        return error_for(code.value[0], reason.value, f"{self.server}: {code.name}: {text}")


@cache
def _method_taking(request: Descriptor) -> Any:
    """Find the RPC that takes this request type. Both are declared in the same .proto file."""
    services = request.file.services_by_name.values()
    return next(m for service in services for m in service.methods if m.input_type is request)
