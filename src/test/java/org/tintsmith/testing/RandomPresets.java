package org.tintsmith.testing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tintsmith.image.PixelBuffer;
import org.tintsmith.image.Rgb;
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

    public Tint tint() {
        return switch (random.nextInt(9)) {
            case 0 -> Tint.multiply(color());
            case 1 -> Tint.mix(color(), random.nextInt(256));
            case 2 -> new Tint.Add(color());
            case 3 -> new Tint.Screen(color());
            case 4 -> new Tint.Replace(some().stream().collect(Collectors.toMap(from -> from, from -> color())));
            case 5 ->
                new Tint.Ramp(random.ints(0, 256)
                        .distinct()
                        .limit(1L + random.nextInt(5))
                        .mapToObj(at -> new Tint.Ramp.Stop(at, color()))
                        .toList());
            case 6 -> new Tint.Hsl(random.nextInt(-360, 361), random.nextInt(-100, 101), random.nextInt(-100, 101));
            case 7 ->
                new Tint.Snap(Stream.generate(this::color)
                        .limit(random.nextInt(1, 20))
                        .toList());
            default -> Tint.NONE;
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
