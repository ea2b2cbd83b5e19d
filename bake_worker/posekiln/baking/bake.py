"""Turns a skeleton file into a `Rig` and its encoded frames. `baker.py` adds the images."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from posekiln.baking import cost, limits
from posekiln.baking.encoding.bone_column import bone_fields
from posekiln.baking.encoding.encoder import Encoder
from posekiln.baking.encoding.part_table import part_table
from posekiln.baking.encoding.ragdoll import link_parts
from posekiln.baking.encoding.skeletal.parts import PackParts
from posekiln.baking.encoding.skeletal.writer import SkeletalWriter
from posekiln.baking.evaluator.affine_fit import AffineFit
from posekiln.baking.evaluator.blend_shapes import shaped
from posekiln.baking.evaluator.poser import Poser
from posekiln.baking.evaluator.schedule import Run, cut_into_blocks, plan_clip, spans
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.evaluator.snapshot import Snapshot
from posekiln.baking.limbs.finder import LimbFinder
from posekiln.baking.model.animation import Animation
from posekiln.baking.model.attachments import Shape
from posekiln.baking.model.constraints import Physics, Slider
from posekiln.baking.model.skeleton import DEFAULT_SKIN, SETUP_CLIP, Skeleton
from posekiln.baking.readers import read_skeleton, rig_name
from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.bake_options import checked_options
from posekiln.v1 import rig_pb2
from posekiln.v1.bake_service_pb2 import BakeOptions
from posekiln.v1.wardrobe_service_pb2 import WardrobeBody


@dataclass(frozen=True)
class FrameBlock:
    clip: int
    """Index into `Rig.clips`."""
    first_frame: int
    frames: list[bytes]
    """Each an encoded `FramePose`."""


class Bake:
    """A skeleton that has passed every check. `blocks` computes its frames lazily."""

    rig: rig_pb2.Rig
    """Complete but for `Part.flat_error`, which is final once `blocks()` is exhausted."""

    def __init__(self, file: str, skeleton: Skeleton, options: BakeOptions) -> None:
        self._file, self._fps = file, options.fps
        source, skeleton = skeleton, shaped(skeleton, options.shaping)
        self._skinned = skinned = SkinnedSkeleton(skeleton, options.skins)
        self._attachments = skinned.parts
        has_physics = any(isinstance(constraint, Physics) for constraint in skeleton.constraints)
        self._clips = [
            plan_clip(animation, options.fps, options.physics_warmup if has_physics else 0)
            for animation in _chosen_animations(skeleton, options)
        ]
        limits.SKINNING_WEIGHTS.check(cost.skinning_weights(skinned.attachments))
        with np.errstate(all="ignore"):
            rest_pose = Poser(skinned, options.fps).rest_pose()
            self._affine_fits = {
                index: AffineFit(part, rest_pose)
                for index, part in enumerate(skinned.parts)
                if isinstance(part, Shape)
            }
            parts = part_table(skinned, self._affine_fits, options)
        self.rig = rig_pb2.Rig(
            name=rig_name(file),
            clips=[
                rig_pb2.Clip(
                    animation=clip.animation.name,
                    frame_count=clip.frame_count,
                    duration=clip.animation.duration,
                    loop_frame_count=clip.loop_frame_count,
                )
                for clip in self._clips
            ],
            parts=parts,
            bones=[rig_pb2.Bone(name=bone.name, parent=bone.parent) for bone in skeleton.bones],
            slots=[slot.name for slot in skeleton.slots],
            fps=options.fps,
            skins=options.skins,
            available_skins=named_skins(skeleton),
            first_frame_number=options.first_frame_number or skeleton.first_frame_number,
            available_animations=[animation.name for animation in source.animations],
            sliders=[each.name for each in source.constraints if isinstance(each, Slider)],
            sized_by_images=skeleton.sized_by_images,
            has_pieces=options.pieces,
            source_format=skeleton.source_format,
            warnings=skeleton.warnings + _no_skin_warning(skinned, options.skins),
        )
        steps = rest_pose.bones.steps.total + len(skeleton.bones) + len(skinned.attachments)
        cost.check_totals(skinned, self.rig, self._clips, steps)
        link_parts(self.rig)
        self._vertex_counts = [part.vertex_count for part in parts]
        self.has_masks = any(part.kind == rig_pb2.PART_KIND_CLIP for part in parts)

    def blocks(self, *, cuts: bool = True) -> Iterator[FrameBlock]:
        """Yield every frame, by clip and then by index, in bounded memory."""
        poser = Poser(self._skinned, self._fps)
        encoder = Encoder(self._skinned, self._fps, self.rig.first_frame_number)
        size = cost.block_size(self._skinned, self.rig, self._clips)
        for block in cut_into_blocks(self._clips, size, self._fps):
            for each in self._bake_block(block, poser, encoder):
                yield replace(each, frames=self.with_cuts(each.frames)) if cuts else each

    def pack_writer(
        self, skins: Sequence[str], bodies: Mapping[str, WardrobeBody], *, only_worn: bool
    ) -> SkeletalWriter:
        """Return a pack writer. This appends the skins' parts to `rig`; existing indexes stay."""
        size = cost.block_size(self._skinned, self.rig, self._clips)
        table = PackParts(self._skinned, skins, only_worn=only_worn)
        with _errors_prefixed(self._file):
            limits.SKINNING_WEIGHTS.check(cost.skinning_weights(table.parts))
            writer = SkeletalWriter(self.rig, table, self._clips, self._affine_fits, size, bodies)
        link_parts(self.rig)
        self._attachments = table.parts
        return writer

    def add_limbs(
        self, finder: LimbFinder, options: rig_pb2.LimbOptions, pngs: Mapping[str, bytes]
    ) -> None:
        """Call it once `rig` has all its parts and their images, and before `blocks`."""
        with _errors_prefixed(self._file):
            finder.add_to(self.rig, self._attachments, options, pngs)

    # Degenerate frames divide by zero, but those results are discarded.
    @np.errstate(all="ignore")
    def _bake_block(self, block: list[Run], poser: Poser, encoder: Encoder) -> list[FrameBlock]:
        pose = poser.pose(block)
        if block[0].is_warmup:
            return []
        snapshot = Snapshot(pose, self._affine_fits, self._vertex_counts)
        self._note_flat_errors(snapshot, block)
        blocks = [
            FrameBlock(run.clip, int(run.frames[0]), encoder.encode(snapshot, run, span))
            for run, span in spans(block)
        ]
        if self.rig.limbs:
            bones = iter(bone_fields(pose))
            for each in blocks:
                each.frames[:] = [frame + next(bones) for frame in each.frames]
        return blocks

    def with_cuts(self, frames: list[bytes]) -> list[bytes]:
        if not (self.rig.has_pieces and self.has_masks):
            return frames
        from posekiln.baking.encoding.cuts import with_cuts  # few rigs need Shapely

        return [with_cuts(self.rig, frame) for frame in frames]

    def _note_flat_errors(self, snapshot: Snapshot, block: list[Run]) -> None:
        runs = list(spans(block))
        for part, (distance, place) in snapshot.worst_gaps.items():
            error = self.rig.parts[part].flat_error
            if distance > error.distance or not error.animation:
                run, span = next((run, span) for run, span in runs if place < span.stop)
                error.distance = distance
                error.animation = run.animation.name
                error.frame = int(run.frames[place - span.start])


