@tool
extends RefCounted
## How the pieces of one pose are shared among rigid bodies, in the skeleton's space.
## docs/debris.md has the rules.

const BodyPlan := preload("body_plan.gd")
const Breakup := preload("breakup.gd")
const Polygons := preload("../poses/polygons.gd")

## Back to front.
var pieces: Array[PosekilnPiece]
var bodies: Array[BodyPlan] = []
## For each piece: an index into [member bodies], or -1 if it stays where it is.
var owners := PackedInt32Array()
## The indexes of the pieces that fade out.
var effects := PackedInt32Array()
## For each body of a limb: its bone's joint and direction.
var anchors: Array[Transform2D] = []
## After a slice: the outermost points at which the line crosses a solid piece.
var cut_ends := PackedVector2Array()
## After a slice: for each piece, the index of the piece that it was cut from.
var sources := PackedInt32Array()


## Makes a body for each limb. The pieces in [param split] must already be split by limb.
static func into_limbs(
	frame: PosekilnFrame, split: Array[PosekilnPiece], motion: PosekilnMotion
) -> Breakup:
	var made := Breakup.new()
	var by_limb: Dictionary[int, Array] = {}
	for piece in split:
		if piece.part.role != PosekilnPart.Role.EFFECT:
			var group: Array = by_limb.get_or_add(piece.limb, [] as Array[PosekilnPiece])
			group.append(piece)
	by_limb.sort()
	for limb in by_limb:
		var group: Array[PosekilnPiece] = by_limb[limb]
		var body := BodyPlan.new(group)
		if body.part:
			var bone := frame.rig.limbs[limb].bone
			var speed := motion.of_bone(bone)
			body.name = frame.rig.bones[bone]
			body.limb = limb
			body.velocity = PosekilnMotion.at_arm(speed, body.center - frame.joint_of(bone))
			body.spin = speed.z
			made.bodies.append(body)
			made.anchors.append(anchor_of(frame, bone))
	made.assign(split, true)
	return made


static func into_pieces(whole: Array[PosekilnPiece], motion: PosekilnMotion) -> Breakup:
	var made := Breakup.new()
	for piece in whole:
		made.bodies.append(BodyPlan.new([piece], true))
		made.bodies[-1].move_as_parts(motion)
	made.assign(whole, false)
	return made


## A body for each side of an infinite line, first the one where cross(to - from, point - from) is
## at least 0. Null if a side has no solid piece.
static func into_sides(whole: Array[PosekilnPiece], from: Vector2, to: Vector2) -> Breakup:
	var made := Breakup.new()
	var all: Array[PosekilnPiece] = []
	var first: Array[PosekilnPiece] = []
	var second: Array[PosekilnPiece] = []
	var across := Transform2D(from.angle_to_point(to), from).inverse()
	for index in whole.size():
		var piece := whole[index]
		var span := Polygons.bounds(across * piece.vertices)
		var sides: Array[PosekilnPiece] = [piece if span.position.y >= 0 else null, null]
		if span.position.y < 0 and span.end.y > 0:
			sides = [piece.clipped(from, to), piece.clipped(to, from)]
			made._add_crossings(piece, across)
		elif not sides[0]:
			sides[1] = piece
		for side in 2:
			if sides[side] and sides[side].triangles:
				(second if side else first).append(sides[side])
				all.append(sides[side])
				made.sources.append(index)
	made.bodies = [BodyPlan.new(first), BodyPlan.new(second)]
	if not (made.bodies[0].part and made.bodies[1].part):
		return null
	if made.cut_ends.is_empty():
		made.cut_ends.append(Vector2((across * made.bodies[0].center).x, 0))
	made.cut_ends.sort()
	made.cut_ends = across.inverse() * PackedVector2Array([made.cut_ends[0], made.cut_ends[-1]])
	made.assign(all, true)
	return made


## A bone's joint and direction, with no scale.
static func anchor_of(frame: PosekilnFrame, bone: int) -> Transform2D:
	return Transform2D(Polygons.angle_of(frame.bones[bone]), frame.joint_of(bone))


## Fills in [member owners] and [member effects], once it has its bodies.
func assign(all: Array[PosekilnPiece], fades_effects: bool) -> void:
	pieces = all
	var body_of: Dictionary[PosekilnPiece, int] = {}
	for index in bodies.size():
		for piece in bodies[index].pieces:
			body_of[piece] = index
	for piece in all:
		var owner: int = body_of.get(piece, -1)
		if owner < 0 or (fades_effects and piece.part.role == PosekilnPart.Role.EFFECT):
			effects.append(owners.size())
		owners.append(owner)


## [param across] takes the skeleton's space to one whose x axis is the line.
func _add_crossings(piece: PosekilnPiece, across: Transform2D) -> void:
	if piece.part.role != PosekilnPart.Role.SOLID:
		return
	var corners := across * piece.collider()
	for at in corners.size():
		var from := corners[at - 1]
		var to := corners[at]
		if (from.y >= 0) != (to.y >= 0):
			cut_ends.append(Vector2(lerpf(from.x, to.x, from.y / (from.y - to.y)), 0))
