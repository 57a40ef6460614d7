package org.tintsmith.export.engine.love;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import org.tintsmith.export.palette.PaletteLookUp;
import org.tintsmith.export.palette.Palettes;

/** A Lua module that holds the shader. It holds the names too, since LÖVE reads no JSON. */
final class LovePalette {
    private LovePalette() {}

    static String source(Palettes palettes) {
        return """
            -- Makes shaders that draw an index picture. Written by Tintsmith, for LOVE 11 without gamma-correct rendering.
            --
            --     local palette = require("folder.palette")
            --     love.graphics.setShader(palette.shader({hair = "raven", skin = "tan"}))
            local rows = {%s}
            local parts = {%s}
            local source = [[
            #pragma language glsl3
            %s
            uniform Image palettes;

            vec4 effect(vec4 color, Image index, vec2 uv, vec2 screen) {
                return tintsmith_palette(index, palettes, uv) * color;
            }
            ]]
            local palettes = love.graphics.newImage((...):gsub("%%.", "/") .. "s.png")
            local palette = {}

            local function place(names, name)
                for number, known in ipairs(names) do
                    if known == name then return number end
                end
                error("palettes.json has no " .. tostring(name))
            end

            -- choice gives parts their rows, by name. All other texels take the row called rest.
            function palette.choose(shader, choice, rest)
                local chosen = {}
                for number = 1, #parts + 1 do chosen[number] = place(rows, rest or rows[1]) - 1 end
                for part, row in pairs(choice or {}) do chosen[place(parts, part) + 1] = place(rows, row) - 1 end
                shader:send("tintsmith_rows", unpack(chosen))
                return shader
            end

            -- One shader serves any number of looks: call choose between draws.
            function palette.shader(choice, rest)
                local shader = love.graphics.newShader(source)
                shader:send("palettes", palettes)
                return palette.choose(shader, choice, rest)
            end

            return palette
            """.formatted(
                        strings(palettes.rowNames()),
                        strings(palettes.partNames()),
                        PaletteLookUp.glsl(palettes.partNames().size()));
    }

    private static String strings(List<String> names) {
        return names.stream().map(LovePalette::string).collect(joining(", "));
    }

    /** Every byte but plain ASCII is escaped, so that a name stays text. */
    private static String string(String name) {
        StringBuilder text = new StringBuilder("\"");
        for (byte code : name.getBytes(UTF_8)) {
            boolean plain = code >= ' ' && code <= '~' && code != '"' && code != '\\';
            text.append(
                    plain ? Character.toString(code) : String.format(Locale.ROOT, "\\%03d", Byte.toUnsignedInt(code)));
        }
        return text.append('"').toString();
    }
}
