@tool
extends RefCounted
## The shape and speed of pieces that move as one rigid body, in the skeleton's space.

const Polygons := preload("../poses/polygons.gd")
const _MIN_SOLID_AREA := 1e-6

## The limb's bone, or else the slot of [member part].
var name: StringName
## An index into the rig's limbs, or -1.
var limb := -1
## Back to front.
var pieces: Array[PosekilnPiece]
## The pieces that make the collider.
var solids: Array[PosekilnPiece] = []
## The largest of those. Null if there is none, in which case no body is made.
var part: PosekilnPiece
var center: Vector2
## Measured from the centre.
var collider: PackedVector2Array
var area := 0.0
## The velocity of the centre.
var velocity := Vector2.ZERO
## Radians a second.
var spin := 0.0


## With [param is_loose], the one piece is a body whatever its role and size.
func _init(of_pieces: Array[PosekilnPiece], is_loose := false) -> void:
	pieces = of_pieces
	var corners := PackedVector2Array()
	var largest := -1.0
	for piece in pieces:
		if not (is_loose or piece.part.role == PosekilnPart.Role.SOLID):
			continue
		var own_area := Polygons.area(piece.collider())
		if is_loose or own_area > _MIN_SOLID_AREA:
			solids.append(piece)
			corners.append_array(piece.collider())
			if own_area > largest:
				largest = own_area
				part = piece
	if not part:
		return
	name = part.part.slot
	var polygon := Polygons.collider(corners)
	area = Polygons.area(polygon)
	center = Polygons.centroid(polygon) if area else part.vertices[0]
	collider = Transform2D(0, -center) * polygon


## Takes the mean speed of its solid pieces, weighted by their areas.
func move_as_parts(motion: PosekilnMotion) -> void:
	var total := 0.0
	for piece in solids:
		var own_area := Polygons.area(piece.collider())
		var middle := Polygons.centroid(piece.collider()) if own_area else center
		var weight := maxf(own_area, _MIN_SOLID_AREA)
		var speed := motion.of(piece.part)
		var arm := middle - piece.frame.transform_of(piece.row).origin
		velocity += PosekilnMotion.at_arm(speed, arm) * weight
		spin += speed.z * weight
		total += weight
	velocity /= total
	spin /= total
