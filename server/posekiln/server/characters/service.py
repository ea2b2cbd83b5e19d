"""CharacterService. A reply embeds the stored bytes of a character, without parsing them."""

from collections.abc import Sized
from functools import partial
from itertools import islice
from typing import Literal

from posekiln.core.characters.legacy import legacy_pieces
from posekiln.core.errors import PosekilnError, Reason, UnavailableError
from posekiln.core.formats import wire
from posekiln.core.formats.scopes import Scope
from posekiln.core.formats.wire_errors import to_message
from posekiln.core.process import parallel
from posekiln.server import paging
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.characters.access import check_keys, check_request_id, load_for
from posekiln.server.characters.importer import Importer
from posekiln.server.characters.validation import CheckOutfit, admit_character
from posekiln.server.context import Context
from posekiln.server.transport.methods import costs
from posekiln.store.characters.store import Page
from posekiln.v1 import character_service_pb2 as api
from posekiln.v1.character_pb2 import Character
from posekiln.v1.spawn_pb2 import CharacterRef

_BATCH_BYTES = 3 * 2**20
_PIECES_PER_STEP = 250


class CharacterService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["CharacterService"]

    def __init__(self, context: Context, check_outfit: CheckOutfit | None = None) -> None:
        self._store = context.characters
        self._max_batch = context.settings.max_batch
        self._allow_self_erase = context.settings.allow_self_erase
        self._check_outfit = check_outfit

    @costs(2)
    async def SaveCharacter(self, request: api.SaveCharacterRequest, caller: Caller) -> bytes:
        warnings = await admit_character(
            request.character, caller, request.legacy_json, request.genders
        )
        check_request_id(request.request_id)
        if request.HasField("based_on"):
            check_keys(**{"based_on.id": request.based_on.id})
        caller.require_owner(request.character.owner)
        saved = await self._save(request, caller)
        rest = api.SaveCharacterResponse(warnings=warnings)
        return wire.field(1, saved) + rest.SerializeToString()

    @costs(1)
    async def LoadCharacter(self, request: api.LoadCharacterRequest, caller: Caller) -> bytes:
        encoded = await load_for(self._store, caller, request.owner, request.id)
        if not request.include_legacy_json:
            return wire.field(1, encoded)
        rest = api.LoadCharacterResponse(legacy_json=await _as_legacy_json(encoded, caller))
        return wire.field(1, encoded) + rest.SerializeToString()

    @costs(1, per_entry=0.5)
    async def BatchLoadCharacters(
        self, request: api.BatchLoadCharactersRequest, caller: Caller
    ) -> bytes:
        self._check_batch("characters", request.characters)
        remaining = _BATCH_BYTES

        async def result_for(wanted: CharacterRef) -> bytes:
            nonlocal remaining
            try:
                if remaining > 0:
                    encoded = await load_for(self._store, caller, wanted.owner, wanted.id)
                    if (remaining := remaining - len(encoded)) >= 0:
                        return wire.field(1, encoded)
                raise Reason.LIMIT_EXCEEDED.error("The reply is full. Ask for this one again.")
            except UnavailableError:
                raise
            except PosekilnError as error:
                return api.CharacterResult(error=to_message(error)).SerializeToString()

        results = await parallel.each(result_for, request.characters)
        return b"".join(wire.field(1, result) for result in results)

    @costs(2)
    async def ListCharacters(self, request: api.ListCharactersRequest, caller: Caller) -> bytes:
        check_keys(owner=request.owner)
        view: Literal["ids", "public", "trash"] = "trash"
        if request.deleted:
            caller.require_owner(request.owner)
        else:
            view = "ids" if caller.may_act_for(request.owner) else "public"
        after, limit = paging.name_after(request.page_token), paging.page_size(request.page_size)
        return _page_reply(await self._store.page(request.owner, view, after, limit))

    @costs(2, per_reply_kb=0.6)
    async def DeleteCharacter(self, request: api.DeleteCharacterRequest, caller: Caller) -> bytes:
        owner, id = _authorised(request.owner, request.id, caller, request.request_id)
        arguments = request.etag, request.request_id
        return wire.field(1, await self._store.delete(owner, id, *arguments, actor=caller.name))

    @costs(2, per_reply_kb=0.6)
    async def UndeleteCharacter(
        self, request: api.UndeleteCharacterRequest, caller: Caller
    ) -> bytes:
        owner, id = _authorised(request.owner, request.id, caller, request.request_id)
        undeleted = await self._store.undelete(
            owner, id, request.request_id, etag=request.etag, actor=caller.name
        )
        return wire.field(1, undeleted)

    @costs(2)
    async def ListCharacterRevisions(
        self, request: api.ListCharacterRevisionsRequest, caller: Caller
    ) -> bytes:
        owner, id = _authorised(request.owner, request.id, caller)
        before = paging.name_after(request.page_token) or "0"
        if not (before.isascii() and before.isdigit() and len(before) < 16):
            raise Reason.INVALID_REQUEST.error("page_token does not come from this call.")
        limit = paging.page_size(request.page_size)
        return _page_reply(await self._store.revisions(owner, id, int(before), limit))

    @costs(2, per_reply_kb=0.6)
    async def RestoreCharacter(self, request: api.RestoreCharacterRequest, caller: Caller) -> bytes:
        owner, id = _authorised(request.owner, request.id, caller, request.request_id)
        arguments = request.revision, request.etag, request.request_id
        return wire.field(1, await self._store.restore(owner, id, *arguments, actor=caller.name))

    @costs(1)
    async def ImportCharacters(
        self, request: api.ImportCharactersRequest, caller: Caller
    ) -> api.ImportCharactersResponse:
        self._check_batch("records", request.records)
        results = await Importer(self._store, self._check_outfit, request, caller).run()
        return api.ImportCharactersResponse(results=results)

    @costs(4)
    async def EraseOwner(
        self, request: api.EraseOwnerRequest, caller: Caller
    ) -> api.EraseOwnerResponse:
        check_keys(owner=request.owner)
        caller.require_owner(request.owner)
        if not (self._allow_self_erase or Scope.ANY_OWNER in caller.scopes):
            raise Reason.ACCESS_DENIED.error(
                f"Erasing needs a token with the scope {Scope.ANY_OWNER}. A player's own token is "
                "enough only on a server that was started with --allow-self-erase."
            )
        await self._store.erase(request.owner, actor=caller.name)
        return api.EraseOwnerResponse()

    async def _save(self, request: api.SaveCharacterRequest, caller: Caller) -> bytes:
        character, request_id = request.character, request.request_id
        options = {"overwrite": request.overwrite, "keep_deleted": request.keep_deleted}
        save = partial(self._store.save, character, request_id, **options, actor=caller.name)

        async def load_previous() -> list[Character]:
            stored = [await self._store.load(character.owner, character.id)]
            if (basis := request.based_on).id:
                stored.append(await self._store.revision(character.owner, basis.id, basis.revision))
            return [Character.FromString(encoded) for encoded in stored if encoded]

        try:
            if self._check_outfit:
                await self._check_outfit(character, caller, load_previous)
        except PosekilnError:
            # If this is a retry, the first attempt may have passed under an earlier wardrobe.
            if request_id and (first_answer := await save(only_replay=True)):
                return first_answer
            raise
        return await save()

    def _check_batch(self, name: str, batch: Sized) -> None:
        if len(batch) > self._max_batch:
            raise Reason.LIMIT_EXCEEDED.error(
                f"{name} has {len(batch)} entries; a batch takes at most {self._max_batch}."
            )


async def _as_legacy_json(encoded: bytes, caller: Caller) -> str:
    pieces, runs = legacy_pieces(Character.FromString(encoded)), []
    while run := "".join(islice(pieces, _PIECES_PER_STEP)):
        runs.append(run)
        await caller.spend(len(run) * prices.LEGACY_BYTE_WRITTEN)
    return "".join(runs)


def _authorised(owner: str, id: str, caller: Caller, request_id: str = "") -> tuple[str, str]:
    check_keys(owner=owner, id=id)
    check_request_id(request_id)
    caller.require_owner(owner)
    return owner, id


def _page_reply(page: Page) -> bytes:
    """Both kinds of list have their characters in field 1 and their token in field 2."""
    characters = b"".join(wire.field(1, encoded) for encoded in page.characters)
    return characters + wire.field(2, paging.token_after(page.last).encode())
