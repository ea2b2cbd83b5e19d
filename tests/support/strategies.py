"""Hypothesis strategies that several tests share."""

from hypothesis import strategies as st

from posekiln.client import Placement

_offsets = st.floats(-1000, 1000, width=32)
_scales = st.none() | st.floats(0.125, 100, width=32)

placements = st.builds(
    Placement,
    x=_offsets,
    y=_offsets,
    z=_offsets,
    rotation=_offsets | st.sampled_from([0, 90, 180, -180]),
    scale=_scales,
    flip_x=st.booleans(),
    flip_y=st.booleans(),
    pixels_per_unit=_scales,
    z_step=st.none() | _offsets,
    y_down=st.booleans(),
)
