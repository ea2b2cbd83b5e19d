"""Measures what a wardrobe's blend shapes do to a pack's channels."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace

import numpy as np

from posekiln.baking.encoding.skeletal.channels import Channels
from posekiln.baking.encoding.skeletal.parts import KeyedOutfit
from posekiln.baking.encoding.skeletal.rounding import Rounder
from posekiln.baking.encoding.skeletal.sampling import Sampler
from posekiln.baking.evaluator.blend_shapes import shaped
from posekiln.baking.evaluator.schedule import ClipPlan
from posekiln.baking.model.arrays import Reals
from posekiln.core.poses.playback.channels import BONE_CHANNELS, SCALE_X, SCALE_Y
from posekiln.core.wardrobe.bodies import add_shape, offered_by
from posekiln.v1.bake_service_pb2 import Shaping
from posekiln.v1.pack_pb2 import PackShape
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.wardrobe_service_pb2 import WardrobeBody, WardrobeShape

_STEPS_OF_BONES, _STEPS_OF_CURVES = 4, 20
_SAME = 1e-5
_CHECKED_CLIPS, _CHECKED_FRAMES = 12, 90


class Shapes:
    def __init__(
        self,
        channels: Channels,
        sampler: Sampler,
        rounder: Rounder,
        rig: Rig,
        clips: Sequence[ClipPlan],
    ) -> None:
        self._channels, self._sampler, self._rounder = channels, sampler, rounder
        self._offered, self._clips = offered_by(rig), clips

    def of(self, bodies: Mapping[str, WardrobeBody]) -> Iterator[PackShape]:
        held, known = {skin.name for skin in self._channels.table.skins}, {}
        for body_name, body in sorted(bodies.items()):
            outfit = KeyedOutfit(self._channels.table, [s for s in body.skins if s in held])
            for name, shape in sorted(body.blendshapes.items()):
                key = outfit.motion, shape.SerializeToString(deterministic=True)
                if key not in known:
                    known[key] = self._measured(outfit, shape)
                found = PackShape(body=body_name, name=name)
                found.MergeFrom(known[key])
                yield found

    def _measured(self, outfit: KeyedOutfit, shape: WardrobeShape) -> PackShape:
        """Pose the setup pose at several values of the shape, with constraints applied."""
        steps = _STEPS_OF_CURVES if shape.animation or shape.slider else _STEPS_OF_BONES
        rest = self._sampler.setup(outfit)
        positions = [None, *np.linspace(0, 1, steps + 1).tolist()]
        outfits, factors = zip(*(self._in_shape(outfit, shape, p) for p in positions), strict=True)
        posed, scales = np.array([self._sampler.setup(each) for each in outfits]), np.array(factors)
        offsets = np.where(scales != 0, posed / scales - rest, 0)
        offsets[abs(offsets) < _SAME] = 0
        changed = np.flatnonzero(((offsets != 0) | (scales != 1)).any(axis=0))
        ends = [(outfits[row], offsets[row], scales[row]) for row in (1, -1)]
        return PackShape(
            channels=changed.tolist(),
            offsets=offsets[:, changed].ravel().tolist(),
            factors=scales[:, changed].ravel().tolist(),
            worst_error=self._worst_error(outfit, shape, ends),
        )

    def _in_shape(
        self, outfit: KeyedOutfit, shape: WardrobeShape, position: float | None
    ) -> tuple[KeyedOutfit, Reals]:
        """Return the outfit with the shape applied, and the shape's factor for each channel."""
        table, shaping = copy(self._channels.table), Shaping()
        add_shape(shaping, shape, position, self._offered)
        bones = [bone.name for bone in table.skeleton.bones]
        table.skeleton = shaped(table.skeleton, shaping)
        factors = np.ones(self._channels.layout.count)
        for change in shaping.bones:
            for place, field in (SCALE_X, "scale_x"), (SCALE_Y, "scale_y"):
                if change.HasField(field):
                    channel = BONE_CHANNELS * bones.index(change.bone) + place
                    factors[channel] = getattr(change, field)
        return KeyedOutfit(table, outfit.skins), factors

    def _worst_error(
        self,
        outfit: KeyedOutfit,
        shape: WardrobeShape,
        ends: list[tuple[KeyedOutfit, Reals, Reals]],
    ) -> float:
        """Compare the runtime's approximation with an exact bake, over the start of some clips."""
        clips = [
            replace(clip, loop_frame_count=min(clip.loop_frame_count, _CHECKED_FRAMES))
            for clip in self._clips
            if clip.animation.name != shape.animation
        ][:_CHECKED_CLIPS]
        if not clips:
            return 0
        plain, worst = self._sampler.values(outfit, clips), 0.0
        for reshaped, offsets, factors in ends:
            keys = {each.name: each for each in reversed(reshaped.skeleton.animations)}
            own = [replace(c, animation=keys.get(c.animation.name, c.animation)) for c in clips]
            exact = np.hstack(self._sampler.values(reshaped, own))
            dressed = (np.hstack(plain) + offsets[:, None]) * factors[:, None]
            worst = max(worst, self._rounder.distance(exact, dressed))
        return worst
