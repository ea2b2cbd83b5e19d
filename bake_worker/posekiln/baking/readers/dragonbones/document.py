"""Builds the `Skeleton` of one armature of a document."""

import numpy as np

from posekiln.baking.model.skeleton import Skeleton
from posekiln.baking.readers.dragonbones.clips import animations
from posekiln.baking.readers.dragonbones.fields import Fields
from posekiln.baking.readers.dragonbones.layout import Layout
from posekiln.baking.readers.dragonbones.library import Library
from posekiln.baking.readers.dragonbones.packed import PackedData
from posekiln.baking.readers.dragonbones.skins import skins
from posekiln.core.errors import Reason, quoted

_VERSIONS = "4.0", "4.5", "5.0", "5.5", "5.6"
_MAX_WARNINGS = 20


@np.errstate(all="ignore")  # `validate` rejects whatever overflows
def read_document(document: object, data: PackedData, armature: str) -> Skeleton:
    root = Fields(document)
    version = root.text("version", "")
    if version not in _VERSIONS and root.text("compatibleVersion", "") not in _VERSIONS:
        raise Reason.UNSUPPORTED_VERSION.error(
            f"it is DragonBones data of version {quoted(version)}, and posekiln reads 4.5 to 5.6. "
            "Import it into DragonBones, and export it as 5.5."
        )
    library = Library(root, data)
    skeleton = Skeleton(f"DragonBones {version} {data.encoding}", sized_by_images=True)
    chosen = library.chosen(armature)
    skeleton.armatures = list(dict.fromkeys([chosen.name, *library.names]))
    layout = Layout(skeleton, chosen)
    skeleton.skins = skins(layout.top)
    skeleton.animations = animations(layout.top)
    skeleton.warnings = list(dict.fromkeys(library.warnings))[:_MAX_WARNINGS]
    return skeleton
