class_name PosekilnCrowdMember
extends RefCounted
## One member of a [PosekilnCrowd]. Its points are in the crowd's local space. A call that fails
## gives null or false and changes nothing: see [PosekilnError].

const Batches := preload("batches.gd")
const Entry := preload("../playback/entry.gd")
const Instance := preload("instance.gd")
const PlayOptions := preload("../playback/play_options.gd")
const _PLAY_TYPES: Dictionary[String, int] = {
	"loop": TYPE_BOOL, "restart": TYPE_BOOL, "speed": TYPE_FLOAT, "frame": TYPE_INT
}
const _SCATTER_TYPES: Dictionary[String, int] = {
	"velocity": TYPE_VECTOR2,
	"swing": TYPE_FLOAT,
	"burst": TYPE_FLOAT,
	"effect_fade": TYPE_FLOAT,
	"ground": TYPE_FLOAT,
	"gravity": TYPE_FLOAT,
	"lifetime": TYPE_FLOAT,
}

## To move thousands in each tick, [method PosekilnCrowd.set_positions] is much quicker.
var position: Vector2:
	set(value):
		if value.is_finite():
			_places[_slot] = Vector3(value.y, _slot, value.x)
		else:
			PlayOptions.is_number(value, "position")
	get:
		var place := _places[_slot]
		return Vector2(place.z, place.x)
var scale: float:
	set(value):
		if PlayOptions.is_number(value, "scale"):
			_change(&"scale", value)
	get:
		return instance.scale
var flip_h: bool:
	set(value):
		_change(&"flip_h", value)
	get:
		return instance.flip_h
var modulate: Color:
	set(value):
		_change(&"modulate", value)
	get:
		return instance.modulate
## Below 0 it plays backwards, and 0 holds the pose.
var speed_scale: float:
	set(value):
		if crowd and PlayOptions.is_number(value, "speed_scale") and value != instance.speed:
			crowd.catch_up(self)
			_change(&"speed", value)
	get:
		return instance.speed
## The skins that are worn over the default one, in order.
var skins: PackedStringArray:
	set(value):
		var dressed := crowd.store.clip(animation, value) if _is_live() else null
		if dressed:
			_change(&"clip", dressed)
	get:
		return instance.clip.skins.duplicate()
## Setting it plays that clip, unless it is playing already.
var animation: String:
	set(value):
		play(value, loop)
	get:
		return instance.clip.clip.animation
## Seconds. Setting it reports no events. It wraps in a loop, and is clamped otherwise.
var time: float:
	set(value):
		if _is_live() and PlayOptions.is_number(value, "time"):
			var length := instance.clip.clip.length
			var frames := value * instance.fps
			instance.catch_up()
			instance.seek(fposmod(frames, length) if loop and length else clampf(frames, 0, length))
			instance.entry.is_new = false
			crowd.refresh(instance)
	get:
		return instance.position() / instance.fps
var frame: int:
	get:
		var clip := instance.clip.clip
		var count := clip.loop_frame_count if loop else clip.frame_count
		return mini(floori(instance.position() + Entry.SLACK), count - 1)
var loop: bool:
	get:
		return instance.entry.loop
## Null once it has been removed, has shattered or scattered, or has become a figure.
var crowd: PosekilnCrowd
## Internal, for [PosekilnCrowd].
var instance: Instance

var _places: PackedVector3Array
var _slot: int


## [method PosekilnCrowd.add] makes members.
func _init(of_crowd: PosekilnCrowd, own: Instance, places: PackedVector3Array) -> void:
	crowd = of_crowd
	instance = own
	_places = places
	_slot = own.slot
	position = Vector2.ZERO


