# Generated from aio/pose_calls.py. Do not edit.
"""The calls of PoseService."""

from collections.abc import Generator, Iterable, Mapping
from contextlib import closing

from posekiln.client.character_pack import CharacterPack
from posekiln.client.pack import Pack
from posekiln.client.requests import Subject, spawn_request, subject_fields
from posekiln.client.sync.channel import Channel
from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.formats.wire_errors import from_message
from posekiln.core.poses.looks import scale_frame, tint_frame
from posekiln.core.poses.rig_index import RigIndex
from posekiln.v1 import pose_service_pb2 as api
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.spawn_pb2 import CharacterRef, Placement, SpawnData, SpawnOptions


class PoseCalls(Channel):
    """Wherever a call takes `rig`, a `CharacterRef` can stand in for the rig's name."""

    def get_rig(
        self, rig: Subject, *, revision: int = 0, pieces: bool = False, timeout: float | None = None
    ) -> Rig:
        """Return the clips and the part table. Revision 0 is the newest."""
        return (self._get_rig(rig, revision, pieces, timeout)).rig

    def list_rigs(self, *, timeout: float | None = None) -> list[Rig]:
        """Return every rig, sorted by name, without parts and bones. `timeout` is for each page."""
        rigs: list[Rig] = []
        request = api.ListRigsRequest()
        while True:
            page = self._call(request, api.ListRigsResponse, timeout)
            rigs.extend(page.rigs)
            if not page.next_page_token:
                return rigs
            request.page_token = page.next_page_token

    def delete_rig(self, rig: str, *, timeout: float | None = None) -> list[str]:
        """Delete a rig, and return the wardrobe's bodies that used it."""
        request = api.DeleteRigRequest(rig=rig)
        return list((self._call(request, api.DeleteRigResponse, timeout)).bodies)

    def spawn(
        self,
        rig: Subject,
        animation: str = "",
        *,
        frame: int | None = None,
        time: float | None = None,
        sprite_name: str | None = None,
        placement: Placement | None = None,
        options: SpawnOptions | None = None,
        loop: bool = False,
        revision: int = 0,
        timeout: float | None = None,
    ) -> SpawnData:
        """Return one placed frame, chosen by one of `frame`, `time` and `sprite_name`."""
        request = spawn_request(animation, frame, time, sprite_name, placement, options, loop)
        request.MergeFrom(api.SpawnRequest(**subject_fields(rig), revision=revision))
        return (self._call(request, api.SpawnResponse, timeout)).spawn

    def batch_spawn(
        self, requests: Iterable[api.SpawnRequest], *, timeout: float | None = None
    ) -> list[SpawnData | PosekilnError]:
        """Return each request's spawn or error, in order."""
        request = api.BatchSpawnRequest(requests=requests)
        results = (self._call(request, api.BatchSpawnResponse, timeout)).results
        return [r.spawn if r.HasField("spawn") else from_message(r.error) for r in results]

    def stream_frames(
        self,
        rig: Subject,
        animation: str,
        *,
        first_frame: int = 0,
        last_frame: int | None = None,
        revision: int = 0,
        pieces: bool = False,
        timeout: float | None = None,
    ) -> Generator[FramePose]:
        """Yield a clip's frames as baked. Pass the `revision` of the part table that you hold."""
        request = api.StreamFramesRequest(
            **subject_fields(rig),
            animation=animation,
            first_frame=first_frame,
            last_frame=last_frame,
            revision=revision,
            pieces=pieces,
        )
        stream = self._stream(request, api.StreamFramesResponse, timeout or self.transfer_timeout)
        with closing(stream):
            for response in stream:
                for frame in response.frames:
                    yield frame

    def stream_spawn_data(
        self,
        rig: Subject,
        animation: str,
        *,
        placement: Placement | None = None,
        options: SpawnOptions | None = None,
        first_frame: int = 0,
        last_frame: int | None = None,
        paced: bool = False,
        loop: bool = False,
        revision: int = 0,
        timeout: float | None = None,
    ) -> Generator[SpawnData]:
        """Yield placed frames. A paced or looping stream has no deadline unless you give one."""
        request = api.StreamSpawnDataRequest(
            **subject_fields(rig),
            animation=animation,
            placement=placement,
            options=options,
            first_frame=first_frame,
            last_frame=last_frame,
            paced=paced,
            loop=loop,
            revision=revision,
        )
        timeout = timeout or (None if paced or loop else self.transfer_timeout)
        stream = self._stream(request, api.StreamSpawnDataResponse, timeout)
        with closing(stream):
            for response in stream:
                for spawn in response.spawns:
                    yield spawn

    def get_part_images(
        self,
        rig: Subject,
        images: Iterable[str] = (),
        *,
        revision: int = 0,
        timeout: float | None = None,
    ) -> dict[str, bytes]:
        """Return PNGs by image name: those asked for, or all."""
        request = api.StreamPartImagesRequest(
            **subject_fields(rig), images=images, revision=revision
        )
        timeout = timeout or self.transfer_timeout
        stream = self._stream(request, api.StreamPartImagesResponse, timeout)
        return {response.image: response.png for response in stream}

    def get_pack(
        self,
        rig: Subject,
        *,
        animations: Iterable[str] = (),
        revision: int = 0,
        pieces: bool = False,
        timeout: float | None = None,
    ) -> Pack:
        """Download these animations, or all, to spawn from with no further calls.

        With `pieces` it can spawn those, however the rig was baked. A character's pack has its
        colours and height in its frames.
        """
        reply = self._get_rig(rig, revision, pieces, timeout)
        index = RigIndex(reply.rig)
        wanted = {index.clip(animation).animation for animation in animations}
        clips = [clip for clip in reply.rig.clips if not wanted or clip.animation in wanted]
        frames = [
            frame
            for clip in clips
            for frame in self.stream_frames(
                rig, clip.animation, revision=reply.rig.revision, pieces=pieces, timeout=timeout
            )
        ]
        if reply.HasField("look"):
            # If the character was saved meanwhile, the frames may not match this part table.
            if self._get_rig(rig, reply.rig.revision, pieces, timeout) != reply:
                raise Reason.STALE_ETAG.error("The character changed while it was downloaded.")
            for frame in frames:
                tint_frame(frame, reply.look.tints)
                scale_frame(frame, reply.look.scale)
        reply.rig.ClearField("clips")
        reply.rig.clips.extend(clips)
        return Pack(reply.rig, frames)

    def get_character_pack(
        self,
        character: CharacterRef,
        *,
        known_pages: Mapping[str, bytes] | None = None,
        revision: int = 0,
        timeout: float | None = None,
    ) -> CharacterPack:
        """Download the pack and pages of a saved character or a draft, in one call.

        Pass an earlier result's `pages` as `known_pages` to download only the new ones.
        """
        pages = dict(known_pages or {})
        request = api.GetCharacterPackRequest(
            character=character, revision=revision, known_pages=pages
        )
        timeout = timeout or self.transfer_timeout
        reply = self._call(request, api.GetCharacterPackResponse, timeout)
        pages |= {page.file: page.png for page in reply.pages}
        pack = Pack.from_bytes(reply.pack)
        return CharacterPack(pack, {page.file: pages[page.file] for page in pack.pages})

    def _get_rig(
        self, rig: Subject, revision: int, pieces: bool, timeout: float | None
    ) -> api.GetRigResponse:
        request = api.GetRigRequest(**subject_fields(rig), revision=revision, pieces=pieces)
        response = self._call(request, api.GetRigResponse, timeout)
        response.rig.warnings.extend(response.warnings)
        return response
