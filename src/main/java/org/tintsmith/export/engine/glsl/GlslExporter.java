package org.tintsmith.export.engine.glsl;

import java.util.List;
import java.util.Locale;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.export.code.NamedPreset;
import org.tintsmith.export.code.ShaderExporter;
import org.tintsmith.export.code.ShaderParts;
import org.tintsmith.export.code.ShaderSteps;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.part.Part;
import org.tintsmith.recipe.Recipe;

/** One GLSL function for all the presets, around {@link ShaderSteps}. */
final class GlslExporter extends ShaderExporter {
    /** A part may depend on alpha. This overload serves the callers that pass no alpha. */
    private static final String OPAQUE = """
        // The same on an opaque texel.
        ivec3 tintsmith_rgb(int preset, ivec3 own, ivec3 mask) {
            return tintsmith_rgb(preset, own, mask, 255);
        }

        """;

    GlslExporter() {
        super("glsl", "GLSL function", "Writes tints.glsl.", "tints.glsl");
    }

    @Override
    protected List<PlannedFile> files(ExportJob job, List<NamedPreset> presets) {
        return List.of(PlannedFile.ofText(job.file(), source(presets, job.presets())));
    }

    private static String source(List<NamedPreset> presets, PresetFile.Contents contents) {
        boolean usesParts = presets.stream().anyMatch(preset -> preset.recipe().usesParts());
        // Presets that all have the same parts share the statements that find a texel's part.
        List<List<Part>> partLists = presets.stream()
                .map(NamedPreset::recipe)
                .filter(Recipe::usesParts)
                .map(recipe -> partsFor(recipe, contents))
                .distinct()
                .toList();
        StringBuilder constants = new StringBuilder();
        StringBuilder branches = new StringBuilder();
        for (int number = 0; number < presets.size(); number++) {
            NamedPreset preset = presets.get(number);
            String constant = "TINT_" + preset.identifier().toUpperCase(Locale.ROOT);
            constants.append(preset.nameComment("//"));
            if (preset.fidelity().mustBeBaked()) {
                constants.append("// " + constant + " " + preset.verdict() + ".\n");
                continue;
            }
            constants.append("const int " + constant + " = " + number + ";\n");
            List<Part> parts = partsFor(preset.recipe(), contents);
            String finding = partLists.size() > 1 && preset.recipe().usesParts() ? ShaderParts.of(parts) : "";
            branches.append("if (preset == " + constant + ") {\n"
                    + (finding + ShaderSteps.of(preset.recipe(), parts)).indent(4) + "}\n");
        }
        return """
                #pragma language glsl3
                // Tint presets, written by Tintsmith, for GLSL ES 3.00 and GLSL 3.30. Paste it after your #version line.
                // In LOVE, put it first: the pragma is for LOVE, and other compilers pass over it.
                // Sample by nearest texel, with straight alpha and no sRGB decoding.
                precision highp int;

                %s
                // Channels run from 0 to 255. mask is a mask sheet's foreground; pass ivec3(255) for art.
                ivec3 tintsmith_rgb(int preset, ivec3 own, ivec3 mask%s) {
                %s    return c;
                }

                %s// The same on a sampled texel. Alpha is kept. Pass vec3(1.0) as the foreground for art.
                highp vec4 tintsmith(int preset, highp vec4 texel, highp vec3 foreground) {
                    ivec3 c = tintsmith_rgb(preset, ivec3(texel.rgb * 255.0 + 0.5), ivec3(foreground * 255.0 + 0.5)%s);
                    return vec4(vec3(c) / 255.0, texel.a);
                }
                """.formatted(
                constants,
                usesParts ? ", int alpha" : "",
                (ShaderSteps.PRELUDE + (partLists.size() == 1 ? ShaderParts.of(partLists.get(0)) : "") + branches)
                        .indent(4),
                usesParts ? OPAQUE : "",
                usesParts ? ", int(texel.a * 255.0 + 0.5)" : "");
    }
}