## Starts a clip, unless it is playing already. [param options] is whether it loops, or a Dictionary
## that may have "loop", "restart", "frame" and "speed".
func play(clip_name: String, options: Variant = {}) -> bool:
	var asked: Dictionary = options if options is Dictionary else {"loop": options}
	if not (_is_live() and PlayOptions.have_types(asked, _PLAY_TYPES)):
		return false
	var clip := crowd.store.clip(clip_name, instance.clip.skins)
	var first: int = asked.get("frame", 0)
	if not (clip and clip.clip.has_frame(first)):
		return false
	if asked.get("restart") or clip != instance.clip or instance.has_ended():
		var is_backwards: bool = asked.get("speed", instance.speed) < 0 and "frame" not in asked
		instance.start(clip, clip.clip.length if is_backwards else float(first))
	else:
		crowd.catch_up(self)
	instance.entry.loop = asked.get("loop", true)
	instance.speed = asked.get("speed", instance.speed)
	if crowd:  # a listener may have removed it
		crowd.refresh(instance)
	return true


## False once a clip that does not loop has ended.
func is_playing() -> bool:
	return crowd and not instance.has_ended()


func is_removed() -> bool:
	return not crowd


## Swaps it for a figure's usual debris, which becomes a child of the crowd. [param options] are
## those of [method PosekilnActor.shatter].
func shatter(options: Variant = {}) -> PosekilnDebris:
	if not (_is_live() and PosekilnDebrisOptions.new().merged(options)):
		return null
	var figure := to_figure()
	var debris := figure.shatter(options)
	debris.set_meta(Batches.SLOT, instance.slot)
	figure.queue_free()
	return debris


## Swaps it for cheap debris, which the crowd draws until it has faded. [param options] may have
## "velocity", "swing", "burst", "effect_fade", "ground", "gravity" and "lifetime".
func scatter(options := {}) -> bool:
	if not (_is_live() and PlayOptions.have_types(options, _SCATTER_TYPES)):
		return false
	var velocity: Vector2 = options.get("velocity", Vector2.ZERO)
	var burst: float = options.get("burst", 0)
	var swing: float = options.get("swing", 1)
	var ground: float = options.get("ground", position.y)
	var gravity: float = options.get("gravity", 980)
	var lifetime: float = options.get("lifetime", 3)
	var effect_fade: float = options.get("effect_fade", 0.25)
	if gravity <= 0 or lifetime <= 0 or effect_fade < 0:
		var fault := "The gravity and lifetime must be above 0, and the effect_fade at least 0."
		PosekilnError.report("INVALID_REQUEST", fault)
		return false
	var launch := Vector4(velocity.x, velocity.y, burst, swing * instance.speed * instance.fps)
	instance.scatter(launch, Vector4(ground, gravity, lifetime, effect_fade))
	remove()
	return true


## Swaps it for a figure at the same moment of its clip, which becomes a child of the crowd.
func to_figure() -> PosekilnFigure:
	if not _is_live():
		return null
	var figure := PosekilnFigure.new()
	for property: StringName in [&"pack", &"debris_options"]:
		figure.set(property, crowd.get(property))
	for property: StringName in [&"skins", &"position", &"flip_h", &"modulate"]:
		figure.set(property, get(property))
	figure.scale = Vector2(scale, scale)
	figure.play(animation, {"loop": loop, "speed": speed_scale})
	if time or not instance.entry.is_new:
		figure.seek(time)
	if instance.has_ended():
		figure.stop()
	figure.set_meta(Batches.SLOT, instance.slot)
	crowd.add_child(figure)
	remove()
	return figure


## Does nothing if the member has already been removed.
func remove() -> void:
	if crowd:
		instance.seek(instance.position())
		instance.entry.is_halted = true
		var place := _places[_slot]
		crowd.forget(instance)
		crowd = null
		# A game may still move a removed member, so give it an array that the crowd does not read.
		_places = PackedVector3Array([place])
		_slot = 0


func _change(property: StringName, value: Variant) -> void:
	if crowd and instance.get(property) != value:
		instance.set(property, value)
		crowd.refresh(instance)


func _is_live() -> bool:
	if not crowd:
		var fault := "This member has left its crowd. Check is_removed() first."
		PosekilnError.report("INVALID_REQUEST", fault)
	return crowd != null
