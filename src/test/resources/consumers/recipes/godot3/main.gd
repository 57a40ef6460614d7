extends Node2D

func _ready():
	{{Shaders in Godot 1}}
