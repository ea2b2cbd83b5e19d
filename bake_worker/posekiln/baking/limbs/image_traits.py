"""What a rig's images say about its slots."""

import io
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from posekiln.v1.rig_pb2 import Rig

_INKED, _OPAQUE = 16, 216
"""Levels of alpha."""


class ImageTraits(NamedTuple):
    soft: frozenset[int]
    """Slots whose images are all mostly translucent, as smoke is."""
    detailed: frozenset[int]
    """Slots whose first image has both light and dark areas, and so is not a shadow."""
    sizes: tuple[tuple[int, complex], ...]
    """Each slot's width and height, for a source that leaves them to the images."""


def traits_of(rig: Rig, pngs: Mapping[str, bytes]) -> ImageTraits:
    images: dict[int, set[str]] = defaultdict(set)
    sizes: dict[int, complex] = {}
    for part in rig.parts:
        if part.image in pngs:
            images[part.slot_index].add(part.image)
        if rig.sized_by_images and part.transform.width:
            sizes.setdefault(part.slot_index, complex(part.transform.width, part.transform.height))
    traits = cache(lambda name: _traits(pngs[name]))
    soft = {slot for slot, names in images.items() if all(traits(name)[0] for name in names)}
    detailed = {slot for slot, names in images.items() if traits(min(names))[1]}
    return ImageTraits(frozenset(soft), frozenset(detailed), tuple(sizes.items()))


def _traits(png: bytes) -> tuple[bool, bool]:
    """Return whether an image is soft, and whether it is detailed."""
    from PIL import Image  # slow to load, and a bake with no images needs none of it

    image = Image.open(io.BytesIO(png)).convert("RGBA")
    step = 1 + max(image.size) // 128
    pixels = np.asarray(image)[::step, ::step].reshape(-1, 4)
    inked, opaque = (pixels[:, 3] >= level for level in (_INKED, _OPAQUE))
    greens = pixels[opaque, 1]
    return bool(5 * opaque.sum() < inked.sum()), bool(len(greens) and greens.std() > 12)
