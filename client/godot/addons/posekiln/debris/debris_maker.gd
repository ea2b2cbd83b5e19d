@tool
extends RefCounted
## Makes debris from an actor's current pose, and adds it to the scene. In each call, [param taken]
## are the bones whose pieces it takes, as [code]shares.gd[/code] has them.

const Hinges := preload("hinges.gd")
const Polygons := preload("../poses/polygons.gd")
const PosedFrame := preload("../poses/posed_frame.gd")
const Ragdoll := preload("ragdoll.gd")
const Shares := preload("shares.gd")
const Swap := preload("swap.gd")

var _actor: PosekilnActor
var _shown: Node2D
var _player: PosekilnPlayer
var _options: PosekilnDebrisOptions
var _pace: float
var _may_round: bool


func _init(
	actor: PosekilnActor,
	shown: Node2D,
	player: PosekilnPlayer,
	options: PosekilnDebrisOptions,
	pace: float,
	may_round: bool
) -> void:
	_actor = actor
	_shown = shown
	_player = player
	_options = options
	_pace = pace
	_may_round = may_round


func shatter(taken: PackedByteArray) -> PosekilnDebris:
	var by_limb := not (_options.loose or _player.pack.rig.limbs.is_empty())
	var swap := Swap.of_bodies(_player, taken, by_limb, _may_round)
	var debris := _debris_of(swap)
	var bodies := debris.bodies() if _options.ragdoll else ([] as Array[PosekilnBody])
	if bodies and by_limb:
		_join_limbs(debris, swap, taken)
	elif bodies:
		debris.ragdoll = Ragdoll.new(bodies, Hinges.between_pieces(bodies, debris.placement))
	debris.enter(_shown, _actor.debris_parent)
	return debris


func sever(taken: PackedByteArray, bone: int) -> PosekilnDebris:
	var debris := shatter(taken)
	var frame := _player.current_frame()
	if (
		debris.get_parent()
		and debris.get_parent() == _shown.get_parent()
		and _lies_behind(frame, taken)
	):
		debris.get_parent().move_child(debris, _shown.get_index())
	if frame.rig.limbs and debris.bodies():
		var site := PosekilnCutSite.new()
		site.position = _actor.skeleton_transform() * frame.joint_of(bone)
		var sum := Vector2.ZERO
		for body in debris.bodies():
			sum += (body.global_position - site.position) * body.area
		site.direction = sum.normalized()
		debris.cuts = [site]
	return debris


## Null if the line misses.
func slice(taken: PackedByteArray, from: Vector2, to: Vector2) -> PosekilnDebris:
	var to_world := _actor.skeleton_transform()
	var line := PosekilnCutSite.line_in(to_world, from, to)
	var swap := Swap.of_sides(_player, taken, line) if line else null
	if not swap:
		return null
	var debris := _debris_of(swap)
	debris.cuts = [PosekilnCutSite.of_slice(to_world * swap.breakup.cut_ends, from, to)]
	debris.enter(_shown, _actor.debris_parent)
	return debris


## Whether the taken pieces are mostly behind the rest of the figure, judged by their overlaps.
static func _lies_behind(frame: PosekilnFrame, taken: PackedByteArray) -> bool:
	var staying := Shares.pieces_of(frame, Shares.without(PackedByteArray(), taken))
	var covered := 0.0
	for piece in Shares.pieces_of(frame, taken):
		var bounds := Polygons.bounds(piece.vertices)
		for other in staying:
			var overlap := bounds.intersection(Polygons.bounds(other.vertices)).get_area()
			covered += overlap * signi(other.row - piece.row)
	return covered > 0


func _debris_of(swap: Swap) -> PosekilnDebris:
	var debris := PosekilnDebris.new()
	debris.build(_actor, _shown, swap, _options, _pace)
	return debris


func _join_limbs(debris: PosekilnDebris, swap: Swap, taken: PackedByteArray) -> void:
	var rig := _player.pack.rig
	var bodies := debris.bodies()
	var frame := swap.frame_of(_player) as PosedFrame
	var limb_owners := Hinges.limb_owners(rig, bodies)
	var bone_owners := PackedInt32Array()
	for limb in rig.bone_limbs:
		bone_owners.append(limb_owners[limb])
	var cache := _player.pack.caches.of(_player.appearance, taken, PackedInt32Array(), false)
	debris.picture.skin(frame, cache.layout_of(frame), bone_owners)
	debris.ragdoll = Ragdoll.new(bodies, Hinges.between_limbs(frame, bodies, debris.placement))
