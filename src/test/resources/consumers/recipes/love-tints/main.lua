love.window.setMode(256, 256)
love.graphics.setBackgroundColor(0.2, 0.4, 0.6)
{{LÖVE 2}}
