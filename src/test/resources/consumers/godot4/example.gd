# Lets main.tscn play, and shoots the frames in which the sword is not turned.
extends "camera.gd"

func run():
	var scene = load("res://main.tscn").instantiate()
	root.add_child(scene)
	for frame in [0, 2, 5]:
		while scene.get_node("Hero").frame != frame:
			await process_frame
		await shoot(root, null, 4)
