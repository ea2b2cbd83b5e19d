"""Where Spine's versions pose the same data differently. The defaults are those of 4.3."""

from dataclasses import dataclass
from enum import Enum, auto


class WorldToLocalMode(Enum):
    """How a local pose is recovered after a constraint has changed the world transform."""

    AGAINST_PARENT = auto()
    """Treats the bone as inheriting everything. Shear comes back with the opposite sign."""
    AGAINST_KEYED_BASIS = auto()
    """Respects the inherit mode, but uses the keyed rotation. Shear shortens the y axis."""
    EXACT = auto()


class Gaps(Enum):
    """Whether the spacing of bones on a path grows with each bone's scale."""

    SCALED = auto()
    """It does, unless the spacing is a percentage of the path."""
    SCALED_IF_MEASURED = auto()
    """Only if bone lengths are used, for spacing or stretching. Then a percentage is scaled too."""
    UNSCALED = auto()


@dataclass(frozen=True)
class VersionQuirks:
    world_to_local: WorldToLocalMode = WorldToLocalMode.EXACT
    tiny: float = 1e-5
    """A length, or a difference of scales, that counts as zero."""
    tiny_axis_squared: float = 1e-10
    """A parent's x axis has no direction when its squared length is at most this."""
    shortest_direction: float = 0.0
    """If the parent's axis is this short, even a bone that inherits no scale collapses."""
    ik_tiny_area: float = 1e-5
    """IK sees its target at zero distance if the parent's axes span at most this area."""
    legacy_inheritance: bool = False
    """Inheriting only rotation or only scale works as in `evaluator/legacy_inheritance.py`."""

    offsets_mirror: bool = True
    """A constraint's offsets of rotation and shear turn the other way under a mirrored source."""
    moved_parent_undoes_constraints: bool = False
    """A bone returns to its keyed pose when a later constraint moves one of its ancestors."""
    idle_constraints_act: bool = False
    """At a mix of 0, a constraint on local poses still rebuilds its bones from them."""
    negative_mixes_act: bool = True
    """If False, negative mixes do not change world scales, and a path needs a mix above 0."""
    negative_local_mixes_act: bool = True
    """If False, negative mixes do not change local scale and shear either."""
    local_changes_cascade: bool = True
    """A local change to one of a constraint's bones reaches its other bones, in any order."""

    ik_needs_full_inheritance: bool = True
    ik_aims_by_inherit_mode: bool = True
    """If False, a single bone is aimed as if it inherited everything."""
    ik_aims_jointless_limbs: bool = True
    """A chain whose second bone starts at the first one's origin is aimed as one bone."""
    ik_clears_shear: bool = False
    ik_stretch_straightens: bool = True
    """With stretch on, the second bone of a chain is moved onto the first one's x axis."""

    local_turns_take_short_way: bool = False
    local_scale_needs_positive: bool = False
    local_shear_waits: bool = False
    """A copied local shear changes the keyed pose, so it shows only if the bone is recomputed."""
    scale_y_mix_acts_alone: bool = True

    path_gaps: Gaps = Gaps.SCALED
    path_curve_start: float = 0.0
    """The curve parameter used for a bone at the very start of a curve."""
    path_gaps_can_be_negative: bool = False
    path_spaces_empty_bones: bool = True
    path_position_stretches: bool = False
    """A position in units grows and shrinks with the path."""
    path_loops_rewind: bool = True
    """On a closed path, the search for a bone's position can go back past the previous bone."""

    physics_interpolates: bool = True
    """The pose is interpolated between the last two physics steps."""
    linked_sequences_use_own_length: bool = True
