package org.tintsmith.testing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
import org.tintsmith.recipe.OpType;
import org.tintsmith.recipe.TintField;
import org.tintsmith.tint.Preset;
import org.tintsmith.tint.SheetMode;
import org.tintsmith.tint.Step;
import org.tintsmith.tint.Tint;

/** Seeded presets of every op. Their tables draw on few colours, so that pixels of those colours meet them. */
public final class RandomPresets {
    public final List<Rgb> palette;
    private final Random random;

    public RandomPresets(Random random) {
        this.random = random;
        palette = Stream.concat(
                        Stream.of(Rgb.BLACK, Rgb.WHITE),
                        Stream.generate(() -> Rgb.of(random.nextInt())).limit(10))
                .toList();
    }

    public Rgb color() {
        return random.nextBoolean() ? listed() : Rgb.of(random.nextInt());
    }

    public PixelBuffer picture(int width, int height) {
        return Pictures.drawn(width, height, (x, y) -> random.nextInt(256) << 24 | color().packed());
    }

    public SheetMode mode() {
        return random.nextBoolean() ? SheetMode.ART : SheetMode.mask(color());
    }

    public Preset preset(String name) {
        return new Preset(
                name,
                Stream.generate(() -> new Step(tint(), random.nextInt(3) == 0 ? some() : null))
                        .limit(random.nextInt(6))
                        .toList());
    }

    /** The preset with its examples' reach at 0, which is all of them that a shader can run. */
    public static Preset forShaders(Preset preset) {
        return preset.withSteps(preset.steps().stream()
                .map(step -> step.tint() instanceof Tint.Example example ? step.withTint(example.withReach(0)) : step)
                .toList());
    }

    public Tint tint() {
        return OpType.ALL.get(random.nextInt(OpType.ALL.size())).create(this::value);
    }

    private Object value(TintField field) {
        return switch (field.kind()) {
            case COLOR -> color();
            case NUMBER -> random.nextInt(field.range().min(), field.range().max() + 1);
            case CHOICE -> field.choices().get(random.nextInt(field.choices().size()));
            case COLOR_PAIRS -> some().stream().collect(Collectors.toMap(from -> from, from -> color()));
            case PALETTE ->
                Stream.generate(this::color).limit(random.nextInt(1, 20)).toList();
            case STOPS ->
                random.ints(0, 256)
                        .distinct()
                        .limit(1L + random.nextInt(5))
                        .mapToObj(at -> new Tint.Ramp.Stop(at, color()))
                        .toList();
        };
    }

    private Rgb listed() {
        return palette.get(random.nextInt(palette.size()));
    }

    private Set<Rgb> some() {
        return new LinkedHashSet<>(
                Stream.generate(this::listed).limit(random.nextInt(6)).toList());
    }
}
