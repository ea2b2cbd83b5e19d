"""Writes one log line for each privileged call: who asked for what, and how it ended."""

import logging
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from dataclasses import replace
from typing import Any

from posekiln.core.errors import PosekilnError, Reason
from posekiln.server.access.callers import Caller
from posekiln.server.transport.methods import Method

# These need a scope, but only prepare or follow an action that has its own line.
_NOT_ACTIONS = ("PlanBake", "WatchBake", "UploadChunks")
_ACTIONS_WITHOUT_A_SCOPE = ("EraseOwner",)
_FIELDS = (
    *("owner", "id", "skus", "request_id", "search", "rig", "revision"),
    *("stage", "force", "overwrite", "undo_erasure_of", "validate_only", "dry_run"),
)
_MAX_TEXT, _MAX_SKUS = 256, 20

log = logging.getLogger("posekiln.audit")


def audited(method: Method) -> Method:
    """A call is privileged if its method needs a scope, or if a backend makes it for a player.

    Read-only calls are not logged, except those of OwnerService, which look players up.
    """
    is_lookup = method.service.endswith(".OwnerService")
    if (method.only_reads and not is_lookup) or method.name in _NOT_ACTIONS:
        return method
    always = bool(method.scopes) or method.name in _ACTIONS_WITHOUT_A_SCOPE
    names_players = method.service.endswith((".CharacterService", ".GuestService"))

    async def answer(request: Any, caller: Caller) -> Any:
        if not (always or (caller.is_backend and _owner_in(request) != caller.name)):
            return await method.handler(request, caller)
        with _logged(method, request, caller):
            return await method.handler(request, caller)

    async def stream(request: Any, caller: Caller) -> AsyncGenerator[Any]:
        with _logged(method, request, caller):
            async with aclosing(method.handler(request, caller)) as replies:
                async for reply in replies:
                    yield reply

    if not (always or names_players):
        return method
    return replace(method, handler=stream if method.streams else answer)


@contextmanager
def _logged(method: Method, request: Any, caller: Caller) -> Iterator[None]:
    fields: dict[str, object] = {"action": method.name, "actor": caller.name}
    for message in (request, getattr(request, "character", None)):
        for name in _FIELDS:
            if value := getattr(message, name, None):
                fields[name] = _shortened(value)
    outcome = "CANCELLED"
    try:
        yield
        outcome = "OK"
    except Exception as error:
        outcome = error.reason if isinstance(error, PosekilnError) else Reason.INTERNAL
        raise
    finally:
        log.info("Privileged action", extra=fields | {"outcome": outcome})


def _owner_in(request: Any) -> str:
    return str(getattr(getattr(request, "character", request), "owner", ""))


def _shortened(value: Any) -> object:
    if isinstance(value, int):
        return value
    if isinstance(value, str):
        return value[:_MAX_TEXT]
    return [sku[:_MAX_TEXT] for sku in value[:_MAX_SKUS]]
