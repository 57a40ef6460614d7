package org.tintsmith.export;

import java.util.Locale;
import java.util.Map;
import org.tintsmith.export.engine.ShaderSteps;
import org.tintsmith.tint.Preset;

/** The shader files around {@link ShaderSteps}. */
final class Shaders {
    private Shaders() {}

    static String glsl(Map<String, Preset> presets) {
        StringBuilder constants = new StringBuilder();
        StringBuilder branches = new StringBuilder();
        int number = 0;
        for (Map.Entry<String, Preset> named : presets.entrySet()) {
            String constant = "TINT_" + named.getKey().toUpperCase(Locale.ROOT);
            constants.append("const int " + constant + " = " + number++ + ";\n");
            branches.append("if (preset == " + constant + ") {\n"
                    + ShaderSteps.of(named.getValue()).indent(4) + "}\n");
        }
        return """
                // Tint presets, written by Tintsmith, for GLSL ES 3.00 and GLSL 3.30. Paste it after your #version line.
                // Sample by nearest texel, with straight alpha and no sRGB decoding.
                precision highp int;

                %s
                // Channels run from 0 to 255. mask is a mask sheet's foreground; pass ivec3(255) for art.
                ivec3 tintsmith_rgb(int preset, ivec3 own, ivec3 mask) {
                %s    return c;
                }

                // The same on a sampled texel. Alpha is kept. Pass vec3(1.0) as the foreground for art.
                highp vec4 tintsmith(int preset, highp vec4 texel, highp vec3 foreground) {
                    ivec3 c = tintsmith_rgb(preset, ivec3(texel.rgb * 255.0 + 0.5), ivec3(foreground * 255.0 + 0.5));
                    return vec4(vec3(c) / 255.0, texel.a);
                }
                """.formatted(constants, (ShaderSteps.PRELUDE + branches).indent(4));
    }

    static String godot(Preset preset, boolean four) {
        return """
                // A tint preset, written by Tintsmith. Use nearest filtering and lossless textures.
                shader_type canvas_item;

                // A mask sheet's foreground. Leave it white for art.
                uniform vec4 foreground : %s = vec4(1.0);
                varying vec4 modulation;

                void vertex() {
                    modulation = COLOR;
                }

                void fragment() {
                    vec4 texel = texture(TEXTURE, UV);
                    ivec3 own = ivec3(texel.rgb * 255.0 + vec3(0.5));
                    ivec3 mask = ivec3(foreground.rgb * 255.0 + vec3(0.5));
                %s    COLOR = vec4(vec3(c) / 255.0, texel.a) * modulation;
                }
                """.formatted(
                        four ? "source_color" : "hint_color", (ShaderSteps.PRELUDE + ShaderSteps.of(preset)).indent(4));
    }

    /** The shader's path is relative, so that the folder can go anywhere in a Godot project. */
    static String godotMaterial(String shaderFile, boolean four) {
        String id = four ? "\"1\"" : "1";
        return """
                [gd_resource type="ShaderMaterial" load_steps=2 format=%s]

                [ext_resource type="Shader" path="%s" id=%s]

                [resource]
                shader = ExtResource(%s)
                """.formatted(four ? "3" : "2", shaderFile, id, id);
    }
}
