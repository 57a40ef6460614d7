-- Draws art.png in the preset whose number the clock shows.
love.window.setMode(256, 256)
love.graphics.setBackgroundColor(0.2, 0.4, 0.6)
love.graphics.setDefaultFilter("nearest")
local art = love.graphics.newImage("art.png")
local shader = love.graphics.newShader(love.filesystem.read("tints.glsl") .. [[
uniform int preset;
vec4 effect(vec4 color, Image sheet, vec2 uv, vec2 screen) {
    return tintsmith(preset, Texel(sheet, uv), vec3(1.0)) * color;
}]])

function love.draw()
    shader:send("preset", love.timer.getTime())
    love.graphics.setShader(shader)
    love.graphics.draw(art, 0, 0, 0, 4)
end
