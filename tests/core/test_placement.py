import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from posekiln.client import InvalidArgumentError, Placement, SpawnOptions
from tests.support.rigs import by_slot
from tests.support.strategies import placements

EVERYTHING = SpawnOptions(boxes=True, points=True, velocities=True)


def matrix_of(part):
    x_axis, y_axis = np.radians([part.rotation, part.rotation + 90 + part.shear])
    columns = [np.cos(x_axis), np.sin(x_axis)], [np.cos(y_axis), np.sin(y_axis)]
    return np.array(columns).T * [part.scale_x, part.scale_y]


def test_an_absent_placement_leaves_skeleton_space_and_steps_z_back(pack):
    hand = by_slot(pack.spawn("swing", frame=30))["hand"]
    assert (hand.x, hand.y, hand.rotation) == pytest.approx((20, 10, 90), abs=1e-5)
    assert (hand.draw_order, hand.z, hand.color) == (2, pytest.approx(-0.2), "FF800040")


@pytest.mark.parametrize(
    ("placement", "expected"),
    [
        (Placement(x=1, y=2, z=3), (21, 12, 2.8, 90, 1, 1)),
        (Placement(flip_x=True), (-20, 10, -0.2, 90, 1, -1)),
        (Placement(flip_y=True), (20, -10, -0.2, -90, 1, -1)),
        (Placement(flip_x=True, flip_y=True), (-20, -10, -0.2, -90, 1, 1)),
        (Placement(rotation=90), (-10, 20, -0.2, 180, 1, 1)),
        (Placement(scale=2, x=1), (41, 20, -0.2, 90, 2, 2)),
        (Placement(pixels_per_unit=10, x=1), (3, 1, -0.2, 90, 1, 1)),
        (Placement(y_down=True, y=100), (20, 90, -0.2, -90, 1, 1)),
        (Placement(z=5, z_step=0), (20, 10, 5, 90, 1, 1)),
    ],
)
def test_each_field_does_what_it_says(pack, placement, expected):
    hand = by_slot(pack.spawn("swing", frame=30, placement=placement))["hand"]
    found = hand.x, hand.y, hand.z, hand.rotation, hand.scale_x, hand.scale_y
    assert found == pytest.approx(expected, abs=1e-4)


@given(placement=placements, frame=st.integers(0, 30))
def test_a_placed_frame_is_the_frame_times_the_placement_s_matrix(pack, placement, frame):
    cos, sin = (
        math.cos(math.radians(placement.rotation)),
        math.sin(math.radians(placement.rotation)),
    )
    flips = np.diag([1 - 2 * placement.flip_x, 1 - 2 * placement.flip_y])
    down = np.diag([1, 1 - 2 * placement.y_down])
    turn = down @ np.array([[cos, -sin], [sin, cos]]) @ flips * (placement.scale or 1)
    to_world, offset = turn / (placement.pixels_per_unit or 1), [placement.x, placement.y]

    plain = pack.spawn("swing", frame=frame, options=EVERYTHING)
    placed = pack.spawn("swing", frame=frame, options=EVERYTHING, placement=placement)
    for before, after in zip(plain.parts, placed.parts, strict=True):
        points = np.reshape([before.x, before.y, *before.vertices], (-1, 2)) @ to_world.T + offset
        assert [after.x, after.y, *after.vertices] == pytest.approx(points.ravel(), 1e-5, 1e-3)
        # With y down a part's own space has y down too.
        assert matrix_of(after) == pytest.approx(turn @ matrix_of(before) @ down, abs=1e-4)
        velocity = to_world @ [before.velocity.x, before.velocity.y]
        assert [after.velocity.x, after.velocity.y] == pytest.approx(velocity, 1e-5, 1e-3)
        assert after.angular_velocity == before.angular_velocity * np.sign(np.linalg.det(turn))
        assert -180 < after.rotation <= 180
        assert after.scale_x >= 0


@pytest.mark.parametrize("field", ["x", "y", "z", "rotation", "scale", "pixels_per_unit", "z_step"])
@pytest.mark.parametrize("value", [math.nan, math.inf, -math.inf, 3e38])
def test_a_number_that_is_not_finite_or_would_overflow_is_refused_by_name(pack, field, value):
    with pytest.raises(InvalidArgumentError, match=rf"placement\.{field} is"):
        pack.spawn("swing", placement=Placement(**{"x": 5, field: value}))


@pytest.mark.parametrize("field", ["scale", "pixels_per_unit"])
@pytest.mark.parametrize("value", [0, -1])
def test_a_scale_that_is_not_positive_is_refused(pack, field, value):
    with pytest.raises(InvalidArgumentError, match=field):
        pack.spawn("swing", placement=Placement(**{field: value}))
