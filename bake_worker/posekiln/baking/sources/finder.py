"""Finds the atlases or the loose images that belong to a skeleton."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from posekiln.baking.readers import SKELETON_SUFFIXES, is_default_name
from posekiln.baking.sources.choosing import Atlases, Fit, choose, fits_of, project_name
from posekiln.baking.sources.defold import is_defold_list, read_defold_list
from posekiln.baking.sources.folders import (
    AllowedRoots,
    files_in,
    find_page,
    read_listing_text,
)
from posekiln.baking.sources.image_sets import ImageSet, atlas_images, embedded_images, loose_images
from posekiln.baking.sources.places import DEPTH_BELOW_A_FILE, Place, image_folders, moved_page
from posekiln.baking.sources.required_images import RequiredImages
from posekiln.baking.sources.trees import DISK, Tree
from posekiln.core.errors import PosekilnError, Reason, quoted
from posekiln.core.formats.source_files import MAX_SKELETON_BYTES, as_text, is_atlas, is_image
from posekiln.v1.bake_service_pb2 import SourceFile

_Roots = tuple[Path, ...]
"""The folders that the user named."""


class Finder:
    """Reads each folder and atlas once, however many skeletons it is asked about."""

    def __init__(
        self, folders: Sequence[Path] = (), skip: Path | None = None, tree: Tree = DISK
    ) -> None:
        """Search `folders` at any depth, except for the folder `skip`."""
        self._folders, self._skip = tuple(folders), skip and skip.resolve()
        self._tree = tree
        self._files = cache(self._list)
        self._atlas = cache(self._read_atlas)
        self._atlases = cache(self._read_atlases)
        self._loose = cache(self._read_loose)
        self._embedded = cache(self._read_embedded)
        self._skeletons = cache(self._list_skeletons)
        self._borrowed = cache(_with_warning)

    def find(
        self, skeleton: Path, required: RequiredImages, named: Sequence[Path] = ()
    ) -> list[ImageSet]:
        """Use the atlases and folders in `named`. If it is empty, search near the skeleton."""
        places: list[Place] = [(folder, None) for folder in self._folders]
        if not any(skeleton.is_relative_to(folder) for folder in self._folders):
            places.append((skeleton.parent, DEPTH_BELOW_A_FILE))
        roots = tuple(folder for folder, _ in places)
        roots += tuple(path if self._tree.is_folder(path) else path.parent for path in named)
        if self._tree.is_link(skeleton) and (target := self._tree.real(skeleton)):
            roots += (target.parent,)
        if not named:
            return self._search(skeleton, required, places, roots)
        sets = []
        for path in named:
            if self._tree.is_folder(path):
                sets += self._search(skeleton, required, [(path, None)], roots, named=True)
            else:
                sets.append(self._atlas(path, roots))
        if not sets and required.names:
            raise Reason.IMAGE_NOT_FOUND.error(
                f"The folder {quoted(str(named[0]))} holds neither the skeleton's atlas nor its "
                "images."
            )
        return sets

    def _search(
        self,
        skeleton: Path,
        required: RequiredImages,
        places: Sequence[Place],
        roots: _Roots,
        named: bool = False,
    ) -> list[ImageSet]:
        """Use another skeleton's atlas only as a last resort, since every rig has a "head"."""
        shared, owned = self._atlases(tuple(places), roots)
        atlases = shared | owned.get(skeleton.parent, {})
        atlases |= {images.path: images for images in self._embedded(skeleton)}
        worn = [name for name in required.names if name not in required.unworn]
        attempts = [required, required._replace(names=worn)] if required.unworn else [required]
        for wanted in attempts:
            if sets := self._best_of(skeleton, wanted, atlases, places, roots, named):
                return sets
        elsewhere = (each for folder, each in owned.items() if folder != skeleton.parent)
        foreign = {path: images for each in elsewhere for path, images in each.items()}
        for wanted in attempts:
            fits = fits_of(skeleton, wanted, foreign)
            whole = [fit for fit in fits if named or len(fit.names) == len(wanted.names)]
            if sets := choose(skeleton, wanted, whole, partial=named).sets:
                return sets if named else [self._borrowed(images) for images in sets]
        return []

    def _best_of(
        self,
        skeleton: Path,
        required: RequiredImages,
        atlases: Atlases,
        places: Sequence[Place],
        roots: _Roots,
        named: bool,
    ) -> list[ImageSet]:
        project = project_name(skeleton)
        same_stems = {
            path: atlas for path, atlas in atlases.items() if project_name(path) == project
        }
        # Try atlases of the rig's name first: trying every atlas on every rig is quadratic.
        fits = fits_of(skeleton, required, same_stems)
        whole = [fit for fit in fits if required.names and len(fit.names) == len(required.names)]
        if not any(fit.images.path.parent == skeleton.parent for fit in whole):
            nearby = (p for p in atlases if not whole or p.parent == skeleton.parent)
            fits += fits_of(
                skeleton, required, {p: atlases[p] for p in nearby if p not in same_stems}
            )
        # Use an atlas that belongs to another skeleton only if it holds every image.
        fits = [
            fit
            for fit in fits
            if named
            or fit.same_stem
            or len(fit.names) == len(required.names)
            or project_name(fit.images.path) not in self._skeletons(fit.images.path.parent)
        ]
        choice = choose(skeleton, required, fits)
        if choice.is_settled:
            return choice.sets
        for error in same_stems.values():
            if isinstance(error, Exception):
                raise error
        folders = list(image_folders(skeleton, required, AllowedRoots(roots, self._tree)))
        if named:
            allowed_roots = AllowedRoots([places[0][0]], self._tree)
            folders = [*places, *(f for f in folders if allowed_roots.holds(f[0]))]
        else:
            folders += places
        sets = (self._loose(*folder, roots) for folder in dict.fromkeys(folders))
        fits += (Fit(images, required.found_in(images), same_stem=False) for images in sets)
        return choose(skeleton, required, fits, partial=named).sets

    def _has_own_skeleton(self, atlas: Path) -> bool:
        """An atlas with an editor's default name belongs to any skeleton beside it."""
        name, projects = project_name(atlas), self._skeletons(atlas.parent)
        return name in projects or (bool(projects) and is_default_name(name))

    def _list_skeletons(self, folder: Path) -> set[str]:
        paths = (p for p in self._tree.inside(folder) if p.name.lower().endswith(SKELETON_SUFFIXES))
        return {project_name(path) for path in paths if not is_atlas(path.name)}

    def _read_embedded(self, skeleton: Path) -> list[ImageSet]:
        tree = self._tree
        data = tree.read(skeleton, MAX_SKELETON_BYTES) if tree.is_file(skeleton) else b""
        file = SourceFile(name=as_text(skeleton.name), data=data)
        return embedded_images(file, cache(partial(find_page, skeleton, tree=tree)), skeleton)

    def _list(self, folder: Path, depth: int | None, roots: _Roots) -> list[Path]:
        allowed_roots = AllowedRoots(roots, self._tree)
        return [
            path
            for path in files_in(folder, depth, self._skip, self._tree)
            if (is_atlas(path.name) or is_image(path.name))
            and (not self._tree.is_link(path) or allowed_roots.holds(path))
            and self._tree.is_file(path)
        ]

    def _read_atlases(
        self, places: Sequence[Place], roots: _Roots
    ) -> tuple[Atlases, dict[Path, Atlases]]:
        """Return the atlases that belong to no skeleton, and the others by folder."""
        shared: Atlases = {}
        owned: dict[Path, Atlases] = {}
        for path in (p for place in places for p in self._files(*place, roots) if is_atlas(p.name)):
            group = owned.setdefault(path.parent, {}) if self._has_own_skeleton(path) else shared
            try:
                group[path] = self._atlas(path, roots)
            except (PosekilnError, OSError) as error:  # raised later, only for its own skeleton
                group[path] = error
        return shared, owned

    def _read_loose(self, folder: Path, depth: int | None, roots: _Roots) -> ImageSet:
        images = (path for path in self._files(folder, depth, roots) if is_image(path.name))
        files = {path.relative_to(folder).as_posix(): path for path in images}
        return replace(loose_images(folder.name or "the folder", files, folder), is_folder=True)

    def _read_atlas(self, path: Path, roots: _Roots) -> ImageSet:
        text = read_listing_text(path, self._tree)
        if is_defold_list(text):
            return read_defold_list(path, text, AllowedRoots(roots, self._tree))
        return atlas_images(path.name, text, cache(partial(self._page, path, roots)), path)

    def _page(self, atlas: Path, roots: _Roots, name: str) -> Path | None:
        if page := find_page(atlas, name, self._tree):
            return page
        files = [path for folder in self._folders for path in self._files(folder, None, roots)]
        return moved_page(name, files)


def _with_warning(images: ImageSet) -> ImageSet:
    where = quoted(as_text(f"{images.path.parent.name}/{images.path.name}"), 200)
    return replace(
        images,
        warning=f"It has no images of its own, so it takes those of another skeleton, in {where}. "
        "If they are wrong, name the right ones with --atlas.",
    )
