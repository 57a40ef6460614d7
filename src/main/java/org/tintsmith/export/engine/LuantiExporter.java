package org.tintsmith.export.engine;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.tintsmith.export.ExportJob;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.PlannedFile;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.tint.Tint;

/** A Lua table of Luanti texture modifiers. */
public final class LuantiExporter extends EngineExporter {
    public LuantiExporter() {
        super("luanti", "Luanti texture modifiers", "tints.lua");
    }

    @Override
    public Fidelity fidelity(Recipe recipe) {
        return translate(recipe).fidelity();
    }

    @Override
    List<PlannedFile> files(ExportJob job, Map<String, Recipe> presets) {
        return List.of(PlannedFile.ofText(job.file(), source(presets)));
    }

    private static String source(Map<String, Recipe> presets) {
        StringBuilder code = new StringBuilder(
                "-- Texture modifiers, written by Tintsmith. Append one to a texture's name.\nreturn {\n");
        presets.forEach((identifier, preset) -> {
            Translation translation = translate(preset);
            String verdict = translation.fidelity().describe();
            code.append(
                    translation.fidelity().mustBeBaked()
                            ? "    -- " + identifier + " " + verdict + "\n"
                            : "    " + identifier + " = \"" + translation.code() + "\", -- " + verdict + "\n");
        });
        return code.append("}\n").toString();
    }

    private static Translation translate(Recipe preset) {
        Optional<String> obstacle = Translation.obstacle(preset);
        if (obstacle.isPresent()) {
            return Translation.baked(obstacle.get());
        }
        List<Tint.PerChannel> tints = preset.lower().steps().stream()
                .filter(step -> !step.isIdentity())
                .map(step -> (Tint.PerChannel) step.tint())
                .toList();
        for (Tint tint : tints) {
            if (!(tint instanceof Tint.Multiply || tint instanceof Tint.Mix || tint instanceof Tint.Screen)) {
                return Translation.baked("the engine has no " + tint.op());
            }
        }
        List<String> remarks = new ArrayList<>();
        if (tints.stream().anyMatch(Tint.Mix.class::isInstance)) {
            remarks.add("where alpha is 0 or 255; translucent art must be baked");
        }
        if (tints.stream().anyMatch(Tint.Screen.class::isInstance)) {
            remarks.add("needs a Luanti with [screen");
        }
        int levels = Stream.<ToIntFunction<Rgb>>of(Rgb::red, Rgb::green, Rgb::blue)
                .mapToInt(channel -> largestError(tints, channel))
                .max()
                .orElseThrow();
        return new Translation(
                tints.stream().map(LuantiExporter::modifier).collect(joining()),
                Fidelity.within(levels, String.join("; ", remarks)));
    }

    private static String modifier(Tint.PerChannel tint) {
        return tint instanceof Tint.Mix mix
                ? "^[colorize:" + mix.color() + ":" + mix.amount()
                : "^[" + tint.op() + ":" + tint.color();
    }

    /** Runs every level through the steps both ways. Luanti truncates its multiply and its screen. */
    private static int largestError(List<Tint.PerChannel> tints, ToIntFunction<Rgb> channel) {
        int largest = 0;
        for (int level = 0; level < 256; level++) {
            int exact = level;
            int engine = level;
            for (Tint.PerChannel tint : tints) {
                int color = channel.applyAsInt(tint.color());
                exact = tint.channel(exact, color);
                if (tint instanceof Tint.Multiply) {
                    engine = engine * color / 255;
                } else if (tint instanceof Tint.Screen) {
                    engine = 255 - (255 - engine) * (255 - color) / 255;
                } else {
                    engine = tint.channel(engine, color);
                }
            }
            largest = Math.max(largest, Math.abs(exact - engine));
        }
        return largest;
    }
}
