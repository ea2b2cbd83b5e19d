"""`posekiln inspect`: what a skeleton holds, and what will not bake."""

from dataclasses import asdict

from posekiln.cli import flags, output


def inspect(
    file: flags.Skeleton, armature: flags.Armature = "", as_json: flags.Json = False
) -> None:
    """Show a skeleton's version, animations and skins, and anything that will not bake."""
    from posekiln.baking.baker import Baker
    from posekiln.v1.bake_service_pb2 import BakeOptions

    description = Baker.from_disk(file, BakeOptions(armature=armature)).describe()
    if as_json:
        fields = asdict(description)
        if not description.armatures:  # only DragonBones has them
            del fields["armatures"]
        output.print_json(fields)
        return
    print(f"{description.format}, {len(description.slots)} slots\n")
    if description.animations:
        rows = [(animation.name, animation.duration) for animation in description.animations]
        output.print_table(["animation", "seconds"], rows)
    else:
        print("No animations: it bakes as one frame of its setup pose.")
    if description.skins:
        print()
        output.print_table(["skin"], [(skin,) for skin in description.skins])
    if len(description.armatures) > 1:
        shown, *others = description.armatures
        print()
        output.print_table(["armature", ""], [(shown, "shown above"), *((n, "") for n in others)])
    print()
    for problem in description.problems:
        print(f"problem: {problem}")
    if not description.problems:
        print("No problems.")
