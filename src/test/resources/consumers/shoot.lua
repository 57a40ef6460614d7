-- Runs game.lua with its clock stopped at each of the times given, in seconds, and saves the window as shot0.png and so on.
require("game")
local draw = love.draw
local times = {}
local taken = 0

function love.load(args) times = args end

function love.timer.getTime() return tonumber(times[taken + 1]) or 0 end

function love.draw()
    draw()
    love.graphics.captureScreenshot(function(picture)
        local file = assert(io.open("shot" .. taken .. ".png", "wb"))
        file:write(picture:encode("png"):getString())
        file:close()
        taken = taken + 1
        if taken == #times then love.event.quit() end
    end)
end