def bake(name: str, data: bytes, options: BakeOptions) -> Bake:
    """Read and check a file. `name` is only for messages, and to name the rig after its stem."""
    return bake_skeleton(name, read(name, data, options), options)


def read(name: str, data: bytes, options: BakeOptions) -> Skeleton:
    """Parse a skeleton. Baking never modifies it, so it can be reused with other options."""
    options = checked_options(options)
    clip_name = options.animations[0] if options.animations else rig_name(name)
    with _errors_prefixed(name):
        return read_skeleton(data, clip_name=clip_name, fps=options.fps, armature=options.armature)


def bake_skeleton(name: str, skeleton: Skeleton, options: BakeOptions) -> Bake:
    options = checked_options(options)
    with _errors_prefixed(name):
        return Bake(name, skeleton, options)


@contextmanager
def _errors_prefixed(file: str) -> Iterator[None]:
    try:
        yield
    except PosekilnError as error:
        shown = file if file.isprintable() and len(file) <= 200 else quoted(file)
        raise type(error)(error.reason, f"{shown}: {error.message}") from None


def _chosen_animations(skeleton: Skeleton, options: BakeOptions) -> list[Animation]:
    known = dict.fromkeys([animation.name for animation in skeleton.animations] or [SETUP_CLIP])
    for name in options.animations:
        if name not in known:
            message = f"it has no animation {quoted(name)}, only {listed(known)}."
            raise Reason.ANIMATION_NOT_FOUND.error(message)
    wanted = set(options.animations or known) - {each.name for each in options.shaping.animations}
    return [each for each in skeleton.animations if each.name in wanted] or [Animation(SETUP_CLIP)]


def named_skins(skeleton: Skeleton) -> list[str]:
    return [skin.name for skin in skeleton.skins if skin.name != DEFAULT_SKIN]


def _no_skin_warning(skinned: SkinnedSkeleton, worn: Sequence[str]) -> list[str]:
    """Return a warning if most images are in named skins and no skin was chosen."""
    skeleton = skinned.skeleton
    if worn or not named_skins(skeleton):
        return []
    drawn = {part.slot for part in skinned.parts if part.picture.names[0]}
    drawable = {
        attachment.slot
        for skin in skeleton.skins
        for attachment in skin.attachments.values()
        if attachment.picture.names[0]
    }
    if 2 * len(drawn) >= len(drawable):
        return []
    return [
        f"{'Most' if drawn else 'All'} of its parts are in skins, and no skin was chosen. "
        f"Choose with --skin from {listed(named_skins(skeleton), 50)}."
    ]
