"""Finishes a bake job: compares the new rig with the live one, then publishes or stages it."""

from posekiln.core.poses.breaking_changes import refusal
from posekiln.store.breaking_changes import losses_from
from posekiln.store.connection import Connection
from posekiln.store.history import check_live
from posekiln.store.jobs import Attempt, Comparison, JobStore
from posekiln.store.rigs import RigStore
from posekiln.v1.rig_pb2 import Rig


async def publish(
    connection: Connection, rigs: RigStore, attempt: Attempt, rig: Rig, content: str
) -> None:
    """Repeat the comparison if another revision goes live before this one is committed."""
    jobs = JobStore(connection, rigs)
    while True:
        compared = Comparison(0, [])
        live = await rigs.newest(attempt.rig)
        check_live(attempt.rig, attempt.expected_live_revision, live.number if live else 0)
        if live:
            losses = await losses_from(connection, attempt.rig, live.bake, rig)
            if losses and attempt.refuse_losses:
                raise refusal(attempt.rig, live.number, losses)
            compared = Comparison(live.number, losses)
        if await jobs.succeed(attempt, content, compared):
            return
