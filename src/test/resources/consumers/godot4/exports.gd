# Draws what Godot4Test exports. Its names come in names.json.
extends "camera.gd"

var names = JSON.parse_string(FileAccess.get_file_as_string("res://names.json"))
var rig = load("res://any/where/the rig.tscn")

func run():
	await figures(1, "corner")
	await figures(3, "corner")
	await figures(1, "centre")
	await choices()
	await materials()

# A body for each frame, side by side, each with an item in its hand; unflipped, and then in the three flips.
func figures(zoom, item_name):
	var viewport = view(5 * 32 * zoom, 32 * zoom)
	for frame in 5:
		var body = rig.instantiate()
		body.plays = false
		body.item = names.walk
		body.frame = frame
		body.scale = Vector2(zoom, zoom)
		var item = rig.instantiate()
		item.item = item_name
		item.preset = names.preset
		body.point(names.point).add_child(item)
		viewport.add_child(body)
	for flips in 4:
		for body in viewport.get_children():
			body.flip_h = flips & 1
			body.flip_v = flips & 2
			body.position = zoom * Vector2(32 * body.frame + (17 if body.flip_h else 15), 13 if body.flip_v else 19)
		await shoot(viewport)
	viewport.free()

func choices():
	var viewport = view(8, 8)
	var body = rig.instantiate()
	viewport.add_child(body)
	var result = {"markers": body.get_children().map(func(marker): return marker.name), "menus": {}, "frames": ""}
	for tick in 5 * 20:
		result.frames += str(body.frame)
		await process_frame
	for property in body.get_property_list():
		if property.name in ["sheet", "item", "preset", "animation"] and property.usage & PROPERTY_USAGE_EDITOR:
			result.menus[property.name] = property.hint_string.split(",")
	body.frame = 2
	body.preset = result.menus.preset[1]
	result.recoloured = [body.preset, body.animation, body.frame, body.is_playing()]

	# A held item is saved with its turn, and must not turn again when it is loaded.
	var item = rig.instantiate()
	item.item = "sword_2"
	body.point(names.point).add_child(item)
	item.owner = body
	var saved = PackedScene.new()
	saved.pack(body)
	var copy = saved.instantiate()
	viewport.add_child(copy)
	var held = copy.point(names.point).get_child(0)
	result.saved = [held.item, held.frame, held.is_playing(), roundi(held.rotation_degrees)]
	copy.free()

	body.play("items/corner_plain")
	result.played = [body.sheet, body.item, body.preset]
	body.free()

	var plain = AnimatedSprite2D.new()
	plain.sprite_frames = load("res://any/where/the rig.tres")
	plain.animation = "body/%s_%s" % [names.walk, names.preset]
	plain.frame = 1
	plain.centered = false
	viewport.add_child(plain)
	await shoot(viewport, result)

# The art in each material, enlarged and flipped under the default filter; and last with its green modulated by half.
func materials():
	var sprite = Sprite2D.new()
	sprite.texture = load("res://art.png")
	sprite.centered = false
	sprite.scale = Vector2(4, 4)
	sprite.flip_h = true
	var viewport = view(256, 16)
	viewport.add_child(sprite)
	for number in names.materials:
		sprite.material = load("res://tints/p%d.tres" % number)
		await shoot(viewport)
	sprite.modulate = Color(1, 0.5, 1)
	await shoot(viewport)
