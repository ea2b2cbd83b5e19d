"""The services that a server offers."""

from posekiln.server.bake_service import BakeService
from posekiln.server.context import Context
from posekiln.server.methods import Service
from posekiln.server.pose_service import PoseService


def build_services(context: Context) -> list[Service]:
    return [PoseService(context), BakeService(context)]


async def on_store_ready(context: Context) -> None:
    """Runs once, when Redis first answers."""
