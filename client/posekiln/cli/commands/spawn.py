"""`posekiln spawn`."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from posekiln.cli import flags, output
from posekiln.cli.saved_character import SavedCharacter

if TYPE_CHECKING:
    from posekiln.client import SpawnData


@dataclass(frozen=True)
class PlacementFlags:
    x: Annotated[float, Option("--x", help="Where the skeleton's origin goes.")] = 0
    y: Annotated[float, Option("--y", help="See --x.")] = 0
    z: Annotated[float, Option("--z", help="The depth of the rearmost slot.")] = 0
    rotation: Annotated[float, Option(help="Degrees counter-clockwise.")] = 0
    scale: Annotated[float, Option(help="Multiplies positions and scales.")] = 1
    flip_x: Annotated[bool, Option("--flip-x", help="Mirror left and right.")] = False
    flip_y: Annotated[bool, Option("--flip-y", help="Mirror top and bottom.")] = False
    pixels_per_unit: Annotated[float, Option(help="Divides positions.")] = 1
    z_step: Annotated[float | None, Option(help="Depth between slots.", show_default="-0.1")] = None
    y_down: Annotated[bool, Option("--y-down", help="For Godot and canvases.")] = False


@dataclass(frozen=True)
class OptionFlags:
    boxes: Annotated[bool, Option("--boxes", help="Add the hitboxes.")] = False
    points: Annotated[bool, Option("--points", help="Add the sockets.")] = False
    velocities: Annotated[bool, Option("--velocities", help="Add how fast parts move.")] = False
    vertices: Annotated[bool, Option("--vertices", help="Add mesh vertices.")] = False
    pieces: Annotated[bool, Option("--pieces", help="Add each part's bent, cut shape.")] = False
    no_images: Annotated[bool, Option("--no-images", help="Only boxes and points.")] = False
    limbs: Annotated[bool, Option("--limbs", help="Add the limbs and their joints.")] = False
    cut: Annotated[
        tuple[float, float, float, float] | None,
        Option(metavar="X1 Y1 X2 Y2", help="Split the pieces along the line through two points."),
    ] = None
    bone: Annotated[str | None, Option(help="Only this bone and its descendants.")] = None


def spawn(
    rig: Annotated[str, Argument(metavar="RIG", help="Leave it out with --owner and --id.")] = "",
    animation: Annotated[
        str, Argument(metavar="ANIMATION", help="It can be left out when --sprite-name holds it.")
    ] = "",
    *,
    frame: Annotated[int | None, Option(help="The frame's index.", show_default="0")] = None,
    time: Annotated[float | None, Option(help="Or seconds from the clip's start.")] = None,
    sprite_name: Annotated[str | None, Option(help="Or the name of the sprite on screen.")] = None,
    loop: Annotated[bool, Option("--loop", help="Wrap round past the clip's end.")] = False,
    placement: PlacementFlags,
    options: OptionFlags,
    as_json: flags.Json = False,
    remote: SavedCharacter,
) -> None:
    """Print one placed frame."""
    from posekiln.client import CharacterRef, Placement, SpawnOptions, cut_line

    subject: str | CharacterRef = rig
    if remote.id is not None and not animation:
        subject, animation = CharacterRef(owner=remote.owner, id=remote.id), rig
    fields = asdict(options)
    fields["cut"] = options.cut and cut_line(options.cut[:2], options.cut[2:])
    with remote.client() as client:
        placed = client.spawn(
            subject,
            animation,
            frame=frame,
            time=time,
            sprite_name=sprite_name,
            placement=Placement(**asdict(placement)),
            options=SpawnOptions(**fields),
            loop=loop,
            revision=remote.revision,
        )
    output.warn(*placed.warnings)
    if as_json:
        output.print_json(placed)
    else:
        print_spawn(placed)


def print_spawn(placed: "SpawnData") -> None:
    events = "".join(f", event {event.name}" for event in placed.events)
    print(f"{placed.animation}, frame {placed.frame}, revision {placed.revision}{events}")
    headers = ["slot", "name", "x", "y", "z", "rotation", "scale_x", "scale_y", "shear", "color"]
    rows = [[getattr(part, header) for header in headers] for part in placed.parts]
    if any(part.HasField("velocity") for part in placed.parts):
        headers += "velocity_x", "velocity_y", "angular_velocity"
        for row, part in zip(rows, placed.parts, strict=True):
            row += part.velocity.x, part.velocity.y, part.angular_velocity
    output.print_table(headers, rows)
    if placed.limbs:
        print()
        _print_limbs(placed)


def _print_limbs(placed: "SpawnData") -> None:
    joints = {
        joint.child: [placed.limbs[joint.parent].name, joint.min_angle, joint.max_angle]
        for joint in placed.joints
    }
    rows = [
        [limb.name, len(limb.parts), limb.x, limb.y, limb.area, *joints.get(index, ["", "", ""])]
        for index, limb in enumerate(placed.limbs)
    ]
    headers = ["limb", "parts", "x", "y", "area", "parent", "min_angle", "max_angle"]
    output.print_table(headers, rows)
