# Generated from aio/character_calls.py. Do not edit.
"""The calls of CharacterService."""

import random
from collections.abc import Callable, Iterable
from time import monotonic
from uuid import uuid4

from posekiln.client.batches import batches
from posekiln.client.sync.channel import Channel
from posekiln.core.errors import AbortedError, PosekilnError, Reason
from posekiln.core.formats.wire_errors import from_message
from posekiln.v1 import character_service_pb2 as api
from posekiln.v1.character_pb2 import Character
from posekiln.v1.spawn_pb2 import CharacterRef


class CharacterCalls(Channel):
    """Each change gets a `request_id`, so that it is retried safely and happens once.

    Give your own to make the same change safe to repeat after an error or a restart.
    """

    def save_character(
        self,
        character: Character,
        *,
        overwrite: bool = False,
        keep_deleted: bool = False,
        based_on: Character | None = None,
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> Character:
        """Create a character, or replace the state that its etag names. Return it as saved.

        With `keep_deleted`, a create fails if a deleted character has the id.
        `based_on` is the stored revision that it was copied from, whose retired items it may keep.
        """
        request = api.SaveCharacterRequest(
            character=character,
            overwrite=overwrite,
            keep_deleted=keep_deleted,
            request_id=request_id or uuid4().hex,
        )
        if based_on is not None:
            request.based_on.id, request.based_on.revision = based_on.id, based_on.revision
        response = self._call(request, api.SaveCharacterResponse, timeout, repeatable=True)
        return response.character

    def load_character(self, owner: str, id: str, *, timeout: float | None = None) -> Character:
        request = api.LoadCharacterRequest(owner=owner, id=id)
        return (self._call(request, api.LoadCharacterResponse, timeout)).character

    def update_character(
        self,
        owner: str,
        id: str,
        change: Callable[[Character], object],
        *,
        timeout: float | None = None,
    ) -> Character:
        """Load, `change` and save; when another writer came first, do all three again.

        `change` edits the character that it is given, or returns another. It can run many times.
        """
        deadline = monotonic() + (self.timeout if timeout is None else timeout)
        longest_pause = 0.01
        while True:
            loaded = self.load_character(owner, id, timeout=deadline - monotonic())
            etag = loaded.etag
            result = change(loaded)
            changed = result if isinstance(result, Character) else loaded
            changed.owner, changed.id, changed.etag = owner, id, etag
            try:
                return self.save_character(changed, timeout=deadline - monotonic())
            except AbortedError:
                if monotonic() + 2 * longest_pause >= deadline:
                    raise
            self._sleep(random.uniform(0, longest_pause))
            longest_pause = min(2 * longest_pause, 0.5)

    def load_characters(
        self, characters: Iterable[CharacterRef], *, timeout: float | None = None
    ) -> list[Character | PosekilnError]:
        """Return, in order, each character or the error that `load_character` would raise."""
        wanted = dict(enumerate(characters))
        outcomes: dict[int, Character | PosekilnError] = {}
        while wanted:  # ask again for those that did not fit in the reply
            request = api.BatchLoadCharactersRequest(characters=wanted.values())
            response = self._call(request, api.BatchLoadCharactersResponse, timeout)
            for index, result in zip(list(wanted), response.results, strict=True):
                if result.error.reason != Reason.LIMIT_EXCEEDED:
                    failed = result.HasField("error")
                    outcomes[index] = from_message(result.error) if failed else result.character
                    del wanted[index]
        return [outcomes[index] for index in range(len(outcomes))]

    def list_characters(
        self, owner: str, *, deleted: bool = False, timeout: float | None = None
    ) -> list[Character]:
        """Return an owner's characters, sorted by id. With `deleted`, the restorable ones."""
        request = api.ListCharactersRequest(owner=owner, deleted=deleted)
        return self._every_page(request, api.ListCharactersResponse, timeout)

    def delete_character(
        self,
        owner: str,
        id: str,
        *,
        etag: str = "",
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> Character:
        """Return the deleted character. It can be undeleted until its `expire_time`."""
        request = api.DeleteCharacterRequest(
            owner=owner, id=id, etag=etag, request_id=request_id or uuid4().hex
        )
        response = self._call(request, api.DeleteCharacterResponse, timeout, repeatable=True)
        return response.character

    def undelete_character(
        self,
        owner: str,
        id: str,
        *,
        etag: str = "",
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> Character:
        """With an `etag`, bring the character back only if its deleted state has that one."""
        request = api.UndeleteCharacterRequest(
            owner=owner, id=id, etag=etag, request_id=request_id or uuid4().hex
        )
        reply = self._call(request, api.UndeleteCharacterResponse, timeout, repeatable=True)
        return reply.character

    def list_character_revisions(
        self, owner: str, id: str, *, timeout: float | None = None
    ) -> list[Character]:
        """Return the revisions that are kept, the present one first."""
        request = api.ListCharacterRevisionsRequest(owner=owner, id=id)
        return self._every_page(request, api.ListCharacterRevisionsResponse, timeout)

    def restore_character(
        self,
        owner: str,
        id: str,
        revision: int,
        *,
        etag: str = "",
        request_id: str | None = None,
        timeout: float | None = None,
    ) -> Character:
        """Save an earlier revision again as the newest, and return it."""
        request = api.RestoreCharacterRequest(
            owner=owner, id=id, revision=revision, etag=etag, request_id=request_id or uuid4().hex
        )
        response = self._call(request, api.RestoreCharacterResponse, timeout, repeatable=True)
        return response.character

    def import_characters(
        self,
        characters: Iterable[Character],
        *,
        dry_run: bool = False,
        overwrite: bool = False,
        timeout: float | None = None,
    ) -> list[api.ImportResult]:
        """Create characters, and return the result for each. `timeout` is for each batch."""
        results: list[api.ImportResult] = []
        timeout = timeout or self.transfer_timeout
        for batch in batches(characters, Character.ByteSize):
            records = [api.ImportRecord(character=character) for character in batch]
            request = api.ImportCharactersRequest(
                records=records, dry_run=dry_run, overwrite=overwrite
            )
            reply = self._call(request, api.ImportCharactersResponse, timeout, repeatable=True)
            results += reply.results
        return results

    def erase_owner(self, owner: str, *, timeout: float | None = None) -> None:
        """Permanently delete all of an owner's data."""
        request = api.EraseOwnerRequest(owner=owner)
        self._call(request, api.EraseOwnerResponse, timeout, repeatable=True)

    def _every_page(
        self,
        request: api.ListCharactersRequest | api.ListCharacterRevisionsRequest,
        response_class: type[api.ListCharactersResponse | api.ListCharacterRevisionsResponse],
        timeout: float | None,
    ) -> list[Character]:
        characters: list[Character] = []
        while True:
            page = self._call(request, response_class, timeout)
            characters += page.characters
            if not page.next_page_token:
                return characters
            request.page_token = page.next_page_token
