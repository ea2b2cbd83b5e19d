class_name PosekilnCrowd
extends Node2D
## Many figures of one pack, which the GPU poses in one draw call, sorted by y. Its children are
## sorted among them. docs/crowds.md has the rest. A call that fails gives null or false: see
## [PosekilnError].

## Playing members cost no CPU time, unless one of these signals is connected.
signal event_reached(event: PosekilnEvent, member: PosekilnCrowdMember)
signal looped(animation: String, member: PosekilnCrowdMember)
## A clip that does not loop has reached its end.
signal completed(animation: String, member: PosekilnCrowdMember)

const Batches := preload("batches.gd")
const ClipStore := preload("clip_store.gd")
const Entry := preload("../playback/entry.gd")
const Instance := preload("instance.gd")
const Instances := preload("instances.gd")
const PlayOptions := preload("../playback/play_options.gd")
const Schedule := preload("schedule.gd")
const _MEMBER_TYPES: Dictionary[String, int] = {
	"animation": TYPE_STRING,
	"skins": TYPE_PACKED_STRING_ARRAY,
	"loop": TYPE_BOOL,
	"time": TYPE_FLOAT,
	"speed_scale": TYPE_FLOAT,
	"position": TYPE_VECTOR2,
	"scale": TYPE_FLOAT,
	"flip_h": TYPE_BOOL,
	"modulate": TYPE_COLOR,
}
## The shader's floats lose precision as a state ages, so this many slots are rewritten each second.
const _RENEWED_SLOTS := 64

## Setting it removes all members.
@export var pack: PosekilnPack:
	set(value):
		clear()
		pack = value
		store = ClipStore.new(pack, _clips_in_use) if pack and pack.rig else null
		if store:
			store.compacted.connect(_write_all)
## How the debris of [method PosekilnCrowdMember.shatter] behaves. Null for the defaults.
@export var debris_options: PosekilnDebrisOptions

## How many scattered members are still visible as cheap debris.
var debris_count: int:
	get:
		return _debris.size()
## Internal, for [PosekilnCrowdMember].
var store: ClipStore

var _instances := Instances.new()
## By slot.
var _members: Dictionary[int, PosekilnCrowdMember] = {}
## A cache of the keys of _members. It is cleared when they change.
var _slots := PackedInt32Array()
var _debris: Dictionary[int, Instance] = {}
## When each member next reports something, while any signal is connected, and when debris ends.
var _schedule := Schedule.new()
var _is_reporting := false
var _batches: Batches


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		RenderingServer.frame_pre_draw.connect(_upload)
	elif what == NOTIFICATION_EXIT_TREE:
		RenderingServer.frame_pre_draw.disconnect(_upload)
	elif what == NOTIFICATION_PREDELETE:
		for member in members():
			member.remove()


func _process(delta: float) -> void:
	advance(delta)


## [param options] may have "animation", "skins", "loop", "time", "speed_scale", "position",
## "scale", "flip_h" and "modulate". By default it loops the pack's first clip.
func add(options := {}) -> PosekilnCrowdMember:
	var asked := options.duplicate()
	if asked.get("skins") is Array:
		asked["skins"] = type_convert(asked["skins"], TYPE_PACKED_STRING_ARRAY)
	if asked.get("animation") is StringName:
		asked["animation"] = str(asked["animation"])
	if not (_has_room() and PlayOptions.have_types(asked, _MEMBER_TYPES)):
		return null
	var animation: String = asked["animation"] if "animation" in asked else pack.animations()[0]
	var skins: PackedStringArray = asked.get("skins", pack.rig.skins)
	var clip := store.clip(animation, skins)
	if not clip:
		return null
	var instance := Instance.new(_instances, pack.rig.fps)
	instance.speed = asked.get("speed_scale", 1.0)
	instance.scale = asked.get("scale", 1.0)
	instance.flip_h = asked.get("flip_h", false)
	instance.modulate = asked.get("modulate", Color.WHITE)
	instance.start(clip, clip.clip.length if instance.speed < 0 and "time" not in asked else 0.0)
	instance.entry.loop = asked.get("loop", true)
	var member := PosekilnCrowdMember.new(self, instance, _instances.places)
	_members[instance.slot] = member
	_slots.clear()
	member.position = asked.get("position", Vector2.ZERO)
	if asked.get("time"):
		member.time = asked["time"]
	else:
		refresh(instance)
	return member


## A new list, in the order in which they were added.
func members() -> Array[PosekilnCrowdMember]:
	return _members.values()


## Moves all members at once. [param points] has one for each of [method members], in that order.
func set_positions(points: PackedVector2Array) -> bool:
	if _slots.is_empty():
		_slots = PackedInt32Array(_members.keys())
	if _slots.size() == points.size() and _instances.move(_slots, points):
		return true
	var fault := "The crowd has %d members, and needs a finite point for each. It was given %d."
	PosekilnError.report("INVALID_REQUEST", fault % [_slots.size(), points.size()])
	return false


## Removes all members and cheap debris.
func clear() -> void:
	for member in members():
		member.remove()
	for slot in _debris:
		_instances.free_slot(slot)
	_debris.clear()
	if _batches:
		_batches.keep_only(0)
	_batches = null


