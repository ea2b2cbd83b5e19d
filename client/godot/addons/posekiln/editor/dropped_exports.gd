@tool
extends RefCounted
## Finds the project's Spine and DragonBones exports that need a build.

## The folder beside an export that gets its packs. A build removes an earlier build's files, so
## this name must differ from any that a game's own build would use.
const OUTPUT := "posekiln-built"
const _BINARY: Array[String] = [".skel", ".skel.bytes", ".dbbin"]
const _TEXT: Array[String] = [".json", ".json.txt", ".spinejson", ".spine-json"]
const _HEAD_BYTES := 512

## By folder: its files' names and times at its last build.
var _built: Dictionary[String, Array] = {}
## The names of the packs that the game builds itself.
var _own_packs := PackedStringArray()
## By folder: the names of its exports.
var _found: Dictionary[String, PackedStringArray] = {}


## The arguments of a `posekiln` command for each folder of exports that has changed since the last
## call. A project with a posekiln.toml has its own build, and gets none.
func changed_builds() -> Array[PackedStringArray]:
	var builds: Array[PackedStringArray] = []
	if FileAccess.file_exists("res://posekiln.toml"):
		return builds
	_own_packs.clear()
	_found.clear()
	_search(EditorInterface.get_resource_filesystem().get_filesystem())
	for folder in _found:
		var newest: Dictionary[String, String] = {}
		for file in _found[folder]:
			var stem := file.get_slice(".", 0)
			var path := ProjectSettings.globalize_path(folder.path_join(file))
			if stem not in _own_packs and _time_of(path) >= _time_of(str(newest.get(stem, path))):
				newest[stem] = path
		var state := _state_of(folder)
		if newest and state != _built.get(folder):
			_built[folder] = state
			var output := ProjectSettings.globalize_path(folder.path_join(OUTPUT))
			builds.append(PackedStringArray(["build"] + newest.values() + ["-o", output]))
	return builds


func _search(folder: EditorFileSystemDirectory) -> void:
	var path := folder.get_path()
	var exports := PackedStringArray()
	for file in DirAccess.get_files_at(path):
		if file.get_extension() == "pack":
			_own_packs.append(file.get_slice(".", 0))
		elif _is_export(path.path_join(file)):
			exports.append(file)
	if exports:
		_found[path] = exports
	for index in folder.get_subdir_count():
		if folder.get_subdir(index).get_name() not in [OUTPUT, "addons"]:
			_search(folder.get_subdir(index))


static func _is_export(path: String) -> bool:
	if _BINARY.any(path.ends_with) or path.ends_with("_ske.json"):
		return true
	var file := FileAccess.open(path, FileAccess.READ) if _TEXT.any(path.ends_with) else null
	var head := file.get_buffer(_HEAD_BYTES).get_string_from_ascii() if file else ""
	return ('"skeleton"' in head and '"spine"' in head) or '"armature"' in head


static func _state_of(folder: String) -> Array:
	var state := []
	for file in DirAccess.get_files_at(folder):
		if file.get_extension() not in ["import", "uid", "gd", "tscn", "tres", "godot"]:
			state.append([file, _time_of(folder.path_join(file))])
	return state


static func _time_of(path: String) -> int:
	return FileAccess.get_modified_time(path)
