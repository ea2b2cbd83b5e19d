"""Cuts a frame's parts by the clipping masks over them."""

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray

from posekiln.baking.encoding.pins import corners_of, pins_in, uvs_of
from posekiln.baking.model.arrays import Points, xy
from posekiln.core.poses.hulls import convex_hull
from posekiln.core.poses.masks import Mask, masked_rows
from posekiln.core.poses.pieces import pinned, posed_vertices
from posekiln.v1.frame_pb2 import Cut, FramePose
from posekiln.v1.rig_pb2 import Part, Rig

Shapes = NDArray[np.object_]

_MIN_AREA = 1e-6  # square units; anything smaller is rounding noise


def with_cuts(rig: Rig, encoded_frame: bytes) -> bytes:
    """Append `FramePose.cuts` to an encoded frame, which must have vertices."""
    pose = FramePose.FromString(encoded_frame)
    return encoded_frame + FramePose(cuts=_cuts(rig, pose)).SerializeToString()


def _cuts(rig: Rig, pose: FramePose) -> Iterator[Cut]:
    last_mask, mask_area = None, None
    for row, part, own, mask in masked_rows(rig, pose):
        if mask is None or not part.triangles:
            continue
        if mask is not last_mask or mask_area is None:
            last_mask, mask_area = mask, _MaskArea(mask)
        if cut := mask_area.cut(part, np.array(posed_vertices(part, pose, row, own))):
            cut.row = row
            yield cut


class _MaskArea:
    """The area that one mask leaves visible."""

    def __init__(self, mask: Mask) -> None:
        self._is_inverse = mask.is_inverse
        corners = xy(np.array(mask.polygon))
        outline = shapely.polygons(corners) if len(corners) > 2 else shapely.Polygon()
        self._area = shapely.make_valid(outline, method="structure", keep_collapsed=False)
        shapely.prepare(self._area)

    def cut(self, part: Part, vertices: Points) -> Cut | None:
        """Return what the mask leaves of a part, or None if it hides nothing."""
        whole, hidden = self._classify(_hull_of(vertices))
        if whole or hidden:
            return None if whole else Cut()
        triangles = np.reshape(part.triangles, (-1, 3))
        corners = vertices[triangles]
        shapes = np.asarray(shapely.polygons(xy(corners)))
        has_area = shapely.area(shapes) > _MIN_AREA
        whole, hidden = self._classify(shapes)
        if whole[has_area].all():
            return None
        crossed = np.flatnonzero(~whole & ~hidden & has_area)
        keep = shapely.difference if self._is_inverse else shapely.intersection
        visible, owners = _polygons_in(keep(shapes[crossed], self._area), crossed)
        triangulated = shapely.constrained_delaunay_triangles(visible)
        shards, shard_owners = _polygons_in(triangulated, owners)
        points = _points(shards).reshape(-1, 4)[:, :3].ravel()

        # Merge equal points into one vertex, so that no crack opens between triangles.
        known = {pair: vertex for vertex, pair in enumerate(_keys(vertices, uvs_of(part)))}
        pins = pins_in(points, corners, shard_owners.repeat(3))
        uvs = np.array(pinned(pins.ravel().tolist(), part, uvs_of(part).tolist()), complex)
        cut, shard_corners = Cut(), []
        for key, pin in zip(_keys(points, uvs), pins.tolist(), strict=True):
            if key not in known:
                known[key] = len(vertices) + len(cut.pins) // 3
                cut.pins.extend(pin)
            shard_corners.append(known[key])

        # A mesh can fold over itself, so its triangles keep their order.
        kept = np.flatnonzero(whole & has_area)
        order = np.concatenate([kept, shard_owners]).argsort(kind="stable")
        left = np.vstack([triangles[kept], np.array(shard_corners, int).reshape(-1, 3)])
        cut.triangles.extend(left[order].ravel().tolist())
        if cut.triangles and part.outline:
            cut.outline.extend(self._outline(part, vertices, visible, owners))
        return cut

    def _classify(self, shapes: Shapes) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Return which shapes are fully visible, and which are fully hidden."""
        inside, outside = shapely.covers(self._area, shapes), shapely.disjoint(self._area, shapes)
        return (outside, inside) if self._is_inverse else (inside, outside)

    def _outline(
        self, part: Part, vertices: Points, visible: Shapes, owners: NDArray[np.intp]
    ) -> list[int]:
        """Return the convex hull of the outline's visible area, as pins."""
        own = np.array(pinned(part.outline, part, vertices.tolist()))
        shows = shapely.intersects_xy(self._area, own.real, own.imag) != self._is_inverse
        opaque = shapely.intersection(visible, _hull_of(own))
        edge, places = shapely.get_coordinates(opaque, return_index=True)
        corners = corners_of(part, vertices)
        points = np.concatenate([own[shows], edge @ (1, 1j)])
        edge_pins = pins_in(edge @ (1, 1j), corners, owners[places])
        pins = np.vstack([np.reshape(part.outline, (-1, 3))[shows], edge_pins]).tolist()
        pin_at = dict(zip(points.tolist(), pins, strict=True))
        hull = convex_hull(pin_at)
        return [number for point in hull for number in pin_at[point]] if len(hull) > 2 else []


def _polygons_in(shapes: Shapes, owners: NDArray[np.intp]) -> tuple[Shapes, NDArray[np.intp]]:
    """Split shapes into polygons. Also return, for each, its shape's entry in `owners`."""
    polygons, places = shapely.get_parts(shapes, return_index=True)
    has_area = shapely.area(polygons) > _MIN_AREA
    return polygons[has_area], owners[places[has_area]]


def _keys(points: Points, uvs: Points) -> Iterator[tuple[complex, complex]]:
    return zip(points.round(3).tolist(), uvs.round(3).tolist(), strict=True)


def _hull_of(points: Points) -> Shapes:
    return np.asarray(shapely.convex_hull(shapely.multipoints(xy(points))))


def _points(shapes: Shapes) -> Points:
    points: Points = shapely.get_coordinates(shapes) @ (1, 1j)
    return points
