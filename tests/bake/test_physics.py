import pytest

from tests.bake.support import exported, poses, rig

SWAY = [{}, {"time": 0.5, "x": 40}, {"time": 1}]


def swaying(**settings):
    spring = {
        "name": "spring",
        "bone": "tail",
        "x": 1,
        "inertia": 0.8,
        "strength": 30,
        "damping": 0.9,
    } | settings
    return rig(
        [{"name": "tail"}], animation={"bones": {"root": {"translate": SWAY}}}, physics=[spring]
    )


def tail(source, **options):
    return [frame["tail"]["x"] for frame in poses(source, **options)]


def test_physics_starts_at_rest_so_a_loop_does_not_close():
    path = tail(swaying())
    assert path[0] == 0
    assert abs(path[-1]) > 1


def test_a_warm_up_closes_the_loop_and_adds_no_frames():
    path = tail(swaying(), physics_warmup=5)
    assert len(path) == 31
    assert abs(path[0]) > 1
    assert path[-1] == pytest.approx(path[0], abs=0.001)


def test_a_clip_is_the_same_whatever_was_baked_before_it():
    source = swaying()
    source["animations"]["again"] = source["animations"]["move"]
    first, second = exported(source)["clips"]
    assert [f["parts"] for f in first["frames"]] == [f["parts"] for f in second["frames"]]


def test_every_whole_step_that_fits_is_taken_at_any_frame_rate():
    falling = swaying(wind=1, strength=0, damping=1)
    falling["animations"]["move"]["bones"]["root"]["translate"] = [{"time": 1}]
    after_sixty_steps = 100 / 60**2 * sum(range(61))
    for fps in (1, 7, 30, 144):
        assert tail(falling, fps=fps)[-1] == pytest.approx(after_sixty_steps, abs=0.001)


@pytest.mark.parametrize("settings", [{"mass": 0}, {"damping": -1, "fps": 7}])
def test_a_spring_that_cannot_be_simulated_leaves_its_bone_near_the_animation(settings):
    assert tail(swaying(**settings))[15] == pytest.approx(40, abs=15)
