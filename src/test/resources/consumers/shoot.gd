# Runs main.tscn, and saves the window as shot0.png and so on: once, or for each frame if it is an AnimatedSprite.
extends SceneTree

func _init():
	var scene = load("res://main.tscn").instance()
	root.add_child(scene)
	yield(self, "idle_frame")
	var animated = scene is AnimatedSprite
	for number in scene.frames.get_frame_count(scene.animation) if animated else 1:
		if animated:
			scene.stop()
			scene.frame = number
		yield(VisualServer, "frame_post_draw")
		yield(VisualServer, "frame_post_draw")
		var picture = root.get_texture().get_data()
		picture.flip_y()
		picture.convert(Image.FORMAT_RGB8)
		picture.save_png("res://shot%d.png" % number)
	quit()
