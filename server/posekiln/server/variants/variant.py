"""Says how a derived bake differs from the rig that it comes from, its base."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from posekiln.core.poses.pack_format import SKELETAL_FORMAT
from posekiln.core.wardrobe.appearance import Appearance
from posekiln.server.caching.rig_cache import LoadedRig
from posekiln.store.variants import VariantKey
from posekiln.v1.bake_service_pb2 import OutfitJob as VariantJob


class Detail(IntEnum):
    """What each frame holds. Each level includes the ones before it."""

    POSES = auto()
    VERTICES = auto()
    PIECES = auto()
    LIMBS = auto()
    """Limbs are baked with the pieces, but a rig from an earlier release may lack them."""


class Output(Enum):
    FRAMES = auto()
    """Every clip's frames, and the part images."""
    PACK = auto()
    """A pack and its atlas pages."""


class Still(NamedTuple):
    """One frame, stored as a clip of one frame. It is all that a portrait needs."""

    animation: str
    frame: int


class Variant(NamedTuple):
    """The defaults describe the base itself."""

    detail: Detail = Detail.POSES
    output: Output | Still = Output.FRAMES
    skins: tuple[str, ...] | None = None
    """In the order worn. None keeps the base's skins."""
    shaping: bytes = b""
    """An encoded `Shaping`. Empty keeps the base's shape."""
    bodies: bytes | None = None
    """For a pack with every skin: an encoded `Wardrobe` with the bodies whose shapes it holds."""

    def with_detail(self, detail: Detail) -> "Variant":
        """Return a variant that has at least this much detail."""
        return self._replace(detail=max(self.detail, detail))

    def wearing(self, appearance: Appearance) -> "Variant":
        """Return the variant in these skins and this shape."""
        shaping = appearance.shaping.SerializeToString()
        return self._replace(skins=tuple(appearance.skins), shaping=shaping)

    def key_for(self, base: LoadedRig) -> VariantKey | None:
        """Return what a worker must bake, or None if the base is this variant already."""
        skins = base.skins if self.skins is None else self.skins
        is_outfit = skins != base.skins or bool(self.shaping)
        # A variant inherits its base's options, so it adds no detail that the base has.
        has_detail = base.rig.limbs if self.detail is Detail.LIMBS else base.rig.has_pieces
        added = Detail.POSES if has_detail else self.detail
        if not is_outfit and added is Detail.POSES and self.output is Output.FRAMES:
            return None
        job = VariantJob(
            skins=skins,
            vertices=added is Detail.VERTICES,
            pieces=added >= Detail.PIECES,
            packed=self.output is Output.PACK,
            pack_format=SKELETAL_FORMAT if self.output is Output.PACK else 0,
            every_skin=self.bodies is not None,
            bodies=self.bodies,
        )
        if self.shaping:
            job.shaping.ParseFromString(self.shaping)
        if isinstance(self.output, Still):
            job.still_animation, job.still_frame = self.output
        return VariantKey(base.rig.name, base.bake, job.SerializeToString(), is_outfit)


BASE = Variant()
PIECES = Variant(Detail.PIECES)
LIMBS = Variant(Detail.LIMBS)
PACK = Variant(Detail.PIECES, Output.PACK)


def still(animation: str, frame: int) -> Variant:
    return Variant(Detail.VERTICES, Still(animation, frame))
