"""Gives a rig its limbs, its parts' roles and its meshes' shares."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np

from posekiln.baking.limbs.anatomy import Anatomy
from posekiln.baking.limbs.image_traits import ImageTraits, traits_of
from posekiln.baking.limbs.motion import Motion, sample_motion
from posekiln.baking.limbs.overrides import Overrides
from posekiln.baking.limbs.patches import find_patches
from posekiln.baking.limbs.roles import by_slot, role_of, unsolid_slots
from posekiln.baking.limbs.shares import shares_of
from posekiln.baking.limbs.table import write_limbs
from posekiln.baking.model.attachments import Attachment, Kind, Shape, Vertices
from posekiln.baking.model.skeleton import Skeleton
from posekiln.v1.rig_pb2 import PART_ROLE_UNSPECIFIED, Bone, LimbOptions, Part, PartRole, Rig


class LimbFinder:
    """Finds the limbs of one skeleton, and caches the work that all its outfits share."""

    def __init__(self, skeleton: Skeleton) -> None:
        self._skeleton = skeleton
        self._layout = lru_cache(4)(self._find_layout)

    # Bones with a scale of 0 divide by zero, in results that are then left out.
    @np.errstate(all="ignore")
    def add_to(
        self,
        rig: Rig,
        attachments: Sequence[Attachment],
        options: LimbOptions,
        pngs: Mapping[str, bytes],
    ) -> None:
        """`attachments` has the source of each of `rig.parts`. A rig needs pieces to get limbs."""
        overrides = Overrides(self._skeleton, options)  # first, so wrong names always fail
        if not (rig.has_pieces and rig.bones):
            return
        traits = traits_of(rig, pngs)
        # Only the default skin's images are in every bake, so only they may shape the limbs.
        default = frozenset(part.slot_index for part in rig.parts if not part.skin)
        shared = ImageTraits(traits.soft & default, traits.detailed & default, traits.sizes)
        layout = self._layout(options.SerializeToString(), shared)
        rig.limbs.extend(layout.table.limbs)
        for bone, found in zip(rig.bones, layout.table.bones, strict=True):
            bone.MergeFrom(found)
        roles = layout.roles(traits.soft)
        for part, attachment in zip(rig.parts, attachments, strict=True):
            if attachment.kind in (Kind.REGION, Kind.MESH):
                inferred = roles.get(attachment.slot, PART_ROLE_UNSPECIFIED)
                part.role = overrides.role_of(attachment, inferred)
            if isinstance(attachment, Shape) and attachment.kind is Kind.MESH:
                part.MergeFrom(layout.shares(attachment, part.bone))

    @cached_property
    def _motion(self) -> Motion:
        return sample_motion(self._skeleton)

    def _find_layout(self, options: bytes, traits: ImageTraits) -> "_Layout":
        return _Layout(
            self._motion, Overrides(self._skeleton, LimbOptions.FromString(options)), traits
        )


class _Layout:
    """A skeleton's limbs, which are the same in every outfit."""

    def __init__(self, motion: Motion, overrides: Overrides, traits: ImageTraits) -> None:
        self._motion = motion
        self._patches = find_patches(motion, dict(traits.sizes))
        chosen = overrides.slot_roles
        self._unsolid = unsolid_slots(motion, self._patches, traits) - chosen.keys()
        self._unsolid |= {slot for slot, role in chosen.items() if role}
        anatomy = self._anatomy()
        if anatomy and (scenery := anatomy.scenery() - chosen.keys()):
            self._unsolid |= scenery
            anatomy = self._anatomy()
        self.table = Rig(bones=[Bone() for _ in motion.skinned.skeleton.bones])
        write_limbs(self.table, motion, anatomy, overrides)
        self._limbs = [bone.limb for bone in self.table.bones]
        self._shares: dict[tuple[Vertices, tuple[int, ...], int], Part] = {}

    def roles(self, soft: frozenset[int]) -> dict[int, PartRole]:
        """Return the role of each slot that is not solid. `soft` has the translucent slots."""
        slots = by_slot(self._patches)
        is_ghost = 2 * len(soft - self._unsolid) > len(slots.keys() - self._unsolid)
        unsolid = self._unsolid if is_ghost else self._unsolid | soft
        solid, roles = [patch for patch in self._patches if patch.slot not in unsolid], {}
        for slot in unsolid:
            own = slots.get(slot, [])
            limbs = {self._limbs[patch.bone] for patch in own}
            on_limb = [patch for patch in solid if self._limbs[patch.bone] in limbs]
            roles[slot] = role_of(self._motion, own, on_limb, solid)
        return roles

    def shares(self, mesh: Shape, slot_bone: int) -> Part:
        if (key := (mesh.vertices, mesh.triangles, slot_bone)) not in self._shares:
            self._shares[key] = shares_of(mesh, slot_bone, self._limbs)
        return self._shares[key]

    def _anatomy(self) -> Anatomy | None:
        solid = [patch for patch in self._patches if patch.slot not in self._unsolid]
        return Anatomy(self._motion, solid) if solid else None
