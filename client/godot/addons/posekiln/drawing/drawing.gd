@tool
extends RefCounted
## One pose, ready to draw, in the skeleton's space.

const Breakup := preload("../debris/breakup.gd")
const Layout := preload("layout.gd")
const Polygons := preload("../poses/polygons.gd")
## How far along a limb's bone the second of its two points lies.
const ANCHOR_LENGTH := 100.0

var layout: Layout
## The layout's vertices, as the bytes of a PackedVector2Array. If its pieces are split by limb, two
## points follow for each limb: its bone's joint, and a point in the bone's direction.
var vertices: PackedByteArray
## It holds all vertices, and may be larger.
var bounds: Rect2
## Null if the vertices come from a curve.
var frame: PosekilnFrame
## Its debris layout, by whether its clip loops. Filled in on first use.
var breakups: Dictionary[bool, Breakup] = {}


## Takes the vertices from a frame that fits the layout.
func pose(of_layout: Layout, of_frame: PosekilnFrame, by_limb := false) -> void:
	layout = of_layout
	frame = of_frame
	var points := layout.vertices_in(frame)
	bounds = Polygons.bounds(points)
	if by_limb:
		for limb in frame.rig.limbs:
			var anchor := Breakup.anchor_of(frame, limb.bone)
			points.append_array([anchor.origin, anchor * Vector2(ANCHOR_LENGTH, 0)])
	vertices = points.to_byte_array()