## Puts a clip in the crowd's texture now, as on a loading screen, rather than on first use.
## [param skins] is a list of names, or null for the pack's own.
func prepare(animation: String, skins: Variant = null) -> bool:
	if not _has_room():
		return false
	var worn: PackedStringArray = pack.rig.skins if skins == null else skins
	return store.clip(animation, worn) != null


## Advances time. It is called for you; to use your own clock, call set_process(false).
func advance(seconds: float) -> void:
	if not (seconds >= 0 and is_finite(seconds)):
		var fault := "The time is %s; it must be finite, and at least 0."
		PosekilnError.report("INVALID_REQUEST", fault % seconds)
		return
	_notice_listeners()
	var second := floori(_instances.clock)
	_instances.clock += seconds
	for slot in _schedule.take_due(_instances.clock):
		if slot in _members:
			var member := _members[slot]
			catch_up(member)
			if member.crowd:
				_plan(member.instance)
		elif slot in _debris and _debris[slot].ends_at > _instances.clock:
			_schedule.add(slot, _debris[slot].ends_at)
		elif _debris.erase(slot):
			_instances.free_slot(slot)
	if _members and second != floori(_instances.clock):
		for count in mini(_RENEWED_SLOTS, _instances.places.size()):
			var slot := (second * _RENEWED_SLOTS + count) % _instances.places.size()
			if slot in _members:
				_members[slot].instance.write()


## The members with a limb at a point in the crowd's local space, the frontmost first.
func members_at(point: Vector2) -> Array[PosekilnCrowdMember]:
	return _found(Rect2(point, Vector2.ZERO), true)


## The members whose limbs' bounding box touches a rectangle, the frontmost first.
func members_in(area: Rect2) -> Array[PosekilnCrowdMember]:
	return _found(area.abs(), false)


## Internal: advances a member to the crowd's clock, and emits the signals that it has passed.
func catch_up(member: PosekilnCrowdMember) -> void:
	var writes := member.instance.writes
	member.instance.catch_up(_report.bind(member) if _is_reporting else Callable())
	if member.crowd and member.instance.writes != writes:  # a listener wrote an earlier time
		member.instance.write()


## Internal: a member has changed.
func refresh(instance: Instance) -> void:
	instance.write()
	_plan(instance)


## Internal: a member has been removed.
func forget(instance: Instance) -> void:
	_members.erase(instance.slot)
	_slots.clear()
	if instance.ends_at == INF:
		_instances.free_slot(instance.slot)
	else:
		_debris[instance.slot] = instance
		_schedule.add(instance.slot, instance.ends_at)


func _plan(instance: Instance) -> void:
	var due := instance.next_report() if _is_reporting else INF
	if due < INF:
		_schedule.add(instance.slot, due)


func _notice_listeners() -> void:
	var has_any := (
		event_reached.has_connections() or looped.has_connections() or completed.has_connections()
	)
	var is_first := has_any and not _is_reporting
	_is_reporting = has_any
	if is_first:
		for member in members():
			member.instance.catch_up()
			_plan(member.instance)


func _report(_entry: Entry, what: Variant, member: PosekilnCrowdMember) -> void:
	if not member.crowd:
		return
	if what is PosekilnEvent:
		event_reached.emit(what, member)
	else:
		(looped if what == Entry.Report.LOOP else completed).emit(member.animation, member)


func _found(area: Rect2, is_point: bool) -> Array[PosekilnCrowdMember]:
	var depths := PackedVector2Array()
	for member in members():
		var instance := member.instance
		var placed := Transform2D(0, instance.scales(), 0, member.position)
		if not (instance.scale and area.intersects(placed * instance.clip.bounds, true)):
			continue
		var index := int(instance.entry.moment_at(instance.position(), false))
		var limbs := instance.clip.limbs[index]
		if not (limbs.bounds.has_area() and area.intersects(placed * limbs.bounds, true)):
			continue
		if not is_point or limbs.holds(placed.affine_inverse() * area.position):
			depths.append(Vector2(member.position.y, instance.slot))
	depths.sort()
	depths.reverse()
	var found: Array[PosekilnCrowdMember] = []
	for depth in depths:
		found.append(_members[int(depth.y)])
	return found


func _has_room() -> bool:
	var is_full := _instances.count() >= Instances.MAX_SLOTS
	if not store:
		PosekilnError.report("INVALID_REQUEST", '"%s" has no pack. Set its pack first.' % name)
	elif is_full:
		var fault := "A crowd holds at most %d members and debris. Use a second crowd."
		PosekilnError.report("INVALID_REQUEST", fault % Instances.MAX_SLOTS)
	return store and not is_full


func _all_instances() -> Array:
	var of_members := _members.values().map(
		func(member: PosekilnCrowdMember) -> Instance: return member.instance
	)
	return of_members + _debris.values()


func _clips_in_use() -> Dictionary:
	var used := {}
	for instance: Instance in _all_instances():
		used[instance.clip] = true
	return used


func _write_all() -> void:
	for instance: Instance in _all_instances():
		instance.write()


func _upload() -> void:
	if not (is_visible_in_tree() and (_batches or _instances.count())):
		return
	store.upload()
	_instances.upload()
	if not _batches:
		_batches = Batches.new(self, pack.painter.pages, store, _instances)
	_batches.draw(_instances, store.corners)
