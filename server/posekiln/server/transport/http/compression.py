"""gzip whose work is bounded, since it runs on the event loop."""

import gzip
import zlib

from connectrpc.code import Code
from connectrpc.errors import ConnectError

_LEVELS = ((2**16, 6), (2**20, 1))  # (max bytes, gzip level); larger data gets level 0


class QuickGzip:
    def name(self) -> str:
        return "gzip"

    def compress(self, data: bytes | bytearray | memoryview) -> bytes:
        level = next((level for limit, level in _LEVELS if len(data) <= limit), 0)
        return gzip.compress(data, level, mtime=0)

    def decompress(
        self, data: bytes | bytearray | memoryview, read_max_bytes: int | None = None
    ) -> bytes:
        """Accept only one gzip member: thousands of empty ones would take minutes."""
        reader = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
        plain = reader.decompress(data, read_max_bytes + 1 if read_max_bytes else 0)
        if read_max_bytes and len(plain) > read_max_bytes:
            raise ConnectError(
                Code.RESOURCE_EXHAUSTED, f"The request unpacks to over {read_max_bytes} bytes."
            )
        if not reader.eof or reader.unused_data:
            raise ConnectError(Code.INVALID_ARGUMENT, "The request is not one whole gzip member.")
        return plain
