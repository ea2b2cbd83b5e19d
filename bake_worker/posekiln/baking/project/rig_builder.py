"""The build steps for one rig. Each process of a build has one `RigBuilder`."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from PIL import Image

from posekiln.baking.atlas.layout import RigImage
from posekiln.baking.atlas.pages import needed_box
from posekiln.baking.baker import Baker
from posekiln.baking.exports.pack import CompactPack
from posekiln.baking.exports.sheet import estimated_pixels, write_sheet
from posekiln.baking.images.pixels import as_png
from posekiln.baking.project.build_cache import InputHashes, RigRecord, SheetFields, stored_layouts
from posekiln.baking.project.contents import Contents
from posekiln.baking.project.digests import digest
from posekiln.baking.project.inputs import Inputs
from posekiln.baking.project.scratch import Scratch
from posekiln.baking.project.settings import Project, ProjectRig
from posekiln.baking.project.wardrobes import check_wardrobe, thumbnails, wardrobe_for
from posekiln.baking.readers import rig_name
from posekiln.baking.sources.image_sets import ImageSet, image_users, unworn_images
from posekiln.baking.verify.sheet_layouts import sheet_layouts
from posekiln.core.formats.source_files import skeleton_file
from posekiln.core.poses.pack_format import PackFile
from posekiln.drawing import Painter
from posekiln.drawing.filters import is_nearest
from posekiln.v1.bake_service_pb2 import SubmitBakeRequest
from posekiln.v1.rig_pb2 import Part
from posekiln.v1.wardrobe_service_pb2 import Wardrobe


class DrawnSheet(NamedTuple):
    files: list[Path]
    """In the scratch folder."""
    pixels: int
    layouts: list[SheetFields]


class RigBuilder:
    def __init__(self, project: Project, scratch: Scratch) -> None:
        self.inputs = Inputs(project, scratch)
        self._scratch = scratch

    def read_contents(self, rig: ProjectRig) -> Contents:
        return Contents.of(skeleton_file(rig.skeleton).data)

    def if_unchanged(self, rig: ProjectRig, record: RigRecord) -> RigRecord | None:
        """Return the record, brought up to date, if a new bake would give the same."""
        inputs, hashes = self.inputs, record.input_hashes
        if inputs.settings_hash(rig, skeleton_file(rig.skeleton).data) != hashes.settings:
            return None
        required = record.required_images(rig_name(rig.skeleton))
        sets = self.image_sets(rig, record)
        sources = inputs.sources_hash(required, sets)
        if sources == hashes.sources or inputs.pixels_hash(rig, required, sets) == hashes.pixels:
            return replace(record, input_hashes=hashes._replace(sources=sources), source=rig.source)
        return None

    def bake(self, rig: ProjectRig) -> RigRecord:
        """Bake a rig. Write its images, and its pack without pages, to the scratch folder."""
        inputs, settings, baker = self.inputs, rig.settings, self._baker(rig)
        if wardrobe := wardrobe_for(rig.name, settings.wardrobe):
            described = baker.bake(settings.options(pieces=False), images=False).rig
            described.name = rig.name
            check_wardrobe(wardrobe, {rig.name: described})
        pack, baked = baker.pack(
            rig.name, settings.options(), settings.tolerance, wardrobe=wardrobe
        )
        users = image_users(baked.rig)
        required = baker.required_images(list(users), unworn_images(baked.rig))
        sets = inputs.finder.find(rig.skeleton, required, settings.atlas)
        palettes = inputs.palettes(required, sets) if settings.scale >= 1 else {}
        record = RigRecord(
            InputHashes(
                inputs.settings_hash(rig, baker.file.data),
                inputs.sources_hash(required, sets),
                inputs.pixels_hash(rig, required, sets),
            ),
            images=[
                self._store(name, baked.images[name], parts, settings.scale, palettes.get(name, ""))
                for name, parts in users.items()
            ],
            clips=[clip.animation for clip in pack.rig.clips],
            warnings=list(pack.rig.warnings),
            worst_error=pack.worst_error,
            images_folder=required.folder,
            unworn_images=list(required.unworn),
            skins=list(pack.rig.skins),
            source=rig.source,
            armature=rig.armature,
            skeleton_digest=inputs.file_digest(rig.skeleton) or "",
        )
        options = replace(settings, skins=tuple(record.skins)).options(pieces=False)
        if settings.sheet:
            given = settings.sheet, settings.frame_size, settings.sprites
            layouts, warnings = sheet_layouts(baker, options, pack.rig.clips, *given)
            record.sheet_layouts = stored_layouts(layouts)
            record.warnings = [*record.warnings, *warnings]
        if settings.sheets:
            drawn = baker.bake(options)
            painter = Painter(drawn.rig, drawn.images)
            record.sheet_pixels = estimated_pixels(painter, drawn.clips(), settings.scale)
        if wardrobe:
            record.thumbnails = self._add_wardrobe(pack, wardrobe, baked.images)
        self._scratch.bare_pack(rig.name).write_bytes(pack.to_bytes())
        return record

    def draw_sheets(self, rig: ProjectRig) -> DrawnSheet:
        baked_rig = self._baker(rig).bake(rig.settings.options(pieces=False))
        baked_rig.rig.name = rig.name
        sheet = write_sheet(
            Painter(baked_rig.rig, baked_rig.images),
            baked_rig.clips(),
            self._scratch.sheets,
            scale=rig.settings.scale,
            prefix=f"{rig.name}/" if rig.settings.prefix_frames else "",
        )
        pixels = sum(width * height for width, height in sheet.page_sizes)
        layout = sheet.layout(baked_rig.rig, rig.settings.scale)
        return DrawnSheet(sheet.files, pixels, stored_layouts([layout]))

    def upload(self, rig: ProjectRig, record: RigRecord) -> SubmitBakeRequest:
        """Return the upload, with every skin's images: the server bakes outfits from it later."""
        worn = [image.name for image in record.images if image.name not in record.unworn_images]
        entries = self._baker(rig).upload_entries(worn)
        files = skeleton_file(rig.skeleton, rig.skeleton.name), *(entry.read() for entry in entries)
        return SubmitBakeRequest(rig=rig.name, files=files, options=rig.settings.options())

    def image_sets(self, rig: ProjectRig, record: RigRecord) -> list[ImageSet]:
        required = record.required_images(rig_name(rig.skeleton))
        return self.inputs.finder.find(rig.skeleton, required, rig.settings.atlas)

    def _add_wardrobe(
        self, pack: CompactPack, wardrobe: Wardrobe, images: Mapping[str, bytes]
    ) -> list[str]:
        """Add the wardrobe to the pack, draw its thumbnails, and return their file names."""
        skeletal = PackFile(pack.to_bytes(), pack.rig.name).skeletal
        assert skeletal
        pack.contents.wardrobe = wardrobe.SerializeToString(deterministic=True)
        for sku, file, png in thumbnails(skeletal, wardrobe, images):
            pack.contents.thumbnails.add(sku=sku, file=file)
            self._scratch.thumbnail(file).write_bytes(png)
        return sorted({each.file for each in pack.contents.thumbnails})

    def _baker(self, rig: ProjectRig) -> Baker:
        options, atlases, inputs = rig.settings.options(), rig.settings.atlas, self.inputs
        return Baker.from_disk(
            rig.skeleton, options, atlases, finder=inputs.finder, cache=inputs.cache
        )

    def _store(
        self, name: str, png: bytes, parts: Sequence[Part], scale: float, palette: str
    ) -> RigImage:
        image: Image.Image = Image.open(io.BytesIO(png))
        texture_filter: int = parts[0].filter
        if scale < 1:
            width, height = (max(1, round(side * scale)) for side in image.size)
            sharp, smooth = Image.Resampling.NEAREST, Image.Resampling.HAMMING
            image = image.resize((width, height), sharp if is_nearest(texture_filter) else smooth)
            png = as_png(image)
        key = digest(png, texture_filter)
        if not (path := self._scratch.image(key)).exists():
            # Another process may be storing the same image.
            temporary = path.with_name(uuid4().hex)
            temporary.write_bytes(png)
            temporary.replace(path)
        return RigImage(name, key, image.size, needed_box(image, parts), texture_filter, palette)
