@tool
extends AnimatedSprite2D
## Shows one item of an atlas in one preset, with its pivot on this node's position.
##
## Each point is a Marker2D, and such a scene that lies under one is held there.
## Written by Tintsmith, anew at each build: to add to it, extend it in a script of your own.

const _POINT = &"_tintsmith_point"
const _FINGERS = "_tintsmith_fingers"
const _HOLD = &"_tintsmith_hold"
# Half a texel off the grid, each pixel lies on the edge between two texels. This makes all take the side that Tintsmith takes.
const _NUDGE = 1.0 / 128

## The sheet that the item is on.
var sheet: String:
	get:
		return _for_inspector(_sheet, SHEETS.keys())
	set(wanted):
		_choose(_find("sheet", wanted, SHEETS.keys(), _sheet), _item, _preset)

## A sprite or an animation. If only another sheet has it, that sheet is chosen too.
var item: String:
	get:
		return _for_inspector(_item, _items().keys())
	set(wanted):
		var sheets = [_sheet] + SHEETS.keys()
		var having = sheets.filter(func(other): return wanted in SHEETS[other]["items"])
		if having:
			_choose(having[0], wanted, _preset)
		else:
			_choose(_sheet, _find("item", wanted, _items().keys(), _item), _preset)

## The item's colours. An animation goes on from where it is.
var preset: String:
	get:
		return _for_inspector(_preset, _presets())
	set(wanted):
		_choose(_sheet, _item, _find("preset", wanted, _presets(), _preset))

## Whether an animation plays as soon as it is chosen, and when the game starts.
@export var plays := true

var _sheet: String = SHEETS.keys()[0]
var _item: String = _items().keys()[0]
var _preset: String = _presets()[0]
# The part of the rotation that makes a held item point the way of its marker. It is saved with the rotation.
var _turn := 0.0
var _placed_flips := []


## The marker of a point, by its name in Tintsmith, or null. A node's own name cannot hold every character.
func point(point_name: String) -> Marker2D:
	for child in get_children():
		if child.has_meta(_POINT) and child.get_meta(_POINT) == point_name:
			return child
	return null


## Puts the pivot and the markers in place. That happens by itself, but after a flip only when the node is next drawn.
func place() -> void:
	var pose = _pose()
	_placed_flips = [flip_h, flip_v]
	for child in get_children():
		if child.has_meta(_POINT):
			var spot = pose["points"].get(child.get_meta(_POINT))
			child.visible = spot != null
			if spot != null:
				_place_marker(child, spot, pose["pivot"])
	_place_picture()
	for child in get_children():
		if child.has_meta(_POINT):
			_place_fingers(child, pose["points"].get(child.get_meta(_POINT), {}).get("fingers", []))


# The fingers are a hidden last child of their marker, so they are drawn over what it holds, and are never saved.
func _place_fingers(marker: Marker2D, animations: Array) -> void:
	var fingers = marker.get_node_or_null(_FINGERS)
	if fingers == null:
		if animations.is_empty():
			return
		fingers = Sprite2D.new()
		fingers.name = _FINGERS
		marker.add_child(fingers, false, INTERNAL_MODE_BACK)
	fingers.texture = sprite_frames.get_frame_texture(animations[_presets().find(_preset)], 0) if animations else null
	fingers.transform = marker.transform.affine_inverse()
	for property in ["centered", "offset", "flip_h", "flip_v", "material", "self_modulate"]:
		fingers.set(property, get(property))


# A marker's x axis is the way that its point aims. With no angle, it leaves a child as that is drawn.
func _place_marker(marker: Marker2D, spot: Dictionary, pivot: Vector2) -> void:
	var flip = _flip()
	var hold = {"aims": spot["angle"] != null, "mirror": -1 if spot["mirror"] else 1}
	marker.position = (spot["at"] - pivot) * flip
	marker.rotation = _direction(spot["angle"]) if hold["aims"] else 0.0
	marker.scale = Vector2(1, hold["mirror"] * flip.x * flip.y) if hold["aims"] else Vector2(hold["mirror"], 1) * flip
	marker.show_behind_parent = spot["behind"]
	if marker.get_meta(_HOLD, {}) != hold:
		marker.set_meta(_HOLD, hold)
		marker.propagate_call("_place_picture")


func _place_picture() -> void:
	var pose = _pose()
	var holder = get_parent()
	while holder != null and not holder.has_meta(_POINT):
		holder = holder.get_parent()
	var hold = {} if holder == null else holder.get_meta(_HOLD, {})
	var pivot = pose["pivot"]
	if holder != null or pivot != pivot.floor():
		pivot += _NUDGE * Vector2(hold.get("mirror", 1), 1)
	offset = (pose["size"] / 2 - pivot) * _flip() - pose["size"] / 2
	var turn = -_direction(pose["angle"]) if hold.get("aims", false) else 0.0
	if turn != _turn:
		rotation += turn - _turn
		_turn = turn


