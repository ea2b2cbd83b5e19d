"""How fast each part moves, from the frames on either side."""

from collections.abc import Mapping, Sequence

from posekiln.core.poses.pieces import axes
from posekiln.core.poses.placement import wrapped
from posekiln.core.poses.rig_index import ClipEntry
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import Part, Rig
from posekiln.v1.spawn_pb2 import SpawnData


def steps_around(clip: ClipEntry, index: int, loop: bool) -> list[int]:
    """Return the steps into and out of a frame. Step n goes from frame n to frame n + 1.

    At the ends of a loop, the missing step is taken from the clip's other end. The jump back to
    frame 0 is never used: in a clip that travels, it would give the parts a huge velocity.
    """
    step_count = clip.frame_count - 1
    if loop and step_count:
        return [(index - 1) % step_count, index % step_count]
    return [step for step in (index - 1, index) if 0 <= step < step_count]


def add_velocities(
    spawn: SpawnData, rig: Rig, steps: Sequence[int], frames: Mapping[int, FramePose]
) -> None:
    """Give each part of an unplaced spawn its mean velocity over the steps that show its slot."""
    slots = {index: _Slots(rig, frame) for index, frame in frames.items()}
    for spawned in spawn.parts:
        part = rig.parts[spawned.part_index]
        moves, turns = [], []
        for step in steps:
            start, end = slots[step].pose_of(part), slots[step + 1].pose_of(part)
            # Being mirrored from one frame to the next is a jump, not a motion.
            if start and end and start[2] == end[2]:
                moves.append(end[0] - start[0])
                turns.append(wrapped(end[1] - start[1]))
        rate = rig.fps / max(len(moves), 1)
        velocity = sum(moves, 0j) * rate
        spawned.velocity.x, spawned.velocity.y = velocity.real, velocity.imag
        spawned.angular_velocity = sum(turns) * rate


class _Slots:
    """One frame's rows, by slot."""

    def __init__(self, rig: Rig, frame: FramePose) -> None:
        self._frame = frame
        shown = (rig.parts[index] for index in frame.parts)
        self._rows = {part.slot: (row, part) for row, part in enumerate(shown)}

    def pose_of(self, part: Part) -> tuple[complex, float, bool] | None:
        """Return a part's position, rotation and whether it is mirrored; None for an empty slot.

        If the slot shows another part, return the pose that this part would have there.
        """
        if part.slot not in self._rows:
            return None
        frame, (row, shown) = self._frame, self._rows[part.slot]
        rotation, scale_y = frame.rotation[row], frame.scale_y[row]
        x_axis, y_axis = axes(rotation, frame.scale_x[row], scale_y, frame.shear[row])
        # Both parts are on one bone, so their anchors give the offset between their origins.
        shift_x, shift_y = shown.anchor.x - part.anchor.x, shown.anchor.y - part.anchor.y
        position = complex(frame.x[row], frame.y[row]) + x_axis * shift_x + y_axis * shift_y
        return position, rotation, scale_y < 0
