@tool
extends RefCounted
## Cuts parts by one clipping mask, as docs/packs.md says. The mask is split into convex polygons,
## called windows. That page has y up, so this class negates y to get its corners in the same order.

const Polygons := preload("../poses/polygons.gd")
const _Y_UP := Transform2D.FLIP_Y
const _MIN_AREA := 1e-6
## Float32 cannot tell the format's 0.999999 from 1.
const _WHOLE := 0.99999
const _PINS: PackedVector2Array = [Vector2.ZERO, Vector2(65536, 0), Vector2(0, 65536)]

var _windows: Array[PackedVector2Array] = []
var _bounds: Array[Rect2] = []
var _polygon: PackedVector2Array
var _is_inverse: bool


func _init(mask: PosekilnPart, vertices: PackedVector2Array) -> void:
	_is_inverse = mask.clip_inverse
	_polygon = _Y_UP * vertices
	if mask.clip_convex or _is_inverse:
		_polygon = Polygons.hull(_polygon)
	if Polygons.signed_area(_polygon) < 0:
		_polygon.reverse()
	_split(_polygon.duplicate())
	for window in _windows:
		_bounds.append(Polygons.bounds(window))


## What the mask leaves of a part with these vertices. Null if it hides nothing.
func cut(part: PosekilnPart, vertices: PackedVector2Array) -> PosekilnFrame.Cut:
	var points := _Y_UP * vertices
	var left := PosekilnFrame.Cut.new()
	var box := Polygons.bounds(points)
	if not _is_crossed(box):
		return null if _shows(box.get_center()) else left
	var is_whole := true
	var triangles := part.triangles
	for first in range(0, triangles.size(), 3):
		var a := points[triangles[first]]
		var b := points[triangles[first + 1]]
		var c := points[triangles[first + 2]]
		var area := absf((b - a).cross(c - a)) / 2
		if area <= _MIN_AREA:
			continue
		var shards: Array[PackedVector2Array] = []
		box = Rect2(a, Vector2.ZERO).expand(b).expand(c)
		var kept := 0.0
		if _is_crossed(box):
			kept = _shards_of([a, b, c], box, shards)
		elif _shows(a):
			kept = area
		if kept >= _WHOLE * area:
			left.triangles.append_array(triangles.slice(first, first + 3))
			continue
		is_whole = false
		for pins in shards:
			@warning_ignore("integer_division")
			_add_shard(left, part.uvs.size(), first / 3, pins)
	return null if is_whole else left


## Whether the mask's outline may pass through a rectangle.
func _is_crossed(box: Rect2) -> bool:
	var center := box.get_center()
	var half := box.size / 2
	for corner in _polygon.size():
		var from := _polygon[corner - 1]
		var edge := _polygon[corner] - from
		if absf(edge.cross(center - from)) <= absf(edge.x * half.y) + absf(edge.y * half.x):
			if box.intersects(Rect2(from, edge).abs(), true):
				return true
	return false


func _shows(point: Vector2) -> bool:
	return Polygons.contains(_polygon, point) != _is_inverse


## Adds the pins of each shard of a triangle to [param shards], and returns the shards' area.
func _shards_of(
	corners: PackedVector2Array, box: Rect2, shards: Array[PackedVector2Array]
) -> float:
	var found: Array[PackedVector2Array] = []
	for index in _windows.size():
		if not (_is_inverse or _bounds[index].intersects(box, true)):
			continue
		var window := _windows[index]
		var inside: Array[PackedVector2Array] = [corners, _PINS]
		for corner in window.size():
			var to := window[(corner + 1) % window.size()]
			if _is_inverse:
				found.append_array(Polygons.clipped(inside[0], inside[1], to, window[corner]))
			inside = Polygons.clipped(inside[0], inside[1], window[corner], to)
			if inside[0].is_empty():
				break
		if not _is_inverse:
			found.append_array(inside)
	var total := 0.0
	for at in range(0, found.size(), 2):
		var area := Polygons.area(found[at])
		if area > _MIN_AREA:
			total += area
			shards.append(found[at + 1])
	return total


static func _add_shard(
	left: PosekilnFrame.Cut, own_vertices: int, triangle: int, pins: PackedVector2Array
) -> void:
	@warning_ignore("integer_division")
	var first := own_vertices + left.pins.size() / 3
	for pin in pins:
		left.pins.append_array([triangle, roundi(pin.x), roundi(pin.y)])
	for corner in range(2, pins.size()):
		left.triangles.append_array([first, first + corner - 1, first + corner])


## Makes the windows, by clipping ears if the polygon is concave.
func _split(corners: PackedVector2Array) -> void:
	var turns_right := func(at: int) -> bool: return Polygons.signed_area(_ear(corners, at)) < 0
	if corners.size() >= 3 and not range(corners.size()).any(turns_right):
		_windows.append(corners)
		return
	while corners.size() >= 3:
		var removed := 0
		for at in corners.size():
			if _is_ear(corners, at):
				_windows.append(_ear(corners, at))
				removed = at
				break
		corners.remove_at(removed)


static func _ear(corners: PackedVector2Array, at: int) -> PackedVector2Array:
	return [corners[at - 1], corners[at], corners[(at + 1) % corners.size()]]


static func _is_ear(corners: PackedVector2Array, at: int) -> bool:
	var ear := _ear(corners, at)
	if Polygons.signed_area(ear) <= 0:
		return false
	for point in corners:
		var a := ear[0] - point
		var b := ear[1] - point
		var c := ear[2] - point
		if a.cross(b) > 0 and b.cross(c) > 0 and c.cross(a) > 0:
			return false
	return true
