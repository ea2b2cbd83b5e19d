"""A rig's kept and staged revisions, and the steps that make one live. See lua/history.lua."""

import json
from typing import NamedTuple

from posekiln.core.errors import PosekilnError, Reason, quoted
from posekiln.store.connection import Connection
from posekiln.store.registry import Steps
from posekiln.store.rigs import RigStore


class Entry(NamedTuple):
    revision: int
    origin: int
    """The revision under which its bake was first stored. A rollback reuses that bake."""
    cause: str
    """The name of a `RevisionCause`, without the prefix."""
    time: int
    """When it was published, in ms since 1970. 0 in format 1."""
    digest: str
    content: str
    bake: str


class History(NamedTuple):
    staged: Entry | None
    published: list[Entry]
    """The live one first."""

    @property
    def live(self) -> Entry | None:
        return self.published[0] if self.published else None


def check_live(name: str, expected: int | None, live: int) -> None:
    """0 stands for no revision, and None for any."""
    if expected is not None and expected != live:
        raise not_as_expected(name, expected, live)


def not_as_expected(name: str, expected: int, live: int) -> PosekilnError:
    return Reason.BAKE_SUPERSEDED.error(
        f"Nothing was changed: the live revision of rig {quoted(name)} is {live or 'none'}, "
        f"and the request expected {expected or 'none'}."
    )


class HistoryStore:
    def __init__(self, connection: Connection, rigs: RigStore) -> None:
        self._step = Steps(connection)
        self._rigs = rigs

    async def read(self, name: str) -> History:
        entries = [Entry(**json.loads(each)) for each in await self._step("history", rig=name)]
        if entries and entries[0].cause == "STAGED":
            return History(entries[0], entries[1:])
        return History(None, entries)

    async def roll_back(self, name: str, entry: Entry, compared: int) -> int | None:
        """Make an entry's bake live, unless it is, and return the live revision.

        Return None, and do nothing, if `compared` is no longer the live revision.
        """
        await self._rigs.remind(name)
        arguments = entry.revision, compared, *self._rigs.keeping
        revision = await self._step("roll_back", *arguments, rig=name, durable=True)
        return None if revision == b"MOVED" else self._published(name, entry, revision)

    async def promote(self, name: str, staged: Entry, compared: int) -> int | None:
        """Return the live revision. Return None, and do nothing, unless that was `compared`."""
        await self._rigs.remind(name)
        arguments = staged.revision, compared, *self._rigs.keeping
        revision = await self._step("promote", *arguments, rig=name, repeatable=False, durable=True)
        return None if revision == b"MOVED" else self._published(name, staged, revision)

    async def unstage(self, name: str, revision: int = 0) -> bool:
        """Return False if that revision is not the staged one. 0 stands for any."""
        step = "unstage", revision, self._rigs.keep_seconds
        return bool(await self._step(*step, rig=name, repeatable=False, durable=True))

    def _published(self, name: str, entry: Entry, revision: int | None) -> int:
        if revision is None:
            raise Reason.REVISION_NOT_FOUND.error(
                f"Rig {quoted(name)} changed just now, and no longer has revision {entry.revision}."
            )
        self._rigs.remember(name, revision, entry.digest)
        return revision
