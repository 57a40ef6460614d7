package org.tintsmith.export.palette;

/** The look-up in GLSL, which LÖVE and Pixi share. It fetches whole texels, so no texture's filter matters. */
final class GlslPalette {
    private GlslPalette() {}

    static String lookUp(int parts) {
        return """
            // The row for the texels of no part, and then the row for each of the parts in palettes.json.
            uniform highp int tintsmith_rows[%s];

            highp vec4 tintsmith_palette(highp sampler2D index, highp sampler2D palettes, highp vec2 uv) {
                highp ivec2 size = textureSize(index, 0);
                highp ivec2 texel = clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1);
                highp ivec3 entry = ivec3(texelFetch(index, texel, 0).rgb * 255.0 + 0.5);
                return texelFetch(palettes, ivec2(entry.r + 256 * entry.g, tintsmith_rows[entry.b]), 0);
            }
            """.formatted(parts + 1);
    }

    static String source(int parts) {
        return """
            // The palette shader, written by Tintsmith, for GLSL ES 3.00 and GLSL 3.30. Paste it after your #version line.
            // Upload an index picture and palettes.png as GL_RGBA8, top row first, with GL_NEAREST as the minifying filter.
            //
            //     GLint rows[%1$s] = {0};  // Places in the rows of palettes.json; 0 is the untinted art.
            //     glUniform1iv(glGetUniformLocation(program, "tintsmith_rows"), %1$s, rows);
            //
            //     color = tintsmith_palette(index, palettes, uv);  // In the fragment shader. Alpha is straight.

            %2$s""".formatted(parts + 1, lookUp(parts));
    }
}
