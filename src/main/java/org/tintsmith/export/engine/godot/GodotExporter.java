package org.tintsmith.export.engine.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.OutputFolder;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.code.NamedPreset;
import org.tintsmith.export.code.ShaderExporter;
import org.tintsmith.export.code.ShaderParts;
import org.tintsmith.export.code.ShaderSteps;
import org.tintsmith.part.Part;
import org.tintsmith.support.FileNames;

/** A canvas shader around {@link ShaderSteps}, and a material, for each preset. */
final class GodotExporter extends ShaderExporter {
    private final GodotSyntax syntax;

    GodotExporter(GodotSyntax syntax) {
        super(
                syntax.engineId(),
                "Godot " + syntax.version() + " materials",
                "Writes a canvas shader and a material for each preset.",
                "");
        this.syntax = syntax;
    }

    @Override
    protected List<PlannedFile> files(ExportJob job, List<NamedPreset> presets) {
        OutputFolder out = new OutputFolder(job.out());
        List<PlannedFile> files = new ArrayList<>();
        presets.stream().filter(preset -> !preset.fidelity().mustBeBaked()).forEach(preset -> {
            Path shader = out.file(preset.identifier(), "", syntax.shaderEnding());
            files.add(PlannedFile.ofText(shader, shader(preset, partsFor(preset.recipe(), job.presets()))));
            files.add(PlannedFile.ofText(out.file(preset.identifier(), "", ".tres"), material(FileNames.of(shader))));
        });
        return files;
    }

    private String shader(NamedPreset preset, List<Part> parts) {
        String judging =
                preset.recipe().usesParts() ? "int alpha = int(texel.a * 255.0 + 0.5);\n" + ShaderParts.of(parts) : "";
        return """
                // A tint preset, written by Tintsmith. Use lossless textures.
                shader_type canvas_item;
                %s
                // A mask sheet's foreground. Leave it white for art.
                uniform vec4 foreground : %s = vec4(1.0);
                varying vec4 modulation;

                void vertex() {
                    modulation = COLOR;
                }

                void fragment() {
                    // Colours are compared, so the texel is read at its centre, where no filter blends it.
                    vec4 texel = textureLod(TEXTURE, (floor(UV / TEXTURE_PIXEL_SIZE) + vec2(0.5)) * TEXTURE_PIXEL_SIZE, 0.0);
                    ivec3 own = ivec3(texel.rgb * 255.0 + vec3(0.5));
                    ivec3 mask = ivec3(foreground.rgb * 255.0 + vec3(0.5));
                %s    COLOR = vec4(vec3(c) / 255.0, texel.a) * modulation;
                }
                """.formatted(
                        preset.nameComment("//"),
                        syntax == GodotSyntax.VERSION_4 ? "source_color" : "hint_color",
                        (ShaderSteps.PRELUDE + judging + ShaderSteps.of(preset.recipe(), parts)).indent(4));
    }

    /** The shader's path is relative, so that the folder can go anywhere in a Godot project. */
    private String material(String shaderFile) {
        String id = syntax.id(1);
        return """
                [gd_resource type="ShaderMaterial" load_steps=2 format=%s]

                [ext_resource type="Shader" path="%s" id=%s]

                [resource]
                shader = ExtResource(%s)
                """.formatted(syntax.format(), shaderFile, id, id);
    }
}
