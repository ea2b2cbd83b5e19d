"""Collects each slot's part, placement and colour from a finished pose."""

from collections.abc import Sequence

import numpy as np

from posekiln.baking.evaluator.affine2d import Affine, is_always
from posekiln.baking.evaluator.affine_fit import AffineFit
from posekiln.baking.evaluator.pose import SETUP_IMAGE, Pose, select_frames
from posekiln.baking.evaluator.skinned_skeleton import EMPTY
from posekiln.baking.evaluator.skinning import PosedShape, frames_of
from posekiln.baking.model.arrays import Indexes, Mask, Points, Reals
from posekiln.baking.model.attachments import Attachment, Kind, Rigid
from posekiln.baking.model.properties import COLOR, DARK_COLOR


class Snapshot:
    """Tables are (slots, frames). Where a slot shows no part, only `parts` means anything."""

    def __init__(
        self, pose: Pose, affine_fits: dict[int, AffineFit], vertex_counts: Sequence[int]
    ) -> None:
        shape = len(pose.shown), pose.size
        self.order = pose.order
        self.parts = np.full(shape, EMPTY, np.int32)
        self.placements = np.empty((3, *shape), np.complex64)
        """The x axes, the y axes and the origins."""
        self.colors = np.empty(shape, np.uint32)
        self.dark_colors = np.zeros(shape, np.uint32)
        self.images = np.zeros(shape, np.uint32)
        self.vertices: dict[int, Points] = {}
        """(frames that show it, vertices) for each part that keeps its vertices."""
        self.worst_gaps: dict[int, tuple[float, int]] = {}
        """For each mesh shown, its flat image's worst error, and the frame that has it."""

        for index, part in enumerate(pose.skinned.parts):
            shown = pose.showing(index)
            if not shown.any():
                continue
            frames = frames_of(shown)
            self.parts[part.slot, frames] = index
            self._set_color_and_image(pose, part, frames)
            if isinstance(part, Rigid):
                placement = _place_rigid(pose, part, frames)
            else:
                placement = self._place_shape(
                    pose, index, affine_fits[index], shown, vertex_counts[index] > 0
                )
            for table, vectors in zip(self.placements, placement, strict=True):
                table[part.slot, frames] = vectors

    def vertices_of(self, part: int, slot: int, frames: slice) -> Points:
        """Return (frames, vertices), for frames that all show the part."""
        first = np.count_nonzero(self.parts[slot, : frames.start] == part)
        return self.vertices[part][first : first + frames.stop - frames.start]

    def _set_color_and_image(self, pose: Pose, part: Attachment, frames: slice | Indexes) -> None:
        slot, picture = part.slot, part.picture
        light = [select_frames(pose.values[prop, slot], frames) for prop in COLOR]
        self.colors[slot, frames] = _packed(light, picture.color)
        if pose.skinned.skeleton.slots[slot].has_dark_color:
            dark = [select_frames(pose.values[prop, slot], frames) for prop in DARK_COLOR]
            self.dark_colors[slot, frames] = _packed(dark, (1, 1, 1))
        if picture.is_sequence:
            keyed = select_frames(pose.images[slot], frames)
            images = np.where(keyed == SETUP_IMAGE, picture.setup_index, keyed)
            self.images[slot, frames] = np.minimum(images, len(picture.names) - 1)

    def _place_shape(
        self, pose: Pose, index: int, affine_fit: AffineFit, shown: Mask, keeps_vertices: bool
    ) -> Affine:
        posed = PosedShape(affine_fit.skinning, pose, shown)
        if keeps_vertices:
            self.vertices[index] = posed.vertices().T.astype(np.complex64, order="C")
        if affine_fit.skinning.shape.kind is Kind.MESH:
            gaps = affine_fit.worst_gaps(posed)
            gaps[~np.isfinite(gaps)] = 0
            worst = int(gaps.argmax())
            frame = np.arange(pose.size)[posed.frames][worst]
            self.worst_gaps[index] = float(gaps[worst]), int(frame)
        return affine_fit.placement(posed)


def _place_rigid(pose: Pose, part: Rigid, frames: slice | Indexes) -> Affine:
    world = pose.bones.world(pose.skinned.skeleton.slots[part.slot].bone)
    bone = Affine(*(select_frames(vectors, frames) for vectors in world))
    return bone._replace(origin=bone.point_out(np.array([part.offset])))


def _packed(levels: list[Reals], tint: Sequence[float]) -> Indexes | int:
    """Pack tinted colour channels into an integer: a byte each, the first one highest."""
    packed: Indexes | int = 0
    for level, factor in zip(levels, tint, strict=True):
        if is_always(level, 1):
            packed = packed << 8 | int(255 * factor + 0.5)
        else:
            byte = np.fmin(np.fmax(level, 0), 1) * (255 * factor) + 0.5
            packed = packed << 8 | byte.astype(np.uint32)
    return packed
