"""The output folder: finds what is intact from the last build, and replaces it with the new one."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from PIL import Image

from posekiln.baking.atlas.layout import AtlasPage, Layout, Tile, size_of
from posekiln.baking.atlas.pages import page_png
from posekiln.baking.exports.pack import CompactPack
from posekiln.baking.project.build_cache import BuildCache, RigRecord
from posekiln.baking.project.contents import Contents
from posekiln.baking.project.digests import digest, file_digest
from posekiln.baking.project.scratch import Scratch
from posekiln.v1.pack_pb2 import SheetLayout

BUILD_CACHE = ".posekiln-build"


def pack_file(rig: str) -> str:
    return f"{rig}.pack"


class Outputs:
    """Nothing in the folder changes before `commit`.

    The earlier outputs are the only cache: an unchanged rig's clips are in its pack, and its
    images on the pages.
    """

    def __init__(self, folder: Path, scratch: Scratch) -> None:
        self._folder, self._scratch = folder, scratch
        path = folder / BUILD_CACHE
        self._build_cache_bytes = path.read_bytes() if path.is_file() else b""
        self.earlier = earlier = BuildCache.from_bytes(self._build_cache_bytes)
        self._earlier_files = {*earlier.files.items(), *earlier.leftovers}
        self._intact = {name for name, sha in earlier.files.items() if self._has_digest(name, sha)}
        self._pages = {page.file: page for page in earlier.pages if page.file in self._intact}
        self._places = Layout(self._pages.values()).places
        self._files: dict[str, str] = {}
        self._pending: dict[str, Path] = {}

    def intact_rigs(self) -> dict[str, RigRecord]:
        """Return the earlier rigs whose files nobody has changed or removed."""
        return {
            name: rig
            for name, rig in self.earlier.rigs.items()
            if self._intact.issuperset([pack_file(name), *rig.sheets, *rig.thumbnails])
            and all(use.key in self._places for use in rig.images)
        }

    def keep(self, file: str) -> None:
        self._files[file] = self.earlier.files[file]

    def add(self, file: str, temporary: Path) -> None:
        self._files[file] = sha = file_digest(temporary) or ""
        if file in self._intact and self.earlier.files[file] == sha:
            self._pending.pop(file, None)
        else:
            self._pending[file] = temporary

    def add_page(self, page: AtlasPage) -> None:
        if (earlier := self._pages.get(page.file)) and earlier[:3] == page[:3]:
            return self.keep(page.file)
        return self._write(page.file, page_png(page.size, page.filter, self._crops(page)))

    def add_pack(self, name: str, rig: RigRecord, layout: Layout) -> None:
        file, (pages, images) = pack_file(name), layout.index_of(rig.images)
        sheets = [SheetLayout(**fields) for fields in rig.sheet_layouts]
        placing = digest(*(message.SerializeToString() for message in (*pages, *images, *sheets)))
        if placing == rig.placing:
            return self.keep(file)
        source = bare if (bare := self._scratch.bare_pack(name)).exists() else self._folder / file
        rig.placing = placing
        pack = CompactPack.from_bytes(source.read_bytes())
        return self._write(file, pack.to_bytes(pages, images, sheets))

    def add_thumbnails(self, rig: RigRecord) -> None:
        for file in rig.thumbnails:
            if (fresh := self._scratch.thumbnail(file)).exists():
                self.add(file, fresh)
            else:
                self.keep(file)

    def size(self, file: str) -> int:
        return self._pending.get(file, self._folder / file).stat().st_size

    def written(self) -> list[str]:
        return sorted(self._pending)

    def foreign_files(self) -> list[Path]:
        """Return the files that `commit` would replace although no build wrote them."""
        paths = (self._folder / file for file in self._pending if file not in self.earlier.files)
        return [path for path in paths if path.exists()]

    def stale(self) -> list[str]:
        """Return the earlier outputs that are no longer needed, except any that were edited."""
        unneeded = (entry for entry in self._earlier_files if entry[0] not in self._files)
        return sorted({name for name, sha in unneeded if self._has_digest(name, sha)})

    def commit(
        self, rigs: dict[str, RigRecord], layout: Layout, contents: dict[str, Contents]
    ) -> None:
        stale = self.stale()
        build_cache = BuildCache(rigs, layout.pages, self._files, [], contents)
        if self._pending or stale:
            # If this is interrupted, the next build still knows both the old and the new files.
            self._save(BuildCache(rigs, layout.pages, self._files, sorted(self._earlier_files)))
        for name in stale:  # delete first: if case is ignored, Hero.pack is also hero.pack
            (self._folder / name).unlink()
        # Pages before packs, so that no pack names a page that is not there yet.
        for file in sorted(self._pending, key=lambda file: not file.endswith(".png")):
            self._pending.pop(file).replace(self._folder / file)
        self._save(build_cache)

    def _save(self, build_cache: BuildCache) -> None:
        if (data := build_cache.to_bytes()) != self._build_cache_bytes:
            self._write_temporary(BUILD_CACHE, data).replace(self._folder / BUILD_CACHE)
            self._build_cache_bytes = data

    def _write(self, file: str, data: bytes) -> None:
        self.add(file, self._write_temporary(file, data))

    def _write_temporary(self, file: str, data: bytes) -> Path:
        # No fsync: a file that a power cut damages fails its digest check and is rebuilt.
        (temporary := self._scratch.temporary(file)).write_bytes(data)
        return temporary

    def _has_digest(self, name: str, sha: str) -> bool:
        return Path(name).name == name and file_digest(self._folder / name) == sha

    def _crops(self, page: AtlasPage) -> Iterator[tuple[Image.Image, tuple[int, int]]]:
        from_earlier = []
        for tile in page.tiles:
            if (fresh := self._scratch.image(tile.key)).exists():
                with Image.open(fresh) as image:
                    yield image.crop(tile.box), tile.corner
            else:
                from_earlier.append((*self._places[tile.key], tile))
        for file, group in groupby(sorted(from_earlier, key=_file), _file):
            with Image.open(self._folder / file) as earlier:
                for _, old, tile in group:
                    x, y = (old.corner[i] - old.box[i] + tile.box[i] for i in (0, 1))
                    width, height = size_of(tile.box)
                    crop = earlier.crop((x, y, x + width, y + height))
                    yield crop.convert("RGBA"), tile.corner


def _file(move: tuple[AtlasPage, Tile, Tile]) -> str:
    return move[0].file
