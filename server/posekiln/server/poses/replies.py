"""Gathers placed spawns into the bytes of a reply."""

from functools import lru_cache

from posekiln.core.errors import PosekilnError
from posekiln.core.formats import wire
from posekiln.core.formats.wire_errors import to_message
from posekiln.core.poses.placement import UNMOVED, Placer
from posekiln.server.poses.filling import fill_many
from posekiln.server.poses.templates import Template, finished
from posekiln.v1.pose_service_pb2 import BatchSpawnResponse

_BYTES_PER_RUN = 2**18  # bounds the memory of a stalled stream; takes about 1 ms to place
_MIN_BYTES = 2**11  # a smaller spawn is no quicker to place


class Run:
    """Buffers spawns, so that one NumPy pass can place many."""

    def __init__(self) -> None:
        self._entries: list[tuple[Template, Placer, bytes]] = []
        self._size = 0

    def add(self, template: Template, placer: Placer, header: bytes) -> bytes:
        """Buffer a spawn. If it does not fit, first flush the buffer and return those bytes."""
        size = len(template.encoded)
        full = self.take() if self._size + size > _BYTES_PER_RUN else b""
        self._entries.append((template, placer, header))
        self._size += size if size > _MIN_BYTES else _MIN_BYTES
        return full

    def take(self) -> bytes:
        """Place the buffered spawns, return their bytes, and empty the buffer."""
        if not self._entries:
            return b""
        templates, placers, headers = zip(*self._entries, strict=True)
        self._entries, self._size = [], 0
        shared = all(placer is placers[0] for placer in placers)
        return fill_many(templates, placers[:1] if shared else placers, headers)


def failure(error: PosekilnError) -> tuple[Template, Placer, bytes]:
    """Return the arguments of `Run.add` for a batch's request that failed."""
    reply = BatchSpawnResponse(results=[{"error": to_message(error)}])
    return finished(reply.SerializeToString()), UNMOVED, b""


@lru_cache(4096)
def spawn_header(size: int) -> bytes:
    """A spawn is field 1 of `SpawnResponse`, `SpawnResult` and `StreamSpawnDataResponse` alike."""
    return wire.field_header(1, size)


@lru_cache(4096)
def result_header(size: int) -> bytes:
    inner = spawn_header(size)
    return wire.field_header(BatchSpawnResponse.RESULTS_FIELD_NUMBER, len(inner) + size) + inner
