package org.tintsmith.export.engine.luanti;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.code.ExpressionExporter;
import org.tintsmith.export.code.Translation;
import org.tintsmith.image.Rgb;
import org.tintsmith.tint.Tint;

/** A Lua table of Luanti texture modifiers. */
final class LuantiExporter extends ExpressionExporter {
    LuantiExporter() {
        super("luanti", "Luanti texture modifiers", "tints.lua");
    }

    @Override
    protected String source(String entries) {
        return "-- Texture modifiers, written by Tintsmith. Append one to a texture's name.\nreturn {\n" + entries
                + "}\n";
    }

    @Override
    protected String entry(String identifier, Translation translation) {
        String verdict = translation.fidelity().describe();
        return translation.fidelity().mustBeBaked()
                ? "    -- " + identifier + " " + verdict + "\n"
                : "    " + identifier + " = \"" + translation.code() + "\", -- " + verdict + "\n";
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
