"""Splits a bake's output into messages of bounded size, for the sandbox to send to the worker."""

from collections.abc import Iterator
from itertools import groupby, islice

from posekiln.bake_worker.sandbox_messages import Done, Frames, Images, Packed, Result, Runs
from posekiln.baking.atlas.skin_pages import skin_pages
from posekiln.baking.baked_rig import BakedRig
from posekiln.baking.baker import Baker
from posekiln.baking.content_digest import content_digest
from posekiln.baking.images.cache import ImageCache
from posekiln.store.frame_runs import MAX_RUN_BYTES, RUN_FRAMES, compress
from posekiln.v1.bake_service_pb2 import BakeOptions, OutfitJob, SubmitBakeRequest
from posekiln.v1.rig_pb2 import Clip
from posekiln.v1.wardrobe_service_pb2 import Wardrobe

_IMAGES_PER_RESULT = 64
_RUN_BYTES_PER_RESULT = 2**19


def rig_results(baker: Baker, upload: SubmitBakeRequest) -> Iterator[Result]:
    baked = baker.bake()
    yield from _images(baked)
    total, done = sum(clip.frame_count for clip in baked.rig.clips), 0
    for block in baked.blocks():
        done += len(block.frames)
        yield Frames(block.clip, block.first_frame, block.frames, done / total)
    content = content_digest(upload, baker, baked)
    baked.rig.name = upload.rig
    yield Done(baked.rig.SerializeToString(), content, baker.skin_conflicts())


def variant_results(
    baker: Baker, name: str, job: OutfitJob, cache: ImageCache, *, is_first: bool
) -> Iterator[Result]:
    options = _options_for(job, baker.options)
    if job.packed:
        pack, baked = baker.pack(
            name,
            options,
            as_worn=not job.every_skin,
            every_skin=job.every_skin,
            wardrobe=Wardrobe.FromString(job.bodies),
        )
        index, pages = skin_pages(baked.rig, baked.images, cache)
        yield Packed(pack.to_bytes(*index), pages)
    else:
        baked = baker.bake(options)
        yield from _images(baked)
        is_still = job.HasField("still_animation")
        yield from _still(baked, job.still_frame) if is_still else _runs(baked)
        baked.rig.name = name
    yield Done(baked.rig.SerializeToString(), "", baker.skin_conflicts() if is_first else None)


def _options_for(job: OutfitJob, own: BakeOptions) -> BakeOptions:
    options = BakeOptions()
    options.CopyFrom(own)
    options.skins[:] = job.skins
    options.vertices |= job.vertices
    options.pieces |= job.pieces
    if job.HasField("shaping"):
        options.shaping.CopyFrom(job.shaping)
    if job.HasField("still_animation"):
        options.animations[:] = [job.still_animation]
    return options


def _images(baked_rig: BakedRig) -> Iterator[Images]:
    images = iter(baked_rig.images.items())
    while some := dict(islice(images, _IMAGES_PER_RESULT)):
        yield Images(some)


def _still(baked_rig: BakedRig, index: int) -> Iterator[Frames]:
    """Keep only frame `index`. The earlier ones are still baked, since physics depends on them."""
    frames = (frame for block in baked_rig.blocks() for frame in block.frames)
    yield Frames(0, 0, list(islice(frames, index, index + 1)), 1)
    clip = baked_rig.rig.clips[0]
    clip.CopyFrom(Clip(animation=clip.animation, frame_count=1, loop_frame_count=1))


def _runs(baked_rig: BakedRig) -> Iterator[Runs | Frames]:
    runs: dict[tuple[int, int], bytes] = {}
    for clip, blocks in groupby(baked_rig.blocks(), lambda block: block.clip):
        frames, first = (frame for block in blocks for frame in block.frames), 0
        while run := list(islice(frames, RUN_FRAMES)):
            if sum(map(len, run)) > MAX_RUN_BYTES:
                yield Frames(clip, first, run, 0)
            else:
                runs[clip, first] = compress(run)
            if sum(map(len, runs.values())) > _RUN_BYTES_PER_RESULT:
                yield Runs(runs)
                runs = {}
            first += RUN_FRAMES
    yield Runs(runs)
