"""Builds the requests that the clients and packs share."""

from typing import Any, TypeAlias

from posekiln.core.errors import Reason
from posekiln.v1.pose_service_pb2 import SpawnRequest
from posekiln.v1.spawn_pb2 import CharacterRef, Placement, SpawnOptions

Subject: TypeAlias = str | CharacterRef


def subject_fields(subject: Subject) -> dict[str, Any]:
    return {"rig" if isinstance(subject, str) else "character": subject}


def spawn_request(
    animation: str,
    frame: int | None,
    time: float | None,
    sprite_name: str | None,
    placement: Placement | None,
    options: SpawnOptions | None,
    loop: bool,
) -> SpawnRequest:
    if sum(moment is not None for moment in (frame, time, sprite_name)) > 1:
        raise Reason.INVALID_REQUEST.error("Give only one of a frame, a time and a sprite name.")
    if frame is not None and not -(2**31) <= frame < 2**31:
        raise Reason.FRAME_OUT_OF_RANGE.error(f"Frame {frame} is outside any clip.")
    return SpawnRequest(
        animation=animation,
        frame=frame,
        time=time,
        sprite_name=sprite_name,
        placement=placement,
        options=options,
        loop=loop,
    )
