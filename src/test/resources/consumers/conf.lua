-- An error ends LOVE, which would otherwise show it and wait.
function love.errorhandler(message)
    io.stderr:write(tostring(message), "\n")
    os.exit(1)
end

function love.conf(settings)
    settings.modules.audio = false
end
