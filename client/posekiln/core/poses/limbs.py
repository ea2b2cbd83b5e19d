"""Adds a body for each limb to a spawn, and the joints between them."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from posekiln.core.poses.bodies import body_of, center_of, center_of_all, set_cut, set_motion
from posekiln.core.poses.hulls import cross
from posekiln.core.poses.pieces import axes, paired
from posekiln.core.poses.placement import wrapped
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import PART_ROLE_EFFECT, Limb, Rig
from posekiln.v1.spawn_pb2 import SpawnData


class _BonePose(NamedTuple):
    joint: complex
    degrees: float
    is_mirrored: bool


def _bone_pose(rig: Rig, pose: FramePose, bone: int) -> _BonePose:
    x_axis, y_axis, origin = paired(pose.bones[6 * bone : 6 * bone + 6])
    pivot = rig.bones[bone].pivot
    joint = origin + pivot.x * x_axis + pivot.y * y_axis
    return _BonePose(joint, math.degrees(cmath.phase(x_axis)), cross(x_axis, y_axis) < 0)


def add_limbs(spawn: SpawnData, rig: Rig, pose: FramePose, limbs: Mapping[int, int]) -> None:
    """`limbs` has each piece's limb, by its index in `spawn.parts`."""
    members = defaultdict(list)
    for index, number in limbs.items():
        spawn.parts[index].effect = True
        if rig.parts[spawn.parts[index].part_index].role != PART_ROLE_EFFECT:
            members[number].append(index)
    bodies: dict[int, int] = {}  # by limb: its own body, or else its nearest ancestor's
    for index, limb in enumerate(rig.limbs):
        bodies[index] = above = bodies.get(limb.parent, 0)
        if (body := body_of(rig, spawn.parts, members[index])) is None:
            continue
        body.name, body.limb, bodies[index] = rig.bones[limb.bone].name, index, len(spawn.limbs)
        for member in body.parts:
            spawn.parts[member].effect = False
        if spawn.limbs:
            own = _bone_pose(rig, pose, limb.bone)
            low, high = _limits(limb, own, _bone_pose(rig, pose, rig.limbs[limb.parent].bone))
            joint = spawn.joints.add(
                child=bodies[index], parent=above, min_angle=low, max_angle=high
            )
            joint.x, joint.y = own.joint.real, own.joint.imag
        spawn.limbs.append(body)


def _limits(limb: Limb, own: _BonePose, parent: _BonePose) -> tuple[float, float]:
    half, sign = (limb.max_angle - limb.min_angle) / 2, -1 if parent.is_mirrored else 1
    off = wrapped(sign * (own.degrees - parent.degrees) - (limb.min_angle + half))
    low, high = math.radians(min(-half - off, 0)), math.radians(max(half - off, 0))
    return (0 - high, 0 - low) if parent.is_mirrored else (low, high)


def add_limb_velocities(
    spawn: SpawnData, rig: Rig, steps: Sequence[int], frames: Mapping[int, FramePose]
) -> None:
    for body in spawn.limbs:
        bone = rig.limbs[body.limb].bone
        poses = {index: _bone_pose(rig, frame, bone) for index, frame in frames.items()}
        pairs = [(poses[step], poses[step + 1]) for step in steps]
        pairs = [(start, end) for start, end in pairs if start.is_mirrored == end.is_mirrored]
        rate = rig.fps / max(len(pairs), 1)
        velocity = rate * sum(end.joint - start.joint for start, end in pairs)
        turn = sum(wrapped(end.degrees - start.degrees) for start, end in pairs)
        spin = rate * math.radians(turn)
        set_motion(body, velocity + 1j * spin * (center_of(body) - poses[spawn.frame].joint), spin)


def add_sever_cut(spawn: SpawnData, rig: Rig, pose: FramePose, bone_name: str) -> None:
    if spawn.limbs and rig.limbs:
        bone = next(index for index, each in enumerate(rig.bones) if each.name == bone_name)
        joint = _bone_pose(rig, pose, bone).joint
        set_cut(spawn, joint, center_of_all(spawn.limbs) - joint)


def add_loose_joints(spawn: SpawnData, rig: Rig) -> None:
    """Join each loose piece to its nearest shown ancestor, following `Part.parent_part`."""
    shown = [spawn.parts[body.part] for body in spawn.limbs]
    parts = [rig.parts[each.part_index] for each in shown]
    by_slot = {part.slot: index for index, part in enumerate(parts)}
    parents: dict[int, int] = {}
    for child, above in enumerate(parts):
        for _ in rig.parts:
            if child in parents or not above.HasField("parent_part"):
                break
            above = rig.parts[above.parent_part]
            if above.slot in by_slot and child not in _with_ancestors(by_slot[above.slot], parents):
                parents[child] = by_slot[above.slot]
    # If the frame does not show the rig's root part, the part nearest the root bone is the root.
    tops = [index for index in range(len(parts)) if index not in parents]
    tops.sort(key=lambda index: (parts[index].bone, -spawn.limbs[index].area))
    parents |= dict.fromkeys(tops[1:], tops[0]) if tops else {}
    for child, parent in parents.items():
        own, anchor = shown[child], parts[child].anchor
        x_axis, y_axis = axes(own.rotation, own.scale_x, own.scale_y, own.shear)
        point = complex(own.x, own.y) + anchor.x * x_axis + anchor.y * y_axis
        limit = 0 if parts[child].bone == parts[parent].bone else math.pi
        joint = spawn.joints.add(child=child, parent=parent, min_angle=0 - limit, max_angle=limit)
        joint.x, joint.y = point.real, point.imag


def _with_ancestors(body: int, parents: Mapping[int, int]) -> Iterable[int]:
    yield body
    while body in parents:
        yield (body := parents[body])
