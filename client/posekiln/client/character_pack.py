"""A character's pack and atlas pages: all that a runtime needs to show it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from posekiln.client.pack import Pack
from posekiln.core.formats.files import replacing


@dataclass(frozen=True)
class CharacterPack:
    pack: Pack
    """With pieces, and with the character's shapes, colours and height in its frames."""
    pages: Mapping[str, bytes]
    """A PNG for each of `pack.pages`, by its file."""

    def save(self, path: str | Path) -> None:
        """Write the pages and then the pack, so that the pack never refers to a missing page."""
        path = Path(path)
        for page in self.pack.pages:
            with replacing(path.with_name(page.file)) as file:
                file.write(self.pages[page.file])
        self.pack.save(path)
