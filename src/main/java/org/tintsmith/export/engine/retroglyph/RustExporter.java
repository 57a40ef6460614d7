package org.tintsmith.export.engine.retroglyph;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.tintsmith.detect.preset.PresetLearner;
import org.tintsmith.detect.preset.PresetMatch;
import org.tintsmith.export.Fidelity;
import org.tintsmith.export.code.ExpressionExporter;
import org.tintsmith.export.code.NamedPreset;
import org.tintsmith.export.code.Translation;
import org.tintsmith.image.Argb;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.support.Words;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Tint;

/** Constants of retroglyph's {@code Tint}, which is one multiply or one mix for each draw. */
final class RustExporter extends ExpressionExporter {
    /** A stack is exported as one op only if that op is at most this many levels off. */
    private static final int MAX_ERROR = 2;

    RustExporter() {
        super("rust", "Tints as Rust code", "tints.rs");
    }

    @Override
    protected String source(String entries) {
        return "// Tint presets, written by Tintsmith.\n\nuse retroglyph::color::Tint;\n" + entries;
    }

    @Override
    protected String entry(NamedPreset preset, String code) {
        String name = preset.identifier().toUpperCase(Locale.ROOT);
        return "\n" + preset.nameComment("//")
                + (preset.fidelity().mustBeBaked()
                        ? "// " + name + " " + preset.verdict() + ".\n"
                        : "/// " + Words.capitalised(preset.verdict()) + ".\npub const " + name + ": Tint = " + code
                                + ";\n");
    }

    @Override
    protected Translation translate(List<Tint.PerChannel> tints) {
        if (tints.isEmpty()) {
            return new Translation("Tint::None", Fidelity.EXACT);
        }
        if (tints.size() == 1 && (tints.get(0) instanceof Tint.Multiply || tints.get(0) instanceof Tint.Mix)) {
            return new Translation(constructor(tints.get(0)), Fidelity.EXACT);
        }
        // The greys take each channel through every level, so the error on them is the error on all colours.
        PixelBuffer greys = PixelBuffer.wrap(
                256,
                1,
                IntStream.range(0, 256)
                        .map(level -> Argb.pack(255, level, level, level))
                        .toArray());
        Preset preset = Preset.of("steps", tints.toArray(Tint[]::new));
        PresetMatch closest =
                PresetLearner.closestMultiplyOrMix(greys, greys.map(pixel -> preset.apply(pixel, SheetMode.ART)));
        Tint tint = closest.recipe().steps().get(0).tint();
        return closest.largestError() > MAX_ERROR
                ? Translation.baked("the closest single op is " + closest.largestError() + " levels off")
                : new Translation(constructor(tint), Fidelity.within(closest.largestError(), "as one " + tint.op()));
    }

    private static String constructor(Tint tint) {
        Rgb color = ((Tint.PerChannel) tint).color();
        String amount = tint instanceof Tint.Mix mix ? ", " + mix.amount() : "";
        return "Tint::" + tint.op() + "(" + color.red() + ", " + color.green() + ", " + color.blue() + amount + ")";
    }
}
