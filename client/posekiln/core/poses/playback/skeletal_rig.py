"""An opened pack of format 3, which poses any frame of its clips."""

from collections.abc import Callable
from functools import cache

from posekiln.core.poses.frame_names import frame_name
from posekiln.core.poses.playback.channels import Layout
from posekiln.core.poses.playback.checks import check_skeleton
from posekiln.core.poses.playback.clips import DecodedClip, frame_of_event
from posekiln.core.poses.playback.framing import Framer
from posekiln.core.poses.playback.local_to_model import local_to_model
from posekiln.core.poses.playback.mask_cuts import add_cuts
from posekiln.core.poses.playback.sample import Moment, sample
from posekiln.core.poses.playback.skins import WornSkins
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.pack_pb2 import PackIndex


class SkeletalRig:
    def __init__(self, index: PackIndex, decode: Callable[[int], DecodedClip]) -> None:
        """Raise `ValueError` for a damaged skeleton. `decode` takes an index into `Rig.clips`."""
        check_skeleton(index)
        self.index, self.skeleton = index, index.skeleton
        self.layout = Layout.of(index)
        self.setup = index.skeleton.setup[:]
        self.clip = cache(decode)
        self.starting_skins = WornSkins(index, index.rig.skins)
        self.framer = Framer(index)

    def frame(self, position: int, number: int) -> FramePose:
        """Return one frame of one clip, in the starting skins."""
        rig, worn, decoded = self.index.rig, self.starting_skins, self.clip(position)
        clip = rig.clips[position]
        pose = sample(decoded, self.setup, worn.conditions, Moment(number))
        bones = local_to_model(self.skeleton, pose, worn.active_bones)
        frame = self.framer.frame(pose, bones, worn)
        if decoded.frame_cuts:
            frame.cuts.extend(decoded.frame_cuts[number].cuts)
        else:
            add_cuts(rig, frame)
        frame.index, frame.time = number, number / rig.fps
        frame.name = frame_name(clip.animation, number + rig.first_frame_number)
        frame.events.extend(e for e in decoded.events if frame_of_event(e, clip, rig.fps) == number)
        return frame

    def keys_of(self, slot: int) -> dict[str, int]:
        """Return the value that a slot's key channel takes for each attachment key or part name."""
        keys, parts = self.skeleton.keys, self.index.rig.parts
        values = {key.name: index + 1 for index, key in enumerate(keys) if key.slot == slot}
        for skin in self.skeleton.skins:
            for key, part in zip(skin.keys, skin.parts, strict=True):
                if keys[key].slot == slot:
                    values.setdefault(parts[part].name, key + 1)
        return values
