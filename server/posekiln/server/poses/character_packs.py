"""Serves a character as a pack. A worker packs the outfit; this adds colours and height."""

import asyncio
from array import array
from typing import NamedTuple

from posekiln.core.errors import Reason, quoted
from posekiln.core.poses.pack_format import PackFile
from posekiln.core.poses.pack_looks import with_look
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.access.fair_queue import FairQueue
from posekiln.server.caching.cache import CacheNamespace
from posekiln.server.characters.access import load_for
from posekiln.server.context import Context
from posekiln.server.wardrobe.subjects import Subject
from posekiln.store.files import digest_of
from posekiln.v1 import pose_service_pb2 as api
from posekiln.v1.character_pb2 import Character
from posekiln.v1.pack_pb2 import Pack, PackIndex
from posekiln.v1.spawn_pb2 import CharacterRef

_MAX_KNOWN_PAGES = 1000
_MAX_REPLY_MB = 32


class _OutfitPack(NamedTuple):
    """The pack that all characters with one outfit share."""

    pack: Pack
    contents: PackIndex
    digest: str


class CharacterPacks:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._shared: CacheNamespace[str, _OutfitPack] = CacheNamespace(context.cache)
        self._own: CacheNamespace[str, bytes] = CacheNamespace(context.cache)
        self._pages: CacheNamespace[str, bytes] = CacheNamespace(context.cache)
        self._queue = FairQueue(context.settings, "packs")

    @staticmethod
    def check(request: api.GetCharacterPackRequest) -> None:
        if request.rig and request.HasField("character"):
            raise Reason.INVALID_REQUEST.error("Give rig or character, not both.")
        if len(request.known_pages) > _MAX_KNOWN_PAGES:
            raise Reason.LIMIT_EXCEEDED.error(
                f"known_pages has {len(request.known_pages)} files; "
                f"the limit is {_MAX_KNOWN_PAGES}."
            )

    async def reply(
        self,
        request: api.GetCharacterPackRequest,
        subject: Subject,
        caller: Caller,
        wardrobe: bytes = b"",
    ) -> api.GetCharacterPackResponse:
        shared = await self._outfit(subject.rig.bake)
        reply = api.GetCharacterPackResponse(
            etag=_etag(shared, subject, wardrobe),
            warnings=subject.warnings,
            is_public=not request.rig
            and (await self._load_if_allowed(request.character, caller)).public,
        )
        if request.known_etag == reply.etag:
            return reply
        reply.pack = await self._with_look(shared, subject, wardrobe, reply.etag, caller)
        size, known = len(reply.pack), set(request.known_pages)
        for page in () if request.omit_pages else shared.contents.pages:
            if page.file not in known:
                await caller.spend(prices.PACK_PAGE)
                png = await self._page(page.file)
                _check_size(size := size + len(png), "Set omit_pages, and get each by itself.")
                reply.pages.add(file=page.file, png=png)
        return reply

    async def page(self, request: api.GetCharacterPageRequest, caller: Caller) -> bytes:
        """Serve a page of any outfit, since the character may have changed after its pack left."""
        await self._load_if_allowed(request.character, caller)
        return await self._page(request.file)

    async def _load_if_allowed(self, who: CharacterRef, caller: Caller) -> Character:
        """Refuse a saved character that the caller may not load."""
        if who.HasField("draft"):
            return Character()
        encoded = await load_for(self._context.characters, caller, who.owner, who.id)
        return Character.FromString(encoded)

    async def _page(self, file: str) -> bytes:
        async def fetch() -> tuple[bytes, int]:
            if (png := await self._context.bakes.page(file)) is None:
                raise Reason.IMAGE_NOT_FOUND.error(
                    f"There is no page {quoted(file)}. Get the character's pack again."
                )
            return png, len(png)

        return await self._pages.get_or_load(file, fetch)

    async def _outfit(self, bake: str) -> _OutfitPack:
        async def fetch() -> tuple[_OutfitPack, int]:
            data = await self._context.bakes.pack(bake)
            _check_size(len(data), "Bake its rig with fewer animations, or at a lower frame rate.")
            pack, index = Pack.FromString(data), PackFile(data, "The outfit's pack").index
            return _OutfitPack(pack, index, digest_of(data)), len(data) + 4 * pack.index.size

        return await self._shared.get_or_load(bake, fetch)

    async def _with_look(
        self, shared: _OutfitPack, subject: Subject, wardrobe: bytes, etag: str, caller: Caller
    ) -> bytes:
        async def make() -> tuple[bytes, int]:
            assert subject.look
            clips = shared.pack.clips
            cost = (shared.pack.index.size + len(wardrobe)) * prices.INFLATED_BYTE
            async with self._queue.turn(caller, cost):
                index = PackIndex()
                index.CopyFrom(shared.contents)
                index.wardrobe = wardrobe
                index.rig.revision = subject.rig.rig.revision
                index.rig.warnings.extend(subject.warnings)
                look = subject.look.tints, subject.scale
                pack = await asyncio.to_thread(with_look, clips, index, *look)
            return pack, len(pack)

        return self._own.get(etag) or await self._own.load_while_wanted(etag, make)


def _etag(shared: _OutfitPack, subject: Subject, wardrobe: bytes) -> str:
    assert subject.look
    facts = f"{shared.digest} {subject.rig.rig.revision} {subject.scale!r} ".encode()
    tints = array("I", subject.look.tints).tobytes()
    return digest_of(facts + tints + subject.look.encoded_warnings + wardrobe)[:32]


def _check_size(size: int, advice: str) -> None:
    if size > _MAX_REPLY_MB * 2**20:
        raise Reason.LIMIT_EXCEEDED.error(
            f"The character's files have over {_MAX_REPLY_MB} MB. {advice}"
        )
