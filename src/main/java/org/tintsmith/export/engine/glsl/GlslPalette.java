package org.tintsmith.export.engine.glsl;

import org.tintsmith.export.palette.PaletteLookUp;

/** The palette shader, for a program that makes its own OpenGL calls. */
final class GlslPalette {
    private GlslPalette() {}

    static String source(int parts) {
        return """
            // The palette shader, written by Tintsmith, for GLSL ES 3.00 and GLSL 3.30. Paste it after your #version line.
            // Upload an index picture and palettes.png as GL_RGBA8, top row first, with GL_NEAREST as the minifying filter.
            //
            //     GLint rows[%1$s] = {0};  // Places in the rows of palettes.json; 0 is the untinted art.
            //     glUniform1iv(glGetUniformLocation(program, "tintsmith_rows"), %1$s, rows);
            //
            //     color = tintsmith_palette(index, palettes, uv);  // In the fragment shader. Alpha is straight.

            %2$s""".formatted(parts + 1, PaletteLookUp.glsl(parts));
    }
}
