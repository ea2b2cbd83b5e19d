"""Saves and loads of made-up players, who are erased afterwards."""

import secrets
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from posekiln.cli import output
from posekiln.cli.loadtest.driver import WrongReplyError
from posekiln.cli.loadtest.retry import with_retries
from posekiln.client import AsyncClient, PermissionDeniedError, PosekilnError
from posekiln.v1.character_pb2 import GENDER_FEMALE, Blendshape, Character

_PLAYERS = 50
_SLIDERS = 20


class CharacterLoad:
    """Makes one call at a time for each player, so that every reply can be checked."""

    def __init__(self, client: AsyncClient) -> None:
        self._client = client
        self._prefix = f"loadtest-{secrets.token_hex(6)}-"
        self._idle: deque[Character] = deque()
        self._owners: list[str] = []
        self._unknown_state: list[str] = []
        """Owners whose last save failed, so their stored state is unknown."""

    async def create_players(self) -> None:
        self._idle.extend([await with_retries(self._create) for _ in range(_PLAYERS)])

    async def save(self) -> None:
        if not self._idle:
            self._idle.append(await self._create())
            return
        character = self._idle.popleft()
        character.blendshapes[0].value = character.revision % 100
        try:
            saved = await self._client.save_character(character)
            is_next = saved.revision == character.revision + 1 and saved.etag != character.etag
            if not is_next or saved.blendshapes != character.blendshapes:
                raise WrongReplyError(f"The save of {character.owner} came back changed.")
        except (PosekilnError, WrongReplyError):
            self._unknown_state.append(character.owner)
            raise
        self._idle.append(saved)

    async def load(self) -> None:
        character = self._idle.popleft() if self._idle else await self._create()
        try:
            if await self._client.load_character(character.owner, character.id) != character:
                raise WrongReplyError(f"A load of {character.owner} differs from its last save.")
        finally:
            self._idle.append(character)

    async def erase_players(self) -> None:
        while self._owners:
            try:
                await with_retries(lambda: self._client.erase_owner(self._owners[-1]))
                self._owners.pop()
            # Then the saves were denied too, so there is nothing to erase.
            except PermissionDeniedError:
                return
            except PosekilnError as error:
                last = len(self._owners) - 1
                output.warn(f"The owners {self._prefix}0 to {last} are left behind. {error}")
                return

    async def _create(self) -> Character:
        if not self._unknown_state:
            self._owners.append(f"{self._prefix}{len(self._owners)}")
            self._unknown_state.append(self._owners[-1])
        owner = self._unknown_state.pop()
        # It wears nothing, since a wardrobe may refuse items that it does not know.
        character = Character(
            owner=owner,
            id="main",
            gender=GENDER_FEMALE,
            height=1.7,
            skin_color="C68A5E",
            blendshapes=[Blendshape(name=f"slider_{i}", value=i) for i in range(_SLIDERS)],
        )
        try:
            return await self._client.save_character(character, overwrite=True)
        except PosekilnError:
            self._unknown_state.append(owner)
            raise


@asynccontextmanager
async def players(client: AsyncClient) -> AsyncIterator[CharacterLoad]:
    load = CharacterLoad(client)
    try:
        await load.create_players()
        yield load
    finally:
        await load.erase_players()
