"""What sheets and atlas pages share: packing, bleeding and PNG."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageFilter

from posekiln.baking.atlas.skyline import GAP, lay_out_rectangles, max_side_on
from posekiln.drawing.bleeding import REACH, bleed
from posekiln.drawing.png import encoded
from tests.images.support import inked, opened


def bled(image):
    pixels = np.array(image)
    bleed(pixels)
    return Image.fromarray(pixels)


@pytest.mark.parametrize("side", [128, 131])
def test_packed_rectangles_keep_their_gap_on_pages_that_a_gpu_can_compress(side):
    sizes = [*np.random.default_rng(7).integers(1, 60, (200, 2)).tolist(), [max_side_on(side)] * 2]
    packings = list(lay_out_rectangles(sizes, side))
    pages = [packing.size for packing in packings]
    assert len(pages) > 1
    assert np.max(pages) <= side
    assert not (np.array(pages) % 4).any()
    boxes = [
        (page, x, y, x + sizes[index][0] + GAP, y + sizes[index][1] + GAP)
        for page, packing in enumerate(packings)
        for index, (x, y) in packing.corners.items()
    ]
    assert len(boxes) == len(sizes)
    assert all(box[3] <= pages[box[0]][0] and box[4] <= pages[box[0]][1] for box in boxes)
    for a, b in combinations(boxes, 2):
        assert a[0] != b[0] or a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] or b[4] <= a[2]


@pytest.mark.parametrize("size", [(40, 30), (1, 20), (20, 1), (1, 1)])
def test_colour_spreads_round_ink_and_not_past_the_image_s_edges(size):
    image = Image.new("RGBA", size)
    for x, y in (0, 0), (size[0] - 1, size[1] // 2), (size[0] // 3, size[1] - 1):
        image.putpixel((x, y), (200, 100, 50, 9))
    near = np.asarray(inked(image).filter(ImageFilter.MaxFilter(2 * REACH + 1))) > 0
    pixels = np.asarray(bled(image))
    assert (pixels[near, :3] == (200, 100, 50)).all()
    assert not pixels[~near].any()
    assert (pixels[..., 3] == image.getchannel("A")).all()


def test_a_clear_pixel_takes_the_colour_of_its_solid_neighbour_over_a_faint_one():
    row = [(250, 0, 0, 255), (9, 9, 9, 0), (0, 0, 250, 1)]
    pixels = np.asarray(bled(Image.fromarray(np.array([row], np.uint8))))
    assert pixels.tolist() == [[[250, 0, 0, 255], [249, 0, 1, 0], [0, 0, 250, 1]]]


def test_an_image_with_no_edge_is_left_as_it_is():
    for image in Image.new("RGBA", (5, 5)), Image.new("RGBA", (5, 5), "red"):
        assert bled(image) == image


@pytest.mark.parametrize("levels", [3, 256])
@pytest.mark.parametrize("shape", [(1, 1), (7, 2), (5, 5), (900, 333), (2, 140_000)])
def test_a_png_decodes_to_its_pixels(shape, levels):
    """Few levels make ties between the filter's neighbours."""
    pixels = np.random.default_rng(1).integers(0, levels, (*shape, 4), np.uint8)
    opened(encoded(pixels)).verify()
    assert np.array_equal(opened(encoded(pixels)), pixels)
