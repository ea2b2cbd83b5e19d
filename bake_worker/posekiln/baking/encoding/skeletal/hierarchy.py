"""Chooses each bone's parent in the pack, and converts between local and skeleton space.

That parent can differ from the skeleton's, and a bone's axes can have another parent than its
position.
"""

from collections.abc import Iterator
from graphlib import TopologicalSorter

import numpy as np

from posekiln.baking.evaluator.affine2d import DEGREE, Affine, cross, point
from posekiln.baking.model.angles import wrapped
from posekiln.baking.model.arrays import Indexes, Mask, Points, Reals
from posekiln.baking.model.constraints import FollowPath, PartialInheritance, PropertyMap, Transform
from posekiln.baking.model.properties import Inherit, Prop
from posekiln.baking.model.skeleton import Skeleton

ROOT = -1
_NOISE = 2e-7
_MAX_COMPENSATION = 20
"""A bone that must scale up by more than this to cancel its parent's scale is reparented."""
_MIN_MIX = 0.5
"""Above this mix, a bone follows a constraint's source more than its parent."""


class Hierarchy:
    """Matrices are (3, bones + 1, samples); the last is the skeleton's. Locals are (6, ...)."""

    def __init__(self, skeleton: Skeleton) -> None:
        self._tree = [ROOT if bone.parent is None else bone.parent for bone in skeleton.bones]
        self.parents, self.axis_parents = np.array(self._tree, int), np.array(self._tree, int)
        self.revision = 0
        """Incremented when a bone is reparented, which invalidates earlier `to_local` results."""
        needs = {bone: {parent} for bone, parent in enumerate(self._tree)}
        for bone in range(len(skeleton.bones)):
            if skeleton.setup[Prop.INHERIT, bone] in (Inherit.NOTHING, Inherit.SCALE):
                self.axis_parents[bone] = ROOT
        for each in skeleton.constraints:
            if isinstance(each, PartialInheritance) and not each.rotation:
                self.axis_parents[each.bones[0]] = ROOT if each.space is None else each.space
            elif isinstance(each, FollowPath) and not each.needs_skin and each.bones:
                # The path rotates each bone itself, so none inherits from the previous one.
                top = self._tree[min(each.bones)]
                chained = [bone for bone in each.bones if top in self._ancestors(bone)]
                self.axis_parents[chained] = top
        for bone, source, position, rotation in _followers(skeleton):
            if bone not in _reachable(needs, source):
                needs[bone].add(source)
                self.parents[bone] = source if position else self.parents[bone]
                self.axis_parents[bone] = source if rotation else self.axis_parents[bone]
        depths = {ROOT: 0}
        for bone in TopologicalSorter(needs).static_order():
            depths[bone] = 1 + max((depths[each] for each in needs.get(bone, ())), default=-1)
        own_depths = np.array([depths[bone] for bone in needs], int)
        self.levels = [np.flatnonzero(own_depths == depth) for depth in np.unique(own_depths)]
        """The bones, grouped by depth, so that parents come before their children."""
        in_order = all(max(parents) < bone for bone, parents in needs.items())
        self.order = list(needs) if in_order else np.concatenate(self.levels).tolist()

    def to_model(self, local: Reals) -> Points:
        x, y, rotation, scale_x, scale_y, shear = local
        x_axis = np.exp(1j * np.radians(rotation)) * scale_x
        y_axis = np.exp(1j * np.radians(rotation + shear)) * (1j * scale_y)
        inner = np.stack([x_axis, y_axis, point(x, y)])
        model = identities(len(self.parents) + 1, local.shape[2])
        for bones in self.levels:
            axes, space = model[:, self.axis_parents[bones]], model[:, self.parents[bones]]
            model[:2, bones] = Affine(*axes).vector_out(inner[:2, bones])
            model[2, bones] = Affine(*space).point_out(inner[2, bones])
        return model

    def to_local(self, model: Points, keyed: Reals) -> Reals:
        """Return local poses. Where they are ambiguous, as at a scale of 0, `keyed` decides."""
        x, y, rotation, scale_x, scale_y, shear = keyed
        x_axis = np.exp(1j * DEGREE * rotation) * scale_x
        y_axis = np.exp(1j * DEGREE * (rotation + shear)) * (1j * scale_y)
        axes = self._localise(self.axis_parents, model, np.stack([x_axis, y_axis]), are_axes=True)
        [position] = self._localise(self.parents, model, point(x, y)[None], are_axes=False)
        return np.stack([position.real, position.imag, *_decomposed(axes, keyed)])

    def _localise(self, parents: Indexes, model: Points, keyed: Points, are_axes: bool) -> Points:
        """Return axes or origins in their parents' spaces. Reparent where that loses accuracy."""
        while True:
            space = Affine(*model[:, parents])
            wanted = model[:2, :-1] if are_axes else model[2:, :-1] - space.origin
            inner = keyed + _least_squares(space, wanted - space.vector_out(keyed))
            size = abs(wanted) + 1
            inexact = abs(space.vector_out(inner) - wanted) > 2 * _NOISE * size
            too_large = abs(inner) > _MAX_COMPENSATION * (size + abs(keyed))
            bad = np.flatnonzero((inexact | too_large).any(axis=(0, 2)) & (parents != ROOT))
            if not len(bad):
                return inner
            for bone in bad.tolist():
                is_above = parents[bone] in self._ancestors(bone)
                parents[bone] = self._tree[parents[bone] if is_above else bone]
            self.revision += 1

    def _ancestors(self, bone: int) -> Iterator[int]:
        while (bone := self._tree[bone]) != ROOT:
            yield bone


