"""Identifies callers and holds their limits, for all the transports of a process."""

from typing import Protocol

from posekiln.server import metrics
from posekiln.server.access.addresses import client_address
from posekiln.server.access.anonymous import AnonymousCalls
from posekiln.server.access.callers import Caller
from posekiln.server.access.limits import CallerLimits
from posekiln.server.access.tokens import TokenChecker
from posekiln.server.settings import ServerSettings
from posekiln.server.transport.tracing import Tracing


class Origin(Protocol):
    """A call's headers and address. They are read lazily, since most settings need few of them."""

    def header(self, name: str) -> str:
        """Return a header by its lower-case name, or "" if it is absent."""

    def address(self) -> str:
        """Return the IP address that the connection came from."""

    def forwarded_for(self) -> str:
        """Return every X-Forwarded-For, joined: a proxy may add a line after the client's own."""


class Gate:
    def __init__(self, settings: ServerSettings, tracing: Tracing | None = None) -> None:
        self.max_batch = settings.max_batch
        self.tracing = tracing
        self._proxies = settings.proxies
        self.limits = limits = CallerLimits(settings)
        self.anonymous = AnonymousCalls()
        self._tokens = TokenChecker(settings, limits.budget_of) if settings.has_auth else None
        self.only_caller: Caller | None = None
        """Set when there are no tokens and no limits, so that callers need not be told apart."""
        if settings.is_private and not limits.player_rate:
            self.only_caller = Caller("local", budget=limits.budget_of("local", False))
        metrics.OPEN_STREAMS.set_function(lambda: limits.open_streams)

    async def identify(self, origin: Origin) -> Caller:
        if self._tokens:
            return await self._tokens.caller_for(origin.header("authorization"))
        address = self._address_of(origin)
        return Caller(address, budget=self.limits.budget_of(address, False))

    def anonymous_caller(self, origin: Origin) -> Caller:
        name = f"address:{self._address_of(origin)}"
        return Caller(name, frozenset(), budget=self.limits.budget_of(name, False))

    def _address_of(self, origin: Origin) -> str:
        forwarded_for = origin.forwarded_for() if self._proxies else ""
        return client_address(origin.address(), forwarded_for, self._proxies)
