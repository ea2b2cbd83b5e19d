"""PoseService: rigs, frames and spawns."""

from collections.abc import AsyncIterator, Awaitable
from typing import TypeAlias

from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.names import check_rig_name
from posekiln.core.formats.scopes import Scope
from posekiln.core.poses.breaking_changes import bodies_on
from posekiln.core.poses.placement import Placer, placer_for
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.caching.cache import CacheNamespace
from posekiln.server.caching.rig_cache import BLOCK_FRAMES
from posekiln.server.context import Context
from posekiln.server.paging import name_after, page_size, token_after
from posekiln.server.poses.batches import spawners_for
from posekiln.server.poses.character_packs import CharacterPacks
from posekiln.server.poses.filling import fill_one
from posekiln.server.poses.replies import Run, failure, result_header, spawn_header
from posekiln.server.poses.spawner import Spawner, Templates, cached_plain_template
from posekiln.server.poses.stream_throttle import StreamThrottle
from posekiln.server.poses.streams import schedule, split_by_size
from posekiln.server.poses.templates import Template
from posekiln.server.transport.methods import costs, needs
from posekiln.server.variants.variant import BASE, LIMBS, PACK, PIECES
from posekiln.server.wardrobe.subject_resolver import SubjectResolver
from posekiln.server.wardrobe.subjects import Subject
from posekiln.v1 import pose_service_pb2 as api
from posekiln.v1.spawn_pb2 import CharacterRef

_Request: TypeAlias = (
    api.GetRigRequest
    | api.SpawnRequest
    | api.StreamFramesRequest
    | api.StreamSpawnDataRequest
    | api.StreamPartImagesRequest
)

_PLAIN_SPRITE_NAME_LETTERS = 64
_MAX_BATCH_REPLY_MB = 32


