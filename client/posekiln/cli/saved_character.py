"""Lets a command that takes a skeleton or a rig take a saved character in its place."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.remote import Remote

if TYPE_CHECKING:
    from posekiln.baking.baked_rig import BakedRig
    from posekiln.client import BakeOptions

SkeletonOrNone = Annotated[
    Path | None,
    typer.Argument(metavar="[FILE]", help="A skeleton or pose text; or give --owner and --id."),
]


@dataclass(frozen=True)
class SavedCharacter(Remote):
    owner: Annotated[str | None, typer.Option(help="A saved character's owner.")] = None
    id: Annotated[str | None, typer.Option(help="Use this character, in its outfit.")] = None
    revision: flags.Revision = 0

    def baked_rig(
        self, file: Path | None, atlases: list[Path] | None, options: "BakeOptions", *, images: bool
    ) -> "BakedRig":
        """Bake the file, or else download the character."""
        from posekiln.baking.baker import Baker

        if (self.owner is None or self.id is None) if file is None else self.id is not None:
            raise typer.BadParameter("give either a FILE, or --owner and --id")
        if file:
            self.refuse_revision()
            return Baker.from_disk(file, options, atlases or (), images=images).bake()
        if atlases:
            raise typer.BadParameter(
                "a character takes its images from its rig", param_hint="--atlas"
            )
        return self._download(options, images)

    def refuse_revision(self) -> None:
        if self.revision:
            raise typer.BadParameter("a file has none; it goes with --id", param_hint="--revision")

    def build(self, folder: Path | None, others: Collection[str]) -> Path:
        """Write the character's pack and pages. `others` names any flags that conflict with it."""
        from posekiln.baking.exports.file_names import safe_stem
        from posekiln.client import CharacterRef

        if self.owner is None or self.id is None or folder is None:
            raise typer.BadParameter("a character needs --owner, --id and --output")
        if others:
            raise typer.BadParameter(
                f"a character is built as its rig and wardrobe say, so leave out {min(others)}"
            )
        with self.client() as client:
            who = CharacterRef(owner=self.owner, id=self.id)
            files = client.get_character_pack(who, revision=self.revision)
        output.warn(*files.pack.rig.warnings)
        files.save(path := folder / f"{safe_stem(self.id)}.pack")
        return path

    def _download(self, options: "BakeOptions", images: bool) -> "BakedRig":
        """Return the frames, in the character's colours and at its height, and its part images."""
        from posekiln.baking.baked_rig import BakedRig
        from posekiln.client import CharacterRef
        from posekiln.core.formats.bake_options import DEFAULT_FPS

        who = CharacterRef(owner=self.owner, id=self.id, vertices=options.vertices)
        with self.client() as client:
            pack = client.get_pack(
                who, animations=options.animations, revision=self.revision, pieces=options.pieces
            )
            overruled = {field.name for field, _ in options.ListFields()}
            overruled -= {"vertices", "pieces", "animations"}
            if options.fps in (0, DEFAULT_FPS, pack.rig.fps):
                overruled.discard("fps")
            if overruled:
                what = min(overruled).replace("_", " ")
                raise typer.BadParameter(f"a character takes its {what} from its rig and wardrobe")
            pngs = client.get_part_images(who, revision=pack.rig.revision) if images else {}
        return BakedRig.from_frames(pack.rig, pack.frames, pngs)
