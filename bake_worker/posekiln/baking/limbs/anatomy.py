"""Works out which bone is joined to which.

The bone tree is only a hint: a foot can be a child of the root, and some rigs have no tree at all.
A bone is joined to one whose art it touches, and over which its origin does not slide. Each
possible joint has a cost: a distance, as a fraction of the figure's size.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from posekiln.baking.limbs.contacts import NEAR, Contacts
from posekiln.baking.limbs.motion import Motion
from posekiln.baking.limbs.patches import Patch, some_frames
from posekiln.baking.model.arrays import Reals

_FIRM = -1.0
_NOT_AN_ANCESTOR = 0.06
_SOMETHING_SMALLER = 0.03
_SAME_MESH = -0.04
_SAME_PIVOT = 0.2
_OTHER_SKINS = 1.0
_MESH_BORDER = 0.12
_FAR_END = 0.13
_CANDIDATES = 8


class _Joint(NamedTuple):
    cost: float
    bone: int
    other: int
    is_at_origin: bool
    """Whether the joint is at the origin of `bone`. A bone can have only one such joint."""


class Anatomy(Contacts):
    """The bones that carry solid art, as one tree."""

    def __init__(self, motion: Motion, solid: Sequence[Patch]) -> None:
        super().__init__(motion, solid)
        self._skeleton = motion.skinned.skeleton
        self.ancestors: list[int | None] = []
        """For every bone, the nearest one above it in the bone tree that carries art."""
        for bone in self._skeleton.bones:
            above = bone.parent
            is_found = above is None or above in self.patches
            self.ancestors.append(above if is_found else self.ancestors[above or 0])
        self.parents: dict[int, int] = {}
        """For each bone with art except the root, the bone that it is joined to."""
        self.root = self._join()

    @cached_property
    def children(self) -> dict[int, list[int]]:
        children: dict[int, list[int]] = {bone: [] for bone in self.patches}
        for bone, parent in sorted(self.parents.items()):
            children[parent].append(bone)
        return children

    def below(self, bone: int) -> list[int]:
        """Return a bone and all that hangs from it, parents first."""
        found = [bone]
        for each in found:
            found += self.children[each]
        return found

    def above(self, bone: int) -> list[int]:
        found = []
        while bone in self.parents:
            found.append(bone := self.parents[bone])
        return found

    def scenery(self) -> set[int]:
        """Return the root's slots if it stands still and the figure is not joined to it."""
        root, origins = self.root, self.motion.origins[self.root]
        figure = max(self.children[root], key=lambda bone: len(self.below(bone)), default=root)
        count = len(self.below(figure))
        if figure == root or count < 4 or 2 * count < len(self.patches):
            return set()
        is_still = self._skeleton.bones[root].parent is None or (origins == origins[0]).all()
        if not is_still or self._costs(figure, [root])[0] < 2 * NEAR:
            return set()
        others = {patch.slot for patch in self.patches_of(self.below(root)[1:])}
        return {patch.slot for patch in self.patches[root]} - others

    def _join(self) -> int:
        """Fill in `parents` with the cheapest joints that make one tree, and return its root."""
        bones, firm = list(self.patches), dict[int, int]()
        for bone in bones:
            parent = self._skeleton.bones[bone].parent
            if parent in self.patches:
                most = NEAR * (2 if self.share_a_mesh(bone, parent) else 1)
                firm |= {bone: parent} if self._costs(bone, [parent])[0] < most else {}
        costs = {bone: self._costs(bone, bones) for bone in bones if bone not in firm}
        root = self._trunk(costs)
        joints = [_Joint(_FIRM, bone, parent, True) for bone, parent in firm.items()]
        joints += [*self._joints_at_origins(costs, firm, root), *self._other_joints(firm, root)]
        trees = {bone: {bone} for bone in bones}
        links: dict[int, list[int]] = {bone: [] for bone in bones}
        at_origins: dict[int, int] = {}
        for cost, bone, other, is_at_origin in sorted(joints, key=self._priority):
            is_spent = is_at_origin and (
                bone in at_origins or (cost > _FIRM and root in trees[bone])
            )
            if trees[bone] is not trees[other] and not is_spent:
                trees[bone] |= trees[other]
                trees |= dict.fromkeys(trees[other], trees[bone])
                links[bone].append(other)
                links[other].append(bone)
                at_origins |= {bone: other} if is_at_origin else {}
        reached = [root]
        for bone in reached:
            children = [each for each in links[bone] if each != self.parents.get(bone)]
            self.parents |= dict.fromkeys(children, bone)
            reached += children
        self.reversed = {b for b, parent in self.parents.items() if at_origins.get(b) != parent}
        return root

    def _priority(self, joint: _Joint) -> tuple[bool, _Joint]:
        """Sort the joints of accessories last, so that no leg ends up hanging from a cape."""
        return joint.cost > _FIRM and not self.accessories.isdisjoint(joint[1:3]), joint

    def _joints_at_origins(
        self, costs: dict[int, Reals], firm: dict[int, int], root: int
    ) -> Iterator[_Joint]:
        """Yield the likeliest joints of each bone that is not firmly joined to its parent."""
        bones = list(self.patches)
        for bone in costs.keys() - {root}:
            own = {bone}
            own.update(child for child, parent in firm.items() if parent in own)
            own |= set() if bone in self.accessories else self.accessories
            others = [(costs[bone][i], bones[i]) for i in costs[bone].argsort().tolist()]
            for rank, (cost, other) in enumerate(each for each in others if each[1] not in own):
                if rank < _CANDIDATES or other in (root, self.ancestors[bone]):
                    yield _Joint(cost + self._penalty(bone, other, root), bone, other, True)
            yield _Joint(math.inf, bone, root, False)

    def _other_joints(self, firm: dict[int, int], root: int) -> Iterator[_Joint]:
        """Yield joints at mesh borders and chain ends: a path can run a leg from foot to hip."""
        for bone, patches in self.patches.items():
            for patch in patches:
                for other in patch.borders.keys() & self.patches.keys():
                    yield _Joint(
                        _MESH_BORDER - patch.borders[other] / self.size / 100, bone, other, False
                    )
        for leaf in firm.keys() - firm.values():
            top = leaf
            while top in firm:
                top = firm[top]
            for target in {root, self.ancestors[top] or root} - {top}:
                cost = self._costs(leaf, [target], self.far_end(leaf))[0]
                yield _Joint(cost + _FAR_END, leaf, target, False)

    def _costs(self, bone: int, others: Sequence[int], joint: complex = 0j) -> Reals:
        apart, drifts = self.misfits(bone, others, joint)
        return apart + 2 * drifts

    def _trunk(self, costs: dict[int, Reals]) -> int:
        """Of the bones that are not joined yet, return the one that most others hang from."""
        bones, sizes = list(self.patches), dict.fromkeys(costs, 0.0)
        for bone in bones:
            top = bone
            while (above := self.ancestors[top]) is not None:
                top = above
            sizes[top] += math.sqrt(self.areas[bone] * self.visible[bone].mean()) / self.size
        touching = np.array(list(costs.values())) < NEAR / 2
        weights = np.array([sizes[bone] for bone in costs])
        # Weigh the touching bones by size, so that limbs on a trunk outweigh eyes on a head.
        held = {bone: float(weights @ touching[:, bones.index(bone)]) for bone in costs}
        tops = [bone for bone in costs if self.ancestors[bone] is None]
        return max(tops, key=lambda bone: sizes[bone] + held[bone] / 2)

    def _penalty(self, bone: int, other: int, root: int) -> float:
        penalty = _SAME_MESH * self.share_a_mesh(bone, other)
        if other == self.ancestors[bone]:
            return penalty
        penalty += _NOT_AN_ANCESTOR
        penalty += _SOMETHING_SMALLER * max(math.log(self.areas[bone] / self.areas[other]), 0)
        penalty -= 0.01 * math.sqrt(self.areas[other]) / self.size  # a tie goes to the larger
        if other in self.accessories and not self._skins_with[bone] <= self._skins_with[other]:
            penalty += _OTHER_SKINS
        if other != root and self._swing_on_one_pivot(bone, other):
            penalty += _SAME_PIVOT
        return penalty

    def _swing_on_one_pivot(self, bone: int, other: int) -> bool:
        """Whether two bones swing around one point, as two thighs do. They are then siblings."""
        motion, frames = self.motion, some_frames(self.visible[bone])
        apart = abs(motion.origins[bone, frames] - motion.origins[other, frames]).mean()
        is_close = apart < math.sqrt(self.areas[other]) / 2
        return bool(is_close and np.ptp(motion.bends(bone, other, self.visible[bone])) > 40)

    @cached_property
    def _skins_with(self) -> dict[int, set[int]]:
        """For each bone, the skins that have some of its art."""
        filled = [{slot for slot, _ in skin.attachments} for skin in self._skeleton.skins]
        return {
            bone: {skin for skin, slots in enumerate(filled) if any(p.slot in slots for p in own)}
            for bone, own in self.patches.items()
        }