def identities(bones: int, samples: int) -> Points:
    model = np.zeros((3, bones, samples), complex)
    model[0], model[1] = 1, 1j
    return model


def _followers(skeleton: Skeleton) -> Iterator[tuple[int, int, bool, bool]]:
    """Yield a bone, the bone that it follows, and whether it does so in position and rotation."""
    for each in skeleton.constraints:
        if isinstance(each, Transform) and not each.local:
            props = {Prop.X, Prop.Y, Prop.ROTATION}
        elif isinstance(each, PropertyMap) and not (each.reads_local or each.writes_local):
            props = {link.target for link in each.links if link.source is link.target}
        else:
            continue
        if each.additive or each.needs_skin or skeleton.bones[each.source].needs_skin:
            continue
        mixes = {Prop.X: Prop.MIX_X, Prop.Y: Prop.MIX_Y, Prop.ROTATION: Prop.MIX_ROTATION}
        tied = {p for p in props & mixes.keys() if skeleton.setup[mixes[p], each.index] > _MIN_MIX}
        for bone in each.bones if tied else ():
            yield bone, each.source, tied >= {Prop.X, Prop.Y}, Prop.ROTATION in tied


def _reachable(needs: dict[int, set[int]], start: int) -> set[int]:
    found, waiting = {start}, [start]
    while waiting:
        new = needs.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def _least_squares(space: Affine, vectors: Points) -> Points:
    """Return the least-squares solution of `space.vector_out(x) = vectors`, even if singular."""
    vectors = np.where(abs(vectors) > _NOISE, vectors, 0)
    size, area = abs(space.x_axis) ** 2 + abs(space.y_axis) ** 2, space.area
    exact = point(cross(vectors, space.y_axis), cross(space.x_axis, vectors)) / area
    flat = point((vectors * space.x_axis.conj()).real, (vectors * space.y_axis.conj()).real) / size
    return np.where(size > 1e-24, np.where(abs(area) > 1e-9 * size, exact, flat), 0)


def _decomposed(axes: Points, keyed: Reals) -> tuple[Reals, Reals, Reals, Reals]:
    """Return rotation, scales and shear: near the keyed values, and continuous between samples."""
    rotation, scale_x, shear = keyed[2], keyed[3], keyed[5]
    signs = np.where(scale_x < 0, -1, 1)
    lengths = abs(axes)
    turn = np.degrees(np.angle(axes[0] * signs)) - rotation
    turn = _fill_gaps(turn, lengths[0] > 1e-12)
    # When a constraint takes the x scale through 0, that is a mirror, not a half turn.
    is_mirrored = cross(axes[0], axes[1]) * signs < 0
    mirrored = _fill_gaps(is_mirrored * 1.0, lengths.min(axis=0) > 1e-12)
    flips = (abs(wrapped(np.diff(turn))) > 135) & (np.diff(mirrored) != 0)
    flipped = np.cumsum(np.pad(flips, ((0, 0), (1, 0))), axis=1) % 2
    rotation = rotation + np.unwrap(wrapped(turn + 180 * flipped), period=360)
    extra_shear = wrapped(np.degrees(np.angle(axes[1])) - 90 - rotation - shear)
    backwards = abs(extra_shear) > 90
    shear = shear + np.where(lengths[1] > 1e-12, wrapped(extra_shear + 180 * backwards), 0)
    return rotation, lengths[0] * signs * (1 - 2 * flipped), lengths[1] * (1 - 2 * backwards), shear


def _fill_gaps(values: Reals, known: Mask) -> Reals:
    """Fill in each unknown value with the known one before it, or else the first known one."""
    places = np.maximum.accumulate(np.where(known, np.arange(values.shape[1]), 0), axis=1)
    places = np.maximum(places, known.argmax(axis=1, keepdims=True))
    return np.where(known.any(axis=1, keepdims=True), np.take_along_axis(values, places, 1), 0)
