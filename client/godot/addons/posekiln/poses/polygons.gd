@tool
extends RefCounted
## The little geometry that Geometry2D lacks.

const _MAX_CORNERS := 8


## It turns from +x towards +y. Empty if it has no area.
static func hull(points: PackedVector2Array) -> PackedVector2Array:
	var closed := Geometry2D.convex_hull(points)
	return closed.slice(0, -1) if closed.size() > 3 else PackedVector2Array()


## The convex hull, grown as little as it takes to have few corners. Empty if it has no area.
static func collider(points: PackedVector2Array) -> PackedVector2Array:
	var corners := hull(points)
	if corners.size() <= _MAX_CORNERS:
		return corners
	var costs := []
	for edge in corners.size():
		costs.append(_removal(corners, edge).z)
	while corners.size() > _MAX_CORNERS and costs.min() < INF:
		var cheapest := costs.find(costs.min())
		var removal := _removal(corners, cheapest)
		var gone := (cheapest + 1) % corners.size()
		corners[cheapest] = Vector2(removal.x, removal.y)
		corners.remove_at(gone)
		costs.remove_at(gone)
		for near in range(gone - 3, gone + 1):
			var edge := posmod(near, corners.size())
			costs[edge] = _removal(corners, edge).z
	return corners


static func area(polygon: PackedVector2Array) -> float:
	return absf(signed_area(polygon))


## Above 0 if it turns from +x towards +y.
static func signed_area(polygon: PackedVector2Array) -> float:
	var doubled := 0.0
	for corner in range(2, polygon.size()):
		doubled += (polygon[corner - 1] - polygon[0]).cross(polygon[corner] - polygon[0])
	return doubled / 2


static func bounds(points: PackedVector2Array) -> Rect2:
	var box := Rect2(points[0], Vector2.ZERO) if points else Rect2()
	for point in points:
		box = box.expand(point)
	return box


## By the even-odd rule. Geometry2D's own test errs when its ray grazes a corner.
static func contains(polygon: PackedVector2Array, point: Vector2) -> bool:
	var is_inside := false
	for corner in polygon.size():
		var from := polygon[corner - 1] - point
		var to := polygon[corner] - point
		if (from.y > 0) != (to.y > 0) and (from.cross(to) > 0) == (to.y > 0):
			is_inside = not is_inside
	return is_inside


## The part of a convex polygon for which cross(to - from, point - from) is at least 0. It returns
## the corners, and [param values], one for each corner, interpolated in the same way.
static func clipped(
	polygon: PackedVector2Array, values: PackedVector2Array, from: Vector2, to: Vector2
) -> Array[PackedVector2Array]:
	var corners := PackedVector2Array()
	var kept := PackedVector2Array()
	var line := to - from
	var size := polygon.size()
	for at in size:
		var next := (at + 1) % size
		var side := line.cross(polygon[at] - from)
		var next_side := line.cross(polygon[next] - from)
		if side >= 0:
			corners.append(polygon[at])
			kept.append(values[at])
		if side * next_side < 0:
			var share := side / (side - next_side)
			corners.append(polygon[at].lerp(polygon[next], share))
			kept.append(values[at].lerp(values[next], share))
	return [corners, kept]


## The direction of a transform's x axis or, if that has no length, the one that its y axis implies.
static func angle_of(transform: Transform2D) -> float:
	return transform.x.angle() if transform.x else transform.y.orthogonal().angle()


## The centre of mass of a convex polygon that has an area.
static func centroid(polygon: PackedVector2Array) -> Vector2:
	var sum := Vector2.ZERO
	for corner in range(2, polygon.size()):
		var a := polygon[corner - 1] - polygon[0]
		var b := polygon[corner] - polygon[0]
		sum += (a + b) * absf(a.cross(b))
	return polygon[0] + sum / (6 * area(polygon))


## Where a segment first touches a polygon: its start if that is inside, Vector2.INF for a miss.
static func first_touch(polygon: PackedVector2Array, from: Vector2, to: Vector2) -> Vector2:
	if contains(polygon, from):
		return from
	var nearest := Vector2.INF
	for corner in polygon.size():
		var met: Variant = Geometry2D.segment_intersects_segment(
			from, to, polygon[corner - 1], polygon[corner]
		)
		if met != null:
			var point: Vector2 = met
			if from.distance_squared_to(point) < from.distance_squared_to(nearest):
				nearest = point
	return nearest


## Extends the neighbours of the edge that starts at a corner until they meet. It returns that point
## as x and y, and twice the area that this adds as z.
static func _removal(corners: PackedVector2Array, start: int) -> Vector3:
	var size := corners.size()
	var before := corners[start] - corners[start - 1]
	var edge := corners[(start + 1) % size] - corners[start]
	var after := corners[(start + 2) % size] - corners[(start + 1) % size]
	var turn := before.cross(after)
	if turn <= 0:
		return Vector3.INF
	var reach := edge.cross(after) / turn
	var meeting := corners[start] + before * reach
	return Vector3(meeting.x, meeting.y, reach * before.cross(edge))
