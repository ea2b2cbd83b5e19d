"""The bones of one block of frames, while constraints work on them.

A bone has a local pose and a world transform, in skeleton space. A constraint changes one of the
two. The other, and the world transforms of its descendants, are recomputed when they are next read.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from posekiln.baking import limits
from posekiln.baking.evaluator.affine2d import COLLAPSED, IDENTITY, Affine
from posekiln.baking.evaluator.legacy_inheritance import gathered_basis
from posekiln.baking.evaluator.local import Local, compose
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.evaluator.world_to_local import world_to_local
from posekiln.baking.model.arrays import Mask
from posekiln.baking.model.properties import Inherit
from posekiln.baking.model.version_quirks import WorldToLocalMode

_PARTLY = Inherit.ROTATION, Inherit.SCALE
_ALL = np.array([float(Inherit.ALL)])


class _Move(NamedTuple):
    """A change to a world transform that has not been converted to a local pose yet."""

    frames: Mask
    world: Affine
    parent: Affine


class Bones:
    def __init__(self, skinned: SkinnedSkeleton, keyed: list[Local]) -> None:
        self.keyed = keyed
        """The local poses as the animation left them."""
        self.steps = limits.Tally(limits.POSE_STEPS)
        self._skinned = skinned
        self._quirks = skinned.skeleton.quirks
        self._parents = [bone.parent for bone in skinned.skeleton.bones]
        self._locals = list(keyed)
        self._worlds = [COLLAPSED] * len(keyed)  # inactive bones stay collapsed
        self._stale = set(skinned.active_bones)
        self._moves: dict[int, list[_Move]] = {}

    def world(self, bone: int) -> Affine:
        stale_ancestors = []
        ancestor: int | None = bone
        while ancestor is not None and ancestor in self._stale:
            stale_ancestors.append(ancestor)
            ancestor = self._parents[ancestor]
        for member in reversed(stale_ancestors):
            self._rebuild(member)
        return self._worlds[bone]

    def parent_world(self, bone: int) -> Affine:
        """The parent's last world transform, even if a constraint has just moved its ancestor."""
        parent = self._parents[bone]
        return IDENTITY if parent is None else self._worlds[parent]

    def local(self, bone: int) -> Local:
        for move in self._moves.pop(bone, ()):
            before = self._locals[bone]
            late = self._quirks.moved_parent_undoes_constraints
            parent = self.parent_world(bone) if late else move.parent
            found = world_to_local(move.world, parent, self.keyed[bone], before, self._quirks)
            self._locals[bone] = found.on(move.frames, before)
        return self._locals[bone]

    @contextmanager
    def changing(
        self, bones: Sequence[int], *, locally: bool, as_chain: bool = False
    ) -> Iterator[None]:
        """Wrap a constraint's changes to `bones`, and then mark their descendants as stale.

        With `as_chain`, the bones are an IK chain, so all descend from the first.
        """
        cascades = locally and self._quirks.local_changes_cascade
        self.steps.add(len(bones))
        # Update the world transforms first, unless they are recomputed afterwards anyway or
        # updating would reset the bones.
        if not (cascades or (locally and self._quirks.moved_parent_undoes_constraints)):
            for bone in bones:
                self.world(bone)
        yield
        for bone in bones[:1] if as_chain else bones:
            self._invalidate_descendants(bone)
        if cascades:
            self._stale |= self._skinned.active_bones.intersection(bones)
        else:
            self._stale.difference_update(bones)

    def set_local(self, bone: int, local: Local, frames: Mask) -> None:
        self._locals[bone] = local.on(frames, self.local(bone))
        if not self._quirks.local_changes_cascade:
            self._worlds[bone] = self._composed(bone, local).on(frames, self._worlds[bone])

    def set_world(self, bone: int, world: Affine, frames: Mask) -> None:
        earlier = [] if frames.all() else self._moves.get(bone, [])
        self._worlds[bone] = world.on(frames, self._worlds[bone])
        self._moves[bone] = [*earlier, _Move(frames, self._worlds[bone], self.parent_world(bone))]

    def _composed(self, bone: int, local: Local) -> Affine:
        keep_signs = bone in self._skinned.measured_bones
        parent = self.parent_world(bone)
        if self._quirks.legacy_inheritance and local.inherit[0] in _PARTLY:
            basis = gathered_basis(Inherit(int(local.inherit[0])), self._ancestors(bone))
            axes = compose(basis, local._replace(inherit=_ALL), self._quirks, keep_signs=keep_signs)
            return axes._replace(origin=parent.point_out(local.position))
        return compose(parent, local, self._quirks, keep_signs=keep_signs)

    def _ancestors(self, bone: int) -> Iterator[Local]:
        ancestor = self._parents[bone]
        while ancestor is not None:
            self.steps.add(1)
            yield self._locals[ancestor]
            ancestor = self._parents[ancestor]

    def _rebuild(self, bone: int) -> None:
        self.steps.add(1)
        if self._quirks.moved_parent_undoes_constraints:
            self._moves.pop(bone, None)
            self._locals[bone] = self.keyed[bone]
        self._worlds[bone] = self._composed(bone, self.local(bone))
        self._stale.remove(bone)
        if self._quirks.world_to_local is WorldToLocalMode.EXACT:
            # A child that a constraint placed together with its ancestor keeps its position.
            for child in (self._moves.keys() & self._skinned.children[bone]) - self._stale:
                moves = self._moves[child]
                self._moves[child] = [move._replace(parent=self._worlds[bone]) for move in moves]

    def _invalidate_descendants(self, bone: int) -> None:
        waiting = [bone]
        while waiting:
            built = set(self._skinned.children[waiting.pop()]) - self._stale
            self._stale |= built
            waiting += built
