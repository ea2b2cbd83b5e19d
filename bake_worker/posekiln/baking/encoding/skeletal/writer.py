"""Bakes a skeleton and its skins into the messages of a pack."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from posekiln.baking import limits
from posekiln.baking.encoding.part_table import describe_part
from posekiln.baking.encoding.skeletal.channels import Channels
from posekiln.baking.encoding.skeletal.hierarchy import Hierarchy
from posekiln.baking.encoding.skeletal.layer_channels import LayerChannels, layer_channels
from posekiln.baking.encoding.skeletal.meshes import Meshes
from posekiln.baking.encoding.skeletal.outfits import ALWAYS, ClipRows, Condition, Outfits
from posekiln.baking.encoding.skeletal.parts import KeyedOutfit, PackParts
from posekiln.baking.encoding.skeletal.rounding import MESH_SHARE, Rounder
from posekiln.baking.encoding.skeletal.sampling import Sampler
from posekiln.baking.encoding.skeletal.shapes import Shapes
from posekiln.baking.encoding.skeletal.track_coding import CodedRows
from posekiln.baking.evaluator.affine_fit import AffineFit
from posekiln.baking.evaluator.poser import Poser
from posekiln.baking.evaluator.schedule import ClipPlan
from posekiln.baking.model.animation import Animation
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.attachments import Shape
from posekiln.baking.model.skeleton import DEFAULT_SKIN
from posekiln.core.errors import listed, quoted
from posekiln.v1.bake_service_pb2 import BakeOptions
from posekiln.v1.frame_pb2 import Event
from posekiln.v1.pack_pb2 import ClipTracks, PackShape, PackSkeleton, SkinCondition, SkinGroup
from posekiln.v1.rig_pb2 import PART_KIND_BOX, Rig
from posekiln.v1.wardrobe_service_pb2 import WardrobeBody

_VALUES_PER_BATCH = 1_000_000
_VALUES_IN_ALL_OUTFITS = 40_000_000
_NOTABLE_SHAPE_ERROR = 10
"""Warn of a blend shape whose error exceeds this multiple of the tolerance."""
_RESTING = ClipPlan(Animation(""), 1, 1, 0)


class Written(NamedTuple):
    skeleton: PackSkeleton
    clips: list[ClipTracks]
    worst_error: float
    shapes: list[PackShape]


class SkeletalWriter:
    """Appends the other skins' parts to the starting outfit's rig. `write` makes the tracks."""

    @np.errstate(all="ignore")
    def __init__(
        self,
        rig: Rig,
        table: PackParts,
        clips: Sequence[ClipPlan],
        fits: dict[int, AffineFit],
        block_size: int,
        bodies: Mapping[str, WardrobeBody],
    ) -> None:
        """The pack holds the blend shapes of `bodies`."""
        self._bodies = bodies
        shapes = {each.animation for body in bodies.values() for each in body.blendshapes.values()}
        played = [each for each in table.skeleton.animations if each.name in shapes]
        self._rig, self._table, self._clips, self._fits = rig, table, clips, dict(fits)
        self._channels = Channels(table, [*(clip.animation for clip in clips), *played])
        for clip in clips:
            limits.PACKED_VALUES.check(self._channels.layout.count * (clip.loop_frame_count + 1))
        self._hierarchy = Hierarchy(table.skeleton)
        self._sampler = Sampler(self._channels, self._hierarchy, rig.fps, block_size)
        self._outfits = Outfits(self._channels, self._sampler, rig.skins)
        self._conditions: dict[Condition, int] = {ALWAYS: 0}
        self._add_parts()

    @np.errstate(all="ignore")
    def write(self, tolerance: float) -> Written:
        """The parts must have their images by now, since a region's size can depend on them."""
        meshes = Meshes(self._channels, self._rig.parts, self._fits, 1.5 * tolerance * MESH_SHARE)
        rounder = Rounder(self._channels, self._hierarchy, meshes, tolerance)
        while not (written := self._write_tracks(rounder)):
            self._outfits.inexact.clear()
        self._describe_skeleton(written.skeleton)
        meshes.write(written.skeleton)
        self._warn_of_inexact_skins()
        worst = max(written.shapes, key=lambda shape: shape.worst_error, default=PackShape())
        if worst.worst_error > _NOTABLE_SHAPE_ERROR * tolerance:
            self._rig.warnings.append(
                f"A constraint reacts to the blend shape {quoted(worst.name)} of body "
                f"{quoted(worst.body)}. A figure that wears it is up to {worst.worst_error:.1f} "
                "units from the server's, which is the worst error of any shape."
            )
        return written

    def _add_parts(self) -> None:
        table, options, alike = self._table, BakeOptions(pieces=True), dict[Hashable, KeyedOutfit]()
        rest_pose = cache(lambda outfit: Poser(outfit, self._rig.fps).rest_pose())
        for index in range(len(self._rig.parts), len(table.parts)):
            attachment = table.parts[index]
            skin = table.skin_of[attachment].name
            if isinstance(attachment, Shape):
                outfit = self._outfits.outfit((skin,))
                outfit = alike.setdefault(outfit.motion, outfit)
                self._fits[index] = AffineFit(attachment, rest_pose(outfit))
            part = describe_part(table.skeleton, attachment, self._fits.get(index), options)
            part.skin = "" if skin == DEFAULT_SKIN else skin
            self._rig.parts.append(part)

    def _write_tracks(self, rounder: Rounder) -> Written | None:
        """Return None if a bone was reparented meanwhile: the caller must start again."""
        hierarchy, layout = self._hierarchy, self._channels.layout
        revision, clips, worst_error, shown = hierarchy.revision, [], 0.0, set()
        setup = self._sampler.setup(self._outfits.outfit(())).astype(np.float32).astype(float)
        measurer = Shapes(self._channels, self._sampler, rounder, self._rig, self._clips)
        shapes = list(measurer.of(self._bodies))
        for batch in self._batches():
            resting, *tables = self._outfits.rows([_RESTING, *batch])
            if hierarchy.revision != revision:
                return None
            for clip, rows in zip(batch, tables, strict=True):
                coded, error = rounder.round(rows, setup)
                worst_error = max(worst_error, error)
                layer = layer_channels(self._channels, clip.animation, rows, resting)
                clips.append(self._clip(clip.animation, rows, coded, layer))
                keys = rows.values[(rows.channels >= layout.keys) & (rows.channels < layout.order)]
                shown.update(np.unique(keys).tolist())
        return Written(self._skeleton(setup, shown), clips, worst_error, shapes)

    def _batches(self) -> Iterator[list[ClipPlan]]:
        """Short clips are posed together, which is much faster."""
        batch, size = list[ClipPlan](), 0
        max_size = min(_VALUES_PER_BATCH, _VALUES_IN_ALL_OUTFITS // self._outfits.count)
        for clip in self._clips:
            batch.append(clip)
            size += self._channels.layout.count * clip.frame_count
            if size > max_size or clip is self._clips[-1]:
                yield batch
                batch, size = [], 0

    def _clip(
        self, animation: Animation, rows: ClipRows, coded: CodedRows, layer: LayerChannels
    ) -> ClipTracks:
        is_track = abs(coded.decoded).max(axis=1) > 0
        is_track[self._channels.layout.count :] = True
        tracks = sorted(np.flatnonzero(is_track).tolist(), key=lambda row: rows.channels[row])
        known = self._conditions
        clip = ClipTracks(
            channel_gaps=np.diff(rows.channels[tracks], prepend=0).tolist(),
            conditions=[known.setdefault(rows.conditions[row], len(known)) for row in tracks],
            changed_gaps=np.diff(np.array(layer.changed, int), prepend=0).tolist(),
            added_gaps=np.diff(np.array(layer.added, int), prepend=0).tolist(),
            events=[Event(**vars(event)) for event in animation.events],
        )
        coded.write(clip, tracks, rows.jumps)
        return clip

    def _skeleton(self, setup: Reals, shown_keys: set[float]) -> PackSkeleton:
        skins = self._table.skin_messages()
        boxes = {index for index, part in enumerate(self._rig.parts) if part.kind == PART_KIND_BOX}
        entries = (entry for skin in skins for entry in zip(skin.keys, skin.parts, strict=True))
        shows_boxes = any(part in boxes and key + 1 in shown_keys for key, part in entries)
        return PackSkeleton(setup=setup.tolist(), skins=skins, shows_boxes=shows_boxes, scale=1)

    def _describe_skeleton(self, skeleton: PackSkeleton) -> None:
        skeleton.parents[:] = self._hierarchy.parents.tolist()
        skeleton.axis_parents[:] = self._hierarchy.axis_parents.tolist()
        skeleton.bone_order[:] = self._hierarchy.order
        skeleton.keys.extend(self._table.key_messages())
        skeleton.sequence_count = len(self._channels.sequences)
        places = {skin.name: place for place, skin in enumerate(self._table.skins)}
        for condition in list(self._conditions)[1:]:
            groups = sorted(sorted(places[name] for name in group) for group in condition)
            skeleton.conditions.append(SkinCondition(groups=[SkinGroup(skins=g) for g in groups]))

    def _warn_of_inexact_skins(self) -> None:
        if names := sorted({name for skins in self._outfits.inexact for name in skins}):
            self._rig.warnings.append(
                f"The skins {listed(names, 20)} move the same bones. Each is exact by itself, but "
                "some of their combinations are not. Build such an outfit with --skin."
            )
