package org.tintsmith.export.palette;

/** The palette look-up in GLSL, which several engines share. It fetches whole texels, so no texture's filter matters. */
public final class PaletteLookUp {
    private PaletteLookUp() {}

    public static String glsl(int parts) {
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
}
