"""Where Spine's versions pose the same data differently. The defaults are those of 4.3."""

from dataclasses import dataclass
from enum import Enum, auto


class Recovery(Enum):
    """How a bone that was moved in skeleton space gets a local pose again."""

    AGAINST_PARENT = auto()
    """As if it inherited everything. Shear comes back with the opposite sign."""
    AGAINST_KEYED_BASIS = auto()
    """By its inherit mode, but from its keyed rotation. Shear shortens its y axis."""
    EXACT = auto()


@dataclass(frozen=True)
class Rules:
    recovery: Recovery = Recovery.EXACT
    tiny: float = 1e-5
    """A length, or a difference of scales, that counts as none."""
    tiny_axis_squared: float = 1e-10
    """A parent's x axis has no direction when its squared length is at most this."""
    shortest_direction: float = 0.0
    """A bone that inherits no scale shrinks after all, under a parent that is no larger."""
    ik_tiny_area: float = 1e-5
    """IK sees no target from a parent whose axes span at most this area."""

    moved_parent_undoes_constraints: bool = False
    """A bone returns to its keyed pose when a later constraint moves one of its ancestors."""
    idle_constraints_act: bool = False
    """At a mix of 0, a constraint on local poses still rebuilds its bones from them."""
    negative_mixes_act: bool = True
    """Else they leave scales in skeleton space alone, and a path needs one mix above 0."""
    local_changes_cascade: bool = True
    """A constraint's bones follow one another's local changes, whatever their order."""

    ik_needs_full_inheritance: bool = True
    ik_clears_shear: bool = False
    ik_stretch_straightens: bool = True
    """With stretch on, the second bone of a chain is moved onto the first one's x axis."""

    local_turns_take_short_way: bool = False
    local_scale_needs_positive: bool = False
    local_shear_waits: bool = False
    """A copied local shear goes into the keyed pose, and shows only if the bone is built again."""
    scale_y_mix_acts_alone: bool = True

    path_gaps_can_be_negative: bool = False
    path_spaces_empty_bones: bool = True
    path_position_stretches: bool = False
    """A position in units grows and shrinks with the path."""
    path_loops_rewind: bool = True
    """On a closed path, a bone that lies behind the one before it is found exactly."""

    physics_interpolates: bool = True
    """The pose shown lies between the last two steps, not on the last."""
    linked_sequences_use_own_length: bool = True
