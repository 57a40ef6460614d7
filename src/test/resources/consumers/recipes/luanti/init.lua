minetest = {get_modpath = function() return "." end}
{{Luanti 1}}
io.write(image)
