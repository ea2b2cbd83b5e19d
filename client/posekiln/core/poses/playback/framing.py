"""Turns a pose into a `FramePose`, from which spawns and debris are made."""

from collections.abc import Sequence
from functools import cache

from posekiln.core.poses.pieces import flattened
from posekiln.core.poses.playback.channels import COLOR_CHANNELS, Layout, Pose
from posekiln.core.poses.playback.local_to_model import Matrix
from posekiln.core.poses.playback.skinning import SkinnedShape
from posekiln.core.poses.playback.skins import WornSkins
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.pack_pb2 import PackIndex
from posekiln.v1.rig_pb2 import PART_KIND_CLIP

COLUMNS = ("x", "y", "rotation", "scale_x", "scale_y", "shear")
"""The columns of a `FramePose` that place a part."""


class Framer:
    def __init__(self, index: PackIndex) -> None:
        self._rig, self._skeleton = rig, skeleton = index.rig, index.skeleton
        self._layout = Layout.of(index)
        self._slots = {name: slot for slot, name in enumerate(rig.slots)}
        self._shape = cache(lambda i: SkinnedShape(skeleton, rig.parts[i], skeleton.bindings[i]))

    def frame(self, pose: Pose, bones: Sequence[Matrix], worn: WornSkins) -> FramePose:
        """Return the frame, without its mask cuts."""
        layout, frame = self._layout, FramePose(bones=flattened(v for bone in bones for v in bone))
        order = list(map(int, pose[layout.order : layout.sequences]))
        morph_amounts, rows = pose[layout.morphs : layout.keys], []
        for place, slot in enumerate(order):
            if (index := worn.parts.get(int(pose[layout.keys + slot]))) is None:
                continue
            part, binding = self._rig.parts[index], self._skeleton.bindings[index]
            frame.parts.append(index)
            frame.draw_order.append(place)
            if binding.mesh:
                vertices = self._shape(index).vertices(bones, morph_amounts)
                frame.vertices.extend(flattened(vertices))
                matrix = self._shape(index).best_fit(bones, vertices)
            else:
                bone = bones[part.bone]
                matrix = bone._replace(origin=bone.point(-complex(part.anchor.x, part.anchor.y)))
            rows.append(matrix.decomposed())
            first = layout.colors + COLOR_CHANNELS * slot
            frame.color.append(_color(pose[first : first + 4], binding.color.to_bytes(4)))
            frame.dark_color.append(_color(pose[first + 4 : first + 7], b"\xff\xff\xff"))
            image = int(pose[layout.sequences + binding.sequence - 1]) if binding.sequence else 0
            frame.sequence_index.append(min(image, max(len(part.sequence) - 1, 0)))
            if part.kind == PART_KIND_CLIP:
                end = self._slots.get(part.clip_end_slot, -1)
                is_ahead = end in order[place + 1 :]
                frame.clip_ends.append(order.index(end) if is_ahead else len(order) - 1)
        for place, column in enumerate(COLUMNS):
            getattr(frame, column).extend(row[place] for row in rows)
        return frame


def _color(channels: list[float], own: bytes) -> int:
    pairs = zip(channels, own, strict=True)
    return int.from_bytes(int(min(max(level, 0), 255) * byte / 255 + 0.5) for level, byte in pairs)
