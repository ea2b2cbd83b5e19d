"""Tells solid slots from effects and glints, by how they are drawn and when they show."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from posekiln.baking.limbs.image_traits import ImageTraits
from posekiln.baking.limbs.motion import Motion
from posekiln.baking.limbs.patches import Ellipses, Patch, any_visible, middle, overlap, some_frames
from posekiln.baking.model.skeleton import Blend
from posekiln.v1.rig_pb2 import PART_ROLE_EFFECT, PART_ROLE_GLINT, PartRole

_USUALLY = 0.6
"""A slot that shows on this fraction of the frames is a permanent part of the figure."""
_TRANSLUCENT = 0.7
_COVERED = 0.6
_APART = 0.05
"""Two images are apart if their gap is over this fraction of the figure's size."""


def by_slot(patches: Sequence[Patch]) -> dict[int, list[Patch]]:
    slots = defaultdict(list)
    for patch in patches:
        slots[patch.slot].append(patch)
    return dict(slots)


def figure_size(patches: Sequence[Patch]) -> float:
    """The square root of the area that usually shows. Thresholds are fractions of it."""
    return float(sum(patch.area * patch.visible.mean() for patch in patches) ** 0.5) or 1.0


def unsolid_slots(motion: Motion, patches: Sequence[Patch], traits: ImageTraits) -> set[int]:
    """Return the slots that are not solid: effects and glints."""
    slots, skeleton = by_slot(patches), motion.skinned.skeleton
    blended = {index for index, slot in enumerate(skeleton.slots) if slot.blend is not Blend.NORMAL}
    opacity = {slot: float(own[0].alphas.max()) for slot, own in slots.items()}
    usual = middle(np.array([*opacity.values(), 1]))
    is_ghost = 2 * len(traits.soft - blended) > len(slots.keys() - blended)
    found = blended if is_ghost else blended | traits.soft
    found |= {slot for slot in slots if opacity[slot] < _TRANSLUCENT * usual}
    found |= {slot for slot, own in slots.items() if _is_fleeting(motion, own)}
    solid = [patch for patch in patches if patch.slot not in found]
    if not solid:
        return set()  # a ghost or a flame still has to break into something
    found |= _backdrop(motion, solid)
    solid = [patch for patch in solid if patch.slot not in found]
    body = [patch for patch in solid if _presence(motion, [patch]) >= _USUALLY] or solid
    size = figure_size(body)
    for slot, own in by_slot(solid).items():
        others = [patch for patch in solid if patch.slot != slot]
        is_rearmost = all(slot <= patch.slot for patch in body)
        is_shadow = is_rearmost and slot not in traits.detailed and _is_shadow(motion, own, body)
        if is_shadow or (others and _is_marker(motion, own, others, size)):
            found.add(slot)
    return found if slots.keys() - found else set()


def role_of(
    motion: Motion, own: Sequence[Patch], on_limb: Sequence[Patch], solid: Sequence[Patch]
) -> PartRole:
    """Return the role of a slot that is not solid. `on_limb` are its limb's solid patches."""
    if not (own and on_limb) or _is_shadow(motion, own, solid):
        return PART_ROLE_EFFECT
    covered, gaps = overlap(motion, own, on_limb)
    if middle(covered) >= _COVERED:
        return PART_ROLE_GLINT
    # A translucent thing that is always there, such as a wing or a glass helmet.
    is_plain = motion.skinned.skeleton.slots[own[0].slot].blend is Blend.NORMAL
    if not is_plain or gaps.max() or _presence(motion, own) < 0.9:
        return PART_ROLE_EFFECT
    is_small = sum(patch.area for patch in own) < figure_size(solid) ** 2 / 2
    return PART_ROLE_GLINT if is_small else PART_ROLE_EFFECT


def _presence(motion: Motion, own: Sequence[Patch]) -> float:
    """Return the fraction of the time that a slot shows, with all animations weighted equally."""
    visible = any_visible(own)
    return float(np.mean([visible[each].mean() for each in motion.animations or [slice(None)]]))


