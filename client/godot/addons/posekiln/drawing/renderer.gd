@tool
extends RefCounted
## Draws for one node. It has a mesh for each draw call, and while the layout stays the same it only
## replaces their vertices. A node has one material, so from the first draw call that needs another,
## each gets an internal child.

const Layout := preload("layout.gd")

## By slot: the node under which the game's own nodes are drawn, in front of that slot.
var gaps: Dictionary[int, Node2D] = {}
## What it last drew.
var layout: Layout

var _node: Node2D
var _item: RID
var _placement: Transform2D
## The mesh of a layout that has only one, and the size of its vertices.
var _only_mesh: RID
var _only_bytes := 0
var _tints: PackedColorArray
var _meshes: Array[ArrayMesh] = []
var _children: Array[MeshInstance2D] = []
var _used_children := 0
## The values last given to the children, for the properties that they do not inherit.
var _mirrored := []
var _clip_children := CanvasItem.CLIP_CHILDREN_DISABLED


func _init(node: Node2D) -> void:
	_node = node
	_item = node.get_canvas_item()


## Call it from the node's _draw. [param tints] is empty, or multiplies each piece's colour.
func draw(
	new_layout: Layout,
	vertices: PackedByteArray,
	bounds: Rect2,
	placement: Transform2D,
	tints := PackedColorArray()
) -> void:
	var runs := new_layout.runs
	if tints == _tints and (new_layout == layout or recolor(new_layout)):
		replace_vertices(vertices)
	else:
		layout = new_layout
		_tints = tints
		for index in runs.size():
			_build(index, vertices)
		_only_bytes = runs[0].end_byte if runs.size() == 1 and not runs[0].first_byte else 0
		_only_mesh = _meshes[0].get_rid() if _only_bytes else RID()
	_placement = placement
	var has_own_filter := _node.texture_filter != CanvasItem.TEXTURE_FILTER_PARENT_NODE
	# With clip_children, what the node itself draws is only the mask, so it must draw everything.
	for index in runs.size() if _node.clip_children else layout.plain_runs:
		if runs[index].slot < 0:
			var page := _unfiltered(runs[index].page) if has_own_filter else runs[index].page
			_node.draw_mesh(_meshes[index], page, placement)
	if _used_children or layout.plain_runs < runs.size():
		_draw_children(has_own_filter)
	replace_bounds(bounds)


## Switches to a layout that differs only in colours, or else returns false. It needs no _draw.
func recolor(other: Layout) -> bool:
	if not (layout and other.family and other.family == layout.family and _tints.is_empty()):
		return false
	for index in other.runs.size():
		var run := other.runs[index]
		if run.slot < 0:
			var mesh := _meshes[index].get_rid()
			RenderingServer.mesh_surface_update_attribute_region(
				mesh, 0, 0, other.attributes_of(run)
			)
	layout = other
	return true


## Replaces the vertices of what it last drew. It needs no _draw.
func replace_vertices(vertices: PackedByteArray) -> void:
	if _only_mesh:
		var own := vertices if vertices.size() == _only_bytes else vertices.slice(0, _only_bytes)
		RenderingServer.mesh_surface_update_vertex_region(_only_mesh, 0, 0, own)
		return
	for index in layout.runs.size():
		var run := layout.runs[index]
		if run.slot < 0:
			var own := vertices.slice(run.first_byte, run.end_byte)
			RenderingServer.mesh_surface_update_vertex_region(_meshes[index].get_rid(), 0, 0, own)


## Godot culls by this rectangle, since a mesh's own goes out of date with its vertices.
func replace_bounds(bounds: Rect2) -> void:
	RenderingServer.canvas_item_set_custom_rect(_item, true, _placement * bounds)
	for index in _used_children:
		RenderingServer.canvas_item_set_custom_rect(
			_children[index].get_canvas_item(), true, bounds
		)


## Call it from the node's _draw when there is nothing to show.
func clear() -> void:
	draw(Layout.new(), PackedByteArray(), Rect2(), Transform2D.IDENTITY)


func _build(index: int, vertices: PackedByteArray) -> void:
	if index == _meshes.size():
		_meshes.append(ArrayMesh.new())
	var run := layout.runs[index]
	var mesh := _meshes[index]
	mesh.clear_surfaces()
	if run.slot >= 0:
		return
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices.slice(run.first_byte, run.end_byte).to_vector2_array()
	arrays[Mesh.ARRAY_TEX_UV] = run.uvs
	arrays[Mesh.ARRAY_COLOR] = layout.colors_of(run, _tints)
	arrays[Mesh.ARRAY_INDEX] = run.triangles
	mesh.add_surface_from_arrays(
		Mesh.PRIMITIVE_TRIANGLES, arrays, [], {}, Mesh.ARRAY_FLAG_USE_DYNAMIC_UPDATE
	)


func _draw_children(has_own_filter: bool) -> void:
	var runs := layout.runs
	var first := layout.plain_runs
	var needs_children := first < runs.size()
	_clip_children = _node.clip_children
	if _clip_children and needs_children:
		first = 0
	if _clip_children == CanvasItem.CLIP_CHILDREN_AND_DRAW:  # the children draw the whole picture
		var only := RenderingServer.CANVAS_GROUP_MODE_CLIP_ONLY
		var both := RenderingServer.CANVAS_GROUP_MODE_CLIP_AND_DRAW
		RenderingServer.canvas_item_set_canvas_group_mode(_item, only if needs_children else both)
	var used_before := _used_children
	_used_children = runs.size() - first
	gaps.clear()
	for index in maxi(_used_children, used_before):
		var child := _child(index)
		var run := runs[first + index] if index < _used_children else null
		if run and run.slot >= 0:
			gaps[run.slot] = child
		if not run or run.slot >= 0 or _clip_children == CanvasItem.CLIP_CHILDREN_ONLY:
			child.mesh = null
			child.texture = null
			child.transform = Transform2D.IDENTITY
			child.use_parent_material = true
			continue
		child.mesh = _meshes[first + index]
		child.texture = _unfiltered(run.page) if has_own_filter else run.page
		child.transform = _placement
		child.use_parent_material = not run.material
		if child.material != run.material:
			child.material = run.material
	_mirror_properties()


func _child(index: int) -> MeshInstance2D:
	if _children.is_empty():  # Godot tells a node nothing when those properties change
		RenderingServer.frame_pre_draw.connect(_mirror_properties)
	if index == _children.size():
		_children.append(MeshInstance2D.new())
		_node.add_child(_children[index], false, Node.INTERNAL_MODE_FRONT)
		_mirrored = []
	return _children[index]


func _mirror_properties() -> void:
	if not is_instance_valid(_node):
		return
	if _used_children and _node.clip_children != _clip_children:
		_node.queue_redraw()
	var now := [_node.self_modulate, _node.light_mask, _node.visibility_layer]
	if now != _mirrored:
		_mirrored = now
		for child in _children:
			child.self_modulate = _node.self_modulate
			child.light_mask = _node.light_mask
			child.visibility_layer = _node.visibility_layer


## A page without the filter that its pack asks for.
static func _unfiltered(page: Texture2D) -> Texture2D:
	var filtered := page as CanvasTexture
	return filtered.diffuse_texture if filtered else page
