"""The Spine versions that we read, and the rules by which each poses a skeleton."""

import re
from collections.abc import Mapping
from dataclasses import replace
from enum import IntEnum
from typing import TypeVar

from posekiln.baking.model.version_quirks import Gaps, VersionQuirks, WorldToLocalMode
from posekiln.core.errors import PosekilnError, Reason, quoted

T = TypeVar("T")

_TOO_OLD = (
    "open its project in one of those, and export it again. With no project, make one with Import "
    "Data in the editor's old version. A JSON export can also be relabelled as 3.3, but flipped "
    "or unevenly scaled bones may then be posed differently"
)


class Version(IntEnum):
    V3_3 = 303
    V3_4 = 304
    V3_5 = 305
    V3_6 = 306
    V3_7 = 307
    V3_8 = 308
    V4_0 = 400
    V4_1 = 401
    V4_2 = 402
    V4_3 = 403

    @property
    def label(self) -> str:
        return f"{self // 100}.{self % 100}"

    def pick(self, since: Mapping["Version", T]) -> T:
        """Return the table's entry for the latest version that is not after this one."""
        return since[max(version for version in since if version <= self)]


def parse_version(label: str) -> Version:
    """An export for an older runtime is labelled as "3.7-from-3.8.99": the first number counts."""
    cause = f"this export is from Spine {quoted(label)}"
    if numbers := re.match(r"\s*[vV]?(\d{1,3})\.(\d{1,2})\b", label):
        number = int(numbers[1]) * 100 + int(numbers[2])
        if number < Version.V3_3:
            raise unsupported(cause, _TOO_OLD)
        if number in list(Version):
            return Version(number)
    raise unsupported(cause, "export it again from one of those")


def unsupported(cause: str, advice: str) -> PosekilnError:
    return Reason.UNSUPPORTED_VERSION.error(f"{cause}. posekiln reads Spine 3.3 to 4.3: {advice}.")


QUIRKS = {Version.V4_3: VersionQuirks()}
QUIRKS[Version.V4_2] = replace(
    QUIRKS[Version.V4_3],
    world_to_local=WorldToLocalMode.AGAINST_KEYED_BASIS,
    tiny=1e-4,
    tiny_axis_squared=1e-4,
    shortest_direction=1e-5,
    ik_tiny_area=1e-4,
    local_changes_cascade=False,
    ik_clears_shear=True,
    path_gaps_can_be_negative=True,
    path_loops_rewind=False,
    physics_interpolates=False,
    linked_sequences_use_own_length=False,
)
QUIRKS[Version.V4_1] = replace(
    QUIRKS[Version.V4_2],
    world_to_local=WorldToLocalMode.AGAINST_PARENT,
    ik_needs_full_inheritance=False,
    local_turns_take_short_way=True,
)
QUIRKS[Version.V4_0] = replace(QUIRKS[Version.V4_1], ik_tiny_area=0.0, scale_y_mix_acts_alone=False)
QUIRKS[Version.V3_8] = replace(
    QUIRKS[Version.V4_0],
    moved_parent_undoes_constraints=True,
    idle_constraints_act=True,
    negative_mixes_act=False,
    ik_stretch_straightens=False,
    local_scale_needs_positive=True,
    local_shear_waits=True,
    path_position_stretches=True,
    path_spaces_empty_bones=False,
)
QUIRKS[Version.V3_7] = replace(
    QUIRKS[Version.V3_8], ik_aims_by_inherit_mode=False, ik_aims_jointless_limbs=False
)
QUIRKS[Version.V3_6] = replace(
    QUIRKS[Version.V3_7],
    negative_local_mixes_act=False,
    path_gaps=Gaps.SCALED_IF_MEASURED,
    path_position_stretches=False,
    path_curve_start=1e-4,
)
QUIRKS[Version.V3_5] = replace(QUIRKS[Version.V3_6], path_gaps=Gaps.UNSCALED)
QUIRKS[Version.V3_4] = QUIRKS[Version.V3_3] = replace(
    QUIRKS[Version.V3_5], legacy_inheritance=True, offsets_mirror=False
)
