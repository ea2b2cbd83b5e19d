@tool
extends Node
## Runs `posekiln build` on each Spine or DragonBones export in the project, when it arrives and
## whenever a file beside it changes. The packs go to a folder beside the export.

const DroppedExports := preload("dropped_exports.gd")
const _ENABLED := "posekiln/build_dropped_exports"
## An editor setting, since the command's path differs between machines.
const _COMMAND := "posekiln/command"

var _exports := DroppedExports.new()
var _thread: Thread
var _has_advised := false


func _enter_tree() -> void:
	if not ProjectSettings.has_setting(_ENABLED):
		ProjectSettings.set_setting(_ENABLED, true)
	ProjectSettings.set_initial_value(_ENABLED, true)
	ProjectSettings.set_as_basic(_ENABLED, true)
	var settings := EditorInterface.get_editor_settings()
	if not settings.has_setting(_COMMAND):
		settings.set_setting(_COMMAND, "posekiln")
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_build_changed)


func _exit_tree() -> void:
	EditorInterface.get_resource_filesystem().filesystem_changed.disconnect(_build_changed)
	if _thread:
		_thread.wait_to_finish()
		_thread = null


## Godot does not watch skeletons or atlases, so coming back to the editor counts as a change.
func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_build_changed()


func _build_changed() -> void:
	if _thread or not ProjectSettings.get_setting(_ENABLED):
		return
	var command := _find_command()
	if not command and _has_advised:
		return
	var builds := _exports.changed_builds()
	if builds and command:
		_thread = Thread.new()
		_thread.start(_run.bind(command, builds))
	elif builds:
		_has_advised = true
		_exports = DroppedExports.new()
		print(
			(
				"posekiln: To build exports here, install posekiln or set %s in Editor Settings."
				% _COMMAND
			)
		)


## It runs on a thread, so that the editor stays responsive.
func _run(command: String, builds: Array[PackedStringArray]) -> void:
	for arguments in builds:
		var output := []
		if OS.execute(command, arguments, output, true) == 0:
			print("posekiln: Built %s" % arguments[-1])
		else:
			push_error("posekiln: %s" % "".join(PackedStringArray(output)).strip_edges())
	_on_built.call_deferred()


func _on_built() -> void:
	if _thread:
		_thread.wait_to_finish()
		_thread = null
		EditorInterface.get_resource_filesystem().scan()


## Empty if it is not installed.
static func _find_command() -> String:
	var command := str(EditorInterface.get_editor_settings().get_setting(_COMMAND))
	if command.is_absolute_path():
		return command if FileAccess.file_exists(command) else ""
	var is_windows := OS.get_name() == "Windows"
	for folder in OS.get_environment("PATH").split(";" if is_windows else ":", false):
		var path := folder.path_join(command + (".exe" if is_windows else ""))
		if folder.is_absolute_path() and FileAccess.file_exists(path):
			return path
	return ""
