# Draws art.png with each material in tints/, and saves the picture under the material's name.
extends SceneTree

func _init():
	var art = Image.new()
	art.load("res://art.png")
	var texture = ImageTexture.new()
	texture.create_from_image(art)
	var sprite = Sprite.new()
	sprite.texture = texture
	sprite.centered = false
	# Off the grid, Godot's default filter blends each texel with its neighbours.
	sprite.position = Vector2(0.25, 0.25)
	var view = Viewport.new()
	view.size = art.get_size()
	view.usage = Viewport.USAGE_2D
	view.render_target_v_flip = true
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	view.add_child(sprite)
	root.add_child(view)

	var number = 0
	while File.new().file_exists("res://tints/p%d.tres" % number):
		sprite.material = load("res://tints/p%d.tres" % number)
		yield(VisualServer, "frame_post_draw")
		yield(VisualServer, "frame_post_draw")
		view.get_texture().get_data().save_png("res://p%d.png" % number)
		number += 1
	quit()
