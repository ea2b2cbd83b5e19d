"""Turns a frame's columns into named parts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from posekiln.core.errors import Reason, quoted
from posekiln.core.poses.bodies import add_loose_bodies
from posekiln.core.poses.limbs import (
    add_limb_velocities,
    add_limbs,
    add_loose_joints,
    add_sever_cut,
)
from posekiln.core.poses.pieces import piece_of, posed_vertices
from posekiln.core.poses.placement import UNMOVED, Placer
from posekiln.core.poses.rig_index import ClipEntry, RigIndex
from posekiln.core.poses.shares import share_groups, taken_bones
from posekiln.core.poses.slicing import slice_spawn, unplaced_line
from posekiln.core.poses.velocities import add_velocities, steps_around
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import (
    PART_KIND_BOX,
    PART_KIND_MESH,
    PART_KIND_POINT,
    PART_KIND_REGION,
    Part,
    Rig,
)
from posekiln.v1.spawn_pb2 import SpawnData, SpawnOptions, SpawnPart

_DRAWN = PART_KIND_REGION, PART_KIND_MESH


class Shot(NamedTuple):
    """What to spawn: one frame of a rig, and the options."""

    rig: RigIndex
    clip: ClipEntry
    frame: int
    options: SpawnOptions
    loop: bool

    def frames_needed(self) -> set[int]:
        return {self.frame, *(step + end for step in self.steps() for end in (0, 1))}

    def steps(self) -> list[int]:
        return steps_around(self.clip, self.frame, self.loop) if self.options.velocities else []


def wants_pieces(options: SpawnOptions) -> bool:
    return options.pieces or options.limbs or options.HasField("cut")


def unplaced_spawn(
    shot: Shot, frames: Mapping[int, FramePose], placer: Placer = UNMOVED
) -> SpawnData:
    """Return the spawn in skeleton space. `frames` holds those that the shot needs, by index.

    `placer` only says where the line of a cut lies.
    """
    rig, options, pose = shot.rig.rig, shot.options, frames[shot.frame]
    line = unplaced_line(options.cut, placer) if options.HasField("cut") else None
    spawn = SpawnData(
        revision=rig.revision, animation=shot.clip.animation, frame=shot.frame, events=pose.events
    )
    taken = _taken_bones(shot)
    _check_baked(rig, pose, options)
    limbs = _add_parts(spawn, rig, pose, options, taken)
    if options.velocities:
        add_velocities(spawn, rig, shot.steps(), frames)
    if line:
        slice_spawn(spawn, rig, line, options.velocities)
    elif options.limbs:
        add_limbs(spawn, rig, pose, limbs)
        if options.velocities:
            add_limb_velocities(spawn, rig, shot.steps(), frames)
        if options.bone:
            add_sever_cut(spawn, rig, pose, options.bone)
    return spawn


def unplaced_debris(
    shot: Shot, frames: Mapping[int, FramePose], placer: Placer, loose: bool
) -> SpawnData:
    """Return the pieces with their velocities and bodies, whatever else the shot asks for."""
    rig, pose, asked = shot.rig.rig, frames[shot.frame], shot.options
    has_limbs = bool(rig.limbs and pose.bones)
    options = SpawnOptions(pieces=True, velocities=True, limbs=has_limbs and not loose)
    options.bone = asked.bone
    if asked.HasField("cut"):
        options.cut.CopyFrom(asked.cut)
    spawn = unplaced_spawn(shot._replace(options=options), frames, placer)
    if not (options.limbs or options.HasField("cut")):
        add_loose_bodies(spawn)
        add_loose_joints(spawn, rig)
        if options.bone and has_limbs:
            add_sever_cut(spawn, rig, pose, options.bone)
    return spawn


def _taken_bones(shot: Shot) -> set[int] | None:
    options = shot.options
    if not options.bone:
        return None
    descendants = shot.rig.limb(options.bone)  # it refuses a bone that does not exist
    if not wants_pieces(options):
        return descendants
    return taken_bones(shot.rig.rig, options.bone, {*_DRAWN, *_kinds_in(options)})


def _check_baked(rig: Rig, pose: FramePose, options: SpawnOptions) -> None:
    if wants_pieces(options) and not rig.has_pieces:
        raise Reason.NOT_BAKED.error(
            f"Rig {quoted(rig.name)} has no pieces. Use posekiln build, or bake it with --pieces."
        )
    if options.limbs and not (rig.limbs and pose.bones):
        raise Reason.NOT_BAKED.error(
            f"Rig {quoted(rig.name)} has no limbs. If an older posekiln made it, build it again."
        )


def _add_parts(
    spawn: SpawnData, rig: Rig, pose: FramePose, options: SpawnOptions, taken: set[int] | None
) -> dict[int, int]:
    """Return each piece's limb, by its index in `spawn.parts`."""
    kinds, pieces, limbs = _kinds_in(options), wants_pieces(options), {}
    by_limb = options.limbs and not options.HasField("cut")
    cuts = {cut.row: cut for cut in pose.cuts} if pieces else {}
    vertices_end = 0
    for row, part_index in enumerate(pose.parts):
        part = rig.parts[part_index]
        vertices_start, vertices_end = vertices_end, vertices_end + 2 * part.vertex_count
        is_drawn = part.kind in _DRAWN
        if part.kind not in kinds or (is_drawn and not pose.color[row] & 0xFF):
            continue
        own = pose.vertices[vertices_start:vertices_end]
        listed = own if part.kind == PART_KIND_BOX or options.vertices else []
        if not (pieces and is_drawn):
            if taken is None or part.bone in taken:
                _add_part(spawn, rig, pose, row, listed, options)
        elif row not in cuts or cuts[row].triangles:
            vertices = posed_vertices(part, pose, row, own)
            for limb, cut in share_groups(rig, part, cuts.get(row), taken, by_limb):
                limbs[len(spawn.parts)] = limb
                spawned = _add_part(spawn, rig, pose, row, listed, options)
                spawned.piece.CopyFrom(piece_of(part, vertices, cut))
    return limbs


def _add_part(
    spawn: SpawnData,
    rig: Rig,
    pose: FramePose,
    row: int,
    vertices: Sequence[float],
    options: SpawnOptions,
) -> SpawnPart:
    part, dark_color = rig.parts[pose.parts[row]], pose.dark_color[row] if pose.dark_color else 0
    if options.vertices and part.kind == PART_KIND_MESH and part.uvs and not part.vertex_count:
        raise Reason.NOT_BAKED.error(
            f"Rig {quoted(rig.name)} has no mesh vertices. Bake it again with --vertices."
        )
    return spawn.parts.add(
        slot=part.slot,
        name=part.name,
        x=pose.x[row],
        y=pose.y[row],
        rotation=pose.rotation[row],
        scale_x=pose.scale_x[row],
        scale_y=pose.scale_y[row],
        shear=pose.shear[row],
        draw_order=pose.draw_order[row],
        color=f"{pose.color[row]:08X}",
        image=image_of(part, pose, row),
        part_index=pose.parts[row],
        kind=part.kind,
        dark_color=f"{dark_color:06X}" if dark_color else "",
        vertices=vertices,
    )


def image_of(part: Part, pose: FramePose, row: int) -> str:
    return part.sequence[pose.sequence_index[row]] if part.sequence else part.image


def _kinds_in(options: SpawnOptions) -> set[int]:
    wanted = dict.fromkeys(_DRAWN, not options.no_images)
    wanted |= {PART_KIND_BOX: options.boxes, PART_KIND_POINT: options.points}
    return {kind for kind, is_wanted in wanted.items() if is_wanted}