func _flip() -> Vector2:
	return Vector2(-1 if flip_h else 1, -1 if flip_v else 1)


# Tintsmith's angles are degrees counter-clockwise, and Godot's are radians clockwise.
func _direction(degrees: float) -> float:
	return (Vector2.RIGHT.rotated(deg_to_rad(-degrees)) * _flip()).angle()


# Godot sends notifications to each script of a node, so a script that extends this one is free to have a _ready.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_SCENE_INSTANTIATED, NOTIFICATION_ENTER_TREE:
			if not frame_changed.is_connected(place):
				frame_changed.connect(place)
				animation_changed.connect(_follow_animation)
			_follow_animation()
		NOTIFICATION_READY:
			_start()
		NOTIFICATION_DRAW:
			# A flip has no signal. This drawing has begun, so the deferred one replaces it before it is shown.
			if _placed_flips != [flip_h, flip_v]:
				place()
				queue_redraw.call_deferred()


func _choose(new_sheet: String, new_item: String, new_preset: String) -> void:
	var before = [_sheet, _item]
	_sheet = new_sheet
	_item = new_item if new_item in _items() else _items().keys()[0]
	_preset = new_preset if new_preset in _presets() else _presets()[0]
	var same = before == [_sheet, _item]
	var first_frame = _items()[_item].get("frame", frame if same else 0)
	var progress = frame_progress if same else 0.0
	animation = _clip()["animations"][_presets().find(_preset)]
	set_frame_and_progress(first_frame, progress)
	if not same and is_inside_tree():
		_start()
	place()
	if _sheet != before[0]:
		notify_property_list_changed()


func _start() -> void:
	if "frame" in _items()[_item]:
		pause()
	elif plays and _clip()["poses"].size() > 1 and not Engine.is_editor_hint():
		play()


# An animation that is set by its whole name, as with play, chooses its sheet, item and preset.
func _follow_animation() -> void:
	if not _adopt(_clip()):
		for other_sheet in SHEETS:
			for other_item in SHEETS[other_sheet]["items"]:
				if String(animation) in SHEETS[other_sheet]["items"][other_item].get("animations", []):
					_sheet = other_sheet
					_item = other_item
					_adopt(_clip())
	place()


func _adopt(clip: Dictionary) -> bool:
	var number = clip["animations"].find(String(animation))
	if number >= 0:
		_preset = _presets()[number]
	return number >= 0


func _items() -> Dictionary:
	return SHEETS[_sheet]["items"]


func _presets() -> Array:
	return SHEETS[_sheet]["presets"]


func _clip() -> Dictionary:
	return _items()[_items()[_item].get("of", _item)]


func _pose() -> Dictionary:
	var poses = _clip()["poses"]
	return poses[mini(frame, poses.size() - 1)]


func _get_property_list() -> Array[Dictionary]:
	return [
		_menu("sheet", SHEETS.keys(), PROPERTY_USAGE_DEFAULT if SHEETS.size() > 1 else PROPERTY_USAGE_STORAGE),
		_menu("item", _items().keys(), PROPERTY_USAGE_DEFAULT),
		_menu("preset", _presets(), PROPERTY_USAGE_DEFAULT),
		{"name": "_turn", "type": TYPE_FLOAT, "usage": PROPERTY_USAGE_STORAGE},
	]


# The menus above take the place of these properties.
func _validate_property(property: Dictionary) -> void:
	if property["name"] in ["animation", "centered"]:
		property["usage"] = PROPERTY_USAGE_STORAGE
	elif property["name"] == "offset":
		property["usage"] = PROPERTY_USAGE_NONE


func _menu(property: String, names: Array, usage: int) -> Dictionary:
	var choices = ",".join(PackedStringArray(_labels(names)))
	return {"name": property, "type": TYPE_STRING, "hint": PROPERTY_HINT_ENUM, "hint_string": choices, "usage": usage}


# A menu is split at commas, colons and semicolons, so there a name has look-alikes in their place.
func _labels(names: Array) -> Array:
	var labels = []
	for own in names:
		var label = own.replace(",", "‚").replace(":", "꞉").replace(";", "；").replace("\n", "↵")
		while label != own and (label in names or label in labels):
			label += "′"
		labels.append(label)
	return labels


func _for_inspector(own: String, names: Array) -> String:
	return _labels(names)[names.find(own)] if Engine.is_editor_hint() else own


func _find(kind: String, wanted: String, names: Array, otherwise: String) -> String:
	if wanted in names:
		return wanted
	var number = _labels(names).find(wanted)
	if number < 0:
		push_error("%s has no %s \"%s\"." % [name, kind, wanted])
	return names[number] if number >= 0 else otherwise


## Each sheet's presets and items. An item has an animation for each preset and a pose for each frame, or is one frame of another.
