@tool
class_name PosekilnCutSite
extends RefCounted
## Where a sever or a slice cut, for a stump or a spray. It is in global coordinates.

## The severed bone's joint, or the middle of the slice.
var position: Vector2
## Of length 1: towards what was severed, or at right angles to the slice.
var direction: Vector2
## How far the slice runs through the figure. 0 after a sever.
var length := 0.0
var x: float:
	get:
		return position.x
var y: float:
	get:
		return position.y


## [param ends] are where a slice from [param from] to [param to] goes in and comes out.
static func of_slice(ends: PackedVector2Array, from: Vector2, to: Vector2) -> PosekilnCutSite:
	var site := PosekilnCutSite.new()
	site.position = (ends[0] + ends[1]) / 2
	site.direction = -from.direction_to(to).orthogonal()
	site.length = ends[0].distance_to(ends[1])
	return site


## Converts a global line to the skeleton's space, keeping its first side. Empty, with
## INVALID_REQUEST, unless the two points are finite and different.
static func line_in(to_world: Transform2D, from: Vector2, to: Vector2) -> PackedVector2Array:
	if from == to or not (from.is_finite() and to.is_finite()):
		var fault := "A slice from %s to %s is no line. Give two different, finite points."
		PosekilnError.report("INVALID_REQUEST", fault % [from, to])
		return PackedVector2Array()
	var determinant := to_world.determinant()
	var line := PackedVector2Array([from, to] if determinant > 0 else [to, from])
	return to_world.affine_inverse() * line if determinant else PackedVector2Array()
