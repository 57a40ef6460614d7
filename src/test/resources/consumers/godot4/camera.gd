# What the scripts beside this one share. Each has a run, which saves shot0.png and so on.
extends SceneTree

var shots = 0

func _initialize():
	RenderingServer.set_default_clear_color(Color(0.2, 0.4, 0.6))
	# A script's error ends only its function, and Godot would go on for ever.
	create_timer(10).timeout.connect(quit.bind(1))
	await process_frame
	await call("run")
	quit()

func view(width, height):
	var result = SubViewport.new()
	result.size = Vector2i(width, height)
	result.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(result)
	return result

# Saves the very next picture that is drawn, with a result beside it.
func shoot(viewport, result = null, zoom = 1):
	await RenderingServer.frame_post_draw
	var picture = viewport.get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	picture.resize(zoom * picture.get_width(), zoom * picture.get_height(), Image.INTERPOLATE_NEAREST)
	picture.save_png("res://shot%d.png" % shots)
	FileAccess.open("res://shot%d.json" % shots, FileAccess.WRITE).store_string(JSON.stringify(result))
	shots += 1
	await process_frame
