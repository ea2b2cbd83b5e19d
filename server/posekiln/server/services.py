"""The services that a server offers."""

import logging

from posekiln.server.backup_service import BackupService
from posekiln.server.bake_service import BakeService
from posekiln.server.character_service import CharacterService
from posekiln.server.context import Context
from posekiln.server.methods import Service
from posekiln.server.pose_service import PoseService
from posekiln.server.wardrobe.dresser import Dresser
from posekiln.server.wardrobe_service import WardrobeService
from posekiln.store.characters.durability import ways_to_lose_data

log = logging.getLogger(__name__)


def build_services(context: Context) -> list[Service]:
    dresser = Dresser(context)
    return [
        PoseService(context, dresser),
        BakeService(context),
        CharacterService(context, dresser.check_outfit),
        WardrobeService(context, dresser),
        BackupService(context),
    ]


async def on_store_ready(context: Context) -> None:
    """Runs once, when Redis first answers."""
    for risk in await ways_to_lose_data(context.connection):
        log.warning("Redis at %s can lose characters. %s", context.connection.address, risk)
