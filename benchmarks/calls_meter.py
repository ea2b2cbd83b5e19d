"""Measures the CPU that processes spend on a call, with h2load as the client."""

import re
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field

import grpc
import psutil

_PREFIX = struct.Struct(">?I")  # before each gRPC message: compressed, and its size


@dataclass
class Meter:
    """One call to one server. `processes` are all that work on it."""

    address: str
    processes: Sequence[psutil.Process]
    method: str
    request: bytes
    token: str = ""
    samples: list[float] = field(default_factory=list)
    """CPU seconds a call, one for each turn."""

    def replies(self) -> list[bytes]:
        with grpc.insecure_channel(self.address) as channel:
            call = channel.unary_stream(self.method)  # on the wire, a unary call is one too
            return list(call(self.request, 60, self._headers(), wait_for_ready=True))

    def take_turn(self, seconds: float, in_flight: int) -> None:
        """Add a sample of about this much CPU time."""
        calls = round(seconds / self.samples[-1]) if self.samples else 0
        calls = max(calls, 4 * in_flight, 100 * (not self.samples))
        size = sum(_PREFIX.size + len(reply) for reply in self.replies())
        before = self._cpu_seconds()
        report = self._h2load(calls, in_flight)
        self.samples.append(max(self._cpu_seconds() - before, 0.01) / calls)
        # h2load counts a call that fails in gRPC's terms as a success. Such a call has no data.
        if f"({calls * size}) data" not in report or not re.search(rf"\b{calls} succeeded", report):
            raise RuntimeError(f"Calls to {self.method} failed:\n{report}")

    def _headers(self) -> list[tuple[str, str]]:
        return [("authorization", f"Bearer {self.token}")] if self.token else []

    def _cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def _h2load(self, calls: int, in_flight: int) -> str:
        headers = [("content-type", "application/grpc"), ("te", "trailers"), *self._headers()]
        with tempfile.NamedTemporaryFile() as body:
            body.write(_PREFIX.pack(False, len(self.request)) + self.request)
            body.flush()
            command = ["h2load", f"-n{calls}", f"-m{in_flight}", "-d", body.name]
            command += [f"--header={name}: {value}" for name, value in headers]
            command += [f"http://{self.address}{self.method}"]
            return subprocess.run(command, capture_output=True, text=True, check=True).stdout