class PoseService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["PoseService"]

    def __init__(self, context: Context, resolver: SubjectResolver) -> None:
        self._resolver = resolver
        self._context = context
        self._rig_cache = context.rig_cache
        self._throttle = StreamThrottle()
        self._packs = CharacterPacks(context)
        self._templates: Templates = CacheNamespace(context.cache)

    @costs(1)
    async def GetRig(self, request: api.GetRigRequest, caller: Caller) -> api.GetRigResponse:
        subject = await self._subject(request, caller, request.pieces)
        look = api.Look(tints=subject.look.tints, scale=subject.scale) if subject.look else None
        response = api.GetRigResponse(rig=subject.rig.rig, warnings=subject.warnings, look=look)
        if subject.look:
            response.rig.skins[:] = subject.look.skins
        return response

    @costs(2, per_reply_kb=1)
    async def ListRigs(self, request: api.ListRigsRequest, caller: Caller) -> api.ListRigsResponse:
        size = page_size(request.page_size)
        names = await self._context.rigs.names(name_after(request.page_token), size + 1)
        response = api.ListRigsResponse()
        for name in names[:size]:
            if revision := await self._context.rigs.newest(name):
                response.rigs.append(await self._context.bakes.summary(revision.bake))
                response.rigs[-1].revision = revision.number
        if len(names) > size:
            response.next_page_token = token_after(names[size - 1])
        return response

    @costs(2)
    @needs(Scope.DELETE_RIGS)
    async def DeleteRig(
        self, request: api.DeleteRigRequest, caller: Caller
    ) -> api.DeleteRigResponse:
        check_rig_name(request.rig)
        wardrobe = (await self._resolver.catalogue.current()).wardrobe
        if not await self._context.rigs.delete(request.rig):
            raise await self._rig_cache.not_found(request.rig)
        self._rig_cache.forget(request.rig)
        return api.DeleteRigResponse(bodies=bodies_on(request.rig, wardrobe))

    @costs(1)
    async def StreamFrames(
        self, request: api.StreamFramesRequest, caller: Caller
    ) -> AsyncIterator[bytes]:
        rig = (await self._subject(request, caller, request.pieces)).rig
        stream_access = self._resolver.stream_access(_reference_in(request), caller)
        clip = rig.clip(request.animation)
        last = request.last_frame if request.HasField("last_frame") else None
        frames = rig.frame_range(clip, request.first_frame, last, loop=False)
        header = api.StreamFramesResponse(revision=rig.rig.revision).SerializeToString()
        with self._rig_cache.streaming(rig):
            for start in range(frames[0] - frames[0] % BLOCK_FRAMES, frames.stop, BLOCK_FRAMES):
                block = await self._rig_cache.block(rig, clip, start // BLOCK_FRAMES)
                block = block[max(frames[0] - start, 0) : frames.stop - start]
                for run in split_by_size(list(map(len, block))):
                    stream_access.check()
                    yield b"".join((header, *block[run]))

    @costs(1)
    async def Spawn(self, request: api.SpawnRequest, caller: Caller) -> bytes:
        if template := self._plain_template(request):
            placer = placer_for(request.placement)
        else:
            template, placer = await _prepare(request, await self._spawner(request, caller))
        return fill_one(template, placer, spawn_header(len(template.encoded)))

    @costs(1)
    async def BatchSpawn(self, request: api.BatchSpawnRequest, caller: Caller) -> bytes:
        limit = self._context.settings.max_batch
        if len(request.requests) > limit:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The batch has {len(request.requests)} requests; the limit is {limit}."
            )
        requests, runs, run = list(request.requests), [], Run()
        remaining = _MAX_BATCH_REPLY_MB * 2**20
        spawners = await spawners_for(requests, lambda each: self._spawner(each, caller))
        for each, spawner in zip(requests, spawners, strict=True):
            try:
                if isinstance(spawner, PosekilnError):
                    raise spawner
                template, placer = await _prepare(each, spawner)
                header = result_header(len(template.encoded))
            except PosekilnError as error:
                await caller.spend(prices.FAILED_SPAWN)
                template, placer, header = failure(error)
            if (remaining := remaining - len(template.encoded)) < 0:
                raise Reason.LIMIT_EXCEEDED.error(
                    f"The reply would pass {_MAX_BATCH_REPLY_MB} MB. Ask for fewer at once."
                )
            if placed := run.add(template, placer, header):
                runs.append(placed)
                await caller.spend(prices.PLACED_RUN)
        return b"".join((*runs, run.take()))

    @costs(3)
    async def StreamSpawnData(
        self, request: api.StreamSpawnDataRequest, caller: Caller
    ) -> AsyncIterator[bytes]:
        spawner = await self._spawner(request, caller)
        subject = spawner.subject
        stream_access = self._resolver.stream_access(_reference_in(request), caller)
        placer = placer_for(request.placement, subject.scale)
        rig, clip = subject.rig, subject.rig.clip(request.animation)
        last = request.last_frame if request.HasField("last_frame") else None
        batches = schedule(
            rig.frame_range(clip, request.first_frame, last, request.loop),
            loop=request.loop,
            paced_fps=rig.rig.fps if request.paced else None,
            throttle=self._throttle,
            stopping=self._context.stopping,
        )
        run, is_first = Run(), True
        with self._rig_cache.streaming(rig):
            async for batch in batches:
                for i in batch:
                    stream_access.check()
                    template = await spawner.template(clip, i, placer, warn=is_first)
                    if placed := run.add(template, placer, spawn_header(len(template.encoded))):
                        yield placed
                    is_first = False
                yield run.take()

    @costs(2, per_message=1)
    async def StreamPartImages(
        self, request: api.StreamPartImagesRequest, caller: Caller
    ) -> AsyncIterator[api.StreamPartImagesResponse]:
        rig = (await self._subject(request, caller)).rig
        stream_access = self._resolver.stream_access(_reference_in(request), caller)
        rig.require_images()
        names = await self._context.bakes.image_names(rig.bake)
        if unknown := set(request.images).difference(names):
            raise Reason.IMAGE_NOT_FOUND.error(
                f"Rig {quoted(rig.rig.name)} has no image {quoted(min(unknown))}. "
                f"It has {listed(names)}."
            )
        with self._rig_cache.streaming(rig):
            for name in dict.fromkeys(request.images or names):
                stream_access.check()
                png = await self._context.bakes.image(rig.bake, name)
                yield api.StreamPartImagesResponse(revision=rig.rig.revision, image=name, png=png)

    @costs(3)
    async def GetCharacterPack(
        self, request: api.GetCharacterPackRequest, caller: Caller
    ) -> api.GetCharacterPackResponse:
        self._packs.check(request)
        if request.rig:
            rig, wardrobe = await self._resolver.full_pack(request.rig, request.revision, caller)
            return await self._packs.reply(request, rig, caller, wardrobe)
        subject = await self._resolver.subject(request.character, request.revision, caller, PACK)
        return await self._packs.reply(request, subject, caller)

    @costs(1)
    async def GetCharacterPage(
        self, request: api.GetCharacterPageRequest, caller: Caller
    ) -> api.GetCharacterPageResponse:
        return api.GetCharacterPageResponse(png=await self._packs.page(request, caller))

    def _plain_template(self, request: api.SpawnRequest) -> Template | None:
        """The fast path for the commonest call: a cached frame of a rig, with no options."""
        if request.HasField("options") or request.HasField("character"):
            return None
        if len(request.sprite_name) > _PLAIN_SPRITE_NAME_LETTERS:
            return None
        rig = self._rig_cache.peek(request.rig, request.revision)
        return cached_plain_template(self._templates, rig, *rig.locate(request)) if rig else None

    def _subject(
        self, request: _Request, caller: Caller, pieces: bool = False
    ) -> Awaitable[Subject]:
        return self._resolver.subject(
            _reference_in(request), request.revision, caller, PIECES if pieces else BASE
        )

    async def _spawner(
        self, request: api.SpawnRequest | api.StreamSpawnDataRequest, caller: Caller
    ) -> Spawner:
        options, reference = request.options, _reference_in(request)
        variant = PIECES if options.pieces else BASE
        if options.limbs or options.HasField("cut") or (options.pieces and options.bone):
            variant = LIMBS
        subject = await self._resolver.subject(reference, request.revision, caller, variant)
        return Spawner(self._templates, self._rig_cache, subject, request, caller)


async def _prepare(request: api.SpawnRequest, spawner: Spawner) -> tuple[Template, Placer]:
    rig, scale, _ = spawner.subject
    placer = placer_for(request.placement, scale)
    if len(request.sprite_name) > _PLAIN_SPRITE_NAME_LETTERS:
        await spawner.caller.spend(prices.LONG_SPRITE_NAME)
    clip, index = rig.locate(request)
    return await spawner.template(clip, index, placer), placer


def _reference_in(request: _Request) -> str | CharacterRef:
    if not request.HasField("character"):
        return request.rig
    if request.rig:
        raise Reason.INVALID_REQUEST.error("Name a rig or a character, not both.")
    return request.character
