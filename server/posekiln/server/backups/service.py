"""BackupService: streams a backup of the whole store, and restores one."""

from collections.abc import AsyncIterator

from posekiln.core.formats.backup_file import BackupEncoder
from posekiln.core.formats.scopes import Scope
from posekiln.server.access.callers import Caller
from posekiln.server.backups.reading import BackupReader
from posekiln.server.backups.restoring import Restorer
from posekiln.server.context import Context
from posekiln.server.transport.methods import costs, needs, takes_upload
from posekiln.v1 import backup_service_pb2 as api


class BackupService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["BackupService"]

    def __init__(self, context: Context) -> None:
        self._context = context

    @costs(50)
    @needs(Scope.BACKUP)
    async def StreamBackup(
        self, request: api.StreamBackupRequest, caller: Caller
    ) -> AsyncIterator[api.StreamBackupResponse]:
        reader, encoder = BackupReader(self._context), BackupEncoder()
        async for entry in reader.entries():
            encoder.add(entry)
            for block in encoder.full_blocks():
                yield api.StreamBackupResponse(data=block, progress=reader.progress)
        for block in encoder.last_blocks():
            yield api.StreamBackupResponse(data=block, progress=1)

    @costs(2)
    @takes_upload
    @needs(Scope.BACKUP)
    async def RestoreBackup(
        self, request: api.RestoreBackupRequest, caller: Caller
    ) -> api.RestoreBackupResponse:
        return await Restorer(self._context, request, caller).run()
