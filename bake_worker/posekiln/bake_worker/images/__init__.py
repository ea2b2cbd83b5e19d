"""Everything that needs pixels: part images, colliders, sprite sheets and their checks."""

import importlib
from typing import TYPE_CHECKING, Any

from posekiln.bake_worker.images.ragdoll import link_parts

if TYPE_CHECKING:
    from posekiln.bake_worker.images.part_images import add_images
    from posekiln.bake_worker.images.preview import write_preview
    from posekiln.bake_worker.images.sheet import write_sheet

__all__ = ["add_images", "link_parts", "write_preview", "write_sheet"]

_MODULES = {
    "add_images": "part_images",
    "write_preview": "preview",
    "write_sheet": "sheet",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Import on first use, so that a bake without images never loads Pillow."""
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
