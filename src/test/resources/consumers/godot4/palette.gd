# Shoots the index picture enlarged, under the default filter, and then flipped both ways.
extends "camera.gd"

func run():
	var sprite = Sprite2D.new()
	sprite.texture = load("res://out/art_index.png")
	sprite.material = load("res://out/palette.gd").new().material({"part0": "p0", "part1": "p1", "part2": "p2", "part3": "p3"}, "p4")
	sprite.centered = false
	sprite.scale = Vector2(4, 4)
	var viewport = view(256, 256)
	viewport.add_child(sprite)
	await shoot(viewport)
	sprite.flip_h = true
	sprite.flip_v = true
	await shoot(viewport)
