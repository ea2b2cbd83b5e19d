"""Plays a pack without drawing it, as the game runtimes do. docs/playback.md has the rules."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from posekiln.client.pack import Pack
from posekiln.core.errors import Reason, listed, quoted
from posekiln.core.poses.pack_format import damaged
from posekiln.core.poses.placement import place, placer_for
from posekiln.core.poses.playback.channels import COLOR_CHANNELS
from posekiln.core.poses.playback.controls import Controls, require_finite
from posekiln.core.poses.playback.local_to_model import Transform
from posekiln.core.poses.playback.mask_cuts import add_cuts
from posekiln.core.poses.playback.mixer import STEPS_AHEAD
from posekiln.core.poses.playback.skins import WornSkins
from posekiln.core.poses.rig_index import RigIndex
from posekiln.core.poses.spawning import Shot, unplaced_spawn
from posekiln.core.poses.velocities import add_velocities
from posekiln.v1.character_pb2 import Character
from posekiln.v1.frame_pb2 import Event, FramePose
from posekiln.v1.rig_pb2 import PART_KIND_BOX
from posekiln.v1.spawn_pb2 import Placement, SpawnOptions, SpawnPart


class Player(Controls):
    """Points are (x, y) in skeleton space."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        super().__init__(
            RigIndex(pack.rig), pack.format_version, pack.skeletal, cache(self._events)
        )

    def wear(self, character: Character) -> list[str]:
        """Dress as a character from the pack's wardrobe, keeping the clips. Return warnings."""
        self.pack = self.pack.dressed(character)
        assert self.pack.skeletal
        mixer, self._index = self._mixer_for("dress"), RigIndex(self.pack.rig)
        mixer.rig, mixer.worn = self.pack.skeletal, self.pack.skeletal.starting_skins
        return list(self.pack.rig.warnings)

    @property
    def skins(self) -> list[str]:
        return list(self._mixer.worn.names if self._mixer else self.pack.rig.skins)

    @skins.setter
    def skins(self, names: Sequence[str]) -> None:
        mixer = self._mixer_for("change skins")
        mixer.worn = WornSkins(mixer.rig.index, names)

    @property
    def root_motion(self) -> str | None:
        bone = self._mixer.root_bone if self._mixer else None
        return None if bone is None else self.pack.rig.bones[bone].name

    @root_motion.setter
    def root_motion(self, bone: str | None) -> None:
        self._mixer_for("take root motion").root_bone = None if bone is None else self._bone(bone)

    @property
    def root_motion_axes(self) -> tuple[float, float]:
        axes = self._mixer.root_axes if self._mixer else 1 + 1j
        return axes.real, axes.imag

    @root_motion_axes.setter
    def root_motion_axes(self, axes: tuple[float, float]) -> None:
        self._mixer_for("take root motion").root_axes = _point(axes)

    def take_root_motion(self) -> tuple[float, float]:
        travel, self._travel = self._travel, 0j
        return travel.real, travel.imag

    def set_attachment(self, slot: str, name: str | None) -> None:
        """None hides the slot."""
        mixer = self._mixer_for("change attachments")
        index = self._slot(slot)
        keys = mixer.rig.keys_of(index)
        if name is not None and name not in keys:
            raise Reason.INVALID_REQUEST.error(
                f"Slot {quoted(slot)} has no attachment {quoted(name)}. It has {listed(keys)}."
            )
        mixer.overrides[mixer.rig.layout.keys + index] = 0 if name is None else keys[name]

    def reset_attachment(self, slot: str) -> None:
        mixer = self._mixer_for("change attachments")
        mixer.overrides.pop(mixer.rig.layout.keys + self._slot(slot), None)

    def set_color(self, slot: str, color: str) -> None:
        """`color` is RRGGBB or RRGGBBAA."""
        mixer, channels = self._mixer_for("change colours"), self._color_channels(slot)
        if not re.fullmatch("([0-9A-Fa-f]{2}){3,4}", color):
            raise Reason.INVALID_REQUEST.error(f"{quoted(color)} is not RRGGBB or RRGGBBAA.")
        mixer.overrides.update(zip(channels, bytes.fromhex(color.ljust(8, "F")), strict=True))

    def reset_color(self, slot: str) -> None:
        for channel in self._color_channels(slot):
            self._mixer_for("change colours").overrides.pop(channel, None)

    def aim(self, bone: str, point: tuple[float, float] | None) -> None:
        aims = self._mixer_for("aim").aims
        if point is None:
            aims.pop(self._bone(bone), None)
        else:
            aims[self._bone(bone)] = _point(point)

    def bone(self, name: str) -> Transform:
        mixer = self._mixer_for("place a bone")
        return mixer.bones(mixer.pose())[self._bone(name)].decomposed()

    def pose(self) -> FramePose:
        """Return the current pose as a frame, with its cuts."""
        if not self._mixer:
            return self.pack.frames(self.animation)[self.frame]
        with _refusing_damage():
            frame = self._mixer_for("blend").frame()
            add_cuts(self.pack.rig, frame)
        return frame

    def parts(self) -> Sequence[SpawnPart]:
        """Return the current pose's parts, as `Pack.spawn` does with pieces and velocities."""
        return self._spawned(SpawnOptions(pieces=True, velocities=True))

    def hitboxes(self) -> Sequence[SpawnPart]:
        """Return the current bounding boxes or, if the rig has none, the solid pieces."""
        table, skeletal = self.pack.rig.parts, self.pack.skeletal
        if (
            skeletal.skeleton.shows_boxes
            if skeletal
            else any(p.kind == PART_KIND_BOX for p in table)
        ):
            return self._spawned(SpawnOptions(boxes=True, no_images=True))
        pieces = self._spawned(SpawnOptions(pieces=True))
        return [each for each in pieces if each.piece.collider and not table[each.part_index].role]

    def _spawned(self, options: SpawnOptions) -> Sequence[SpawnPart]:
        mixer = self._mixer and self._mixer_for("blend")
        frame = mixer.plain_frame() if mixer else self.frame
        if frame is not None or not mixer:
            loop = self.loop and frame != self._layers.base.clip.loop_frame_count
            return self.pack.spawn(self.animation, frame=frame, options=options, loop=loop).parts
        pose, wants_velocities = self.pose(), options.velocities
        options.velocities = False
        shot = Shot(self._index, self._index.clip(self.animation), 0, options, False)
        with _refusing_damage():
            spawn = unplaced_spawn(shot, {0: pose})
        if wants_velocities:
            add_velocities(spawn, self.pack.rig, [0], {0: pose, 1: mixer.frame(ahead=True)})
            for part in spawn.parts:
                part.velocity.x *= STEPS_AHEAD
                part.velocity.y *= STEPS_AHEAD
                part.angular_velocity *= STEPS_AHEAD
        place(spawn, placer_for(Placement()))
        return spawn.parts

    def _events(self, position: int) -> Sequence[Event]:
        if self.pack.skeletal:
            return self.pack.skeletal.clip(position).events
        frames = self.pack.frames(self.pack.rig.clips[position].animation)
        return [event for frame in frames for event in frame.events]

    def _bone(self, name: str) -> int:
        return min(self._index.limb(name))

    def _slot(self, name: str) -> int:
        slots = self.pack.rig.slots[:]
        if name not in slots:
            raise Reason.INVALID_REQUEST.error(
                f"Rig {quoted(self.pack.rig.name)} has no slot {quoted(name)}. "
                f"It has {listed(slots, 60)}."
            )
        return slots.index(name)

    def _color_channels(self, slot: str) -> range:
        colors = self._mixer_for("change colours").rig.layout.colors
        first = colors + COLOR_CHANNELS * self._slot(slot)
        return range(first, first + 4)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (IndexError, ValueError, OverflowError):
        raise damaged("The pack", "has a damaged part") from None


def _point(point: tuple[float, float]) -> complex:
    require_finite(x=point[0], y=point[1])
    return complex(*point)
