# Shoots the scene's recipe, and then the palette's.
extends "camera.gd"

class Held extends Node2D:
	func _ready():
		{{Godot 4 1}}

class Coloured extends Node2D:
	func _ready():
		{{Shaders in Godot 1}}

func run():
	var viewport = view(256, 256)
	var held = Held.new()
	held.position = Vector2(128, 192)
	held.scale = Vector2(4, 4)
	viewport.add_child(held)
	await shoot(viewport)
	held.free()

	var coloured = Coloured.new()
	var sprite = Sprite2D.new()
	sprite.name = "Hero"
	sprite.centered = false
	sprite.scale = Vector2(4, 4)
	coloured.add_child(sprite)
	viewport.add_child(coloured)
	await shoot(viewport)
