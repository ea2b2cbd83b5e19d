"""What each method costs its caller. `Call` does the charging.

The unit is the CPU time of one plain spawn.
"""

from typing import NamedTuple

from google.protobuf.message import Message

from posekiln.server.access import prices


class Cost(NamedTuple):
    call: float
    """For each call. A cost of 1 is covered by the limit on calls a second."""
    per_entry: float = 0
    """For each entry of the request's lists."""
    per_reply_kb: float = 0
    """For replies that take longer to build than to send."""
    per_message: float = 0
    """For each message of a stream."""

    def of_request(self, request: Message) -> float:
        cost = self.call - 1
        if self.per_entry:
            lists = (value for field, value in request.ListFields() if field.is_repeated)
            cost += self.per_entry * sum(map(len, lists))
        return cost

    def of_reply(self, size: int) -> float:
        return self.per_message + self.per_reply_kb * size / 1024 + int(size * prices.SENT_BYTE)
