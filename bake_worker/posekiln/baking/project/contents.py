"""A summary of a skeleton file: enough to tell it from other files of the same name."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from posekiln.baking.model.skeleton import DEFAULT_SKIN
from posekiln.baking.project.digests import digest
from posekiln.baking.readers import armatures_in, read_skeleton
from posekiln.core.errors import PosekilnError
from posekiln.core.formats.bake_options import DEFAULT_FPS

_JSON_ROUNDING = 0.006
"""Seconds by which a JSON export's times can differ from a binary one's."""


class Contents(NamedTuple):
    """For a file with several armatures, all fields except `armatures` describe the main one."""

    error: str = ""
    """Why the file cannot be read."""
    armatures: Sequence[str] = ()
    names_digest: str = ""
    """Of the names of its bones, slots, skins, images and animations."""
    durations: Mapping[str, float] = {}
    images: Sequence[str] = ()
    unworn_images: Sequence[str] = ()
    """The images that the default skin does not show. Empty if it shows no image at all."""
    images_folder: str = ""

    @classmethod
    def of(cls, data: bytes) -> Self:
        armatures: list[str] = []
        try:
            armatures = armatures_in(data)
            skeleton = read_skeleton(data, clip_name="", fps=DEFAULT_FPS)
        except PosekilnError as error:
            return cls(error.message, armatures)
        images = sorted(skeleton.image_names())
        default = [skin for skin in skeleton.skins if skin.name == DEFAULT_SKIN]
        worn = {n for skin in default for a in skin.attachments.values() for n in a.picture.names}
        unworn = [name for name in images if name not in worn] if any(worn) else []
        named = skeleton.bones, skeleton.slots, skeleton.animations
        skins = sorted(skin.name for skin in skeleton.skins if skin.attachments)
        names = digest(skins, images, *(sorted(e.name for e in each) for each in named))
        durations = {each.name: float(each.duration) for each in skeleton.animations}
        return cls("", armatures, names, durations, images, unworn, skeleton.images_folder)

    def is_same_rig(self, other: Self) -> bool:
        return (
            not (self.error or other.error)
            and (self.names_digest, list(self.armatures))
            == (other.names_digest, list(other.armatures))
            and all(abs(self.durations[n] - d) < _JSON_ROUNDING for n, d in other.durations.items())
        )