def _is_fleeting(motion: Motion, own: Sequence[Patch]) -> bool:
    """Whether a slot shows only at times, and fades, swells, flickers or shows very briefly."""
    patch = max(own, key=lambda each: each.area)
    visible = patch.visible
    if visible[1:].all():
        return False
    showing = [each for each in motion.animations if visible[each].any()]
    passing = [each for each in showing if not visible[each].all()]
    frames = np.flatnonzero(visible[1:]) + 1
    if not len(frames) or _presence(motion, own) >= _USUALLY:
        return False
    alphas, scales = patch.alphas[frames], abs(motion.determinants[patch.bone, frames])
    if (alphas < 0.9 * alphas.max()).mean() > 0.3:
        return True
    if 2 * len(passing) <= len(showing):
        return False
    shown = np.unique(motion.shown[patch.slot, frames]).tolist()
    flickers = len(shown) > 2 or motion.skinned.attachments[shown[0]].picture.is_sequence
    is_brief = all(visible[each].sum() <= 8 and not visible[each][-1] for each in passing)
    return bool(flickers or is_brief or scales.max() > 3 * scales.min())


def _backdrop(motion: Motion, solid: Sequence[Patch]) -> set[int]:
    """Return the rearmost slots if they are fixed to the root, behind a smaller, jointed figure.

    The figure must have a chain of three bones, or a slime's still body would count as a backdrop.
    """
    skeleton, slots = motion.skinned.skeleton, sorted(by_slot(solid).items())

    def is_fixed(bone: int) -> bool:
        """Whether it is the root, or a still bone that carries no other."""
        is_apart = skeleton.bones[bone].parent is None or not motion.skinned.children[bone]
        return is_apart and motion.is_still(bone)

    still = list(takewhile(lambda slot: all(is_fixed(patch.bone) for patch in slot[1]), slots))
    behind = [patch for _, own in still for patch in own]
    figure = [patch for _, own in slots[len(still) :] for patch in own]
    bones = {patch.bone for patch in figure}
    if not behind or all(len(bones & skeleton.with_ancestors([bone])) < 3 for bone in bones):
        return set()
    is_larger = sum(patch.area for patch in behind) > 2 * figure_size(figure) ** 2
    is_behind_all = is_larger and middle(overlap(motion, figure, behind)[0]) > _COVERED
    return {slot for slot, _ in still} if is_behind_all else set()


def _is_shadow(motion: Motion, own: Sequence[Patch], body: Sequence[Patch]) -> bool:
    """Whether a slot lies flat under the figure, and never turns."""
    others = [patch for patch in body if patch.slot != own[0].slot]
    if len(own) > 1 or not others:
        return False
    frames = some_frames(own[0].visible)
    shape, figure = Ellipses(motion, own, frames), Ellipses(motion, others, frames).samples()
    width = np.hypot(shape.first_axes.real, shape.second_axes.real)[0]
    height = np.hypot(shape.first_axes.imag, shape.second_axes.imag)[0]
    bottom, top = figure.imag.min(axis=(0, 1)), figure.imag.max(axis=(0, 1))
    is_low = middle((shape.centers[0].imag - bottom) / (top - bottom + 1e-30)) < 0.08
    tilts = abs(np.sin(np.angle(shape.first_axes[0] / shape.first_axes[0, 0])))
    return bool(is_low and middle(width - 2.2 * height) > 0 and tilts.max() < 0.02)


def _is_marker(motion: Motion, own: Sequence[Patch], others: Sequence[Patch], size: float) -> bool:
    """Whether a slot is small and floats apart from the figure, like a crosshair or a shot."""
    if sum(patch.area for patch in own) > 0.1 * size**2:
        return False
    is_target = any(each.source == own[0].bone for each in motion.skinned.constraints)
    is_lasting = _presence(motion, own) >= _USUALLY
    if is_lasting and not is_target:
        return False
    return middle(overlap(motion, own, others)[1]) > (5 * _APART if is_lasting else _APART) * size
