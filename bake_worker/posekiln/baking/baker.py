"""The only entry to baking, for commands, builds and jobs alike.

Pillow is slow to load and an export of poses needs none, so the image code is imported on use.
"""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import cache as cache_result
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from posekiln.baking.bake import Bake, bake_skeleton, named_skins, read
from posekiln.baking.baked_rig import BakedRig
from posekiln.baking.description import Description, describe
from posekiln.baking.encoding.skeletal.parts import starting_skins
from posekiln.baking.exports.pack import DEFAULT_TOLERANCE, CompactPack, check_tolerance, compact
from posekiln.baking.limbs.finder import LimbFinder
from posekiln.baking.model.skeleton import Skeleton
from posekiln.baking.readers import rig_name
from posekiln.baking.skin_conflicts import skin_conflicts_in
from posekiln.baking.sources.finder import Finder
from posekiln.baking.sources.image_sets import (
    ImageSet,
    describe_missing,
    image_users,
    missing_images_error,
    unworn_images,
    uploaded,
)
from posekiln.baking.sources.required_images import RequiredImages
from posekiln.baking.sources.trees import ListedFiles
from posekiln.baking.sources.upload import FindImages, UploadEntry, upload_entries
from posekiln.core.errors import PosekilnError, Reason, quoted
from posekiln.core.formats.source_files import skeleton_file
from posekiln.core.formats.wire_errors import to_message
from posekiln.core.poses.pack_format import MAX_INFLATED_BYTES
from posekiln.v1.bake_service_pb2 import BakeOptions, BakePlan, PlanBakeRequest, SourceFile
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.wardrobe_service_pb2 import Wardrobe

if TYPE_CHECKING:
    from posekiln.baking.images.cache import ImageCache


