@tool
class_name PosekilnDebris
extends PosekilnDebrisBase
## What a shatter, a sever or a slice leaves: a [PosekilnBody] for each limb, and no other child.
## Free it when you are done with it, or give it a lifetime. Its points are global.

const BodyWatch := preload("../debris/body_watch.gd")
const Launch := preload("../debris/launch.gd")
const LocalToModel := preload("../playback/local_to_model.gd")
const Picture := preload("../debris/picture.gd")
const PlayOptions := preload("../playback/play_options.gd")
const Ragdoll := preload("../debris/ragdoll.gd")
const Renderer := preload("../drawing/renderer.gd")
const Swap := preload("../debris/swap.gd")

## Where the latest sever or slice cut: one place, or one for each body that [method slice] split.
var cuts: Array[PosekilnCutSite] = []
## The centre of mass of its bodies, where they are.
var center: Vector2:
	get:
		return Launch.center_of(bodies(), true)
## From the skeleton's space to its own.
var placement: Transform2D
var picture: Picture
## Null unless it is a ragdoll.
var ragdoll: Ragdoll
## The figure that can get up from it, if that is still there.
var figure: PosekilnFigure

var _options: PosekilnDebrisOptions
var _rig: PosekilnRig
var _watch: BodyWatch
var _renderer := Renderer.new(self)
var _passed_through: Array[Node] = []


func _ready() -> void:
	set_process(_watch != null)
	set_physics_process(ragdoll != null or (_watch and is_physics_interpolated_and_enabled()))


func _process(delta: float) -> void:
	_grow_older(delta)
	if picture.effects and picture.effect_alpha > 0:
		picture.effect_alpha = maxf(1 - _age / _options.effect_fade, 0)
		queue_redraw()
	if _watch.look(global_transform * placement):
		queue_redraw()


func _physics_process(delta: float) -> void:
	if is_physics_interpolated_and_enabled():
		_watch.record_tick()
	if ragdoll:
		ragdoll.step(bodies(), delta)


func _draw() -> void:
	if picture:
		picture.draw(_renderer, placement, _watch.moves, _watch.tints)


func bodies() -> Array[PosekilnBody]:
	return _watch.living()


## A ragdoll's hinges.
func joints() -> Array[PosekilnJoint]:
	return ragdoll.joints() if ragdoll else ([] as Array[PosekilnJoint])


## Gives a slot a colour, as [method PosekilnFigure.set_color] does.
func set_color(slot: String, color: Color) -> bool:
	return _recolor(slot, color)


## Gives a slot the colour that the clips gave it at the swap.
func reset_color(slot: String) -> bool:
	return _recolor(slot, null)


## Throws the bodies away from a point, at up to [param strength] pixels a second, and spins them.
func explode(from: Vector2, strength: float) -> void:
	if PlayOptions.is_number(from, "center") and PlayOptions.is_number(strength, "strength"):
		Launch.explode(bodies(), from, strength)


## Splits each body that the infinite line through two points crosses, and tells whether there was
## one. Safe in a physics callback.
func slice(from: Vector2, to: Vector2) -> bool:
	if ragdoll:
		PosekilnError.report("INVALID_REQUEST", "A ragdoll cannot be sliced. Shatter it instead.")
		return false
	if not PosekilnCutSite.line_in(Transform2D.IDENTITY, from, to):
		return false
	var sites: Array[PosekilnCutSite] = []
	for body in bodies():
		var to_world := body.global_transform * body.from_skeleton
		var line := PosekilnCutSite.line_in(to_world, from, to)
		if not (line and body.is_crossed_by(from, to)):
			continue
		var sides := picture.split(_watch.bodies.find(body), line, _watch.bodies.size())
		if sides:
			sites.append(PosekilnCutSite.of_slice(to_world * sides.cut_ends, from, to))
			for half in Launch.halves_of(body, sides, _options):
				half.transform = global_transform.affine_inverse() * half.transform
				_watch.bodies.append(half)
				_add_body(half)
			body.collision_layer = 0
			body.queue_free()
	if sites:
		cuts = sites
		_watch.look(global_transform * placement)
		queue_redraw()
	return not sites.is_empty()


## Frees a whole figure's ragdoll, shows the figure in its pose, and fades to a clip.
## [param options] are those of [method PosekilnFigure.play], and "fade" is 0.5 by default. Move the
## figure to [member center] first, or it slides back to where it fell from.
func get_up(animation: String, options := {}) -> bool:
	if not _rig.has_bones_to("get up"):
		return false
	if not (
		picture.frame and is_instance_valid(figure) and figure.pack and figure.pack.rig == _rig
	):
		var fault := "Only the ragdoll of a whole figure can get up, while that figure has its pack."
		PosekilnError.report("INVALID_REQUEST", fault)
		return false
	var to_world := global_transform * placement
	_watch.look(to_world)
	var to_figure := figure.skeleton_transform().affine_inverse() * to_world
	var bones := picture.bones_after(_watch.moves)
	for bone in bones.size():
		bones[bone] = to_figure * bones[bone]
	var fallen := picture.frame
	var pose := LocalToModel.model_to_local(
		_rig.skeleton, fallen.outfit, fallen.clip_channels, bones
	)
	if not figure.play_from_pose(pose, animation, options.merged({"fade": 0.5})):
		return false
	figure.show()
	figure = null
	hide()
	queue_free()
	return true


## Makes the bodies and the picture of new debris. [PosekilnActor] calls it, and then
## [method enter].
func build(
	actor: PosekilnActor, shown: Node2D, swap: Swap, options: PosekilnDebrisOptions, pace: float
) -> void:
	name = &"Debris"
	_options = options
	_rig = actor.pack.rig
	_take_place_of(shown, options.lifetime, options.max_debris)
	var to_world := actor.skeleton_transform().translated_local(swap.offset)
	placement = to_world.translated(-position)
	picture = Picture.new(actor.pack.painter, swap)
	picture.effect_alpha = 1 if options.effect_fade else 0
	_passed_through = Launch.bodies_round(shown)
	var made := Launch.bodies_of(swap, placement, options, pace)
	_watch = BodyWatch.new(made, to_world)
	for body in made:
		_add_body(body)
	if options.explosion:
		var from: Vector2 = options.explosion["center"]
		var strength: float = options.explosion["strength"]
		Launch.explode(made, from, strength)


func _add_body(body: PosekilnBody) -> void:
	for other: Variant in _passed_through:
		if is_instance_valid(other):
			var node: Node = other
			body.add_collision_exception_with(node)
	if _options.collision_layer & _options.collision_mask:
		for other: Node in get_children():
			body.add_collision_exception_with(other)
	add_child(body)


func _recolor(slot: String, color: Variant) -> bool:
	if slot not in _rig.slots:
		return _rig.lacks("INVALID_REQUEST", "slot", slot, _rig.slots)
	picture.recolor(slot, color)
	queue_redraw()
	return true
