love.window.setMode(256, 256)
love.graphics.setBackgroundColor(0.2, 0.4, 0.6)
local index = love.graphics.newImage("out/art_index.png")
local shader = require("out.palette").shader({part0 = "p0", part1 = "p1", part2 = "p2", part3 = "p3"}, "p4")

function love.draw()
    love.graphics.setShader(shader)
    love.graphics.draw(index, 0, 0, 0, 4)
end
