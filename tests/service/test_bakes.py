import pytest

from posekiln.client import BakeOptions, InvalidArgumentError, NotFoundError, SourceFile
from posekiln.v1.bake_service_pb2 import BAKE_STATE_FAILED, BAKE_STATE_SUCCEEDED
from tests.support import rigs


def test_a_watched_job_ends_with_its_revision(client, unique):
    job = client.submit_bake(unique, rigs.files_of(rigs.swing()), BakeOptions(fps=10))
    last = list(client.watch_bake(job.id))[-1]
    assert (last.state, last.progress, last.revision) == (BAKE_STATE_SUCCEEDED, 1, 1)
    assert client.get_bake(job.id) == last
    rig = client.get_rig(unique)
    assert (rig.name, rig.revision, rig.clips[0].frame_count) == (unique, 1, 11)


def test_an_unchanged_bake_is_not_repeated_unless_forced(client, unique):
    jobs = [
        rigs.bake(client, unique),
        rigs.bake(client, unique, options=BakeOptions(fps=30)),
        rigs.bake(client, unique, force=True),
        rigs.bake(client, unique, options=BakeOptions(fps=15)),
    ]
    assert [(job.revision, job.attempts) for job in jobs] == [(1, 1), (1, 0), (2, 1), (3, 1)]
    assert [job.unchanged for job in jobs] == [False, True, False, False]


def test_a_failed_bake_names_its_cause_and_leaves_the_rig_as_it_was(client, unique):
    rigs.bake(client, unique)
    job = client.submit_bake(unique, [SourceFile(name="cut.json", data=b'{"skeleton": {"spi')])
    with pytest.raises(InvalidArgumentError, match=r"cut\.json"):
        client.wait_for_bake(job.id)
    assert client.get_bake(job.id).state == BAKE_STATE_FAILED
    assert client.get_rig(unique).revision == 1


def test_a_bake_s_warnings_reach_its_job(client, unique):
    skeleton = rigs.swing()
    skeleton["skins"][0]["name"] = "winter"
    assert "winter" in rigs.bake(client, unique, skeleton).warnings[0]


@pytest.mark.parametrize("fps", [-1, 1001, float("nan")])
def test_bad_options_are_refused_before_anything_is_queued(client, unique, fps):
    with pytest.raises(InvalidArgumentError, match="fps"):
        client.submit_bake(unique, rigs.files_of(rigs.swing()), BakeOptions(fps=fps))


def test_a_bake_with_no_files_or_an_unknown_job_is_refused(client, unique):
    with pytest.raises(InvalidArgumentError, match="files is empty"):
        client.submit_bake(unique, [])
    with pytest.raises(NotFoundError, match="no bake job"):
        client.get_bake(unique)
