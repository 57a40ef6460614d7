love.window.setMode(256, 256)
love.graphics.setBackgroundColor(0.2, 0.4, 0.6)

-- One picture of the knight serves every skin with every hair.
local index = love.graphics.newImage("build/love/knight_index.png")
local look = require("build.love.palette").shader({skin = "tan", hair = "raven"})
local frame = love.graphics.newQuad(0, 0, 64, 64, index:getDimensions())

function love.draw()
    -- The third row of the sheet walks to the right, in six frames.
    frame:setViewport(64 * (math.floor(love.timer.getTime() * 8) % 6), 128, 64, 64)
    love.graphics.setShader(look)
    love.graphics.draw(index, frame, 0, 0, 0, 4)
end
