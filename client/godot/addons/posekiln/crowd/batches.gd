extends RefCounted
## A crowd's draw calls: one, and another for each child that lies between its members.

const ClipStore := preload("clip_store.gd")
const Instances := preload("instances.gd")
## A metadata key on a child: the slot of the member that it replaced. It breaks ties in y.
const SLOT := &"posekiln_slot"
const _SOURCE := preload("crowd.gdshaderinc")
## The GPU alone knows where members are, so the engine must never cull them.
const _EVERYWHERE := Rect2(-1e7, -1e7, 2e7, 2e7)
const _FILTERS: Dictionary[int, String] = {
	CanvasItem.TEXTURE_FILTER_NEAREST: "filter_nearest",
	CanvasItem.TEXTURE_FILTER_LINEAR: "filter_linear",
	CanvasItem.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS: "filter_nearest_mipmap",
	CanvasItem.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS_ANISOTROPIC: "filter_nearest_mipmap",
}

var _crowd: Node2D
var _material := ShaderMaterial.new()
var _mesh: ArrayMesh
var _batches: Array[Batch] = []


class Batch:
	extends Node2D

	var multimesh := MultiMesh.new()

	func _draw() -> void:
		draw_now()

	## A batch is made just before the frame is drawn, too late for [method _draw].
	func draw_now() -> void:
		RenderingServer.canvas_item_clear(get_canvas_item())
		RenderingServer.canvas_item_add_multimesh(get_canvas_item(), multimesh.get_rid())
		RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, _EVERYWHERE)

	func show_range(mesh: Mesh, first: int, count: int, clock: Vector2) -> void:
		if multimesh.mesh != mesh:
			multimesh.mesh = mesh
		if multimesh.instance_count < count:
			multimesh.instance_count = nearest_po2(count)
			var identities := PackedFloat32Array([1, 0, 0, 0, 0, 1, 0, 0])
			while identities.size() < 8 * count:
				identities += identities
			multimesh.buffer = identities
		multimesh.visible_instance_count = count
		var own := material as ShaderMaterial
		own.set_shader_parameter(&"first", first)
		own.set_shader_parameter(&"clock", clock)


func _init(crowd: Node2D, pages: Array[Texture2D], store: ClipStore, instances: Instances) -> void:
	_crowd = crowd
	var filter := _FILTERS.get(_filter_of(pages[0]), "filter_linear_mipmap") as String
	var header := "shader_type canvas_item;\nrender_mode blend_premul_alpha;\n#define FILTER %s\n"
	_material.shader = Shader.new()
	_material.shader.code = header % filter + _SOURCE.code
	_material.set_shader_parameter(&"clips", store.texture)
	_material.set_shader_parameter(&"places", instances.place_texture)
	_material.set_shader_parameter(&"states", instances.state_texture)
	for at in pages.size():
		var filtered := pages[at] as CanvasTexture
		var page := filtered.diffuse_texture if filtered else pages[at]
		_material.set_shader_parameter("page_%d" % at, page)


func draw(instances: Instances, corners: int) -> void:
	if not _mesh or _mesh.surface_get_array_len(0) != corners:
		_mesh = _numbered_corners(corners)
	var children := _crowd.get_children()
	var depths := PackedVector3Array([Vector3(INF, 0, -1)])
	var slot := INF
	for at in children.size():
		var child := children[at] as Node2D
		if child:  # a figure's debris comes right after it
			slot = child.get_meta(SLOT, slot if child is PosekilnDebris else INF)
			depths.append(Vector3(child.position.y, slot, at))
	depths.sort()
	var start := 0
	var used := 0
	for at in depths.size():
		var end := instances.sorted.bsearch(Vector3(depths[at].x, depths[at].y, -INF))
		if end > start:
			_batch(used).show_range(_mesh, start, end - start, instances.split_clock())
			RenderingServer.canvas_item_set_draw_index(_batches[used].get_canvas_item(), 2 * at)
			used += 1
			start = end
		if depths[at].z >= 0:
			var child := children[int(depths[at].z)] as Node2D
			RenderingServer.canvas_item_set_draw_index(child.get_canvas_item(), 2 * at + 1)
	keep_only(used)


func keep_only(count: int) -> void:
	for batch: Batch in _batches.slice(count):
		batch.free()
	_batches.resize(count)


func _batch(index: int) -> Batch:
	if index == _batches.size():
		var batch := Batch.new()
		batch.material = _material.duplicate()
		batch.light_mask = _crowd.light_mask
		batch.visibility_layer = _crowd.visibility_layer
		batch.multimesh.mesh = _mesh
		batch.multimesh.custom_aabb = AABB(Vector3.ZERO, Vector3.ONE)
		_crowd.add_child(batch, false, Node.INTERNAL_MODE_FRONT)
		batch.draw_now()
		_batches.append(batch)
	return _batches[index]


func _filter_of(page: Texture2D) -> int:
	if page is CanvasTexture:
		return (page as CanvasTexture).texture_filter
	var item: CanvasItem = _crowd
	while item and item.texture_filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE:
		item = item.get_parent() as CanvasItem
	if item:
		return item.texture_filter
	var nearest := Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	var is_nearest := _crowd.get_viewport().canvas_item_default_texture_filter == nearest
	return CanvasItem.TEXTURE_FILTER_NEAREST if is_nearest else CanvasItem.TEXTURE_FILTER_LINEAR


## A mesh in which each vertex's x is its index. The shader looks up the real vertex by it.
static func _numbered_corners(count: int) -> ArrayMesh:
	var numbers := PackedVector2Array()
	for at in count:
		numbers.append(Vector2(at, 0))
	var colors := PackedColorArray()
	colors.resize(count)
	colors.fill(Color.WHITE)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = numbers
	arrays[Mesh.ARRAY_COLOR] = colors
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
