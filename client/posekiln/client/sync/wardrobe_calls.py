# Generated from aio/wardrobe_calls.py. Do not edit.
"""The calls of WardrobeService."""

from pathlib import Path

from posekiln.client.sync.channel import Channel
from posekiln.core.wardrobe_file import read_wardrobe
from posekiln.v1 import wardrobe_service_pb2 as api
from posekiln.v1.spawn_pb2 import CharacterRef


class WardrobeCalls(Channel):
    def set_wardrobe(
        self, wardrobe: api.Wardrobe | str | Path, *, timeout: float | None = None
    ) -> None:
        """Replace the wardrobe with this one, or with the one in this JSON file."""
        if not isinstance(wardrobe, api.Wardrobe):
            wardrobe = read_wardrobe(str(wardrobe), Path(wardrobe).read_bytes())
        request = api.SetWardrobeRequest(wardrobe=wardrobe)
        self._call(request, api.SetWardrobeResponse, timeout, repeatable=True)

    def get_wardrobe(self, *, timeout: float | None = None) -> api.Wardrobe:
        response = self._call(api.GetWardrobeRequest(), api.GetWardrobeResponse, timeout)
        return response.wardrobe

    def delete_wardrobe(self, *, timeout: float | None = None) -> None:
        request = api.DeleteWardrobeRequest()
        self._call(request, api.DeleteWardrobeResponse, timeout, repeatable=True)

    def get_portrait(
        self,
        character: CharacterRef,
        animation: str = "",
        *,
        frame: int = 0,
        size: int = 256,
        timeout: float | None = None,
    ) -> api.GetPortraitResponse:
        """Return a square `png` of a character, and `warnings` of what it could not wear."""
        request = api.GetPortraitRequest(
            character=character, animation=animation, frame=frame, size=size
        )
        return self._call(request, api.GetPortraitResponse, timeout)
