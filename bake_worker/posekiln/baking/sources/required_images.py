"""What the search for a skeleton's images needs to know of that skeleton."""

from collections.abc import Collection
from typing import NamedTuple

from posekiln.baking.sources.image_sets import ImageSet, locate_images


class RequiredImages(NamedTuple):
    rig: str
    names: Collection[str]
    folder: str = ""
    """Where the editor kept the images, as `Skeleton.images_folder` gives it."""
    unworn: Collection[str] = ()
    """The optional ones among `names`: only skins that the rig is not wearing show them."""

    def found_in(self, images: ImageSet) -> set[str]:
        return set(locate_images([images], self.names, self.rig, aliases=False))
