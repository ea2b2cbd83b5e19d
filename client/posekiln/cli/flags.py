"""Flags that several commands share."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from posekiln.v1.bake_service_pb2 import BakeOptions

Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]

Skeleton = Annotated[
    Path, typer.Argument(metavar="FILE", help="A Spine or DragonBones export, or pose text.")
]
Fps = Annotated[float, typer.Option("--fps", help="Frames a second, up to 1000.")]
Skins = Annotated[
    list[str] | None, typer.Option("--skin", help="A skin to wear. Repeat it; later ones win.")
]
Animations = Annotated[
    list[str] | None, typer.Option("--animation", help="Only this animation. Repeat it for more.")
]
Armature = Annotated[
    str,
    typer.Option(
        "--armature", help="Which rig of a DragonBones file.", show_default="the main one"
    ),
]
Vertices = Annotated[
    bool, typer.Option("--vertices", help="Keep the vertices of meshes and masks.")
]
Pieces = Annotated[
    bool, typer.Option("--pieces", help="Keep each part as the frame shows it: bent and masked.")
]
PhysicsWarmup = Annotated[
    float,
    typer.Option(
        "--physics-warmup", metavar="SECONDS", help="Loop this long first, so that physics settles."
    ),
]
FirstFrameNumber = Annotated[
    int,
    typer.Option(
        "--first-frame-number", min=0, max=1_000_000, help="1 for sheets that count from 1."
    ),
]
Atlases = Annotated[
    list[Path] | None,
    typer.Option(
        "--atlas",
        help="An atlas, or a folder to search for the images. Repeat it for more. "
        "[default: FILE's folder]",
    ),
]
AllowMissingImages = Annotated[
    bool,
    typer.Option("--allow-missing-images", help="Warn of an absent image, and leave it blank."),
]
PrefixFrames = Annotated[
    bool, typer.Option("--prefix-frames", help="Name a sheet's frames RIG/walk_07, not walk_07.")
]
Premultiplied = Annotated[
    bool | None,
    typer.Option(
        "--premultiplied-alpha/--straight-alpha",
        help="How every page holds alpha. [default: decided for each page]",
    ),
]
Filter = Annotated[
    str,
    typer.Option(
        "--filter",
        metavar="NAME",
        help="linear, nearest (for pixel art), mipmaps or nearest-mipmaps.",
        show_default="the atlas's",
    ),
]
FrameSize = Annotated[
    str,
    typer.Option(
        "--frame-size", metavar="WxH", help="A grid image's cell, in pixels.", show_default="found"
    ),
]
Revision = Annotated[
    int,
    typer.Option(
        "--revision", min=0, max=2**63, help="The rig's revision.", show_default="the live one"
    ),
]
RefuseLosses = Annotated[
    bool, typer.Option("--refuse-losses", help="Fail if it lacks what the live revision has.")
]


@dataclass(frozen=True)
class ReleaseFlags:
    """How a bake goes live."""

    stage: Annotated[
        bool, typer.Option("--stage", help="Keep it from players until `rig promote`.")
    ] = False
    refuse_losses: RefuseLosses = False


@dataclass(frozen=True)
class BakeFlags:
    """The flags for `BakeOptions`."""

    fps: Fps = 30
    skins: Skins = None
    animations: Animations = None
    armature: Armature = ""
    vertices: Vertices = False
    pieces: Pieces = False
    physics_warmup: PhysicsWarmup = 0
    first_frame_number: FirstFrameNumber = 0
    premultiplied_alpha: Premultiplied = None
    filter: Filter = ""
    allow_missing_images: AllowMissingImages = False

    def options(self) -> "BakeOptions":
        from posekiln.core.formats.bake_options import MAX_FPS, checked_options, filter_named
        from posekiln.v1.bake_service_pb2 import BakeOptions

        if self.fps == 0:  # on the wire, 0 would mean the default
            message = f"it must be above 0 and at most {MAX_FPS}"
            raise typer.BadParameter(message, param_hint="--fps")
        values = asdict(self)
        values["filter"] = filter_named(self.filter)
        return checked_options(BakeOptions(**values))