class Baker:
    """One skeleton. It is read once, and can then be baked with any options."""

    def __init__(
        self,
        file: SourceFile,
        options: BakeOptions,
        find_images: FindImages | None = None,
        cache: "ImageCache | None" = None,
    ) -> None:
        """Without `find_images`, it bakes the poses alone."""
        self.file, self.options = file, options
        self._find_images, self._cache = find_images, cache
        self._paths: list[Path] = []

    @classmethod
    def from_disk(
        cls,
        skeleton: Path,
        options: BakeOptions,
        atlases: Sequence[Path] = (),
        *,
        images: bool = True,
        finder: Finder | None = None,
        cache: "ImageCache | None" = None,
    ) -> Self:
        """The images are in `atlases`, which can be folders, or else in the skeleton's folder.

        Bakers that share a `finder` and a `cache` read each atlas and page only once.
        """
        find = partial((finder or Finder()).find, skeleton, named=atlases) if images else None
        baker = cls(skeleton_file(skeleton), options, find, cache)
        baker._paths.append(skeleton)
        return baker

    @classmethod
    def from_files(
        cls, files: Sequence[SourceFile], options: BakeOptions, cache: "ImageCache | None" = None
    ) -> Self:
        """Take an upload: the skeleton, then any atlases with their pages, or loose images."""
        sets = cache_result(partial(uploaded, files[1:], files[0]))
        return cls(files[0], options, (lambda _: sets()) if files[1:] else None, cache)

    @cached_property
    def skeleton(self) -> Skeleton:
        return read(self.file.name, self.file.data, self.options)

    @cached_property
    def _limb_finder(self) -> LimbFinder:
        return LimbFinder(self.skeleton)

    def options_with(self, **changes: Any) -> BakeOptions:
        own = {field.name: value for field, value in self.options.ListFields()}
        return BakeOptions(**own | changes)

    def with_options(self, options: BakeOptions) -> Self:
        """Return a baker of the same skeleton, which is not read again."""
        baker = copy(self)
        baker.options = options
        return baker

    def describe(self) -> Description:
        return describe(rig_name(self.file.name), self.skeleton)

    def bake(self, options: BakeOptions | None = None, *, images: bool = True) -> BakedRig:
        """Check the rig and extract its images. Its frames are computed lazily."""
        options = self.options if options is None else options
        baked = bake_skeleton(self.file.name, self.skeleton, options)
        return self._with_images(baked, options, images=images)

    def pack(
        self,
        name: str,
        options: BakeOptions | None = None,
        tolerance: float = DEFAULT_TOLERANCE,
        *,
        as_worn: bool = False,
        every_skin: bool = False,
        wardrobe: Wardrobe | None = None,
    ) -> tuple[CompactPack, BakedRig]:
        """Return a pack that has no atlas pages yet, and its rig with the images for those pages.

        The pack holds the options' skins. If they name none, or with `every_skin`, it holds all.
        `as_worn` is for one character's pack: it holds only the parts that this outfit shows. With
        a `wardrobe`, the pack holds the blend shapes of the bodies that use this rig.
        """
        check_tolerance(tolerance)
        own = BakeOptions()
        own.CopyFrom(self.options if options is None else options)
        own.pieces, held = True, list(own.skins)
        if every_skin or not (held or as_worn):
            held, own.skins[:] = named_skins(self.skeleton), held or starting_skins(self.skeleton)
        bodies = {k: b for k, b in (wardrobe or Wardrobe()).bodies.items() if b.rig == name}
        bake = bake_skeleton(self.file.name, self.skeleton, own)
        writer = bake.pack_writer(held, bodies, only_worn=as_worn)
        baked = self._with_images(bake, own, images=True)
        baked.rig.name = name
        cut_bytes = MAX_INFLATED_BYTES if as_worn else len(self.file.data) // 8
        return compact(bake, writer, tolerance, cut_bytes), baked

    def _with_images(self, baked: Bake, options: BakeOptions, *, images: bool) -> BakedRig:
        pngs, paths = {}, self._paths
        if images and self._find_images:
            sets = self._image_sets(self._find_images, baked.rig, options)
            paths = [*paths, *(path for each in sets for path in each.paths)]
            pngs = self._add_images(baked.rig, options, sets)
        baked.add_limbs(self._limb_finder, options.limbs, pngs)
        return BakedRig(baked.rig, baked.blocks, pngs, paths)

    @classmethod
    def plan(cls, request: PlanBakeRequest) -> BakePlan:
        """Predict a bake's result and list the files that it needs, without reading an image.

        A plan with an error still has what was found before it, such as the skins to choose from.
        """
        tree, file = ListedFiles(request.files), request.files[0]
        atlases, name = list(map(tree.path_of, request.atlases)), file.name.rpartition("/")[2]
        find = partial(Finder([tree.ROOT], tree=tree).find, tree.path_of(file.name), named=atlases)
        baker = cls(SourceFile(name=name, data=file.data), request.options, find)
        plan = BakePlan(options=request.options)
        plan.files.add(path=file.name, name=name)
        try:
            plan.skins.extend(named_skins(baker.skeleton))
            plan.animations.extend(animation.name for animation in baker.skeleton.animations)
            plan.armatures.extend(baker.skeleton.armatures)
            plan.rig.CopyFrom(baker.bake(images=False).rig)
            if request.no_images:
                return plan
            tree.require(request.atlases)
            required = baker.required_images(list(image_users(plan.rig)))
            for name, path, is_atlas in baker.upload_entries(required.names):
                plan.files.add(path=tree.name_of(path), name=name, is_atlas=is_atlas)
            plan.rig.has_images = len(plan.files) > 1
            missing = (sets := find(required)) and describe_missing(
                required.names, sets, required.rig
            )
            if missing and not plan.options.allow_missing_images:
                raise missing_images_error(missing)
        except PosekilnError as error:
            plan.error.CopyFrom(to_message(error))
        return plan

    def required_images(
        self, names: Collection[str], unworn: Collection[str] = ()
    ) -> RequiredImages:
        return RequiredImages(rig_name(self.file.name), names, self.skeleton.images_folder, unworn)

    def upload_entries(self, worn: Collection[str]) -> Iterator[UploadEntry]:
        """Yield the atlases and images to upload. `worn` names the images of the baked skins."""
        if self._find_images:
            every_skin = self.required_images(self.skeleton.image_names())
            yield from upload_entries(self._find_images, self.required_images(worn), every_skin)

    def skin_conflicts(self) -> list[tuple[str, ...]] | None:
        return skin_conflicts_in(self.skeleton)

    def images_of(self, rig: Rig, options: BakeOptions) -> dict[str, bytes]:
        """Cut out the images of any part table, such as one that has every skin's parts."""
        find = self._find_images
        return self._add_images(rig, options, self._image_sets(find, rig, options)) if find else {}

    def _image_sets(self, find: FindImages, rig: Rig, options: BakeOptions) -> list[ImageSet]:
        file, names = quoted(Path(self.file.name).name), list(image_users(rig))
        sizes = (part.transform.width for part in rig.parts if part.image)
        # Pose text has no image sizes. Uploads may lack them: their images are only served.
        if self._paths and names and not (rig.sized_by_images or any(sizes)):
            raise Reason.INVALID_SKELETON.error(
                f"{file} does not say how large its parts' images are. "
                "Images need the editor's export, not pose text."
            )
        sets = find(self.required_images(names, unworn_images(rig)))
        if names and not sets and not options.allow_missing_images:
            raise Reason.IMAGE_NOT_FOUND.error(
                f"Found no atlas or folder with the images of {file}, such as "
                f"{quoted(names[0])}. Name it, or a folder to search for it, with --atlas."
            )
        return sets

    def _add_images(
        self, rig: Rig, options: BakeOptions, sets: Sequence[ImageSet]
    ) -> dict[str, bytes]:
        from posekiln.baking.images.part_images import add_images

        return add_images(rig, sets, options, self._cache)
