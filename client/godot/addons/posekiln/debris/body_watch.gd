@tool
extends RefCounted
## Tracks the transforms and tints of the debris's bodies, for [code]picture.gd[/code] to draw.

## Every body that the debris has had, so that an index stays valid. Some may have been freed.
var bodies := []
## As [code]picture.gd[/code] takes them.
var moves: Array[Transform2D] = []
var tints := PackedColorArray()

## Each body's global transform at the swap or the last look(), and at the last two physics ticks.
var _seen: Array[Transform2D] = []
var _earlier: Array[Transform2D] = []
var _later: Array[Transform2D] = []
var _to_world: Transform2D


func _init(first: Array[PosekilnBody], to_world: Transform2D) -> void:
	bodies.append_array(first)
	_to_world = to_world


## The bodies that are still there.
func living() -> Array[PosekilnBody]:
	var found: Array[PosekilnBody] = []
	for index in bodies.size():
		if at(index):
			found.append(bodies[index])
	return found


## Null if it is gone.
func at(index: int) -> PosekilnBody:
	var body: PosekilnBody = bodies[index] if is_instance_valid(bodies[index]) else null
	return body if body and not body.is_queued_for_deletion() else null


## Call it on each physics tick if physics interpolation is on.
func record_tick() -> void:
	_earlier = _later
	_later = []
	for index in bodies.size():
		_later.append(at(index).global_transform if at(index) else Transform2D.IDENTITY)


## Brings [member moves] and [member tints] up to date, and tells whether either changed.
## [param to_world] takes the skeleton's space to global coordinates.
func look(to_world: Transform2D) -> bool:
	var count := bodies.size()
	var is_changed := to_world != _to_world or _seen.size() != count
	var from_world := to_world.affine_inverse() if to_world.determinant() else to_world
	var new_tints := PackedColorArray()
	var is_interpolated := _earlier.size() == count
	_to_world = to_world
	_seen.resize(count)
	moves.resize(count + 1)
	moves[count] = Transform2D.IDENTITY
	for index in count:
		var body: PosekilnBody = bodies[index] if is_instance_valid(bodies[index]) else null
		var tint := body.modulate if body and body.visible else Color.TRANSPARENT
		if tint != Color.WHITE:
			if new_tints.is_empty():
				new_tints.resize(count + 1)
				new_tints.fill(Color.WHITE)
			new_tints[index] = tint
		if body:
			var placed := _interpolated(index) if is_interpolated else body.global_transform
			is_changed = is_changed or placed != _seen[index]
			_seen[index] = placed
			moves[index] = from_world * placed * body.from_skeleton
	is_changed = is_changed or new_tints != tints
	tints = new_tints
	return is_changed


func _interpolated(index: int) -> Transform2D:
	var share := Engine.get_physics_interpolation_fraction()
	var earlier := _earlier[index]
	return earlier if earlier == _later[index] else earlier.interpolate_with(_later[index], share)
