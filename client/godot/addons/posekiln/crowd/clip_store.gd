extends RefCounted
## The clips of one crowd, end to end in a texture.

## Unused clips have been dropped, so the others have new addresses.
signal compacted

const Appearance := preload("../playback/appearance.gd")
const GpuClip := preload("gpu_clip.gd")
const Outfit := preload("../playback/outfit.gd")

var texture := ImageTexture.new()
## The most triangle corners that a segment of any clip has.
var corners := 3

var _pack: PosekilnPack
var _in_use: Callable
## By animation and skins.
var _clips: Dictionary[Array, GpuClip] = {}
var _end := 0
var _has_changed := false


## [param in_use] gives a Dictionary whose keys are the clips that must stay in a full texture.
func _init(pack: PosekilnPack, in_use: Callable) -> void:
	_pack = pack
	_in_use = in_use


## Null on failure: see [PosekilnError].
func clip(animation: String, skins: PackedStringArray) -> GpuClip:
	if [animation, skins] in _clips:
		return _clips[[animation, skins]]
	var source := _pack.clip(animation) if _can_wear(skins) else null
	if not (source and source.decode()):
		return null
	var rig := _pack.rig
	var outfit := Outfit.new(rig.skeleton, rig.parts, skins)
	var made := GpuClip.new(_pack, source, Appearance.new(rig, outfit))
	if not made.fault and _end + made.texels.size() > GpuClip.MAX_TEXELS:
		_drop_unused()
	if not made.fault and _end + made.texels.size() > GpuClip.MAX_TEXELS:
		made.fault = 'Animation "%s" does not fit in the texture of the crowd.' % animation
		made.fault += " Use fewer animations and sets of skins at once, a second crowd,"
		made.fault += " or a lower --fps."
	if made.fault:
		PosekilnError.report("INVALID_REQUEST", made.fault)
		return null
	_clips[[animation, skins.duplicate()]] = made
	_place(made)
	return made


func upload() -> void:
	if not _has_changed:
		return
	_has_changed = false
	var texels := PackedVector2Array()
	for key in _clips:
		texels.append_array(_clips[key].texels)
	var width := GpuClip.TEXTURE_SIZE
	var rows := ceili(float(_end) / width)
	texels.resize(width * rows)
	var bytes := texels.to_byte_array()
	texture.set_image(Image.create_from_data(width, rows, false, Image.FORMAT_RGF, bytes))


func _can_wear(skins: PackedStringArray) -> bool:
	var rig := _pack.rig
	if not rig.has_bones_to("make a crowd"):
		return false
	var pages := _pack.painter.pages.size()
	if pages == 0:
		var fault := "%s has no images to show. Make it with posekiln build, from an atlas."
		PosekilnError.report("NOT_BAKED", fault % _pack.resource_name)
		return false
	if pages > GpuClip.MAX_PAGES:
		var fault := "%s has %d pages, and a crowd can draw from %d."
		fault += " Build it with a larger --page-size, or fewer skins."
		var details := [_pack.resource_name, pages, GpuClip.MAX_PAGES]
		PosekilnError.report("INVALID_REQUEST", fault % details)
		return false
	for name in skins:
		if name not in rig.skeleton.skin_names:
			return rig.lacks("SKIN_NOT_FOUND", "skin", name, rig.skeleton.skin_names.slice(1))
	return true


func _place(added: GpuClip) -> void:
	added.address = _end
	_end += added.texels.size()
	corners = maxi(corners, added.corners)
	_has_changed = true


func _drop_unused() -> void:
	var used: Dictionary = _in_use.call()
	_end = 0
	corners = 3
	for key: Array in _clips.keys():
		if _clips[key] in used:
			_place(_clips[key])
		else:
			_clips.erase(key)
	_has_changed = _end > 0
	compacted.emit()
