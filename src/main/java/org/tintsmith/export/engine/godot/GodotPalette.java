package org.tintsmith.export.engine.godot;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.palette.PaletteShader;
import org.tintsmith.export.palette.Palettes;

/** A canvas shader for both Godots, and each one's script that makes a material of it. */
final class GodotPalette {
    private static final String LOADER = """
        # Makes materials for sprites that show an index picture. Written by Tintsmith.
        #
        #     sprite.material = preload("palette.gd").new().material({"hair": "raven", "skin": "tan"})
        #
        # Import the pictures as Lossless, without Fix Alpha Border. Add palettes.json to the game's exported files.
        extends %s

        # choice gives parts their rows, by name. All other texels take the row called rest.
        func material(choice = {}, rest = "original"):
        \tvar folder = get_script().resource_path.get_base_dir() + "/"
        \t%s
        \tvar result = ShaderMaterial.new()
        \tresult.shader = load(folder + "palette.%s")
        \tresult.%4$s("palettes", load(folder + "palettes.png"))
        \tfor part in choice:
        \t\tassert(part in names.parts, "palettes.json has no such part")
        \tfor number in names.parts.size() + 1:
        \t\tvar row = names.rows.find(choice.get(names.parts[number - 1], rest) if number > 0 else rest)
        \t\tassert(row >= 0, "palettes.json has no such row")
        \t\tresult.%4$s("row_" + str(number), row)
        \treturn result
        """;

    private static final String LOADER_3 = LOADER.formatted("Reference", """
        var file = File.new()
        \tfile.open(folder + "palettes.json", File.READ)
        \tvar names = parse_json(file.get_as_text())""", "shader", "set_shader_param");

    private static final String LOADER_4 = LOADER.formatted(
            "RefCounted",
            "var names = JSON.parse_string(FileAccess.get_file_as_string(folder + \"palettes.json\"))",
            "gdshader",
            "set_shader_parameter");

    private GodotPalette() {}

    static List<PlannedFile> files(GodotSyntax syntax, Palettes palettes, OutputFolder out) {
        return List.of(
                PaletteShader.file(
                        out, syntax.shaderEnding(), shader(palettes.partNames().size())),
                PaletteShader.file(out, ".gd", syntax == GodotSyntax.VERSION_3 ? LOADER_3 : LOADER_4));
    }

    /** Godot 3 has no uniform arrays, so each part has a uniform of its own. */
    private static String shader(int parts) {
        return """
            // The palette shader, written by Tintsmith. palette.gd makes a material of it. Godot 3 needs its GLES3 renderer.
            shader_type canvas_item;

            uniform sampler2D palettes;
            // The row for the texels of no part, and then the row for each of the parts in palettes.json.
            %svarying vec4 modulation;

            void vertex() {
                modulation = COLOR;
            }

            // Texels are read at their centres, where no filter blends them. In Godot 3, texelFetch decodes them as sRGB.
                void fragment() {
                    vec2 centre = (floor(UV / TEXTURE_PIXEL_SIZE) + vec2(0.5)) * TEXTURE_PIXEL_SIZE;
                    ivec3 entry = ivec3(textureLod(TEXTURE, centre, 0.0).rgb * 255.0 + vec3(0.5));
                int row = row_0;
            %s    vec2 place = vec2(float(entry.r + 256 * entry.g), float(row)) + vec2(0.5);
                    COLOR = textureLod(palettes, place / vec2(textureSize(palettes, 0)), 0.0) * modulation;
            }
            """.formatted(
                        lines(0, parts, "uniform int row_%s = 0;\n"),
                        lines(1, parts, "    if (entry.b == %1$s) { row = row_%1$s; }\n"));
    }

    private static String lines(int first, int last, String pattern) {
        return IntStream.rangeClosed(first, last).mapToObj(pattern::formatted).collect(joining());
    }
}
