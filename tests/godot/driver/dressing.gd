extends Node
## Runs the table of dressing cases on a figure, and tells what each left, with y up.


func run(job: Dictionary) -> Dictionary:
	var path: String = job["table"]
	var table: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	var figure := PosekilnFigure.new()
	add_child(figure)
	figure.pack = PosekilnPack.open(path.get_base_dir().path_join("hero.pack"))
	figure.skins = ["hat/crown"]
	var answers := {"wear": [], "putOn": [], "canWear": [], "itemsFor": [], "changeBody": []}
	for case: Dictionary in table["wear"]:
		figure.play("walk")
		figure.seek(0.25)
		var is_worn := figure.wear(case["character"])
		answers["wear"].append(_seen(figure) if is_worn else {"error": PosekilnError.last_reason})
	for case: Dictionary in table["putOn"]:
		var character := figure.pack.wardrobe.put_on(case["character"], case["sku"])
		var answer := {"error": PosekilnError.last_reason}
		if character:
			answer = {"skus": character["items"].map(func(item): return item["sku"])}
		answers["putOn"].append(answer)
	var wardrobe := figure.pack.wardrobe
	for case: Dictionary in table["canWear"]:
		answers["canWear"].append({"fits": wardrobe.can_wear(case["character"], case["sku"])})
	for case: Dictionary in table["itemsFor"]:
		var items := wardrobe.items_for(case["character"], case["category"])
		answers["itemsFor"].append({"skus": items.map(func(item): return item["name"])})
	for case: Dictionary in table["changeBody"]:
		wardrobe.change_body(case["character"], case["to"])
		answers["changeBody"].append(_fields_of(case["character"]))
	return answers


func _fields_of(character: Dictionary) -> Dictionary:
	return {
		"body": character["body"],
		"gender": character.get("gender", "").trim_prefix("GENDER_").to_lower(),
		"skus": character["items"].map(func(item): return item["sku"]),
		"height": character.get("height", 0),
		"shapes": character.get("blendshapes", []).map(func(shape): return shape["value"]),
	}


func _seen(figure: PosekilnFigure) -> Dictionary:
	var parts := []
	var frame := figure.current_frame()
	for piece in PosekilnPiece.all_of(frame):
		var placed := frame.transform_of(piece.row)
		(
			parts
			. append(
				{
					"slot": piece.part.slot,
					"name": piece.part.name,
					"color": piece.color.to_html().to_upper(),
					"x": placed.origin.x,
					"y": -placed.origin.y,
					"scaleX": placed.x.length(),
				}
			)
		)
	return {"warnings": figure.pack.warnings, "skins": figure.skins, "parts": parts}
