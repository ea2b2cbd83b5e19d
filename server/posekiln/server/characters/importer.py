"""Creates characters in bulk, and leaves alone those that are already there."""

from collections import defaultdict

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.formats.wire_errors import to_message
from posekiln.core.process import parallel
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.characters.validation import CheckOutfit, admit_character, cost_of_reading
from posekiln.store.characters import CharacterStore
from posekiln.store.characters.records import have_same_content
from posekiln.v1 import character_service_pb2 as api
from posekiln.v1.character_pb2 import Character

_NOT_THE_RECORDS_FAULT = (Reason.STORE_FULL, Reason.STORE_UNAVAILABLE)


class Importer:
    """Serves one request."""

    def __init__(
        self,
        store: CharacterStore,
        check_outfit: CheckOutfit | None,
        request: api.ImportCharactersRequest,
        caller: Caller,
    ) -> None:
        self._store = store
        self._check_outfit = check_outfit
        self._request = request
        self._caller = caller
        self._results = [api.ImportResult() for _ in request.records]

    async def run(self) -> list[api.ImportResult]:
        # Records with the same owner and id go one after another, in the order given.
        runs = defaultdict(list)
        for index, record in enumerate(self._request.records):
            runs[record.character.owner, record.character.id].append(index)
        await parallel.each(self._import_in_order, list(runs.values()))
        return self._results

    async def _import_in_order(self, indexes: list[int]) -> None:
        would_be_saved = None  # what a dry run would have written
        for index in indexes:
            record, result = self._request.records[index], self._results[index]
            character = record.character
            try:
                await self._caller.spend(prices.IMPORTED_RECORD)
                warnings = await admit_character(
                    character, self._caller, record.legacy_json, self._request.genders
                )
                result.warnings.extend(warnings)
                self._caller.require_owner(character.owner)
                present = would_be_saved or await self._store.find(character.owner, character.id)
                if present:
                    await self._caller.spend(cost_of_reading(present))
                result.outcome = await self._import(character, present)
            except PosekilnError as error:
                if error.reason in _NOT_THE_RECORDS_FAULT:
                    raise
                result.outcome = api.IMPORT_OUTCOME_FAILED
                result.error.CopyFrom(to_message(error))
            written = (api.IMPORT_OUTCOME_CREATED, api.IMPORT_OUTCOME_REPLACED)
            if self._request.dry_run and result.outcome in written:
                would_be_saved = character

    async def _import(self, character: Character, present: Character | None) -> api.ImportOutcome:
        live = present if present and not present.HasField("delete_time") else None
        if live and have_same_content(live, character):
            return api.IMPORT_OUTCOME_UNCHANGED
        if present and not self._request.overwrite:
            return api.IMPORT_OUTCOME_KEPT

        async def load_previous() -> list[Character]:
            return [live] if live else []

        if self._check_outfit:
            await self._check_outfit(character, self._caller, load_previous)
        if not self._request.dry_run:
            character.etag = live.etag if live else ""
            await self._store.save(character, actor=self._caller.name)
        return api.IMPORT_OUTCOME_REPLACED if present else api.IMPORT_OUTCOME_CREATED
