"""AccessService: tells a caller which owner and scopes the server reads from their token."""

from posekiln.server.access.callers import Caller
from posekiln.server.settings import ServerSettings
from posekiln.server.transport.methods import costs
from posekiln.v1 import access_service_pb2 as api


class AccessService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["AccessService"]

    def __init__(self, settings: ServerSettings) -> None:
        self._has_auth = settings.has_auth

    @costs(1)
    async def GetCaller(
        self, request: api.GetCallerRequest, caller: Caller
    ) -> api.GetCallerResponse:
        owner = caller.name if self._has_auth else ""
        return api.GetCallerResponse(owner=owner, scopes=sorted(caller.scopes))
