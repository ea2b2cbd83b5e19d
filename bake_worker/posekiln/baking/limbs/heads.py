"""Finds heads, so that hair, ears, hats and jaws stay on them even though they move."""

from posekiln.baking.limbs.grouping import Group, Grouping
from posekiln.baking.limbs.patches import Ellipses

_SMALLEST_HEAD = 0.04
_FEATURES_OF_A_FACE = 3


def weld_heads(grouping: Grouping) -> None:
    """Make each head one limb, which nothing welds to the body afterwards."""
    for head in _heads(grouping):
        if head not in grouping.groups:
            continue
        _weld_onto(grouping, head)
        grouping.kept.add(head)
        neck = grouping.parent_of(head)
        if (
            neck in grouping.joints()
            and grouping.groups[neck].area < grouping.groups[head].area / 4
        ):
            grouping.weld(neck)


def _heads(grouping: Grouping) -> list[int]:
    """Return the likeliest head, and any other limb with a face, such as the head of a mount."""
    anatomy = grouping.anatomy
    rounded = {
        top: group
        for top, group in grouping.groups.items()
        if top != anatomy.root and group.area > _SMALLEST_HEAD and group.width > 0.35 * group.length
    }
    heights = {top: _height(grouping, group) for top, group in rounded.items()}
    features = {top: _features(grouping, group) for top, group in rounded.items()}

    def is_face(top: int) -> bool:
        """Horns and a jaw count as features too."""
        children = [each for each in grouping.joints() if grouping.parent_of(each) == top]
        stubs = [each for each in children if _area_below(grouping, each) < rounded[top].area]
        count = features[top] + (len(stubs) if features[top] and stubs == children else 0)
        return count >= _FEATURES_OF_A_FACE and heights[top] > 0.4

    def carries_a_head(top: int) -> bool:
        """A chest can be as round as a head, and as full of detail."""
        return any(
            features[each] >= _FEATURES_OF_A_FACE + 1
            or (features[each] and heights[each] > heights[top] and grouping.exposure(each) > 0.85)
            for each in rounded.keys() & anatomy.below(top)[1:]
        )

    likeness = {
        top: min(features[top], 4) / 2
        + 5 * heights[top]
        + 2 * group.width / group.length
        + 4 * min(group.area, 0.3)
        for top, group in rounded.items()
        if (is_face(top) or (heights[top] > 0.6 and not _carries_arms(grouping, top)))
        and not carries_a_head(top)
    }
    heads: list[int] = []
    for top in sorted(likeness, key=lambda each: -likeness[each]):
        related = {*anatomy.above(top), *anatomy.below(top)}
        is_compact = _area_below(grouping, top) < 4 * rounded[top].area
        if not heads or (is_face(top) and is_compact and related.isdisjoint(heads)):
            heads.append(top)
    return sorted({_whole_head(grouping, top) for top in heads})


def _carries_arms(grouping: Grouping, top: int) -> bool:
    """Two jointed branches count as arms, not braids, if the rest of the figure has few limbs."""
    anatomy = grouping.anatomy
    parents = {each: grouping.parent_of(each) for each in list(grouping.groups)[1:]}
    jointed = [
        each
        for each, parent in parents.items()
        if parent == top and (anatomy.children[each] or anatomy.parents[each] != top)
    ]
    other_ends = parents.keys() - parents.values() - set(anatomy.below(top))
    return len(jointed) >= 2 and len(other_ends) < 4


def _area_below(grouping: Grouping, top: int) -> float:
    groups = grouping.groups
    return sum(groups[each].area for each in grouping.anatomy.below(top) if each in groups)


def _whole_head(grouping: Grouping, top: int) -> int:
    """Go up from the bone of a face or a hat to the head in whose middle it lies."""
    while (parent := grouping.parent_of(top)) not in grouping.kept and top not in grouping.kept:
        own, under = grouping.groups[top], grouping.groups[parent]
        center = Group(grouping.anatomy, under.bones, own.frame).center
        if abs(own.center - center) > 0.4 * max(own.width, under.width) * grouping.anatomy.size:
            break
        top = parent
    return top


def _weld_onto(grouping: Grouping, head: int) -> None:
    """Weld what hangs from a head. If it may be a chest, keep branches that swing like arms."""
    anatomy, group = grouping.anatomy, grouping.groups[head]
    is_certain = _features(grouping, group) >= 2 and _height(grouping, group) > 0.68
    branches = [top for top in grouping.joints() if grouping.parent_of(top) == head]
    for branch in branches:
        tops = [top for top in anatomy.below(branch) if top in grouping.joints()]
        lively = [top for top in tops if grouping.swing(top) > max(grouping.usual_swing, 60)]
        if is_certain or len(lively) < 2:
            for top in tops:
                grouping.weld(top)


def _features(grouping: Grouping, group: Group) -> int:
    """Count the small images that lie on a group's large ones, as eyes and a mouth do."""
    largest = max(patch.area for patch in group.patches)
    large = [patch for patch in group.patches if patch.area > largest / 3]
    small = [patch for patch in group.patches if patch.slot not in {p.slot for p in large}]
    # An upper arm can lie on a chest too, but a forearm hangs from it.
    bones, children = set(group.bones), grouping.anatomy.children
    links = {bone for bone in group.bones[1:] if not bones.issuperset(children[bone])}
    small = [patch for patch in small if patch.bone not in links]
    if not small:
        return 0
    motion = grouping.anatomy.motion
    centers = Ellipses(motion, small, group.frame).centers
    gaps = Ellipses(motion, large, group.frame).gaps(centers).min(axis=(1, 2))
    return len({patch.slot for patch, gap in zip(small, gaps, strict=True) if not gap})


def _height(grouping: Grouping, group: Group) -> float:
    """Return how high a group's centre is: 0 at the figure's bottom, and 1 at its top."""
    anatomy = grouping.anatomy
    figure = Ellipses(anatomy.motion, anatomy.patches_of(list(anatomy.patches)), group.frame)
    heights = figure.samples().imag[:, figure.visible]
    bottom, top = heights.min(initial=group.center.imag), heights.max(initial=group.center.imag)
    return float((group.center.imag - bottom) / (top - bottom + 1e-30))
