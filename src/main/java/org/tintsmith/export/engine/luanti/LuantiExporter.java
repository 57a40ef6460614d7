package org.tintsmith.export.engine.luanti;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.code.ExpressionExporter;
import org.tintsmith.export.code.NamedPreset;
import org.tintsmith.export.code.Translation;
import org.tintsmith.format.document.PresetFile;
import org.tintsmith.image.Argb;
import org.tintsmith.image.Rgb;
import org.tintsmith.project.OpenSprite;
import org.tintsmith.project.Project;
import org.tintsmith.recipe.Recipe;
import org.tintsmith.support.Progress;
import org.tintsmith.tint.Tint;

/** A Lua table of Luanti texture modifiers. */
final class LuantiExporter extends ExpressionExporter {
    private static final String COLORIZE = "^[colorize:";

    LuantiExporter() {
        super("luanti", "Luanti texture modifiers", "tints.lua");
    }

    @Override
    protected String source(String entries) {
        return "-- Texture modifiers, written by Tintsmith. Append one to a texture's name.\nreturn {\n" + entries
                + "}\n";
    }

    @Override
    protected String entry(NamedPreset preset, String code) {
        return preset.nameComment("    --")
                + (preset.fidelity().mustBeBaked()
                        ? "    -- " + preset.identifier() + " " + preset.verdict() + "\n"
                        : "    " + preset.identifier() + " = \"" + code + "\", -- " + preset.verdict() + "\n");
    }

    @Override
    public boolean readsArt(Project project, List<Recipe> recipes) {
        return recipes.stream().anyMatch(this::colorizes);
    }

    /** Luanti's {@code [colorize} mixes alpha too, so it makes translucent texels more opaque. */
    @Override
    public Function<Recipe, Fidelity> judge(PresetFile.Contents presets, List<OpenSprite> art, Progress progress) {
        Map<String, OpenSprite> translucentBySheet = new LinkedHashMap<>();
        for (OpenSprite sprite : art) {
            translucentBySheet.computeIfAbsent(
                    sprite.sheetName(), sheet -> isTranslucent(sprite, progress) ? sprite : null);
        }
        return recipe -> translucentBySheet.values().stream()
                .filter(sprite -> recipe.sheets().includes(sprite.sheetName()) && colorizes(recipe))
                .findFirst()
                .map(sprite ->
                        Fidelity.baked("the engine's mix changes alpha, and " + describe(sprite) + " is translucent"))
                .orElseGet(() -> translationOf(recipe).fidelity());
    }

    private boolean colorizes(Recipe recipe) {
        return translationOf(recipe).code().contains(COLORIZE);
    }

    private static boolean isTranslucent(OpenSprite sprite, Progress progress) {
        progress.advance(0, 0);
        return Arrays.stream(sprite.sprite().pixels().toArray())
                .map(Argb::alpha)
                .anyMatch(alpha -> alpha > 0 && alpha < 255);
    }

    @Override
    protected Translation translate(List<Tint.PerChannel> tints) {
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
                ? COLORIZE + mix.color() + ":" + mix.amount()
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
