"""Groups the bones that carry art into limbs, by welding the joints that matter least."""

from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

import numpy as np

from posekiln.baking.limbs.anatomy import Anatomy
from posekiln.baking.limbs.patches import Ellipses, middle, overlap, some_frames
from posekiln.baking.model.arrays import Indexes

MAX_LIMBS = 20

_SMALLEST_LIMB = 0.07
"""The smallest `Group.bulk` that stays a limb, if it sticks out and turns as most joints do."""
_WITHIN_A_MESH = 0.75
_ACCESSORY = 0.15
_WIDEST_CUT = 0.45
_FLEX = 30
_SHAFT = 14
"""A mesh is a shaft if its length is this many times its width. A spear is, and a leg is not."""
_LIVELY = 35
"""Degrees. If a rig's joints usually swing less, a joint's own swing counts for less."""


class Group:
    """Bones that move as one. The first is the one that joins the rest of the figure."""

    def __init__(self, anatomy: Anatomy, bones: list[int], frame: Indexes | None = None) -> None:
        """Measure the group on one frame: by default, the first that shows its largest patch."""
        self.bones, self.patches = bones, anatomy.patches_of(bones)
        largest = max(self.patches, key=lambda patch: patch.area * patch.visible.mean())
        self.frame = some_frames(largest.visible)[:1] if frame is None else frame
        self.center, long, short = Ellipses(anatomy.motion, self.patches, self.frame).together()
        self.length, self.width = 2 * abs(long) / anatomy.size, 2 * abs(short) / anatomy.size
        self.area = min(
            sum(patch.area for patch in self.patches) / anatomy.size**2,
            np.pi / 4 * self.length * self.width,
        )
        """A fraction of the figure's area. `length` and `width` are fractions of its size."""
        self.bulk = (self.area * self.length) ** 0.5
        """Its size, in which length counts for more than width: a thin arm is still a limb."""


class Grouping:
    def __init__(self, anatomy: Anatomy, split: Collection[int]) -> None:
        """Start with one group for each bone."""
        self.anatomy = anatomy
        self.kept = {anatomy.root, *split}
        """Bones that are never welded to their parents."""
        self.groups = {bone: Group(anatomy, [bone]) for bone in anatomy.below(anatomy.root)}
        """By each group's first bone (its "top"), parents first."""
        self.tops = {bone: bone for bone in self.groups}
        """The first bone of each bone's group."""
        self._swings: dict[tuple[int, int], float] = {}
        self._exposures: dict[int, float] = {}

    def parent_of(self, top: int) -> int:
        return self.tops[self.anatomy.parents[top]]

    def joints(self) -> list[int]:
        """Return the first bones of the groups that could be welded to their parents."""
        return [top for top in self.groups if top not in self.kept]

    def weld(self, top: int) -> None:
        parent, bones = self.parent_of(top), self.groups.pop(top).bones
        self.groups[parent] = Group(self.anatomy, self.groups[parent].bones + bones)
        self.tops |= dict.fromkeys(bones, parent)

    def weld_weakest(self, most: int, *, lenient: bool = False) -> None:
        """Weld every joint whose `worth` is below 1, and more until `most` groups are left.

        `lenient` welds only what is small or hidden, whether or not it moves.
        """
        worths = {top: self.worth(top, lenient) for top in self.joints()}
        while worths:
            top = min(worths, key=worths.__getitem__)
            if worths.pop(top) >= 1 and len(self.groups) <= most:
                return
            parent = self.parent_of(top)
            self.weld(top)
            changed = [each for each in worths if parent in (each, self.parent_of(each))]
            worths |= {each: self.worth(each, lenient) for each in changed}

    def worth(self, top: int, lenient: bool = False) -> float:
        """Score a joint: higher the larger its limb is, and the more that turns and sticks out."""
        own, parent = self.groups[top], self.groups[self.parent_of(top)]
        # Two small groups weld before a small and a large one, so a chain coarsens evenly.
        is_on_trunk = parent.bones[0] == self.anatomy.root
        other = parent.bulk if is_on_trunk else max(parent.bulk, own.bulk)
        size, evenness = own.bulk / _SMALLEST_LIMB, 2 * other / (own.bulk + other + 1e-30)
        swing, usual, cut = self.swing(top), self.usual_swing, self._cut_length(top)
        turning = ((swing + 0.5) / (usual + 0.5)) ** (
            min(usual / _LIVELY, 1) * (0.75 if cut else 0.5)
        )
        if lenient:
            turning = max(turning, 0.8)
        elif cut:
            # A mesh breaks well where it is narrow, and a shaft that only flexes should not snap.
            only_flexes = usual > _LIVELY / 4 and swing < min(1.5 * usual, _FLEX)
            size = _WITHIN_A_MESH * min(size, 0.5 if only_flexes and self._is_shaft(top) else 4)
            length = own.length if is_on_trunk else min(own.length, parent.length)
            size *= min((_WIDEST_CUT / cut) ** 2, 0.6 * length / cut, 1) ** 2
        if top in self.anatomy.accessories and not lenient:
            size *= _ACCESSORY
        sticking_out = min(2 * self.exposure(top) + swing / 150, 1)
        return float(size * evenness * min(max(turning, 0.1), 1.4) * sticking_out)

    def _cut_length(self, top: int) -> float:
        """Return the longest cut through any one mesh that breaking this joint would make."""
        below, by_slot = set(self.anatomy.below(top)), defaultdict[int, float](float)
        for patch in self.groups[top].patches:
            by_slot[patch.slot] += sum(n for bone, n in patch.borders.items() if bone not in below)
        return max(by_slot.values()) / float(self.anatomy.size)

    def _is_shaft(self, top: int) -> bool:
        own = self.groups[top]
        slot = max(own.patches, key=lambda patch: patch.area).slot
        mesh = [p for patches in self.anatomy.patches.values() for p in patches if p.slot == slot]
        _, long, short = Ellipses(self.anatomy.motion, mesh, own.frame).together()
        return abs(long) > _SHAFT * abs(short)

    def swing(self, top: int) -> float:
        """Return the degrees through which a group turns against its parent."""
        pair = top, self.parent_of(top)
        if pair not in self._swings:
            bends = self.anatomy.motion.bends(*pair, self.anatomy.visible[top])
            outliers = len(bends) // 50
            self._swings[pair] = float(bends[-1 - outliers] - bends[outliers])
        return self._swings[pair]

    def exposure(self, bone: int) -> float:
        """Return the fraction of the art on and below a bone that lies outside its ancestors."""
        if bone not in self._exposures:
            anatomy = self.anatomy
            own = sorted(anatomy.patches_of(anatomy.below(bone)), key=lambda patch: -patch.area)
            under = anatomy.patches_of(anatomy.above(bone)[:4])
            self._exposures[bone] = 1 - middle(overlap(anatomy.motion, own[:12], under)[0])
        return self._exposures[bone]

    @cached_property
    def usual_swing(self) -> float:
        """The 60th percentile of the joints' swings, weighted by the bulk of their limbs."""
        pairs = sorted(
            (self.swing(top), group.bulk)
            for top, group in self.groups.items()
            if top != self.anatomy.root
        )
        weights = np.cumsum([0.0, *(bulk for _, bulk in pairs)])
        return [(0.0, 0.0), *pairs][int(np.searchsorted(weights, 0.6 * weights[-1]))][0]
